//! Counts the games of a Swiss event, and refuses it if two players' lines disagree.

use foldhash::{HashMap, HashSet};

use crate::results::cells::Outcome;
use crate::results::cells::name::key;
use crate::results::cells::pairing::unread;
use crate::results::details::{Award, Detail, Ending, Unplayed};
use crate::results::header::Header;
use crate::results::model::Idle;
use crate::results::parse::swiss::event::{Entrant, Event, MOST_ENTRANTS, Round, outcome};
use crate::results::parse::swiss::table::{is_entrant, sections};
use crate::results::plan::Swiss;
use crate::results::report::{Error, ErrorKind, RemarkKind, Result, quoted};
use crate::results::row::{self, Rows};
use crate::results::tally::{Entry, Tally};

const MOST_ROWS: usize = 100_000;
/// Each round that a player missed is kept, though the file need not have a cell for it.
const MOST_PLAYER_ROUNDS: usize = 5_000_000;

pub fn read(header: &Header, plan: &Swiss, rows: &mut dyn Rows, tally: &mut Tally) -> Result<()> {
    let rows = row::take(rows, MOST_ROWS + 1)?;
    if rows.len() > MOST_ROWS {
        let cause = format!("a Swiss event has at most {MOST_ROWS} rows");
        return Err(Error::new(ErrorKind::Limit, cause));
    }
    for row in rows.iter().filter(|row| is_entrant(plan, row)) {
        let checked = plan.rounds.iter().try_for_each(|&at| plan.style.check(row.cell(at)));
        checked.map_err(|error| error.at(row.place))?;
    }
    let (name, count) = (quoted(header.cell(plan.name)), plan.rounds.len());
    tally.note(format!("a Swiss event: names from {name}; rounds: {count}"));
    sections(header, plan, &rows)
        .iter()
        .try_for_each(|section| Event::new(section).read(plan.counts_forfeits, tally))
}

impl Entrant {
    /// Their byes, and those of the event's `rounds` that they missed.
    fn unpaired(&self, player: usize, rounds: usize) -> impl Iterator<Item = Unplayed> {
        let is_missed = |number: &usize| {
            self.rounds.binary_search_by_key(number, |round| round.number).is_err()
                && self.byes.binary_search_by_key(number, |bye| bye.0).is_err()
        };
        let missed = (1..=rounds).filter(is_missed).map(|number| (number, Award::Nothing));
        let byes = self.byes.iter().copied().filter(move |bye| bye.0 <= rounds);
        byes.chain(missed).map(move |(number, award)| Unplayed {
            player,
            opponent: None,
            award,
            round: Some((number, rounds)),
            count: 1,
        })
    }
}

impl Event<'_> {
    pub fn read(&self, counts_forfeits: bool, tally: &mut Tally) -> Result<()> {
        if self.entrants.len() > MOST_ENTRANTS {
            let cause = format!("a Swiss event has at most {MOST_ENTRANTS} players");
            return Err(Error::new(ErrorKind::Limit, cause));
        } else if let Some((at, round)) = self.stray {
            let cause = format!("no player has the number in {}", quoted(&round.cell));
            let error = Error::new(ErrorKind::Cell, cause).at(self.entrants[at].place);
            return Err(error.help("the table must list all the players"));
        }
        self.check_unread()?;
        if tally.keeps_details() && self.entrants.len() * self.rounds() > MOST_PLAYER_ROUNDS {
            let cause = format!(
                "by points, a Swiss event has at most {MOST_PLAYER_ROUNDS} rounds over all players"
            );
            return Err(Error::new(ErrorKind::Limit, cause));
        }
        let (ids, mut players) = (self.ids(), vec![None; self.entrants.len()]);

        let mut player = |at: usize, tally: &mut Tally| -> Result<usize> {
            let Entrant { name, place, .. } = &self.entrants[at];
            let meet = || tally.identified(&ids[at], name).map_err(|error| error.at(*place));
            let player = players[at].map_or_else(meet, Ok)?;
            Ok(*players[at].insert(player))
        };
        let rounds = self.rounds();
        if tally.keeps_details() {
            for (at, entrant) in self.entrants.iter().enumerate() {
                let player = player(at, tally)?;
                tally.details.unplayed.extend(entrant.unpaired(player, rounds));
                tally.details.stated_totals.extend(entrant.total.map(|total| (player, total)));
            }
        }
        for (pair, own, their) in self.games() {
            let mut outcome =
                outcome(own, their).ok_or_else(|| self.contradiction(pair, own, their))?;
            let place = self.entrants[pair[0]].place;
            let points = [Some(own), their].map(|round| round?.pairing.half_points);
            let is_given = [Some(own), their]
                .map(|round| round.is_some_and(|round| round.pairing.wins_by_forfeit));
            let is_awarded = counts_forfeits && is_given[0] != is_given[1];
            if pair[0] > pair[1] && their.is_some() {
                continue;
            } else if is_awarded {
                tally.counts.add(RemarkKind::Understood, "forfeits counted", place);
                outcome = Outcome::of(is_given[0], is_given[1]);
            }
            let is_unplayed = is_awarded || outcome == Outcome::Unplayed;
            if is_unplayed && tally.keeps_details() && own.number <= rounds {
                let players = [player(pair[0], tally)?, player(pair[1], tally)?];
                tally.details.add_forfeit(players, outcome, Some((own.number, rounds)), 1);
            }
            let mut detail = Detail::default();
            if outcome == Outcome::Unplayed {
                tally.counts.add(RemarkKind::Skipped, "forfeits and unplayed games skipped", place);
                tally.unplayed += 1;
                continue;
            } else if outcome != Outcome::Draw && !is_awarded && points.contains(&Some(1)) {
                if !tally.keeps_details() {
                    tally.counts.add(
                        RemarkKind::Doubt,
                        "games that ended ½-0, read as wins",
                        place,
                    );
                }
                detail.ending = Ending::HalfWin;
            }
            let players = [player(pair[0], tally)?, player(pair[1], tally)?];
            let entry = Entry::new(players, outcome, place);
            let score = points.map(|half| ["0", "½", "1"][usize::from(half.unwrap_or(0))]);
            let score = if is_awarded { "forfeit".to_owned() } else { score.join("-") };
            let when = format!("round {}", own.number);
            tally.add_detailed(entry.scored(&score).when(&when), detail)?;
        }
        for at in (0..players.len()).filter(|&at| players[at].is_none()) {
            let (name, id) = (&self.entrants[at].name, &ids[at]);
            let name = if id.is_empty() { name } else { &format!("{name} ({id})") };
            tally.add_idle(Idle::NoGame, name);
        }
        Ok(())
    }

    /// The number of the last round that has a result.
    fn rounds(&self) -> usize {
        let rounds = self.entrants.iter().flat_map(|entrant| &entrant.rounds);
        let has_result =
            |round: &&Round| round.pairing.half_points.is_some() || round.pairing.wins_by_forfeit;
        rounds.filter(has_result).map(|round| round.number).max().unwrap_or(0)
    }

    /// A game that is unreadable in one line leaves the other line unconfirmed, which is an error.
    /// One that is unreadable in both would vanish, but shows by the two naming each other.
    fn check_unread(&self) -> Result<()> {
        let mut named = HashSet::default();
        for (entrant, &number) in self.entrants.iter().zip(&self.numbers) {
            let Some(number) = number else { continue };
            for (opponent, cell) in entrant.unread.iter().filter(|cell| cell.0 != number) {
                if named.contains(&(*opponent, number)) {
                    return Err(unread(cell).at(entrant.place));
                }
                named.insert((number, *opponent));
            }
        }
        Ok(())
    }

    /// Entrants of one name go by their numbers. The others may be in other sections too.
    fn ids(&self) -> Vec<String> {
        let mut bearers: HashMap<String, usize> = HashMap::default();
        self.entrants
            .iter()
            .for_each(|entrant| *bearers.entry(key(&entrant.name)).or_default() += 1);
        let id = |(entrant, number): (&Entrant, &Option<u32>)| {
            number.filter(|_| bearers[&key(&entrant.name)] > 1).map(|number| number.to_string())
        };
        self.entrants.iter().zip(&self.numbers).map(id).map(Option::unwrap_or_default).collect()
    }

    fn contradiction(&self, pair: [usize; 2], own: &Round, their: Option<&Round>) -> Error {
        let [one, other] = pair.map(|at| &self.entrants[at]);
        let [name, opponent, cell] = [&one.name, &other.name, &own.cell].map(|text| quoted(text));
        let theirs = their.map_or("no such game".to_owned(), |round| quoted(&round.cell));
        let cause = if pair[0] == pair[1] {
            format!("{name} has {cell}, and so plays themself")
        } else {
            format!("{name} has {cell}, but {opponent} in {} has {theirs}", other.place)
        };
        Error::new(ErrorKind::Contradiction, cause).at(one.place)
    }
}
