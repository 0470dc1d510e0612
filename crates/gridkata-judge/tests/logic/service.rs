//! The judge as a part of a longer-lived program: events, cancelling, and many submissions.

use std::sync::Arc;

use gridkata_core::text::Lang;
use gridkata_judge::{Cancel, Code, Event, Judge, Stage, Submission, Verdict};

use crate::fake::{Fake, judged, prints, problem, source};

fn maze_judge() -> Judge {
    let maze = problem("shortest-maze");
    let fake = Fake::new().knowing(&maze, "right", |_, answer| prints(answer));
    fake.with("wrong", |_| prints(3)).judge_of(&maze)
}

#[test]
fn events_tell_the_stages_and_every_case_of_the_report() {
    use Stage::*;
    let judge = maze_judge();
    for (text, expected) in [
        (
            "right",
            &[Compiling, MakingCases, SmallCases, MakingLargeCases, LargeCases, FindingLines][..],
        ),
        // The suite is made only once.
        ("wrong", &[Compiling, SmallCases, Naming, Shrinking, FindingLines]),
    ] {
        let (mut stages, mut names, mut steps_left) = (Vec::new(), Vec::new(), 0);
        let (mut verdicts, mut so_far) = (Vec::new(), Vec::new());
        let mut listen = |event: Event<'_>| match event {
            Event::SoFar(verdict) => so_far.push((verdict, stages[stages.len() - 1])),
            Event::Verdict(verdict) => verdicts.push((verdict, stages[stages.len() - 1])),
            Event::Stage { stage, steps } => {
                stages.push(stage);
                steps_left += steps;
            }
            Event::Steps(steps) => steps_left -= steps,
            Event::Case(trial) => names.push(trial.case.name.clone()),
            Event::Program { name, number, count } => {
                assert_eq!((name, number, count), ("main.c", 1, 1));
            }
        };
        let report = judge.judge(&source(text), &mut listen, &Cancel::new()).unwrap();
        assert_eq!((stages, steps_left), (expected.to_vec(), 0));
        assert_eq!(verdicts, [(report.verdict, if text == "right" { LargeCases } else { Naming })]);
        assert_eq!(
            so_far,
            Vec::from_iter((text == "wrong").then_some((report.verdict, SmallCases)))
        );
        assert!(names.iter().eq(report.trials.iter().map(|trial| &trial.case.name)));
    }
}

#[test]
fn a_job_stops_when_it_is_cancelled_and_the_judge_stays_usable() {
    for (text, stop_at) in [
        ("right", Stage::Compiling),
        ("right", Stage::SmallCases),
        ("right", Stage::MakingLargeCases),
        ("wrong", Stage::Shrinking),
    ] {
        let (judge, cancel) = (maze_judge(), Cancel::new());
        let mut listen = |event: Event<'_>| match event {
            Event::Stage { stage, .. } if stage == stop_at => cancel.cancel(),
            Event::Case(_) => assert!(!cancel.is_cancelled()),
            _ => {}
        };
        assert!(judge.judge(&source(text), &mut listen, &cancel).is_err(), "{stop_at:?}");
        let (again, fresh) = (judged(&judge, "right"), judged(&maze_judge(), "right"));
        assert_eq!((again.verdict, again.trials.len()), (Verdict::Accepted, fresh.trials.len()));
    }
}

#[test]
fn many_programs_share_one_suite_and_none_stops_the_rest() {
    let absent = Submission::new(Code::File("absent.c".into()));
    let class = [source("right"), absent, source("oops"), source("wrong"), source("right")];
    let reports = maze_judge().judge_each(&class, &mut |_: Event<'_>| {}, &Cancel::new()).unwrap();
    let verdicts: Vec<_> =
        reports.iter().map(|own| Some(own.as_ref().ok()?.verdict.code())).collect();
    assert_eq!(verdicts, [Some("AC"), None, Some("CE"), Some("WA"), Some("AC")]);
    let last_case = |at: usize| &reports[at].as_ref().unwrap().trials.last().unwrap().case;
    assert!(Arc::ptr_eq(last_case(0), last_case(4)));
}

#[test]
fn reports_are_handed_over_one_by_one_and_none_comes_after_a_cancel() {
    let (class, cancel) = (["wrong", "oops", "wrong", "wrong"].map(source), Cancel::new());
    let mut listen = |event: Event<'_>| {
        if let Event::Program { number: 3, .. } = event {
            cancel.cancel();
        }
    };
    let mut verdicts = Vec::new();
    let ended = maze_judge().judge_in_turn(&class, &mut listen, &cancel, |_, report| {
        verdicts.push(report.unwrap().verdict.code());
    });
    assert!(ended.is_err());
    assert_eq!(verdicts, ["WA", "CE"]);
}

#[test]
fn threads_may_share_a_judge_and_get_the_same_report() {
    let judge = maze_judge();
    let as_json = || serde_json::json!(judged(&judge, "wrong").in_language(Lang::En));
    let reports = std::thread::scope(|scope| {
        [(); 3].map(|()| scope.spawn(as_json)).map(|own| own.join().unwrap())
    });
    assert_eq!(reports[0]["verdict"], "WA");
    assert!(reports.iter().all(|report| *report == reports[0]));
}
