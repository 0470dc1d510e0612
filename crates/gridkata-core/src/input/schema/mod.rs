//! What an input looks like: a checked declaration, with names resolved to slots.

mod field;
mod grid;
mod line;
mod rule;

pub use self::field::{Axis, Bounds, Coordinate, Extent, Field, Limit, Options, Range};
pub use self::grid::{Alphabet, Area, CellValue, Count, Dimensions, Fixed, GridPart, Spot};
pub use self::line::{Line, List, Span, key};
pub use self::rule::{Rule, Test};
use super::expr::Expr;

/// The search for the hidden fields of one grid gives up after this many values.
pub const MOST_HIDDEN_TRIES: u64 = 50_000_000;

/// The layout and the limits of a problem's input.
#[derive(Clone, Debug, Default)]
pub struct Schema {
    pub(super) parts: Vec<Part>,
    /// Every field of every part. A field's value is kept at the same index.
    pub(super) fields: Vec<Field>,
}

#[derive(Clone, Debug)]
pub enum Part {
    Line(Line),
    Grid(GridPart),
    List(List),
    Repeat(Repeat),
    /// An empty line.
    Blank,
}

impl Part {
    /// Whether the part is written as more than white space.
    pub fn has_words(&self) -> bool {
        !matches!(self, Self::Blank | Self::Line(Line { is_hidden: true, .. }))
    }
}

#[derive(Clone, Debug)]
pub struct Repeat {
    pub cases: Cases,
    pub parts: Vec<Part>,
    /// Generated cases stop at about so many cells in all.
    pub tested_cells: Option<usize>,
}

/// How a reader knows where the cases end.
#[derive(Clone, Debug)]
pub enum Cases {
    Counted(Extent),
    Until(Marker),
}

/// The line that follows the last case.
#[derive(Clone, Debug)]
pub struct Marker {
    /// ASCII words with single spaces between them.
    pub words: String,
    /// How many cases there may be.
    pub count: Range,
}

impl Marker {
    pub const LONGEST: usize = 200;

    /// The fewest and the most cases.
    pub fn limits(&self, fields: &[i64]) -> (usize, usize) {
        let (min, max) = self.count.eval(fields);
        [min, max].map(|end| usize::try_from(end.max(0)).unwrap_or(usize::MAX)).into()
    }
}

impl Schema {
    /// Room for every field's value.
    pub(super) fn blank_fields(&self) -> Vec<i64> {
        vec![0; self.fields.len()]
    }

    /// What each field of a line may be, for any values of those before it on the line.
    pub(super) fn options(&self, line: &Line, fields: &[i64]) -> Vec<Options<'_>> {
        let (mut lows, mut highs) = (fields.to_vec(), fields.to_vec());
        let mut options = Vec::new();
        for &slot in &line.fields {
            let field = &self.fields[slot];
            let [first, second] = [&lows, &highs].map(|ends| field.range.official.eval(ends));
            (lows[slot], highs[slot]) = (first.0.min(second.0), first.1.max(second.1));
            options.push(match &field.choices[..] {
                [] => Options::Between(lows[slot], highs[slot]),
                choices => Options::Listed(choices),
            });
        }
        options
    }

    /// The fewest cases that a repeat of this block may be cut down to, or none if its length is
    /// not its own to change.
    pub(super) fn fewest_cases(
        &self,
        repeat: &Repeat,
        block: &[Part],
        fields: &[i64],
    ) -> Option<usize> {
        let slot = match &repeat.cases {
            Cases::Until(marker) => return Some(marker.limits(fields).0),
            Cases::Counted(Extent::Fixed(_)) => return None,
            Cases::Counted(Extent::Field(slot)) => slot,
        };
        let field = &self.fields[*slot];
        let declares = |part: &Part| matches!(part, Part::Line(line) if line.fields.contains(slot));
        let is_alone =
            field.lengths_given == 1 && field.measures == [Axis::Items] && field.choices.is_empty();
        (is_alone && block.iter().any(declares))
            .then(|| field.range.official.min.eval(fields).max(0) as usize)
    }

    /// The most rows and columns that the limits of the single fields allow.
    pub fn largest(&self, bounds: Bounds) -> (usize, usize) {
        self.size_at(|field| &field.range.get(bounds).max)
    }

    /// The fewest.
    pub fn smallest(&self) -> (usize, usize) {
        self.size_at(|field| &field.range.official.min)
    }

    fn size_at(&self, end: impl Fn(&Field) -> &Expr) -> (usize, usize) {
        let mut values = self.blank_fields();
        for (slot, field) in self.fields.iter().enumerate() {
            values[slot] = end(field).eval(&values);
        }
        let along = |axis| {
            let sizes = self.fields.iter().zip(&values).filter(|(f, _)| f.measures.contains(&axis));
            sizes.map(|(_, &size)| size.max(1) as usize).max().unwrap_or(1)
        };
        let (rows, cols) = widest_grid(&self.parts, &values);
        (along(Axis::Rows).max(rows), along(Axis::Cols).max(cols))
    }
}

/// Takes in the grids of a fixed size, which no field measures.
fn widest_grid(parts: &[Part], fields: &[i64]) -> (usize, usize) {
    let size = |part: &Part| match part {
        Part::Grid(grid) => (grid.rows.eval(fields), grid.cols.eval(fields)),
        Part::Repeat(repeat) => widest_grid(&repeat.parts, fields),
        _ => (1, 1),
    };
    parts.iter().map(size).fold((1, 1), |most, size| (most.0.max(size.0), most.1.max(size.1)))
}
