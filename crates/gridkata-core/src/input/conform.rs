//! Repairs values after a generator or a shrinker has touched them: numbers go back inside their
//! limits, fixed cells get their values, and lists lose the records that they cannot hold.
//!
//! It does its best. The reader has the last word on whether the result is valid.

use std::collections::HashSet;

use super::schema::{Bounds, Extent, Line, List, Part, Schema};
use super::values::{Value, Values, assign};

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
                (Part::Line(line), Value::Line(record)) => self.clamp(line, record, bounds, fields),
                (Part::Grid(grid), Value::Grid(cells)) if !grid.fixed.is_empty() => {
                    let size = cells.size;
                    for (index, cell) in cells.values.iter_mut().enumerate() {
                        let (row, col) = (index / size.cols % size.rows, index % size.cols);
                        *cell = grid.fixed_at(size, row, col, fields).map_or(*cell, |f| f.value);
                    }
                }
                (Part::List(list), Value::List(records)) => {
                    for record in records.iter_mut() {
                        self.clamp(&list.record, record, bounds, fields);
                    }
                    tidy(list, records);
                    records.truncate(list.count.eval(fields));
                    recounts.push((list.count, records.len()));
                }
                (Part::Repeat(repeat), Value::Repeat(cases)) => {
                    for case in cases.iter_mut() {
                        self.conform_parts(&repeat.parts, case, bounds, fields);
                    }
                    recounts.push((repeat.count, cases.len()));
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

    pub(super) fn clamp(
        &self,
        line: &Line,
        record: &mut [i64],
        bounds: Bounds,
        fields: &mut [i64],
    ) {
        for (&slot, value) in line.fields.iter().zip(record.iter_mut()) {
            let (min, max) = self.fields[slot].range.get(bounds).eval(fields);
            *value = (*value).min(max).max(min);
            fields[slot] = *value;
        }
        assign(line, record, fields);
    }
}

fn tidy(list: &List, records: &mut Vec<Vec<i64>>) {
    if let Some(field) = list.increasing {
        records.sort_by_key(|record| record[field]);
        records.dedup_by_key(|record| record[field]);
    }
    if list.distinct {
        let mut seen = HashSet::new();
        records.retain(|record| seen.insert(record.clone()));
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
