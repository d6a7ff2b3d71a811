//! The command, run as a user runs it.
#![cfg(feature = "cli")]

mod check;
mod explain;
mod export;
mod find;
mod generate;
mod grade;
mod graph;
mod league;
mod lessons;
#[cfg(unix)]
mod manual;
mod play;
mod solve;
mod steps;
#[cfg(unix)]
mod stress;
#[cfg(unix)]
mod stress_languages;
#[cfg(unix)]
mod stress_limits;
mod verify;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::{NamedTempFile, TempDir};

const PROBLEMS: [&str; 3] = ["ranking", "pattern", "tiles"];
const PATHPROOF: &str = env!("CARGO_BIN_EXE_pathproof");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Run {
    fn of(command: &mut Command) -> Run {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    fn fed(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
        let saved = NamedTempFile::new().unwrap();
        fs::write(&saved, input).unwrap();
        Run::of(command.stdin(saved.reopen().unwrap()))
    }

    /// Standard output, after a success.
    #[track_caller]
    fn ok(self) -> String {
        self.ends(0, &[]).out
    }

    /// Checks the exit status, and that `words` were said on either stream.
    #[track_caller]
    fn ends(self, status: i32, words: &[&str]) -> Run {
        assert_eq!(self.status, Some(status), "{}{}", self.out, self.err);
        says(&format!("{}{}", self.out, self.err), words);
        self
    }
}

/// The command with these arguments, quoted as in a shell, in the project's folder.
///
/// Splitting drops the backslashes of a path on Windows. Use a [`Desk`], or pass a path with `arg`.
fn command(args: &str) -> Command {
    let mut command = Command::new(PATHPROOF);
    command.args(shlex::split(args).unwrap()).env_remove("CLICOLOR_FORCE").current_dir(ROOT);
    command
}

fn pathproof(args: &str, input: impl AsRef<[u8]>) -> Run {
    Run::fed(&mut command(args), input)
}

fn example(name: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join("examples").join(name)).unwrap()
}

#[track_caller]
fn says(text: &str, words: &[&str]) {
    for word in words {
        assert!(text.contains(word), "{word:?} is not in:\n{text}");
    }
}

/// A folder to work in. Its name has a space, as users' folders do.
struct Desk(TempDir);

impl Desk {
    fn with(files: &[(&str, &[u8])]) -> Desk {
        let desk = Desk(TempDir::with_prefix("my desk").unwrap());
        files.iter().for_each(|(name, contents)| fs::write(desk.path(name), contents).unwrap());
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn run(&self, args: &str) -> Run {
        self.feed(args, "")
    }

    fn feed(&self, args: &str, input: &str) -> Run {
        Run::fed(command(args).current_dir(&self.0), input)
    }

    /// Compiles a Rust file as a judge would, and gives the program.
    fn compile(&self, source: &str, flags: &[&str]) -> PathBuf {
        let program = self.path(source).with_extension(std::env::consts::EXE_EXTENSION);
        let mut rustc = Command::new("rustc");
        Run::of(rustc.arg("-O").args(flags).arg(self.path(source)).arg("-o").arg(&program)).ok();
        program
    }
}
