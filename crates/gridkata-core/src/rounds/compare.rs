//! Finds the first round and cell in which a program's boards leave the rules.

use std::collections::BTreeSet;

use super::boards::Rounds;
use super::joined;
use super::printed::{self, Printed, Row};
use crate::grid::{Cell, Grid};
use crate::input::CellValue;

/// A board's words, row by row. A faulty row may be too long or too short.
pub type Words = Vec<Vec<String>>;

/// How the run that printed the boards ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    RightAnswer,
    WrongAnswer,
    /// Its text may stop in the middle of a board.
    CutShort,
}

#[derive(Clone, Debug)]
pub struct Comparison {
    /// How many rounds the rules play.
    pub rounds: usize,
    /// How many the program printed, not counting a starting board.
    pub printed: usize,
    pub has_boards: bool,
    pub difference: Option<Difference>,
    /// The first round that the program did not print, at the first cell that it changes.
    pub missing: Option<Difference>,
}

#[derive(Clone, Debug)]
pub struct Difference {
    /// From 1.
    pub round: usize,
    /// The first in reading order.
    pub cell: Cell,
    /// Every cell that differs.
    pub wrong: BTreeSet<Cell>,
    /// The board at the start of the round.
    pub before: Words,
    pub right: Words,
    /// It has no rows if the program did not print it.
    pub printed: Words,
}

impl Difference {
    /// None if the program's row is too long.
    pub fn expected(&self) -> Option<&str> {
        word_at(&self.right, self.cell)
    }

    /// None if the program printed no such cell.
    pub fn got(&self) -> Option<&str> {
        word_at(&self.printed, self.cell)
    }
}

fn word_at(board: &Words, (row, col): Cell) -> Option<&str> {
    Some(board.get(row)?.get(col)?)
}

impl Rounds {
    /// How many boards of so many cells a text can hold, with one to spare.
    pub fn most_in(text: &str, cells: usize) -> usize {
        text.len() / cells.max(1) + 1
    }

    pub fn compare(&self, text: &str, end: End) -> Comparison {
        let (size, is_whole) = (self.start.size(), end != End::CutShort);
        let Printed { boards, is_spaced } = printed::find(text, size, self.symbols, is_whole);
        let from_first = self.compare_boards(&boards, is_spaced);
        let Some((first, rest)) = boards.split_first() else { return from_first };
        let first = self.words_of(first, &self.start, is_spaced);
        let is_one_idle_round = rest.is_empty() && end == End::WrongAnswer && self.count > 0;
        if is_one_idle_round || !self.wrong_cells(&self.start, &first).is_empty() {
            return from_first;
        }
        // A round may leave the board as it was, so the first board can be either.
        let from_second = Comparison { has_boards: true, ..self.compare_boards(rest, is_spaced) };
        if from_first.agreeing() > from_second.agreeing() { from_first } else { from_second }
    }

    fn compare_boards(&self, boards: &[Vec<Row<'_>>], is_spaced: bool) -> Comparison {
        let difference =
            boards.iter().zip(&self.boards).enumerate().find_map(|(at, (own, right))| {
                let printed = self.words_of(own, right, is_spaced);
                let wrong = self.wrong_cells(right, &printed);
                let cell = *wrong.first()?;
                Some(Difference { wrong, printed, ..self.difference(at, cell) })
            });
        let missing = self.boards.get(boards.len()).map(|right| {
            let before = self.before(boards.len());
            let changed = right.size().positions().find(|&cell| right[cell] != before[cell]);
            self.difference(boards.len(), changed.unwrap_or_default())
        });
        let (printed, has_boards) = (boards.len(), !boards.is_empty());
        Comparison { rounds: self.count, printed, has_boards, difference, missing }
    }

    fn words_of(&self, board: &[Row<'_>], right: &Grid<CellValue>, is_spaced: bool) -> Words {
        let words = |(row, right): (&Row<'_>, &[CellValue])| match &row[..] {
            [word] if !is_spaced && self.symbols.is_empty() => joined::cut(word, right),
            [word] if !is_spaced => word.chars().map(String::from).collect(),
            _ => row.iter().map(|&word| word.to_owned()).collect(),
        };
        board.iter().zip(right.values().chunks(right.size().cols)).map(words).collect()
    }

    fn wrong_cells(&self, right: &Grid<CellValue>, printed: &Words) -> BTreeSet<Cell> {
        let (cols, mut wrong) = (right.size().cols, BTreeSet::new());
        for (row, words) in printed.iter().enumerate() {
            let is_right = |col: usize| {
                col < cols && words.get(col).is_some_and(|own| self.is_same(right[(row, col)], own))
            };
            wrong.extend(
                (0..cols.max(words.len())).filter(|&col| !is_right(col)).map(|col| (row, col)),
            );
        }
        wrong
    }

    /// Of a round that was not printed. `index` counts rounds from 0.
    fn difference(&self, index: usize, cell: Cell) -> Difference {
        let spelt = |board: &Grid<CellValue>| {
            let rows = board.values().chunks(board.size().cols);
            rows.map(|row| row.iter().map(|&value| self.spell(value)).collect()).collect()
        };
        let (before, right) = (spelt(self.before(index)), spelt(&self.boards[index]));
        Difference {
            round: index + 1,
            cell,
            wrong: BTreeSet::new(),
            before,
            right,
            printed: Words::new(),
        }
    }

    fn before(&self, index: usize) -> &Grid<CellValue> {
        index.checked_sub(1).map_or(&self.start, |previous| &self.boards[previous])
    }
}

impl Comparison {
    /// How many rounds were seen to be right.
    pub fn agreeing(&self) -> usize {
        self.difference.as_ref().map_or(self.printed.min(self.rounds), |own| own.round - 1)
    }
}
