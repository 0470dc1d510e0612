//! What a list and a table show alike: programs, mistakes, and files that are left out.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gridkata_core::failure::shown;
use gridkata_core::text::{Lang, Text, decode_path, printable, text};
use gridkata_judge::Verdict;
use gridkata_judge::report::{memory_in_words, time_in_words};
use serde::Serialize;

use crate::class::{Outcome, Row, Summary};
use crate::listing::LeftOut;
use crate::render::Block;

/// A [`Row`] for programs. Times are in seconds, and memory is in MB.
#[derive(Serialize)]
pub struct RowJson<'a> {
    pub program: &'a str,
    pub language: Option<&'a str>,
    pub verdict: Option<&'static str>,
    pub mistake: Option<&'a str>,
    pub time: Option<f64>,
    pub memory: Option<f64>,
    pub input: Option<String>,
    pub replay: Option<&'a str>,
    pub error: Option<String>,
    pub warnings: Vec<&'a str>,
}

impl<'a> RowJson<'a> {
    pub fn new(row: &'a Row, lang: Lang) -> Self {
        let summary = row.summary();
        let saved = summary.and_then(|own| own.saved.as_ref());
        let warnings = summary.iter().flat_map(|own| &own.warnings);
        let megabytes = |bytes: u64| (10.0 * bytes as f64 / f64::from(1 << 20)).round() / 10.0;
        Self {
            program: &row.program,
            language: summary.and_then(|own| own.language.as_deref()),
            verdict: row.verdict().map(Verdict::code),
            mistake: row.mistake(),
            time: summary.map(|own| own.time.as_millis() as f64 / 1000.0),
            memory: summary.map(|own| megabytes(own.peak_bytes)),
            input: saved.map(|own| decode_path(&own.file)),
            replay: saved.map(|own| own.replay.as_str()),
            error: reason(row, lang),
            warnings: warnings.map(|warning| warning.get(lang)).collect(),
        }
    }
}

/// Why a program was not run.
fn reason(row: &Row, lang: Lang) -> Option<String> {
    match &row.outcome {
        Outcome::Judged(summary) => summary.compiler_line.clone(),
        Outcome::Failed(failure) => Some(failure.summary(lang)),
        Outcome::NotReached => {
            Some(lang.pick("the run was interrupted", "채점이 중단되었습니다").to_owned())
        }
    }
}

/// None if it has no rows.
pub fn table<const N: usize>(heading: [&str; N], rows: Vec<Vec<String>>) -> Option<Block> {
    let heading = heading.map(str::to_owned).into();
    (!rows.is_empty()).then_some(Block::Table { heading, rows })
}

pub fn programs<'a>(rows: impl Iterator<Item = &'a Row>, lang: Lang) -> Option<Block> {
    let line = |row: &Row| {
        let verdict = row.verdict().map_or(lang.pick("not judged", "채점 못 함"), Verdict::code);
        let has_run = row.summary().filter(|own| own.verdict != Verdict::CompileError);
        let measured = |figure: fn(&Summary) -> Text| {
            has_run.map_or(String::new(), |own| figure(own).get(lang).to_owned())
        };
        let saved = has_run.and_then(|own| Some(shown(&own.saved.as_ref()?.file)));
        vec![
            printable(&row.program),
            verdict.to_owned(),
            printable(row.mistake().unwrap_or_default()),
            measured(|own| time_in_words(own.time)),
            measured(|own| memory_in_words(own.peak_bytes)),
            saved.or_else(|| reason(row, lang)).unwrap_or_default(),
        ]
    };
    let heading = lang.pick(
        ["Program", "Verdict", "Mistake", "Time", "Memory", "Failing input or error"],
        ["프로그램", "결과", "실수", "시간", "메모리", "반례 또는 오류"],
    );
    table(heading, rows.map(line).collect())
}

/// Such as "AC 3, WA 1".
pub fn verdict_counts<'a>(rows: impl Iterator<Item = &'a Row>) -> Block {
    let counts = tally(rows.filter_map(Row::verdict));
    let counts = counts.iter().map(|(verdict, count)| format!("{} {count}", verdict.code()));
    Block::Paragraph(counts.collect::<Vec<_>>().join(", "))
}

/// How many programs make each mistake, the commonest first.
pub fn mistake_counts<'a>(rows: impl Iterator<Item = &'a Row>) -> Vec<(&'a str, usize)> {
    let mut counts = Vec::from_iter(tally(rows.filter_map(Row::mistake)));
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

pub fn left_out<'a>(files: impl Iterator<Item = &'a LeftOut>, lang: Lang) -> Option<Block> {
    let line = |own: &LeftOut| vec![shown(&own.path), own.reason.get(lang).to_owned()];
    table(lang.pick(["Left out", "Why"], ["제외한 파일", "이유"]), files.map(line).collect())
}

pub fn left_out_warning(LeftOut { path, reason, .. }: &LeftOut) -> Text {
    let path = shown(path);
    text!("{path} is left out: {reason}", "{path} 제외: {reason}"; reason)
}

/// Each of the programs' warnings once, after the programs that earn it. The `known` ones are left out.
pub fn warnings<'a>(rows: impl Iterator<Item = &'a Row>, known: &[Text]) -> Vec<Text> {
    let mut shared: Vec<(&Text, Vec<String>)> = Vec::new();
    for row in rows {
        for warning in row.summary().iter().flat_map(|summary| &summary.warnings) {
            match shared.iter_mut().find(|(own, _)| *own == warning) {
                Some((_, programs)) => programs.push(printable(&row.program)),
                None => shared.push((warning, vec![printable(&row.program)])),
            }
        }
    }
    shared.retain(|(warning, _)| !known.contains(warning));
    let named = |(warning, programs): (&Text, Vec<String>)| {
        warning.map(|words| format!("{}: {words}", programs.join(", ")))
    };
    shared.into_iter().map(named).collect()
}

pub fn warning(words: &Text, lang: Lang) -> Block {
    Block::Paragraph(format!("{}: {}", lang.pick("Warning", "주의"), words.get(lang)))
}

fn tally<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}
