//! Checks the constraints on a grid's cells: `count` and `fixed`.

use std::ops::RangeInclusive;

use toml::{Spanned, Value};

use super::raw::Words;
use super::scope::{Scope, example, spelling};
use super::{Checked, Fault, fault};
use crate::input::expr::{Expr, Slot};
use crate::input::schema::{Alphabet, Axis, CellValue, Coordinate, Count, Extent, Fixed, Spot};
use crate::text::{printable, suggestion, text};

const SPOTS: [(&str, Spot); 5] = [
    ("border", Spot::Border),
    ("top_left", Spot::Corner { bottom: false, right: false }),
    ("top_right", Spot::Corner { bottom: false, right: true }),
    ("bottom_left", Spot::Corner { bottom: true, right: false }),
    ("bottom_right", Spot::Corner { bottom: true, right: true }),
];

impl Scope {
    /// Reads `S = 1`, `"1 2 3" = "..8"` or `"1..10" = "1..N"`.
    pub fn count(
        &self,
        alphabet: &Alphabet,
        key: &Words,
        times: &Spanned<Value>,
    ) -> Checked<Count> {
        let mut values = Vec::new();
        let words = Vec::from_iter(key.get_ref().split_whitespace());
        if words.len() > 1 && words.contains(&"..") {
            let message =
                text!("a range of values has no spaces", "값의 범위는 띄어 쓰지 않습니다");
            return Err(fault(key, message).help(example(r#""1..3""#)));
        }
        for word in words {
            values.extend(cell_values(alphabet, &Spanned::new(key.span(), word.to_owned()))?);
        }
        let value = *values.first().ok_or_else(|| no_such_cell(key))?.start();
        let range = self.span(&spelling(times))?;
        let awaits = self.last_hidden(&range.slots());
        Ok(Count { value, values, range, source: printable(key.get_ref()), awaits })
    }

    /// Reads a named spot, or `row, col`.
    pub fn fixed(&mut self, key: &Words, value: CellValue, sides: [Extent; 2]) -> Checked<Fixed> {
        let (name, source) = (key.get_ref(), printable(key.get_ref()));
        if let Some((row, col)) = name.split_once(',') {
            let row = self.position(key, row, Axis::Rows, sides[0])?;
            let col = self.position(key, col, Axis::Cols, sides[1])?;
            let awaits = self.last_hidden(&[row.slots(), col.slots()].concat());
            return Ok(Fixed { spot: Spot::Cell(row, col), value, source, awaits });
        }
        let Some((_, spot)) = SPOTS.into_iter().find(|(known, _)| known == name) else {
            let known = SPOTS.iter().map(|(known, _)| *known).chain(["\"row, col\""]);
            let message = text!("unknown spot `{source}`", "알 수 없는 위치입니다: `{source}`");
            return Err(fault(key, message).help(suggestion(name, known)));
        };
        Ok(Fixed { spot, value, source, awaits: None })
    }

    /// A row or a column, counted from 0. As written, a field counts from its own origin, and so
    /// does a formula of a hidden field. Anything else counts from 1.
    fn position(&mut self, key: &Words, source: &str, axis: Axis, side: Extent) -> Checked<Expr> {
        let expr = self.expr(key, source)?;
        let hidden = expr.slots().into_iter().find(|slot| self.hidden.contains(slot));
        let ((&Expr::Field(slot), _) | (_, Some(slot))) = (&expr, hidden) else {
            return Ok(expr.plus(-1));
        };
        let field = &mut self.fields[slot];
        let from_limit = i64::from(field.range.official.min != Expr::Number(0));
        let origin = field.coordinate.map_or(from_limit, |coordinate| coordinate.origin);
        // So the cell stays with its neighbours when a row above it is cut.
        if let (Expr::Field(_), Some(_), Extent::Field(size)) = (&expr, hidden, side) {
            field.coordinate = Some(Coordinate { axis, size, origin });
        }
        Ok(expr.plus(-origin))
    }

    fn last_hidden(&self, slots: &[Slot]) -> Option<Slot> {
        slots.iter().copied().filter(|slot| self.hidden.contains(slot)).max()
    }
}

/// The values of the alphabet that one word names: `3`, `1..10`, `1..` or `A..Z`.
fn cell_values(alphabet: &Alphabet, word: &Words) -> Checked<Vec<RangeInclusive<CellValue>>> {
    let Some((low, high)) = word.get_ref().split_once("..") else {
        return cell_value(alphabet, word).map(|value| vec![value..=value]);
    };
    let end = |end: &str, open| match (alphabet, end.as_bytes()) {
        (_, []) => Ok(open),
        (Alphabet::Symbols(_), &[symbol]) => Ok(symbol.into()),
        (Alphabet::Symbols(_), _) => Err(no_such_cell(word)),
        _ => end.parse().map_err(|_| no_such_cell(word)),
    };
    let (low, high) = (end(low, CellValue::MIN)?, end(high, CellValue::MAX)?);
    let mut runs: Vec<_> = match alphabet {
        Alphabet::Symbols(list) | Alphabet::Choices(list) => {
            list.iter().map(|&value| low.max(value)..=high.min(value)).collect()
        }
        Alphabet::Numbers(range) => {
            let known = |end: &Expr, own| end.constant().map_or(own, |end| end as CellValue);
            let (min, max) = (known(&range.official.min, low), known(&range.official.max, high));
            vec![low.max(min)..=high.min(max)]
        }
    };
    runs.retain(|run| !run.is_empty());
    if runs.is_empty() { Err(no_such_cell(word)) } else { Ok(runs) }
}

pub fn cell_value(alphabet: &Alphabet, words: &Words) -> Checked<CellValue> {
    let number = words.get_ref().parse::<CellValue>().ok();
    let found = match (alphabet, words.get_ref().as_bytes()) {
        (Alphabet::Symbols(list), &[symbol]) => Some(symbol.into()).filter(|s| list.contains(s)),
        (Alphabet::Symbols(_), _) => None,
        (Alphabet::Choices(list), _) => number.filter(|number| list.contains(number)),
        (Alphabet::Numbers(range), _) => number.filter(|&number| {
            range.official.min.constant().is_none_or(|min| min <= number.into())
                && range.official.max.constant().is_none_or(|max| max >= number.into())
        }),
    };
    found.ok_or_else(|| no_such_cell(words))
}

fn no_such_cell(words: &Words) -> Box<Fault> {
    let value = printable(words.get_ref());
    let message =
        text!("`{value}` is no cell of this grid", "`{value}` 값은 이 격자에 나올 수 없습니다");
    fault(words, message).help(text!(
        "use one of the grid's `symbols` or `numbers`, or add it to them; in `count`, spaces stand between several values",
        "격자의 `symbols`나 `numbers`에 있는 값을 쓰거나, 거기에 이 값을 추가하세요. `count`에 여러 값을 적을 때는 공백으로 나눕니다"
    ))
}
