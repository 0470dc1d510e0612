//! The line that holds the memory, or the global array that is too large.

use std::time::Duration;

use gridkata_core::failure::Result;
use gridkata_core::input::Measure;
use gridkata_core::text::{printable, text};
use regex_lite::Regex;

use super::subject::Subject;
use crate::passes::growth::Rung;
use crate::report::{Finding, FindingKind, Trial, memory_in_words};

const TIME_FOR_A_PROFILE: Duration = Duration::from_secs(3);
/// Tracing every allocation makes a run about ten times as slow.
const LONGEST_WHOLE_RUN: Duration = Duration::from_millis(300);
const LEAST_BYTES: u64 = 8 << 20;

pub fn find(subject: &Subject<'_>, failed: &Trial, rungs: &[Rung]) -> Result<Vec<Finding>> {
    let mut findings = large_globals(subject)?;
    findings.extend(holding_line(subject, failed, rungs)?);
    Ok(findings)
}

/// The arrays that take a quarter of the limit each, if all together come near it.
fn large_globals(subject: &Subject<'_>) -> Result<Vec<Finding>> {
    let (source, examiner) = (subject.source, subject.examiner);
    let (mut globals, limit) =
        (examiner.program.globals(examiner.cancel)?, examiner.limits.megabytes);
    let total: u64 = globals.iter().map(|(_, bytes)| bytes).sum();
    globals.retain(|&(_, bytes)| 4 * bytes >= limit << 20 && 4 * total >= 3 * (limit << 20));
    globals.sort_by_key(|&(_, bytes)| std::cmp::Reverse(bytes));
    let finding = |(name, bytes): &(String, u64)| {
        let declared = Regex::new(&format!(r"^[^/]*\b{}\s*\[", regex_lite::escape(name))).ok();
        let line =
            declared.and_then(|own| source.file.text.lines().position(|line| own.is_match(line)));
        let (name, size) = (printable(name), memory_in_words(*bytes));
        let message = text!(
            "The array `{name}` takes {size}, and the limit is {limit} MB. Size it by the problem's limits, or use a smaller type.",
            "`{name}` 배열이 {size}를 차지하는데 제한은 {limit}MB입니다. 문제의 제한에 맞게 크기를 줄이거나 더 작은 자료형을 쓰세요."; size
        );
        source.finding(FindingKind::Memory, line.map(|index| index + 1), message)
    };
    Ok(globals.iter().map(finding).collect())
}

fn holding_line(subject: &Subject<'_>, failed: &Trial, rungs: &[Rung]) -> Result<Option<Finding>> {
    let source = subject.source;
    let Some(program) = subject.build(&source.language.memory_profiler)? else { return Ok(None) };
    let whole =
        rungs.iter().rfind(|rung| rung.time <= LONGEST_WHOLE_RUN && rung.bytes >= 2 * LEAST_BYTES);
    let input = whole.map_or(&failed.case.input, |rung| &rung.input);
    let (run, profile) =
        program.run(subject.job(input, TIME_FOR_A_PROFILE), subject.examiner.cancel)?;
    let parse = |entry: &str| {
        let (line, bytes) = entry.split_once(' ')?;
        Some((line.parse::<usize>().ok()?, bytes.parse::<u64>().ok()?))
    };
    let held = Vec::from_iter(profile.lines().filter_map(parse));
    let traced: u64 = held.iter().map(|(_, bytes)| bytes).sum();
    let Some(&(line, bytes)) = held.iter().max_by_key(|(_, bytes)| bytes) else { return Ok(None) };
    // The calls of a deep recursion are not traced, so the line must also account for the process's
    // size. Tracing makes that several times as large.
    let used = whole.map_or(run.peak_bytes / 6, |rung| rung.bytes);
    if line == 0 || bytes < LEAST_BYTES || 2 * bytes < traced || 3 * bytes < used {
        return Ok(None);
    }
    let (size, Measure { rows, cols, .. }) = (memory_in_words(bytes), input.measure());
    let percent = 100 * bytes / traced;
    let message = text!(
        "What this line makes takes at least {size} on a {rows}×{cols} input, {percent}% of the program's data.",
        "이 줄에서 만든 값이 {rows}×{cols} 입력에서 적어도 {size}를 차지합니다. 프로그램이 가진 데이터의 {percent}%입니다."; size
    );
    Ok(Some(source.finding(FindingKind::Memory, Some(line), message)))
}
