//! What is wrong with a declaration that loads.

use super::load::Aim;
use super::schema::{Bounds, Field, Schema};
use crate::text::{Text, text};

impl Schema {
    /// Its real faults: constraints that no input can keep, a fixed cell that is never on the grid,
    /// a formula that has no value or is too large, a set that was read as letters, and a least input
    /// that cannot be generated.
    pub fn faults(&self) -> Vec<Text> {
        let survey = self.survey();
        let too_large = self.load(Aim::LEAST).excess().map(|excess| {
            text!("even the smallest input {excess}", "가장 작은 입력조차 {excess}"; excess)
        });
        let failed_sets = self.fields.iter().filter_map(failed_set);
        survey
            .impossible
            .into_iter()
            .chain(survey.faults)
            .chain(failed_sets)
            .chain(too_large)
            .collect()
    }

    /// Says so if the largest input is past the limits of generation.
    pub fn oversize(&self) -> Option<Text> {
        let (rows, cols) = self.largest(Bounds::Official);
        let excess = self.load(Aim { rows, cols, length: i64::MAX, ..Aim::LEAST }).excess()?;
        Some(text!("the largest input {excess}", "가장 큰 입력의 크기가 {excess}"; excess))
    }
}

/// Braces can be letters, so a set with a slip in it, such as `{1 2 4}` or `{L, D}`, still loads.
fn failed_set(Field { name, letters, .. }: &Field) -> Option<Text> {
    let [b'{', inside @ .., b'}'] = &letters[..] else { return None };
    inside.iter().any(u8::is_ascii_alphanumeric).then(|| text!(
        "the braces of `{name}` are read as two of its letters: write letters as `d in L D`, and numbers as `K in {{1, 2, 4}}`",
        "`{name}` 필드의 중괄호가 올 수 있는 문자로 읽힙니다. 문자는 `d in L D`처럼, 수는 `K in {{1, 2, 4}}`처럼 적으세요"
    ))
}
