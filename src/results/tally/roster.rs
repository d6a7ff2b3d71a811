//! Decides which names and ids are one player.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};

use crate::results::cells::lookup::Lookup;
use crate::results::cells::name::{Aliases, bare, check, key, whole};
use crate::results::report::{Error, ErrorKind, Remark, RemarkKind, Result, listed, quoted};
use crate::results::setting::Setting;

/// Past this many spellings of a name, further ones are matched but not remembered.
const MOST_SPELLINGS: usize = 16;

/// The players met so far, numbered from 0.
pub struct Roster<'a> {
    aliases: &'a Aliases,
    players: Vec<Player>,
    keys: HashMap<String, usize>,
    ids: Lookup<usize>,
    spellings: Lookup<Spelling>,
}

/// A player, and one of the ways in which their name was written.
#[derive(Clone, Copy)]
pub struct Spelling {
    pub player: usize,
    index: usize,
}

#[derive(Default)]
struct Player {
    id: Option<Box<str>>,
    /// With how often each came up.
    spellings: Vec<(String, u64)>,
}

/// The players in an order that does not depend on the file's: by name, and 9 before 10.
pub struct Named {
    /// Each player's new number.
    pub numbers: Vec<usize>,
    pub names: Vec<String>,
    pub written: Vec<String>,
    pub keys: HashMap<String, usize>,
    pub remarks: Vec<Remark>,
}

impl Player {
    /// Counts a spelling, and gives its index if it is remembered.
    fn spell(&mut self, name: &str) -> Option<usize> {
        let known = self.spellings.iter().position(|known| known.0 == name);
        let at = known.unwrap_or(self.spellings.len());
        if known.is_none() && at < MOST_SPELLINGS {
            self.spellings.reserve_exact(1);
            self.spellings.push((name.to_owned(), 0));
        }
        self.spellings.get_mut(at)?.1 += 1;
        Some(at)
    }

    fn written(&self) -> &str {
        &self.spellings[0].0
    }

    fn has_two_names(&self) -> bool {
        self.spellings.iter().any(|spelling| key(&spelling.0) != key(self.written()))
    }

    /// Such as `"Bob" = "bob"`.
    fn equated(&self) -> String {
        let names = self.spellings.iter().take(4).map(|spelling| quoted(&spelling.0));
        names.collect::<Vec<_>>().join(" = ")
    }
}

impl<'a> Roster<'a> {
    pub fn new(aliases: &'a Aliases) -> Self {
        Self {
            aliases,
            players: Vec::new(),
            keys: HashMap::default(),
            ids: Lookup::default(),
            spellings: Lookup::default(),
        }
    }

    pub fn name(&self, player: usize) -> &str {
        self.players[player].written()
    }

    pub fn key(&self, name: &str) -> String {
        key(self.aliases.current(name))
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.spelled(name)
            .map(|known| known.player)
            .or_else(|| self.keys.get(&self.key(name)).copied())
    }

    /// The player who has been met under exactly this name.
    #[inline(always)]
    pub fn spelled(&self, name: &str) -> Option<Spelling> {
        self.spellings.get(name)
    }

    /// Counts a use of the spelling, and gives its player.
    #[inline(always)]
    pub fn count(&mut self, Spelling { player, index }: Spelling) -> usize {
        self.players[player].spellings[index].1 += 1;
        player
    }

    /// Lets another name find the player.
    pub fn also_call(&mut self, player: usize, name: &str) {
        self.keys.entry(key(name)).or_insert(player);
    }

    /// The player with this name, who gets the next number if new.
    #[inline]
    pub fn meet(&mut self, name: &str) -> Result<usize> {
        self.spelled(name)
            .map(|known| self.count(known))
            .map_or_else(|| self.meet_spelling(name), Ok)
    }

    fn meet_spelling(&mut self, name: &str) -> Result<usize> {
        check(name)?;
        let (key, next) = (self.key(name), self.players.len());
        let player = *self.keys.entry(key).or_insert(next);
        if player == next {
            self.players.push(Player::default());
        }
        if let Some(index) = self.players[player].spell(name) {
            self.spellings.insert(name, Spelling { player, index });
        }
        Ok(player)
    }

    /// The player with this id, whatever their name. A name without an id means its first bearer.
    pub fn identify(&mut self, id: &str, name: &str) -> Result<usize> {
        let id = whole(id);
        // Whoever wrote an alias knows better than the ids.
        if self.aliases.mention(name) {
            return self.meet(name);
        }
        let known = self.ids.get(id);
        let is_spelled = |player: &Player| player.spellings.iter().any(|known| known.0 == name);
        let player = match known {
            Some(player) if is_spelled(&self.players[player]) => player,
            _ => {
                check(name)?;
                let unclaimed = self.find(name).filter(|&bearer| self.players[bearer].id.is_none());
                let player = known.or(unclaimed).unwrap_or(self.players.len());
                if player == self.players.len() {
                    self.players.push(Player::default());
                }
                self.players[player].id = Some(id.into());
                self.ids.insert(id, player);
                self.also_call(player, name);
                player
            }
        };
        self.players[player].spell(name);
        Ok(player)
    }

    /// Refuses ids of which most have several names, as when each file numbers its own players.
    pub fn check_ids(&self) -> Result<()> {
        let identified = self.players.iter().filter(|player| player.id.is_some());
        let renamed: Vec<&Player> = identified.clone().filter(|it| it.has_two_names()).collect();
        if 2 * renamed.len() <= identified.count() {
            return Ok(());
        }
        let cause = format!("most ids have several names, such as {}", renamed[0].equated());
        let advice = "if each file numbers its own players, give a column of ids to";
        Err(Error::new(ErrorKind::Contradiction, cause)
            .advise(advice, [Setting::Ignore.any()])
            .help("if they changed their names, give them aliases"))
    }

    pub fn finish(mut self) -> Named {
        for player in &mut self.players {
            player.spellings.sort_by_cached_key(|(name, uses)| {
                (Reverse(*uses), name.trim().to_owned(), name.clone())
            });
        }
        let (mut names, namesakes) = self.shown();
        let mut order: Vec<(u64, String, usize)> = (names.iter().map(|name| key(name)).zip(0..))
            .map(|(key, player)| (key.parse().unwrap_or(u64::MAX), key, player))
            .collect();
        order.sort_unstable();
        let mut numbers = vec![0; order.len()];
        order.iter().enumerate().for_each(|(new, entry)| numbers[entry.2] = new);
        let sorted: Vec<&Player> = order.iter().map(|entry| &self.players[entry.2]).collect();
        let remarks = self.remarks(&sorted, &namesakes);
        let written = sorted.iter().map(|player| player.written().to_owned()).collect();
        let names = order.iter().map(|entry| std::mem::take(&mut names[entry.2])).collect();

        let old_names =
            self.aliases.old_names().filter_map(|old| Some((key(old), self.find(old)?)));
        let old_names: Vec<_> = old_names.collect();
        let mut keys = self.keys;
        keys.extend(old_names);
        namesakes.iter().for_each(|name| _ = keys.remove(&key(name)));
        keys.extend(order.into_iter().map(|(_, key, player)| (key, player)));
        keys.values_mut().for_each(|player| *player = numbers[*player]);
        Named { numbers, names, written, keys, remarks }
    }

    /// Each player's name, and the names that need an id beside them because several share them.
    fn shown(&self) -> (Vec<String>, Vec<String>) {
        let shown = |player: &Player| bare(self.aliases.current(player.written())).to_owned();
        let mut names: Vec<String> = self.players.iter().map(shown).collect();
        // A data frame writes 2.0 in a column that has gaps, and 2 in one that has none.
        let is_digits = |name: &str| name.trim().bytes().all(|byte| byte.is_ascii_digit());
        let mut spellings = self.players.iter().flat_map(|player| &player.spellings);
        if names.iter().all(|name| is_digits(whole(name))) && spellings.any(|s| is_digits(&s.0)) {
            names.iter_mut().for_each(|name| name.truncate(whole(name).len()));
        }
        if self.players.iter().all(|player| player.id.is_none()) {
            return (names, Vec::new());
        }
        let mut bearers: HashMap<String, usize> = HashMap::default();
        names.iter().for_each(|name| *bearers.entry(key(name)).or_default() += 1);
        let (mut namesakes, mut listed) = (Vec::new(), HashSet::default());
        for (name, player) in names.iter_mut().zip(&self.players) {
            let key = key(name);
            if let Some(id) = player.id.as_ref().filter(|_| bearers[&key] > 1) {
                namesakes.extend(listed.insert(key).then(|| name.clone()));
                *name = format!("{name} ({id})");
            }
        }
        (names, namesakes)
    }

    fn remarks(&self, players: &[&Player], namesakes: &[String]) -> Vec<Remark> {
        let merged = players.iter().filter(|player| player.spellings.len() > 1);
        let (renamed, respelled): (Vec<&Player>, Vec<&Player>) =
            merged.partition(|p| p.has_two_names());
        let equated = |players: Vec<&Player>| listed(players.into_iter().map(Player::equated), 5);
        let idle = self.aliases.old_names().filter(|old| self.find(old).is_none());
        let lists = [
            (
                RemarkKind::Merged,
                "names that differ only in case, spacing or Unicode form are one player",
                equated(respelled),
            ),
            (RemarkKind::Merged, "names with one id or alias are one player", equated(renamed)),
            (RemarkKind::Understood, "aliases of nobody here", listed(idle.map(quoted), 5)),
        ];
        let lists = lists.into_iter().filter(|list| !list.2.is_empty());
        let remarks = lists.map(|(kind, what, list)| Remark::new(kind, format!("{what}: {list}")));
        let shared = listed(namesakes.iter().map(|name| quoted(name)), 5);
        let text = format!("names with several ids count as several players: {shared}");
        let shared = Remark::new(RemarkKind::Doubt, text)
            .advise("to go by names alone, give a column of ids to", [Setting::Ignore.any()]);
        remarks.chain((!namesakes.is_empty()).then_some(shared)).collect()
    }
}
