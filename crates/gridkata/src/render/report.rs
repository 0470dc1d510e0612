//! A report as people read it: blocks that a terminal and a page show alike.

use gridkata_core::failure::shown;
use gridkata_core::input::Measure;
use gridkata_core::problem::Problem;
use gridkata_core::text::{Lang, Text, counted, excerpt, megabytes, printable, seconds, text};
use gridkata_core::trace::Trace;
use gridkata_judge::Verdict;
use gridkata_judge::report::{
    Counterexample, Growth, Report, Saved, Trial, memory_in_words, time_in_words,
};

use super::{Block, findings};

/// A larger input than this gets no picture in a terminal, where it could only be cropped.
const MOST_DRAWN_CELLS: usize = 400;

/// The failing input's explanation, with the mistake drawn on it.
pub fn trace(report: &Report, problem: &Problem) -> Option<Trace> {
    let mut trace = problem.rules.trace(&report.counterexample.as_ref()?.trial.case.input).ok()?;
    if let Some(annotation) = report.mistake.as_ref().and_then(|named| named.annotation.as_ref()) {
        trace.annotate(annotation);
    }
    Some(trace)
}

/// Like [`trace`], if a terminal has room for it.
pub fn small_trace(report: &Report, problem: &Problem) -> Option<Trace> {
    let cells = report.counterexample.as_ref()?.trial.case.input.measure().cells;
    if cells <= MOST_DRAWN_CELLS { trace(report, problem) } else { None }
}

pub fn blocks(report: &Report, lang: Lang) -> Vec<Block> {
    let paragraph = |text: &Text| Block::Paragraph(text.get(lang).to_owned());
    let mut blocks = vec![Block::Verdict {
        code: report.verdict.code().to_owned(),
        words: report.verdict.words().get(lang).to_owned(),
        is_good: report.verdict == Verdict::Accepted,
    }];
    match &report.compiler_message {
        Some(message) => {
            blocks.push(code(lang.pick("Compiler", "컴파일러 메시지"), message, 30));
        }
        None => blocks.push(paragraph(&summary(report))),
    }
    if let Some(counterexample) = &report.counterexample {
        blocks.extend(failing_input(counterexample, lang));
    }
    if let Some(message) = &report.checker_message {
        blocks.push(code(lang.pick("Checker", "채점 프로그램"), message.get(lang), 7));
    }
    if let Some(mistake) = &report.mistake {
        blocks.push(Block::Heading(format!(
            "{}: {}",
            lang.pick("Mistake", "실수"),
            printable(&mistake.id)
        )));
        blocks.extend(mistake.explanation.as_ref().map(paragraph));
    }
    blocks.extend(report.visits.iter().flat_map(|map| findings::visit_map(map, lang)));
    blocks.extend(report.growth.as_ref().map(Growth::words).as_ref().map(paragraph));
    blocks.extend(report.hints.iter().chain(&report.machine_hints).map(paragraph));
    blocks.extend(findings::blocks(&report.findings, lang));
    if let Some(Counterexample { saved, .. }) = &report.counterexample {
        blocks.push(Block::Player);
        if let Some(Saved { file, replay }) = saved {
            let path = shown(file);
            let label = text!(
                "Saved as {path}. To replay it:",
                "{path} 파일에 저장했습니다. 다시 실행하려면:"
            );
            blocks.push(Block::Code { label: label.get(lang).to_owned(), text: printable(replay) });
        }
    }
    let warning = |text: &Text| {
        Block::Paragraph(format!("{}: {}", lang.pick("Warning", "주의"), text.get(lang)))
    };
    blocks.extend(report.warnings.iter().map(warning));
    blocks
}

fn summary(report: &Report) -> Text {
    let passed = report.trials.iter().filter(|trial| trial.verdict == Verdict::Accepted).count();
    let cases = counted(report.trials.len(), "case", "개");
    let (time, time_limit) =
        (time_in_words(report.time()), seconds(report.limits.time.as_secs_f64()));
    let (memory, memory_limit) =
        (memory_in_words(report.peak_bytes()), megabytes(report.limits.megabytes));
    text!(
        "Passed {passed} of {cases} run. Time {time} of {time_limit}, memory {memory} of {memory_limit}.",
        "실행한 테스트 {cases} 중 {passed}개 통과. 시간 {time}(제한 {time_limit}), 메모리 {memory}(제한 {memory_limit}).";
        cases, time, time_limit, memory, memory_limit
    )
}

fn failing_input(counterexample: &Counterexample, lang: Lang) -> Vec<Block> {
    let Trial { case, verdict, run } = &counterexample.trial;
    let (origin, Measure { cells, rows, cols, .. }) = (case.origin.words(), case.input.measure());
    let heading = match counterexample.shrunk_in {
        Some(_) => text!(
            "Failing input, {rows}×{cols}, shrunk from {origin}",
            "반례 {rows}×{cols} ({origin}에서 줄임)"; origin
        ),
        None => {
            text!("Failing input, {rows}×{cols}: {origin}", "반례 {rows}×{cols} ({origin})"; origin)
        }
    };
    let (lines, chars) = if cells > MOST_DRAWN_CELLS { (5, 60) } else { (40, 80) };
    let mut blocks = vec![
        Block::Heading(heading.get(lang).to_owned()),
        code(lang.pick("Input", "입력"), &excerpt(case.input.text(), lines, chars), lines + 1),
        code(lang.pick("Expected", "정답"), case.answer.as_str(), 10),
    ];
    let is_silent = run.output.trim().is_empty();
    if !is_silent || verdict.is_wrong() {
        let printed = if is_silent { lang.pick("(nothing)", "(없음)") } else { &run.output };
        blocks.push(code(lang.pick("Got", "출력"), printed, 10));
    }
    if let Some(place) = first_difference(case.answer.as_str(), &run.output)
        .filter(|_| *verdict == Verdict::WrongAnswer)
    {
        blocks.push(Block::Paragraph(place.get(lang).to_owned()));
    }
    if *verdict == Verdict::RuntimeError {
        let crash = run.crash();
        let ended = text!("The program ended with {crash}", "비정상 종료: {crash}"; crash);
        blocks.push(Block::Paragraph(excerpt(ended.get(lang), 1, 200)));
    }
    // A thread that dies leaves the exit code at 0, and its trace is the only clue.
    let errors = run.last_errors(8).join("\n");
    if !errors.is_empty() && (*verdict == Verdict::RuntimeError || is_silent) {
        blocks.push(code(lang.pick("End of standard error", "표준 에러의 끝부분"), &errors, 8));
    }
    blocks
}

fn code(label: &str, text: &str, lines: usize) -> Block {
    Block::Code { label: label.to_owned(), text: excerpt(text, lines, 160) }
}

/// Where two outputs part, if they are too long to compare by eye.
fn first_difference(answer: &str, output: &str) -> Option<Text> {
    let mut printed = output.split_ascii_whitespace();
    let words = (1..)
        .zip(answer.lines())
        .flat_map(|(line, text)| text.split_ascii_whitespace().map(move |word| (line, word)));
    let mut pairs = words.map(|(line, right)| (line, right, printed.next().unwrap_or_default()));
    let (line, right, wrong) = pairs.find(|(_, right, wrong)| right != wrong)?;
    let [right, wrong] = [right, wrong].map(|word| excerpt(word, 1, 30));
    (answer.split_ascii_whitespace().count() > 8).then(|| {
        text!(
            "They first differ on line {line}: expected `{right}`, got `{wrong}`.",
            "{line}번째 줄에서 처음 달라집니다. 정답은 `{right}`, 출력은 `{wrong}`입니다."
        )
    })
}
