//! The solutions of every built-in problem, and wrong programs that are made from them.
//!
//! They take minutes, so they run only with `cargo test -- --ignored`, as `.ci/run` does. The wrong
//! programs in Python would double that, so they run only if `EVERY_PROGRAM` is set.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::{env, fs};

use gridkata_core::catalogue;
use gridkata_core::problem::{Problem, TextFile, has_extension};
use gridkata_judge::{
    Cancel, Code, Event, Judge, Report, Scrutiny, Selection, Submission, Toolchains, Verdict,
};

use super::mistakes::Changed;
use super::{fixture, with_fixtures};
use crate::support::{BINARY, have};

/// For each of the slower languages.
const SMALL_CASES: usize = 30;

fn judge_of(problem: &Arc<Problem>, selection: Selection) -> Judge {
    Judge::new(Arc::clone(problem), Arc::new(Toolchains::new().with_warden(BINARY)), selection)
}

fn judged(judge: &Judge, source: TextFile) -> Report {
    let submission =
        Submission { scrutiny: Scrutiny::VerdictOnly, ..Submission::new(Code::Source(source)) };
    judge.judge(&submission, &mut |_: Event<'_>| {}, &Cancel::new()).unwrap()
}

fn solution(problem: &Problem, extension: &str) -> TextFile {
    let mut all = problem.sheet.solutions.iter().chain([&problem.sheet.reference]);
    all.find(|own| has_extension(&own.path, &[extension])).unwrap().clone()
}

#[test]
#[ignore = "it takes minutes"]
fn cpp_passes_each_whole_suite_and_python_and_java_its_small_cases() {
    if !have(&["g++", "python3", "javac"]) {
        return;
    }
    for problem in catalogue::all().map(Arc::new) {
        let cpp = judged(&judge_of(&problem, Selection::seeded(1)), solution(&problem, "cpp"));
        assert_eq!(cpp.verdict, Verdict::Accepted, "{}", cpp.program);

        let mut small = Vec::from_iter(cpp.trials.iter().map(|trial| &trial.case));
        small.retain(|case| case.is_small());
        let spread = small.iter().step_by(small.len().div_ceil(SMALL_CASES));
        let given = spread.map(|case| (case.name.clone(), case.input.clone())).collect();
        let judge = judge_of(&problem, Selection { seed: None, given });
        for extension in ["py", "java"] {
            let report = judged(&judge, solution(&problem, extension));
            assert_eq!(report.verdict, Verdict::Accepted, "{}", report.program);
        }
    }
}

#[test]
#[ignore = "it takes minutes"]
fn each_mistake_gets_its_name_and_other_faults_get_none() {
    if !have(&["g++", "python3"]) {
        return;
    }
    let tested_elsewhere = Vec::from_iter(with_fixtures().map(|problem| problem.sheet.id));
    let mut faults = Vec::new();
    for problem in catalogue::all().filter(|own| !tested_elsewhere.contains(&own.sheet.id)) {
        let problem = Arc::new(problem);
        let list = fs::read_to_string(fixture(&format!("wrong/{}.toml", problem.id()))).unwrap();
        let programs: BTreeMap<String, Changed> = toml::from_str(&list).unwrap();
        let (judge, mut tried) = (judge_of(&problem, Selection::seeded(1)), BTreeSet::new());
        for (path, changed) in programs {
            let (folder, extension) =
                (path.split('/').next().unwrap(), path.rsplit('.').next().unwrap());
            tried.insert(folder.to_owned());
            if extension == "py" && env::var_os("EVERY_PROGRAM").is_none() {
                continue;
            }
            let right = solution(&problem, extension);
            let report =
                judged(&judge, TextFile::new(&path, changed.applied_to(right.text).as_bytes()));
            let verdict = report.verdict;
            let name = report.mistake.map_or("unlisted".to_owned(), |mistake| mistake.id);
            if name != folder || report.counterexample.is_none() {
                faults.push(format!("{}: {path} gets {verdict:?}, as {name}", problem.id()));
            }
        }
        let known = problem.rules.mistakes().into_iter().map(|mistake| mistake.id);
        assert_eq!(tried, known.chain(["unlisted".to_owned()]).collect(), "{}", problem.id());
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
