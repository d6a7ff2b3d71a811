//! Runs a program once, and leaves none of its processes behind.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::failure::Failure;

/// Hundreds of times the longest right output.
const MOST_OUTPUT: usize = 4 << 20;
const MOST_ERRORS: usize = 64 << 10;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Program {
    command: Vec<OsString>,
    pub time_limit: Duration,
}

pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub time: Duration,
}

pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

impl Program {
    pub fn new(command: &[OsString], time_limit: Duration) -> Result<Program, Failure> {
        // The program has a process group of its own, which the terminal's Ctrl-C does not reach.
        ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed)).map_err(Failure::new)?;
        Ok(Program { command: command.to_vec(), time_limit })
    }

    pub fn run(&self, input: &str) -> Result<Run, Failure> {
        let name = self.command[0].to_string_lossy();
        let stdin = file_holding(input).map_err(|error| {
            Failure::new(format_args!("cannot write a temporary file: {error}"))
        })?;
        let mut child = self.spawn(stdin).map_err(|error| {
            let advice = match error.kind() {
                io::ErrorKind::NotFound if name.contains(' ') => "; give each argument separately",
                io::ErrorKind::NotFound if std::path::Path::new(&*name).is_file() => {
                    "; put ./ before a file in this folder, or name its interpreter"
                }
                _ => "",
            };
            Failure::new(format_args!("cannot start '{name}': {error}{advice}"))
        })?;
        let start = Instant::now();
        let output = Capture::start(child.stdout().take(), MOST_OUTPUT);
        let errors = Capture::start(child.stderr().take(), MOST_ERRORS);
        let ending = self.watch(&mut *child, start, &output);
        let time = start.elapsed();
        // After a clean exit too, for what it left running. Both fail only if nothing is left.
        let _ = child.start_kill();
        let _ = child.wait();
        let ending = ending.map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted => Failure::Interrupted,
            _ => Failure::new(format_args!("cannot wait for '{name}': {error}")),
        })?;
        Ok(Run { ending, output: output.finish(), errors: errors.finish(), time })
    }

    fn spawn(&self, stdin: std::fs::File) -> io::Result<Box<dyn ChildWrapper>> {
        let mut command = CommandWrap::with_new(&self.command[0], |command| {
            command.args(&self.command[1..]).stdin(stdin);
            command.stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }

    fn watch(
        &self,
        child: &mut dyn ChildWrapper,
        start: Instant,
        output: &Capture,
    ) -> io::Result<Ending> {
        loop {
            if INTERRUPTED.load(Relaxed) {
                return Err(io::ErrorKind::Interrupted.into());
            } else if output.bytes().len() >= MOST_OUTPUT {
                return Ok(Ending::Flooded);
            } else if let Some(status) = child.try_wait()? {
                return Ok(Ending::Exited(status));
            } else if start.elapsed() > self.time_limit {
                return Ok(Ending::TimedOut);
            }
            thread::sleep((start.elapsed() / 16).clamp(TICK / 16, TICK));
        }
    }
}

const TICK: Duration = Duration::from_millis(4);

/// With a file for its input, a program can neither block us nor break a pipe by not reading.
fn file_holding(text: &str) -> io::Result<std::fs::File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(text.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

/// Drains a pipe on a thread of its own, and keeps the start of what came.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    thread: JoinHandle<()>,
}

impl Capture {
    fn start(pipe: Option<impl Read + Send + 'static>, most: usize) -> Capture {
        let (mut pipe, bytes) = (pipe.expect("it was piped"), Arc::new(Mutex::new(Vec::new())));
        let kept = Arc::clone(&bytes);
        let thread = thread::spawn(move || {
            let mut piece = [0; 1 << 14];
            while let Ok(count @ 1..) = pipe.read(&mut piece) {
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                let room = most - kept.len();
                kept.extend_from_slice(&piece[..count.min(room)]);
            }
        });
        Capture { bytes, thread }
    }

    fn bytes(&self) -> std::sync::MutexGuard<'_, Vec<u8>> {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits only briefly: a process that left the group may hold the pipe open for ever.
    fn finish(self) -> Vec<u8> {
        let start = Instant::now();
        while !self.thread.is_finished() && start.elapsed() < 125 * TICK {
            thread::sleep(TICK / 64);
        }
        self.bytes().clone()
    }
}
