//! Decides whether two cells of a bit grid are connected, in one pass over its rows.
//!
//! Each run of open cells in the current row has a label, and a union-find joins the labels of runs
//! that touch. A label is kept under the column where its run starts. So a run that starts where
//! the run before it did costs nothing, however long it is, and only the starts that move are visited:
//!
//! ```text
//! before   a . . . # # b . . # c .      a stays where it is
//! now      a . # a . . . . # # c .      a new start copies a; b's start is gone, so b joins a
//! ```
//!
//! One core sweeps down to the middle row, and the other up to it.
//!
//! Cost: O(words + moved starts). That is little for ponds and corridors, and much for noise, on
//! which the pass gives up.

use fearless_simd::dispatch;

use super::{BitGrid, Machine, Sets};
use crate::grid::Cell;

/// Beyond this, a flood is likely to be quicker.
const MOST_MOVES_PER_WORD: usize = 4;
/// The first rows may borrow this share of all moves.
const ADVANCE: usize = 16;

type Label = u32;
/// A run gets a label only when another needs it.
const NO_LABEL: Label = 0;

/// Whether open cells that share sides join the two open `ends`. None if too many starts move.
pub fn by_labels(machine: Machine, open: &BitGrid, ends: [Cell; 2]) -> Option<bool> {
    // A label for each column would outgrow a grid of a few rows.
    if open.rows < 64 {
        return None;
    }
    let middle = open.rows / 2;
    let (mut upper, mut lower) = (Sweep::new(open, ends), Sweep::new(open, ends));
    let (mut has_upper, mut has_lower) = (false, false);
    machine.join(
        open.words.len(),
        || has_upper = dispatch!(machine.level, _ => upper.cross(0..=middle)),
        || has_lower = dispatch!(machine.level, _ => lower.cross((middle..open.rows).rev())),
    );
    (has_upper && has_lower).then(|| upper.meets(lower, open.row(middle)))
}

struct Sweep<'a> {
    open: &'a BitGrid,
    ends: [Cell; 2],
    end_labels: [Label; 2],
    /// For each column in which a run of the current row starts.
    labels: Vec<Label>,
    joined: Sets,
}

/// The starts of the runs of one row, a word at a time.
#[derive(Default)]
struct Starts {
    /// In the current word, whose first column is `offset`.
    bits: u64,
    offset: usize,
    /// The last in an earlier word.
    earlier: usize,
    carry: u64,
}

impl Starts {
    #[inline(always)]
    fn advance(&mut self, offset: usize, open: u64) {
        self.earlier = self.of_cell(63);
        (self.bits, self.offset, self.carry) =
            (open & !(open << 1 | self.carry), offset, open >> 63);
    }

    /// The column where the run through an open cell of the current word starts.
    #[inline(always)]
    fn of_cell(&self, bit: u32) -> usize {
        let up_to_it = self.bits & u64::MAX >> (63 - bit);
        up_to_it.checked_ilog2().map_or(self.earlier, |last| self.offset + last as usize)
    }
}

impl<'a> Sweep<'a> {
    fn new(open: &'a BitGrid, ends: [Cell; 2]) -> Self {
        let (labels, joined) = (vec![NO_LABEL; open.cols], Sets::new(1));
        Self { open, ends, end_labels: [NO_LABEL; 2], labels, joined }
    }

    /// False if it gave up.
    #[inline(always)]
    fn cross(&mut self, rows: impl Iterator<Item = usize>) -> bool {
        let (open, outside) = (self.open, vec![0; self.open.stride()]);
        let (mut before, mut allowed) =
            (&outside[..], MOST_MOVES_PER_WORD * open.words.len() / ADVANCE);
        for row in rows {
            let now = open.row(row);
            let moves = if now == before { 0 } else { self.step(before, now) };
            let Some(left) = (allowed + MOST_MOVES_PER_WORD * now.len()).checked_sub(moves) else {
                return false;
            };
            (before, allowed) = (now, left);
            for (end, (end_row, end_col)) in self.ends.into_iter().enumerate() {
                if end_row == row {
                    let wall = (0..end_col).rfind(|&col| !open.get((row, col)));
                    self.end_labels[end] = self.label(wall.map_or(0, |wall| wall + 1));
                }
            }
        }
        true
    }

    /// Carries the labels over to the next row, and counts the starts that moved.
    #[inline(always)]
    fn step(&mut self, before: &[u64], now: &[u64]) -> usize {
        let (mut old, mut new, mut moves) = (Starts::default(), Starts::default(), 0);
        for (offset, (&before, &now)) in (0..).step_by(64).zip(before.iter().zip(now)) {
            old.advance(offset, before);
            new.advance(offset, now);
            // A start that is gone matters only if the new row touches it.
            let mut moved = new.bits & !old.bits | old.bits & !new.bits & now;
            while moved != 0 {
                let bit = moved.trailing_zeros();
                let col = offset + bit as usize;
                if old.bits >> bit & 1 == 1 {
                    self.pass_on(col, new.of_cell(bit));
                } else if before >> bit & 1 == 1 {
                    self.labels[col] = self.label(old.of_cell(bit));
                } else {
                    self.labels[col] = NO_LABEL;
                }
                (moved, moves) = (moved & (moved - 1), moves + 1);
            }
        }
        moves
    }

    /// Of the run that starts in this column.
    #[inline(always)]
    fn label(&mut self, start: usize) -> Label {
        if self.labels[start] == NO_LABEL {
            self.labels[start] = self.joined.add();
        }
        self.labels[start]
    }

    /// The run that started at `old` touches the one that starts at `new`.
    #[inline(always)]
    fn pass_on(&mut self, old: usize, new: usize) {
        let label = self.label(old);
        match self.labels[new] {
            NO_LABEL => self.labels[new] = label,
            other => self.joined.join(label, other),
        }
    }

    /// Takes over the labels of a sweep that ended on the same row, and says whether the ends are joined.
    fn meets(mut self, mut other: Self, last_row: &[u64]) -> bool {
        let (mut starts, mut pairs) = (Starts::default(), Vec::new());
        for (offset, &open) in (0..).step_by(64).zip(last_row) {
            starts.advance(offset, open);
            let cols = (0..64).filter(|bit| starts.bits >> bit & 1 == 1).map(|bit| offset + bit);
            pairs.extend(cols.map(|col| (self.label(col), other.label(col))));
        }
        let shift = self.joined.append(&other.joined);
        for (own, others) in pairs {
            self.joined.join(own, others + shift);
        }
        let [first, second] = [0, 1].map(|end| match self.end_labels[end] {
            NO_LABEL => self.joined.root(other.end_labels[end] + shift),
            own => self.joined.root(own),
        });
        first == second
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn it_gives_up_on_noise() {
        let mut rng = Rng::new(9);
        let open = BitGrid::from_fn(200, 200, |(row, _)| row == 0 || rng.percent(60));
        assert_eq!(by_labels(Machine::detect(), &open, [(0, 0), (0, 199)]), None);
    }
}
