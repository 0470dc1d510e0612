//! The boards of a problem that plays in rounds, set against those that a program prints.
//!
//! [`Rounds`] holds the boards by the rules. [`Rounds::compare`] finds boards in a program's debug
//! output, and gives the first round and cell in which they differ.
//!
#![doc = unstable!()]

mod boards;
mod compare;
mod joined;
mod lines;
mod printed;
mod rows;
mod series;
#[cfg(test)]
mod tests;

pub use self::boards::Rounds;
pub use self::compare::{Comparison, Difference, End, Words};
pub use self::series::Series;
