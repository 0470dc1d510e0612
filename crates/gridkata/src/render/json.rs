//! A trace for programs. docs/explain.md describes every key.

use gridkata_core::grid::Cell;
use gridkata_core::output::Output;
use gridkata_core::text::Lang;
use gridkata_core::trace::Trace;
use serde::Serialize;
use serde_json::{Map, Value};

/// Structs rather than a `Value`, because a route may have a million cells.
#[derive(Serialize)]
struct Document<'a> {
    problem: &'a str,
    rows: usize,
    cols: usize,
    answer: Option<&'a Output>,
    steps: Vec<Step<'a>>,
    route: Option<Vec<[usize; 2]>>,
    cell: Option<Probe>,
}

#[derive(Serialize)]
struct Step<'a> {
    step: usize,
    caption: &'a str,
    changed: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<Map<String, Value>>,
}

#[derive(Serialize)]
struct Probe {
    row: usize,
    col: usize,
    lefts: Option<usize>,
    rights: Option<usize>,
    reason: Option<String>,
}

pub fn document(trace: &Trace, problem: &str, lang: Lang) -> String {
    let changed = trace.changes.counts(trace.frames.len());
    let steps = trace.frames.iter().enumerate().map(|(step, frame)| Step {
        step,
        caption: frame.caption.get(lang),
        changed: changed[step],
        cell: trace.probe.map(|cell| state(trace, cell, step)),
    });
    let counted_from_one = |&(row, col): &Cell| [row + 1, col + 1];
    let document = Document {
        problem,
        rows: trace.size.rows,
        cols: trace.size.cols,
        answer: trace.answer.as_ref(),
        steps: steps.collect(),
        route: trace.route().map(|route| route.iter().map(counted_from_one).collect()),
        cell: trace.probe.map(|cell| probe(trace, cell, lang)),
    };
    serde_json::to_string(&document).expect("every key is a string") + "\n"
}

fn state(trace: &Trace, cell: Cell, frame: usize) -> Map<String, Value> {
    let state = trace.state(cell, frame);
    let style = trace.style(state);
    let numbers =
        style.numbers.iter().zip(state.numbers).map(|(name, n)| (name.as_str(), n.into()));
    let kind = ("kind", style.id.as_str().into());
    [kind].into_iter().chain(numbers).map(|(name, value)| (name.to_owned(), value)).collect()
}

fn probe(trace: &Trace, cell: Cell, lang: Lang) -> Probe {
    // Every problem has these two keys. They are null where it counts no such steps.
    let [lefts, rights] = ["lefts", "rights"].map(|name| trace.steps_to(cell, name));
    let reason = trace.obstacle(cell).map(|reason| reason.get(lang).to_owned());
    Probe { row: cell.0 + 1, col: cell.1 + 1, lefts, rights, reason }
}
