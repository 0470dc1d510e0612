//! What each cell looks like, stored only when it changes.
//!
//! The changes lie cell by cell, each cell's in the order of their frames. So any cell of any
//! frame costs one binary search, and a renderer pays only for the cells that it shows. A change
//! takes 4 bytes, and 8 more if it has numbers.

use std::ops::Range;

/// A cell at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    pub style: u8,
    /// What they mean is up to the style.
    pub numbers: [i32; 2],
}

impl State {
    pub(crate) fn plain(style: u8) -> Self {
        Self { style, numbers: [0; 2] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub frame: usize,
    pub state: State,
}

#[derive(Clone, Debug, Default)]
pub struct Changes {
    /// Where each cell's changes begin.
    starts: Vec<u32>,
    frames_and_styles: Vec<(u16, u8)>,
    /// Ends with the last change whose numbers are not both zero.
    numbers: Vec<[i32; 2]>,
}

impl Changes {
    /// Adds a change to the latest cell; one at frame 0 begins the next cell.
    pub(crate) fn push(&mut self, frame: usize, state: State) {
        let index = self.frames_and_styles.len();
        if frame == 0 {
            self.starts.push(index as u32);
        }
        let frame = u16::try_from(frame).expect("the frames are limited");
        self.frames_and_styles.push((frame, state.style));
        if state.numbers != [0; 2] {
            self.numbers.resize(index, [0; 2]);
            self.numbers.push(state.numbers);
        }
    }

    /// A cell's history, from frame 0 on.
    pub fn of(&self, cell: usize) -> impl ExactSizeIterator<Item = Change> {
        self.span(cell).map(|index| self.change(index))
    }

    /// Every change, cell by cell.
    pub fn all(&self) -> impl ExactSizeIterator<Item = Change> {
        (0..self.frames_and_styles.len()).map(|index| self.change(index))
    }

    pub fn state(&self, cell: usize, frame: usize) -> State {
        let span = self.span(cell);
        let past = self.frames_and_styles[span.clone()]
            .partition_point(|&(since, _)| usize::from(since) <= frame);
        self.change(span.start + past - 1).state
    }

    /// How many cells differ from the frame before, for each frame.
    pub fn counts(&self, frames: usize) -> Vec<usize> {
        let mut counts = vec![0; frames];
        for &(frame, _) in &self.frames_and_styles {
            counts[usize::from(frame)] += usize::from(frame > 0);
        }
        counts
    }

    fn span(&self, cell: usize) -> Range<usize> {
        let end = self.starts.get(cell + 1).map_or(self.frames_and_styles.len(), |&at| at as usize);
        self.starts[cell] as usize..end
    }

    fn change(&self, index: usize) -> Change {
        let (frame, style) = self.frames_and_styles[index];
        let numbers = self.numbers.get(index).copied().unwrap_or_default();
        Change { frame: frame.into(), state: State { style, numbers } }
    }
}
