//! Collects frames in the order of time, and turns them into each cell's history.
//!
//! Only what is painted anew is stored, so a frame costs as much as changes in it. Finishing sorts
//! the c stored changes by cell, in O(c log c).

use super::changes::{Changes, State};

#[derive(Default)]
pub struct Recorder {
    /// The frames that are complete.
    frames: u32,
    latest: Vec<State>,
    /// A cell, a frame and the new state.
    painted: Vec<(u32, u32, State)>,
}

impl Recorder {
    /// Paints a cell in the frame that is open. The first frame must paint all cells, in order.
    pub fn paint(&mut self, cell: usize, state: State) {
        match self.latest.get_mut(cell) {
            Some(latest) if *latest == state => return,
            Some(latest) => *latest = state,
            None => self.latest.push(state),
        }
        self.painted.push((cell as u32, self.frames, state));
    }

    /// How a cell was last painted.
    pub fn latest(&self, cell: usize) -> State {
        self.latest[cell]
    }

    /// How many are stored.
    pub fn changes(&self) -> usize {
        self.painted.len()
    }

    pub fn end_frame(&mut self) {
        self.frames += 1;
    }

    /// Paints every cell, and ends the frame.
    pub fn add_frame(&mut self, states: impl IntoIterator<Item = State>) {
        states.into_iter().enumerate().for_each(|(cell, state)| self.paint(cell, state));
        self.end_frame();
    }

    pub fn finish(self) -> Changes {
        self.finish_every(1)
    }

    /// Keeps the frames 0, `stride`, 2·`stride` and so on, and the last that was ended.
    pub fn finish_every(mut self, stride: usize) -> Changes {
        let kept_frame = |frame: u32| (frame as usize).div_ceil(stride);
        self.painted.retain(|&(_, frame, _)| frame < self.frames);
        // The sort is stable, so the last paint of a cell in a frame stays the last.
        self.painted.sort_by_key(|&(cell, ..)| cell);
        let (mut changes, mut shown) = (Changes::default(), State::default());
        for paints in self.painted.chunk_by(|a, b| a.0 == b.0 && kept_frame(a.1) == kept_frame(b.1))
        {
            let (_, frame, state) = paints[paints.len() - 1];
            if frame == 0 || state != shown {
                changes.push(kept_frame(frame), state);
                shown = state;
            }
        }
        changes
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(200))]

        #[test]
        fn every_kept_frame_comes_back(
            frames in vec(vec((0..2u8, -1..2i32), 5), 1..9),
            stride in 1..4usize,
        ) {
            let state = |&(style, number): &(u8, i32)| State { style, numbers: [0, number] };
            let mut recorder = Recorder::default();
            frames.iter().for_each(|frame| recorder.add_frame(frame.iter().map(state)));
            let changes = recorder.finish_every(stride);
            let last = frames.len() - 1;
            let kept: Vec<_> =
                (0..=last.div_ceil(stride)).map(|at| &frames[last.min(at * stride)]).collect();
            let counts = changes.counts(kept.len());
            for (number, frame) in kept.iter().enumerate() {
                assert!((0..5).all(|cell| changes.state(cell, number) == state(&frame[cell])));
                let before = kept[number.saturating_sub(1)];
                assert_eq!(counts[number], (0..5).filter(|&at| frame[at] != before[at]).count());
            }
        }
    }
}
