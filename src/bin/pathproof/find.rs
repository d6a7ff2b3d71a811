//! `pattern find`: the patterns that fit some clues, or what to change when none does.

use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use pathproof::internal::find::{self, Found, Screen};
use pathproof::internal::pattern::{self, Clue, DeadEnd, MOST_TRIES, SingleClue};
use pathproof::internal::render::{counted, quoted};
use pathproof::pattern::{Clues, Conflict};
use terminal_size::terminal_size_of;

use crate::failure::{Failure, NEGATIVE, Outcome, SUCCESS, note};
use crate::input::Input;
use crate::output::{self, Format};
use crate::style::{Painted, STRONG};

/// The size of a terminal that does not tell its own.
const USUAL_TERMINAL: (usize, usize) = (80, 24);
/// The line that holds the command, and the one for the next prompt.
const PROMPT_LINES: usize = 2;
/// Five rows of six drawings.
const ON_A_SHEET: usize = 30;
/// A larger picture is too slow to open and too long to read.
const MOST_ON_A_SHEET: usize = 1000;
/// Every pattern there is, with its chances, takes 12 MB.
const LONGEST_FILE: u64 = 32 << 20;

#[derive(clap::Args)]
#[command(after_help = "\
The points are   1 2 3   A segment is 1-2 or 12, and a chain is 1-2-5 or 125.
                 4 5 6   Separate several with commas. 1-3 means 1-2 and 2-3.
                 7 8 9   '1>2' gives the direction too; a shell needs the quotes.

Examples:
  pathproof pattern find --seen 3-5-7
  pathproof pattern find --near Z,N --tried Z
  pathproof pattern find --starts-with 1-2-3 --tried 12369,1235789
  pathproof pattern find --seen '1>2>5,8-9' --absent 5-8 --length 5-7
  pathproof pattern find --rate 2-1-5-3-6-8-4-7-9")]
pub struct Args {
    /// List first the patterns that people are likeliest to choose, with their chances [default: on
    /// a terminal, and with --near]
    #[arg(long)]
    likely: bool,
    #[command(flatten)]
    known: Box<Known>,
    /// Say how early this pattern would be guessed, with and without its smudge
    #[arg(long, value_name = "PATTERN", conflicts_with_all = ["Known", "count", "limit"])]
    rate: Option<String>,
    /// Print only how many patterns fit
    #[arg(long, conflicts_with_all = ["limit", "format"])]
    count: bool,
    /// Print only the first N [default: all; what fits the screen on a terminal; 30 in SVG]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// How to show them
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(clap::Args)]
struct Known {
    /// It was something like one of these patterns or shapes: 12369,Z,square
    #[arg(long, value_name = "PATTERNS")]
    near: Vec<String>,
    /// Segments that the pattern draws
    #[arg(long, value_name = "SEGMENTS")]
    seen: Vec<String>,
    /// Segments that it does not draw
    #[arg(long, value_name = "SEGMENTS")]
    absent: Vec<String>,
    /// It draws nothing but the seen segments
    #[arg(long)]
    exact: bool,
    /// It leaves the same smudge as this pattern
    #[arg(long, value_name = "PATTERN")]
    like: Option<String>,
    /// Its first point, or several choices: 1,3
    #[arg(long, value_name = "POINTS")]
    start: Vec<String>,
    /// Its last point, or several choices
    #[arg(long, value_name = "POINTS")]
    end: Vec<String>,
    /// Its first points, in order: 1-2-3
    #[arg(long, value_name = "CHAIN")]
    starts_with: Option<String>,
    /// How many points it has: 5, or 5-7
    #[arg(long, value_name = "N")]
    length: Option<String>,
    /// Points that it visits: 1,5,9
    #[arg(long, value_name = "POINTS")]
    used: Vec<String>,
    /// Points that it does not visit
    #[arg(long, value_name = "POINTS")]
    unused: Vec<String>,
    /// Patterns or shapes that failed: 1256,Z
    #[arg(long, value_name = "PATTERNS")]
    tried: Vec<String>,
    /// A file of patterns that failed, one a line, or - for standard input
    #[arg(long, value_name = "FILE")]
    tried_file: Vec<PathBuf>,
}

pub fn run(args: Args) -> Outcome {
    if let Some(pattern) = &args.rate {
        return rate(pattern, args.format);
    }
    let clues = clues(&args.known)?;
    let is_sketched = args.format == Format::Text && !args.count && io::stdout().is_terminal();
    let count = if is_sketched { sketch(&clues, args.limit)? } else { list(&clues, &args)? };
    if count > 0 {
        return SUCCESS;
    }
    if let Some(dead_end) = pattern::dead_end(&clues) {
        note("No pattern fits these clues.");
        note(format_args!("Why: {}.\n{}", dead_end.cause, remedies(&dead_end)));
    }
    NEGATIVE
}

/// For a person at a terminal. Gives how many patterns fit.
fn sketch(clues: &Clues, limit: Option<usize>) -> Result<usize, Failure> {
    let likely = pattern::likely(clues, limit.unwrap_or(MOST_TRIES));
    let likely = likely.map_err(|conflict| refusal(clues, conflict))?;
    if likely.count == 0 {
        return Ok(0);
    }
    let size = terminal_size_of(io::stdout());
    let (columns, rows) =
        size.map_or(USUAL_TERMINAL, |(wide, high)| (wide.0.into(), high.0.into()));
    let screen = Screen { columns, rows: rows.saturating_sub(PROMPT_LINES) };
    let text = match limit {
        Some(limit) => screen.show(&likely, limit),
        None => screen.fill(&likely),
    };
    output::deliver(output::styled(), |out| Ok(write!(out, "{}", Painted(&text))?))?;
    Ok(likely.count)
}

/// For a program or a file. Gives how many patterns fit.
fn list(clues: &Clues, args: &Args) -> Result<usize, Failure> {
    let limit = args.limit.unwrap_or(match args.format {
        _ if args.count => 0,
        Format::Svg => ON_A_SHEET,
        Format::Text | Format::Json => usize::MAX,
    });
    let is_by_chance = args.likely || !args.known.near.is_empty();
    let find = if is_by_chance { Found::by_chance } else { Found::by_segments };
    let found = find(clues, limit).map_err(|conflict| refusal(clues, conflict))?;
    if args.format == Format::Svg && found.patterns.len() > MOST_ON_A_SHEET {
        return Err(Failure::new(format_args!(
            "a picture holds at most {MOST_ON_A_SHEET} patterns; lower --limit"
        )));
    }
    output::deliver(output::plain(), |out| {
        match args.format {
            _ if args.count => writeln!(out, "{}", found.count)?,
            Format::Text => found.write_lines(out)?,
            Format::Json => {
                serde_json::to_writer(&mut *out, &found.json()).map_err(io::Error::from)?;
                writeln!(out)?;
            }
            Format::Svg => writeln!(out, "{}", found.sheet())?,
        }
        Ok(())
    })?;
    if found.count > 0 && io::stderr().is_terminal() {
        if !is_by_chance && !args.count && found.count > 1 {
            note(format_args!(
                "Add {STRONG}--likely{STRONG:#} to see the likeliest patterns first."
            ));
        }
        note(Painted(&find::next_look(&pattern::likely(clues, 0).map_err(Failure::new)?)));
    }
    Ok(found.count)
}

fn refusal(clues: &Clues, conflict: Conflict) -> Failure {
    match pattern::dead_end(clues) {
        Some(dead_end) => Failure::new(format_args!("{conflict}\n{}", remedies(&dead_end))),
        None => Failure::new(conflict),
    }
}

/// A heading, and a line for each way out of a dead end.
fn remedies(dead_end: &DeadEnd) -> String {
    let lines = dead_end.remedies.iter().map(|remedy| {
        let flags: Vec<String> = remedy.clues.iter().map(as_flag).collect();
        format!("  without {}: {}", flags.join(" and "), counted(remedy.count, "pattern"))
    });
    format!("What would fit:\n{}", lines.collect::<Vec<_>>().join("\n"))
}

fn as_flag(clue: &SingleClue) -> String {
    match (clue.name(), clue.value()) {
        ("tried", _) => "the tried patterns".to_string(),
        ("direction", value) => format!("the direction of {value}"),
        (name, "") => format!("--{name}"),
        (name, value) if value.contains('>') => format!("--{name} '{value}'"),
        (name, value) => format!("--{} {value}", name.replace('_', "-")),
    }
}

fn rate(text: &str, format: Format) -> Outcome {
    let mut clues = Clues::default();
    add(&mut clues, Clue::Like, "--rate", text)?;
    let pattern = clues.like.expect("the clue sets it");
    let exposure = pattern::exposure(&pattern);
    output::deliver(output::styled(), |out| match format {
        Format::Text => Ok(writeln!(out, "{}", Painted(&find::exposure(&pattern, &exposure)))?),
        Format::Json => Ok(writeln!(out, "{}", find::exposure_json(&pattern, &exposure))?),
        Format::Svg => Err(Failure::new("--rate gives text or JSON; --like draws a pattern")),
    })
}

fn clues(args: &Known) -> Result<Clues, Failure> {
    let mut clues = Clues::default();
    clues.exact = args.exact;
    for (clue, flag, texts) in [
        (Clue::Seen, "--seen", &args.seen[..]),
        (Clue::Absent, "--absent", &args.absent),
        (Clue::Like, "--like", args.like.as_slice()),
        (Clue::Near, "--near", &args.near),
        (Clue::Start, "--start", &args.start),
        (Clue::End, "--end", &args.end),
        (Clue::StartsWith, "--starts-with", args.starts_with.as_slice()),
        (Clue::Length, "--length", args.length.as_slice()),
        (Clue::Used, "--used", &args.used),
        (Clue::Unused, "--unused", &args.unused),
        (Clue::Tried, "--tried", &args.tried),
    ] {
        texts.iter().try_for_each(|text| add(&mut clues, clue, flag, text))?;
    }
    args.tried_file.iter().try_for_each(|path| add_tried(&mut clues, path))?;
    Ok(clues)
}

fn add(clues: &mut Clues, clue: Clue, flag: &str, text: &str) -> Result<(), Failure> {
    clue.add_to(clues, text).map_err(|error| {
        if clue == Clue::Tried && Path::new(text).is_file() {
            return Failure::new(format_args!("{text} is a file; name it with --tried-file"));
        }
        Failure::new(format_args!("{flag} {}: {error}", quoted(text)))
    })
}

fn add_tried(clues: &mut Clues, path: &Path) -> Result<(), Failure> {
    let input = Input::open(Some(path), "the patterns that failed, one a line")?;
    let (name, mut bytes) = (input.name.0.clone(), Vec::new());
    let read = input.take(LONGEST_FILE).read_to_end(&mut bytes);
    read.map_err(|error| Failure::new(format_args!("cannot read {name}: {error}")))?;
    if bytes.len() as u64 == LONGEST_FILE {
        return Err(Failure::new(format_args!("{name} is longer than a list of every pattern")));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    for (line, number) in text.lines().zip(1..) {
        let added = Clue::Tried.add_to(clues, line);
        added.map_err(|error| Failure::new(format_args!("{name}:{number}: {error}")))?;
    }
    Ok(())
}
