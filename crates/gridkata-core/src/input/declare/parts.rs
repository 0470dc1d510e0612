//! Checks the `[[input]]` parts and resolves their names.

use toml::{Spanned, Value};

use super::raw;
use super::scope::{Scope, example, spelling};
use super::{Checked, fault};
use crate::input::schema::{Axis, Cases, Line, Marker, Part, Repeat, Schema};
use crate::text::text;

/// The key that opens each kind of part, and the keys that may go with it.
const KINDS: [(&str, &str); 7] = [
    ("line", "require points rectangles origin wide"),
    ("grid", "symbols numbers spaced blank_after_layer open wall count names fixed wide"),
    ("list", "fields require points rectangles origin one_line distinct increasing wide"),
    ("repeat", "each tested_cells"),
    ("until", "each cases tested_cells"),
    ("hidden", "require"),
    ("blank", ""),
];

type RawParts = Spanned<Vec<Spanned<raw::Part>>>;

pub fn schema(input: &RawParts) -> Checked<Schema> {
    let mut scope = Scope::default();
    let parts = scope.parts(input)?;
    Ok(Schema { parts, fields: scope.fields })
}

impl Scope {
    fn parts(&mut self, raw: &RawParts) -> Checked<Vec<Part>> {
        if raw.get_ref().is_empty() {
            let message = text!("this needs at least one part", "항목이 하나는 있어야 합니다");
            return Err(fault(raw, message));
        }
        let outer = self.visible.len();
        let mut parts = Vec::new();
        // The hidden lines that wait for their grid.
        let mut waiting = Vec::new();
        for declared in raw.get_ref() {
            let part = self.part(declared, &mut waiting)?;
            if let Part::Line(line @ Line { is_hidden: true, .. }) = &part {
                waiting.push((parts.len(), line.clone()));
            }
            parts.push(part);
        }
        if let Some(&(index, _)) = waiting.first() {
            let message = text!(
                "hidden fields belong to the next grid, but none follows",
                "숨은 필드는 바로 다음 격자에 속하는데, 뒤에 격자가 없습니다"
            );
            return Err(fault(&raw.get_ref()[index], message).help(text!(
                "put this part just above its grid",
                "이 항목을 해당 격자 바로 위에 두세요"
            )));
        }
        self.visible.truncate(outer);
        Ok(parts)
    }

    fn part(
        &mut self,
        spanned: &Spanned<raw::Part>,
        waiting: &mut Vec<(usize, Line)>,
    ) -> Checked<Part> {
        check_keys(spanned)?;
        let raw = spanned.get_ref();
        if let Some(fields) = raw.line.as_ref().or(raw.hidden.as_ref()) {
            let line = if raw.hidden.is_some() {
                self.seeing(waiting, |scope| scope.line(fields, raw))?
            } else {
                self.line(fields, raw)?
            };
            self.imply_for_line(&line, true);
            Ok(Part::Line(line))
        } else if let Some(dimensions) = &raw.grid {
            let grid = self.grid(dimensions, raw, std::mem::take(waiting))?;
            self.imply_for_grid(&grid);
            Ok(Part::Grid(grid))
        } else if let Some(count) = &raw.list {
            let list = self.list(count, raw)?;
            self.imply_for_line(&list.record, self.is_never_zero(list.count));
            Ok(Part::List(list))
        } else if let Some(count) = &raw.repeat {
            let each = each(count, raw)?;
            let cases = Cases::Counted(self.extent(count, Axis::Items)?);
            Ok(Part::Repeat(Repeat {
                cases,
                parts: self.parts(each)?,
                tested_cells: tested_cells(raw),
            }))
        } else if let Some(marker) = &raw.until {
            self.until(marker, raw).map(Part::Repeat)
        } else if raw::is_set(&raw.blank) {
            Ok(Part::Blank)
        } else {
            Err(fault(spanned, text!("this part has no kind", "이 항목의 종류를 알 수 없습니다"))
                .help(text!(
                    "give it one of `line`, `grid`, `list`, `repeat`, `until`, `hidden` and `blank = true`",
                    "`line`, `grid`, `list`, `repeat`, `until`, `hidden`, `blank = true` 중 하나를 적으세요"
                )))
        }
    }

    fn until(&mut self, marker: &Spanned<Value>, raw: &raw::Part) -> Checked<Repeat> {
        let words = spelling(marker).get_ref().split_whitespace().collect::<Vec<_>>().join(" ");
        let is_plain = words.bytes().all(|byte| (b' '..=b'~').contains(&byte));
        let is_words = matches!(marker.get_ref(), Value::String(_) | Value::Integer(_));
        if !(is_words && is_plain && (1..=Marker::LONGEST).contains(&words.len())) {
            let message = text!(
                "`until` is the short line of ASCII text that ends the cases",
                "`until`에는 케이스의 끝을 알리는 짧은 ASCII 줄을 적습니다"
            );
            return Err(fault(marker, message).help(example(r#"until = "0 0""#)));
        }
        let default = Spanned::new(marker.span(), "1..".to_owned());
        let count = self.span(&raw.cases.as_ref().map_or(default, spelling))?;
        let parts = self.parts(each(marker, raw)?)?;
        // A case without any text could not be told from the next one.
        let takes_a_line = |part: &Part| match part {
            Part::Line(line) => !line.is_hidden,
            Part::Grid(grid) => self.is_never_zero(grid.layers) && self.is_never_zero(grid.rows),
            _ => false,
        };
        if !parts.iter().any(takes_a_line) {
            let message = text!(
                "each case needs a `line` or a `grid` of its own",
                "케이스마다 `line`이나 `grid`가 하나는 있어야 합니다"
            );
            return Err(fault(marker, message));
        }
        if let Some(Part::Line(first)) = parts.iter().find(|part| part.has_words()) {
            self.imply_for_marker(&words, first);
        }
        Ok(Repeat {
            cases: Cases::Until(Marker { words, count }),
            parts,
            tested_cells: tested_cells(raw),
        })
    }
}

fn tested_cells(raw: &raw::Part) -> Option<usize> {
    raw.tested_cells.as_ref().map(|cells| *cells.get_ref())
}

fn each<'a>(key: &Spanned<Value>, raw: &'a raw::Part) -> Checked<&'a RawParts> {
    raw.each.as_ref().ok_or_else(|| {
        fault(key, text!("nothing is repeated", "반복할 내용이 없습니다")).help(text!(
            "put the repeated parts under `[[input.each]]`",
            "반복할 항목을 `[[input.each]]` 아래에 적으세요"
        ))
    })
}

/// Refuses a key that belongs to another kind of part.
fn check_keys(part: &Spanned<raw::Part>) -> Checked<()> {
    let keys = part.get_ref().keys();
    let has = |name: &str| keys.iter().any(|key| *key.get_ref() == name);
    let Some((kind, allowed)) = KINDS.iter().find(|(kind, _)| has(kind)) else { return Ok(()) };
    let fits = |key: &str| key == *kind || allowed.split(' ').any(|own| own == key);
    let Some(stray) = keys.iter().find(|key| !fits(key.get_ref())) else { return Ok(()) };
    let key = stray.get_ref();
    let message =
        text!("`{key}` does not go with `{kind}`", "`{key}` 키는 `{kind}` 항목에 쓸 수 없습니다");
    Err(fault(stray, message).help(text!(
        "start a new part with `[[input]]` above it, or remove it",
        "위에 `[[input]]`을 적어 새 항목을 시작하거나 이 키를 지우세요"
    )))
}
