//! The lines that a report points at, and the map of a mistake that repeats work.

use gridkata_core::text::{Lang, excerpt, text};
use gridkata_judge::report::{Finding, VisitMap};

use super::Block;

const MOST_CHARS: usize = 400;

/// Findings about one line share its heading and its code.
pub fn blocks(findings: &[Finding], lang: Lang) -> Vec<Block> {
    let mut blocks = Vec::new();
    for group in findings.chunk_by(|a, b| a.line.is_some() && a.line == b.line) {
        let (kind, Finding { line, context, .. }) = (group[0].kind.words(), &group[0]);
        match *line {
            Some(marked) => {
                let heading = text!("Line {marked}: {kind}", "{marked}번째 줄: {kind}"; kind);
                let shown =
                    |(number, code): &(usize, String)| (*number, excerpt(code, 1, MOST_CHARS));
                blocks.push(Block::Heading(heading.get(lang).to_owned()));
                blocks.push(Block::Source { lines: context.iter().map(shown).collect(), marked });
            }
            None => blocks.push(Block::Heading(kind.get(lang).to_owned())),
        }
        let messages = Vec::from_iter(group.iter().map(|own| own.message.get(lang)));
        blocks.push(Block::Paragraph(messages.join(" ")));
    }
    blocks
}

pub fn visit_map(VisitMap { input, heading, counts }: &VisitMap, lang: Lang) -> [Block; 2] {
    let width = counts.values().iter().max().map_or(1, |most| most.to_string().len());
    let cell = |&count: &u64| match count {
        0 => format!("{:>width$}", "."),
        _ => format!("{count:>width$}"),
    };
    let rows = counts.values().chunks(counts.size().cols);
    let rows = Vec::from_iter(rows.map(|row| Vec::from_iter(row.iter().map(cell)).join(" ")));
    let label = lang.pick("A small input", "작은 입력").to_owned();
    [
        Block::Code { label, text: input.text().trim_end().to_owned() },
        Block::Code { label: heading.get(lang).to_owned(), text: rows.join("\n") },
    ]
}
