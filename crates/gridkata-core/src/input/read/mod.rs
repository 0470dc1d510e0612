//! The one reader: it follows a schema through a stream and hands what it finds to a [`Sink`].
//!
//! It keeps nothing itself, and sinks grow only as data arrives, so a header that promises
//! more than the file holds costs no memory. Time is linear in the input.

mod grid;
mod layout;
mod number;
mod plain;
mod row_faults;
mod scanner;

use std::collections::HashSet;
use std::io::Read;

use self::scanner::{Position, Scanner};
use super::schema::{Bounds, CellValue, Dimensions, GridPart, Line, List, Part, Schema};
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
    fn line(&mut self, _values: &[i64]) {}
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
    sink: S,
}

impl<S: Sink> Reader<'_, S> {
    fn input(&mut self) -> Result<()> {
        let schema = self.schema;
        let opens_with_number = matches!(
            schema.parts.first(),
            Some(Part::Line(line)) if schema.fields[line.fields[0]].letters.is_empty()
        );
        self.preamble(opens_with_number)?;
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

    fn parts(&mut self, parts: &[Part]) -> Result<()> {
        for (index, part) in parts.iter().enumerate() {
            match part {
                Part::Line(line) => {
                    if !self.next_line()? {
                        let names = self.names(line);
                        return Err(self.ends_early(&text!("the line `{names}`", "`{names}` 줄")));
                    }
                    self.record(line, false, true)?;
                    self.end_line()?;
                    self.sink.line(values_of(line, &self.fields));
                }
                Part::Grid(grid) => self.grid(grid, parts.get(index + 1))?,
                Part::List(list) => self.list(list)?,
                Part::Repeat(repeat) => {
                    self.sink.begin_repeat();
                    for _ in 0..repeat.count.eval(&self.fields) {
                        self.sink.begin_case();
                        self.parts(&repeat.parts)?;
                        self.sink.end_case();
                    }
                }
            }
        }
        Ok(())
    }

    fn list(&mut self, list: &List) -> Result<()> {
        let count = list.count.eval(&self.fields);
        let mut seen = HashSet::new();
        let mut previous = None;
        self.sink.begin_list(count)?;
        for number in 1..=count {
            let opens_line = number == 1 || !list.one_line;
            let closes_line = number == count || !list.one_line;
            if opens_line && !self.next_line()? {
                let names = self.names(&list.record);
                return Err(self.ends_early(&text!(
                    "line {number} of {count} of the form `{names}`",
                    "`{names}` {count}줄 중 {number}번째 줄"
                )));
            }
            self.record(&list.record, !opens_line, closes_line)?;
            let values = values_of(&list.record, &self.fields);
            let rising = list.increasing.map(|field| values[field]);
            let broken = if list.distinct && !seen.insert(values.to_vec()) {
                Some(text!("this entry occurs twice", "같은 항목이 두 번 나옵니다"))
            } else if previous.is_some() && rising <= previous {
                Some(text!("the entries must be in rising order", "항목은 오름차순이어야 합니다"))
            } else {
                None
            };
            if let Some(message) = broken {
                let place = self.scanner.place(self.positions[0]);
                return Err(Error::new(ErrorKind::BrokenPromise, message, place));
            }
            previous = rising;
            self.sink.record(values);
            if closes_line {
                self.end_line()?;
            }
        }
        Ok(())
    }

    /// Reads the fields of a line. Their number is checked before their limits, because a line
    /// of the wrong length is most likely a different line altogether.
    fn record(&mut self, line: &Line, continues_line: bool, closes_line: bool) -> Result<()> {
        let schema = self.schema;
        self.positions.clear();
        for (index, &slot) in line.fields.iter().enumerate() {
            let field = &schema.fields[slot];
            if !self.next_value(continues_line || index > 0)? {
                let (name, names) = (&field.name, self.names(line));
                let message = text!(
                    "{name} is missing from the line `{names}`",
                    "`{names}` 줄에 {name} 값이 없습니다"
                );
                return Err(self.error_here(ErrorKind::Missing, message));
            }
            self.positions.push(self.scanner.position());
            self.fields[slot] =
                if field.letters.is_empty() { self.number()? } else { self.letter(field)? };
        }
        if closes_line && self.next_value(true)? {
            let names = self.names(line);
            let message = text!(
                "this line should hold only `{names}`; is it an extra row, or is a line missing?",
                "이 줄에는 `{names}`만 있어야 합니다. 줄이 남거나 빠지지 않았는지 확인하세요"
            );
            return Err(self.error_here(ErrorKind::Extra, message));
        }
        self.check_limits(line)
    }

    fn check_limits(&mut self, line: &Line) -> Result<()> {
        let schema = self.schema;
        for (index, &slot) in line.fields.iter().enumerate() {
            let (field, value) = (&schema.fields[slot], self.fields[slot]);
            let range = field.range.get(self.bounds);
            let (min, max) = range.eval(&self.fields);
            if !(min..=max).contains(&value) {
                let name = Text::same(&field.name);
                return Err(self.out_of_range(&name, value, range, self.positions[index]));
            }
        }
        let rules = line.rules.get(self.bounds);
        let Some(rule) = rules.iter().find(|rule| !rule.holds(&self.fields)) else { return Ok(()) };
        let source = &rule.source;
        let message =
            text!("these numbers break the limit {source}", "이 수들은 {source} 제한을 벗어납니다");
        Err(Error::new(ErrorKind::OutOfRange, message, self.scanner.place(self.positions[0])))
    }

    fn names(&self, line: &Line) -> String {
        let names = line.fields.iter().map(|&slot| self.schema.fields[slot].name.as_str());
        names.collect::<Vec<_>>().join(" ")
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

/// A line's fields are declared together, so their slots are consecutive.
fn values_of<'a>(line: &Line, fields: &'a [i64]) -> &'a [i64] {
    &fields[line.fields[0]..][..line.fields.len()]
}
