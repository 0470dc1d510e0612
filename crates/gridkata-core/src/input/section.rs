//! An input's values by the names that its declaration gives them.

use super::schema::{CellValue, Part, Schema};
use super::values::{Cells, Value, Values};
use crate::grid::{Cell, Grid};

/// The top of an input, or one case of its `repeat`.
///
/// # Panics
/// Each method panics if the declaration has no such part. That is a fault in a problem's rules,
/// which shows on every input.
#[derive(Clone, Copy)]
pub struct Section<'a> {
    schema: &'a Schema,
    parts: &'a [Part],
    values: &'a Values,
}

impl<'a> Section<'a> {
    pub(super) fn new(schema: &'a Schema, parts: &'a [Part], values: &'a Values) -> Self {
        Self { schema, parts, values }
    }

    fn pairs(self) -> impl Iterator<Item = (&'a Part, &'a Value)> {
        self.parts.iter().zip(self.values)
    }

    /// A field of a `line`.
    pub fn number(self, name: &str) -> i64 {
        for pair in self.pairs() {
            if let (Part::Line(line), Value::Line(record)) = pair
                && let Some(at) =
                    line.fields.iter().position(|&f| self.schema.fields[f].name == name)
            {
                return record[at];
            }
        }
        panic!("no line declares `{name}`")
    }

    /// A field that cannot be negative, such as a size or a direction.
    pub fn count(self, name: &str) -> usize {
        self.number(name).try_into().expect("the field's lower limit is not negative")
    }

    /// The first layer of the first grid.
    pub fn grid(self) -> Grid<CellValue> {
        self.layers().next().expect("a grid has a layer")
    }

    /// The layers of the first grid.
    pub fn layers(self) -> impl Iterator<Item = Grid<CellValue>> {
        let cells = self.cells();
        let size = cells.size.layer();
        cells.values.chunks(size.cells()).map(move |layer| Grid::new(size, layer.to_vec()))
    }

    /// Like [`grid`](Self::grid), for a grid of symbols.
    pub fn symbols(self) -> Grid<u8> {
        let Cells { size, values } = self.cells();
        let size = size.layer();
        Grid::new(size, values[..size.cells()].iter().map(|&symbol| symbol as u8).collect())
    }

    fn cells(self) -> &'a Cells {
        let found = self.values.iter().find_map(|value| match value {
            Value::Grid(cells) => Some(cells),
            _ => None,
        });
        found.expect("a grid is declared")
    }

    /// The cells that `points` name, in order, counted from 0.
    pub fn points(self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for pair in self.pairs() {
            let (line, records) = match pair {
                (Part::Line(line), Value::Line(record)) => (line, std::slice::from_ref(record)),
                (Part::List(list), Value::List(records)) => (&list.record, &records[..]),
                _ => continue,
            };
            for record in records {
                let coordinate = |slot: usize| {
                    let origin = self.schema.fields[slot].coordinate.map_or(0, |axis| axis.origin);
                    (record[slot - line.fields[0]] - origin) as usize
                };
                cells.extend(
                    line.points.iter().map(|&[row, col]| (coordinate(row), coordinate(col))),
                );
            }
        }
        cells
    }

    /// The records of the last list, each with its `N` fields in order. None may be negative, and a
    /// letter is its index among those that are declared.
    pub fn records<const N: usize>(self) -> impl Iterator<Item = [usize; N]> {
        let found = self.values.iter().rev().find_map(|value| match value {
            Value::List(records) => Some(records),
            _ => None,
        });
        let records = found.expect("a list is declared").iter();
        records.map(|record| std::array::from_fn(|at| record[at] as usize))
    }

    /// The cases of the `repeat`.
    pub fn cases(self) -> impl Iterator<Item = Self> {
        let found = self.pairs().find_map(|pair| match pair {
            (Part::Repeat(repeat), Value::Repeat(cases)) => Some((&repeat.parts, cases)),
            _ => None,
        });
        let (parts, cases) = found.expect("a repeat is declared");
        cases.iter().map(move |values| Self::new(self.schema, parts, values))
    }
}
