//! What `check` says about a problem's cases: how far they go, and what they leave untried.

use gridkata_core::input::Reached;
use gridkata_core::problem::Problem;
use gridkata_core::text::{Text, excerpt, printable, text};

use super::Mark;
use crate::suite::{Mishaps, Strength};

pub fn findings(problem: &Problem, strength: &Strength<'_>) -> Vec<(Mark, Text)> {
    let (count, (rows, cols)) = (strength.cases, strength.reach.size);
    let cases = text!(
        "{count} valid cases, up to {rows}×{cols}",
        "올바른 테스트 {count}개, 최대 {rows}×{cols}"
    );
    let facts =
        [Some(cases), answers(strength), ranges(problem, strength), rejected(problem, strength)];
    let mut findings: Vec<_> =
        facts.into_iter().flatten().map(|fact| (Mark::Sound, fact)).collect();
    findings.extend(about_the_search(problem, strength));
    for weakness in strength.weaknesses() {
        let (what, remedy) = (weakness.what, weakness.remedy);
        findings.push((Mark::Weak, text!("{what}: {remedy}", "{what}. {remedy}"; what, remedy)));
    }
    findings
}

fn answers(strength: &Strength<'_>) -> Option<Text> {
    let (&(commonest, count), different) = (strength.answers.first()?, strength.answers.len());
    let (commonest, percent) = (excerpt(commonest, 1, 24), 100 * count / strength.cases);
    let range = number_range(strength).map_or_else(Text::default, |(least, most)| {
        text!(", with numbers from {least} to {most}", ", 수의 범위 {least}..{most}")
    });
    Some(text!(
        "answers: {different} different{range}; the commonest is `{commonest}` ({percent}%)",
        "답: {different}가지{range}, 가장 흔한 답 `{commonest}`({percent}%)"; range
    ))
}

fn number_range(strength: &Strength<'_>) -> Option<(i128, i128)> {
    let words = strength.answers.iter().flat_map(|(answer, _)| answer.split_ascii_whitespace());
    let numbers = words.flat_map(str::parse::<i128>).map(|number| (number, number));
    numbers.reduce(|(least, most), (number, _)| (least.min(number), most.max(number)))
}

fn ranges(problem: &Problem, strength: &Strength<'_>) -> Option<Text> {
    let ranges = strength.reach.quantities(problem.schema()).into_iter().map(|reached| {
        let Reached { name, least, most, .. } = reached;
        text!("{name} {least}..{most}", "{name} {least}..{most}"; name)
    });
    let all = ranges.reduce(|all, next| text!("{all}, {next}", "{all}, {next}"; all, next))?;
    Some(text!("reached: {all}", "도달한 범위: {all}"; all))
}

fn rejected(problem: &Problem, strength: &Strength<'_>) -> Option<Text> {
    let (log, is_bounded) = (strength.log, problem.manifest().bounds_the_answer());
    let (rejected, tried) =
        (log.rejected + if is_bounded { log.overflows.count } else { 0 }, log.tried);
    let who = match (problem.sheet.validator.is_some(), is_bounded) {
        (true, false) => text!("the validator", "검증 프로그램이"),
        (false, true) => text!("the bound on the answer", "답의 범위 조건이"),
        (true, true) => {
            text!("the validator and the bound on the answer", "검증 프로그램과 답의 범위 조건이")
        }
        (false, false) => return None,
    };
    Some(text!(
        "{who} rejected {rejected} of {tried} generated inputs",
        "생성한 입력 {tried}개 중 {rejected}개를 {who} 걸러 냈습니다"; who
    ))
}

fn about_the_search(problem: &Problem, strength: &Strength<'_>) -> Vec<(Mark, Text)> {
    let (log, mut findings) = (strength.log, Vec::new());
    let name =
        printable(&problem.sheet.reference.path.file_name().unwrap_or_default().to_string_lossy());
    let mut report = |mark, mishaps: &Mishaps, what: Text| {
        let input = excerpt(&mishaps.shortest, 12, 60);
        if mishaps.count > 0 {
            findings
                .push((mark, text!("{name}: {what}\n{input}", "{name}: {what}\n{input}"; what)));
        }
    };
    let crashes =
        text!("crashes on valid inputs, such as:", "올바른 입력에서 비정상 종료합니다. 예:");
    report(Mark::Faulty, &log.crashes, crashes);
    let slow = text!(
        "passes the time or memory limit on valid inputs, such as:",
        "올바른 입력에서 시간이나 메모리 제한을 넘습니다. 예:"
    );
    report(Mark::Doubtful, &log.over_limit, slow);
    let is_bounded = problem.manifest().bounds_the_answer();
    if !is_bounded {
        let overflows = text!(
            "a signed number overflows on some inputs, which are left out; declare the bound on the answer (`answer = \"..10^9\"`), or use wider numbers. One such input:",
            "부호 있는 정수가 오버플로되는 입력이 있어 테스트에서 뺐습니다. 답의 범위를 선언하거나(`answer = \"..10^9\"`) 더 큰 자료형을 쓰세요. 예:"
        );
        report(Mark::Doubtful, &log.overflows, overflows);
    }
    let input = excerpt(&log.validator_failures.shortest, 12, 60);
    if log.validator_failures.count > 0 {
        findings.push((Mark::Doubtful, text!(
            "the validator crashes or hangs on some inputs, which are left out, such as:\n{input}",
            "검증 프로그램이 비정상 종료하거나 끝나지 않는 입력이 있어 테스트에서 뺐습니다. 예:\n{input}"
        )));
    }
    let is_past_32_bits = |(_, most)| most > i128::from(i32::MAX);
    if !is_bounded && number_range(strength).is_some_and(is_past_32_bits) {
        findings.push((Mark::Doubtful, text!(
            "some answers need more than 32 bits: declare the statement's bound on them (`answer = \"..10^18\"`), so that no right program overflows",
            "32비트를 넘는 답이 있습니다. 맞는 프로그램이 오버플로되지 않도록 지문이 보장하는 답의 범위를 선언하세요(`answer = \"..10^18\"`)"
        )));
    }
    if log.was_cut_short {
        findings.push((Mark::Doubtful, text!(
            "{name} is slow, so the search for strong cases was shortened, and may go further on another machine; a faster reference gets all of it",
            "{name} 실행이 느려서 까다로운 입력 탐색을 줄였습니다. 다른 컴퓨터에서는 탐색량이 달라질 수 있으며, 더 빠른 정답 코드를 쓰면 끝까지 탐색합니다"
        )));
    }
    findings
}
