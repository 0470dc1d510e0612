//! Programs that are too slow or too hungry.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use gridkata_core::catalogue;
use gridkata_core::input::Input;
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
        let Growth::Time { exponent: Some(exponent), .. } = growth else { panic!("{growth:?}") };
        assert!((exponent - f64::from(power)).abs() < 0.05, "{exponent}");
        assert!(growth.words().get(Lang::En).contains(advice), "{growth:?}");
    }
}

/// Judges a right program for shortest-maze that takes so many seconds.
fn taking(seconds: impl Fn(&Input) -> f64 + Send + Sync + 'static) -> Report {
    let maze = problem("shortest-maze");
    let fake = Fake::new().knowing(&maze, "slow", move |input, answer| Run {
        time: Duration::from_secs_f64(seconds(input).min(1000.0)),
        ..prints(answer)
    });
    let report = judged(&fake.judge_of(&maze), "slow");
    assert_eq!(report.verdict, Verdict::TimeLimit);
    report
}

fn longer_side(input: &Input) -> f64 {
    input.measure().rows.max(input.measure().cols) as f64
}

#[test]
fn an_exponent_that_is_not_steady_is_not_given() {
    let report = taking(|input| match input.measure().cells {
        ..2000 => 0.001,
        2000..5000 => 0.1,
        5000..9000 => 0.11,
        _ => 1.5,
    });
    assert!(
        matches!(report.growth, Some(Growth::Time { exponent: None, .. })),
        "{:?}",
        report.growth
    );
    assert!(report.mistake.is_none());
}

#[test]
fn an_unknown_explosion_is_called_exponential_and_gets_no_name() {
    let report =
        taking(|input| 1e-9 * longer_side(input).min(input.measure().cells as f64 / 9.0).exp2());
    assert!(matches!(report.growth, Some(Growth::Exponential)), "{:?}", report.growth);
    assert!(report.mistake.is_none() && report.visits.is_none());
}

#[test]
fn each_waste_of_each_problem_is_named_and_mapped() {
    let mut faults = Vec::new();
    for problem in catalogue::all().map(Arc::new) {
        for (index, waste) in problem.rules.wastes().into_iter().enumerate() {
            let own = Arc::clone(&problem);
            let fake = Fake::new().knowing(&problem, "wasteful", move |input, answer| {
                let visits = own.rules.visits(index, input).total;
                Run { time: Duration::from_nanos(visits.saturating_mul(500)), ..prints(answer) }
            });
            let report = judged(&fake.judge_of(&problem), "wasteful");
            let most = report.visits.and_then(|map| map.counts.values().iter().copied().max());
            let name = report.mistake.map(|mistake| mistake.id);
            if name.as_deref() != Some(waste.id) || most < Some(2) {
                faults.push(format!(
                    "{}, {}: {:?} {name:?} {most:?}",
                    problem.id(),
                    waste.id,
                    report.verdict
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_program_that_is_merely_quadratic_gets_no_name() {
    let report = taking(|input| 1e-6 * (input.measure().cells as f64).powi(2));
    assert!(
        report.mistake.is_none() && matches!(report.growth, Some(Growth::Time { .. })),
        "{:?}",
        report.growth
    );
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

/// Judges a program for shortest-maze in Python, which has time enough to be hurried.
fn in_python(program: impl Fn(&Input, &str) -> Run + Send + Sync + 'static) -> Report {
    let maze = problem("shortest-maze");
    let judge = Fake::new().knowing(&maze, "slow", program).judge_of(&maze);
    let submission = Submission::new(Code::Source(TextFile::new("a.py", b"slow")));
    judge.judge(&submission, &mut |_: Event<'_>| {}, &Cancel::new()).unwrap()
}

#[test]
fn work_that_explodes_is_waited_for_only_once() {
    let maze = problem("shortest-maze");
    let report = in_python(move |input, answer| Run {
        time: Duration::from_micros(maze.rules.visits(0, input).total.saturating_mul(2)),
        ..prints(answer)
    });
    let slow = report.trials.iter().filter(|trial| trial.run.time > Duration::from_secs(1));
    assert_eq!(Vec::from_iter(slow.map(|trial| trial.verdict)), [Verdict::TimeLimit]);
    assert_eq!(report.mistake.unwrap().id, "marked-on-removal");
}

#[test]
fn a_case_that_was_put_off_gets_its_whole_limit_where_nothing_explodes() {
    let names =
        |report: &Report| Vec::from_iter(report.trials.iter().map(|own| own.case.name.clone()));
    let slowly = |input: &Input, output: &str| Run {
        time: Duration::from_secs(if input.measure().cells > 100 { 3 } else { 0 }),
        ..prints(output)
    };
    let (slow, quick) = (in_python(slowly), in_python(|_, answer| prints(answer)));
    assert_eq!((slow.verdict, names(&slow)), (Verdict::Accepted, names(&quick)));
    let wrong = in_python(move |input, answer| match input.measure().cells {
        131..=400 => slowly(input, "0"),
        _ => slowly(input, answer),
    });
    assert_eq!(wrong.verdict, Verdict::WrongAnswer);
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
