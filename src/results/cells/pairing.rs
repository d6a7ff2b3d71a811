//! One round of one player: an opponent's number and a result.

use crate::results::report::{Error, ErrorKind, Result, quoted};

/// What a file gives a player for a round that they did not play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Award {
    /// As much as a win.
    Win,
    /// As much as a draw.
    Draw,
    /// No points.
    Nothing,
    /// A bye whose points the file does not give.
    Unstated,
}

/// How a program writes a round. A file keeps to one style, so that `-1` can be a bye in one and a
/// loss in another.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// `12w1`, `12b½` and the forfeit `12w+`, as on chess-results.
    Chess,
    /// `12+`, `12-/b3` and the default `12+!`, as in the European Go Federation's tables.
    Go,
    /// `W12`, `D 12` and the forfeits `X12` and `F12`, as from US Chess.
    Lettered,
    /// `+12`, `=B12` and `- 12N`.
    Signed,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Pairing {
    pub opponent: u32,
    /// Out of 2. None if the game was not played.
    pub half_points: Option<u8>,
    pub wins_by_forfeit: bool,
}

/// The letters for white and black in English, German and French.
const COLOURS: [char; 8] = ['w', 'b', 's', 'n', 'W', 'B', 'S', 'N'];
/// The most bytes in a pairing that has nothing optional.
const LONGEST_PAIRING: usize = 10;

impl Style {
    /// The style in which the most cells are pairings, if any are.
    pub fn of<'a>(cells: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut counts =
            [Self::Signed, Self::Lettered, Self::Go, Self::Chess].map(|style| (style, 0));
        for cell in cells.filter(|cell| !cell.bytes().all(|byte| byte.is_ascii_digit())) {
            for (style, count) in &mut counts {
                *count += usize::from(style.read(cell).is_some());
            }
        }
        counts
            .into_iter()
            .filter(|count| count.1 > 0)
            .max_by_key(|count| count.1)
            .map(|most| most.0)
    }

    /// None for a cell that names no opponent in this style, such as a bye.
    pub fn read(self, cell: &str) -> Option<Pairing> {
        let start = cell.bytes().take(6).position(|byte| byte.is_ascii_digit())?;
        let (before, rest) = cell.split_at(start);
        let (number, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        let opponent = number.parse().ok().filter(|&number| number > 0)?;
        let half_points = match (self, before.trim(), after.trim()) {
            (Self::Chess, "", after) => chess(after.strip_prefix(COLOURS)?.trim_start())?,
            (Self::Go, "", after) => go(after)?,
            (Self::Lettered, letter, after) if is_colour(after) => lettered(letter)?,
            (Self::Signed, before, after) if is_colour(after) => match sign(before)? {
                (_, "F") => None,
                (points, colour) => is_colour(colour).then_some(Some(points))?,
            },
            _ => return None,
        };
        let says_won = cell.contains('+') || before.trim() == "X" || after.trim().ends_with("1K");
        Some(Pairing { opponent, half_points, wins_by_forfeit: half_points.is_none() && says_won })
    }

    /// Refuses a cell among the rounds that has an opponent's number, but is no pairing.
    pub fn check(self, cell: &str) -> Result<()> {
        if self.read(cell).is_none() && may_name_opponent(cell) {
            Err(unread(cell))
        } else {
            Ok(())
        }
    }

    /// The opponent in a cell that starts like a pairing, but cannot be read as one.
    pub fn unread_opponent(self, cell: &str) -> Option<u32> {
        let is_score = cell.chars().all(|c| c.is_ascii_digit() || "+-=.,½ ".contains(c));
        if is_score || self.read(cell).is_some() {
            return None;
        }
        let start = (1..LONGEST_PAIRING).rev().find_map(|end| self.read(cell.get(..end)?));
        // In Go, the colour shows a round even if the result is the unreadable part.
        let before_colour = || {
            let (before, _) = cell.split_once('/').filter(|(_, rest)| rest.starts_with(COLOURS))?;
            before.trim_end_matches(|c: char| !c.is_ascii_digit()).parse().ok()
        };
        start.map(|pairing| pairing.opponent).or_else(before_colour)
    }
}

pub fn unread(cell: &str) -> Error {
    Error::new(ErrorKind::Cell, format!("cannot read {} as an opponent and a result", quoted(cell)))
}

fn is_colour(text: &str) -> bool {
    let text = text.trim_matches(['(', ')', ' ']);
    text.strip_prefix(COLOURS).unwrap_or(text).is_empty()
}

/// The half points that a sign stands for, and what follows it.
fn sign(text: &str) -> Option<(u8, &str)> {
    let mut letters = text.chars();
    let half_points = match letters.next()? {
        '+' => 2,
        '=' | '½' => 1,
        '-' | '−' | '–' => 0,
        _ => return None,
    };
    Some((half_points, letters.as_str()))
}

fn chess(result: &str) -> Option<Option<u8>> {
    Some(match result {
        "1" => Some(2),
        "½" | "=" | "0.5" | "0,5" | "1/2" => Some(1),
        "0" => Some(0),
        "" | "+" | "-" | "--" | "1K" | "0K" => None,
        _ => return None,
    })
}

fn go(after: &str) -> Option<Option<u8>> {
    let unknown = after.strip_prefix('?').map(|rest| (None, rest));
    let known = || sign(after.trim_start_matches('!')).map(|(points, rest)| (Some(points), rest));
    let (half_points, rest) = unknown.or_else(known)?;
    let colour = rest.trim_matches(['/', '!']);
    // After the slash, the colour may be left out, or be `?` if it is not known.
    let uncoloured = rest.contains('/').then(|| colour.trim_start_matches('?'));
    let handicap = colour.strip_prefix(COLOURS).or(uncoloured);
    let fits = colour.is_empty() || handicap?.bytes().all(|byte| byte.is_ascii_digit());
    fits.then_some(half_points.filter(|_| !after.contains('!')))
}

fn lettered(letter: &str) -> Option<Option<u8>> {
    Some(match letter {
        "W" | "w" => Some(2),
        "D" | "d" => Some(1),
        "L" | "l" => Some(0),
        "X" | "F" | "Z" => None,
        _ => return None,
    })
}

/// What a round with no opponent earns, if the cell is a way to write one in any style.
pub fn bye(cell: &str) -> Option<Award> {
    let cell = cell.split('/').next().filter(|_| cell.starts_with('0')).unwrap_or(cell);
    let letters: String = cell.chars().filter(|c| !"-−– !".contains(*c)).collect();
    Some(match letters.to_lowercase().as_str() {
        "bye" if cell.starts_with('-') && !cell.ends_with('-') => Award::Nothing,
        "bye" | "exe" | "pab" => Award::Unstated,
        "1" | "+" | "0+" | "b" | "x" | "b0" | "x0" | "+bye" => Award::Win,
        "½" | "0.5" | "0,5" | "1/2" | "=" | "0=" | "h" | "h0" | "=bye" => Award::Draw,
        "" | "0" | "u" | "f" | "z" | "u0" | "f0" | "z0" => Award::Nothing,
        _ => return None,
    })
}

/// Whether a cell that is no pairing has a number that a bye's points do not explain.
pub fn may_name_opponent(cell: &str) -> bool {
    let cell = cell.replace("1/2", "").replace(".5", "").replace(",5", "");
    cell.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.parse().is_ok_and(|n: u32| n > 1))
}
