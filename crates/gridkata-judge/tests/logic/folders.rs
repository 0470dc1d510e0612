//! A teacher's problem goes through the same judge and the same diagnoser.

use std::fs;
use std::sync::Arc;

use gridkata_core::problem::Problem;
use gridkata_core::text::Lang;
use gridkata_judge::check::{Mark, check};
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
    let root = tempfile::tempdir().unwrap();
    for (name, contents) in [
        ("problem.toml", DECLARATION),
        ("reference.c", reference),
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
