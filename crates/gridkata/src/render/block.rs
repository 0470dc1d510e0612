//! The pieces of a report, which a terminal and a page show alike.

pub enum Block {
    Verdict {
        code: String,
        words: String,
        is_good: bool,
    },
    Heading(String),
    Paragraph(String),
    Code {
        label: String,
        text: String,
    },
    /// Lines of a program, each with its number.
    Source {
        lines: Vec<(usize, String)>,
        marked: usize,
    },
    Table {
        heading: Vec<String>,
        rows: Vec<Vec<String>>,
    },
    /// At most one. It is left out if there is no trace.
    Player,
}
