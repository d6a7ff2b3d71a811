use std::fmt::Display;
use std::io::{self, Read, Write};
use std::ops::{Range, RangeInclusive};
use std::time::Duration;

use pathproof::Cases;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::dice::Dice;
use crate::sheet::Figure;
use crate::verbs::export::Kit;

/// What the verbs need to know of a problem, so that each is written once.
pub trait Problem: 'static {
    const NAME: &str;
    /// What the input looks like, for someone who is asked to type it.
    const INPUT: &str;
    const SAMPLE: &str;
    const TIME_LIMIT: Duration;
    /// Whether solving costs enough, beside reading, for threads to pay.
    const SOLVES_IN_PARALLEL: bool;
    const FAMILIES: &[Family<Self::Case>];
    const SIZES: Sizes;
    const KIT: Kit;

    /// Displays as it stands in an input.
    type Case: Clone + Display + Send + 'static;
    /// The flags of `explain` that are this problem's own.
    type Options: clap::Args + Default;
    /// A case with everything that `explain` has to say of it.
    type Solved: Explanation;
    /// The fields that a line of JSON has beside its version and case.
    type Proof: Serialize + DeserializeOwned;

    fn read<R: Read>(input: R) -> Cases<R, Self::Case>;
    /// What stands before and after this many cases in an input.
    fn frame(cases: u64) -> (String, &'static str);
    /// About how many characters the case takes.
    fn weight(case: &Self::Case) -> usize;
    /// The case's line of the contest's output.
    fn answer(case: &Self::Case) -> impl Display;
    /// Says what is wrong with the words of someone else's line.
    fn judge(case: &Self::Case, words: &[&str]) -> Result<(), String>;

    fn explain(case: Self::Case, options: &Self::Options) -> Result<Self::Solved, String>;
    fn proof(solved: &Self::Solved) -> Self::Proof;
    fn verify(case: Self::Case, proof: Self::Proof) -> Result<(), String>;
    fn legend() -> Vec<Figure>;

    /// How many of [`Sizes::unit`] the case has.
    fn bulk(case: &Self::Case) -> usize;
    /// Every valid case of this bulk.
    fn every(bulk: usize) -> Vec<Self::Case>;
    /// For each way to cut the case down, how many parts there are to cut.
    fn parts(case: &Self::Case) -> Vec<usize>;
    /// The case without those parts, if that is still valid.
    fn without(case: &Self::Case, way: usize, parts: Range<usize>) -> Option<Self::Case>;
}

pub trait Explanation {
    /// The outcome, in a line.
    fn headline(&self) -> String;
    /// The rest, as styled text; only a summary if the case is too large to draw.
    fn describe(&self, out: &mut dyn Write) -> io::Result<()>;
    /// The picture, or why the case is too large for one.
    fn draw(&self) -> Result<Figure, String>;
}

/// A kind of case that `gen` makes.
pub struct Family<Case> {
    pub name: &'static str,
    /// What it is, and the mistake that it exposes.
    pub about: &'static str,
    pub make: fn(&mut Dice, usize) -> Case,
}

pub struct Sizes {
    /// What `gen --size` counts.
    pub meaning: &'static str,
    pub allowed: RangeInclusive<usize>,
    pub default: usize,
    /// What `stress` and a package try, up to the contest's limit.
    pub steps: &'static [usize],
    /// What a case's bulk is counted in.
    pub unit: &'static str,
    /// The bulks at which every case can be tried.
    pub exhaustive: RangeInclusive<usize>,
    /// The most weight that a sound contest solution can be asked to handle in one run.
    pub load: usize,
}

#[derive(clap::Args, Default)]
pub struct NoOptions;

/// A whole input that holds `cases`.
pub fn input_of<P: Problem>(cases: &[P::Case]) -> String {
    let (head, tail) = P::frame(cases.len() as u64);
    cases.iter().fold(head, |text, case| text + &case.to_string()) + tail
}

/// The contest's output for `cases`.
pub fn output_of<P: Problem>(cases: &[P::Case]) -> String {
    cases.iter().map(|case| format!("{}\n", P::answer(case))).collect()
}

pub fn sample<P: Problem>() -> Vec<P::Case> {
    P::read(P::SAMPLE.as_bytes()).map(|case| case.expect("the sample is valid")).collect()
}
