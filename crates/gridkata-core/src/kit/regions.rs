//! The connected regions of a board, drawn one by one as they are found.
//!
//! A scan goes row by row, and floods from each member that no earlier flood has taken. All the
//! floods together take each cell once: O(cells × steps).

use super::flood::{Flood, State};
use super::pictures::Stage;
use super::run::Run;
use super::twist::Twist;
use crate::grid::{Cell, Step};

impl Run<'_> {
    /// The cells of each region of members, in the order of the regions' first cells.
    ///
    /// Its caption is `region`, with the region's number, its size and the board's number.
    pub fn regions(&mut self, steps: &[Step], is_member: impl Fn(Cell) -> bool) -> Vec<Vec<Cell>> {
        let mut flood = Flood::new(self.size, 1, steps, self.slip);
        let is_free = |cell| is_member(cell) && !self.stale_marks.contains(&cell);
        let mut regions = Vec::new();
        for first in self.size.positions() {
            if is_free(first) && flood.distance(flood.state(first, 0)).is_none() {
                let earlier = flood.taken.len();
                flood.spread(&[first], |_, to| is_free(to).then_some(0));
                let states = flood.taken[earlier..].iter();
                regions.push(Vec::from_iter(states.map(|&state| flood.place(state as State).0)));
            }
        }
        if self.slip.is(Twist::STALE_MARKS) {
            self.stale_marks.extend(regions.iter().flatten());
        }
        if let Some(recording) = &mut self.recording {
            for (number, region) in (1..).zip(&regions) {
                region
                    .iter()
                    .for_each(|&cell| recording.paint_stage(cell, Stage::Front, 0, number));
                recording.frame("region", &[number, region.len(), recording.boards]);
                region
                    .iter()
                    .for_each(|&cell| recording.paint_stage(cell, Stage::Reached, 0, number));
            }
        }
        regions
    }
}
