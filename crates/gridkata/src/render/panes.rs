//! What a program was given and what it printed, as labelled blocks.

use gridkata_core::text::{Lang, Text, excerpt, text};
use gridkata_judge::Verdict;
use gridkata_judge::report::Trial;

use super::Block;

const MOST_CHARS: usize = 160;
/// Of a long standard error, the lines that are shown from its start and from its end.
const FIRST_ERRORS: usize = 150;
const LAST_ERRORS: usize = 30;

pub fn code(label: &str, text: &str, lines: usize) -> Block {
    Block::Code { label: label.to_owned(), text: excerpt(text, lines, MOST_CHARS) }
}

pub fn compiler(message: &str, lang: Lang) -> Block {
    code(lang.pick("Compiler", "컴파일러 메시지"), message, 30)
}

pub fn checker(message: &Text, lang: Lang) -> Block {
    code(lang.pick("Checker", "채점 프로그램"), message.get(lang), 7)
}

pub fn outputs(expected: &str, got: &str, lines: usize, lang: Lang) -> [Block; 2] {
    let got = if got.trim().is_empty() { lang.pick("(nothing)", "(없음)") } else { got };
    [
        code(lang.pick("Expected", "정답"), expected, lines),
        code(lang.pick("Got", "출력"), got, lines),
    ]
}

/// None if it is empty.
pub fn standard_error(errors: &str, lang: Lang) -> Option<Block> {
    let lines = Vec::from_iter(errors.trim_end().lines());
    let shown = |lines: &[&str]| excerpt(&lines.join("\n"), lines.len(), MOST_CHARS);
    let text = match lines.len() {
        0 => return None,
        count if count <= FIRST_ERRORS + LAST_ERRORS => shown(&lines),
        count => {
            let gap = lang.pick("… (lines are left out here)", "… (중간 생략)");
            format!(
                "{}\n{gap}\n{}",
                shown(&lines[..FIRST_ERRORS]),
                shown(&lines[count - LAST_ERRORS..])
            )
        }
    };
    Some(Block::Code { label: lang.pick("Standard error", "표준 에러").to_owned(), text })
}

/// Where a wrong answer goes wrong, or how a program crashed.
pub fn what_happened(Trial { case, verdict, run }: &Trial, lang: Lang) -> Option<Block> {
    let words = match verdict {
        Verdict::WrongAnswer => first_difference(case.answer.as_str(), &run.output)?,
        Verdict::RuntimeError => {
            let crash = run.crash();
            text!("The program ended with {crash}", "비정상 종료: {crash}"; crash)
        }
        _ => return None,
    };
    Some(Block::Paragraph(excerpt(words.get(lang), 1, 200)))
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
