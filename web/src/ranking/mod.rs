//! A round robin with names: its chain of wins, and where another order breaks.

mod names;
mod paste;

use pathproof::internal::explain::{Explain, Explanation};
use pathproof::internal::judge::{Ranking, SeededRng};
use pathproof::ranking::{Player, Tournament, verify};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::names::Names;
use crate::reply::{Reply, refusal};

#[derive(Serialize, Deserialize, Tsify)]
pub struct RoundRobin {
    /// Blank for a player who has only a number.
    names: Vec<String>,
    /// As in the contest's input.
    rows: Vec<String>,
    /// What was left out of pasted results, merged or found doubtful.
    #[serde(default)]
    notes: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct Chain {
    /// Players' numbers, from 1.
    order: Vec<usize>,
    /// The places, from 0, of those who did not beat the next.
    breaks: Vec<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Solved {
    chain: Chain,
    headline: String,
    /// What each player is called, with or without a name.
    names: Vec<String>,
    /// The numbers of the players who share a name, and a warning about them.
    namesakes: Vec<usize>,
    warning: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct Tried {
    chain: Chain,
    flaw: Option<String>,
}

impl RoundRobin {
    fn new(tournament: &Tournament, mut names: Vec<String>, notes: Vec<String>) -> RoundRobin {
        names.resize(tournament.size(), String::new());
        let rows = tournament.to_string().lines().skip(1).map(String::from).collect();
        RoundRobin { names, rows, notes }
    }

    fn tournament(&self) -> Result<Tournament, JsError> {
        Ok(format!("{}\n{}\n", self.rows.len(), self.rows.join("\n")).parse()?)
    }
}

fn numbers(players: &[Player]) -> Vec<usize> {
    players.iter().map(|player| player.number()).collect()
}

#[wasm_bindgen(js_name = rankingSolve)]
pub fn solve(table: Ts<RoundRobin>) -> Reply<Solved> {
    let table = table.to_rust()?;
    let tournament = table.tournament()?;
    let names = Names::new(&tournament, &table.names);
    let solved = Ranking::explain(tournament, &()).map_err(refusal)?;
    let warning = names.namesakes().next().map(|players| names.shared_by(players));
    let reply = Solved {
        chain: Chain { order: numbers(&solved.order), breaks: Vec::new() },
        headline: solved.headline(),
        namesakes: names.namesakes().flat_map(numbers).collect(),
        warning,
        names: names.shown,
    };
    Ok(reply.into_ts()?)
}

#[wasm_bindgen(js_name = rankingTry)]
pub fn try_order(table: Ts<RoundRobin>, text: &str) -> Reply<Tried> {
    let table = table.to_rust()?;
    let tournament = table.tournament()?;
    let names = Names::new(&tournament, &table.names);
    let order = names.players_in(text).map_err(refusal)?;
    let breaks = (1..order.len()).filter(|&next| !tournament.beat(order[next - 1], order[next]));
    let chain = Chain { order: numbers(&order), breaks: breaks.map(|next| next - 1).collect() };
    let flaw = verify(&tournament, &order).err().map(|flaw| names.explain(flaw));
    Ok(Tried { chain, flaw }.into_ts()?)
}

#[wasm_bindgen(js_name = rankingRandom)]
pub fn random(names: Vec<String>, seed: u32) -> Reply<RoundRobin> {
    let mut rng = SeededRng::new(seed.into());
    let tournament = Tournament::from_fn(names.len(), |_, _| rng.percent(50))?;
    Ok(RoundRobin::new(&tournament, names, Vec::new()).into_ts()?)
}

/// A contest's table, which starts with its size, or results in which every pair has a winner.
#[wasm_bindgen(js_name = rankingRead)]
pub fn read(text: &str) -> Reply<RoundRobin> {
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    if first_line.trim().bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(RoundRobin::new(&text.parse()?, Vec::new(), Vec::new()).into_ts()?);
    }
    let results = paste::read(text).map_err(refusal)?;
    let tournament = paste::tournament(&results).map_err(refusal)?;
    Ok(RoundRobin::new(&tournament, results.names().to_vec(), paste::notes(&results)).into_ts()?)
}

/// The names in a text that `rankingRead` refused, if it holds nothing else.
#[wasm_bindgen(js_name = rankingNames)]
pub fn names_alone(text: &str) -> Option<Vec<String>> {
    Some(names::list_of_names(text)?.into_iter().map(String::from).collect())
}
