//! The one reader: it follows a schema through a stream and hands what it finds to a [`Sink`].
//!
//! It keeps only what `distinct` and `hidden` need, and sinks grow only as data arrives, so a header that promises
//! more than the file holds costs no memory. Time is linear in the input.

mod cases;
mod constraints;
mod grid;
mod hidden;
mod layout;
mod number;
mod plain;
mod progress;
mod records;
mod row_faults;
mod scanner;

use std::io::Read;

use self::scanner::{Position, Scanner};
use super::schema::{Bounds, Cases, CellValue, Dimensions, GridPart, Part, Repeat, Schema};
use crate::bits::Machine;
use crate::error::{Error, ErrorKind};
use crate::text::{Text, counted, text};

type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Byte for byte as an online judge gives it.
    Exact,
    /// As people save and paste it.
    Forgiving,
}

/// Receives the values of an input in order, each after it was checked.
pub trait Sink {
    /// A blank line has no values, and a hidden one has none yet.
    fn line(&mut self, _values: &[i64]) {}
    /// The values of a hidden line, by its index among the parts, once its grid has been read.
    fn reveal(&mut self, _part: usize, _values: &[i64]) {}
    /// A sink may refuse a grid or a list that is too large for it.
    fn begin_grid(&mut self, _grid: &GridPart, _size: Dimensions) -> Result<()> {
        Ok(())
    }
    /// The next cells of a grid of symbols, all in one row.
    fn symbols(&mut self, _run: &[u8]) {}
    /// The next whole rows of a grid of symbols: the first `cols` of every `pitch` bytes.
    fn rows(&mut self, lines: &[u8], cols: usize, pitch: usize) {
        lines.chunks_exact(pitch).for_each(|line| self.symbols(&line[..cols]));
    }
    /// The next cell of a grid of numbers.
    fn number(&mut self, _value: CellValue) {}
    /// The index of a cell whose symbol is counted, such as a swan's.
    fn mark(&mut self, _index: usize) {}
    fn begin_list(&mut self, _count: usize) -> Result<()> {
        Ok(())
    }
    fn record(&mut self, _values: &[i64]) {}
    fn begin_repeat(&mut self) {}
    fn begin_case(&mut self) {}
    fn end_case(&mut self) {}
}

/// The sink of a reader that only checks.
impl Sink for () {}

impl Schema {
    pub(super) fn read<S: Sink>(
        &self,
        input: impl Read,
        layout: Layout,
        bounds: Bounds,
        machine: Machine,
        sink: S,
    ) -> Result<S, Error> {
        let mut reader = Reader {
            scanner: Scanner::new(input),
            schema: self,
            layout,
            bounds,
            machine,
            fields: self.blank_fields(),
            positions: Vec::new(),
            fenced: false,
            is_impossible: None,
            sink,
        };
        let outcome = reader.input();
        match reader.scanner.failure {
            Some(failure) => Err(Error::io(failure)),
            None => outcome.map(|()| reader.sink),
        }
    }
}

struct Reader<'a, S> {
    scanner: Scanner<'a>,
    schema: &'a Schema,
    layout: Layout,
    bounds: Bounds,
    machine: Machine,
    /// The latest value of each field, by slot.
    fields: Vec<i64>,
    /// Where each field of the current line starts.
    positions: Vec<Position>,
    /// The input stands in a Markdown code fence.
    fenced: bool,
    /// Whether the declaration allows no input at all, once that has been asked.
    is_impossible: Option<bool>,
    sink: S,
}

impl<S: Sink> Reader<'_, S> {
    fn input(&mut self) -> Result<()> {
        let schema = self.schema;
        self.preamble(self.opens_with_number(&schema.parts))?;
        self.parts(&schema.parts)?;
        let promised = match schema.parts.last() {
            Some(Part::Grid(grid)) => {
                let size = grid.size(&self.fields);
                Some(size.layers.saturating_mul(size.rows))
            }
            _ => None,
        };
        self.postamble(|| match promised.map(|rows| counted(rows, "row", "줄")) {
            Some(rows) => text!(
                "there is an extra row: the grid should have {rows}",
                "줄이 남습니다. 격자는 {rows}이어야 합니다"; rows
            ),
            None => text!(
                "there is an extra line after the end of the input",
                "입력이 끝난 뒤에 줄이 더 있습니다"
            ),
        })
    }

    fn opens_with_number(&self, parts: &[Part]) -> bool {
        match parts.iter().find(|part| part.has_words()) {
            Some(Part::Line(line)) => self.schema.fields[line.fields[0]].letters.is_empty(),
            Some(Part::Repeat(Repeat { cases: Cases::Until(marker), parts, .. })) => {
                let may_be_empty = marker.count.min.constant().is_none_or(|min| min < 1);
                let is_number = !marker.words.contains(char::is_alphabetic);
                (is_number || !may_be_empty) && self.opens_with_number(parts)
            }
            _ => false,
        }
    }

    fn parts(&mut self, parts: &[Part]) -> Result<()> {
        for (index, part) in parts.iter().enumerate() {
            match part {
                Part::Blank => {
                    self.blank_line()?;
                    self.sink.line(&[]);
                }
                Part::Line(line) if line.is_hidden => self.sink.line(&[]),
                Part::Line(line) => {
                    if !self.next_line()? {
                        let names = self.names(line);
                        return Err(self.ends_early(&text!("the line `{names}`", "`{names}` 줄")));
                    }
                    self.record(line, false, true)?;
                    self.end_line()?;
                    self.sink.line(line.values(&self.fields));
                }
                Part::Grid(grid) => self.grid(grid, parts.get(index + 1))?,
                Part::List(list) => self.list(list)?,
                Part::Repeat(repeat) => self.repeat(repeat)?,
            }
        }
        Ok(())
    }

    fn repeat(&mut self, repeat: &Repeat) -> Result<()> {
        self.sink.begin_repeat();
        for done in 0.. {
            let has_case = match &repeat.cases {
                Cases::Counted(count) => done < count.eval(&self.fields),
                Cases::Until(marker) => self.has_case(marker, &repeat.parts, done)?,
            };
            if !has_case {
                break;
            }
            self.sink.begin_case();
            self.parts(&repeat.parts)?;
            self.sink.end_case();
        }
        Ok(())
    }

    #[cold]
    fn ends_early(&mut self, missing: &Text) -> Error {
        let message = text!(
            "the input ends here, and {missing} is missing",
            "입력이 여기서 끝나 {missing}이 없습니다"; missing
        );
        self.error_here(ErrorKind::Missing, message)
    }
}
