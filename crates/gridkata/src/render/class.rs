//! The results of many programs: a row for each, and a count of each mistake.

use std::collections::BTreeMap;

use gridkata_core::failure::{Failure, Result};
use gridkata_core::text::{Lang, Text, printable, text};
use gridkata_judge::Verdict;
use gridkata_judge::report::{Report, ReportJson, memory_in_words, time_in_words};
use serde::Serialize;
use serde_json::Value;

use super::Block;
use crate::status::Status;

/// Each program's name, with its report or the reason that it could not be judged.
pub struct Class(pub Vec<(String, Result<Report>)>);

/// One entry of the list that `--json` prints.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Row<'a> {
    Judged {
        #[serde(flatten)]
        report: Box<ReportJson<'a>>,
        /// The programs that share its mistake.
        mistake_count: Option<usize>,
    },
    NotJudged {
        problem: &'a str,
        program: &'a str,
        verdict: (),
        counterexample: (),
        mistake: (),
        error: String,
    },
}

const COLUMNS: [&str; 9] = [
    "program",
    "language",
    "verdict",
    "mistake",
    "time",
    "memory",
    "mistake_count",
    "input",
    "error",
];

impl Class {
    pub fn status(&self) -> Status {
        let status =
            |report: &Result<Report>| report.as_ref().map_or(Status::Trouble, Status::from);
        self.0.iter().map(|(_, report)| status(report)).max().unwrap_or(Status::Success)
    }

    fn reports(&self) -> impl Iterator<Item = &Report> {
        self.0.iter().filter_map(|(_, report)| report.as_ref().ok())
    }

    fn mistake_counts(&self) -> BTreeMap<&str, usize> {
        tally(self.reports().filter_map(|report| Some(report.mistake.as_ref()?.id.as_str())))
    }

    pub fn blocks(&self, lang: Lang) -> Vec<Block> {
        let row = |(name, report): &(String, Result<Report>)| {
            let cells = match report {
                Ok(report) => {
                    let has_run = !report.trials.is_empty();
                    let measured = |figure: Text| {
                        if has_run { figure.get(lang).to_owned() } else { String::new() }
                    };
                    vec![
                        report.verdict.code().to_owned(),
                        report.mistake.as_ref().map_or(String::new(), |mistake| mistake.id.clone()),
                        measured(time_in_words(report.time())),
                        measured(memory_in_words(report.peak_bytes())),
                        saved_input(report),
                    ]
                }
                Err(_) => vec![lang.pick("not judged", "채점 못 함").to_owned()],
            };
            [name].into_iter().chain(&cells).map(|cell| printable(cell)).collect()
        };
        let heading = lang.pick(
            ["Program", "Verdict", "Mistake", "Time", "Memory", "Failing input"],
            ["프로그램", "결과", "실수", "시간", "메모리", "반례"],
        );
        let verdicts = tally(self.reports().map(|report| report.verdict));
        let verdicts =
            verdicts.iter().map(|(verdict, count)| format!("{} {count}", Verdict::code(*verdict)));
        let mut blocks = vec![
            Block::Table {
                heading: heading.map(str::to_owned).into(),
                rows: self.0.iter().map(row).collect(),
            },
            Block::Paragraph(verdicts.collect::<Vec<_>>().join(", ")),
        ];
        let mut counts: Vec<_> = self.mistake_counts().into_iter().collect();
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        if !counts.is_empty() {
            blocks.push(Block::Table {
                heading: lang
                    .pick(["Mistake", "Programs"], ["실수", "프로그램 수"])
                    .map(str::to_owned)
                    .into(),
                rows: counts
                    .iter()
                    .map(|(id, count)| vec![printable(id), count.to_string()])
                    .collect(),
            });
        }
        blocks
    }

    pub fn rows<'a>(&'a self, problem: &'a str, lang: Lang) -> Vec<Row<'a>> {
        let counts = self.mistake_counts();
        let row = |(program, report): &'a (String, Result<Report>)| match report {
            Ok(report) => Row::Judged {
                report: Box::new(report.in_language(lang)),
                mistake_count: report.mistake.as_ref().map(|own| counts[own.id.as_str()]),
            },
            Err(failure) => {
                let error = failure.summary(lang);
                Row::NotJudged {
                    problem,
                    program,
                    verdict: (),
                    counterexample: (),
                    mistake: (),
                    error,
                }
            }
        };
        self.0.iter().map(row).collect()
    }

    pub fn to_csv(&self, lang: Lang) -> Result<Vec<u8>> {
        let mut table = csv::Writer::from_writer(Vec::new());
        let entries = serde_json::json!(self.rows("", lang));
        let row = |entry: &Value| {
            COLUMNS.map(|key| {
                match if key == "input" { &entry["counterexample"]["file"] } else { &entry[key] } {
                    Value::Null => String::new(),
                    Value::String(text) => as_text(text),
                    number => number.to_string(),
                }
            })
        };
        let rows = entries.as_array().into_iter().flatten().map(row);
        let written = [COLUMNS.map(str::to_owned)]
            .into_iter()
            .chain(rows)
            .try_for_each(|row| table.write_record(row));
        let bytes = written.ok().and_then(|()| table.into_inner().ok());
        bytes.ok_or_else(|| Failure::new(text!("cannot make the table", "표를 만들 수 없습니다")))
    }
}

fn saved_input(report: &Report) -> String {
    let saved = report.counterexample.as_ref().and_then(|example| example.saved.as_ref());
    saved.map_or(String::new(), |saved| saved.file.to_string_lossy().into_owned())
}

fn tally<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

/// A spreadsheet would run a cell that starts like a formula.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{}", if is_formula { "'" } else { "" }, printable(cell))
}
