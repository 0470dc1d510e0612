//! Reads the values of flags, with errors in both languages.

use std::fmt;
use std::ops::RangeInclusive;

use gridkata_core::text::{Lang, Text, text};

/// What is wrong with a flag's value. clap shows it in English.
#[derive(Debug)]
pub struct BadValue(pub Text);

impl fmt::Display for BadValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.get(Lang::En))
    }
}

impl std::error::Error for BadValue {}

pub fn parse_seed(typed: &str) -> Result<u64, BadValue> {
    whole_number(typed, 0..=u64::MAX)
}

pub fn whole_number(typed: &str, allowed: RangeInclusive<u64>) -> Result<u64, BadValue> {
    let (low, high) = (allowed.start(), allowed.end());
    typed.parse().ok().filter(|number| allowed.contains(number)).ok_or_else(|| {
        BadValue(text!(
            "write a whole number from {low} to {high}",
            "{low} 이상 {high} 이하의 정수를 적으세요"
        ))
    })
}
