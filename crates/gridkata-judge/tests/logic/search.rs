//! A declaration and a reference are enough for cases that catch rare faults.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use gridkata_core::problem::Problem;
use gridkata_core::text::Lang;
use gridkata_judge::check::{Mark, check};
use gridkata_judge::runner::Run;
use gridkata_judge::suite::Case;
use gridkata_judge::sys::Ending;
use gridkata_judge::{Cancel, Event, Judge, Runner, Selection, Stage, Verdict, folder, make_suite};

use crate::fake::{Fake, ends, judged, prints};
use crate::puzzles::{self, JUMPS};

const DIGITS: &str = r#"
[[input]]
line = ["1 <= R <= 12", "1 <= C <= 12"]
[[input]]
grid = { rows = "R", cols = "C" }
symbols = "01"
"#;

struct Folder {
    problem: Arc<Problem>,
    runner: Arc<dyn Runner>,
}

impl Folder {
    fn new(declaration: &str, reference: impl Fn(&str) -> Run + Send + Sync + 'static) -> Self {
        Self::with(declaration, Fake::new().with("reference", reference), &["reference"])
    }

    fn with(declaration: &str, fake: Fake, programs: &[&str]) -> Self {
        let root = tempfile::tempdir().unwrap();
        let declaration = format!("format = 1\ntitle = 'A puzzle'\n{declaration}");
        fs::write(root.path().join("problem.toml"), declaration).unwrap();
        for name in programs {
            fs::write(root.path().join(format!("{name}.c")), name).unwrap();
        }
        let runner: Arc<dyn Runner> = Arc::new(fake);
        Self { problem: Arc::new(folder::load(root.path(), &runner).unwrap()), runner }
    }

    fn cases(&self, seed: u64) -> Vec<Arc<Case>> {
        let (selection, cancel) = (Selection::seeded(seed), Cancel::new());
        let suite = make_suite(&self.problem, &selection, &mut |_: Event<'_>| {}, &cancel);
        suite.unwrap().all(&cancel).unwrap()
    }

    fn findings(&self, wanted: Mark) -> String {
        let checked = check(&self.problem, &self.runner, 1, &mut |_: Event<'_>| {}, &Cancel::new());
        assert!(checked.stopped.is_none(), "{checked:?}");
        let marked = checked.findings.iter().filter(|(mark, _)| *mark == wanted);
        marked.map(|(_, finding)| format!("{}\n", finding.get(Lang::En))).collect()
    }
}

fn catch<T: ToString>(cases: &[Arc<Case>], faulty: impl Fn(&str) -> T) -> bool {
    cases.iter().any(|case| faulty(case.input.text()).to_string() != case.answer.as_str())
}

fn ones(input: &str) -> usize {
    input.lines().skip(1).map(|row| row.matches('1').count()).sum()
}

#[test]
fn a_limit_on_steps_that_is_one_off_is_caught() {
    let cases = Folder::new(puzzles::MARBLES, |input| prints(puzzles::marbles(input, 10))).cases(1);
    for limit in [9, 11] {
        assert!(catch(&cases, |input| puzzles::marbles(input, limit)), "{limit}");
    }
}

#[test]
fn any_one_of_eight_moves_missing_is_caught() {
    let cases =
        Folder::new(puzzles::JUMPER, |input| prints(puzzles::jumper(input, &JUMPS))).cases(1);
    for missing in JUMPS {
        let jumps: Vec<_> = JUMPS.into_iter().filter(|&jump| jump != missing).collect();
        assert!(catch(&cases, |input| puzzles::jumper(input, &jumps)), "{missing:?}");
    }
}

#[test]
fn slopes_give_answers_up_to_the_declared_bound_and_none_past_it() {
    let declaration = format!("answer = '0..10^9'\n{}", puzzles::DOWNHILL);
    let cases = Folder::new(&declaration, |input| prints(puzzles::downhill(input, 4))).cases(1);
    let largest = cases.iter().map(|case| case.answer.as_str().parse::<u128>().unwrap()).max();
    assert!((500_000_000..=1_000_000_000).contains(&largest.unwrap()), "{largest:?}");
    assert!(catch(&cases, |input| puzzles::downhill(input, 3)));
}

#[test]
fn a_deep_recursion_is_provoked_though_no_answer_rewards_it() {
    for seed in 1..=3 {
        // Each run is so slow that the search ends at once, and luck has no part.
        let slow = |_: &str| Run { time: Duration::from_secs(1), ..prints(0) };
        let cases = Folder::new(puzzles::DOWNHILL, slow).cases(seed);
        for direction in [-1, 1] {
            let depths = cases.iter().map(|case| puzzles::depth(case.input.text(), direction));
            assert!(depths.max().unwrap() > 60 * 60 / 3, "seed {seed}, direction {direction}");
        }
    }
}

#[test]
fn a_simulation_is_kept_alive_until_its_fault_shows() {
    let cases = Folder::new(puzzles::SNAKE, |input| prints(puzzles::snake(input, false))).cases(1);
    assert!(catch(&cases, |input| puzzles::snake(input, true)));
}

#[test]
fn a_seed_repeats_exactly_and_the_search_shows_its_progress() {
    let folder = Folder::new(DIGITS, |input| prints(ones(input)));
    let texts = |seed| Vec::from_iter(folder.cases(seed).iter().map(|case| case.input.clone()));
    assert!(texts(7) == texts(7) && texts(7) != texts(8));

    let (mut total, mut done) = (0, 0);
    let mut events = |event: Event<'_>| match event {
        Event::Stage { stage: Stage::Searching, steps } => total = steps,
        Event::Steps(steps) => done += steps,
        _ => {}
    };
    make_suite(&folder.problem, &Selection::seeded(1), &mut events, &Cancel::new()).unwrap();
    assert!(total > 0 && (total * 9 / 10..=total).contains(&done), "{done} of {total}");
}

#[test]
fn equal_answers_make_a_problem_weak_and_its_ac_says_so() {
    let folder = Folder::new(DIGITS, |_| prints(0));
    assert!(folder.findings(Mark::Weak).starts_with("nearly all cases have the same answer (`0`"));
    let report =
        judged(&Judge::new(folder.problem, folder.runner, Selection::seeded(1)), "reference");
    assert_eq!(report.verdict, Verdict::Accepted);
    assert!(report.warnings[0].get(Lang::En).contains("tests are weak"), "{:?}", report.warnings);
}

#[test]
fn a_bound_that_shuts_out_minus_one_is_reported() {
    let reference = |input: &str| prints(ones(input) as i64 - 1);
    let weak =
        |bound| Folder::new(&format!("answer = '{bound}'{DIGITS}"), reference).findings(Mark::Weak);
    assert!(weak("0..999").starts_with("the inputs whose answer is -1 are left out"));
    assert_eq!(weak("..999"), "");
}

#[test]
fn each_grid_and_each_count_has_a_limit_to_reach() {
    let declaration =
        "[[input]]\ngrid = { rows = 3, cols = 12 }\nsymbols = '.S'\ncount = { S = '1..8' }
        [[input]]\ngrid = { rows = 1, cols = 2 }\nnumbers = '0..9'
        [[input]]\ngrid = { rows = 1, cols = 2 }\nnumbers = '0..99'";
    let validator = |input: &str| {
        let is_low =
            input.lines().skip(4).flat_map(str::split_whitespace).all(|word| word.len() < 2);
        ends(Ending::Exited(i32::from(!is_low || input.matches('S').count() > 4)))
    };
    let fake = Fake::new().with("reference", |input| prints(input)).with("validator", validator);
    let weak = Folder::with(declaration, fake, &["reference", "validator"]).findings(Mark::Weak);
    for words in ["count of `S` reaches only 4 of 8", "cell of grid 3 reaches only 9 of 99"] {
        assert!(weak.contains(words), "{weak}");
    }
}

#[test]
fn a_validator_that_keeps_inputs_small_is_reported() {
    let validator = |input: &str| ends(Ending::Exited(i32::from(input.lines().count() > 6)));
    let fake =
        Fake::new().with("reference", |input| prints(ones(input))).with("validator", validator);
    let folder = Folder::with(DIGITS, fake, &["reference", "validator"]);
    let (weak, facts) = (folder.findings(Mark::Weak), folder.findings(Mark::Sound));
    assert!(weak.contains("R reaches only 5 of 12: declare"), "{weak}");
    assert!(weak.contains("no case comes near 12×12; the largest is 5×12"), "{weak}");
    assert!(facts.contains("reached: R 1..5, C 1..12\nthe validator rejected "), "{facts}");
    assert!(facts.contains("with numbers from 0 to 60"), "{facts}");
}

#[test]
fn a_declared_constraint_on_the_size_is_no_weakness() {
    let declaration = DIGITS.replace("12\"]", "12\"]\nrequire = ['R*C <= 30']");
    let folder = Folder::new(&declaration, |input| prints(ones(input)));
    assert_eq!(folder.findings(Mark::Weak), "");
}

#[test]
fn an_input_that_crashes_the_reference_is_a_fault_and_no_case() {
    let is_chequered = |input: &str| input.contains("10101010\n01010101");
    let reference = move |input: &str| {
        if is_chequered(input) {
            ends(Ending::Exited(1))
        } else {
            prints(input.matches("10").count())
        }
    };
    let folder = Folder::new(DIGITS, reference);
    assert!(folder.findings(Mark::Faulty).contains("reference.c: crashes on valid inputs"));
    assert!(!folder.cases(1).iter().any(|case| is_chequered(case.input.text())));
}

#[test]
fn a_slow_reference_shortens_the_search_and_check_says_so() {
    let runs = Arc::new(AtomicU32::new(0));
    let counter = Arc::clone(&runs);
    let folder = Folder::new(DIGITS, move |input| {
        counter.fetch_add(1, Ordering::Relaxed);
        Run { time: Duration::from_millis(100), ..prints(ones(input)) }
    });
    folder.cases(1);
    assert!(runs.load(Ordering::Relaxed) < 600);
    assert!(folder.findings(Mark::Doubtful).contains("the search for strong cases was shortened"));
}

#[test]
fn one_answer_for_each_of_many_cases_is_weak_and_so_are_few_cases_and_low_cells() {
    let declaration =
        "[[input]]\nuntil = '0'\ncases = '1..20'\n[[input.each]]\nline = ['1 <= N <= 3']
        [[input.each]]\ngrid = { rows = 1, cols = 'N' }\nnumbers = '1..500'";
    let validator = |input: &str| {
        let is_low = input.split_whitespace().all(|word| word.len() < 3);
        ends(Ending::Exited(i32::from(!is_low || input.lines().count() > 7)))
    };
    let reference = |input: &str| prints(vec!["7"; input.lines().count() / 2].join("\n"));
    let fake = Fake::new().with("reference", reference).with("validator", validator);
    let weak = Folder::with(declaration, fake, &["reference", "validator"]).findings(Mark::Weak);
    for words in ["same answer (`7`", "cases reaches only 3 of 20", "cell reaches only 99 of 500"] {
        assert!(weak.contains(words), "{weak}");
    }
}

#[test]
fn a_length_that_distinct_points_hold_down_is_no_weakness() {
    let declaration = "[[input]]\nline = ['1 <= N <= 4', '1 <= K <= 100']\n[[input]]\nlist = 'K'
        fields = ['1 <= r <= N', '1 <= c <= N']\npoints = [{ row = 'r', col = 'c' }]\ndistinct = true";
    assert_eq!(Folder::new(declaration, |input| prints(input.len())).findings(Mark::Weak), "");
}

#[test]
fn a_validator_that_crashes_on_a_searched_input_costs_only_that_input() {
    let validator = |input: &str| {
        ends(if input.contains("10101010\n01010101") {
            Ending::Signalled(11)
        } else {
            Ending::Exited(0)
        })
    };
    let fake =
        Fake::new().with("reference", |input| prints(ones(input))).with("validator", validator);
    let warnings = Folder::with(DIGITS, fake, &["reference", "validator"]).findings(Mark::Doubtful);
    assert!(warnings.contains("the validator crashes or hangs"), "{warnings}");
}
