//! Likely causes of a verdict, as the failing run shows them.

use gridkata_core::output::have_same_words;
use gridkata_core::text::{Text, excerpt, text};

use crate::report::Trial;
use crate::runner::Run;
use crate::sys::{Ending, Limits};
use crate::verdict::Verdict;

/// A mistake that `is_named` accounts for the output, so nothing else is blamed for that.
pub fn about(failed: &Trial, trials: &[Trial], limits: Limits, is_named: bool) -> Vec<Text> {
    let Trial { case, verdict, run } = failed;
    let answer = case.answer.as_str();
    let count = |text: &str| text.split_ascii_whitespace().count();
    let is_longer = count(&run.output) > count(answer)
        || (run.output.contains(char::is_alphabetic) && !answer.contains(char::is_alphabetic));
    let holds_answer = answer.split_ascii_whitespace().all(|word| run.output.contains(word));
    let is_too_deep = ["RecursionError", "StackOverflowError", "Maximum call stack"]
        .iter()
        .any(|sign| run.errors.contains(sign));
    if *verdict == Verdict::WrongAnswer
        && let Some(cause) = hidden_exception(run)
    {
        return [cause].into_iter().chain(is_too_deep.then(too_deep)).collect();
    }
    let passed_some = trials.iter().any(|trial| trial.verdict == Verdict::Accepted);
    let prints_some = trials.iter().any(|trial| !trial.run.output.trim().is_empty());
    let hint = match verdict {
        Verdict::WrongAnswer | Verdict::TimeLimit | Verdict::MemoryLimit if is_named => {
            return Vec::new();
        }
        Verdict::WrongAnswer if count(&run.output) == 0 && prints_some => text!(
            "The program printed nothing for this input, though it does for others.",
            "다른 입력에서는 출력이 있는데, 이 입력에서는 아무것도 출력하지 않았습니다."
        ),
        Verdict::WrongAnswer if count(&run.output) == 0 => text!(
            "The program printed nothing. The answer must go to standard output.",
            "아무것도 출력하지 않았습니다. 답은 표준 출력으로 내보내야 합니다."
        ),
        Verdict::WrongAnswer if is_longer && holds_answer => text!(
            "The output holds more than the answer. Take prompts and debug prints out of standard output. You may send such text to standard error, which `gridkata run` shows, but remove it before you submit.",
            "출력에 답이 아닌 내용이 섞여 있습니다. 안내 문구와 디버그 출력은 지우거나 표준 에러로 보내세요. 표준 에러는 `gridkata run`으로 볼 수 있지만, 제출하기 전에는 지워야 합니다."
        ),
        Verdict::RuntimeError
            if have_same_words(&run.output, answer) && matches!(run.ending, Ending::Exited(_)) =>
        {
            text!(
                "The output is right, but a program must end with exit code 0.",
                "출력은 맞지만 프로그램은 종료 코드 0으로 끝나야 합니다."
            )
        }
        Verdict::RuntimeError if is_too_deep => too_deep(),
        Verdict::TimeLimit if run.ending == Ending::Idle => text!(
            "The program was waiting, not working: look for a sleep, or for a wait that nothing ends.",
            "프로그램이 계산하지 않고 기다리고만 있었습니다. sleep이나 끝나지 않는 대기가 있는지 보세요."
        ),
        Verdict::MemoryLimit if case.is_small() && !passed_some => text!(
            "Even a small input is too much: look for a huge array, or for a queue or a recursion that never ends.",
            "작은 입력에서도 메모리가 모자랍니다. 너무 큰 배열이나, 끝없이 늘어나는 큐와 재귀가 있는지 보세요."
        ),
        Verdict::TimeLimit if run.is_just_too_slow(limits) => return Vec::new(),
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

/// An exception that left the exit code at 0, so that the verdict is WA.
fn hidden_exception(run: &Run) -> Option<Text> {
    if let Some(line) = run.thread_exception() {
        let line = excerpt(line, 1, 200);
        return Some(text!(
            "A thread died of an exception, which leaves the exit code at 0: {line}",
            "스레드가 예외로 끝났습니다. 이때는 종료 코드가 0으로 남습니다: {line}"
        ));
    }
    let line = excerpt(run.hidden_exception()?, 1, 200);
    Some(text!(
        "The program caught an exception, and ended with no answer: {line}",
        "프로그램이 예외를 잡은 뒤 답을 출력하지 않고 끝났습니다: {line}"
    ))
}

fn too_deep() -> Text {
    text!(
        "The recursion went too deep. Make sure that it ends, then raise the language's limit or use a queue.",
        "재귀가 너무 깊습니다. 재귀가 끝나는지 확인한 다음, 언어의 재귀 한도를 늘리거나 큐를 쓰세요."
    )
}
