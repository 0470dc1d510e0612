//! Repairs values after a generator or a shrinker has touched them: numbers go back inside their
//! limits and rules, fixed cells get their values, and lists lose the records that they cannot hold.
//!
//! It does its best. The reader has the last word on whether the result is valid.

use foldhash::{HashSet, HashSetExt};

use super::mend::Mender;
use super::schema::{Bounds, Cases, Extent, GridPart, Line, List, Part, Schema, key};
use super::tally::{Tally, is_fixed, plainest, put_fixed};
use super::values::{Cells, Value, Values, assign};

impl Schema {
    pub(super) fn conform(&self, values: &mut Values, bounds: Bounds) {
        // A shortened list lowers its count, on which other limits may depend: so go twice.
        for _ in 0..2 {
            self.conform_parts(&self.parts, values, bounds, &mut self.blank_fields());
        }
    }

    fn conform_parts(
        &self,
        parts: &[Part],
        values: &mut Values,
        bounds: Bounds,
        fields: &mut [i64],
    ) {
        let mut recounts = Vec::new();
        for (part, value) in parts.iter().zip(values.iter_mut()) {
            match (part, value) {
                (Part::Line(line), Value::Line(record)) => {
                    self.clamp(line, record, bounds, fields);
                    let mender = Mender::new(self, line, bounds);
                    if !mender.holds(fields) && mender.mend(&mender.free_fields(), fields) {
                        record.copy_from_slice(line.values(fields));
                    }
                    assign(line, record, fields);
                }
                (Part::Grid(grid), Value::Grid(cells)) => conform_grid(grid, cells, fields),
                (Part::List(list), Value::List(records)) => {
                    let mender = Mender::new(self, &list.record, bounds);
                    records.retain_mut(|record| {
                        self.clamp(&list.record, record, bounds, fields);
                        mender.holds(fields)
                    });
                    tidy(list, records);
                    records.truncate(list.count.eval(fields));
                    recounts.push((list.count, records.len()));
                }
                (Part::Repeat(repeat), Value::Repeat(cases)) => {
                    match &repeat.cases {
                        Cases::Counted(count) => recounts.push((*count, cases.len())),
                        Cases::Until(marker) => cases.truncate(marker.limits(fields).1),
                    }
                    for case in cases.iter_mut() {
                        self.conform_parts(&repeat.parts, case, bounds, fields);
                    }
                }
                _ => {}
            }
        }
        for (count, length) in recounts {
            if let Extent::Field(slot) = count
                && let Some(value) = field_mut(parts, values, slot)
            {
                *value = length as i64;
            }
        }
    }

    /// Puts corners in order and each value inside its limits, and makes the values the current ones.
    pub(super) fn clamp(
        &self,
        line: &Line,
        record: &mut [i64],
        bounds: Bounds,
        fields: &mut [i64],
    ) {
        for span in line.spans() {
            let (low, high) = (line.index(span.low), line.index(span.high));
            if record[low] > record[high] {
                record.swap(low, high);
            }
            let last_cell = fields[span.along.size].saturating_add(span.along.origin - 1);
            record[low] = record[low].min(last_cell).max(span.along.origin);
            record[high] = record[high].max(record[low].saturating_add(span.overhang));
        }
        for (&slot, value) in line.fields.iter().zip(record) {
            *value = self.fields[slot].nearest(*value, bounds, fields);
            fields[slot] = *value;
        }
    }
}

/// A fixed mark that has moved leaves its old cell behind, which is then one too many.
fn conform_grid(grid: &GridPart, cells: &mut Cells, fields: &[i64]) {
    put_fixed(grid, cells, fields);
    for mark in grid.fixed.iter().map(|fixed| fixed.value).filter(|&value| grid.is_mark(value)) {
        let (mut tally, plain) = (Tally::new(grid, cells, fields), plainest(grid, fields));
        for index in 0..cells.values.len() {
            let is_over =
                |at: usize| grid.counts[at].covers(mark) && tally.seen[at] > tally.limits[at].1;
            if cells.values[index] == mark
                && (0..grid.counts.len()).any(is_over)
                && !is_fixed(grid, cells, index, fields)
            {
                tally.change(&mut cells.values[index], plain);
            }
        }
    }
}

fn tidy(list: &List, records: &mut Vec<Vec<i64>>) {
    if let Some(field) = list.increasing {
        records.sort_by_key(|record| record[field]);
        records.dedup_by_key(|record| record[field]);
    }
    for group in &list.distinct {
        let mut seen = HashSet::with_capacity(records.len());
        records.retain(|record| seen.insert(key(group, record)));
    }
}

/// The value of a field that stands on one of these parts' own lines.
pub(super) fn field_mut<'a>(
    parts: &[Part],
    values: &'a mut Values,
    slot: usize,
) -> Option<&'a mut i64> {
    parts.iter().zip(values).find_map(|pair| match pair {
        (Part::Line(line), Value::Line(record)) => {
            record.get_mut(slot.checked_sub(line.fields[0])?)
        }
        _ => None,
    })
}
