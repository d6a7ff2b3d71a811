//! Solves on several threads. Each reads a batch of cases, solves it, and writes it in input order.

use std::fmt::Write as _;
use std::io::Write;
use std::sync::{Condvar, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use pathproof::internal::judge::Problem;
use pathproof::{Cases, ReadError};

use crate::failure::Failure;
use crate::input::{Input, Name};
use crate::output::Output;

/// A batch is about this many characters of input: enough to make the locks cheap.
const BATCH_LENGTH: usize = 1 << 17;
/// A batch this large is solved before another is read, so that memory follows one case.
const HUGE_LENGTH: usize = 1 << 22;
/// Work that ends this soon is not worth starting a thread for.
const SINGLE_THREAD_TIME: Duration = Duration::from_millis(3);
/// More threads than this only wait for the reader.
const MAX_DEFAULT_THREADS: usize = 8;
/// A tiny case counts as this long, since it takes memory and time whatever its length.
const MIN_CASE_LENGTH: usize = 32;
const NO_PANIC: &str = "no thread panics";

struct Pool<'a, P: Problem> {
    name: Name,
    reading: Mutex<Reading<P>>,
    writing: Mutex<Writing<'a>>,
    batch_written: Condvar,
}

struct Reading<P: Problem> {
    cases: Cases<Input, P::Case>,
    batches: u64,
}

struct Batch<Case> {
    index: u64,
    cases: Vec<Case>,
    length: usize,
    /// What ended the input after these cases.
    fault: Option<ReadError>,
}

struct Writing<'a> {
    output: &'a mut Output,
    batches: u64,
    result: Result<(), Failure>,
}

pub fn solve<P: Problem>(
    input: Input,
    output: &mut Output,
    threads: Option<u16>,
) -> Result<(), Failure> {
    let pool = Pool::<P> {
        name: input.name.clone(),
        reading: Mutex::new(Reading { cases: P::read(input), batches: 0 }),
        writing: Mutex::new(Writing { output, batches: 0, result: Ok(()) }),
        batch_written: Condvar::new(),
    };
    let (start, single_thread_time) =
        (Instant::now(), if threads.is_some() { Duration::ZERO } else { SINGLE_THREAD_TIME });
    let mut has_more = pool.solve_batch();
    while has_more && start.elapsed() < single_thread_time {
        has_more = pool.solve_batch();
    }
    if has_more {
        let cores = || {
            thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_DEFAULT_THREADS))
        };
        let threads = threads.map_or_else(cores, usize::from);
        let work = || while pool.solve_batch() {};
        thread::scope(|scope| {
            for _ in 1..threads {
                // If the system refuses a thread, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
    }
    pool.writing.into_inner().expect(NO_PANIC).result
}

impl<P: Problem> Pool<'_, P> {
    /// True if there may be more to do.
    fn solve_batch(&self) -> bool {
        let mut reading = self.reading.lock().expect(NO_PANIC);
        let Batch { index, cases, length, fault } = reading.next_batch();
        let count = P::declared_count(&reading.cases);
        // Others may read on, unless this batch is huge: then the lock is kept to the end.
        if length < HUGE_LENGTH {
            drop(reading);
        }

        let mut answers = String::new();
        for answer in P::answer_batch(count, &cases) {
            writeln!(answers, "{answer}").expect("a string takes any text");
        }
        drop(cases);

        let writing = self.writing.lock().expect(NO_PANIC);
        let mut writing =
            self.batch_written.wait_while(writing, |w| w.batches < index).expect(NO_PANIC);
        if writing.result.is_ok() {
            let written = writing.output.write_all(answers.as_bytes()).map_err(Failure::from);
            writing.result = match fault {
                Some(error) if written.is_ok() => Err(self.name.read_error(error)),
                _ => written,
            };
        }
        writing.batches += 1;
        self.batch_written.notify_all();
        writing.result.is_ok() && length >= BATCH_LENGTH
    }
}

impl<P: Problem> Reading<P> {
    fn next_batch(&mut self) -> Batch<P::Case> {
        let mut batch = Batch { index: self.batches, cases: Vec::new(), length: 0, fault: None };
        self.batches += 1;
        while batch.length < BATCH_LENGTH {
            match self.cases.next() {
                Some(Ok(case)) => {
                    batch.length += P::input_length(&case).max(MIN_CASE_LENGTH);
                    batch.cases.push(case);
                }
                Some(Err(error)) => batch.fault = Some(error),
                None => break,
            }
        }
        batch
    }
}
