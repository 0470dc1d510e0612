//! A class's marks as a table of students by problems. docs/class.md describes each form.

use gridkata_core::text::{Lang, Text, decode_path, printable, text};
use gridkata_judge::Verdict;
use serde_json::{Map, Value, json};

use super::rows::{self, RowJson};
use super::spreadsheet::{BYTE_ORDER_MARK, to_csv};
use crate::class::{Cell, Column, Marks, Outcome, Row, Student};
use crate::listing::LeftOut;
use crate::render::Block;

/// Stands for the verdict where no program of a cell could be judged.
const NOT_JUDGED: &str = "?";

pub fn blocks(marks: &Marks, lang: Lang) -> Vec<Block> {
    let needs_a_look = |row: &&Row| match &row.outcome {
        Outcome::Judged(summary) => summary.verdict != Verdict::Accepted,
        Outcome::Failed(_) => true,
        Outcome::NotReached => false,
    };
    let mut blocks = vec![students(marks, lang)];
    blocks.extend(legend(marks).iter().map(|line| Block::Paragraph(line.get(lang).to_owned())));
    blocks.extend(problems(marks, lang));
    blocks.extend(warnings(marks).iter().map(|warning| rows::warning(warning, lang)));
    blocks.extend(rows::programs(marks.rows().filter(needs_a_look), lang));
    blocks.extend(rows::left_out(marks.left_out(), lang));
    blocks
}

/// Where each problem's tests are weak, and then the programs' warnings.
pub fn warnings(marks: &Marks) -> Vec<Text> {
    let mut all = Vec::new();
    for problem in &marks.problems {
        let name = printable(&problem.full_name());
        all.extend(problem.warnings.iter().map(|own| own.map(|words| format!("{name}: {words}"))));
    }
    all.extend(rows::warnings(marks.rows(), &[]));
    all
}

fn mark(cell: &Cell) -> &'static str {
    let missing = if cell.is_tried() { NOT_JUDGED } else { "" };
    cell.verdict().map_or(missing, Verdict::code)
}

fn students(marks: &Marks, lang: Lang) -> Block {
    let mut heading = vec![lang.pick("Student", "학생").to_owned()];
    heading.extend(marks.problems.iter().map(|problem| printable(&problem.short_name())));
    heading.push(lang.pick("Solved", "맞힌 문제").to_owned());
    let line = |student: &Student| {
        let mut cells = vec![printable(&student.name)];
        cells.extend(student.cells.iter().map(|cell| match cell.0.len() {
            0 => "-".to_owned(),
            1 => mark(cell).to_owned(),
            count => format!("{} ({count})", mark(cell)),
        }));
        cells.push(student.solved().to_string());
        cells
    };
    Block::Table { heading, rows: marks.students.iter().map(line).collect() }
}

/// Explains only the signs that the table has.
fn legend(marks: &Marks) -> Vec<Text> {
    let cells = || marks.students.iter().flat_map(|student| &student.cells);
    let mut lines = Vec::new();
    if cells().any(|cell| cell.0.len() > 1) {
        lines.push(text!(
            "A number in brackets counts the files, and the best verdict is shown.",
            "괄호 안의 수는 파일 개수이고, 그중 가장 좋은 결과를 보여 줍니다."
        ));
    }
    if cells().any(|cell| mark(cell) == NOT_JUDGED) {
        lines.push(text!(
            "{NOT_JUDGED} is a program that was not judged.",
            "{NOT_JUDGED} 표시는 채점하지 못한 프로그램입니다."
        ));
    }
    lines
}

fn problems(marks: &Marks, lang: Lang) -> Option<Block> {
    let line = |(index, problem): (usize, &Column)| {
        let cells = marks.column(index);
        let mistakes = rows::mistake_counts(cells.clone().flat_map(|cell| &cell.0));
        let mistakes = mistakes.iter().map(|(id, count)| format!("{} {count}", printable(id)));
        vec![
            printable(&problem.full_name()),
            printable(problem.title.get(lang)),
            cells.clone().filter(|cell| cell.is_tried()).count().to_string(),
            cells.filter(|cell| cell.is_solved()).count().to_string(),
            mistakes.collect::<Vec<_>>().join(", "),
        ]
    };
    let heading = lang.pick(
        ["Problem", "Title", "Tried", "Solved", "Mistakes"],
        ["문제", "제목", "낸 학생", "맞힌 학생", "실수"],
    );
    rows::table(heading, marks.problems.iter().enumerate().map(line).collect())
}

pub fn json(marks: &Marks, lang: Lang) -> Value {
    let problem = |own: &Column| {
        let warnings = Vec::from_iter(own.warnings.iter().map(|warning| warning.get(lang)));
        let title = own.title.get(lang);
        json!({ "problem": own.id, "number": own.number, "title": title, "warnings": warnings })
    };
    let student = |own: &Student| {
        let mut results = Map::new();
        for (problem, cell) in marks.problems.iter().zip(&own.cells) {
            let programs = Vec::from_iter(cell.0.iter().map(|row| RowJson::new(row, lang)));
            let result =
                json!({ "verdict": cell.verdict().map(Verdict::code), "programs": programs });
            results.insert(problem.id.clone(), if cell.is_tried() { result } else { Value::Null });
        }
        json!({ "student": own.name, "solved": own.solved(), "results": results })
    };
    let mut files = Vec::new();
    for Student { name, left_out: own_files, .. } in &marks.students {
        files.extend(own_files.iter().map(|own| left_out_json(Some(name), own, lang)));
    }
    files.extend(marks.strays.iter().map(|own| left_out_json(None, own, lang)));
    json!({
        "problems": Vec::from_iter(marks.problems.iter().map(problem)),
        "students": Vec::from_iter(marks.students.iter().map(student)),
        "left_out": files,
    })
}

fn left_out_json(student: Option<&str>, own: &LeftOut, lang: Lang) -> Value {
    json!({ "student": student, "file": decode_path(&own.path), "reason": own.reason.get(lang) })
}

pub fn csv(marks: &Marks) -> Vec<u8> {
    let mut heading = vec!["student".to_owned()];
    heading.extend(marks.problems.iter().map(Column::full_name));
    heading.extend(["solved", "left_out"].map(str::to_owned));
    let line = |student: &Student| {
        let left_out = Vec::from_iter(student.left_out.iter().map(|own| decode_path(&own.path)));
        let mut cells = vec![student.name.clone()];
        cells.extend(student.cells.iter().map(|cell| mark(cell).to_owned()));
        cells.extend([student.solved().to_string(), left_out.join(" | ")]);
        cells
    };
    let lines = [heading].into_iter().chain(marks.students.iter().map(line));
    [BYTE_ORDER_MARK, &to_csv(lines)].concat()
}
