//! One run of a problem's rules: its board, its rounds and how it slips.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use super::moves::{reorder, twisted};
use super::queued::Queued;
use super::recording::Recording;
use super::twist::{Slip, Twist};
use crate::grid::{Cell, Grid, SIDES, Size, Step};
use crate::input::CellValue;
use crate::problem::Prediction;
use crate::rounds::Rounds;
use crate::text::Text;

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
    pub(super) refusal: Option<Text>,
    /// Shared with the runs that it starts, if it counts what a wasteful search would queue.
    pub(super) queued: Option<Rc<RefCell<Queued>>>,
    /// The board after each round, if it collects them.
    pub(super) boards: Option<Rounds>,
    rounds: usize,
}

impl<'a> Run<'a> {
    pub(super) fn new(slip: Slip, recording: Option<Recording<'a>>) -> Self {
        Self { slip, recording, ..Self::default() }
    }

    pub(super) fn counting() -> Self {
        Self { queued: Some(Rc::default()), ..Self::default() }
    }

    pub(super) fn collecting(boards: Rounds) -> Self {
        Self { boards: Some(boards), ..Self::default() }
    }

    /// Makes a grid the board that is searched and drawn. Work on the one that comes back, since a
    /// twist may have misread it.
    pub fn board<T: Copy + Into<CellValue>>(&mut self, grid: Grid<T>) -> Grid<T> {
        let size = self.as_read(grid.size());
        let grid = grid.reshaped(size);
        self.show(&grid, size);
        grid
    }

    /// The size into which this run cuts the values of a grid. A picture shows the true one.
    pub(super) fn as_read(&self, Size { rows, cols }: Size) -> Size {
        let is_misread = self.slip.variant_of(Twist::ROWS_AND_COLUMNS_SWAPPED) == Some(1);
        if is_misread && !self.is_drawn() {
            Size { rows: cols, cols: rows }
        } else {
            Size { rows, cols }
        }
    }

    /// `declared` is the size that the input gives.
    pub(super) fn show<T: Copy + Into<CellValue>>(&mut self, grid: &Grid<T>, declared: Size) {
        self.size = grid.size();
        if let Some(recording) = &mut self.recording {
            recording.show(grid.map(|&value| value.into()));
        }
        let (Size { rows, cols }, swap) = (declared, Twist::ROWS_AND_COLUMNS_SWAPPED);
        let outside = declared.positions().filter(|&(row, col)| row >= cols || col >= rows);
        if rows != cols && self.makes_at(swap, outside) && self.slip.variant_of(swap) == Some(0) {
            self.expect(Prediction::Garbled);
        }
    }

    /// A run on the same board that makes the same mistake, but draws nothing.
    pub fn unseen(&self) -> Run<'static> {
        Run { slip: self.slip, ..self.plain() }
    }

    /// A run on the same board that neither draws nor slips.
    pub fn plain(&self) -> Run<'static> {
        Run { size: self.size, queued: self.queued.clone(), ..Run::default() }
    }

    /// Whether only the right answer is asked for.
    pub fn is_plain(&self) -> bool {
        !self.is_drawn() && !self.is_twisted() && self.queued.is_none()
    }

    /// Whether it makes a mistake.
    pub fn is_twisted(&self) -> bool {
        !self.slip.is_none()
    }

    /// Whether it draws. Work that serves only the pictures can be left out otherwise.
    pub fn is_drawn(&self) -> bool {
        self.recording.is_some()
    }

    /// Whether a simulation may play another round. It says no only to a twisted run that would
    /// never end.
    pub fn next_round(&mut self) -> bool {
        self.rounds += 1;
        let is_endless = self.is_twisted() && self.rounds > ROUNDS_PER_CELL * self.size.cells();
        if is_endless {
            self.expect(Prediction::Stuck);
        }
        !is_endless
    }

    /// Ends a round with the board that the statement names. See [`Kit::in_rounds`](super::Kit::in_rounds).
    pub fn end_round(&mut self, board: impl FnOnce() -> Grid<CellValue>) {
        if let Some(boards) = &mut self.boards {
            boards.add(board);
        }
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
        self.makes_at(Twist::own(id), cells)
    }

    pub(super) fn makes_at(&mut self, twist: Twist, cells: impl IntoIterator<Item = Cell>) -> bool {
        let slips = self.slip.is(twist);
        if slips {
            self.blame(cells);
        }
        slips
    }

    /// The steps that this run's mistake leaves of `steps`.
    pub fn steps(&self, steps: &[Step]) -> Vec<Step> {
        twisted(steps, self.slip)
    }

    /// The sides, in the order of this run's variant of a mistake [in any order](Twist::in_any_order).
    pub fn sides_for(&self, id: &'static str) -> [Step; 4] {
        let mut sides = SIDES;
        if let Some(order) = self.variant_of(id) {
            reorder(&mut sides, order);
        }
        sides
    }

    /// Says what programs with this run's mistake do here, where they do not all print the same.
    pub fn expect(&mut self, prediction: Prediction) {
        self.doubt = Some(prediction);
    }

    /// Says that the input breaks a promise which only solving it can check. The output then counts
    /// for nothing. See [`Kit::refusing`](super::Kit::refusing).
    pub fn refuse(&mut self, reason: Text) {
        self.refusal = Some(reason);
    }
}
