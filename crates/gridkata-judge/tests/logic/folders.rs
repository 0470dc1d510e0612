//! A teacher's problem goes through the same judge and the same diagnoser.

use std::fs;
use std::sync::Arc;
use std::time::Duration;

use gridkata_core::problem::Problem;
use gridkata_core::text::Lang;
use gridkata_judge::check::{Checked, Mark, check};
use gridkata_judge::runner::Run;
use gridkata_judge::sys::Ending;
use gridkata_judge::{Cancel, Event, Judge, Runner, Selection, Verdict, folder};

use crate::fake::{Fake, ends, judged, prints};

const DECLARATION: &str = r#"
format = 1
title = "The sum of a grid"
[[input]]
line = ["1 <= R <= 30", "1 <= C <= 30"]
[[input]]
grid = { rows = "R", cols = "C" }
numbers = "0..99"
[wrong]
rare = "It stumbles over 71 and 17."
"#;

fn sum(input: &str) -> u32 {
    input.split_whitespace().skip(2).flat_map(str::parse::<u32>).sum()
}

/// It fails on the one hand-made case, and on no other.
fn rare(input: &str) -> Run {
    if input.contains("\n71 17\n") {
        prints("nothing")
    } else {
        prints(format!("{}\nok", sum(input)))
    }
}

fn runner() -> Arc<dyn Runner> {
    let fake = Fake::new()
        .with("reference", |input| prints(format!("{}\nok", sum(input))))
        .with("rare", rare)
        .with("crash", |input| if sum(input) > 200 { ends(Ending::Exited(1)) } else { rare("") })
        .with("learner", rare)
        .with("other", |input| if input.contains("\n71 17\n") { prints(0) } else { rare(input) });
    Arc::new(fake)
}

fn problem(runner: &Arc<dyn Runner>, reference: &str) -> Arc<Problem> {
    folder_of(runner, DECLARATION, ("reference.c", reference))
}

fn folder_of(runner: &Arc<dyn Runner>, declaration: &str, reference: (&str, &str)) -> Arc<Problem> {
    let root = tempfile::tempdir().unwrap();
    for (name, contents) in [
        ("problem.toml", declaration),
        reference,
        ("wrong/rare.c", "rare"),
        ("cases/rare.in", "2 2\n5 5\n71 17\n"),
    ] {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    Arc::new(folder::load(root.path(), runner).unwrap())
}

#[test]
fn one_case_is_enough_to_name_a_wrong_solution_if_the_outputs_agree() {
    let runner = runner();
    let judge = Judge::new(problem(&runner, "reference"), runner, Selection::seeded(1));
    let report = judged(&judge, "learner");
    let mistake = report.mistake.unwrap();
    assert_eq!(mistake.explanation.unwrap().get(Lang::En), "It stumbles over 71 and 17.");
    let case = report.counterexample.unwrap().trial.case;
    assert_eq!((case.input.text(), case.answer.as_str()), ("1 2\n71 17\n", "88\nok"));

    let other = judged(&judge, "other");
    assert!(other.verdict == Verdict::WrongAnswer && other.mistake.is_none());
}

#[test]
fn check_blames_the_problem_for_its_own_programs() {
    let runner = runner();
    let checked = |reference| {
        check(&problem(&runner, reference), &runner, 1, &mut |_: Event<'_>| {}, &Cancel::new())
    };
    let sound = checked("reference");
    let (mark, last) = sound.findings.last().unwrap();
    assert!(sound.stopped.is_none() && *mark == Mark::Sound);
    assert!(last.get(Lang::En).ends_with("rare.c: caught, WA on 1×2"), "{last:?}");
    for (reference, words) in [("crash", "fails (exit code 1)"), ("oops", "does not compile")] {
        let failure = checked(reference).stopped.unwrap();
        assert!(
            failure.is_the_problems() && failure.summary(Lang::En).contains(words),
            "{failure:?}"
        );
    }
}

/// A right program that takes this long on the hand-made case. Python's limit is 5 s.
fn taking(milliseconds: u64) -> impl Fn(&str) -> Run {
    move |input| Run {
        time: Duration::from_millis(if input.contains("\n71 17\n") { milliseconds } else { 0 }),
        ..prints(format!("{}\nok", sum(input)))
    }
}

/// Checks a folder whose reference is in Python, and takes this long under CPython.
fn checked_in_python(fake: Fake, needs_pypy: bool, milliseconds: u64) -> Checked {
    let fake = fake.with("reference", taking(milliseconds)).with("rare", rare);
    let runner: Arc<dyn Runner> = Arc::new(fake);
    let declaration = format!("time_limit = 1\nneeds_pypy = {needs_pypy}{DECLARATION}");
    let problem = folder_of(&runner, &declaration, ("reference.py", "reference"));
    check(&problem, &runner, 1, &mut |_: Event<'_>| {}, &Cancel::new())
}

fn has_finding(checked: &Checked, mark: Mark, words: &str) -> bool {
    checked.findings.iter().any(|own| own.0 == mark && own.1.get(Lang::En).contains(words))
}

#[test]
fn check_turns_to_pypy_where_cpython_is_over_the_limit_or_close_to_it() {
    for (needs_pypy, cpython, shown, is_warned) in [
        (true, 2000, "2.00 s", false),
        (true, 4830, "1.00 s", false),
        (true, 7000, "1.00 s", false),
        (false, 4830, "4.83 s", true),
    ] {
        let fake = Fake::new().under("pypy", "reference", taking(1000));
        let checked = checked_in_python(fake, needs_pypy, cpython);
        let within = format!("within the limits ({shown}");
        assert!(has_finding(&checked, Mark::Sound, &within), "{checked:?}");
        assert_eq!(has_finding(&checked, Mark::Doubtful, "close to"), is_warned, "{checked:?}");
    }
}

#[test]
fn a_close_pass_under_cpython_stands_if_pypy_is_missing_or_fails() {
    let failing = Fake::new().under("pypy", "reference", |_| ends(Ending::Exited(1)));
    for fake in [Fake::new().lacking("pypy"), failing] {
        let checked = checked_in_python(fake, true, 4830);
        assert!(checked.stopped.is_none(), "{checked:?}");
        assert!(has_finding(&checked, Mark::Sound, "within the limits (4.83 s"), "{checked:?}");
        assert!(has_finding(&checked, Mark::Doubtful, "close to the limit (97%)"), "{checked:?}");
    }
    let too_slow = checked_in_python(Fake::new().lacking("pypy"), true, 7000);
    assert!(too_slow.stopped.unwrap().summary(Lang::En).contains("not installed"));
}
