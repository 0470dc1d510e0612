//! Finds boards in what a program printed, in O(its length).
//!
//! The text is cut into pieces: the inside of each innermost `[…]`, and each line without brackets.
//! A piece is a row if it has a cell for each column. Other words are labels, and the rows between
//! two labels are counted off into boards.
//!
//! ```text
//! day 1                label
//! [[0, 2], [1, 0]]     row, row  ─▶ a board
//! day 2                label
//! [[0, 1], [0, 0]]     row, row  ─▶ a board
//! ```
//!
//! Whether cells have spaces between them, and whether a blank line ends a board, is not known. Each
//! way is tried, and the one that explains the most rows is taken.

use crate::grid::Size;

/// A row's words. An unspaced row is one word.
pub type Row<'a> = Vec<&'a str>;

pub struct Printed<'a> {
    pub boards: Vec<Vec<Row<'a>>>,
    pub is_spaced: bool,
}

enum Piece<'a> {
    Row(Row<'a>),
    /// A row with a fault, such as a cell too many, or else a label that is made of numbers.
    Odd(Row<'a>),
    Label,
}

impl<'a> Piece<'a> {
    fn is_row(&self) -> bool {
        matches!(self, Self::Row(_))
    }

    fn words(&self) -> Row<'a> {
        match self {
            Self::Row(words) | Self::Odd(words) => words.clone(),
            Self::Label => Row::new(),
        }
    }
}

/// `symbols` is empty if the cells are numbers. A text that is not whole may end in the middle of a board.
pub fn find<'a>(text: &'a str, size: Size, symbols: &str, is_whole: bool) -> Printed<'a> {
    let text = if is_whole { text } else { &text[..text.rfind('\n').unwrap_or(0)] };
    let (texts, mut most_rows) = (pieces(text), 0);
    let mut best = Printed { boards: Vec::new(), is_spaced: true };
    for (is_spaced, blank_is_label) in [(true, true), (true, false), (false, true), (false, false)]
    {
        let (reader, mut pieces) = (Reader { size, symbols, is_spaced }, Vec::new());
        for text in texts.iter().filter(|text| blank_is_label || !text.trim().is_empty()) {
            reader.sort(text, &mut pieces);
        }
        let runs = pieces.split(|piece| matches!(piece, Piece::Label));
        let groups = Vec::from_iter(runs.flat_map(|run| groups_in(run, size.rows, is_whole)));
        let rows = groups.iter().flat_map(|own| *own).filter(|own| own.is_row()).count();
        if rows > most_rows {
            let board = |group: &&[Piece<'a>]| {
                group[group.len() - size.rows..].iter().map(Piece::words).collect()
            };
            (most_rows, best) =
                (rows, Printed { boards: groups.iter().map(board).collect(), is_spaced });
        }
    }
    best
}

/// What shares a line with a list, such as a row's number, is dropped.
fn pieces(text: &str) -> Vec<&str> {
    let mut segments = text.split('[').peekable();
    let (mut pieces, mut is_after_bracket) = (Vec::new(), false);
    while let Some(segment) = segments.next() {
        let list = segment.split_once(']').filter(|_| is_after_bracket);
        pieces.extend(list.map(|(inside, _)| inside));
        let mut lines = list.map_or(segment, |(_, rest)| rest).split('\n');
        if is_after_bracket {
            lines.next();
        }
        if segments.peek().is_some() {
            lines.next_back();
        }
        pieces.extend(lines);
        is_after_bracket = true;
    }
    pieces
}

fn words(piece: &str) -> Row<'_> {
    let is_between = |sign: char| sign.is_whitespace() || ",|'\"".contains(sign);
    piece.split(is_between).filter(|word| !word.is_empty()).collect()
}

struct Reader<'a> {
    size: Size,
    symbols: &'a str,
    is_spaced: bool,
}

impl Reader<'_> {
    fn sort<'a>(&self, text: &'a str, pieces: &mut Vec<Piece<'a>>) {
        let words = words(text);
        // A list of strings. Without its quotes, `10 21` would be a row of numbers.
        let may_be_strings = !self.symbols.is_empty() || text.contains(['\'', '"']);
        if !self.is_spaced && may_be_strings && words.len() == self.size.rows {
            let rows = Vec::from_iter(words.iter().map(|&row| self.piece(vec![row])));
            if rows.iter().all(Piece::is_row) {
                return pieces.extend(rows);
            }
        }
        pieces.push(self.piece(words));
    }

    fn piece<'a>(&self, words: Row<'a>) -> Piece<'a> {
        let (length, cells) = match &words[..] {
            _ if self.is_spaced => {
                (words.len(), words.iter().filter(|own| self.is_cell(own)).count())
            }
            // A number may have several characters.
            [word] if self.symbols.is_empty() && word.len() >= self.size.cols => {
                let is_numbers = word.split('-').all(|own| own.bytes().all(|b| b.is_ascii_digit()))
                    && !word.ends_with('-');
                (self.size.cols, if is_numbers { self.size.cols } else { 0 })
            }
            [word] => {
                let signs = word.split_inclusive(|_| true);
                (word.chars().count(), signs.filter(|sign| self.is_cell(sign)).count())
            }
            _ => (0, 0),
        };
        if length == self.size.cols && cells == length {
            Piece::Row(words)
        } else if length.abs_diff(self.size.cols) <= 1 && length > 1 && 2 * cells > length {
            Piece::Odd(words)
        } else {
            Piece::Label
        }
    }

    fn is_cell(&self, word: &str) -> bool {
        match self.symbols {
            "" => word.parse().is_ok_and(f64::is_finite),
            symbols => word.len() == 1 && symbols.contains(word),
        }
    }
}

/// Counts off pieces that have no label between them. Each group ends with a board.
fn groups_in<'a, 'b>(run: &'b [Piece<'a>], rows: usize, is_whole: bool) -> Vec<&'b [Piece<'a>]> {
    let between_odd = || run.split(|piece| !piece.is_row());
    let mut groups: Vec<_> = if between_odd().all(|own| own.len().is_multiple_of(rows)) {
        between_odd().flat_map(|own| own.chunks(rows)).collect()
    } else if is_whole && !run.len().is_multiple_of(rows) && run.len().is_multiple_of(rows + 1) {
        // Each board has a label that looks like a row, such as the numbers of the columns.
        run.chunks(rows + 1).collect()
    } else {
        run.chunks_exact(rows).collect()
    };
    groups.retain(|group| group.iter().any(Piece::is_row));
    groups
}
