//! What a search for strong cases needs from a problem's rules.

use std::path::PathBuf;
use std::time::Duration;

use crate::failure::Failure;
use crate::output::Output;

/// What it costs to ask the rules, and where what they said may be kept.
#[derive(Clone, Debug)]
pub struct Search {
    /// The typical time to start the programs of one probe. It is no measurement, so that what is
    /// planned from it is the same on every machine.
    pub start_time: Duration,
    /// The reference is machine code.
    pub is_native: bool,
    /// How much of the usual search is wanted.
    pub percent: u32,
    /// A path that is this problem's alone, and another once any of its files changes.
    pub cache: Option<PathBuf>,
}

/// What came of trying an input that nobody has vouched for.
#[derive(Debug)]
pub struct Probe {
    pub answer: Result<Output, Refusal>,
    /// The processor time that it took.
    pub time: Duration,
}

/// Why an input cannot be a case.
#[derive(Debug)]
pub enum Refusal {
    /// It breaks a constraint, or the bound on the answer.
    Invalid(Failure),
    /// Its answer is -1 and the bound starts at 0, which may be a slip of the problem's author.
    MinusOne(Failure),
    /// A signed number overflows in the reference, so its answer cannot be trusted.
    Overflow,
    /// The validator neither accepts nor rejects it.
    ValidatorFails,
    /// The reference passes a limit.
    OverLimit,
    Crash,
}
