//! Batches save starts, and decide nothing that an ordinary run would not.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use gridkata_core::input::Input;
use gridkata_core::text::Lang;
use gridkata_judge::runner::Run;
use gridkata_judge::suite::Weight;
use gridkata_judge::sys::Ending;
use gridkata_judge::{Report, Verdict};
use serde_json::json;

use crate::fake::{Fake, ends, hangs, judged, prints, problem};

type Behaviour = fn(&Input, &str) -> Run;

fn right(_: &Input, answer: &str) -> Run {
    prints(answer)
}

fn wrong_from_four_rows(input: &Input, answer: &str) -> Run {
    prints(if input.measure().rows >= 4 { "0" } else { answer })
}

/// The report on a program for shortest-maze, and the number of its ordinary runs.
fn judged_with(ordinary: Behaviour, in_batches: Option<Behaviour>) -> (Report, usize) {
    let (maze, runs) = (problem("shortest-maze"), Arc::new(AtomicUsize::new(0)));
    let counter = Arc::clone(&runs);
    let mut fake = Fake::new().knowing(&maze, "program", move |input, answer| {
        counter.fetch_add(1, Relaxed);
        ordinary(input, answer)
    });
    if let Some(behaviour) = in_batches {
        fake = fake.knowing(&maze, "batch", behaviour).batching("program", "batch");
    }
    (judged(&fake.judge_of(&maze), "program"), runs.load(Relaxed))
}

#[track_caller]
fn assert_same_report(ordinary: Behaviour, in_batches: Behaviour) -> [usize; 2] {
    let [plain, batched] = [None, Some(in_batches)].map(|own| judged_with(ordinary, own));
    assert_eq!(json!(batched.0.in_language(Lang::En)), json!(plain.0.in_language(Lang::En)));
    [plain.1, batched.1]
}

#[test]
fn batches_spare_most_runs_and_change_no_report() {
    let crashes: Behaviour = |input, answer| match input.measure().cols {
        3 => ends(Ending::Exited(1)),
        _ => wrong_from_four_rows(input, answer),
    };
    for program in [right, wrong_from_four_rows, crashes] {
        let [plain, batched] = assert_same_report(program, program);
        assert!(3 * batched < plain, "{batched} of {plain}");
    }
    let sometimes_hangs: Behaviour =
        |input, answer| if input.measure().rows == 7 { hangs() } else { prints(answer) };
    assert_same_report(sometimes_hangs, sometimes_hangs);
}

#[test]
fn a_batch_that_an_ordinary_run_contradicts_counts_for_nothing() {
    assert_same_report(right, wrong_from_four_rows);
    assert_same_report(wrong_from_four_rows, |input, answer| match input.measure().rows {
        ..4 => prints(answer),
        _ => prints("1"),
    });
    assert_same_report(|_, _| prints("0"), right);
    assert_same_report(|_, _| hangs(), right);
}

#[test]
fn a_program_that_starts_near_its_limit_gets_only_ordinary_runs() {
    let heavy: Behaviour = |input, answer| Run {
        time: Duration::from_millis(if input.measure().rows == 7 { 2000 } else { 900 }),
        ..prints(answer)
    };
    assert_same_report(heavy, right);
}

#[test]
fn a_timed_case_is_never_in_a_batch() {
    let marked: Behaviour = |input, answer| match input.measure().cells {
        ..=200 => prints(answer),
        _ => prints(format!("{answer} ")),
    };
    let (report, _) = judged_with(marked, Some(right));
    let larger = report.trials.iter().filter(|trial| trial.case.input.measure().cells > 200);
    let batched = Vec::from_iter(larger.filter(|trial| !trial.run.output.ends_with(" \n")));
    assert!(!batched.is_empty() && batched.iter().all(|trial| trial.case.weight != Weight::Timed));
}

#[test]
fn the_counterexample_fails_in_an_ordinary_run() {
    static SUITE: LazyLock<Report> = LazyLock::new(|| judged_with(right, None).0);
    fn wrong_from_eleven_rows(input: &Input, answer: &str) -> Run {
        prints(if input.measure().rows >= 11 { "0" } else { answer })
    }
    let also_when_shrunk: Behaviour = |input, answer| {
        let is_in_suite = SUITE.trials.iter().any(|trial| trial.case.input.text() == input.text());
        if is_in_suite { wrong_from_eleven_rows(input, answer) } else { prints("0") }
    };
    LazyLock::force(&SUITE);
    let (report, _) = judged_with(wrong_from_eleven_rows, Some(also_when_shrunk));
    assert_eq!(report.verdict, Verdict::WrongAnswer);
    assert_eq!(report.counterexample.unwrap().trial.case.input.measure().rows, 11);
}
