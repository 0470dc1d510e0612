//! Whether the judge points at the right line of slow and hungry programs, and how long that takes.
//!
//! Each program in `slow/` and `hungry/` ends its faulty lines with a comment of that word, which is
//! taken off before it is judged. Run it with `cargo bench --bench lines`, or add `-- WORD`. It needs
//! gcc, g++, a JDK and Python.

mod support;

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use gridkata_core::catalogue;
use gridkata_core::problem::TextFile;
use gridkata_judge::{
    Cancel, Code, Event, Judge, Report, Selection, Stage, Submission, Toolchains,
};
use support::table;
use walkdir::WalkDir;

fn main() {
    gridkata_judge::serve_if_warden();
    if !support::is_benchmarking() {
        return;
    }
    let (benches, mut rows) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("benches"), Vec::new());
    for mark in ["slow", "hungry"] {
        for entry in WalkDir::new(benches.join(mark)).min_depth(2).sort_by_file_name() {
            let path = entry.expect("the programs are readable").into_path();
            let name = path.strip_prefix(&benches).expect("it lies there").display().to_string();
            rows.extend(support::is_selected(&name).then(|| row(name, &path, mark)));
        }
    }
    table::print(&["Program", "Verdict", "Line", "Seconds to find it"], 3, &rows);
}

fn row(name: String, path: &Path, mark: &str) -> Vec<String> {
    let text = fs::read_to_string(path).expect("the program is readable");
    let marks = [format!("# {mark}"), format!("// {mark}")];
    let is_marked = |line: &str| marks.iter().any(|own| line.ends_with(own));
    let marked = Vec::from_iter(
        (1..).zip(text.lines()).filter(|(_, line)| is_marked(line)).map(|own| own.0),
    );
    let unmarked = text.replace(&marks[0], "").replace(&marks[1], "");

    let (report, time) = judged(TextFile::new(path, unmarked.as_bytes()));
    let lines = Vec::from_iter(report.findings.iter().filter_map(|own| own.line));
    let result = match lines.iter().find(|line| !marked.contains(line)) {
        Some(line) => format!("WRONG ({line})"),
        None if lines.is_empty() => "none".to_owned(),
        None => "right".to_owned(),
    };
    vec![name, report.verdict.code().to_owned(), result, format!("{:.1}", time.as_secs_f64())]
}

/// The source's folder names its problem.
fn judged(source: TextFile) -> (Report, Duration) {
    let folder = source.path.parent().and_then(Path::file_name).expect("it has a folder");
    let problem = catalogue::find(&folder.to_string_lossy()).expect("it is built in");
    let judge = Judge::new(Arc::new(problem), Arc::new(Toolchains::new()), Selection::seeded(1));
    let mut began = Instant::now();
    let mut note_stage = |event: Event<'_>| {
        if matches!(event, Event::Stage { stage: Stage::FindingLines, .. }) {
            began = Instant::now();
        }
    };
    let report =
        judge.judge(&Submission::new(Code::Source(source)), &mut note_stage, &Cancel::new());
    (report.expect("a verdict"), began.elapsed())
}
