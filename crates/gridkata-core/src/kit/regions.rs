//! The connected regions of a board, drawn one by one as they are found.
//!
//! A scan goes through the cells, and floods from each that no earlier flood has taken. All the
//! floods together take each cell once: O(cells × steps).

use std::collections::{HashMap, HashSet};

use super::flood::{Flood, Move, State};
use super::pictures::Stage;
use super::run::Run;
use super::twist::Twist;
use crate::grid::{Cell, SIDES, Step};
use crate::problem::Prediction;

/// A program that queues more cells than this may pass a limit instead of printing a size.
const MOST_QUEUED: usize = 20_000;

pub struct Region {
    /// In the order of their distance from the first.
    pub cells: Vec<Cell>,
    /// Their number, unless the run miscounts.
    pub size: usize,
}

impl Run<'_> {
    /// The regions of members, in the order of their first cells.
    ///
    /// Its caption is `region`, with the region's number, its size and the board's number.
    pub fn regions(&mut self, steps: &[Step], is_member: impl Fn(Cell) -> bool) -> Vec<Region> {
        let members = self.size.positions().filter(|&cell| is_member(cell));
        self.regions_from(members, steps, |_, to| is_member(to))
    }

    /// The regions that grow from `firsts`, by the steps from one cell to another that `joins` allows.
    pub fn regions_from(
        &mut self,
        firsts: impl IntoIterator<Item = Cell>,
        steps: &[Step],
        joins: impl Fn(Cell, Cell) -> bool,
    ) -> Vec<Region> {
        let (mut flood, mut regions) = (Flood::new(self.size, 1, steps, self.slip), Vec::new());
        for first in firsts {
            let is_fresh = |cell| !self.stale_marks.contains(&cell);
            if flood.distance(flood.state(first, 0)).is_some() || !is_fresh(first) {
                continue;
            }
            let earlier = flood.taken().len();
            let enter = |Move { from, to, .. }| (joins(from, to) && is_fresh(to)).then_some(0);
            flood.spread(&[first], enter);
            let states = flood.taken()[earlier..].iter();
            let cells = Vec::from_iter(states.map(|&state| flood.place(state as State).0));
            // By diagonals, a negative index in Python soon runs on past the far edge, and may crash.
            if self.slip.is(Twist::EDGES_WRAP) && steps.len() > SIDES.len() && self.spans(&cells) {
                self.expect(Prediction::Unknown);
            }
            let size = self.count(&cells, regions.last());
            self.draw(&cells, regions.len() + 1);
            regions.push(Region { cells, size });
        }
        if let Some(queued) = &self.queued {
            queued.borrow_mut().add(&flood, |Move { from, to, .. }| joins(from, to).then_some(0));
        }
        if self.slip.is(Twist::STALE_MARKS) {
            self.stale_marks.extend(regions.iter().flat_map(|region| &region.cells));
        }
        regions
    }

    /// Whether several cells have one in every row, or in every column.
    fn spans(&self, cells: &[Cell]) -> bool {
        let (rows, cols): (HashSet<usize>, HashSet<usize>) = cells.iter().copied().unzip();
        cells.len() > 1 && (rows.len() == self.size.rows || cols.len() == self.size.cols)
    }

    fn count(&mut self, cells: &[Cell], before: Option<&Region>) -> usize {
        let (first, is_lone) = ([cells[0]], cells.len() == 1);
        if is_lone && self.makes_at(Twist::LONE_CELL_SIZE_ZERO, first) {
            0
        } else if !is_lone && self.makes_at(Twist::START_COUNTED_TWICE, first) {
            cells.len() + 1
        } else if let Some(before) = before
            && self.makes_at(Twist::SIZE_NOT_RESET, cells.iter().copied())
        {
            before.size + cells.len()
        } else if self.slip.is(Twist::MARKED_ON_REMOVAL) {
            self.count_queued(cells)
        } else {
            cells.len()
        }
    }

    /// Each copy of a cell in the queue adds a copy of every neighbour that has not yet left it.
    fn count_queued(&mut self, cells: &[Cell]) -> usize {
        let (mut copies, mut total) = (HashMap::new(), 0);
        for &cell in cells {
            let neighbours = self.size.neighbours(cell, &SIDES);
            let count = neighbours.filter_map(|own| copies.get(&own)).sum::<usize>().max(1);
            total += count;
            if total > MOST_QUEUED {
                self.expect(Prediction::Unknown);
                break;
            }
            copies.insert(cell, count);
        }
        let again = cells.iter().copied().filter(|cell| copies.get(cell) != Some(&1));
        self.makes_at(Twist::MARKED_ON_REMOVAL, again);
        total
    }

    fn draw(&mut self, cells: &[Cell], number: usize) {
        let Some(recording) = &mut self.recording else { return };
        if !recording.is_in_one_frame {
            cells.iter().for_each(|&cell| recording.paint_stage(cell, Stage::Front, 0, number));
            recording.frame("region", &[number, cells.len(), recording.boards]);
        }
        cells.iter().for_each(|&cell| recording.paint_stage(cell, Stage::Reached, 0, number));
    }

    /// Draws the regions that `find` asks for all at once, in the next frame.
    pub fn in_one_frame<T>(&mut self, find: impl FnOnce(&mut Self) -> T) -> T {
        self.recording.iter_mut().for_each(|recording| recording.is_in_one_frame = true);
        let found = find(self);
        self.recording.iter_mut().for_each(|recording| recording.is_in_one_frame = false);
        found
    }
}
