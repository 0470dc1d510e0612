//! A problem's rules, written once.
//!
//! The rules are one function from an input to its output, which leaves the usual work to a [`Run`]:
//! a [search](Run::search), [regions](Run::regions) or [rounds](Run::next_round). A [`Kit`] calls
//! that function in three ways:
//!
//! ```text
//! plainly            ─▶ the answer
//! with a recording   ─▶ the pictures
//! with one Twist     ─▶ what a program with that mistake prints
//! ```
//!
//! A mistake shows in the first frame in which the twisted run leaves the right one.
//!
#![doc = unstable!()]

mod flood;
mod inputs;
mod locate;
mod moves;
mod pictures;
mod recording;
mod regions;
mod rules;
mod run;
mod search;
mod stack;
#[cfg(test)]
mod tests;
mod twist;

pub use self::flood::Move;
pub use self::regions::Region;
pub use self::rules::Kit;
pub use self::run::Run;
pub use self::search::Distances;
pub use self::twist::Twist;
