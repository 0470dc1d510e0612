//! swan-lake: the day on which two swans on a melting lake can meet.

mod cases;
mod explain;
mod fast;
mod mistakes;
mod models;
#[cfg(test)]
pub(super) mod oracle;
#[expect(dead_code, reason = "its `main` is for learners")]
mod reference;
mod rounds;
mod sparse;

use std::io::Read;
use std::sync::LazyLock;

use super::original::{Original, Reader, grid_text};
use crate::bits::{Machine, Terrain};
use crate::error::Error;
use crate::input::Compact;
use crate::problem::Method;

static READER: LazyLock<Reader> = LazyLock::new(|| Reader::new(include_str!("problem.toml")));

pub const RULES: Original = Original {
    mistakes: mistakes::MISTAKES,
    wrong_solutions: mistakes::WRONG_SOLUTIONS,
    cases: cases::CASES,
    rounds: Some(rounds::boards),
    explainer: |input| explain::trace(&SwanLake::from_input(input)),
    solver: |input, method, machine, _| SwanLake::from_input(input).answer(method, machine),
};

/// A lake of water and ice with two swans (Baekjoon 3197).
///
/// Each day all ice that shares a side with water melts. The answer is the number of days until
/// water joins the swans.
///
/// ```
/// use gridkata_core::SwanLake;
///
/// let lake = SwanLake::new(&["L.XXX", "XXXXL"])?;
/// assert_eq!(lake.solve(), 2);
/// # Ok::<(), gridkata_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SwanLake {
    water: Terrain,
    /// Cells, numbered row by row.
    swans: [usize; 2],
}

impl SwanLake {
    /// Builds a lake from its rows: `.` is water, `X` ice and `L` a swan.
    ///
    /// # Errors
    /// If the rows differ in length, a cell is unknown, or there are not exactly two swans.
    pub fn new(rows: &[impl AsRef<str>]) -> Result<Self, Error> {
        let (header, lines) = grid_text(rows)?;
        READER.build(&format!("{header}\n{lines}")).map(Self::from_input)
    }

    /// Parses the judge's input format: `R C`, then the rows.
    ///
    /// # Errors
    /// If the text is wrong, ambiguous or past the limits.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::read(text.as_ref())
    }

    /// Like [`parse`](Self::parse), but from a stream, which it buffers itself.
    ///
    /// # Errors
    /// As `parse`, or if the stream fails.
    pub fn read(input: impl Read) -> Result<Self, Error> {
        READER.read(input).map(Self::from_input)
    }

    /// The days until the swans can meet; 0 if they can at once.
    pub fn solve(&self) -> u64 {
        self.solve_with(Method::Fast)
    }

    /// Like [`solve`](Self::solve), by the given method.
    pub fn solve_with(&self, method: Method) -> u64 {
        self.clone().answer(method, Machine::detect())
    }

    fn from_input(input: Compact) -> Self {
        Self { water: input.terrain, swans: [input.marks[0], input.marks[1]] }
    }

    fn answer(self, method: Method, machine: Machine) -> u64 {
        let Self { water, swans } = self;
        let size = water.size();
        match method {
            Method::Fast => {
                // The answer is the same for a lake and its transpose.
                let swans = swans.map(|swan| water.stored(size.cell(swan)));
                fast::days_until_meeting(machine, water.bits, swans)
            }
            Method::Textbook => {
                let lake = water.unpack(reference::WATER, reference::ICE);
                reference::days_until_meeting(lake, size.cols, swans)
            }
        }
    }
}
