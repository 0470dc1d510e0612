//! The board after each round, by the rules.

use crate::grid::Grid;
use crate::input::CellValue;

#[derive(Clone, Debug)]
pub struct Rounds {
    pub(super) start: Grid<CellValue>,
    /// Of the first rounds.
    pub(super) boards: Vec<Grid<CellValue>>,
    /// How many rounds the rules play.
    pub(super) count: usize,
    most_boards: usize,
    /// The characters that cells are written with; none if they are numbers.
    pub(super) symbols: &'static str,
    /// A symbol of the rules, and another that a program may print in its place.
    stand_in: Option<(char, char)>,
}

impl Rounds {
    /// It keeps no more than `most_boards`, since all the rounds of a large input may not fit in memory.
    pub(crate) fn new(start: Grid<CellValue>, most_boards: usize) -> Self {
        Self { start, boards: Vec::new(), count: 0, most_boards, symbols: "", stand_in: None }
    }

    pub(crate) fn of_symbols(self, symbols: &'static str, stand_in: Option<(char, char)>) -> Self {
        Self { symbols, stand_in, ..self }
    }

    pub(crate) fn add(&mut self, board: impl FnOnce() -> Grid<CellValue>) {
        self.count += 1;
        if self.boards.len() < self.most_boards {
            self.boards.push(board());
        }
    }

    pub(super) fn spell(&self, value: CellValue) -> String {
        if self.symbols.is_empty() { value.to_string() } else { char::from(value as u8).into() }
    }

    /// Whether a printed word stands for a value. Python's `/` gives `3.0` for 3.
    pub(super) fn is_same(&self, value: CellValue, word: &str) -> bool {
        if self.symbols.is_empty() {
            return word.parse() == Ok(f64::from(value));
        }
        let (right, printed) = (char::from(value as u8), word.parse::<char>());
        printed.is_ok_and(|printed| printed == right || self.stand_in == Some((right, printed)))
    }
}
