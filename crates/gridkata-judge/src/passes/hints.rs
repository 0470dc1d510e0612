//! What else a learner should hear: likely causes of a verdict, and warnings.

use gridkata_core::failure::Result;
use gridkata_core::output::have_same_words;
use gridkata_core::text::{Text, printable, text};

use super::examine::Examiner;
use crate::report::{Report, Trial};
use crate::runner::Job;
use crate::sys::Ending;
use crate::verdict::Verdict;

/// The share of a limit from which another machine might go over it.
const CLOSE: f64 = 0.7;

pub fn about(failed: &Trial, trials: &[Trial]) -> Vec<Text> {
    let Trial { case, verdict, run } = failed;
    let answer = case.answer.as_str();
    let count = |text: &str| text.split_ascii_whitespace().count();
    let is_longer = count(&run.output) > count(answer)
        || (run.output.contains(char::is_alphabetic) && !answer.contains(char::is_alphabetic));
    let holds_answer = answer.split_ascii_whitespace().all(|word| run.output.contains(word));
    let is_too_deep = ["RecursionError", "StackOverflowError", "Maximum call stack"]
        .iter()
        .any(|sign| run.errors.contains(sign));
    let passed_some = trials.iter().any(|trial| trial.verdict == Verdict::Accepted);
    let hint = match verdict {
        Verdict::WrongAnswer if count(&run.output) == 0 => text!(
            "The program printed nothing. The answer must go to standard output, not to a file.",
            "아무것도 출력하지 않았습니다. 답은 파일이 아니라 표준 출력으로 내보내야 합니다."
        ),
        Verdict::WrongAnswer if is_longer && holds_answer => text!(
            "The output holds more than the answer. Remove prompts and debug prints from standard output, or send them to standard error, which is ignored.",
            "출력에 답이 아닌 내용이 섞여 있습니다. 안내 문구와 디버그 출력은 지우거나, 채점하지 않는 표준 에러로 보내세요."
        ),
        Verdict::RuntimeError
            if have_same_words(&run.output, answer) && matches!(run.ending, Ending::Exited(_)) =>
        {
            text!(
                "The output is right, but a program must end with exit code 0.",
                "출력은 맞지만 프로그램은 종료 코드 0으로 끝나야 합니다."
            )
        }
        Verdict::RuntimeError if is_too_deep => text!(
            "The recursion went too deep. Make sure that it ends, then raise the language's limit or use a queue.",
            "재귀가 너무 깊습니다. 재귀가 끝나는지 확인한 다음, 언어의 재귀 한도를 늘리거나 큐를 쓰세요."
        ),
        Verdict::TimeLimit if run.ending == Ending::Idle => text!(
            "The program was waiting, not working: look for a sleep, or for a wait that nothing ends.",
            "프로그램이 계산하지 않고 기다리고만 있었습니다. sleep이나 끝나지 않는 대기가 있는지 보세요."
        ),
        Verdict::MemoryLimit if case.is_small() && !passed_some => text!(
            "Even a small input is too much: look for a huge array, or for a queue or a recursion that never ends.",
            "작은 입력에서도 메모리가 모자랍니다. 너무 큰 배열이나, 끝없이 늘어나는 큐와 재귀가 있는지 보세요."
        ),
        Verdict::TimeLimit | Verdict::MemoryLimit if case.is_small() => text!(
            "The input is small, so a loop or a recursion most likely never ends on it.",
            "입력이 작으므로, 이 입력에서 끝나지 않는 반복이나 재귀가 있을 가능성이 큽니다."
        ),
        Verdict::OutputLimit => text!(
            "The program printed megabytes: look for a debug print, or for a print in an endless loop.",
            "출력이 수 메가바이트를 넘었습니다. 디버그 출력이나 무한 반복 속의 출력이 있는지 보세요."
        ),
        _ => return Vec::new(),
    };
    vec![hint]
}

pub fn other_standard(flag: &str) -> Text {
    let standard =
        flag.strip_prefix("-std=gnu++").map_or(printable(flag), |year| format!("C++{year}"));
    match standard.as_str() {
        "C++98" | "C++11" | "C++14" => text!(
            "It compiles under an older standard, {standard}. Choose that at the online judge, or rename what clashes with the newer library.",
            "예전 표준인 {standard}에서는 컴파일됩니다. 온라인 저지에서 그 언어를 고르거나, 새 표준 라이브러리와 겹치는 이름을 바꾸세요."
        ),
        _ => text!(
            "It compiles as {standard}. Choose that at the online judge, and here in the configuration file.",
            "{standard} 기준으로는 컴파일됩니다. 온라인 저지에서 그 언어를 고르고, 여기서는 설정 파일에서 바꾸세요."
        ),
    }
}

pub fn warnings(examiner: &Examiner<'_>, report: &Report) -> Result<Vec<Text>> {
    let mut warnings = Vec::new();
    if report.verdict == Verdict::Accepted {
        let time = report.time().div_duration_f64(report.limits.time);
        let memory = report.peak_bytes() as f64 / (report.limits.megabytes << 20) as f64;
        for (share, what) in [(time, text!("time", "시간")), (memory, text!("memory", "메모리"))]
        {
            let percent = (100.0 * share).round();
            warnings.extend((share >= CLOSE).then(|| text!(
                "The {what} is close to the limit ({percent}%), and may go over it on another machine.",
                "{what} 사용량이 제한에 가깝습니다({percent}%). 다른 컴퓨터에서는 넘을 수도 있습니다."; what
            )));
        }
    }
    if needs_input_file(examiner, &report.trials)? {
        let names = printable(&examiner.program.input_files().join(", "));
        warnings.push(text!(
            "The program reads {names}. It was supplied here, but the online judge won't supply it: read standard input.",
            "프로그램이 {names} 파일을 읽습니다. 여기서는 만들어 주었지만 온라인 저지에는 그 파일이 없으므로 표준 입력을 읽어야 합니다."
        ));
    }
    Ok(warnings)
}

/// Whether a run that repeats itself goes otherwise when the file is taken away.
fn needs_input_file(examiner: &Examiner<'_>, trials: &[Trial]) -> Result<bool> {
    if examiner.program.input_files().is_empty() {
        return Ok(false);
    }
    // A program that finds no file may print 0 or 1, and be right by luck.
    let ended = trials
        .iter()
        .filter(|trial| trial.case.is_small() && trial.run.ending == Ending::Exited(0));
    let Some(trial) = ended.max_by_key(|trial| (trial.run.output.len(), &trial.run.output)) else {
        return Ok(false);
    };
    let job = Job::new(trial.case.input.text(), examiner.short_limits(std::slice::from_ref(trial)));
    let repeats = |job| -> Result<bool> {
        let run = examiner.run(job)?;
        Ok(run.ending == trial.run.ending && run.output.starts_with(&trial.run.output))
    };
    Ok(!repeats(Job { offers_input_files: false, ..job })? && repeats(job)?)
}
