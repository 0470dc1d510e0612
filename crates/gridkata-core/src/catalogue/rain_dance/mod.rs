//! rain-dance: the water that is left after clouds have wandered over a board.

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

use std::fmt::Write;
use std::io::Read;
use std::sync::LazyLock;

use super::original::{Original, Reader};
use crate::bits::{Machine, SmallNumbers};
use crate::error::Error;
use crate::input::Compact;
use crate::problem::Method;
use crate::progress::Progress;

static READER: LazyLock<Reader> = LazyLock::new(|| Reader::new(include_str!("problem.toml")));

pub const RULES: Original = Original {
    mistakes: mistakes::MISTAKES,
    wrong_solutions: mistakes::WRONG_SOLUTIONS,
    cases: cases::CASES,
    rounds: Some(rounds::boards),
    explainer: |input| explain::trace(&RainDance::from_input(input)),
    solver: |input, method, machine, progress| {
        RainDance::from_input(input).answer(method, machine, progress)
    },
};

/// A square board of amounts of water, and the moves of its clouds (Baekjoon 21610).
///
/// In each move the clouds drift and rain, those cells gain from their diagonal neighbours, and
/// new clouds form elsewhere. The answer is the total amount after the last move.
///
/// ```
/// use gridkata_core::RainDance;
///
/// // All four clouds go one cell west, rain 1 each, and copy from one neighbour each.
/// let dance = RainDance::new(&[[0, 0], [0, 0]], &[(1, 1)])?;
/// assert_eq!(dance.solve(), 8);
/// # Ok::<(), gridkata_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RainDance {
    side: usize,
    amounts: SmallNumbers,
    /// A direction and a number of steps for each move.
    moves: SmallNumbers,
}

#[derive(Clone, Copy, Debug)]
struct Move {
    /// From 1 to 8.
    direction: u32,
    steps: u32,
}

impl Move {
    /// The same move as rows down and columns right, each less than the board's side.
    fn offset(self, side: usize) -> (usize, usize) {
        let (down, right) = reference::WINDS[self.direction as usize - 1];
        let steps = (self.steps % side as u32) as usize;
        let along = |sign: isize| match sign {
            1 => steps,
            -1 if steps > 0 => side - steps,
            _ => 0,
        };
        (along(down), along(right))
    }
}

impl RainDance {
    /// Builds a board from its rows of amounts and its moves. A move is a direction (1 to 8 for
    /// W, NW, N, NE, E, SE, S, SW) and a number of steps.
    ///
    /// # Errors
    /// If the board is not square or smaller than 2×2, there is no move, or a number is out of
    /// range.
    pub fn new(rows: &[impl AsRef<[u32]>], moves: &[(u32, u32)]) -> Result<Self, Error> {
        let mut text = format!("{} {}\n", rows.len(), moves.len());
        for row in rows {
            let amounts: Vec<String> = row.as_ref().iter().map(u32::to_string).collect();
            let _ = writeln!(text, "{}", amounts.join(" "));
        }
        for (direction, steps) in moves {
            let _ = writeln!(text, "{direction} {steps}");
        }
        READER.build(&text).map(Self::from_input)
    }

    /// Parses the judge's input format: `N M`, the rows, then the moves.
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

    /// The total amount of water after the last move.
    pub fn solve(&self) -> u64 {
        self.solve_with(Method::Fast)
    }

    /// Like [`solve`](Self::solve), by the given method.
    pub fn solve_with(&self, method: Method) -> u64 {
        self.answer(method, Machine::detect(), &Progress::default())
    }

    fn from_input(input: Compact) -> Self {
        Self { side: input.fields[0] as usize, amounts: input.cells, moves: input.records }
    }

    fn move_count(&self) -> usize {
        self.moves.len() / 2
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        let mut numbers = self.moves.iter();
        std::iter::from_fn(move || {
            Some(Move { direction: numbers.next()?, steps: numbers.next()? })
        })
    }

    fn answer(&self, method: Method, machine: Machine, progress: &Progress) -> u64 {
        progress.begin(self.move_count() as u64);
        let moves = self.moves().inspect(|_| progress.advance(1));
        match method {
            Method::Fast => fast::total_water(machine, self, moves),
            Method::Textbook => {
                let moves = moves.map(|Move { direction, steps }| (direction, steps));
                reference::total_water(self.amounts.iter().collect(), self.side, moves)
            }
        }
    }
}
