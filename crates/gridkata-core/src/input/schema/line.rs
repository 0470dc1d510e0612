//! Fields that stand together, and lists of such records.

use smallvec::SmallVec;

use super::field::{Coordinate, Extent, Limit};
use super::rule::Rule;
use crate::input::expr::Slot;

/// Fields that stand on one line. They are declared together, so their slots are consecutive.
#[derive(Clone, Debug)]
pub struct Line {
    pub fields: Vec<Slot>,
    pub rules: Limit<Vec<Rule>>,
    /// The row field and the column field of each position on the line.
    pub points: Vec<[Slot; 2]>,
    /// The rows and the columns of each rectangle on the line.
    pub rectangles: Vec<[Span; 2]>,
    /// The line is not in the text. Its values follow from the next grid.
    pub is_hidden: bool,
}

impl Line {
    /// Where a field of this line stands in its record.
    pub fn index(&self, slot: Slot) -> usize {
        slot - self.fields[0]
    }

    /// The line's own part of all the current values.
    pub fn values<'a>(&self, fields: &'a [i64]) -> &'a [i64] {
        &fields[self.fields[0]..][..self.fields.len()]
    }

    pub fn spans(&self) -> impl Iterator<Item = &Span> {
        self.rectangles.iter().flatten()
    }
}

/// The two fields that bound a rectangle along one axis.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub low: Slot,
    pub high: Slot,
    pub along: Coordinate,
    /// How far `high` lies past the last covered cell: 0 if it names that cell, and 1 if it names
    /// the grid line after it.
    pub overhang: i64,
}

impl Span {
    /// The first and the last cell that a record covers, counted from 0.
    pub fn cells(&self, line: &Line, record: &[i64]) -> (i64, i64) {
        let from_zero = |slot| record[line.index(slot)].saturating_sub(self.along.origin);
        (from_zero(self.low), from_zero(self.high).saturating_sub(self.overhang))
    }

    /// The values of `low` and `high` that cover these cells.
    pub fn ends(&self, first: i64, last: i64) -> (i64, i64) {
        let origin = self.along.origin;
        (first.saturating_add(origin), last.saturating_add(origin + self.overhang))
    }
}

#[derive(Clone, Debug)]
pub struct List {
    pub count: Extent,
    pub record: Line,
    /// All records share one line.
    pub one_line: bool,
    /// No two records agree in all the fields of a group, given by their positions in the record.
    pub distinct: Vec<Vec<usize>>,
    /// This field, by its position in the record, rises strictly.
    pub increasing: Option<usize>,
}

impl List {
    /// The groups of [`distinct`](Self::distinct), and the field that rises.
    pub fn unique_groups(&self) -> Vec<Vec<usize>> {
        self.distinct.iter().cloned().chain(self.increasing.map(|field| vec![field])).collect()
    }
}

/// The values of a record in a group of its fields.
pub fn key(group: &[usize], record: &[i64]) -> SmallVec<[i64; 2]> {
    group.iter().map(|&index| record[index]).collect()
}
