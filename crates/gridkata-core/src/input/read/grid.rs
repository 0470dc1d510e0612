//! Reads the rows of a grid.
//!
//! Plain rows, and plain stretches of other rows, are handed on whole. Any other cell takes the
//! path that knows all the rules.

use super::plain::{Plain, spaced_number};
use super::progress::Progress;
use super::scanner::{Next, Position};
use super::{Layout, Reader, Result, Sink};
use crate::error::{Error, ErrorKind, Place};
use crate::input::arithmetic::nearest;
use crate::input::schema::{Alphabet, CellValue, GridPart, Part};
use crate::text::{printable, text};

impl<S: Sink> Reader<'_, S> {
    fn start<'a>(&mut self, grid: &'a GridPart) -> Result<Progress<'a>> {
        let size = grid.size(&self.fields);
        let (min, max) = match &grid.alphabet {
            Alphabet::Numbers(range) => self.limits(range.get(self.bounds))?,
            _ => (i128::MIN, i128::MAX),
        };
        let range =
            (nearest(min.max(CellValue::MIN.into())), nearest(max.min(CellValue::MAX.into())));
        let (mut limits, mut areas) = (Vec::new(), Vec::new());
        for count in &grid.counts {
            let (min, max) =
                if count.awaits.is_none() { self.limits(&count.range)? } else { (0, i128::MAX) };
            limits.push((nearest(min), nearest(max)));
        }
        for fixed in grid.fixed.iter().filter(|fixed| fixed.awaits.is_none()) {
            let (area, here) =
                (fixed.spot.area(size.layer(), &self.fields), self.scanner.position());
            areas.push((area.map_err(|why| self.undefined(why, &fixed.source, here))?, fixed));
        }
        let (tallies, kept, plain) = (vec![0; grid.counts.len()], Vec::new(), Plain::of(grid));
        let (row, col, plain_digits) = (0, 0, [false; 10]);
        let mut at = Progress {
            grid,
            size,
            row,
            col,
            tallies,
            limits,
            areas,
            kept,
            plain,
            plain_digits,
            range,
        };
        at.plain_digits = std::array::from_fn(|digit| at.needs_no_check(digit as i64));
        Ok(at)
    }

    pub(super) fn grid(&mut self, grid: &GridPart, following: Option<&Part>) -> Result<()> {
        let mut at = self.start(grid)?;
        let size = at.size;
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
            if at.row == 0 && grid.is_constrained() {
                first_cell = self.scanner.here();
            }
            let most =
                if grid.blank_after_layer { size.rows - at.row % size.rows } else { rows - at.row };
            at.row += match self.plain_rows(&at, most.min(at.free_rows())) {
                0 => self.row(&mut at, following).map(|()| 1)?,
                taken => taken,
            };
            if grid.blank_after_layer && at.row.is_multiple_of(size.rows) {
                self.blank_line()?;
            }
        }
        self.check_grid(&at, first_cell)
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
        let is_free = at.free_rows() > 0;
        while self.next_value(at.grid.spaced && at.col > 0)? {
            if at.col == at.size.cols {
                return Err(self.wrong_length(at, following));
            }
            match &at.grid.alphabet {
                Alphabet::Symbols(symbols) => self.symbols(at, symbols, is_free)?,
                _ => {
                    if is_free && at.grid.hidden.is_empty() {
                        self.plain_numbers(at);
                    }
                    self.numeric_cell(at)?;
                }
            }
        }
        if at.col < at.size.cols {
            return Err(self.wrong_length(at, following));
        }
        self.end_line()
    }

    /// Reads at least one symbol. A free row has no fixed cell.
    fn symbols(
        &mut self,
        at: &mut Progress<'_>,
        alphabet: &[CellValue],
        is_free: bool,
    ) -> Result<()> {
        if is_free && let Some(plain) = at.plain {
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
        self.check_cell(at, value, position)?;
        self.sink.symbols(&[value as u8]);
        self.scanner.advance(1);
        at.col += 1;
        Ok(())
    }

    /// Takes the numbers ahead that need no closer look, and stops at the start of another cell.
    fn plain_numbers(&mut self, at: &mut Progress<'_>) {
        let (window, mut length) = (self.scanner.window(1), 0);
        while at.col + 1 < at.size.cols
            && let Some((number, used)) = spaced_number(&window[length..])
            && at.is_plain(number)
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
            Alphabet::Numbers(range)
                if !fits && range.get(self.bounds).holds(number, &self.fields) =>
            {
                let message = text!(
                    "a cell holds a number of at most 32 bits, not {number}",
                    "칸에는 32비트에 들어가는 수만 올 수 있습니다: {number}"
                );
                return Err(Error::new(
                    ErrorKind::OutOfRange,
                    message,
                    self.scanner.place(position),
                ));
            }
            Alphabet::Numbers(range) if !fits => {
                let what = text!("this cell", "이 칸의");
                return Err(self.out_of_range(&what, number, range.get(self.bounds), position));
            }
            Alphabet::Choices(choices) if !fits || !choices.contains(&value) => {
                return Err(self.unknown_cell(at.grid, choices, &number.to_string(), position));
            }
            _ => {}
        }
        if at.grid.is_constrained() {
            self.check_cell(at, value, position)?;
        }
        self.sink.number(value);
        at.col += 1;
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
}
