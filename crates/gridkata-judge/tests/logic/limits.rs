//! Programs that are too slow or too hungry.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use gridkata_core::problem::TextFile;
use gridkata_core::text::Lang;
use gridkata_judge::report::Growth;
use gridkata_judge::runner::Run;
use gridkata_judge::{Cancel, Code, Event, Report, Submission, Verdict};

use crate::fake::{Fake, hangs, judged, prints, problem};

#[test]
fn the_exponent_of_the_time_is_measured_without_the_start() {
    let board = problem("rain-dance");
    for (power, nanos, advice) in [
        (4, 300, "about N⁴; N² is enough."),
        (2, 500_000, "about N², which is fine, but each cell"),
    ] {
        let fake = Fake::new().knowing(&board, "slow", move |input, answer| {
            let work = Duration::from_nanos(nanos * input.measure().rows.pow(power) as u64);
            Run { time: Duration::from_millis(80) + work, ..prints(answer) }
        });
        let report = judged(&fake.judge_of(&board), "slow");
        assert_eq!(report.verdict, Verdict::TimeLimit);
        let growth = report.growth.unwrap();
        let Growth::Time { exponent, .. } = growth else { panic!("{growth:?}") };
        assert!((exponent - f64::from(power)).abs() < 0.05, "{exponent}");
        assert!(growth.words().get(Lang::En).contains(advice), "{growth:?}");
    }
}

#[test]
fn the_bytes_per_cell_are_measured_on_runs_that_end() {
    let maze = problem("shortest-maze");
    let fake = Fake::new().knowing(&maze, "hungry", |input, answer| Run {
        peak_bytes: 30_000 * input.measure().cells as u64,
        ..prints(answer)
    });
    let report = judged(&fake.judge_of(&maze), "hungry");
    assert_eq!(report.verdict, Verdict::MemoryLimit);
    let growth = report.growth.unwrap();
    let Growth::Memory { bytes_per_cell, is_lower_bound: false, allowed_per_cell: 20_132 } = growth
    else {
        panic!("{growth:?}")
    };
    assert!((29_950..=30_000).contains(&bytes_per_cell), "{bytes_per_cell}");
}

#[test]
fn an_endless_loop_is_tried_on_two_small_cases() {
    let report =
        judged(&Fake::new().with("loop", |_| hangs()).judge_of(&problem("patches")), "loop");
    assert_eq!((report.verdict, report.trials.len()), (Verdict::TimeLimit, 2));
    assert!(report.hints[0].get(Lang::En).contains("never ends") && report.growth.is_none());
}

#[test]
fn a_wrong_answer_outranks_an_earlier_time_out() {
    let maze = problem("shortest-maze");
    let first_sample = maze.sheet.samples[0].input.text.clone();
    let fake = Fake::new().knowing(&maze, "both", move |input, answer| match input.text() {
        text if text == first_sample => hangs(),
        _ => prints(if input.measure().rows == 3 { "0" } else { answer }),
    });
    let report = judged(&fake.judge_of(&maze), "both");
    assert_eq!(
        (report.trials[0].verdict, report.verdict),
        (Verdict::TimeLimit, Verdict::WrongAnswer)
    );
}

#[test]
fn a_right_program_near_a_limit_is_warned() {
    let maze = problem("shortest-maze");
    let fake = Fake::new().knowing(&maze, "near", |_, answer| Run {
        time: Duration::from_millis(850),
        ..prints(answer)
    });
    let report = judged(&fake.judge_of(&maze), "near");
    assert_eq!((report.verdict, report.warnings.len()), (Verdict::Accepted, 1));
    assert!(report.warnings[0].get(Lang::En).contains("time is close to the limit (85%)"));
}

/// Judges a right program whose first runs on the first sample take these times.
fn with_first_runs(milliseconds: &'static [u64]) -> Report {
    let maze = problem("shortest-maze");
    let (first_sample, runs) = (maze.sheet.samples[0].input.text.clone(), AtomicUsize::new(0));
    let fake = Fake::new().knowing(&maze, "noisy", move |input, answer| {
        let is_timed = input.text() == first_sample;
        let time = is_timed.then(|| milliseconds.get(runs.fetch_add(1, Ordering::Relaxed)));
        Run { time: Duration::from_millis(*time.flatten().unwrap_or(&0)), ..prints(answer) }
    });
    judged(&fake.judge_of(&maze), "noisy")
}

#[test]
fn a_run_that_just_misses_the_limit_is_repeated() {
    for (times, verdict, percent) in [
        (&[1080, 1500, 960], Verdict::Accepted, "(96%"),
        (&[1080, 1035, 1100], Verdict::TimeLimit, "(104%"),
    ] {
        let report = with_first_runs(times);
        let warning = report.warnings[0].get(Lang::En);
        assert_eq!((report.verdict, report.hints.len()), (verdict, 0));
        assert!(warning.contains("close to the limit") && warning.contains(percent), "{warning}");
    }
    let hopeless = with_first_runs(&[2000]);
    assert_eq!((hopeless.verdict, hopeless.warnings.len()), (Verdict::TimeLimit, 0));
}

#[test]
fn cpython_is_told_where_it_is_too_slow_for_the_intended_method() {
    for (name, file, is_told) in
        [("water-tanks", "a.py", true), ("water-tanks", "a.c", false), ("hamlets", "a.py", false)]
    {
        let judge = Fake::new().with("slow", |_| hangs()).judge_of(&problem(name));
        let submission = Submission::new(Code::Source(TextFile::new(file, b"slow")));
        let report = judge.judge(&submission, &mut |_: Event<'_>| {}, &Cancel::new()).unwrap();
        let names_pypy = report.hints.iter().any(|hint| hint.get(Lang::En).contains("PyPy"));
        assert_eq!((report.verdict, names_pypy), (Verdict::TimeLimit, is_told), "{name}: {file}");
    }
}
