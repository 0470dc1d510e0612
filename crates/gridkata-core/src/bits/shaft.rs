//! Follows a vertical corridor to its end without visiting its cells.
//!
//! Words lie along rows, so a flood in a narrow vertical corridor would gain one cell for each
//! word that it visits. But while the same cells stay open between walls, nothing can branch off,
//! and only the far end matters. A summary of every 64 rows lets a long shaft pass them at once.
//!
//! Cost: one pass over the grid when the first long shaft is met; then O(64 + length/64) a shaft.

use std::cell::OnceCell;

use super::BitGrid;

const BAND: usize = 64;

pub struct Shafts<'a> {
    open: &'a BitGrid,
    bands: OnceCell<Bands>,
}

/// A row for every whole band of rows: the cells that are open in all of them, and in any.
struct Bands {
    always: BitGrid,
    ever: BitGrid,
}

impl<'a> Shafts<'a> {
    pub fn new(open: &'a BitGrid) -> Self {
        Self { open, bands: OnceCell::new() }
    }

    /// The last row on the way from `row` to `limit` such that, in every row so far, the `cells`
    /// of `word` are open and the cells beside them are not. It is `row` if there is no shaft.
    ///
    /// Cells at the edge of the word take their run's part in the next word along with them.
    #[inline(always)]
    pub fn end(&self, row: usize, limit: usize, word: usize, cells: u64) -> usize {
        let toward = |row: usize, steps| if limit < row { row - steps } else { row + steps };
        let first = (row != limit).then(|| self.open.row(toward(row, 1)));
        let Some(section) = first.and_then(|first| Section::new(first, word, cells)) else {
            return row;
        };
        let passes_row = |row| section.fits(self.open.row(row), self.open.row(row));
        let passes_band = |band| {
            let Bands { always, ever } = self.bands.get_or_init(|| Bands::new(self.open));
            section.fits(always.row(band), ever.row(band))
        };
        let band_edge = if limit < row { 0 } else { BAND - 1 };
        let mut end = row;
        while end != limit && passes_row(toward(end, 1)) {
            end = toward(end, 1);
            // A short shaft must not pay for the summary.
            while end % BAND == band_edge
                && end.abs_diff(row).min(end.abs_diff(limit)) >= BAND
                && passes_band(toward(end, 1) / BAND)
            {
                end = toward(end, BAND);
            }
        }
        end
    }
}

/// A shaft's cross-section, in a word and the two beside it.
struct Section {
    word: usize,
    cells: [u64; 3],
    walls: [u64; 3],
}

impl Section {
    /// None if a run goes on through a whole further word, which is open water and no shaft.
    #[inline(always)]
    fn new(row: &[u64], word: usize, cells: u64) -> Option<Self> {
        let (has_first, has_last) = (cells & 1 == 1, cells >> 63 == 1);
        let beside =
            |word: usize, touches: bool| row.get(word).filter(|_| touches).map_or(0, |&open| open);
        let left = !u64::MAX.checked_shr(beside(word.wrapping_sub(1), has_first).leading_ones())?;
        let right = !u64::MAX.checked_shl(beside(word + 1, has_last).trailing_ones())?;
        let walls = [
            (left >> 1 | cells << 63) & !left,
            (cells << 1 | cells >> 1) & !cells,
            (right << 1 | cells >> 63) & !right,
        ];
        Some(Self { word, cells: [left, cells, right], walls })
    }

    #[inline(always)]
    fn fits(&self, always: &[u64], ever: &[u64]) -> bool {
        let fits_word = |part: usize| {
            let word = (self.word + part).wrapping_sub(1);
            word >= ever.len()
                || self.cells[part] & !always[word] | self.walls[part] & ever[word] == 0
        };
        fits_word(1) && fits_word(0) && fits_word(2)
    }
}

impl Bands {
    #[cold]
    fn new(open: &BitGrid) -> Self {
        let stride = open.stride();
        let mut ever = BitGrid::empty(open.rows / BAND, open.cols);
        let mut always = ever.clone();
        let summaries = always.words.chunks_mut(stride).zip(ever.words.chunks_mut(stride));
        for ((always, ever), band) in summaries.zip(open.words.chunks(BAND * stride)) {
            always.fill(u64::MAX);
            for row in band.chunks(stride) {
                for ((always, ever), word) in always.iter_mut().zip(ever.iter_mut()).zip(row) {
                    (*always, *ever) = (*always & word, *ever | word);
                }
            }
        }
        Self { always, ever }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn agrees_with_looking_at_each_row() {
        let mut rng = Rng::new(5);
        for _ in 0..500 {
            let (rows, col) = (rng.choose(&[64, 200, 512, 700]), rng.choose(&[1, 63, 64, 100]));
            let (width, flaw) = (1 + rng.below(3), (rng.below(rows), col - 1 + rng.below(6)));
            let columns = col..col + width;
            let open =
                BitGrid::from_fn(rows, 130, |cell| columns.contains(&cell.1) != (cell == flaw));
            let (row, limit) = (rng.below(rows), rng.below(rows));
            // The first row says how wide the part in the next word is.
            if flaw.0.abs_diff(row) == 1 {
                continue;
            }
            let is_walled = |&row: &usize| {
                (col - 1..=col + width).all(|at| open.get((row, at)) == columns.contains(&at))
            };
            let way: Vec<usize> = if limit < row {
                (limit..row).rev().collect()
            } else {
                (row + 1..=limit).collect()
            };
            let naive = way.into_iter().take_while(is_walled).last().unwrap_or(row);
            let word = rng.choose(&[col, col + width - 1]) / 64;
            let cells =
                columns.filter(|at| at / 64 == word).fold(0, |cells, at| cells | 1 << (at % 64));
            assert_eq!(Shafts::new(&open).end(row, limit, word, cells), naive);
        }
    }
}
