//! Reads the rows of a grid.
//!
//! Plain rows, and plain stretches of other rows, are handed on whole. Any other cell takes the
//! path that knows all the rules.

use super::plain::{Plain, spaced_number};
use super::scanner::{Next, Position};
use super::{Layout, Reader, Result, Sink};
use crate::error::{Error, ErrorKind, Place};
use crate::input::schema::{Alphabet, CellValue, Count, Dimensions, GridPart, Part};
use crate::text::{Text, printable, text};

/// A grid that is being read.
pub(super) struct Progress<'a> {
    pub grid: &'a GridPart,
    pub size: Dimensions,
    /// Rows read so far, over all layers.
    pub row: usize,
    pub col: usize,
    /// How often each counted value was seen.
    tallies: Vec<i64>,
    plain: Option<Plain>,
    /// The least and the greatest number that a cell may hold.
    range: (i64, i64),
}

impl<S: Sink> Reader<'_, S> {
    pub(super) fn grid(&mut self, grid: &GridPart, following: Option<&Part>) -> Result<()> {
        let size = grid.size(&self.fields);
        let range = match &grid.alphabet {
            Alphabet::Numbers(range) => range.get(self.bounds).eval(&self.fields),
            _ => (i64::MIN, i64::MAX),
        };
        let range = (range.0.max(CellValue::MIN.into()), range.1.min(CellValue::MAX.into()));
        let tallies = vec![0; grid.counts.len()];
        let mut at =
            Progress { grid, size, row: 0, col: 0, tallies, plain: Plain::of(grid), range };
        let rows = size.layers.saturating_mul(size.rows);
        let mut first_cell = Place::default();
        self.sink.begin_grid(grid, size)?;
        while at.row < rows {
            if !self.next_line()? {
                let row = at.row + 1;
                return Err(
                    self.ends_early(&text!("row {row} of {rows}", "격자 {rows}줄 중 {row}번째 줄"))
                );
            }
            if at.row == 0 && !grid.counts.is_empty() {
                first_cell = self.scanner.here();
            }
            at.row += match self.plain_rows(&at, rows - at.row) {
                0 => self.row(&mut at, following).map(|()| 1)?,
                taken => taken,
            };
        }
        for (count, &seen) in grid.counts.iter().zip(&at.tallies) {
            if seen < count.range.min.eval(&self.fields) {
                let found = text!("has {seen}", "{seen}개 있습니다");
                return Err(self.miscount(grid, count, &found, first_cell));
            }
        }
        Ok(())
    }

    /// Takes up to `most` plain rows that lie whole in the buffer, and counts them.
    fn plain_rows(&mut self, at: &Progress<'_>, most: usize) -> usize {
        let (window, cols) = (self.scanner.window(1), at.size.cols);
        let (plain, ending): (_, &[u8]) = match (at.plain, window.get(cols..)) {
            (Some(plain), Some([b'\n', ..])) => (plain, b"\n"),
            (Some(plain), Some([b'\r', ..])) if self.layout == Layout::Forgiving => {
                (plain, b"\r\n")
            }
            _ => return 0,
        };
        let pitch = cols + ending.len();
        let window = &window[..window.len().min(most.saturating_mul(pitch))];
        let rows = plain.rows(self.machine, window, cols, ending);
        if rows > 0 {
            self.sink.rows(&window[..rows * pitch], cols, pitch);
            self.scanner.advance_lines(rows, pitch);
        }
        rows
    }

    fn row(&mut self, at: &mut Progress<'_>, following: Option<&Part>) -> Result<()> {
        at.col = 0;
        while self.next_value(at.grid.spaced && at.col > 0)? {
            if at.col == at.size.cols {
                return Err(self.wrong_length(at, following));
            }
            match &at.grid.alphabet {
                Alphabet::Symbols(symbols) => self.symbols(at, symbols)?,
                _ => {
                    self.plain_numbers(at);
                    self.numeric_cell(at)?;
                }
            }
        }
        if at.col < at.size.cols {
            return Err(self.wrong_length(at, following));
        }
        self.end_line()
    }

    /// Reads at least one symbol.
    fn symbols(&mut self, at: &mut Progress<'_>, alphabet: &[CellValue]) -> Result<()> {
        if let Some(plain) = at.plain {
            let window = self.scanner.window(1);
            let window = &window[..window.len().min(at.size.cols - at.col)];
            let length = plain.prefix(self.machine, window);
            if length > 0 {
                self.sink.symbols(&window[..length]);
                self.scanner.advance(length);
                at.col += length;
                return Ok(());
            }
        }
        let Next::Char(found) = self.scanner.peek() else { return Err(self.not_text()) };
        let spellings = [found, found.to_ascii_uppercase(), found.to_ascii_lowercase()];
        let tried = if self.layout == Layout::Forgiving { spellings.len() } else { 1 };
        let mut values = spellings[..tried].iter().map(|&c| c as CellValue);
        let position = self.scanner.position();
        let Some(value) = values.find(|value| alphabet.contains(value)) else {
            return Err(self.unknown_cell(at.grid, alphabet, &found.to_string(), position));
        };
        self.check_constraints(at, value, position)?;
        self.sink.symbols(&[value as u8]);
        self.scanner.advance(1);
        at.col += 1;
        Ok(())
    }

    /// Takes the numbers ahead that need no closer look, and stops at the start of another cell.
    fn plain_numbers(&mut self, at: &mut Progress<'_>) {
        let GridPart { alphabet: Alphabet::Numbers(_), counts, fixed, .. } = at.grid else {
            return;
        };
        if !(counts.is_empty() && fixed.is_empty()) {
            return;
        }
        let (window, mut length) = (self.scanner.window(1), 0);
        while at.col + 1 < at.size.cols
            && let Some((number, used)) = spaced_number(&window[length..])
            && (at.range.0..=at.range.1).contains(&number)
        {
            self.sink.number(number as CellValue);
            (at.col, length) = (at.col + 1, length + used);
        }
        self.scanner.advance(length);
    }

    #[inline]
    fn numeric_cell(&mut self, at: &mut Progress<'_>) -> Result<()> {
        let position = self.scanner.position();
        let number = self.number()?;
        let fits = (at.range.0..=at.range.1).contains(&number);
        let value = number as CellValue;
        match &at.grid.alphabet {
            Alphabet::Numbers(range) if !fits => {
                let what = text!("this cell", "이 칸의");
                return Err(self.out_of_range(&what, number, range.get(self.bounds), position));
            }
            Alphabet::Choices(choices) if !fits || !choices.contains(&value) => {
                return Err(self.unknown_cell(at.grid, choices, &number.to_string(), position));
            }
            _ => {}
        }
        if !(at.grid.counts.is_empty() && at.grid.fixed.is_empty()) {
            self.check_constraints(at, value, position)?;
        }
        self.sink.number(value);
        at.col += 1;
        Ok(())
    }

    fn check_constraints(
        &mut self,
        at: &mut Progress<'_>,
        value: CellValue,
        position: Position,
    ) -> Result<()> {
        let Progress { grid, size, row, col, .. } = *at;
        if let Some(fixed) = grid.fixed_at(size, row % size.rows, col, &self.fields)
            && fixed.value != value
        {
            let (spot, wanted) = (&fixed.source, grid.spell(fixed.value));
            let message = text!(
                "this cell ({spot}) must hold `{wanted}`",
                "이 칸({spot})의 값은 `{wanted}`이어야 합니다"
            );
            return Err(Error::new(
                ErrorKind::BrokenPromise,
                message,
                self.scanner.place(position),
            ));
        }
        if let Some(index) = grid.counts.iter().position(|count| count.value == value) {
            at.tallies[index] += 1;
            let (count, seen) = (&grid.counts[index], at.tallies[index]);
            if seen > count.range.max.eval(&self.fields) {
                let found = text!("this is number {seen}", "이것이 {seen}번째입니다");
                let place = self.scanner.place(position);
                return Err(self.miscount(grid, count, &found, place));
            }
            self.sink.mark(row * size.cols + col);
        }
        Ok(())
    }

    #[cold]
    fn unknown_cell(
        &mut self,
        grid: &GridPart,
        known: &[CellValue],
        found: &str,
        at: Position,
    ) -> Error {
        let found = printable(found);
        let known: Vec<String> =
            known.iter().map(|&value| format!("`{}`", grid.spell(value))).collect();
        let known = known.join(" ");
        let message = text!(
            "unknown cell `{found}`; a cell is one of {known}",
            "알 수 없는 칸입니다: `{found}`. 칸에는 {known} 중 하나가 와야 합니다"
        );
        Error::new(ErrorKind::UnknownCell, message, self.scanner.place(at))
    }

    #[cold]
    fn miscount(&self, grid: &GridPart, count: &Count, found: &Text, place: Place) -> Error {
        let (min, max) = count.range.eval(&self.fields);
        let wanted = match max {
            i64::MAX => text!("at least {min}", "{min}개 이상"),
            _ if min == max => text!("exactly {min}", "정확히 {min}개"),
            _ => text!("{min} to {max}", "{min}개 이상 {max}개 이하"),
        };
        let symbol = grid.spell(count.value);
        let what = match grid.name(count.value) {
            Some(name) => text!("`{symbol}` ({name})", "`{symbol}`({name})"; name),
            None => Text::same(format!("`{symbol}`")),
        };
        let message = text!(
            "the grid needs {wanted} {what}, but {found}",
            "격자에는 {what} 칸이 {wanted} 있어야 하는데, {found}"; wanted, what, found
        );
        Error::new(ErrorKind::SymbolCount, message, place)
    }
}
