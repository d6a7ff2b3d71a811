//! Times pathproof's maximum matching for `benches/run`, as the files in `peers/` time theirs.
//!
//! usage: matching pathproof < BOARD; prints "ready", then the dominoes and the seconds.

use std::time::Instant;

use pathproof::tiles;

fn main() -> Result<(), pathproof::ReadError> {
    if std::env::args().nth(1).as_deref() != Some("pathproof") {
        eprintln!("This is one part of the benchmark; run benches/run.");
        return Ok(());
    }
    for board in tiles::read(std::io::stdin()) {
        let board = board?;
        println!("ready");
        // `std` has no CPU clock. On one thread, wall time is never less.
        let start = Instant::now();
        let matching = tiles::maximum_matching(&board);
        let seconds = start.elapsed().as_secs_f64();
        println!("{} {seconds}", matching.dominoes().count());
    }
    Ok(())
}
