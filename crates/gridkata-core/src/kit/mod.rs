//! A problem's rules, written once.
//!
//! The rules are one function from an input to its output, which leaves the usual work to a [`Run`]:
//! a [search](Run::search), [regions](Run::regions), [rounds](Run::next_round) or a
//! [table](Run::fill). A [`Kit`] calls that function in three ways:
//!
//! ```text
//! plainly            ─▶ the answer
//! with a recording   ─▶ the pictures
//! with one Twist     ─▶ what a program with that mistake prints
//! ```
//!
//! A mistake shows at the cells that the rules [blame](Run::blame), or at those that
//! [settle](Run::settle) the answer, or else where the twisted run first leaves the right one.
//!
#![doc = unstable!()]

mod budget;
mod drawing;
mod flood;
mod inputs;
mod locate;
mod moves;
mod pictures;
mod quarters;
mod queued;
mod recording;
mod regions;
mod rules;
mod run;
mod search;
mod stack;
mod table;
#[cfg(test)]
mod tests;
mod twist;
mod waste;
mod winding;

pub use self::budget::fewest_moves;
pub use self::drawing::heading;
pub use self::flood::Move;
#[cfg(test)]
pub(crate) use self::inputs::most_cells;
pub use self::quarters::{Square, hardest_to_cut, patchwork};
pub use self::regions::Region;
pub use self::rules::Kit;
pub use self::run::Run;
pub use self::search::Distances;
pub use self::twist::Twist;
pub use self::waste::{Repeat, every_route};
pub use self::winding::{corridor, winding};
