//! The `answer` key: limits on every number in a right output.

use super::raw::Words;
use super::scope::{Scope, example};
use super::{Checked, fault};
use crate::input::arithmetic::{HUGE, Undefined, is_huge};
use crate::text::{Text, excerpt, printable, text};

#[derive(Clone, Debug)]
pub struct AnswerBound {
    min: i128,
    max: i128,
    source: String,
}

impl AnswerBound {
    /// Reads `0..10^9`, `..100` or `1..`.
    pub(super) fn parse(words: &Words) -> Checked<Self> {
        let source = printable(words.get_ref());
        let unusable = || {
            let message = text!(
                "`answer` is a range, with the smaller limit first",
                "`answer`에는 범위를 적고, 작은 값을 앞에 둡니다"
            );
            fault(words, message).help(example(r#""..10^9""#))
        };
        let end = |formula: &str, open: i128| {
            if formula.trim().is_empty() {
                return Ok(open);
            }
            match Scope::default().expr(words, formula)?.exact(&[]) {
                Ok(number) if !is_huge(number) => Ok(number),
                other => Err(fault(
                    words,
                    other.err().unwrap_or(Undefined::TooLarge).in_formula(&source),
                )),
            }
        };
        let (min, max) = words.get_ref().split_once("..").ok_or_else(unusable)?;
        let (min, max) = (end(min, -HUGE)?, end(max, HUGE)?);
        if min > max { Err(unusable()) } else { Ok(Self { min, max, source }) }
    }

    pub(super) fn starts_at_zero(&self) -> bool {
        self.min == 0
    }

    pub(super) fn broken_by(&self, output: &str) -> Option<Text> {
        let is_outside =
            |word: &&str| whole_number(word).is_some_and(|n| !(self.min..=self.max).contains(&n));
        let number = excerpt(output.split_ascii_whitespace().find(is_outside)?, 1, 40);
        let source = &self.source;
        Some(text!(
            "the answer holds {number}, which is outside the declared range {source}",
            "답에 나온 수({number})가 선언된 범위({source})를 벗어납니다"
        ))
    }
}

fn whole_number(word: &str) -> Option<i128> {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let size = digits.parse().unwrap_or(HUGE);
    Some(if word.starts_with('-') { -size } else { size })
}

#[cfg(test)]
mod tests {
    use crate::input::Manifest;

    fn declared(bound: &str) -> Option<Manifest> {
        let input = r#"input = [{ line = ["1 <= N <= 9"] }]"#;
        Manifest::parse(&format!("format = 1\ntitle = 't'\nanswer = '{bound}'\n{input}")).ok()
    }

    #[test]
    fn every_number_of_the_output_is_bounded() {
        let long = "9".repeat(200);
        for (bound, output, is_broken) in [
            ("0..10^9", "0 1000000000\nNO 12x", false),
            ("0..10^9", "3\n1000000001", true),
            ("0..10^9", "-1", true),
            ("..10^20", "-5 100000000000000000000", false),
            ("..10^20", "100000000000000000001", true),
            ("..5", &long, true),
            ("..5", &format!("-{long}"), false),
            ("1..", &long, false),
        ] {
            let reason = declared(bound).unwrap().broken_answer_bound(output);
            assert_eq!(reason.is_some(), is_broken, "{bound}: {output}");
        }
    }

    #[test]
    fn a_bound_is_a_range_of_plain_numbers() {
        for bound in ["5", "9..1", "0..N", "0..1/0", "0..10^100"] {
            assert!(declared(bound).is_none(), "{bound}");
        }
    }
}
