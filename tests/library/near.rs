//! The patterns near a memory, against slips that are worked out here from coordinates.

use std::collections::{BTreeMap, BTreeSet};

use pathproof::internal::pattern::{self, Clue, Guess, SHAPES};
use pathproof::pattern::{Clues, Pattern};

use crate::dice;
use crate::likely::{ALL, REALLY_CHOSEN, SHAPES as TUNED_ON};

/// Each slip of `points`: its kind, the words for it, and its result.
fn slips(points: &[u8]) -> Vec<(&'static str, String, Vec<u8>)> {
    let mut slips = vec![("reversed", "reversed".into(), points.iter().rev().copied().collect())];
    // `x` runs right and `y` runs down, from the centre.
    let mut map = |kind, words: &str, image: &dyn Fn(i8, i8) -> (i8, i8)| {
        let moved = points.iter().map(|&point| {
            let (x, y) = image((point as i8 - 1) % 3 - 1, (point as i8 - 1) / 3 - 1);
            (x.abs() <= 1 && y.abs() <= 1).then(|| (3 * y + x + 5) as u8)
        });
        if let Some(moved) = moved.collect() {
            slips.push((kind, format!("{kind} {words}"), moved));
        }
    };
    map("mirrored", "left to right", &|x, y| (-x, y));
    map("mirrored", "top to bottom", &|x, y| (x, -y));
    map("mirrored", "across 1-5-9", &|x, y| (y, x));
    map("mirrored", "across 3-5-7", &|x, y| (-y, -x));
    map("turned", "clockwise", &|x, y| (-y, x));
    map("turned", "anticlockwise", &|x, y| (y, -x));
    map("turned", "upside down", &|x, y| (-x, -y));
    for (right, across) in [(-1, "left"), (1, "right")] {
        map("shifted", across, &|x, y| (x + right, y));
    }
    for (down, along) in [(-1, "up"), (1, "down")] {
        map("shifted", along, &|x, y| (x, y + down));
        map("shifted", &format!("{along} and left"), &|x, y| (x - 1, y + down));
        map("shifted", &format!("{along} and right"), &|x, y| (x + 1, y + down));
    }
    for place in 0..points.len() {
        let mut fewer = points.to_vec();
        let words = format!("without {}", fewer.remove(place));
        let is_end = place == 0 || place == fewer.len();
        slips.push((if is_end { "an end fewer" } else { "a middle point fewer" }, words, fewer));
    }
    for point in (1..=9).filter(|point| !points.contains(point)) {
        for place in 0..=points.len() {
            let mut more = points.to_vec();
            more.insert(place, point);
            let (kind, words) = match place {
                0 => ("an end more", "at the start".into()),
                _ if place == points.len() => ("an end more", "at the end".into()),
                _ => ("a middle point more", format!("after {}", points[place - 1])),
            };
            slips.push((kind, format!("with {point} {words}"), more));
        }
    }
    slips
}

fn near(text: &str) -> Clues {
    let mut clues = Clues::default();
    Clue::Near.add_to(&mut clues, text).unwrap();
    clues
}

fn guesses(remembered: &[u8]) -> Vec<Guess> {
    let text: String = remembered.iter().map(u8::to_string).collect();
    pattern::likely(&near(&text), usize::MAX).unwrap().guesses
}

#[test]
fn it_lists_all_within_two_slips_and_says_truly_how_each_differs() {
    let mut below = dice(8);
    let patterns = (0..12).map(|_| ALL[below(ALL.len()) >> below(14)].pattern.points());
    // These are no legal patterns.
    for remembered in patterns.chain([&[1, 4, 7][..], &[2, 5], &[6, 3, 1, 2]]) {
        let once = slips(remembered);
        let twice = once.iter().flat_map(|slip| slips(&slip.2)).map(|slip| slip.2);
        let within = twice.chain(once.iter().map(|slip| slip.2.clone()));
        let expected: BTreeSet<Pattern> = within.filter_map(|p| Pattern::new(&p).ok()).collect();
        let guesses = guesses(remembered);
        assert_eq!(guesses.iter().map(|guess| guess.pattern).collect::<BTreeSet<_>>(), expected);
        for guess in guesses {
            let difference = guess.difference.unwrap().to_string();
            let mut points = remembered.to_vec();
            for words in difference.split(", then ").filter(|&words| words != "as remembered") {
                points = slips(&points).into_iter().find(|slip| slip.1 == words).unwrap().2;
            }
            assert_eq!(points, guess.pattern.points(), "{remembered:?} {difference}");
            let is_one_away = once.iter().any(|slip| slip.2 == points);
            assert!(!is_one_away || !difference.contains("then"), "{remembered:?} {difference}");
        }
    }
}

/// The place of each pattern after a random slip of each kind that gives another legal pattern.
fn places(patterns: &[Pattern], below: &mut impl FnMut(usize) -> usize) -> Vec<usize> {
    let mut places = Vec::new();
    for pattern in patterns {
        let mut slips = slips(pattern.points());
        slips.retain(|slip| Pattern::new(&slip.2).is_ok_and(|slipped| slipped != *pattern));
        for kind in slips.iter().map(|slip| slip.0).collect::<BTreeSet<_>>() {
            let of_kind: Vec<_> = slips.iter().filter(|slip| slip.0 == kind).collect();
            let guesses = guesses(&of_kind[below(of_kind.len())].2);
            places.push(1 + guesses.iter().position(|guess| guess.pattern == *pattern).unwrap());
        }
    }
    places.sort();
    places
}

/// Model-labelled as common, and in view while the slips' weights were chosen.
const ALSO_TUNED_ON: &str = "
    12358 74269 147862 7412359 369874 1478965 32147 96321 98741 7896321 3215789 1452369 14785
    2569 4578 12365 12569 35741 7534 95147 321456 789654123 258963 159874 3698521 14725836";

/// Model-labelled as common. They were listed after the slips' weights had been fixed.
const HELD_OUT: &str = "
    1458 3698 7412 7896 4789 3214 1456 12587 14523 25896 36541 14589 32589 12356 15987 32159 75321
    123658 123698 147896 753698 1236547 1478523 159632 357896 7412589 741258963 369852147";

#[test]
fn after_one_slip_a_common_pattern_comes_early() {
    let parsed = |list: &str| list.split_whitespace().map(|text| text.parse().unwrap()).collect();
    let tuned_on: Vec<Pattern> = parsed(&format!("{TUNED_ON} {ALSO_TUNED_ON} {REALLY_CHOSEN}"));
    let unseen = |mut patterns: Vec<Pattern>| {
        patterns.retain(|pattern| !tuned_on.contains(pattern));
        patterns
    };
    let mut below = dice(9);
    let likeliest = ALL[..300].iter().map(|guess| guess.pattern).filter(|_| below(5) == 0);
    let mut are_early = true;
    for (name, patterns) in
        [("listed", unseen(parsed(HELD_OUT))), ("sampled", unseen(likeliest.collect()))]
    {
        let places = places(&patterns, &mut below);
        let within = |first| places.iter().filter(|&&place| place <= first).count();
        let (trials, last) = (places.len(), places[places.len() - 1]);
        let (median, count) = (places[trials / 2], patterns.len());
        println!("{name}: {count} patterns, {trials} slips, median place {median}, last {last}");
        println!("  {} among the first 3, {} among the first 20", within(3), within(20));
        are_early &= count >= 20 && median <= 3 && last <= 20;
    }
    assert!(are_early);
}

/// For each kind of slip, the place of each pattern after one of that kind, chosen at random.
fn places_by_kind(patterns: &[Pattern]) -> BTreeMap<&'static str, Vec<usize>> {
    let mut below = dice(11);
    let mut places: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for pattern in patterns {
        let mut slips = slips(pattern.points());
        // A forgotten point may leave any points, but nobody imagines a pattern that cannot be drawn.
        slips.retain(|slip| !slip.0.ends_with("more") || Pattern::new(&slip.2).is_ok());
        for kind in slips.iter().map(|slip| slip.0).collect::<BTreeSet<_>>() {
            let of_kind: Vec<_> = slips.iter().filter(|slip| slip.0 == kind).collect();
            let remembered = &of_kind[below(of_kind.len())].2;
            let guesses = guesses(remembered);
            let place = guesses.iter().position(|guess| guess.pattern == *pattern).unwrap();
            let is_double = |guess: &Guess| guess.difference.unwrap().to_string().contains("then");
            assert!(!guesses[..=place].iter().any(is_double), "{pattern}, {kind}");
            let lost_its_last = kind == "an end fewer" && pattern.points().starts_with(remembered);
            assert!(place < 20 || !lost_its_last && kind != "reversed", "{pattern}, {kind}");
            let kind = if lost_its_last { "the last point fewer" } else { kind };
            places.entry(kind).or_default().push(place + 1);
        }
    }
    places
}

/// Tries `count` patterns drawn as people choose them, and as many drawn evenly from all.
fn check_single_slips(count: usize) {
    let mut below = dice(12);
    let by_chance = |_| {
        let total = below(1 << 20) as f64 / f64::from(1 << 20);
        ALL[ALL.partition_point(|guess| guess.total < total)].pattern
    };
    let chosen: Vec<Pattern> = (0..count).map(by_chance).collect();
    let any: Vec<Pattern> = (0..count).map(|_| ALL[below(ALL.len())].pattern).collect();
    for (name, patterns) in [("as people choose", chosen), ("evenly", any)] {
        for (kind, mut places) in places_by_kind(&patterns) {
            places.sort();
            let (trials, early) = (places.len(), places.partition_point(|&place| place <= 20));
            let (median, worst) = (places[trials / 2], places[trials - 1]);
            println!("{name}, {kind}: {early} of {trials} in 20, median {median}, worst {worst}");
            assert!(worst <= 40);
        }
    }
}

#[test]
fn however_rare_a_pattern_one_slip_comes_before_two_and_a_lost_last_point_among_the_first_20() {
    check_single_slips(15);
}

#[test]
#[ignore = "prints the figures of docs/pattern-model.md, in about a minute"]
fn single_slips_of_many_patterns() {
    check_single_slips(2000);
}

#[test]
fn several_memories_count_equally() {
    let chances = |text| -> BTreeMap<Pattern, f64> {
        pathproof::pattern::likeliest(&near(text), usize::MAX).unwrap().into_iter().collect()
    };
    let mut expected = BTreeMap::new();
    for (pattern, chance) in ["Z", "7", "61834"].into_iter().flat_map(chances) {
        *expected.entry(pattern).or_insert(0.0) += chance / 3.0;
    }
    let found = chances("Z,7,61834");
    assert!(found.keys().eq(expected.keys()));
    assert!(found.iter().all(|(pattern, chance)| (chance - expected[pattern]).abs() < 1e-6));
}

#[test]
fn other_clues_only_filter_the_list() {
    let all = pattern::likely(&near("Z"), usize::MAX).unwrap().guesses;
    for (clue, text) in [
        (Clue::Seen, "7>5"),
        (Clue::Absent, "1-2"),
        (Clue::Like, "1235789"),
        (Clue::Start, "3,7"),
        (Clue::End, "1"),
        (Clue::StartsWith, "321"),
        (Clue::Length, "5-6"),
        (Clue::Used, "4"),
        (Clue::Unused, "9"),
        (Clue::Tried, "1235789"),
    ] {
        let (mut alone, mut both) = (Clues::default(), near("Z"));
        clue.add_to(&mut alone, text).unwrap();
        clue.add_to(&mut both, text).unwrap();
        let fitting = BTreeSet::from_iter(pathproof::pattern::find(&alone).unwrap());
        let expected = all.iter().map(|guess| guess.pattern).filter(|p| fitting.contains(p));
        let found = pattern::likely(&both, usize::MAX).unwrap().guesses;
        assert!(!found.is_empty() && found.iter().map(|g| g.pattern).eq(expected), "{text}");
    }
}

#[test]
fn a_memory_can_be_written_in_several_ways() {
    for text in [
        "z",
        " Z ",
        "1-2-3-5-7-8-9",
        "1 3 7 9",
        "1>3>7>9",
        "12357891",
        "123 57 89",
        "1235 789",
        "123578,9",
    ] {
        assert_eq!(near(text), near("1235789"), "{text}");
    }
    for (name, points) in SHAPES {
        let first = pattern::likely(&near(name), 5).unwrap().guesses;
        assert!(first.iter().any(|guess| guess.pattern.points() == points), "{name}");
    }
}
