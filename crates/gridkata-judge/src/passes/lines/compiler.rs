//! The compiler's warnings that matter.

use super::subject::Subject;
use crate::clues::WARNINGS;
use crate::report::{Finding, FindingKind};
use crate::verdict::Verdict;

pub fn warnings(subject: &Subject<'_>, verdict: Verdict) -> Vec<Finding> {
    let (source, mut findings) = (subject.source, Vec::<Finding>::new());
    let lines = Vec::from_iter(subject.examiner.program.compiler_message().lines());
    for (index, line) in lines.iter().enumerate() {
        // An indented line quotes the source.
        let Some((place, warning)) =
            line.split_once("warning: ").filter(|_| !line.starts_with(' '))
        else {
            continue;
        };
        // Rust gives the place on the next line.
        let place = if place.is_empty() { lines.get(index + 1).unwrap_or(&"") } else { place };
        if let Some(number) = source.place_in(place)
            && let Some(meaning) = WARNINGS.read(warning, source)
            && (verdict.is_wrong() || !meaning.is_flagged)
            && findings.iter().all(|own| own.line != Some(number))
        {
            findings.push(source.finding(FindingKind::Warning, Some(number), meaning.words));
        }
    }
    findings
}
