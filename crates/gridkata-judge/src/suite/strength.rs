//! How hard a suite tries a program: the spread of its answers, and how far its inputs go.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use gridkata_core::input::{Reach, Reached};
use gridkata_core::problem::Problem;
use gridkata_core::text::{Text, excerpt, text};

use super::case::Case;
use super::log::Log;

/// When more than this share of the cases have one answer, printing it passes nearly all.
const MOST_EQUAL_PERCENT: usize = 90;

pub struct Strength<'a> {
    problem: &'a Problem,
    pub log: &'a Log,
    pub cases: usize,
    pub reach: Reach,
    /// Each different answer with the number of its cases, the commonest first.
    pub answers: Vec<(&'a str, usize)>,
}

/// Something that the cases do not try.
pub struct Weakness {
    pub what: Text,
    /// What the problem's author can add.
    pub remedy: Text,
}

impl<'a> Strength<'a> {
    pub fn of(
        problem: &'a Problem,
        cases: impl Iterator<Item = &'a Arc<Case>>,
        log: &'a Log,
    ) -> Self {
        let (mut reach, mut counts) = (Reach::default(), HashMap::new());
        for case in cases {
            reach.widen(&case.reach);
            *counts.entry(gist(case.answer.as_str())).or_insert(0) += 1;
        }
        let mut answers: Vec<(&str, usize)> = counts.into_iter().collect();
        answers.sort_by_key(|&(answer, count)| (Reverse(count), answer));
        Self { problem, log, cases: answers.iter().map(|(_, count)| count).sum(), reach, answers }
    }

    pub fn weaknesses(&self) -> Vec<Weakness> {
        let mut weaknesses = Vec::from_iter(self.equal_answers());
        weaknesses.extend(self.missed_size());
        weaknesses.extend(self.missed_limits());
        weaknesses.extend(self.unanswered());
        weaknesses.extend(self.without_minus_one());
        weaknesses
    }

    /// What a learner is told along with an AC.
    pub fn warnings(&self) -> Vec<Text> {
        let warning = |Weakness { what, .. }| {
            text!(
                "This problem's tests are weak, so a wrong program may pass them: {what}. `gridkata check` tells its author what to add.",
                "이 문제는 테스트가 약해서 틀린 프로그램도 통과할 수 있습니다. {what}. 무엇을 보충할지는 `gridkata check`가 출제자에게 알려 줍니다."; what
            )
        };
        self.weaknesses().into_iter().map(warning).collect()
    }

    fn equal_answers(&self) -> Option<Weakness> {
        let (&(answer, count), cases) = (self.answers.first()?, self.cases);
        let answer = excerpt(answer, 1, 24);
        (100 * count > MOST_EQUAL_PERCENT * cases).then(|| Weakness {
            what: text!(
                "nearly all cases have the same answer (`{answer}` in {count} of {cases})",
                "거의 모든 테스트의 답이 같습니다({cases}개 중 {count}개가 `{answer}`)"
            ),
            remedy: text!(
                "set `open` and `wall`, put inputs with other answers in cases/, or add a generator program",
                "`open`과 `wall`을 정하거나, 답이 다른 입력을 cases/에 넣거나, 생성기(generator)를 추가하세요"
            ),
        })
    }

    fn missed_size(&self) -> Option<Weakness> {
        let ((rows, cols), (most_rows, most_cols)) =
            (self.reach.size, self.reach.missed_size(self.problem.schema())?);
        Some(Weakness {
            what: text!(
                "no case comes near {most_rows}×{most_cols}; the largest is {rows}×{cols}",
                "{most_rows}×{most_cols}에 가까운 테스트가 없고, 가장 큰 것이 {rows}×{cols}입니다"
            ),
            remedy: text!(
                "put a valid input of that size in cases/, or add a generator program",
                "그 크기의 올바른 입력을 cases/에 넣거나 생성기(generator)를 추가하세요"
            ),
        })
    }

    fn missed_limits(&self) -> Option<Weakness> {
        let mut missed = Vec::new();
        for reached in self.reach.quantities(self.problem.schema()) {
            if let Reached { name, most, missed: Some(limit), .. } = reached {
                missed.push(text!(
                    "{name} reaches only {most} of {limit}",
                    "{name}의 상한은 {limit}인데 테스트에는 {most}까지만 나옵니다"; name
                ));
            }
        }
        let what = missed
            .into_iter()
            .reduce(|all, next| text!("{all}, {next}", "{all}. {next}"; all, next))?;
        let remedy = if self.log.rejected > 0 {
            text!(
                "declare in problem.toml what the validator asks for, put an input at the limit in cases/, or add a generator program",
                "검증 프로그램이 요구하는 조건을 problem.toml에 선언하거나, 상한에 이르는 입력을 cases/에 넣거나, 생성기(generator)를 추가하세요"
            )
        } else {
            text!(
                "put an input at the limit in cases/, or lower a limit that no input can reach",
                "상한에 이르는 입력을 cases/에 넣으세요. 어떤 입력으로도 도달할 수 없는 상한이라면 낮추세요"
            )
        };
        Some(Weakness { what, remedy })
    }

    fn without_minus_one(&self) -> Option<Weakness> {
        let count = self.log.minus_ones;
        (count > 0).then(|| Weakness {
            what: text!(
                "the inputs whose answer is -1 are left out ({count} found)",
                "답이 -1인 입력은 테스트에서 빠졌습니다({count}개 발견)"
            ),
            remedy: text!(
                "start `answer` at -1 if programs must print it; if the statement rules it out, let a validator reject those inputs",
                "-1도 올바른 답이라면 `answer`의 하한을 -1로 바꾸세요. 지문이 그런 입력을 배제한다면 검증 프로그램으로 걸러 내세요"
            ),
        })
    }

    fn unanswered(&self) -> Option<Weakness> {
        let log = self.log;
        // A few overflows are the search's doing, which drives answers up as far as they go.
        let is_common =
            !self.problem.manifest().bounds_the_answer() && 3 * log.overflows.count > log.tried;
        let count = log.crashes.count
            + log.over_limit.count
            + if is_common { log.overflows.count } else { 0 };
        (count > 0).then(|| Weakness {
            what: text!(
                "the inputs that its reference cannot answer are left out ({count} found)",
                "정답 코드가 풀지 못하는 입력은 테스트에서 빠졌습니다({count}개 발견)"
            ),
            remedy: text!(
                "fix the reference, or declare the constraint that rules them out",
                "정답 코드를 고치거나, 그런 입력을 배제하는 조건을 선언하세요"
            ),
        })
    }
}

/// Several cases in one input with one answer each are no more varied than a single case.
fn gist(answer: &str) -> &str {
    let mut lines = answer.lines().zip(1..).map(|(line, number)| without_label(line, number));
    let first = lines.next().unwrap_or_default();
    if lines.all(|line| line == first) { first } else { answer }
}

/// Drops the number of a case, as in `#3 0` or `Case 3: 0`.
fn without_label(line: &str, number: usize) -> &str {
    let Some((label, rest)) = line.split_once(&number.to_string()) else {
        return line;
    };
    let after_hash = rest.strip_prefix(' ').filter(|_| label.ends_with('#'));
    let is_words = !label.contains(|sign: char| sign.is_ascii_digit());
    rest.strip_prefix(": ").or(after_hash).filter(|_| is_words).unwrap_or(line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbered_cases_with_one_answer_count_as_that_answer() {
        for answer in ["7\n7", "#1 7\n#2 7", "Case #1: 7", "Problem 1: 7\nProblem 2: 7"] {
            assert_eq!(gist(answer), "7");
        }
        for answer in ["#1 7\n#2 8", "1 7\n2 7", "#11 7", "Out in 1 minute"] {
            assert_eq!(gist(answer), answer);
        }
    }
}
