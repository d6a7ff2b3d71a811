mod explain;
mod generate;
#[clippy::msrv = "1.58"]
mod rules;

use std::fmt::Display;
use std::io::Read;
use std::ops::Range;
use std::time::Duration;

use pathproof::Cases;
use pathproof::ranking::{self, Player, Tournament};
use serde::{Deserialize, Serialize};

use self::explain::Solved;
use self::generate::tournament;
use crate::problem::{Family, NoOptions, Problem, Sizes};
use crate::sheet::Figure;
use crate::verbs::export::{self, Kit};

pub struct Ranking;

#[derive(Serialize, Deserialize)]
pub struct Proof {
    ranking: Vec<usize>,
}

impl Problem for Ranking {
    const NAME: &str = "ranking";
    const INPUT: &str = "tables: a line with N, then N rows of '0' and '1'; a last line with 0";
    const SAMPLE: &str = include_str!("../../../../examples/ranking.in");
    const TIME_LIMIT: Duration = Duration::from_secs(1);
    const SOLVES_IN_PARALLEL: bool = false;
    const FAMILIES: &[Family<Tournament>] = generate::FAMILIES;
    const SIZES: Sizes = Sizes {
        meaning: "the number of players",
        allowed: 1..=Tournament::MAX_PLAYERS,
        default: 8,
        steps: &[6, 7, 10, 17, 33, 70, 150, 400, 1000],
        unit: "player",
        exhaustive: 1..=5,
        load: 2_000_000,
    };
    const KIT: Kit = export::RANKING;

    type Case = Tournament;
    type Options = NoOptions;
    type Solved = Solved;
    type Proof = Proof;

    fn read<R: Read>(input: R) -> Cases<R, Tournament> {
        ranking::read(input)
    }

    fn frame(_: u64) -> (String, &'static str) {
        (String::new(), "0\n")
    }

    fn weight(case: &Tournament) -> usize {
        case.size().pow(2)
    }

    fn answer(case: &Tournament) -> impl Display {
        ranking::solve(case)
    }

    fn judge(case: &Tournament, words: &[&str]) -> Result<(), String> {
        rules::judge(case, words)
    }

    fn explain(tournament: Tournament, _: &NoOptions) -> Result<Solved, String> {
        Ok(Solved { order: ranking::solve(&tournament).players().to_vec(), tournament })
    }

    fn proof(solved: &Solved) -> Proof {
        Proof { ranking: solved.order.iter().map(|player| player.number()).collect() }
    }

    fn verify(case: Tournament, proof: Proof) -> Result<(), String> {
        rules::judge_numbers(&case, &proof.ranking)
    }

    fn legend() -> Vec<Figure> {
        explain::legend()
    }

    fn bulk(case: &Tournament) -> usize {
        case.size()
    }

    fn every(players: usize) -> Vec<Tournament> {
        let game = |a: usize, b: usize| b * (b - 1) / 2 + a;
        let all_results = 0..1u32 << (players * (players - 1) / 2);
        all_results
            .map(|results| tournament(players, |a, b| results >> game(a, b) & 1 == 0))
            .collect()
    }

    fn parts(case: &Tournament) -> Vec<usize> {
        vec![case.size()]
    }

    fn without(case: &Tournament, _: usize, players: Range<usize>) -> Option<Tournament> {
        let mut kept: Vec<Player> = case.players().collect();
        kept.drain(players);
        (!kept.is_empty()).then(|| tournament(kept.len(), |a, b| case.beat(kept[a], kept[b])))
    }
}
