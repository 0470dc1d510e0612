//! How far inputs really go, set against the limits that their declaration allows.

use std::cell::LazyCell;
use std::sync::Arc;

use super::generate::{Pick, Recipe, Shape};
use super::schema::{
    Alphabet, Bounds, Cases, CellValue, Count, Extent, GridPart, Part, Range, Rule, Schema,
};
use super::valid::Input;
use super::values::{Value, Values};
use crate::text::{Text, printable, text};

/// The least and the largest value of each quantity in some inputs.
#[derive(Clone, Debug, Default)]
pub struct Reach {
    /// For each field, and then for each of the [`places`] of each part.
    ranges: Vec<Option<(i64, i64)>>,
    /// The rows and columns of the largest grid.
    pub size: (usize, usize),
}

/// How far one quantity went.
#[derive(Clone, Debug)]
pub struct Reached {
    pub name: Text,
    pub least: i64,
    pub most: i64,
    /// Its upper limit, if the inputs stay short of it although nothing declared is in the way.
    pub missed: Option<i64>,
}

/// A quantity as it is declared.
struct Declared<'a> {
    place: usize,
    name: Text,
    range: &'a Range,
    sort: Sort,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    Length,
    Number,
    /// The grid may have no room for as many cells as its limit allows.
    Count,
}

impl Input {
    pub fn reach(&self) -> Reach {
        let sizes = self.boards().into_iter().map(|board| (board.size.rows, board.size.cols));
        let Schema { parts, fields } = &**self.schema();
        let mut reach = Reach {
            ranges: vec![None; fields.len() + parts.iter().map(places).sum::<usize>()],
            size: sizes.max_by_key(|&size| area(size)).unwrap_or_default(),
        };
        reach.add_parts(parts, self.values(), fields.len());
        reach
    }
}

impl Reach {
    /// Takes in another's inputs. True if they go further in some quantity.
    pub fn widen(&mut self, other: &Self) -> bool {
        self.ranges.resize(other.ranges.len().max(self.ranges.len()), None);
        let mut is_further = false;
        for (own, other) in self.ranges.iter_mut().zip(&other.ranges) {
            is_further |= other.is_some_and(|range| widen(own, range));
        }
        self.size = std::cmp::max_by_key(self.size, other.size, |&size| area(size));
        is_further
    }

    /// `place` is the first one of the first part.
    fn add_parts(&mut self, parts: &[Part], values: &Values, mut place: usize) {
        for pair in parts.iter().zip(values) {
            match pair {
                (Part::Line(line), Value::Line(record)) => self.add_record(&line.fields, record),
                (Part::List(list), Value::List(records)) => {
                    for record in records {
                        self.add_record(&list.record.fields, record);
                    }
                }
                (Part::Grid(grid), Value::Grid(cells)) => self.add_grid(grid, &cells.values, place),
                (Part::Repeat(repeat), Value::Repeat(cases)) => {
                    if matches!(repeat.cases, Cases::Until(_)) {
                        self.add(place, cases.len() as i64);
                    }
                    for case in cases {
                        self.add_parts(&repeat.parts, case, place + 1);
                    }
                }
                _ => {}
            }
            place += places(pair.0);
        }
    }

    fn add_grid(&mut self, grid: &GridPart, cells: &[CellValue], place: usize) {
        if matches!(grid.alphabet, Alphabet::Numbers(_)) {
            for &end in [cells.iter().min(), cells.iter().max()].into_iter().flatten() {
                self.add(place, end.into());
            }
        }
        for (count, place) in grid.counts.iter().zip(place + 1..) {
            if count.is_capped() && count.range.min != count.range.max {
                self.add(place, cells.iter().filter(|&&cell| count.covers(cell)).count() as i64);
            }
        }
    }

    fn add_record(&mut self, slots: &[usize], record: &[i64]) {
        for (&slot, &value) in slots.iter().zip(record) {
            self.add(slot, value);
        }
    }

    fn add(&mut self, place: usize, value: i64) {
        widen(&mut self.ranges[place], (value, value));
    }

    fn range(&self, place: usize) -> Option<(i64, i64)> {
        self.ranges.get(place).copied().flatten()
    }

    /// Each quantity that occurs. A length with a plain limit must reach it, and anything else the
    /// top tenth of what is allowed.
    pub fn quantities(&self, schema: &Arc<Schema>) -> Vec<Reached> {
        let mut largest = schema.blank_fields();
        for (slot, field) in schema.fields.iter().enumerate() {
            largest[slot] = field.range.official.max.eval(&largest);
        }
        let (held_down, allowed) = (held_down(schema), LazyCell::new(|| allowed_reach(schema)));
        let reached = |Declared { place, name, range, sort }| {
            let (least, most) = self.range(place)?;
            let (floor, mut limit) = range.eval(&largest);
            let is_plain = range.max.constant().is_some()
                && !held_down.contains(&place)
                && sort != Sort::Count;
            if most < limit && !is_plain {
                limit = allowed.range(place).map_or(most, |(_, allowed)| allowed);
            }
            let slack = if sort == Sort::Length && is_plain {
                0
            } else {
                limit.abs_diff(floor).div_ceil(10)
            };
            let is_missed = limit < i64::MAX && most < limit.saturating_sub_unsigned(slack);
            Some(Reached { name, least, most, missed: is_missed.then_some(limit) })
        };
        declared(schema).into_iter().filter_map(reached).collect()
    }

    /// The size of a grid that the declaration allows, if it has twice the cells of any reached.
    pub fn missed_size(&self, schema: &Arc<Schema>) -> Option<(usize, usize)> {
        let is_missed = |&size: &(usize, usize)| area(self.size) < area(size) / 2;
        // A constraint such as `N*M <= 1000` may forbid the size that the single limits allow.
        let is_short = self.size != (0, 0) && is_missed(&schema.largest(Bounds::Official));
        is_short.then(|| allowed_reach(schema).size).filter(is_missed)
    }
}

/// A grid has one for its cells and one for each count. A repeat has one for its cases, and then
/// those of its parts.
fn places(part: &Part) -> usize {
    match part {
        Part::Grid(grid) => 1 + grid.counts.len(),
        Part::Repeat(repeat) => 1 + repeat.parts.iter().map(places).sum::<usize>(),
        Part::Line(_) | Part::List(_) | Part::Blank => 0,
    }
}

fn area((rows, cols): (usize, usize)) -> usize {
    rows.saturating_mul(cols)
}

/// True if the range grew.
fn widen(range: &mut Option<(i64, i64)>, (low, high): (i64, i64)) -> bool {
    let before = *range;
    *range = Some(before.map_or((low, high), |(least, most)| (least.min(low), most.max(high))));
    *range != before
}

/// How far inputs go when only the declaration holds them back.
fn allowed_reach(schema: &Arc<Schema>) -> Reach {
    let (mut reach, (rows, cols)) = (Reach::default(), schema.largest_tested());
    for (rows, cols) in [(rows, cols), (rows, 1), (1, cols)] {
        let plain = Recipe::new(1, Shape::Solid, rows, cols);
        if let Some(input) = schema.generate(&Recipe {
            lengths: Pick::Most,
            numbers: Pick::Most,
            far_apart: true,
            ..plain
        }) {
            reach.widen(&input.reach());
        }
    }
    reach
}

/// Every part, those inside repeats too.
fn all_parts(parts: &[Part]) -> Vec<&Part> {
    let mut all = Vec::new();
    for part in parts {
        all.push(part);
        if let Part::Repeat(repeat) = part {
            all.extend(all_parts(&repeat.parts));
        }
    }
    all
}

/// The fields that are numbers, the cells that are numbers, the counts and the end markers.
fn declared(schema: &Schema) -> Vec<Declared<'_>> {
    let numbers = schema.fields.iter().enumerate().filter(|(_, field)| field.letters.is_empty());
    let mut all: Vec<Declared<'_>> = Vec::new();
    for (place, field) in numbers {
        let (name, range) = (Text::same(printable(&field.name)), &field.range.official);
        let sort = if field.is_free() { Sort::Number } else { Sort::Length };
        all.push(Declared { place, name, range, sort });
    }
    let (mut place, mut grids) = (schema.fields.len(), 0);
    for part in all_parts(&schema.parts) {
        if let Part::Grid(grid) = part {
            grids += 1;
            all.extend(declared_in(grid, grids, place));
            place += places(part);
        } else if let Part::Repeat(repeat) = part {
            if let Cases::Until(marker) = &repeat.cases {
                let name = text!("the number of cases", "케이스 수");
                all.push(Declared { place, name, range: &marker.count, sort: Sort::Length });
            }
            place += 1;
        }
    }
    all
}

/// `number` tells the grids apart, from 1.
fn declared_in(grid: &GridPart, number: usize, place: usize) -> Vec<Declared<'_>> {
    let mut all = Vec::new();
    if let Alphabet::Numbers(range) = &grid.alphabet {
        let name = match number {
            1 => text!("a cell", "칸의 값"),
            _ => text!("a cell of grid {number}", "{number}번째 격자에 있는 칸의 값"),
        };
        all.push(Declared { place, name, range: &range.official, sort: Sort::Number });
    }
    for (Count { source, range, .. }, place) in grid.counts.iter().zip(place + 1..) {
        let name = text!("the count of `{source}`", "`{source}`의 개수");
        all.push(Declared { place, name, range, sort: Sort::Count });
    }
    all
}

/// The fields that some other constraint may keep below their own limits.
fn held_down(schema: &Schema) -> Vec<usize> {
    let implied = schema.fields.iter().flat_map(|field| &field.implied);
    let mut slots: Vec<usize> = implied.flat_map(Rule::held_down).collect();
    for part in all_parts(&schema.parts) {
        let line = match part {
            Part::Line(line) => line,
            Part::List(list) => {
                if let (Extent::Field(count), false) = (list.count, list.unique_groups().is_empty())
                {
                    slots.push(count);
                }
                &list.record
            }
            _ => continue,
        };
        slots.extend(line.rules.official.iter().flat_map(Rule::held_down));
    }
    slots
}
