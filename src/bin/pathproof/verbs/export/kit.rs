//! The files that exports are made from, held in the binary.

/// A file's name without `.rs`, and its text.
pub type Source = (&'static str, &'static str);

/// The Rust files of these names in a folder of this package.
macro_rules! sources {
    ($folder:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $name, ".rs")))),+]
    };
}

pub struct Kit {
    pub title: &'static str,
    /// The contest that first set the problem.
    pub origin: &'static str,
    pub statement: &'static str,
    /// The library's files that reading and solving take, `mod` first.
    pub solving: &'static [Source],
    /// What `rules` takes beyond those.
    pub judging: &'static [Source],
    pub rules: &'static [Source],
    /// An expression for the line that answers `case`.
    pub answer: &'static str,
    /// `frame`, which reads and prints, and then the mistakes that each complete it.
    pub wrong: &'static [Source],
}

pub const TEXT: &[Source] =
    sources!("src/text": "mod", "cases", "decode", "error", "pack", "row", "scanner");
pub const JUDGE: &[Source] = sources!("src/bin/pathproof": "judge");
pub const INPUT_VALIDATOR: &str = include_str!("../../../../../package/input_validator.rs");
pub const OUTPUT_VALIDATOR: &str = include_str!("../../../../../package/output_validator.rs");

pub const RANKING: Kit = Kit {
    title: "A Reasonable Ranking",
    origin: "Stanford Local Programming Contest",
    statement: include_str!("../../../../../package/ranking/problem.en.tex"),
    solving: sources!("src/ranking": "mod", "games", "model", "read", "solve"),
    judging: sources!("src/ranking": "verify"),
    rules: sources!("src/bin/pathproof/ranking": "rules"),
    answer: "problem::solve(&case)",
    wrong: sources!("package/ranking": "frame", "win_count", "comparison_sort", "table_not_cleared"),
};

pub const PATTERN: Kit = Kit {
    title: "Pattern Lock",
    origin: "ICPC Asia Regional, Daejeon 2012",
    statement: include_str!("../../../../../package/pattern/problem.en.tex"),
    solving: sources!("src/pattern": "mod", "grid", "model", "read", "solve"),
    judging: sources!("src/pattern": "verify"),
    rules: sources!("src/bin/pathproof/pattern": "rules"),
    answer: r#"problem::solve(&case).map_or("IMPOSSIBLE".to_string(), |fit| fit.to_string())"#,
    wrong: sources!("package/pattern": "frame", "never_crosses", "always_may_cross", "accepts_superset"),
};

pub const TILES: Kit = Kit {
    title: "Game of Tiles",
    origin: "ICPC Latin America Regional 2012, set by Pablo Ariel Heiber",
    statement: include_str!("../../../../../package/tiles/problem.en.tex"),
    solving: sources!("src/tiles": "mod", "aim", "block", "flaw", "flood", "grid", "matching", "model", "read", "search", "solve", "start"),
    judging: sources!("src/tiles": "analyse"),
    rules: sources!("src/bin/pathproof/tiles": "rules"),
    answer: "problem::solve(&case)",
    wrong: sources!("package/tiles": "frame", "parity", "colour_count", "greedy_matching"),
};
