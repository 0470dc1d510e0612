//! Tells rows of a board from labels, by their words alone.

use super::lines::{Piece, words};
use crate::grid::Size;

/// A row's words. An unspaced row is one word.
pub type Row<'a> = Vec<&'a str>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A cell for each column, and nothing else.
    Plain,
    /// The same with other words beside it, as in `row 2: 0 4`. So may a label be: `move 1 3`.
    Tagged,
    /// A row with a fault, such as a cell too many, or else a label that is made of numbers.
    Odd,
    Label,
}

/// One way of reading rows.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub size: Size,
    /// Empty if the cells are numbers.
    pub symbols: &'a str,
    pub is_spaced: bool,
}

impl Reader<'_> {
    /// A piece is one row or label, unless it is a whole board as a list of strings.
    pub fn read<'a>(&self, piece: Piece<'a>) -> Vec<(Kind, Row<'a>)> {
        let words = words(piece.text);
        if self.is_spaced {
            return vec![self.spaced(words)];
        }
        // Without its quotes, `10 21` would be a row of numbers.
        let may_be_strings = !self.symbols.is_empty() || piece.text.contains(['\'', '"']);
        let rows = Vec::from_iter(words.iter().filter(|word| self.unspaced(word) == Kind::Plain));
        match (&words[..], &rows[..]) {
            ([word], _) => vec![(self.unspaced(word), words.clone())],
            _ if may_be_strings && rows.len() == self.size.rows => {
                rows.iter().map(|&&row| (Kind::Plain, vec![row])).collect()
            }
            _ if self.may_be_joined(&words) => vec![(Kind::Odd, words)],
            (_, [row]) if self.size.cols > 2 => vec![(Kind::Tagged, vec![row])],
            _ => vec![(Kind::Label, words)],
        }
    }

    fn spaced<'a>(&self, words: Row<'a>) -> (Kind, Row<'a>) {
        let (cols, cells) = (self.size.cols, words.iter().filter(|own| self.is_cell(own)).count());
        if cells == cols && words.len() == cols {
            return (Kind::Plain, words);
        }
        if self.may_be_joined(&words) {
            return (Kind::Odd, words);
        }
        if cells == words.len() {
            return (odd_if(cells > 1 && cells.abs_diff(cols) == 1), words);
        }
        // The first of the cells may be a label's number, as in `day 1 0 4`.
        let fits = |run: &&[&str]| (cols..=cols + 1).contains(&run.len());
        match words.split(|word| !self.is_cell(word)).find(fits) {
            Some(run) => (Kind::Tagged, run[run.len() - cols..].to_vec()),
            None => (odd_if(words.len() == cols && 2 * cells > cols), words),
        }
    }

    fn unspaced(&self, word: &str) -> Kind {
        let (cols, length) = (self.size.cols, word.chars().count());
        let cells = match self.symbols {
            "" if is_digits(word) => length,
            "" => 0,
            symbols => word.chars().filter(|&sign| symbols.contains(sign)).count(),
        };
        // A number may have several characters.
        let fits = length == cols || (length > cols && self.symbols.is_empty());
        if fits && cells == length {
            return Kind::Plain;
        }
        let has_other_symbols = length == cols && !self.symbols.is_empty();
        odd_if(
            has_other_symbols || (length > 1 && length.abs_diff(cols) <= 1 && 2 * cells > length),
        )
    }

    /// Numbers run together where they fill their width, as with `%2d`.
    fn may_be_joined(&self, words: &[&str]) -> bool {
        let is_numbers = self.symbols.is_empty() && words.iter().all(|word| is_digits(word));
        is_numbers && words.len() < self.size.cols && words.concat().len() >= self.size.cols
    }

    fn is_cell(&self, word: &str) -> bool {
        match self.symbols {
            "" => word.parse().is_ok_and(f64::is_finite),
            symbols => word.len() == 1 && symbols.contains(word),
        }
    }
}

fn odd_if(is_odd: bool) -> Kind {
    if is_odd { Kind::Odd } else { Kind::Label }
}

/// One whole number, or several with nothing between them.
fn is_digits(word: &str) -> bool {
    !word.ends_with('-') && word.chars().all(|sign| sign.is_ascii_digit() || sign == '-')
}
