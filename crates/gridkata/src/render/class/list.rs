//! Many programs for one problem: a row for each, and a count of each mistake.

use gridkata_core::text::{Lang, Text, printable};
use serde_json::{Value, json};

use super::rows::{self, RowJson};
use super::spreadsheet::to_csv;
use crate::class::Row;
use crate::listing::LeftOut;
use crate::render::Block;
use crate::status::Status;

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

pub struct List {
    pub rows: Vec<Row>,
    pub left_out: Vec<LeftOut>,
    /// Where the problem's tests are weak.
    pub weaknesses: Vec<Text>,
}

impl List {
    pub fn status(&self) -> Status {
        let left_out = self.left_out.iter().map(|own| own.status);
        self.rows.iter().map(Row::status).chain(left_out).max().unwrap_or(Status::Success)
    }

    /// How many programs share a row's mistake.
    fn mistake_count(&self, row: &Row) -> Option<usize> {
        let mistake = row.mistake()?;
        Some(self.rows.iter().filter(|other| other.mistake() == Some(mistake)).count())
    }

    /// The problem's, and then the programs'.
    pub fn warnings(&self) -> Vec<Text> {
        [self.weaknesses.clone(), rows::warnings(self.rows.iter(), &self.weaknesses)].concat()
    }

    pub fn blocks(&self, lang: Lang) -> Vec<Block> {
        let mistakes = rows::mistake_counts(self.rows.iter());
        let mistakes = mistakes.iter().map(|(id, count)| vec![printable(id), count.to_string()]);
        let heading = lang.pick(["Mistake", "Programs"], ["실수", "프로그램 수"]);

        let mut blocks = Vec::from_iter(rows::programs(self.rows.iter(), lang));
        blocks.extend(rows::left_out(self.left_out.iter(), lang));
        blocks.push(rows::verdict_counts(self.rows.iter()));
        blocks.extend(rows::table(heading, mistakes.collect()));
        blocks.extend(self.warnings().iter().map(|warning| rows::warning(warning, lang)));
        blocks
    }

    /// A row's entry in `--json`. That of a judged program is its whole `report`.
    pub fn entry(&self, problem: &str, row: &Row, report: Option<Value>, lang: Lang) -> Value {
        let Some(mut report) = report else {
            return json!({
                "problem": problem,
                "program": row.program,
                "verdict": null,
                "counterexample": null,
                "mistake": null,
                "error": RowJson::new(row, lang).error,
            });
        };
        report["mistake_count"] = json!(self.mistake_count(row));
        report
    }

    pub fn to_csv(&self, lang: Lang) -> Vec<u8> {
        let line = |row: &Row| {
            let mut entry = json!(RowJson::new(row, lang));
            entry["mistake_count"] = json!(self.mistake_count(row));
            let cell = |key: &str| match &entry[key] {
                Value::Null => String::new(),
                Value::String(text) => text.clone(),
                number => number.to_string(),
            };
            COLUMNS.map(cell).into()
        };
        to_csv([COLUMNS.map(str::to_owned).into()].into_iter().chain(self.rows.iter().map(line)))
    }
}
