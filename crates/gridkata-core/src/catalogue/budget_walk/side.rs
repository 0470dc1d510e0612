//! The columns on one side of a walk's start, level by level.
//!
//! Level 0 enters each column from the one before it, so it sweeps outwards and fills whole columns.
//!
//! A later level takes a few cells from scattered words, in an order that does not matter. So it
//! visits them in groups: their runs are filled in vector lanes, and no branch depends on the map.
//!
//! Cost: O(1) for each word of the columns that level 0 reaches, and for each later entry.

use std::mem;

use super::column::Column;
use super::free::{Entry, Free};
use crate::bits::fill;

const GROUP: usize = 128;

pub struct Side {
    /// The step to the next column: 1 or -1.
    outward: i32,
    columns: u32,
    budget: u32,
    pub reached: u64,
    /// What the next level enters on this side, and in the start's column.
    pub inward: Vec<Entry>,
    pub to_centre: Vec<Entry>,
    /// What this level has still to enter.
    due: Vec<Entry>,
}

/// Keeps some of a group's entries. Writing each and counting only the wanted is cheaper than a
/// branch that cannot be predicted.
struct Sieve<'a> {
    room: &'a mut [Entry; GROUP],
    count: usize,
}

impl<'a> Sieve<'a> {
    fn new(room: &'a mut [Entry; GROUP]) -> Self {
        Self { room, count: 0 }
    }

    #[inline(always)]
    fn offer(&mut self, entry: Entry, is_wanted: bool) {
        self.room[self.count % GROUP] = entry;
        self.count += usize::from(is_wanted);
    }

    #[inline(always)]
    fn empty(&mut self) -> &[Entry] {
        &self.room[..mem::take(&mut self.count)]
    }
}

impl Side {
    pub fn new(outward: i32, columns: usize, budget: u32) -> Self {
        let (inward, to_centre, due) = (Vec::new(), Vec::new(), Vec::new());
        Self { outward, columns: columns as u32, budget, reached: 0, inward, to_centre, due }
    }

    /// Level 0, which has taken `column` around the start, in column `start`.
    #[inline(always)]
    pub fn sweep(&mut self, free: &Free, mut column: Column, start: usize) {
        let (mut room, mut inner, mut col) = ([Entry::default(); GROUP], Vec::new(), start);
        let mut back = Sieve::new(&mut room);
        for distance in 0..self.columns.min(self.budget) {
            inner.clone_from(&column.free);
            let inner_col = col;
            col = col.wrapping_add_signed(self.outward as isize);
            match column.take(free, col) {
                0 => break,
                taken => self.reached += taken,
            }
            let ways_in = column.runs.iter().zip(&inner).map(|(run, free)| run & free);
            if ways_in.clone().fold(0, |any, cells| any | cells) == 0 {
                continue;
            }
            let list = if distance == 0 { &mut self.to_centre } else { &mut self.inward };
            for (band, cells) in ways_in.enumerate() {
                let word = (band * free.width + inner_col) as u32;
                back.offer(Entry { cells, word, distance }, cells != 0);
                if back.count == GROUP {
                    list.extend_from_slice(back.empty());
                }
            }
            list.extend_from_slice(back.empty());
        }
    }

    /// A later level, which has taken `centre` in the start's column.
    #[inline(always)]
    pub fn spread(&mut self, free: &Free, centre: &[Entry], level: u32) {
        let (reach, outward) = (self.columns.min(self.budget - level), self.outward);
        let Self { inward, to_centre, due, .. } = self;
        mem::swap(due, inward);
        if reach > 0 {
            due.extend(centre.iter().map(|&entry| free.beside(entry, outward, 1)));
        }
        let (mut reached, mut runs, mut rooms) = (0, [0; GROUP], [[Entry::default(); GROUP]; 3]);
        let [mut further, mut back, mut at_edges] = rooms.each_mut().map(Sieve::new);
        while !due.is_empty() {
            let rest = due.len().saturating_sub(GROUP);
            fill_all(free, &due[rest..], &mut runs);
            for (&entry, &runs) in due[rest..].iter().zip(&runs) {
                // An earlier entry of the group may have taken the same runs.
                let taken = Entry { cells: free.take(entry.word, runs), ..entry };
                reached += u64::from(taken.cells.count_ones());
                let outer = free.beside(taken, outward, taken.distance + 1);
                further.offer(outer, (outer.cells != 0) & (outer.distance <= reach));
                match free.beside(taken, -outward, taken.distance - 1) {
                    inner if inner.distance == 0 => to_centre.push(inner),
                    inner => back.offer(inner, inner.cells != 0),
                }
                at_edges.offer(taken, taken.cells & (1 << 63 | 1) != 0);
            }
            due.truncate(rest);
            due.extend_from_slice(further.empty());
            inward.extend_from_slice(back.empty());
            for half in at_edges.empty().chunks(GROUP / 2) {
                for &taken in half {
                    for next in free.above_and_below(taken) {
                        further.offer(next, next.cells != 0);
                    }
                }
                due.extend_from_slice(further.empty());
            }
        }
        self.reached += reached;
    }
}

/// For each entry, the runs of its word that hold one of its cells.
#[inline(always)]
fn fill_all(free: &Free, group: &[Entry], runs: &mut [u64; GROUP]) {
    let (runs, mut open) = (&mut runs[..group.len()], [0; GROUP]);
    for ((run, open), entry) in runs.iter_mut().zip(&mut open).zip(group) {
        (*run, *open) = (entry.cells, free.get(entry.word));
    }
    for (run, &open) in runs.iter_mut().zip(&open) {
        *run = fill(*run & open, open);
    }
}
