//! Says what kind of input a program fails, without showing one.

use gridkata_core::input::Measure;
use gridkata_core::problem::Problem;
use gridkata_core::text::{Text, excerpt, text};
use gridkata_judge::report::Trial;
use gridkata_judge::suite::{Case, Origin};
use gridkata_judge::{Report, Verdict};

/// Fewer failures than this have things in common by chance.
const LEAST_FAILURES: usize = 4;

type Test<'a> = &'a dyn Fn(&Case) -> bool;

/// `smallest` is the report's counterexample.
pub fn kind_of_input(problem: &Problem, report: &Report, smallest: &Trial) -> Text {
    let (passed, failed): (Vec<_>, Vec<_>) =
        report.trials.iter().partition(|trial| trial.verdict == Verdict::Accepted);
    let named = report.mistake.as_ref().map(|own| &own.id);
    let of_mistake = problem.manifest().fails_on.iter().find(|own| Some(&own.id) == named);
    let sentences = [
        samples(&passed, &failed),
        Some(size(smallest)),
        of_mistake.map(|own| own.sentence.clone()).or_else(|| in_common(&passed, &failed)),
    ];
    Text::join(sentences.iter().flatten(), " ")
}

fn samples(passed: &[&Trial], failed: &[&Trial]) -> Option<Text> {
    let is_sample = |trial: &&&Trial| matches!(trial.case.origin, Origin::Sample(_));
    if let Some(sample) = failed.iter().find(is_sample).map(|trial| trial.case.origin.words()) {
        return Some(text!(
            "The program already fails {sample}, as `gridkata run` shows.",
            "{sample}부터 통과하지 못합니다. `gridkata run`으로 확인해 보세요."; sample
        ));
    }
    let sample = passed.iter().find(is_sample);
    sample.map(|_| text!("The program passes the samples.", "예제는 통과합니다."))
}

fn size(Trial { case, verdict, .. }: &Trial) -> Text {
    let Measure { rows, cols, .. } = case.input.measure();
    let input = if case.is_small() {
        text!("an input as small as {rows}×{cols}", "{rows}×{cols} 크기의 작은 입력")
    } else {
        text!("an input of {rows}×{cols}", "{rows}×{cols} 크기의 입력")
    };
    match verdict {
        Verdict::RuntimeError => {
            text!("It crashes on {input}.", "{input}에서 비정상 종료합니다."; input)
        }
        Verdict::TimeLimit => {
            text!("It runs out of time on {input}.", "{input}에서 시간이 모자랍니다."; input)
        }
        Verdict::MemoryLimit => {
            text!("It runs out of memory on {input}.", "{input}에서 메모리가 모자랍니다."; input)
        }
        Verdict::OutputLimit => {
            text!("It prints too much on {input}.", "{input}에서 너무 많이 출력합니다."; input)
        }
        _ => text!("It gives a wrong answer on {input}.", "{input}에서 답이 틀립니다."; input),
    }
}

/// What holds for every failed input and for the fewest passed ones, if that is at most half of them.
fn in_common(passed: &[&Trial], failed: &[&Trial]) -> Option<Text> {
    let answer = failed.get(LEAST_FAILURES - 1)?.case.answer.as_str();
    let shown = excerpt(&answer.replace('\n', " "), 1, 30);
    let shape = |test: fn(usize, usize) -> bool| {
        move |case: &Case| test(case.input.measure().rows, case.input.measure().cols)
    };
    let traits: [(Test<'_>, Text); 6] = [
        (
            &|case| case.answer.as_str() == answer,
            text!("has the answer `{shown}`", "답이 `{shown}`입니다"),
        ),
        (
            &shape(|rows, cols| rows.min(cols) == 1),
            text!("has one row or one column", "행이나 열이 하나뿐입니다"),
        ),
        (
            &shape(|rows, cols| rows > cols),
            text!("has more rows than columns", "행이 열보다 많습니다"),
        ),
        (
            &shape(|rows, cols| rows < cols),
            text!("has more columns than rows", "열이 행보다 많습니다"),
        ),
        (&shape(|rows, cols| rows != cols), text!("is not square", "정사각형이 아닙니다")),
        (&|case| !case.is_small(), text!("is too large to work by hand", "손으로 풀기에는 큽니다")),
    ];
    let count = |trials: &[&Trial], holds: Test<'_>| {
        trials.iter().filter(|trial| holds(&trial.case)).count()
    };
    let shared = traits.iter().filter(|(holds, _)| count(failed, holds) == failed.len());
    let (holds, words) = shared.min_by_key(|(holds, _)| count(passed, holds))?;
    (!passed.is_empty() && 2 * count(passed, holds) <= passed.len()).then(|| {
        text!("Every input that it failed {words}.", "통과하지 못한 입력은 모두 {words}."; words)
    })
}
