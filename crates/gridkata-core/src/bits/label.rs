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

/// The cells of a word at which a run starts, given the word to its left.
#[inline(always)]
fn starts([left, word]: [u64; 2]) -> u64 {
    word & !(word << 1 | left >> 63)
}

/// A row whose cells are asked about from left to right.
struct Row<'a> {
    words: &'a [u64],
    /// The last start in the words before `searched`.
    last_start: usize,
    searched: usize,
}

impl<'a> Row<'a> {
    fn new(words: &'a [u64]) -> Self {
        Self { words, last_start: 0, searched: 0 }
    }

    #[inline(always)]
    fn is_open(&self, col: usize) -> bool {
        self.words[col / 64] >> (col % 64) & 1 == 1
    }

    #[inline(always)]
    fn starts_in(&self, word: usize) -> u64 {
        starts([*self.words.get(word.wrapping_sub(1)).unwrap_or(&0), self.words[word]])
    }

    /// The column where the run through an open cell starts.
    #[inline(always)]
    fn start_of(&mut self, col: usize) -> usize {
        let last = |word: usize, starts: u64| Some(64 * word + starts.checked_ilog2()? as usize);
        let word = col / 64;
        if let Some(start) = last(word, self.starts_in(word) & u64::MAX >> (63 - col % 64)) {
            return start;
        }
        let earlier = (self.searched..word).rev().find_map(|own| last(own, self.starts_in(own)));
        (self.last_start, self.searched) = (earlier.unwrap_or(self.last_start), word);
        self.last_start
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
        let mut moved = outside.clone();
        let (mut before, mut allowed) =
            (&outside[..], MOST_MOVES_PER_WORD * open.words.len() / ADVANCE);
        for row in rows {
            let now = open.row(row);
            find_moved_starts(before, now, &mut moved);
            let moves = self.step(Row::new(before), Row::new(now), &moved);
            let Some(left) = (allowed + MOST_MOVES_PER_WORD * now.len()).checked_sub(moves) else {
                return false;
            };
            (before, allowed) = (now, left);
            for (end, (end_row, end_col)) in self.ends.into_iter().enumerate() {
                if end_row == row {
                    self.end_labels[end] = self.label(Row::new(now).start_of(end_col));
                }
            }
        }
        true
    }

    /// Carries the labels over to the next row, and counts the starts that moved.
    #[inline(always)]
    fn step(&mut self, mut before: Row<'_>, mut now: Row<'_>, moved: &[u64]) -> usize {
        let mut moves = 0;
        for (word, mut bits) in moved.iter().copied().enumerate() {
            while bits != 0 {
                let col = 64 * word + bits.trailing_zeros() as usize;
                if !before.is_open(col) {
                    self.labels[col] = NO_LABEL;
                } else if now.starts_in(word) >> (col % 64) & 1 == 1 {
                    self.labels[col] = self.label(before.start_of(col));
                } else {
                    self.pass_on(col, now.start_of(col));
                }
                (bits, moves) = (bits & (bits - 1), moves + 1);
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
        let row = Row::new(last_row);
        let is_start = |col: &usize| row.starts_in(col / 64) >> (col % 64) & 1 == 1;
        let cols = (0..self.open.cols).filter(is_start);
        let pairs = Vec::from_iter(cols.map(|col| (self.label(col), other.label(col))));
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

/// The starts that are new, and those that are gone from a cell that is still open.
#[inline(always)]
fn find_moved_starts(before: &[u64], now: &[u64], moved: &mut [u64]) {
    let in_word = |before: [u64; 2], now: [u64; 2]| (starts(before) ^ starts(now)) & now[1];
    moved[0] = in_word([0, before[0]], [0, now[0]]);
    let pairs = before.array_windows().zip(now.array_windows());
    for (moved, (&before, &now)) in moved[1..].iter_mut().zip(pairs) {
        *moved = in_word(before, now);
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
