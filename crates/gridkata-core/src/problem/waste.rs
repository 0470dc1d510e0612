//! Mistakes that leave every answer right, but make the work explode.

use crate::grid::Grid;
use crate::text::Text;

/// A way of doing the same work again and again.
#[derive(Clone, Debug)]
pub struct Waste {
    pub id: &'static str,
    pub explanation: Text,
    /// What its [`Visits`] count, as the heading of a map.
    pub heading: Text,
}

/// How often a wasteful program works on each cell of one input.
#[derive(Clone, Debug, Default)]
pub struct Visits {
    /// None if the input has several boards.
    pub by_cell: Option<Grid<u64>>,
    pub total: u64,
    /// Those that a sound program makes.
    pub needed: u64,
    /// Counting was given up, so there are more.
    pub is_cut_short: bool,
}

impl Visits {
    pub(crate) fn of(by_cell: Grid<u64>) -> Self {
        let total = by_cell.values().iter().copied().fold(0, u64::saturating_add);
        let needed = by_cell.values().iter().filter(|&&count| count > 0).count() as u64;
        Self { by_cell: Some(by_cell), total, needed, is_cut_short: false }
    }
}
