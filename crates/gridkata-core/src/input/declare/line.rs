//! Checks a `line`, a `hidden` line or a `list`: its fields, and the rules between them.

use toml::{Spanned, Value};

use super::raw::{self, Words};
use super::scope::{Scope, example, range, symbol_list};
use super::{Checked, fault};
use crate::input::arithmetic::Undefined;
use crate::input::expr::{Expr, Slot, chain, is_name};
use crate::input::schema::{Axis, Field, Limit, Line, List, Range, Rule, Test};
use crate::text::{printable, text};

impl Scope {
    pub fn line(&mut self, declared: &Spanned<Vec<Words>>, raw: &raw::Part) -> Checked<Line> {
        if declared.get_ref().is_empty() {
            let message = text!("this needs at least one field", "필드가 하나는 있어야 합니다");
            return Err(fault(declared, message));
        }
        let is_hidden = raw.hidden.is_some();
        let mut fields = Vec::new();
        for words in declared.get_ref() {
            let slot = self.declare(words)?;
            fields.push(slot);
            self.hidden.extend(is_hidden.then_some(slot));
        }
        let wide = raw.wide.as_ref().map(Spanned::get_ref);
        for words in wide.iter().flat_map(|wide| &wide.fields) {
            let (name, range) = self.bounded(words)?;
            let slot = self.among(&fields, &Spanned::new(words.span(), name.to_owned()))?;
            self.fields[slot].range.wide = Some(range);
        }
        let rules = Limit {
            official: self.rules(raw.require.as_ref().map_or(&[], |rules| rules.get_ref()))?,
            wide: wide.and_then(|wide| wide.require.as_ref()).map(|r| self.rules(r)).transpose()?,
        };
        let mut line =
            Line { fields, rules, points: Vec::new(), rectangles: Vec::new(), is_hidden };
        self.positions(&mut line, raw)?;
        Ok(line)
    }

    pub fn list(&mut self, count: &Spanned<Value>, raw: &raw::Part) -> Checked<List> {
        let fields = raw.fields.as_ref().ok_or_else(|| {
            fault(count, text!("this list has no `fields`", "이 목록에 `fields`가 없습니다"))
                .help(example(r#"fields = ["1 <= x <= N"]"#))
        })?;
        let count = self.extent(count, Axis::Items)?;
        let outer = self.visible.len();
        let record = self.line(fields, raw)?;
        self.visible.truncate(outer);
        let increasing = raw.increasing.as_ref().map(|name| self.among(&record.fields, name));
        let increasing = increasing.transpose()?.map(|slot| record.index(slot));
        let distinct = raw.distinct.as_ref().map(|groups| self.distinct(groups, &record));
        let distinct = distinct.transpose()?.unwrap_or_default();
        Ok(List { count, record, one_line: raw::is_set(&raw.one_line), distinct, increasing })
    }

    /// Reads `true`, `["r", "c"]` or `[["r", "c"], ["z"]]`.
    fn distinct(&self, declared: &Spanned<Value>, record: &Line) -> Checked<Vec<Vec<usize>>> {
        let unusable = || {
            let message = text!(
                "`distinct` is `true`, a list of fields, or several such lists",
                "`distinct`에는 `true`나 필드의 목록, 또는 그런 목록 여러 개를 적습니다"
            );
            fault(declared, message).help(example(r#"["r", "c"], [["r", "c"], ["z"]]"#))
        };
        let index = |name: &Value| {
            let name =
                Spanned::new(declared.span(), name.as_str().ok_or_else(unusable)?.to_owned());
            Ok(record.index(self.among(&record.fields, &name)?))
        };
        let group = |names: &Value| {
            let names = names.as_array().filter(|names| !names.is_empty()).ok_or_else(unusable)?;
            let mut group = names.iter().map(index).collect::<Checked<Vec<usize>>>()?;
            group.sort_unstable();
            group.dedup();
            Ok(group)
        };
        match declared.get_ref() {
            Value::Boolean(false) => Ok(Vec::new()),
            Value::Boolean(true) => Ok(vec![(0..record.fields.len()).collect()]),
            Value::Array(groups) if groups.iter().any(Value::is_array) => {
                groups.iter().map(group).collect()
            }
            names => Ok(vec![group(names)?]),
        }
    }

    /// Declares the field `1 <= N <= 50`, `N in {1, 2, 4}` or `turn in L D`.
    fn declare(&mut self, words: &Words) -> Checked<Slot> {
        let source = words.get_ref();
        let (mut letters, mut choices) = (Vec::new(), Vec::new());
        let (name, range) = match source.split_once(" in ") {
            Some((name, options)) if is_name(name.trim()) => {
                match (number_set(words, options), symbol_list(words, options)) {
                    (Some(Ok(numbers)), _) => choices = numbers,
                    (Some(Err(fault)), Err(_)) => return Err(fault),
                    // Braces and commas can be letters, too.
                    (_, Ok(list)) => letters = list,
                    (None, Err(fault)) => {
                        return Err(fault.help(example(r#""d in L D", "N in {2, 4, 8}""#)));
                    }
                }
                let min = choices.first().map_or(0, |&least| least.into());
                let max = choices.last().map_or(letters.len() as i128 - 1, |&most| most.into());
                (name.trim(), range(words, Expr::Number(min), Expr::Number(max))?)
            }
            _ => self.bounded(words)?,
        };
        if self.visible.iter().any(|&slot| self.fields[slot].name == name) {
            let message =
                text!("`{name}` is declared twice", "`{name}` 필드가 두 번 선언되었습니다");
            return Err(fault(words, message).help(text!("rename one", "한쪽의 이름을 바꾸세요")));
        }
        self.visible.push(self.fields.len());
        self.fields.push(Field {
            name: name.to_owned(),
            range: Limit { official: range, wide: None },
            letters,
            choices,
            measures: Vec::new(),
            lengths_given: 0,
            coordinate: None,
            implied: Vec::new(),
        });
        Ok(self.fields.len() - 1)
    }

    fn bounded<'a>(&self, words: &'a Words) -> Checked<(&'a str, Range)> {
        match chain(words.get_ref())[..] {
            [(_, min), (above, name), (below, max)] if is_name(name) => {
                let (min, max) = (self.expr(words, min)?, self.expr(words, max)?);
                Ok((name, range(words, min.plus(above), max.plus(-below))?))
            }
            _ => {
                let message = text!(
                    "a field is a name between its two limits",
                    "필드는 이름을 하한과 상한 사이에 적습니다"
                );
                Err(fault(words, message).help(example(r#""1 <= N <= 100""#)))
            }
        }
    }

    fn rules(&self, declared: &[Words]) -> Checked<Vec<Rule>> {
        let mut rules = Vec::new();
        for words in declared {
            let source = printable(words.get_ref());
            rules.extend(
                self.tests(words)?.into_iter().map(|test| Rule { test, source: source.clone() }),
            );
        }
        Ok(rules)
    }

    /// Reads `3 <= N*M < 1000`, `a != b` or `(r, c) != (1, 1)`.
    fn tests(&self, words: &Words) -> Checked<Vec<Test>> {
        let source = words.get_ref();
        if let Some((left, right)) = source.split_once("!=").or_else(|| source.split_once('≠')) {
            let (left, right) = (self.tuple(words, left)?, self.tuple(words, right)?);
            if left.len() != right.len() {
                let message = text!(
                    "both sides of `!=` need the same number of values",
                    "`!=` 양쪽에 있는 값의 개수가 같아야 합니다"
                );
                return Err(fault(words, message).help(example(r#""(r, c) != (1, 1)""#)));
            }
            return Ok(vec![Test::Differs(left.into_iter().zip(right).map(Into::into).collect())]);
        }
        let terms = chain(source);
        if terms.len() < 2 {
            let message = text!(
                "a rule compares with `<=`, `<` or `!=`",
                "조건은 `<=`, `<`, `!=` 중 하나로 비교합니다"
            );
            return Err(fault(words, message).help(example(r#""3 <= N*M <= 1000""#)));
        }
        let mut tests = Vec::new();
        for (&(_, small), &(gap, large)) in terms.iter().zip(&terms[1..]) {
            tests.push(Test::AtMost(self.expr(words, small)?.plus(gap), self.expr(words, large)?));
        }
        Ok(tests)
    }

    /// Reads one formula, or several in brackets.
    fn tuple(&self, words: &Words, source: &str) -> Checked<Vec<Expr>> {
        match enclosed(source, '(', ')').filter(|inner| inner.contains(',')) {
            Some(inner) => inner.split(',').map(|item| self.expr(words, item)).collect(),
            None => Ok(vec![self.expr(words, source)?]),
        }
    }
}

/// Reads `{1, 2, 2^10}`; none if there are no braces.
fn number_set(words: &Words, source: &str) -> Option<Checked<Vec<i64>>> {
    let number = |item: &str| {
        let exact = Scope::default().expr(words, item)?.exact(&[]);
        let fitting = exact.and_then(|number| number.try_into().map_err(|_| Undefined::TooLarge));
        fitting.map_err(|why| fault(words, why.in_formula(&printable(item.trim()))))
    };
    let numbers: Checked<Vec<i64>> = enclosed(source, '{', '}')?.split(',').map(number).collect();
    Some(numbers.map(|mut numbers| {
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }))
}

fn enclosed(source: &str, open: char, close: char) -> Option<&str> {
    source.trim().strip_prefix(open)?.strip_suffix(close)
}
