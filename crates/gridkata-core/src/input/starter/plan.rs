//! What a starting program does, whatever its language.

use super::names::Names;
use crate::input::arithmetic::Operator;
use crate::input::expr::Expr;
use crate::input::schema::{
    Alphabet, Cases, Extent, Field, GridPart, Line, List, Marker, Part, Repeat, Schema,
};
use crate::text::Lang;

pub enum Step {
    Line(Vec<Variable>),
    Grid(Grid),
    List(Records),
    Blank,
    /// A loop with its counter's name and its number of turns.
    Repeat {
        counter: String,
        count: String,
        body: Vec<Step>,
    },
    /// A loop that ends when its first line holds these numbers.
    UntilValues {
        first: Vec<Variable>,
        values: Vec<i32>,
        body: Vec<Step>,
    },
    /// A loop that looks at the next line before each turn.
    UntilLine {
        marker: String,
        body: Vec<Step>,
    },
    /// Where the learner's work goes.
    Comment(&'static str),
}

#[derive(Clone)]
pub struct Variable {
    pub name: String,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Int,
    Long,
    Letter,
}

pub struct Grid {
    pub name: String,
    /// None for a single board.
    pub layers: Option<String>,
    pub rows: String,
    pub cols: String,
    pub cells: Cells,
    pub spaced: bool,
    pub blank_after_layer: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cells {
    Numbers,
    /// Symbols from 0 to 9, which a learner wants as numbers.
    Digits,
    Symbols,
}

pub struct Records {
    /// For a language that keeps the records in one list.
    pub name: String,
    pub count: String,
    pub fields: Vec<Variable>,
    pub one_line: bool,
    /// With no records, a list on one line has no line at all.
    pub may_be_empty: bool,
}

impl Step {
    /// Whether some step, at any depth, needs to look ahead.
    pub fn any_peeks(steps: &[Self]) -> bool {
        steps.iter().any(|step| match step {
            Self::UntilLine { .. } => true,
            Self::Repeat { body, .. } | Self::UntilValues { body, .. } => Self::any_peeks(body),
            _ => false,
        })
    }

    fn is_loop(&self) -> bool {
        matches!(self, Self::Repeat { .. } | Self::UntilValues { .. } | Self::UntilLine { .. })
    }
}

pub fn steps(schema: &Schema, lang: Lang) -> Vec<Step> {
    let (mut names, mut magnitudes, mut variables) = (Names::default(), Vec::new(), Vec::new());
    for field in &schema.fields {
        let range = &field.range.official;
        let most = magnitude(&range.min, &magnitudes).max(magnitude(&range.max, &magnitudes));
        magnitudes.push(most);
        variables.push(Variable { name: names.of_field(field), kind: kind(field, most) });
    }
    let solve = lang.pick(
        "Solve the problem here, and print the answer.",
        "여기에서 문제를 풀고 답을 출력하세요.",
    );
    Planner { schema, lang, names, variables }.block(&schema.parts, solve)
}

fn kind(field: &Field, magnitude: u64) -> Kind {
    if !field.letters.is_empty() {
        Kind::Letter
    } else if field.is_free() && i32::try_from(magnitude).is_err() {
        Kind::Long
    } else {
        // No input is long enough for a length to need more.
        Kind::Int
    }
}

/// A bound on how far from 0 a formula gets.
fn magnitude(formula: &Expr, of_fields: &[u64]) -> u64 {
    match formula {
        Expr::Number(number) => number.unsigned_abs().try_into().unwrap_or(u64::MAX),
        Expr::Field(slot) => of_fields[*slot],
        Expr::Binary(left, operator, right) => {
            let (left, right) = (magnitude(left, of_fields), magnitude(right, of_fields));
            match operator {
                Operator::Add | Operator::Subtract => left.saturating_add(right),
                Operator::Multiply => left.saturating_mul(right),
                Operator::Divide => left,
                Operator::Power => left.saturating_pow(right.try_into().unwrap_or(u32::MAX)),
            }
        }
    }
}

struct Planner<'a> {
    schema: &'a Schema,
    lang: Lang,
    names: Names,
    /// By slot.
    variables: Vec<Variable>,
}

impl Planner<'_> {
    /// It ends with the comment, unless it ends with a loop that has one.
    fn block(&mut self, parts: &[Part], comment: &'static str) -> Vec<Step> {
        let mut steps = Vec::from_iter(parts.iter().filter_map(|part| self.step(part)));
        if !steps.last().is_some_and(Step::is_loop) {
            steps.push(Step::Comment(comment));
        }
        steps
    }

    fn step(&mut self, part: &Part) -> Option<Step> {
        Some(match part {
            Part::Line(line) if line.is_hidden => return None,
            Part::Line(line) => Step::Line(self.variables_of(line)),
            Part::Grid(grid) => Step::Grid(self.grid(grid)),
            Part::List(list) => Step::List(self.records(list)),
            Part::Repeat(repeat) => self.repeat(repeat),
            Part::Blank => Step::Blank,
        })
    }

    fn grid(&mut self, grid: &GridPart) -> Grid {
        let is_digit = |&symbol| u8::try_from(symbol).is_ok_and(|byte| byte.is_ascii_digit());
        Grid {
            name: self.names.unused("grid"),
            layers: (grid.layers != Extent::Fixed(1)).then(|| self.length(grid.layers)),
            rows: self.length(grid.rows),
            cols: self.length(grid.cols),
            cells: match &grid.alphabet {
                Alphabet::Symbols(all) if !all.iter().all(is_digit) => Cells::Symbols,
                Alphabet::Symbols(_) if !grid.spaced => Cells::Digits,
                _ => Cells::Numbers,
            },
            spaced: grid.spaced,
            blank_after_layer: grid.blank_after_layer,
        }
    }

    fn records(&mut self, list: &List) -> Records {
        let Line { fields, points, rectangles, .. } = &list.record;
        let name = match (points.len(), rectangles.len(), fields.len()) {
            (1, _, 2) => "points",
            (_, 1, 4) => "rectangles",
            _ => "records",
        };
        let least = match list.count {
            Extent::Fixed(_) => Some(1),
            Extent::Field(slot) => self.schema.fields[slot].range.official.min.constant(),
        };
        Records {
            name: self.names.unused(name),
            count: self.length(list.count),
            fields: self.variables_of(&list.record),
            one_line: list.one_line,
            may_be_empty: least < Some(1),
        }
    }

    fn repeat(&mut self, repeat: &Repeat) -> Step {
        let solve = self.lang.pick(
            "Solve this case here, and print its answer.",
            "여기에서 이 테스트 케이스를 풀고 답을 출력하세요.",
        );
        match &repeat.cases {
            Cases::Counted(count) => Step::Repeat {
                counter: self.names.unused("test"),
                count: self.length(*count),
                body: self.block(&repeat.parts, solve),
            },
            Cases::Until(marker) => until(marker, self.block(&repeat.parts, solve)),
        }
    }

    fn variables_of(&self, line: &Line) -> Vec<Variable> {
        line.fields.iter().map(|&slot| self.variables[slot].clone()).collect()
    }

    fn length(&self, extent: Extent) -> String {
        match extent {
            Extent::Fixed(length) => length.to_string(),
            Extent::Field(slot) => self.variables[slot].name.clone(),
        }
    }
}

/// Most markers can be read as the first line of a case.
fn until(marker: &Marker, mut body: Vec<Step>) -> Step {
    let plain_number = |word: &str| word.parse().ok().filter(|own: &i32| own.to_string() == word);
    let values: Option<Vec<i32>> = marker.words.split(' ').map(plain_number).collect();
    if let (Some(values), Step::Line(first)) = (values, &body[0])
        && values.len() == first.len()
        && first.iter().all(|own| own.kind != Kind::Letter)
    {
        return Step::UntilValues { first: first.clone(), values, body: body.split_off(1) };
    }
    Step::UntilLine { marker: marker.words.clone(), body }
}

/// `a == 0 and b == 0`, with the language's word for "and".
pub fn all_equal(variables: &[Variable], values: &[i32], and: &str) -> String {
    let tests = variables.iter().zip(values).map(|(own, value)| format!("{} == {value}", own.name));
    Vec::from_iter(tests).join(and)
}
