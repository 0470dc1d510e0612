//! Decides whether two cells of a bit grid are connected.
//!
//! Two floods take turns, a word at a time, each trying first the words towards the other's
//! start. They stop when they touch, or when either runs dry: so a "no" costs twice the smaller
//! region, and a "yes" in open water little more than the distance.
//!
//! Floods that are not done soon give way to [a pass over all rows](super::label), and go on only if
//! that gives up.
//!
//! Cost: at worst one visit for each run in a word; none in a shaft.

use fearless_simd::dispatch;

use super::label::by_labels;
use super::shaft::Shafts;
use super::{BitGrid, Machine, fill};
use crate::grid::Cell;

/// The floods first get a visit for so many words, which is a fraction of what the pass costs.
const WORDS_PER_VISIT: usize = 64;

/// Whether open cells that share sides lead from one of the `ends`, both open, to the other.
pub fn connected(machine: Machine, open: &BitGrid, ends: [Cell; 2]) -> bool {
    let mut floods = Floods::new(open, ends);
    let mut flood = |visits| dispatch!(machine.level, _ => floods.touch(visits));
    flood(open.words.len() / WORDS_PER_VISIT)
        .or_else(|| by_labels(machine, open, ends))
        .or_else(|| flood(usize::MAX))
        .expect("floods come to an end")
}

/// A row, and a word in it.
type Word = (usize, usize);

/// Runs that a flood has entered and not yet left.
struct Visit {
    row: u32,
    word: u32,
    cells: u64,
}

struct Floods<'a> {
    open: &'a BitGrid,
    ends: [Cell; 2],
    shafts: Shafts<'a>,
    reach: Reach,
    todo: [Vec<Visit>; 2],
}

impl<'a> Floods<'a> {
    fn new(open: &'a BitGrid, ends: [Cell; 2]) -> Self {
        let (shafts, reach) = (Shafts::new(open), Reach::new(open));
        Self { open, ends, shafts, reach, todo: [Vec::new(), Vec::new()] }
    }

    /// None if so many more visits do not tell.
    #[inline(always)]
    fn touch(&mut self, visits: usize) -> Option<bool> {
        for (flood, (row, col)) in self.ends.into_iter().enumerate() {
            if self.enter(flood, (row, col / 64), 1 << (col % 64)) {
                return Some(true);
            }
        }
        for flood in (0..visits).map(|turn| turn % 2) {
            let Some(Visit { row, word, cells }) = self.todo[flood].pop() else {
                return Some(false);
            };
            if self.spread(flood, (row as usize, word as usize), cells) {
                return Some(true);
            }
        }
        None
    }

    /// Flows from some cells of a word into the four words around it. True if the floods touch.
    #[inline(always)]
    fn spread(&mut self, flood: usize, (row, word): Word, cells: u64) -> bool {
        let (goal_row, goal_col) = self.ends[1 - flood];
        // The list is a stack, so the most promising word goes last.
        let (top, bottom) = (0, self.open.rows - 1);
        let (away, toward) = if goal_row < row { (bottom, top) } else { (top, bottom) };
        let left = ((row, word.wrapping_sub(1)), cells << 63);
        let right = ((row, word + 1), cells >> 63);
        let (first, last) = if goal_col / 64 < word { (right, left) } else { (left, right) };
        let is_in_line = goal_col / 64 == word;
        self.enter(flood, first.0, first.1)
            || self.climb(flood, (row, word), cells, away)
            || (is_in_line && self.enter(flood, last.0, last.1))
            || self.climb(flood, (row, word), cells, toward)
            || (!is_in_line && self.enter(flood, last.0, last.1))
    }

    /// Flows one row towards the row `edge`, or to the end of a shaft that leads that way.
    #[inline(always)]
    fn climb(&mut self, flood: usize, (row, word): Word, cells: u64, edge: usize) -> bool {
        if row == edge {
            return false;
        }
        let next = if edge < row { row - 1 } else { row + 1 };
        let open = self.open.words[next * self.open.stride() + word];
        if cells & open == 0 {
            return false;
        }
        let seeds = cells & open & !self.reach.at((next, word))[flood];
        if seeds == 0 {
            return false;
        }
        let mut end = next;
        if (cells << 1 | cells | cells >> 1) & open == seeds {
            // A flood that ran dry must have passed the other's start, so no shaft may skip that.
            let goal = self.ends[1 - flood].0;
            let limit = if (goal < row) == (edge < row) && goal != row { goal } else { edge };
            end = self.shafts.end(row, limit, word, seeds);
            if end.abs_diff(row) < 2 {
                end = next;
            } else {
                // Keeps the flood from going back the way it came. The shaft's part in the next
                // word, if any, is entered at the end and does go back, to whatever it opens on.
                let behind = if edge < row { end + 1 } else { end - 1 };
                self.reach.at((behind, word))[flood] |= seeds;
            }
        }
        self.enter(flood, (end, word), seeds)
    }

    #[inline(always)]
    fn enter(&mut self, flood: usize, (row, word): Word, seeds: u64) -> bool {
        let stride = self.open.stride();
        if seeds == 0 || word >= stride {
            return false;
        }
        let open = self.open.words[row * stride + word];
        if seeds & open == 0 {
            return false;
        }
        let reach = self.reach.at((row, word));
        let fresh = seeds & open & !reach[flood];
        if fresh != 0 {
            let cells = fill(fresh, open);
            reach[flood] |= cells;
            self.todo[flood].push(Visit { row: row as u32, word: word as u32, cells });
        }
        reach[0] & reach[1] != 0
    }
}

/// The cells of both floods, in tiles that exist only where a flood has been: clearing, or even
/// touching, a whole grid would cost more than most floods do.
struct Reach {
    /// A tile is one word wide and `1 << height_bits` rows high.
    height_bits: u32,
    stride: usize,
    /// For each tile, where it ends in `words`; 0 if it does not exist yet.
    tile_ends: Vec<u32>,
    words: Vec<[u64; 2]>,
}

impl Reach {
    fn new(grid: &BitGrid) -> Self {
        let (height_bits, stride) = (grid.rows.ilog2().min(4), grid.stride());
        let tile_ends = vec![0; grid.rows.div_ceil(1 << height_bits) * stride];
        Self { height_bits, stride, tile_ends, words: Vec::new() }
    }

    #[inline(always)]
    fn at(&mut self, (row, word): Word) -> &mut [u64; 2] {
        let height = 1 << self.height_bits;
        let end = &mut self.tile_ends[(row >> self.height_bits) * self.stride + word];
        if *end == 0 {
            self.words.resize(self.words.len() + height, [0; 2]);
            *end = self.words.len() as u32;
        }
        &mut self.words[*end as usize - height + (row & (height - 1))]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{SIDES, Size};
    use crate::rng::Rng;

    /// Long straight corridors that cross, so that ends and junctions fall inside shafts.
    fn corridors(rng: &mut Rng, Size { rows, cols }: Size) -> BitGrid {
        let mut open = BitGrid::empty(rows, cols);
        for _ in 0..=rng.below(40) {
            let (top, left, thickness) = (rng.below(rows), rng.below(cols), rng.choose(&[1, 1, 3]));
            let left = if cols > 64 && rng.percent(30) { 60 + rng.below(6) } else { left };
            let (height, width) = rng.choose(&[(rows, thickness), (thickness, cols / 2 + 1)]);
            for row in top.saturating_sub(height / 2)..rows.min(top + height) {
                (left..cols.min(left + width)).for_each(|col| open.set((row, col), true));
            }
        }
        for _ in 0..rng.below(12) {
            open.set((rng.below(rows), (58 + rng.below(12)) % cols), rng.percent(50));
        }
        open.set((0, 0), true);
        open
    }

    /// Diamonds that are about to touch, as melting leaves them.
    fn ponds(rng: &mut Rng, Size { rows, cols }: Size) -> BitGrid {
        let centres = [(); 12].map(|()| (rng.below(rows), rng.below(cols)));
        let radius = (rows * cols / 30).isqrt();
        BitGrid::from_fn(rows, cols, |(row, col)| {
            centres.iter().any(|&(r, c)| r.abs_diff(row) + c.abs_diff(col) <= radius)
        })
    }

    #[test]
    fn floods_and_labels_agree_with_a_search_by_cells() {
        let (mut rng, mut labelled) = (Rng::new(6), [0; 2]);
        for round in 0..1800 {
            let size = Size { rows: rng.choose(&[1, 5, 64, 400]), cols: rng.choose(&[9, 64, 130]) };
            let open =
                if round % 6 == 0 { ponds(&mut rng, size) } else { corridors(&mut rng, size) };
            let is_open = |&index: &usize| open.get(size.cell(index));
            let cells: Vec<usize> = (0..size.cells()).filter(is_open).collect();
            let from = rng.choose(&cells);
            let (mut seen, mut todo) = (vec![false; size.cells()], vec![from]);
            while let Some(cell) = todo.pop() {
                if !std::mem::replace(&mut seen[cell], true) {
                    todo.extend(size.around(cell, &SIDES).filter(is_open));
                }
            }
            for machine in Machine::all() {
                let to = rng.choose(&cells);
                let ends = [from, to].map(|index| size.cell(index));
                let by_floods = Floods::new(&open, ends).touch(usize::MAX);
                let by_labels = by_labels(machine, &open, ends);
                let answers = [by_floods, by_labels, Some(connected(machine, &open, ends))];
                assert!(
                    answers.into_iter().flatten().all(|own| own == seen[to]),
                    "{ends:?} in {open:?}"
                );
                labelled[usize::from(seen[to])] += usize::from(by_labels.is_some());
            }
        }
        assert!(labelled.iter().all(|&count| count > 300), "{labelled:?}");
    }
}
