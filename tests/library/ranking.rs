use std::collections::HashMap;

use pathproof::ranking::{self, Flaw, Player, Tournament};

use crate::dice;

/// The statement's definition, word for word: a pair is reasonable if the higher player won, or if
/// someone ranked between makes two reasonable pairs; a ranking is if all its pairs are.
fn is_reasonable(tournament: &Tournament, order: &[Player]) -> bool {
    type Known = HashMap<(usize, usize), bool>;
    fn pair(t: &Tournament, order: &[Player], x: usize, y: usize, known: &mut Known) -> bool {
        if let Some(&answer) = known.get(&(x, y)) {
            return answer;
        }
        let answer = t.beat(order[x], order[y])
            || (x + 1..y).any(|z| pair(t, order, x, z, known) && pair(t, order, z, y, known));
        known.insert((x, y), answer);
        answer
    }
    let mut sorted = order.to_vec();
    sorted.sort();
    let mut known = Known::new();
    sorted.into_iter().eq(tournament.players())
        && (0..order.len()).all(|y| (0..y).all(|x| pair(tournament, order, x, y, &mut known)))
}

fn every_tournament(size: usize) -> impl Iterator<Item = Tournament> {
    (0..1u32 << (size * (size - 1) / 2)).map(move |games| {
        let mut results = (0..).map(|game| games >> game & 1 == 1);
        Tournament::from_fn(size, |_, _| results.next().unwrap()).unwrap()
    })
}

fn players(numbers: &[usize]) -> Vec<Player> {
    numbers.iter().map(|&number| Player::new(number).unwrap()).collect()
}

#[test]
fn every_tournament_of_up_to_six_gets_a_reasonable_ranking() {
    for tournament in (1..=6).flat_map(every_tournament) {
        assert!(is_reasonable(&tournament, ranking::solve(&tournament).players()), "{tournament}");
    }
}

#[test]
fn larger_tournaments_are_read_back_and_ranked_reasonably() {
    let mut below = dice(1);
    for size in [7, 31, 63, 64, 65, 127, 128, 129, 200, 321] {
        for percent in [0, 3, 50, 97, 100] {
            let tournament = Tournament::from_fn(size, |_, _| below(100) < percent).unwrap();
            let text = tournament.to_string();
            assert_eq!(ranking::read(text.as_bytes()).next().unwrap().unwrap(), tournament);
            let order = ranking::solve(&tournament);
            assert!(is_reasonable(&tournament, order.players()));
            let numbers: Vec<_> = order.players().iter().map(Player::to_string).collect();
            assert_eq!(order.to_string(), numbers.join(" "));
        }
    }
}

#[test]
fn verify_accepts_exactly_the_reasonable_lists() {
    for tournament in every_tournament(4) {
        for digits in 0..5usize.pow(4) {
            let order = players(&[1, 5, 25, 125].map(|place| digits / place % 5 + 1));
            let verdict = ranking::verify(&tournament, &order);
            assert_eq!(verdict.is_ok(), is_reasonable(&tournament, &order));
        }
    }
}

#[test]
fn verify_names_the_flaw() {
    let transitive = Tournament::from_fn(3, |_, _| true).unwrap();
    let flaw = |order: &[usize]| ranking::verify(&transitive, &players(order)).unwrap_err();
    let [two, three, four] = players(&[2, 3, 4])[..] else { unreachable!() };
    assert_eq!(flaw(&[1, 2]), Flaw::Missing(three));
    assert_eq!(flaw(&[1, 2, 2]), Flaw::Repeated(two));
    assert_eq!(flaw(&[1, 2, 4]), Flaw::Unknown(four));
    assert_eq!(flaw(&[1, 3, 2]), Flaw::LostToNext { higher: three, lower: two });
}

#[test]
fn one_wrong_cell_anywhere_is_found_where_it_stands() {
    let mut below = dice(2);
    // The larger table has more blocks in a band than are checked at once, and is only sampled.
    for (size, stride) in [(131, 1), (323, 29)] {
        let table = Tournament::from_fn(size, |_, _| below(2) == 0).unwrap();
        let text = table.to_string().into_bytes();
        for (row, column) in (0..size * size).step_by(stride).map(|i| (i / size, i % size)) {
            let mut text = text.clone();
            text["131\n".len() + row * (size + 1) + column] ^= 1;
            let outcome = ranking::read(&text[..]).next().unwrap();
            let place = outcome.err().map(|error| (error.line() as usize, error.column() as usize));
            assert_eq!(place, (row != column).then(|| (row.max(column) + 2, row.min(column) + 1)));
        }
    }
}

#[test]
fn sizes_are_checked() {
    assert!(Tournament::from_fn(0, |_, _| true).is_err());
    assert!(Tournament::from_fn(Tournament::MAX_PLAYERS + 1, |_, _| true).is_err());
    assert_eq!(Player::new(0), None);
    assert_eq!(Player::new(50_000).map(Player::number), Some(50_000));
}
