//! A grid that is being read.

use super::plain::Plain;
use crate::input::schema::{Alphabet, Area, CellValue, Dimensions, Fixed, GridPart};

pub struct Progress<'a> {
    pub grid: &'a GridPart,
    pub size: Dimensions,
    /// Rows read so far, over all layers.
    pub row: usize,
    pub col: usize,
    /// For each count, how many cells it has covered, and how many it may.
    pub tallies: Vec<i64>,
    pub limits: Vec<(i64, i64)>,
    /// Where the fixed cells lie, but for those that wait for a hidden field.
    pub areas: Vec<(Area, &'a Fixed)>,
    /// The cells so far, if hidden fields are to be found from them.
    pub kept: Vec<CellValue>,
    pub plain: Option<Plain>,
    /// Which of the numbers 0 to 9 [are plain](Self::is_plain). Most grids hold no others.
    pub plain_digits: [bool; 10],
    /// The least and the greatest number that a cell may hold.
    pub range: (i64, i64),
}

impl Progress<'_> {
    /// Whether a number is allowed in a cell that is not fixed, however often it occurs.
    #[inline]
    pub fn is_plain(&self, number: i64) -> bool {
        let known = usize::try_from(number).ok().and_then(|digit| self.plain_digits.get(digit));
        known.copied().unwrap_or_else(|| self.needs_no_check(number))
    }

    pub fn needs_no_check(&self, number: i64) -> bool {
        let value = number as CellValue;
        let is_listed = match &self.grid.alphabet {
            Alphabet::Choices(choices) => choices.contains(&value),
            _ => true,
        };
        let mut counts = self.grid.counts.iter().zip(&self.limits);
        (self.range.0..=self.range.1).contains(&number)
            && is_listed
            && !counts.any(|(count, &limits)| count.covers(value) && limits != (0, i64::MAX))
    }

    /// How many rows from this one on have no fixed cell.
    pub fn free_rows(&self) -> usize {
        let rows = self.size.rows;
        let until = |&(area, _): &(Area, _)| match area {
            Area::Nowhere => usize::MAX,
            Area::Border => 0,
            Area::Cell(row, _) => (row + rows - self.row % rows) % rows,
        };
        self.areas.iter().map(until).min().unwrap_or(usize::MAX)
    }
}
