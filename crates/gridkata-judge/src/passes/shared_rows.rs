//! Names the mistake of a grid whose rows are all one list, as in `[[0] * m] * n`.
//!
//! No model can predict what such a program prints. So the line is found in the source, and the
//! mistake is named only if a copy with that line repaired passes inputs that the program failed.

use std::sync::LazyLock;

use gridkata_core::failure::Result;
use gridkata_core::problem::TextFile;
use gridkata_core::text::{excerpt, text};
use regex_lite::Regex;

use super::examine::Examiner;
use crate::clues::Source;
use crate::language::Syntax;
use crate::parallel::in_order;
use crate::report::{FindingKind, NamedMistake, Report, Trial};
use crate::runner::Runner;
use crate::verdict::Verdict;

const MOST_TRIED: usize = 8;

/// For each syntax: what shares one row, and what to write in its place.
static REPAIRS: LazyLock<[(Syntax, Regex, &str); 2]> = LazyLock::new(|| {
    let pattern = |own: &str| Regex::new(own).expect("a test uses each");
    let row = r"(?:\[(?:[^\[\]]|\[[^\[\]]*\])*\](?:\s*\*\s*(?:\w+|\([^()]*\)))?)";
    [
        (
            Syntax::Python,
            pattern(&format!(r"\[\s*({row})\s*\]\s*\*\s*(\w*\([^()]*\)|\w+)")),
            "[${1} for _ in range(${2})]",
        ),
        (
            Syntax::JavaScript,
            pattern(
                r"(?:new )?Array\(([^()]*)\)\.fill\(((?:new )?Array\([^()]*\)(?:\.fill\([^()]*\))?|\[\])\)",
            ),
            "Array.from({ length: ${1} }, () => ${2})",
        ),
    ]
});

pub fn name(
    examiner: &Examiner<'_>,
    runner: &dyn Runner,
    source: Source<'_>,
    report: &mut Report,
) -> Result<()> {
    let Some(failed) = report.counterexample.as_ref().map(|own| &own.trial) else { return Ok(()) };
    let lines = Vec::from_iter(source.file.text.lines());
    let repairs = Vec::from_iter(lines.iter().map(|line| repaired(line, source.language.syntax())));
    let others = report.trials.iter().filter(|own| own.verdict.is_wrong() && own.case.is_small());
    let failures = Vec::from_iter([failed].into_iter().chain(others).take(MOST_TRIED));
    // A line that shares its rows may be harmless, as when each is replaced by a row of the input.
    let suspects = Vec::from_iter((0..lines.len()).filter(|&index| repairs[index].is_some()));
    let alone = suspects.iter().take(3).map(std::slice::from_ref);
    for chosen in alone.chain((suspects.len() > 1).then_some(&suspects[..])) {
        let line = |index: usize| {
            repairs[index].as_deref().filter(|_| chosen.contains(&index)).unwrap_or(lines[index])
        };
        let text = Vec::from_iter((0..lines.len()).map(line)).join("\n");
        let file = TextFile { path: source.file.path.clone(), text };
        if !is_cure(examiner, runner, Source { file: &file, ..source }, &failures)? {
            continue;
        }
        let repair = excerpt(line(chosen[0]).trim(), 1, 160);
        let message = text!(
            "Every row made here is the same list. Write: `{repair}`",
            "여기서 만든 행은 모두 같은 리스트입니다. 이렇게 쓰세요: `{repair}`"
        );
        report.findings.push(source.finding(FindingKind::Warning, Some(chosen[0] + 1), message));
        report.mistake = Some(mistake());
        break;
    }
    Ok(())
}

fn repaired(line: &str, syntax: Syntax) -> Option<String> {
    let (_, shares, repair) = REPAIRS.iter().find(|(own, ..)| *own == syntax)?;
    let mut text = line.to_owned();
    // A grid of three dimensions may share at two levels.
    for _ in 0..2 {
        text = shares.replace_all(&text, *repair).into_owned();
    }
    (text != line).then_some(text)
}

/// Whether it passes the first of the failures, and most of them.
fn is_cure(
    examiner: &Examiner<'_>,
    runner: &dyn Runner,
    source: Source<'_>,
    failures: &[&Trial],
) -> Result<bool> {
    let Ok(program) = runner.build(source.file, source.language, examiner.cancel)? else {
        return Ok(false);
    };
    let repaired = Examiner { program: &*program, ..*examiner };
    let passes = |failed: &&Trial| {
        let limits = examiner.short_limits(std::slice::from_ref(failed));
        Ok(repaired.try_case(&failed.case, limits)?.verdict == Verdict::Accepted)
    };
    if !passes(&failures[0])? {
        return Ok(false);
    }
    let passed = in_order(&failures[1..], examiner.cancel, passes)?;
    Ok(2 * passed.iter().filter(|&&own| own).count() >= passed.len())
}

fn mistake() -> NamedMistake {
    let explanation = text!(
        "All rows of a grid are one list, so writing to a cell writes to that column in every row. Make each row anew.",
        "격자의 모든 행이 같은 리스트 하나여서, 한 칸에 값을 쓰면 그 열의 모든 칸이 함께 바뀝니다. 행마다 리스트를 새로 만드세요."
    );
    NamedMistake {
        id: "all-rows-one-list".to_owned(),
        explanation: Some(explanation),
        annotation: None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_of_sharing_is_repaired() {
        for (line, repair) in [
            ("a = [[0] * m] * n", "a = [[0] * m for _ in range(n)]"),
            ("a = [[False]*(m+1)]*(n+1)", "a = [[False]*(m+1) for _ in range((n+1))]"),
            (
                "a = [[0 for _ in range(m)]] * len(g)",
                "a = [[0 for _ in range(m)] for _ in range(len(g))]",
            ),
            ("a = [[[0, 0]] * m for _ in g]", "a = [[[0, 0] for _ in range(m)] for _ in g]"),
            ("a = [[[0]*2]*m]*n", "a = [[[0]*2 for _ in range(m)] for _ in range(n)]"),
        ] {
            assert_eq!(repaired(line, Syntax::Python).as_deref(), Some(repair));
        }
        assert_eq!(
            repaired("a = new Array(n).fill(new Array(m).fill(0));", Syntax::JavaScript).as_deref(),
            Some("a = Array.from({ length: n }, () => new Array(m).fill(0));")
        );
        assert_eq!(repaired("a = [[0] * m for _ in range(n)]", Syntax::Python), None);
    }
}
