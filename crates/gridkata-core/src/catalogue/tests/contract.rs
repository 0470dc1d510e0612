//! What every built-in problem must offer.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::catalogue::{all, course, find};
use crate::grid::Cell;
use crate::input::{Bounds, Input, Layout, Purpose, plan};
use crate::problem::{Method, Problem, has_extension};
use crate::progress::Progress;
use crate::text::{Lang, Text};

fn is_translated(text: &Text) -> bool {
    !text.get(Lang::En).is_empty() && text.get(Lang::Ko).contains(|c| ('가'..='힣').contains(&c))
}

fn planned(problem: &Problem, purpose: Purpose) -> Vec<Input> {
    let recipes = plan(problem.schema(), 1).into_iter().filter(|own| own.purpose == purpose);
    recipes.filter_map(|own| problem.generate(&own.recipe, 6).unwrap()).collect()
}

fn own(problem: &Problem) -> Vec<Input> {
    (0..12).filter_map(|side| problem.own_input(side as u64, side, 12 - side).unwrap()).collect()
}

fn worst(problem: &Problem, side: usize) -> Vec<Input> {
    let cases =
        problem.rules.worst_cases(1, side.min(problem.schema().largest(Bounds::Official).0));
    cases.iter().map(|case| problem.read_input(case.text.as_bytes()).expect(case.name)).collect()
}

#[test]
fn a_problem_is_found_by_its_name_and_by_its_number() {
    let mut numbers = HashSet::new();
    for problem in all() {
        let number = problem.manifest().number.unwrap();
        assert!(numbers.insert(number));
        for name in [problem.id(), &number.to_string()] {
            assert_eq!(find(name).unwrap().id(), problem.id());
        }
        let credit = problem.manifest().credit.as_ref().unwrap();
        assert!(credit.get(Lang::En).contains(&format!(" {number}")), "{}", problem.id());
    }
    assert!(find("0").is_none() && find("").is_none());
}

#[test]
fn samples_and_cases_are_valid_and_samples_are_answered() {
    for problem in all() {
        let (sheet, id) = (&problem.sheet, problem.id());
        assert!(sheet.samples.len() >= 2, "{id}");
        for file in sheet.samples.iter().map(|sample| &sample.input).chain(&sheet.cases) {
            let fault = problem.validate(file.text.as_bytes()).unwrap();
            assert!(fault.is_none(), "{:?}: {fault:?}", file.path);
        }
        for sample in &sheet.samples {
            for method in [Method::Fast, Method::Textbook] {
                let answer =
                    problem.solve(sample.input.text.as_bytes(), method, &Progress::default());
                assert_eq!(format!("{}\n", answer.unwrap()), sample.answer.text, "{id}");
            }
        }
    }
}

#[test]
fn texts_come_in_both_languages() {
    for problem in all() {
        let (sheet, id) = (&problem.sheet, problem.id());
        assert!(sheet.statement.get(Lang::En).len() > 300, "{id}");
        assert!(is_translated(&sheet.statement) && is_translated(&sheet.manifest.title), "{id}");
        assert!(sheet.lesson == Text::default() || is_translated(&sheet.lesson), "{id}");
    }
}

#[test]
fn every_problem_has_a_place_in_the_course_and_every_topic_a_lesson() {
    let course = course();
    assert_eq!(course.iter().map(|(_, problems)| problems.len()).sum::<usize>(), all().count());
    for (topic, problems) in course {
        let lesson = Text::new(topic.lesson(Lang::En), topic.lesson(Lang::Ko));
        assert!(is_translated(&lesson) && !problems.is_empty(), "{topic:?}");
    }
}

#[test]
fn there_are_three_hints_and_a_solution_in_each_usual_language() {
    for problem in all() {
        let (sheet, manifest, id) = (&problem.sheet, problem.manifest(), problem.id());
        assert!(manifest.level.is_some() && manifest.original_title.is_some(), "{id}");
        assert!(manifest.hints.len() == 3 && manifest.hints.iter().all(is_translated), "{id}");
        for extension in ["py", "cpp", "java"] {
            let mut all = sheet.solutions.iter().chain([&sheet.reference]);
            assert!(all.any(|own| has_extension(&own.path, &[extension])), "{id}: {extension}");
        }
    }
}

#[test]
fn at_least_four_mistakes_are_explained_and_no_text_is_left_over() {
    for problem in all() {
        let mistakes = problem.rules.mistakes();
        let ids: HashSet<&str> = mistakes.iter().map(|mistake| mistake.id.as_str()).collect();
        assert!(ids.len() >= 4 && ids.len() == mistakes.len(), "{}", problem.id());
        for mistake in &mistakes {
            assert!(
                problem.explanation(mistake).is_some_and(|own| is_translated(&own)),
                "{}",
                mistake.id
            );
        }
        assert!(problem.manifest().wrong.iter().all(|text| ids.contains(&*text.id)));
        let fails_on = &problem.manifest().fails_on;
        assert!(!fails_on.is_empty(), "{}", problem.id());
        assert!(fails_on.iter().all(|own| ids.contains(&*own.id) && is_translated(&own.sentence)));
        for wrong in problem.wrong_solutions() {
            assert!(
                ids.contains(&*wrong.stem())
                    && !wrong.text.ends_with(&problem.sheet.reference.text)
            );
        }
    }
}

#[test]
fn worst_cases_are_valid_at_every_size() {
    for problem in all() {
        let largest = problem.schema().largest(Bounds::Official).0;
        let counts = [4, 5, 6, 7, 23, largest].map(|side| worst(&problem, side).len());
        assert!(counts.iter().all(|&count| count == counts[0]), "{}", problem.id());
    }
}

fn check_trace(problem: &Problem, input: &Input) -> usize {
    let (trace, answer) =
        (problem.rules.trace(input).unwrap(), problem.rules.answer(input).unwrap());
    assert_eq!(trace.answer.as_ref(), Some(&answer), "{input:?}");
    let first_word = answer.as_str().split_whitespace().next().unwrap_or_default();
    let last_words = &trace.frames[trace.last_frame()].caption;
    let is_board = matches!(problem.id(), "sudoku" | "way-home");
    let endings = match first_word {
        "" => ["Nothing is printed", "출력은 없습니다"].map(str::to_owned),
        _ if is_board => ["answer is the whole board", "판 전체가 답입니다"].map(str::to_owned),
        // A long answer is cut short.
        _ => ["answer is", "답은"].map(|words| format!("{words} {first_word:.40}")),
    };
    assert!(last_words.get(Lang::En).contains(&endings[0]), "{last_words:?}");
    assert!(last_words.get(Lang::Ko).contains(&endings[1]), "{last_words:?}");
    assert!(trace.frames.iter().all(|frame| is_translated(&frame.caption)));
    let mut shown = trace.legend().samples.into_iter().map(|state| trace.style(state));
    assert!(shown.all(|style| !style.id.is_empty() && is_translated(&style.label)));
    let is_step = |pair: &[Cell]| pair[0] != pair[1] && trace.size.contains(pair[1]);
    assert!(trace.route().unwrap_or_default().windows(2).all(is_step));
    trace.frames.len()
}

#[test]
fn a_trace_shows_work_names_its_cells_and_ends_in_the_answer() {
    for problem in all() {
        let inputs =
            [planned(&problem, Purpose::Small), planned(&problem, Purpose::Medium), own(&problem)]
                .concat();
        let most_frames = inputs.iter().map(|input| check_trace(&problem, input)).max();
        assert!(most_frames > Some(5), "{}", problem.id());
    }
}

#[test]
fn the_inputs_with_the_most_frames_can_be_explained() {
    for problem in all() {
        let side = problem.schema().largest(Bounds::Official).0;
        let mut inputs = planned(&problem, Purpose::Largest);
        // A corridor has the longest search, and the first worst case stands for the rest.
        let corridor =
            plan(problem.schema(), 1).into_iter().rfind(|own| own.recipe.shape.name() == "snake");
        inputs.truncate(2);
        inputs.extend(problem.generate(&corridor.unwrap().recipe, 6).unwrap());
        inputs.extend(worst(&problem, side).pop());
        inputs.iter().for_each(|input| assert!(check_trace(&problem, input) <= 20_000));
    }
}

proptest! {
    #![proptest_config(crate::seeded(800))]

    #[test]
    fn a_damaged_input_is_answered_or_refused(
        name in select(all().map(|problem| problem.sheet.id).collect::<Vec<_>>()),
        edits in prop::collection::vec((any::<Index>(), 0..4usize, any::<u8>()), 1..5),
        noise in prop::collection::vec(any::<u8>(), 0..80),
    ) {
        let problem = find(&name).unwrap();
        let mut damaged = problem.sheet.samples[0].input.text.clone().into_bytes();
        for (at, length, byte) in edits {
            let at = at.index(damaged.len());
            let byte = b"019 \n\r-.LX`".get(usize::from(byte) % 16).copied().unwrap_or(byte);
            damaged.splice(at..damaged.len().min(at + length), [byte]);
        }
        for bytes in [damaged, noise] {
            let solved = problem.solve(&bytes[..], Method::Fast, &Progress::default());
            let is_valid = problem.validate(&bytes[..]).unwrap().is_none();
            assert!(solved.is_ok() || !is_valid, "what is valid must be solved");
            assert!(problem.explain(&bytes[..]).is_ok() || !is_valid, "and explained");
            // Only a constraint of the rules is about the whole input.
            let is_declared = problem.schema().read_input(&bytes[..], Layout::Forgiving, Bounds::Wide).is_ok();
            assert!(solved.err().is_none_or(|fault| is_declared || fault.diagnostic().place.is_some()));
        }
    }
}

#[test]
fn a_statement_says_which_board_a_round_has() {
    for problem in all() {
        let statement = &problem.sheet.statement;
        let says = [(Lang::En, "A round is "), (Lang::Ko, "한 차례는 ")]
            .map(|(lang, words)| statement.get(lang).contains(words));
        assert_eq!(says, [problem.rules.has_rounds(); 2], "{}", problem.id());
    }
}
