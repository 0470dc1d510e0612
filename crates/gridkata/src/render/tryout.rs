//! What `run` shows: each case with its outputs, its standard error and its steps.

use gridkata_core::text::{Lang, Text, counted, printable, text};
use gridkata_judge::Verdict;
use gridkata_judge::report::{Trial, memory_in_words, time_in_words};
use gridkata_judge::tryout::{Steps, Tryout};

use super::{Block, panes, steps};

const MOST_OUTPUT_LINES: usize = 100;

pub fn blocks(tryout: &Tryout, lang: Lang) -> Vec<Block> {
    let paragraph = |text: &Text| Block::Paragraph(text.get(lang).to_owned());
    let program = printable(&tryout.program);
    if let Some(error) = &tryout.compile_error {
        let mut blocks = vec![Block::verdict(Verdict::CompileError, Some(&program), lang)];
        blocks.push(panes::compiler(&error.message, lang));
        blocks.extend(error.hints.iter().map(paragraph));
        return blocks;
    }
    let mut blocks = Vec::new();
    for (index, trial) in tryout.trials.iter().enumerate() {
        blocks.extend(case(trial, tryout.steps.get(index), lang));
    }
    let passed = tryout.trials.iter().filter(|trial| trial.verdict == Verdict::Accepted).count();
    let cases = counted(tryout.trials.len(), "case", "개");
    let summary = text!("{program} passed {passed} of {cases}.", "{program}: 입력 {cases} 중 {passed}개 통과."; cases);
    let differing = tryout.steps.iter().filter(|own| own.difference.is_some()).count();
    let boards = text!(
        "Its boards leave the rules in {differing}.",
        "판이 규칙과 다른 입력은 {differing}개."
    );
    let summary = Text::join([&summary].into_iter().chain((differing > 0).then_some(&boards)), " ");
    blocks.push(Block::Heading(summary.get(lang).to_owned()));
    blocks.extend(tryout.checker_message.as_ref().map(|message| panes::checker(message, lang)));
    blocks.extend(tryout.hints.iter().map(paragraph));
    blocks
}

fn case(trial: &Trial, steps: Option<&Steps>, lang: Lang) -> Vec<Block> {
    let Trial { case, run, .. } = trial;
    let facts = [case.origin.words(), time_in_words(run.time), memory_in_words(run.peak_bytes)];
    let mut blocks =
        vec![Block::verdict(trial.verdict, Some(Text::join(&facts, " · ").get(lang)), lang)];
    blocks.extend(panes::outputs(case.answer.as_str(), &run.output, MOST_OUTPUT_LINES, lang));
    // Where boards are compared, they would bury the one that matters.
    let lacks_a_board =
        |own: &Steps| own.difference.as_ref().is_some_and(|own| own.printed.is_empty());
    if steps.is_none_or(lacks_a_board) || trial.verdict == Verdict::RuntimeError {
        blocks.extend(panes::standard_error(&run.errors, lang));
    }
    blocks.extend(panes::what_happened(trial, lang));
    if let Some(Steps { difference, words }) = steps {
        blocks.push(Block::Paragraph(words.get(lang).to_owned()));
        let printed = difference.iter().filter(|own| !own.printed.is_empty());
        blocks.extend(printed.flat_map(|own| steps::boards(own, lang)));
    }
    blocks
}
