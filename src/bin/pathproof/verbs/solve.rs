//! Solves a contest input, which is what a problem's command does without a verb.

use std::cell::RefCell;
use std::hint::black_box;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use pathproof::internal::judge::Problem;

use super::pool;
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::output::{self, Output};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The contest's input; standard input if absent or -
    file: Option<PathBuf>,
    /// How many cases to solve at once [default: 1, or every core for a long pattern or tiles file]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

pub fn run<P: Problem>(args: &Args) -> Outcome {
    let input = Input::open(args.file.as_deref(), P::INPUT)?;
    keep_freed_memory();
    let threads = args.threads.or((!(P::SOLVES_IN_PARALLEL && input.is_file)).then_some(1));
    output::deliver(output::plain(), |output| {
        // Batches are quicker even on one thread, but a pipe's writer may wait for each answer.
        if threads == Some(1) && !input.is_file {
            one_by_one::<P>(input, output)
        } else {
            pool::solve::<P>(input, output, threads)
        }
    })
}

/// Stops glibc from returning a large case's memory to the system, only to ask for it again for the
/// next. Once a block has been freed, it keeps up to twice that much: see `mallopt(3)`.
fn keep_freed_memory() {
    /// Enough for any case within the contest's limits.
    const BLOCK_BYTES: usize = 1 << 19;
    drop(black_box(Vec::<u8>::with_capacity(BLOCK_BYTES)));
}

fn one_by_one<P: Problem>(input: Input, output: &mut Output) -> Result<(), Failure> {
    let (name, output) = (input.name.clone(), RefCell::new(output));
    let mut cases = P::read(AnswersFirst { input, output: &output });
    while let Some(case) = cases.next() {
        let case = case.map_err(|error| name.read_error(error))?;
        for answer in P::answer_batch(P::declared_count(&cases), &[case]) {
            writeln!(output.borrow_mut(), "{answer}")?;
        }
    }
    Ok(())
}

/// Flushes the answers so far before it waits for more input from a terminal or a pipe.
struct AnswersFirst<'a, 'b> {
    input: Input,
    output: &'a RefCell<&'b mut Output>,
}

impl Read for AnswersFirst<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // If this fails, so does the last flush, which reports it as the output error that it is.
        self.output.borrow_mut().flush()?;
        self.input.read(buffer)
    }
}
