//! Tries a checker on spoilt answers.
//!
//! On any one case, a spoilt answer may be right: an empty route, or another route that is as short.
//! So a checker is blamed only for accepting one kind of them on every case tried. A sound checker
//! rejects the first or the second, which is all that it costs.

use std::collections::HashSet;
use std::sync::Arc;

use gridkata_core::failure::Result;
use gridkata_core::problem::Problem;
use gridkata_core::text::{Text, printable, text};

use crate::check::Mark;
use crate::suite::Case;

/// About how many cases a checker must accept a spoilt answer on.
const MOST_CASES: usize = 64;
/// With fewer different answers than this, one of them may well fit the next case by chance.
const FEWEST_TO_SWAP: usize = 8;
const NONSENSE: &str = "?gar~bled?";
/// It is far from any likely answer, and fits an `int`.
const OTHER_NUMBER: &str = "1000000009";

#[derive(Clone, Copy)]
enum Spoilt {
    Empty,
    Garbled,
    OtherNumbers,
    GarbledEnd,
    FirstWord,
    OfAnotherCase,
}

pub fn finding(problem: &Problem, cases: &[Arc<Case>]) -> Result<Option<(Mark, Text)>> {
    let Some(checker) = &problem.sheet.checker else {
        let needless = text!(
            "`testlib_checker` is set, but there is no checker: add checker.cpp",
            "`testlib_checker`가 켜져 있지만 채점 프로그램이 없습니다. checker.cpp를 추가하세요"
        );
        return Ok(problem.manifest().testlib_checker.then_some((Mark::Doubtful, needless)));
    };
    let name = printable(&checker.path.file_name().unwrap_or_default().to_string_lossy());
    let cases = with_different_answers(cases);
    if cases.is_empty() {
        return Ok(None);
    }
    for spoilt in Spoilt::ALL {
        if always_accepts(problem, &cases, spoilt)? {
            return Ok(Some(spoilt.complaint(&name)));
        }
    }
    let sound = text!(
        "{name}: rejects empty and garbled outputs",
        "{name}: 빈 출력과 엉뚱한 출력을 거부합니다"
    );
    Ok(Some((Mark::Sound, sound)))
}

/// Cases from the whole suite, whose answers differ and are not empty.
fn with_different_answers(cases: &[Arc<Case>]) -> Vec<&Case> {
    let mut seen = HashSet::from([""]);
    let mut different = Vec::new();
    for case in cases {
        if seen.insert(case.answer.as_str().trim()) {
            different.push(&**case);
        }
    }
    let step = different.len().div_ceil(MOST_CASES).max(1);
    different.into_iter().step_by(step).collect()
}

fn always_accepts(problem: &Problem, cases: &[&Case], spoilt: Spoilt) -> Result<bool> {
    let mut has_accepted = false;
    for (index, case) in cases.iter().enumerate() {
        let Some(output) = spoilt.output(cases, index) else { continue };
        if !problem.rules.accepts(&case.input, &output, case.answer.as_str())? {
            return Ok(false);
        }
        has_accepted = true;
    }
    Ok(has_accepted)
}

fn replace_words(answer: &str, with: &str, is_chosen: impl Fn(&str) -> bool) -> String {
    let replaced = |line: &str| {
        let words = line.split_whitespace().map(|word| if is_chosen(word) { with } else { word });
        Vec::from_iter(words).join(" ")
    };
    Vec::from_iter(answer.lines().map(replaced)).join("\n")
}

impl Spoilt {
    /// `FirstWord` is last, so that it blames only a checker that cares what the other words are.
    const ALL: [Self; 6] = [
        Self::Empty,
        Self::Garbled,
        Self::OtherNumbers,
        Self::GarbledEnd,
        Self::OfAnotherCase,
        Self::FirstWord,
    ];

    /// None where the answer of that case cannot be spoilt in this way.
    fn output(self, cases: &[&Case], index: usize) -> Option<String> {
        let answer = cases[index].answer.as_str().trim();
        match self {
            Self::Empty => Some(String::new()),
            Self::Garbled => Some(replace_words(answer, NONSENSE, |_| true)),
            Self::OtherNumbers => {
                let is_number = |word: &str| word.parse::<i128>().is_ok();
                let has_number = answer.split_whitespace().any(is_number);
                has_number.then(|| replace_words(answer, OTHER_NUMBER, is_number))
            }
            Self::FirstWord => {
                answer.split_once(char::is_whitespace).map(|(first, _)| first.into())
            }
            Self::GarbledEnd => {
                let start = answer.trim_end_matches(|c: char| !c.is_whitespace());
                (!start.is_empty()).then(|| format!("{start}{NONSENSE}"))
            }
            Self::OfAnotherCase => (cases.len() >= FEWEST_TO_SWAP)
                .then(|| cases[(index + 1) % cases.len()].answer.to_string()),
        }
    }

    fn complaint(self, name: &str) -> (Mark, Text) {
        let contract = text!(
            "It gets the files INPUT OUTPUT ANSWER, in that order, and rejects by an exit code such as 1",
            "채점 프로그램은 INPUT OUTPUT ANSWER 순서로 파일을 받고, 거부할 때는 1 같은 종료 코드로 끝나야 합니다"
        );
        match self {
            Self::Empty => (
                Mark::Faulty,
                text!(
                    "{name}: accepts an empty output. {contract}",
                    "{name}: 빈 출력을 정답으로 인정합니다. {contract}"; contract
                ),
            ),
            Self::Garbled => (
                Mark::Faulty,
                text!(
                    "{name}: accepts a garbled output. {contract}",
                    "{name}: 엉뚱한 출력을 정답으로 인정합니다. {contract}"; contract
                ),
            ),
            Self::OtherNumbers => (
                Mark::Faulty,
                text!(
                    "{name}: accepts an output with other numbers. {contract}",
                    "{name}: 수를 모두 바꾼 출력도 정답으로 인정합니다. {contract}"; contract
                ),
            ),
            Self::FirstWord => (
                Mark::Faulty,
                text!(
                    "{name}: accepts an output that stops after its first word; it must reject one that is too short",
                    "{name}: 첫 단어에서 끝나는 출력도 정답으로 인정합니다. 너무 짧은 출력은 거부해야 합니다"
                ),
            ),
            Self::GarbledEnd => (
                Mark::Doubtful,
                text!(
                    "{name}: accepts an output whose last word is garbled; does it read to the end?",
                    "{name}: 마지막 단어가 엉뚱한 출력도 정답으로 인정합니다. 출력을 끝까지 읽는지 확인하세요"
                ),
            ),
            Self::OfAnotherCase => (
                Mark::Doubtful,
                text!(
                    "{name}: accepts the answer to another input; does it check more than the format?",
                    "{name}: 다른 입력의 답도 정답으로 인정합니다. 형식만 검사하는 것은 아닌지 확인하세요"
                ),
            ),
        }
    }
}
