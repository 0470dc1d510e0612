//! A [`Grid`] of any values, its [`Size`], and the [`Cell`]s and [`Step`]s on it.
//!
#![doc = unstable!()]

mod size;

use std::ops::{Index, IndexMut};

pub use self::size::{
    AROUND, CLOCKWISE, CORNERS, Cell, DOWN, JUMPS, LEFT, RIGHT, SIDES, Size, Step, UP,
};

/// A value for each cell of a rectangle.
///
/// ```
/// use gridkata_core::grid::{Grid, Size};
///
/// let mut grid = Grid::filled(Size { rows: 2, cols: 3 }, '.');
/// grid[(1, 2)] = '#';
/// assert!(grid.all('#').eq([(1, 2)]));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// Takes the values row by row.
    ///
    /// # Panics
    /// If there is not one for each cell.
    pub fn new(size: Size, values: Vec<T>) -> Self {
        assert_eq!(values.len(), size.cells(), "a grid has one value for each cell");
        Self { size, values }
    }

    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self::new(size, vec![value; size.cells()])
    }

    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.cells());
        size.positions().map(value).for_each(|value| values.push(value));
        Self::new(size, values)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The cells that hold a value, row by row.
    pub fn all(&self, wanted: T) -> impl Iterator<Item = Cell>
    where
        T: PartialEq,
    {
        let found = self.values.iter().enumerate().filter(move |(_, value)| **value == wanted);
        found.map(|(index, _)| self.size.cell(index))
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid::new(self.size, self.values.iter().map(change).collect())
    }

    /// The same values in the same order, cut into rows of another length.
    pub fn reshaped(self, size: Size) -> Self {
        Self::new(size, self.values)
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        debug_assert!(self.size.contains(cell));
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        debug_assert!(self.size.contains(cell));
        &mut self.values[self.size.index(cell)]
    }
}
