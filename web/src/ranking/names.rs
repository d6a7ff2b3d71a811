//! What the players are called: on the page, in a typed order, and in the verdict on it.

use std::collections::BTreeMap;

use pathproof::internal::results::{key, listed, quoted};
use pathproof::ranking::{Flaw, Player, Tournament};

/// What may stand between two players, besides space. A name may hold these too.
const SEPARATORS: [char; 5] = [',', ';', '>', '،', '、'];
/// Other ways to write `>`.
const ARROWS: [&str; 5] = ["-->", "->", "=>", "→", "⇒"];
/// What may say that one player beat the next, unless it is a name.
const LINKS: [&str; 7] = [">", "-", "–", "beat", "beats", "defeated", "over"];
const VERSUS: [&str; 3] = ["v", "vs", "vs."];
const MOST_LISTED: usize = 5;

pub struct Names {
    /// Each player's name, or "Player 6" for want of one.
    pub shown: Vec<String>,
    /// The players of each name, by the keys of its tokens.
    players: BTreeMap<Vec<String>, Vec<Player>>,
}

/// The words and separators of `text`.
fn tokens(text: &str) -> Vec<String> {
    let text = ARROWS.iter().fold(text.to_string(), |text, arrow| text.replace(arrow, ">"));
    let pieces = text.split_whitespace().flat_map(|word| word.split_inclusive(SEPARATORS));
    let split = pieces.flat_map(|piece| {
        let (word, separator) = piece.split_at(piece.trim_end_matches(SEPARATORS).len());
        [word, separator]
    });
    split.filter(|token| !token.is_empty()).map(String::from).collect()
}

fn keys(tokens: &[String]) -> Vec<String> {
    tokens.iter().map(|token| key(token)).collect()
}

/// Quoted, between the marks that keep right-to-left names from changing places in a list.
fn isolated(name: &str) -> String {
    format!("\u{2068}{}\u{2069}", quoted(name))
}

fn is_link(token: &str) -> bool {
    LINKS.iter().any(|link| link.eq_ignore_ascii_case(token))
}

/// An item of a list, without its number or bullet and its comma.
fn bare(item: &str) -> &str {
    let unnumbered = item.trim().trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let item = unnumbered.strip_prefix(['.', ')', '-', '*', '•']).unwrap_or(item);
    item.trim().trim_end_matches([',', ';'])
}

/// The names in `text`, if it holds nothing else: one on each line, or all on one line.
pub fn list_of_names(text: &str) -> Option<Vec<&str>> {
    let is_between_cells = |symbol| symbol == '\t' || SEPARATORS.contains(&symbol);
    let text = text.trim();
    let names: Vec<&str> = if text.contains('\n') {
        text.lines().collect()
    } else {
        text.split(|symbol| symbol != '>' && is_between_cells(symbol)).collect()
    };
    let names: Vec<&str> = names.into_iter().map(bare).filter(|name| !name.is_empty()).collect();
    let is_name = |name: &&str| {
        let words = tokens(name);
        let numbers = words.iter().filter(|word| !word.contains(char::is_alphabetic));
        let is_game = |word: &String| is_link(word) || VERSUS.contains(&word.as_str());
        // A number may end a name, as in "Team 1". Any other may be a score.
        numbers.eq(words[1..].last().filter(|word| word.parse::<u32>().is_ok()))
            && !name.contains(is_between_cells)
            && !words.iter().any(is_game)
    };
    (names.len() > 1 && names.iter().all(is_name)).then_some(names)
}

impl Names {
    pub fn new(tournament: &Tournament, given: &[String]) -> Names {
        let mut names = Names { shown: Vec::new(), players: BTreeMap::new() };
        for (player, name) in tournament.players().zip(given) {
            let name = match name.trim() {
                "" => format!("Player {player}"),
                name => name.to_string(),
            };
            names.players.entry(keys(&tokens(&name))).or_default().push(player);
            names.shown.push(name);
        }
        names
    }

    /// Each group of players who have the same name.
    pub fn namesakes(&self) -> impl Iterator<Item = &[Player]> {
        self.players.values().map(Vec::as_slice).filter(|players| players.len() > 1)
    }

    /// Says that these players have the same name.
    pub fn shared_by(&self, players: &[Player]) -> String {
        let numbers = listed(players.iter().map(Player::to_string), MOST_LISTED);
        let name = quoted(&self.shown[players[0].number() - 1]);
        format!("more than one player is called {name} (numbers {numbers})")
    }

    /// The players that `text` lists by name or by number. The longest name that fits is taken.
    pub fn players_in(&self, text: &str) -> Result<Vec<Player>, String> {
        let tokens = tokens(text);
        let keys = keys(&tokens);
        let longest = self.players.keys().map(Vec::len).max().unwrap_or(0);
        let (mut order, mut start) = (Vec::new(), 0);
        while start < tokens.len() {
            let mut ends = (start + 1..=keys.len().min(start + longest)).rev();
            let named = ends.find_map(|end| Some((end, self.players.get(&keys[start..end])?)));
            let end = named.map_or(start + 1, |(end, _)| end);
            let player = match named.map(|(_, players)| &players[..]) {
                Some(&[player]) => Some(player),
                Some(players) => {
                    return Err(format!("{}, so write their numbers", self.shared_by(players)));
                }
                None if tokens[start].starts_with(SEPARATORS) || is_link(&tokens[start]) => None,
                None => Some(self.numbered(&tokens[start])?),
            };
            // "Ann beat Bob, Bob beat Cy" names Bob twice, and ranks him once.
            let starts_a_game = tokens.get(end).is_some_and(|next| is_link(next))
                && !tokens[..start].last().is_some_and(|before| is_link(before));
            if !(starts_a_game && player == order.last().copied()) {
                order.extend(player);
            }
            start = end;
        }
        Ok(order)
    }

    fn numbered(&self, word: &str) -> Result<Player, String> {
        let number = word.parse().map_err(|_| {
            let players = listed(self.shown.iter().map(|name| isolated(name)), MOST_LISTED);
            format!("no player is called {}. The players are {players}", quoted(word))
        })?;
        let player = Player::new(number).filter(|player| player.number() <= self.shown.len());
        player.ok_or_else(|| format!("there is no player {number}"))
    }

    pub fn explain(&self, flaw: Flaw) -> String {
        match flaw {
            Flaw::Repeated(player) => format!("{} is ranked twice", self.distinct(player)),
            Flaw::Missing(player) => format!("{} is not ranked", self.distinct(player)),
            Flaw::LostToNext { higher, lower } => {
                let [higher, lower] = [higher, lower].map(|player| self.distinct(player));
                format!("{higher} is ranked just above {lower} but lost to them")
            }
            other => other.to_string(),
        }
    }

    /// The player's name, with their number if another has that name too.
    fn distinct(&self, player: Player) -> String {
        let name = quoted(&self.shown[player.number() - 1]);
        let is_shared = self.namesakes().any(|players| players.contains(&player));
        if is_shared { format!("{name} (number {player})") } else { name }
    }
}
