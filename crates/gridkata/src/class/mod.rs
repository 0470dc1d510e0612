//! The programs of a whole class.
//!
//! A [`Roster`] reads a folder of students. [`Problems`] tells which problem each file is for.
//! Judging leaves a [`Row`] of each program, and [`Marks`] holds the rows by student and problem.

mod marks;
mod names;
mod placing;
mod problems;
mod roster;
mod row;

pub use self::marks::{Cell, Column, Marks, Student};
pub use self::problems::{Candidate, Problems};
pub use self::roster::Roster;
pub use self::row::{Outcome, Row, Summary};
