//! The cells that a walk has not taken yet, in [bands](Bands).

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::bits::{Bands, fill};

/// The two sides of a walk share every band, but no word. The words are atomic only so that each
/// side can have a core.
pub struct Free {
    pub bands: usize,
    pub width: usize,
    words: Vec<AtomicU64>,
}

/// Some cells of one word.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub cells: u64,
    pub word: u32,
    /// In columns, from the start's.
    pub distance: u32,
}

impl Free {
    pub fn new(Bands { count, width, words }: Bands) -> Self {
        Self { bands: count, width, words: words.into_iter().map(AtomicU64::new).collect() }
    }

    /// Nothing is free beyond the map.
    #[inline(always)]
    pub fn get(&self, word: u32) -> u64 {
        self.words.get(word as usize).map_or(0, |own| own.load(Relaxed))
    }

    /// Takes those of `cells` that are still free, and gives them.
    #[inline(always)]
    pub fn take(&self, word: u32, cells: u64) -> u64 {
        let Some(own) = self.words.get(word as usize) else { return 0 };
        let free = own.load(Relaxed);
        own.store(free & !cells, Relaxed);
        free & cells
    }

    /// Takes the runs of an entry's word that hold one of its cells.
    #[inline(always)]
    pub fn take_runs(&self, entry: Entry) -> Entry {
        let free = self.get(entry.word);
        Entry { cells: self.take(entry.word, fill(entry.cells & free, free)), ..entry }
    }

    #[inline(always)]
    pub fn read_column(&self, col: usize, column: &mut [u64]) {
        for (word, band) in column.iter_mut().zip(self.words[col..].chunks(self.width)) {
            *word = band[0].load(Relaxed);
        }
    }

    #[inline(always)]
    pub fn write_column(&self, col: usize, column: &[u64]) {
        for (&word, band) in column.iter().zip(self.words[col..].chunks(self.width)) {
            band[0].store(word, Relaxed);
        }
    }

    /// The free cells with which an entry's runs go on in the next bands.
    #[inline(always)]
    pub fn above_and_below(&self, entry: Entry) -> [Entry; 2] {
        let enter = |word: u32, cells: u64| Entry { cells: cells & self.get(word), word, ..entry };
        let (Entry { cells, word, .. }, width) = (entry, self.width as u32);
        [enter(word.wrapping_sub(width), cells << 63), enter(word + width, cells >> 63)]
    }

    /// The free cells beside an entry's, in the column that is one `step` to the right.
    #[inline(always)]
    pub fn beside(&self, entry: Entry, step: i32, distance: u32) -> Entry {
        let word = entry.word.wrapping_add_signed(step);
        Entry { cells: entry.cells & self.get(word), word, distance }
    }
}
