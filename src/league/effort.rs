//! Counts work instead of time, so that results repeat, and runs jobs that may share out that work.
//!
//! A *work unit* is about a nanosecond of a current processor. Each algorithm estimates its own
//! work by constants with `WORK` in their names. They decide where a search stops, so changing one
//! can change the result for any league that is not proved optimal at once. So can the order of the
//! random draws, or of a floating-point sum. To check that a refactoring changes nothing, compare
//! the JSON and the proofs byte for byte, on leagues that end with a gap as well as on proved ones.
//!
//! A *batch* is some jobs that do not depend on one another. Each job counts its own work and stops
//! at its own limit, and the default effort never ends within a batch. So the result at that effort
//! is the same whether the jobs run in turn or on any number of threads.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// The work units that [`solve`](super::solve) may spend: about two seconds' worth.
pub const DEFAULT_WORK: u64 = 2_400_000_000;
/// A huge graph may spend this much for each vertex and arc instead, to have time for a few sweeps.
const DEFAULT_WORK_PER_ITEM: u64 = 1_000;
/// A graph with more arcs for each vertex needs no more work, as its win rates order it well.
const MOST_ARCS_PER_VERTEX: usize = 20;
/// Often enough for a stop to feel immediate, and seldom enough for a report to cost nothing.
pub const WORK_BETWEEN_REPORTS: u64 = 2_000_000;
/// A search that is over within this work would gain less from threads than they cost.
const WORK_BEFORE_THREADS: u64 = 20_000_000;

/// How far [`solve_while`](super::solve_while) has come. Every method takes O(1) time.
///
/// The upsets and the lower bound are always true. They are brought up to date between the steps of
/// the search, which grow longer as it goes on, so its result may be better than the last report.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub(super) work: u64,
    pub(super) default_work: u64,
    pub(super) upsets: u64,
    pub(super) lower_bound: u64,
}

impl Progress {
    /// The work done so far, where 1.0 is the most that [`solve`](super::solve) does.
    pub fn effort(self) -> f64 {
        self.work as f64 / self.default_work as f64
    }

    /// The upsets of the best order so far.
    pub fn upsets(self) -> u64 {
        self.upsets
    }

    /// No order has fewer upsets than this.
    pub fn lower_bound(self) -> u64 {
        self.lower_bound
    }
}

/// A piece of work that any thread may do.
pub type Job<'a> = Box<dyn FnOnce() + Send + 'a>;

/// The threads that a front lends to the solver.
pub trait Workers: Sync {
    /// Whether there are threads to run on. Only then is [`run`](Self::run) called.
    fn are_available(&self) -> bool;

    /// Returns once every job has run. Meanwhile it calls `poll` every few milliseconds, on this
    /// thread. A job may call this too, and its `poll` need not be called.
    fn run(&self, jobs: Vec<Job>, poll: &mut dyn FnMut());
}

/// Adds up the work, and asks now and then whether to go on.
pub struct Meter<'a> {
    pub progress: Progress,
    next_report: u64,
    /// Reports show no more work than this, which keeps the default effort from ending a batch.
    most_reported: u64,
    stopped: bool,
    go_on: &'a mut dyn FnMut(Progress) -> bool,
    workers: Option<&'a dyn Workers>,
    /// In a job that runs on a worker, the flag that stops its batch.
    batch_stopped: Option<&'a AtomicBool>,
}

impl<'a> Meter<'a> {
    pub fn new(
        workers: Option<&'a dyn Workers>,
        go_on: &'a mut dyn FnMut(Progress) -> bool,
    ) -> Self {
        Self {
            progress: Progress { work: 0, default_work: DEFAULT_WORK, upsets: 0, lower_bound: 0 },
            next_report: WORK_BETWEEN_REPORTS,
            most_reported: u64::MAX,
            stopped: false,
            go_on,
            workers,
            batch_stopped: None,
        }
    }

    /// Raises the default work if a graph is huge.
    pub fn allow_for(&mut self, vertices: usize, arcs: usize) {
        let items = vertices + arcs.min(MOST_ARCS_PER_VERTEX * vertices);
        self.progress.default_work = DEFAULT_WORK.max(DEFAULT_WORK_PER_ITEM * items as u64);
    }

    pub fn default_work(&self) -> u64 {
        self.progress.default_work
    }

    /// Adds work without asking whether to go on.
    pub fn add(&mut self, work: usize) {
        self.progress.work += work as u64;
    }

    /// Adds work, and asks whether to go on if a report is due. Once stopped, it never asks again.
    pub fn spend(&mut self, work: usize) {
        self.add(work);
        if self.spent() >= self.next_report {
            self.next_report = self.after(WORK_BETWEEN_REPORTS);
            self.report(self.spent());
        }
    }

    /// Lowers the upsets and raises the bound, and asks at once whether to go on. To ask during the
    /// next batch would let the threads' timing decide where a search stops.
    pub fn gain(&mut self, fewer_upsets: u64, higher_bound: u64) {
        self.progress.upsets -= fewer_upsets;
        self.progress.lower_bound += higher_bound;
        if fewer_upsets + higher_bound > 0 {
            self.report(self.spent());
        }
    }

    fn report(&mut self, work: u64) {
        let progress = Progress { work: work.min(self.most_reported), ..self.progress };
        self.stopped = self.stopped || !(self.go_on)(progress);
    }

    pub fn spent(&self) -> u64 {
        self.progress.work
    }

    pub fn stopped(&self) -> bool {
        self.stopped
    }

    /// What the meter will read after so much more work.
    pub fn after(&self, work: u64) -> u64 {
        self.spent() + work
    }

    /// The work that is left until the meter reads `end`.
    pub fn until(&self, end: u64) -> u64 {
        end.saturating_sub(self.spent())
    }

    /// Whether work may go on, in a run that ends when `end` work units have been spent.
    pub fn is_before(&self, end: u64) -> bool {
        !self.stopped && self.spent() < end
    }

    /// A `go_on` for an inner search that has a meter of its own. Its work counts on this one too.
    pub fn inner_go_on(&mut self) -> impl FnMut(Progress) -> bool {
        let mut reported = 0;
        move |progress| {
            self.spend((progress.work - reported) as usize);
            reported = progress.work;
            !self.stopped
        }
    }

    /// Runs a batch: `run` on each of `jobs`. Returns their results, in the same order.
    ///
    /// A job may count on how far its meter moves, but not on where it starts.
    pub fn run_jobs<J: Send, R: Send>(
        &mut self,
        jobs: impl IntoIterator<Item = J>,
        run: impl Fn(J, &mut Meter) -> R + Sync,
    ) -> Vec<R> {
        let jobs: Vec<J> = jobs.into_iter().collect();
        let (next_report, most_reported) = (self.next_report, self.most_reported);
        if self.spent() < self.default_work() {
            self.most_reported = self.default_work() - 1;
        } else {
            self.report(self.spent());
        }
        let is_long = self.batch_stopped.is_some() || self.spent() >= WORK_BEFORE_THREADS;
        let results = match self.workers {
            Some(workers) if jobs.len() > 1 && is_long && workers.are_available() => {
                self.run_on(workers, jobs, &run)
            }
            _ => jobs.into_iter().map(|job| run(job, self)).collect(),
        };
        // The next report must not depend on how many were made during the batch.
        (self.next_report, self.most_reported) = (next_report, most_reported);
        self.spend(0);
        results
    }

    /// Runs a batch of two different jobs.
    pub fn join(
        &mut self,
        mut one: impl FnMut(&mut Meter) + Send,
        mut other: impl FnMut(&mut Meter) + Send,
    ) {
        let jobs: [&mut (dyn FnMut(&mut Meter) + Send); 2] = [&mut one, &mut other];
        self.run_jobs(jobs, |job, meter| job(meter));
    }

    /// Gives each job a meter of its own, while this thread makes the reports.
    fn run_on<J: Send, R: Send>(
        &mut self,
        workers: &dyn Workers,
        jobs: Vec<J>,
        run: &(impl Fn(J, &mut Meter) -> R + Sync),
    ) -> Vec<R> {
        let own_flag = AtomicBool::new(self.stopped);
        let stopped = self.batch_stopped.unwrap_or(&own_flag);
        let work_so_far = &AtomicU64::new(self.spent());
        let run_job = |job: J| {
            let mut reported = 0;
            let mut go_on = |progress: Progress| {
                work_so_far.fetch_add(progress.work - reported, Relaxed);
                reported = progress.work;
                !stopped.load(Relaxed)
            };
            let mut meter = Meter::new(Some(workers), &mut go_on);
            meter.batch_stopped = Some(stopped);
            meter.stopped = stopped.load(Relaxed);
            (run(job, &mut meter), meter.spent())
        };

        let mut outcomes: Vec<Option<(R, u64)>> = jobs.iter().map(|_| None).collect();
        let jobs = jobs.into_iter().zip(&mut outcomes);
        let jobs = jobs.map(|(job, outcome)| Box::new(|| *outcome = Some(run_job(job))) as Job);
        workers.run(jobs.collect(), &mut || {
            self.report(work_so_far.load(Relaxed));
            stopped.fetch_or(self.stopped, Relaxed);
        });
        self.stopped |= stopped.load(Relaxed);
        let (results, works): (Vec<R>, Vec<u64>) = outcomes.into_iter().flatten().unzip();
        self.progress.work += works.iter().sum::<u64>();
        results
    }
}
