//! Finds boards in what a program printed, in O(its length).
//!
//! The rows between two labels are counted off into boards:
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

use super::lines::{self, Piece};
use super::rows::{Kind, Reader, Row};
use crate::grid::Size;

/// On a narrower board, a list of points would pass for a board whose rows are all faulty.
const LEAST_COLS_FOR_ODD_BOARDS: usize = 4;

#[derive(Clone, PartialEq, Eq)]
pub struct Board<'a> {
    /// A faulty board may lack some.
    pub rows: Vec<Row<'a>>,
    pub is_spaced: bool,
    /// The words of the label before it, without numbers.
    pub label: String,
}

struct Line<'a> {
    kind: Kind,
    words: Row<'a>,
    /// The latest label since the last row, and what stands before this line's list.
    labels: [&'a str; 2],
}

/// `symbols` is empty if the cells are numbers. A text that is not whole may end in the middle of a board.
pub fn find<'a>(text: &'a str, size: Size, symbols: &str, is_whole: bool) -> Vec<Board<'a>> {
    let text = if is_whole { text } else { &text[..text.rfind('\n').unwrap_or(0)] };
    let (pieces, counter) = (lines::pieces(text), Counter { size, is_whole });
    let (mut best, mut best_score) = (Vec::new(), (0, 0));
    for (is_spaced, blank_is_label) in [(true, true), (true, false), (false, true), (false, false)]
    {
        let kept = pieces.iter().filter(|own| blank_is_label || !own.text.trim().is_empty());
        let lines = sort(kept.copied(), Reader { size, symbols, is_spaced });
        let groups = counter.groups(&lines);
        let all = || groups.iter().copied().flatten();
        let score = (all().filter(|line| line.kind == Kind::Plain).count(), all().count());
        if score > best_score {
            best = groups.iter().map(|group| board(group, size, is_spaced)).collect();
            best_score = score;
        }
    }
    best
}

fn sort<'a>(pieces: impl Iterator<Item = Piece<'a>>, reader: Reader<'_>) -> Vec<Line<'a>> {
    let (mut lines, mut label) = (Vec::new(), "");
    for piece in pieces {
        for (kind, words) in reader.read(piece) {
            if kind == Kind::Label && piece.text.contains(char::is_alphabetic) {
                label = piece.text;
            }
            lines.push(Line { kind, words, labels: [label, piece.opening] });
            if kind == Kind::Plain {
                label = "";
            }
        }
    }
    lines
}

fn board<'a>(group: &[Line<'a>], size: Size, is_spaced: bool) -> Board<'a> {
    let lines = &group[group.len().saturating_sub(size.rows)..];
    let mut rows = Vec::from_iter(lines.iter().map(|line| line.words.clone()));
    let counts_from = |first: usize| {
        let is_numbered = |(number, row): (usize, &Row<'_>)| {
            row.len() == size.cols + 1 && row[0].parse() == Ok(number)
        };
        (first..).zip(&rows).all(is_numbered)
    };
    if counts_from(0) || counts_from(1) {
        rows.iter_mut().for_each(|row| *row = row.split_off(1));
    }
    let words =
        lines[0].labels.iter().flat_map(|own| own.split(|sign: char| !sign.is_alphabetic()));
    Board { rows, is_spaced, label: Vec::from_iter(words.filter(|own| !own.is_empty())).join(" ") }
}

/// Counts lines off into groups, each of which ends with a board.
struct Counter {
    size: Size,
    is_whole: bool,
}

impl Counter {
    fn groups<'a, 'b>(&self, lines: &'b [Line<'a>]) -> Vec<&'b [Line<'a>]> {
        let runs = lines.split(|line| line.kind == Kind::Label).filter(|run| !run.is_empty());
        let mut groups = Vec::from_iter(runs.flat_map(|run| self.groups_in(run)));
        let has = |group: &[Line<'_>], kind| group.iter().any(|line| line.kind == kind);
        // Where boards are printed plainly, lines such as `cloud 3 0` make no board of their own.
        let is_plain = groups.iter().any(|group| has(group, Kind::Plain));
        groups.retain(|group| {
            let is_tagged = has(group, Kind::Tagged) && !is_plain;
            has(group, Kind::Plain) || is_tagged || self.is_odd_board(group)
        });
        groups
    }

    /// A run has no label in it.
    fn groups_in<'a, 'b>(&self, run: &'b [Line<'a>]) -> Vec<&'b [Line<'a>]> {
        let rows = self.size.rows;
        let plain = || run.split(|line| line.kind != Kind::Plain).filter(|own| !own.is_empty());
        let are_others_labels = plain().next().is_some()
            && plain().all(|own| own.len().is_multiple_of(rows))
            && !run.split(|line| line.kind == Kind::Plain).any(|own| self.is_odd_board(own));
        if are_others_labels {
            return plain().flat_map(|own| own.chunks(rows)).collect();
        }
        if !self.is_whole {
            return run.chunks_exact(rows).collect();
        }
        // Each board may have a label that looks like a row, or may lack a row.
        let heights = [rows, rows + 1, rows - 1].into_iter();
        let height = heights.filter(|&own| own > 1).find(|&own| run.len().is_multiple_of(own));
        let groups = run.chunks(if rows == 1 { rows } else { height.unwrap_or(rows) });
        groups.filter(|group| 2 * group.len() > rows).collect()
    }

    fn is_odd_board(&self, lines: &[Line<'_>]) -> bool {
        let is_large = self.size.cols >= LEAST_COLS_FOR_ODD_BOARDS && self.size.rows > 1;
        is_large && lines.len() >= self.size.rows && lines.iter().all(|line| line.kind == Kind::Odd)
    }
}
