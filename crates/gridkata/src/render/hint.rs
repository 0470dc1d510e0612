//! One hint, with the failing input or the compiler's message that comes with it.

use gridkata_core::text::{Lang, excerpt, text};

use super::Block;
use super::panes::{compiler, outputs};
use crate::practice::{Evidence, Hint};

/// Of a longer input, only the first lines are shown.
const LONGEST_SHOWN_INPUT: usize = 2000;

pub fn blocks(hint: &Hint, lang: Lang) -> Vec<Block> {
    let Hint { step, steps, .. } = hint;
    let heading = text!("Hint {step} of {steps}", "힌트 {step}/{steps}");
    let mut blocks = vec![Block::Heading(heading.get(lang).to_owned())];
    blocks.extend(hint.words.get(lang).split("\n\n").map(|own| Block::Paragraph(own.to_owned())));
    blocks.extend(evidence(hint, lang));
    blocks
}

pub fn plain_text(hint: &Hint, lang: Lang) -> String {
    let mut plain = hint.words.get(lang).to_owned();
    for block in evidence(hint, lang) {
        if let Block::Code { label, text } = block {
            plain += &format!("\n\n{label}\n{text}");
        }
    }
    plain
}

fn evidence(hint: &Hint, lang: Lang) -> Vec<Block> {
    match &hint.evidence {
        Some(Evidence::Case { input, expected, got }) => {
            let (lines, chars) =
                if input.len() > LONGEST_SHOWN_INPUT { (5, 60) } else { (60, 160) };
            let label = lang.pick("Input", "입력").to_owned();
            let input = Block::Code { label, text: excerpt(input, lines, chars) };
            [input].into_iter().chain(outputs(expected, got, 10, lang)).collect()
        }
        Some(Evidence::Compiler(message)) => vec![compiler(message, lang)],
        None => Vec::new(),
    }
}
