//! Finds the first round and cell in which a program's boards leave the rules.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::boards::Rounds;
use super::joined;
use super::printed::{self, Board};
use super::rows::Row;
use super::series::Series;
use crate::grid::{Cell, Grid};
use crate::input::CellValue;

/// A board's words, row by row. A faulty one may have another size.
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
    /// How many the program printed.
    pub printed: usize,
    /// Before those, it printed the board as it starts.
    pub has_start: bool,
    pub series: Series,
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
    /// How many boards of so many cells a text can hold, if each has over half of them.
    pub fn most_in(text: &str, cells: usize) -> usize {
        2 * text.len() / cells.max(1) + 1
    }

    pub fn compare(&self, text: &str, end: End) -> Comparison {
        let boards = printed::find(text, self.start.size(), self.symbols, end != End::CutShort);
        let candidates = Series::candidates(&boards, self.count).into_iter();
        let comparisons = candidates.map(|series| {
            let own = Vec::from_iter(boards.iter().skip(series.first).step_by(series.every));
            Comparison { series, ..self.compare_from_the_start(&own, end) }
        });
        // The series that keeps to the rules longest, and is then nearest to them, was meant.
        let nearest = comparisons.min_by_key(|own| {
            let wrong = own.difference.as_ref().map(|difference| difference.wrong.len());
            (Reverse(own.agreeing()), own.missing.is_some(), wrong)
        });
        nearest.expect("there is always a series")
    }

    /// The first board may be the starting one.
    fn compare_from_the_start(&self, boards: &[&Board<'_>], end: End) -> Comparison {
        let from_first = self.compare_boards(boards);
        let Some((first, rest)) = boards.split_first() else { return from_first };
        let first = self.words_of(first, &self.start);
        let is_one_idle_round = rest.is_empty() && end == End::WrongAnswer && self.count > 0;
        if is_one_idle_round || !self.wrong_cells(&self.start, &first).is_empty() {
            return from_first;
        }
        // A round may leave the board as it was, so the first board can be either.
        let from_second = Comparison { has_start: true, ..self.compare_boards(rest) };
        if from_first.agreeing() > from_second.agreeing() { from_first } else { from_second }
    }

    fn compare_boards(&self, boards: &[&Board<'_>]) -> Comparison {
        let mut pairs = boards.iter().zip(&self.boards).enumerate();
        let difference = pairs.find_map(|(index, (own, right))| {
            let printed = self.words_of(own, right);
            let wrong = self.wrong_cells(right, &printed);
            let cell = *wrong.first()?;
            Some(Difference { wrong, printed, ..self.difference(index, cell) })
        });
        let missing = self.boards.get(boards.len()).filter(|_| difference.is_none()).map(|right| {
            let before = self.before(boards.len());
            let changed = right.size().positions().find(|&cell| right[cell] != before[cell]);
            self.difference(boards.len(), changed.unwrap_or_default())
        });
        let (rounds, printed, series) = (self.count, boards.len(), Series::ALL);
        Comparison { rounds, printed, has_start: false, series, difference, missing }
    }

    fn words_of(&self, board: &Board<'_>, right: &Grid<CellValue>) -> Words {
        let words = |(row, right): (&Row<'_>, &[CellValue])| {
            let apart = match &row[..] {
                [word] if !board.is_spaced => word.chars().map(String::from).collect(),
                _ => row.iter().map(|&word| word.to_owned()).collect(),
            };
            if self.symbols.is_empty() { joined::cut(row, apart, right) } else { apart }
        };
        board.rows.iter().zip(right.values().chunks(right.size().cols)).map(words).collect()
    }

    fn wrong_cells(&self, right: &Grid<CellValue>, printed: &Words) -> BTreeSet<Cell> {
        let is_right = |cell: Cell| {
            let word = word_at(printed, cell).filter(|_| right.size().contains(cell));
            word.is_some_and(|word| self.is_same(right[cell], word))
        };
        let rows = printed.iter().enumerate();
        let extra = rows
            .flat_map(|(row, words)| (right.size().cols..words.len()).map(move |col| (row, col)));
        right.size().positions().chain(extra).filter(|&cell| !is_right(cell)).collect()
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
