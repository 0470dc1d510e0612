//! The fields that a declaration has named so far, and the formulas and lengths made of them.

use toml::{Spanned, Value};

use super::raw::Words;
use super::{Checked, fault};
use crate::input::expr::{Expr, Slot};
use crate::input::schema::{Axis, Extent, Field, Line, Range};
use crate::text::{Text, printable, suggestion, text};

/// The fields declared so far, and those of them that a name can reach from here.
#[derive(Default)]
pub struct Scope {
    pub fields: Vec<Field>,
    pub visible: Vec<Slot>,
    /// The hidden fields, and the first of them that formulas may name at present.
    pub hidden: Vec<Slot>,
    first_seen: Option<Slot>,
}

impl Scope {
    /// Reads a length: a field's name or a number.
    pub fn extent(&mut self, value: &Spanned<Value>, axis: Axis) -> Checked<Extent> {
        let expr = match value.get_ref() {
            Value::Integer(number) => Some(Expr::Number((*number).into())),
            Value::String(source) => Some(self.expr(value, source)?),
            _ => None,
        };
        match expr {
            Some(Expr::Number(length @ 1..=1_000_000)) => Ok(Extent::Fixed(length as usize)),
            Some(Expr::Field(slot)) => {
                let Field { name, range, letters, .. } = &self.fields[slot];
                let least = i64::from(axis != Axis::Items);
                if range.official.min.constant().is_some_and(|min| min < least) {
                    let message = text!(
                        "`{name}` is a length here, so it must be at least {least}",
                        "`{name}` 필드는 길이로 쓰이므로 {least} 이상이어야 합니다"
                    );
                    let help = if letters.is_empty() {
                        text!("raise its lower limit", "하한을 올리세요")
                    } else {
                        example(r#""N in {2, 4, 8}""#)
                    };
                    return Err(fault(value, message).help(help));
                }
                self.measure(slot, axis);
                self.fields[slot].lengths_given += u32::from(axis == Axis::Items);
                Ok(Extent::Field(slot))
            }
            _ => Err(fault(
                value,
                text!(
                    "a length is the name of an earlier field, or a number from 1 to 1000000",
                    "길이에는 앞에 나온 필드의 이름이나 1 이상 1000000 이하의 수를 적습니다"
                ),
            )),
        }
    }

    pub fn is_never_zero(&self, extent: Extent) -> bool {
        match extent {
            Extent::Fixed(_) => true,
            Extent::Field(slot) => self.fields[slot].range.official.min.constant() > Some(0),
        }
    }

    pub fn measure(&mut self, slot: Slot, axis: Axis) {
        if !self.fields[slot].measures.contains(&axis) {
            self.fields[slot].measures.push(axis);
        }
    }

    /// Lets `read` name the fields of these hidden lines, and those that it declares.
    pub fn seeing<T>(&mut self, lines: &[(usize, Line)], read: impl FnOnce(&mut Self) -> T) -> T {
        self.first_seen = Some(lines.first().map_or(self.fields.len(), |(_, line)| line.fields[0]));
        let result = read(self);
        self.first_seen = None;
        result
    }

    pub fn expr<T>(&self, at: &Spanned<T>, source: &str) -> Checked<Expr> {
        let resolve = |name: &str| {
            let slot = self.find(&self.visible, name)?;
            if self.hidden.contains(&slot) && self.first_seen.is_none_or(|first| slot < first) {
                return Err(text!(
                    "`{name}` is hidden, so only the `fixed` and `count` of the next grid may name it",
                    "`{name}` 필드는 숨은 필드라서 바로 다음 격자의 `fixed`와 `count`에만 쓸 수 있습니다"
                ));
            }
            Ok(slot)
        };
        Expr::parse(source, &resolve).map_err(|why| fault(at, why))
    }

    /// Reads `2`, `1..N`, `3..` or `..13`.
    pub fn span(&self, words: &Words) -> Checked<Range> {
        let source = words.get_ref();
        let (min, max) = source.split_once("..").unwrap_or((source, source));
        let end = |source: &str, open| match source.trim() {
            "" => Ok(Expr::Number(open)),
            source => self.expr(words, source),
        };
        range(words, end(min, 0)?, end(max, i64::MAX.into())?)
    }

    pub fn among(&self, slots: &[Slot], name: &Words) -> Checked<Slot> {
        self.find(slots, name.get_ref()).map_err(|why| fault(name, why))
    }

    fn find(&self, slots: &[Slot], name: &str) -> Result<Slot, Text> {
        slots.iter().copied().find(|&slot| self.fields[slot].name == name).ok_or_else(|| {
            let fix = match slots {
                [] => text!("declare it on an earlier `line`", "앞의 `line`에서 먼저 선언하세요"),
                _ => suggestion(name, slots.iter().map(|&slot| self.fields[slot].name.as_str())),
            };
            let name = printable(name);
            text!("no field `{name}` is known here; {fix}", "여기서는 `{name}` 필드를 알 수 없습니다. {fix}"; fix)
        })
    }
}

pub fn range(words: &Words, min: Expr, max: Expr) -> Checked<Range> {
    match min.constant().zip(max.constant()) {
        Some((low, high)) if low > high => Err(fault(
            words,
            text!(
                "no number is at least {low} and at most {high}",
                "{low} 이상이면서 {high} 이하인 수는 없습니다"
            ),
        )
        .help(text!("put the smaller limit first", "작은 값을 앞에 적으세요"))),
        _ => Ok(Range { min, max, source: printable(words.get_ref()) }),
    }
}

/// A string or a number as text, so that authors may write either `1` or `"1"`.
pub fn spelling(value: &Spanned<Value>) -> Words {
    let words = match value.get_ref() {
        Value::String(words) => words.clone(),
        Value::Integer(number) => number.to_string(),
        other => format!("<{}>", other.type_str()),
    };
    Spanned::new(value.span(), words)
}

pub fn example(source: &str) -> Text {
    text!("for example: {source}", "예: {source}")
}

/// The characters of `source`, less any spaces.
pub fn symbol_list(at: &Words, source: &str) -> Checked<Vec<u8>> {
    let list: Vec<u8> = source.bytes().filter(|&byte| byte != b' ').collect();
    let repeats = (1..list.len()).any(|i| list[..i].contains(&list[i]));
    if list.is_empty() || repeats || !list.iter().all(u8::is_ascii_graphic) {
        let message = text!(
            "symbols are visible ASCII characters, each listed once",
            "기호는 눈에 보이는 ASCII 문자로, 한 번씩만 적습니다"
        );
        return Err(fault(at, message).help(example(r#"".#S""#)));
    }
    Ok(list)
}
