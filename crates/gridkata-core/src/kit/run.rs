//! One run of a problem's rules: its board, its rounds, what it draws and how it slips.

use std::collections::HashSet;

use super::recording::Recording;
use super::twist::{Slip, Twist};
use crate::grid::{Cell, Grid, Size};
use crate::input::CellValue;
use crate::problem::Prediction;

/// A twisted run that takes more rounds than this for each cell counts as endless.
const ROUNDS_PER_CELL: usize = 100;

/// What the rules work with. The default neither draws nor slips.
///
/// Styles and captions are named by their ids in the problem's `pictures.toml`. A run that does not
/// draw ignores them.
#[derive(Default)]
pub struct Run<'a> {
    pub(super) slip: Slip,
    pub(super) recording: Option<Recording<'a>>,
    /// Of the latest board.
    pub(super) size: Size,
    /// The cells that earlier cases have visited, if the run fails to clear them.
    pub(super) stale_marks: HashSet<Cell>,
    /// What to expect of a program in place of this run's output.
    pub(super) doubt: Option<Prediction>,
    rounds: usize,
}

impl<'a> Run<'a> {
    pub(super) fn new(slip: Slip, recording: Option<Recording<'a>>) -> Self {
        Self { slip, recording, ..Self::default() }
    }

    /// Makes a grid the board that is searched and drawn. Work on the one that comes back, since a
    /// twist may have misread it.
    pub fn board<T: Copy + Into<CellValue>>(&mut self, grid: Grid<T>) -> Grid<T> {
        let Size { rows, cols } = grid.size();
        self.size = grid.size();
        let swap = self.slip.variant_of(Twist::ROWS_AND_COLUMNS_SWAPPED).filter(|_| rows != cols);
        if let Some(recording) = &mut self.recording {
            recording.show(grid.map(|&value| value.into()));
            if swap.is_some() {
                let outside =
                    self.size.positions().filter(|&(row, col)| row >= cols || col >= rows);
                recording.blame(outside.collect());
            }
        } else if swap == Some(0) {
            self.expect(Prediction::Garbled);
        } else if swap.is_some() {
            self.size = Size { rows: cols, cols: rows };
            return grid.reshaped(self.size);
        }
        grid
    }

    /// Whether a simulation may play another round. It says no only to a twisted run that would
    /// never end.
    pub fn next_round(&mut self) -> bool {
        self.rounds += 1;
        let is_endless = self.slip.0.is_some() && self.rounds > ROUNDS_PER_CELL * self.size.cells();
        if is_endless {
            self.expect(Prediction::Stuck);
        }
        !is_endless
    }

    /// Whether this run makes one of the problem's own mistakes.
    pub fn slips(&self, id: &'static str) -> bool {
        self.variant_of(id).is_some()
    }

    /// In which way this run makes one of the problem's own mistakes, if it does.
    pub fn variant_of(&self, id: &'static str) -> Option<usize> {
        self.slip.variant_of(Twist::own(id))
    }

    /// Like [`slips`](Self::slips), for a mistake that changes no frame. It shows at `cells` in the
    /// next frame, under the caption with the mistake's id.
    pub fn slips_at(&mut self, id: &'static str, cells: impl IntoIterator<Item = Cell>) -> bool {
        let slips = self.slips(id);
        if slips && let Some(recording) = &mut self.recording {
            recording.blame(cells.into_iter().collect());
        }
        slips
    }

    /// Says what programs with this run's mistake do here, where they do not all print the same.
    pub fn expect(&mut self, prediction: Prediction) {
        self.doubt = Some(prediction);
    }

    /// Gives a cell a style from the next frame on.
    pub fn paint(&mut self, cell: Cell, style: &str) {
        if let Some(recording) = &mut self.recording {
            recording.paint(cell, style);
        }
    }

    /// Takes a frame. The numbers, at most three, fill its caption.
    pub fn frame(&mut self, caption: &'static str, numbers: &[usize]) {
        if let Some(recording) = &mut self.recording {
            recording.frame(caption, numbers);
        }
    }

    /// Draws the route that proves the answer on the last frame.
    pub fn route(&mut self, cells: Vec<Cell>) {
        if let Some(recording) = &mut self.recording {
            recording.route = cells;
        }
    }
}
