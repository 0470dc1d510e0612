//! budget-walk: the cells within reach when steps left and right are rationed.

mod cases;
mod column;
mod explain;
mod fast;
mod free;
mod low_map;
mod mistakes;
mod models;
#[cfg(test)]
pub(super) mod oracle;
#[expect(dead_code, reason = "its `main` is for learners")]
mod reference;
mod side;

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
    rounds: None,
    explainer: |input| explain::trace(&BudgetWalk::from_input(input)),
    solver: |input, method, machine, _| BudgetWalk::from_input(input).answer(method, machine),
};

/// A map with walls, a start, and budgets for steps left and right (Baekjoon 17267).
///
/// Steps up and down are free. The answer is the number of cells that some walk reaches.
///
/// ```
/// use gridkata_core::BudgetWalk;
///
/// let walk = BudgetWalk::new(&["0020", "0100"], 1, 0)?;
/// assert_eq!(walk.solve(), 3);
/// # Ok::<(), gridkata_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BudgetWalk {
    floor: Terrain,
    /// A cell, numbered row by row.
    start: usize,
    /// Steps left, and steps right.
    budgets: [u32; 2],
}

impl BudgetWalk {
    /// Builds a map from its rows (`0` is floor, `1` a wall and `2` the start) and its budgets.
    ///
    /// # Errors
    /// If the rows differ in length, a cell is unknown, there is not exactly one start, or a
    /// budget is above 10⁹.
    pub fn new(rows: &[impl AsRef<str>], lefts: u32, rights: u32) -> Result<Self, Error> {
        let (header, lines) = grid_text(rows)?;
        READER.build(&format!("{header}\n{lefts} {rights}\n{lines}")).map(Self::from_input)
    }

    /// Parses the judge's input format: `N M`, `L R`, then the rows.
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

    /// The number of cells within reach, the start included.
    pub fn solve(&self) -> u64 {
        self.solve_with(Method::Fast)
    }

    /// Like [`solve`](Self::solve), by the given method.
    pub fn solve_with(&self, method: Method) -> u64 {
        self.clone().answer(method, Machine::detect())
    }

    fn from_input(input: Compact) -> Self {
        let budgets = [input.fields[2] as u32, input.fields[3] as u32];
        Self { floor: input.terrain, start: input.marks[0], budgets }
    }

    fn answer(self, method: Method, machine: Machine) -> u64 {
        let Self { floor, start, budgets } = self;
        let size = floor.size();
        match method {
            Method::Fast => fast::reachable_cells(machine, floor, size.cell(start), budgets),
            Method::Textbook => {
                reference::reachable_cells(floor.unpack(true, false), size.cols, start, budgets)
            }
        }
    }
}
