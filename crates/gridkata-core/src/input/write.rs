//! Writes values in the exact layout.

use super::schema::{Alphabet, Cases, GridPart, Line, Part, Schema};
use super::values::{Cells, Value, Values};

impl Schema {
    pub(super) fn write(&self, values: &Values) -> String {
        let mut out = String::new();
        self.write_parts(&self.parts, values, &mut out);
        out
    }

    fn write_parts(&self, parts: &[Part], values: &Values, out: &mut String) {
        for (part, value) in parts.iter().zip(values) {
            match (part, value) {
                (Part::Blank, _) => out.push('\n'),
                (Part::Line(line), _) if line.is_hidden => {}
                (Part::Line(line), Value::Line(record)) => {
                    self.write_record(line, record, '\n', out);
                }
                (Part::Grid(grid), Value::Grid(cells)) => write_grid(grid, cells, out),
                (Part::List(list), Value::List(records)) => {
                    for (index, record) in records.iter().enumerate() {
                        let end =
                            if list.one_line && index + 1 < records.len() { ' ' } else { '\n' };
                        self.write_record(&list.record, record, end, out);
                    }
                }
                (Part::Repeat(repeat), Value::Repeat(cases)) => {
                    for case in cases {
                        self.write_parts(&repeat.parts, case, out);
                    }
                    if let Cases::Until(marker) = &repeat.cases {
                        out.push_str(&marker.words);
                        out.push('\n');
                    }
                }
                _ => unreachable!("values follow their schema"),
            }
        }
    }

    fn write_record(&self, line: &Line, record: &[i64], end: char, out: &mut String) {
        for (&slot, &value) in line.fields.iter().zip(record) {
            match self.fields[slot].letters.get(value as usize) {
                Some(&letter) => out.push(char::from(letter)),
                None => out.push_str(itoa::Buffer::new().format(value)),
            }
            out.push(' ');
        }
        out.pop();
        out.push(end);
    }
}

fn write_grid(grid: &GridPart, cells: &Cells, out: &mut String) {
    let is_symbols = matches!(grid.alphabet, Alphabet::Symbols(_));
    for (index, row) in cells.values.chunks(cells.size.cols.max(1)).enumerate() {
        for (col, &value) in row.iter().enumerate() {
            if grid.spaced && col > 0 {
                out.push(' ');
            }
            if is_symbols {
                out.push(char::from(value as u8 & 0x7f));
            } else {
                out.push_str(itoa::Buffer::new().format(value));
            }
        }
        out.push('\n');
        if grid.blank_after_layer && (index + 1).is_multiple_of(cells.size.rows) {
            out.push('\n');
        }
    }
}
