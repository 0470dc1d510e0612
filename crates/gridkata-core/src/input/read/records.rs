//! Reads the fields of a line, and the records of a list.

use foldhash::HashSet;

use super::{Reader, Result, Sink};
use crate::error::{Error, ErrorKind};
use crate::input::schema::{Line, List, key};
use crate::text::{Text, text};

impl<S: Sink> Reader<'_, S> {
    pub(super) fn list(&mut self, list: &List) -> Result<()> {
        let count = list.count.eval(&self.fields);
        let mut seen = vec![HashSet::default(); list.distinct.len()];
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
            let values = list.record.values(&self.fields);
            let rising = list.increasing.map(|field| values[field]);
            let mut groups = list.distinct.iter().zip(&mut seen);
            let repeated = groups
                .find_map(|(group, seen)| (!seen.insert(key(group, values))).then_some(group));
            let broken = if let Some(group) = repeated {
                Some(self.occurs_twice(&list.record, group))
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
    pub(super) fn record(
        &mut self,
        line: &Line,
        continues_line: bool,
        closes_line: bool,
    ) -> Result<()> {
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
            let at = self.positions[index];
            if !field.offers(value) {
                return Err(self.not_offered(field, value, at));
            }
            match range.exact(&self.fields) {
                Ok((min, max)) if (min..=max).contains(&value.into()) => {}
                Ok(_) => return Err(self.out_of_range(&Text::same(&field.name), value, range, at)),
                Err(why) => return Err(self.undefined(why, &range.source, at)),
            }
        }
        for rule in line.rules.get(self.bounds) {
            let (source, at) = (&rule.source, self.positions[0]);
            if !rule.holds(&self.fields).map_err(|why| self.undefined(why, source, at))? {
                let message = text!(
                    "these numbers break the limit {source}",
                    "이 수들은 {source} 제한을 벗어납니다"
                );
                return Err(Error::new(ErrorKind::OutOfRange, message, self.scanner.place(at)));
            }
        }
        Ok(())
    }

    #[cold]
    fn occurs_twice(&self, line: &Line, group: &[usize]) -> Text {
        if group.len() == line.fields.len() {
            return text!("this entry occurs twice", "같은 항목이 두 번 나옵니다");
        }
        let names = group.iter().map(|&index| self.schema.fields[line.fields[index]].name.as_str());
        let names = names.collect::<Vec<_>>().join(" ");
        text!("an earlier entry has the same `{names}`", "`{names}` 값이 같은 항목이 앞에 있습니다")
    }

    pub(super) fn names(&self, line: &Line) -> String {
        let names = line.fields.iter().map(|&slot| self.schema.fields[slot].name.as_str());
        names.collect::<Vec<_>>().join(" ")
    }
}
