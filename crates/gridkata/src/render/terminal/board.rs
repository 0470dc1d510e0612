//! Part of a frame as lines of text, with row and column numbers.
//!
//! A cell is its glyph and, where there is room, its numbers. A route replaces glyphs with arrows
//! and a ring puts brackets round them, so everything can be read without colour.

use std::fmt::Write;
use std::ops::Range;

use anstyle::{RgbColor, Style};
use gridkata_core::grid::{Cell, Size};
use gridkata_core::trace::{Figure, Look, Overlay, Trace};

use crate::render::{channels, ink_on, round_interval};
use crate::terminal::console::{DIM, paint};

/// Space on a terminal, in characters.
#[derive(Clone, Copy)]
pub struct Room {
    pub width: usize,
    pub lines: usize,
}

/// The cells that are in sight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Window {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Window {
    pub fn centre(&self) -> Cell {
        (self.rows.start + self.rows.len() / 2, self.cols.start + self.cols.len() / 2)
    }

    pub fn is_all_of(&self, size: Size) -> bool {
        self.rows.len() == size.rows && self.cols.len() == size.cols
    }

    fn index(&self, (row, col): Cell) -> Option<usize> {
        let is_inside = self.rows.contains(&row) && self.cols.contains(&col);
        is_inside.then(|| (row - self.rows.start) * self.cols.len() + col - self.cols.start)
    }
}

/// What the overlays do to one cell.
#[derive(Clone, Copy, Default)]
struct Marks {
    cover: Option<Look>,
    is_ringed: bool,
}

pub struct Board<'a> {
    pub trace: &'a Trace,
    longest_inscription: usize,
    pub shows_numbers: bool,
    /// Whether a cell has a space on its left too, as a bracket needs.
    is_roomy: bool,
}

impl<'a> Board<'a> {
    /// Gives up the numbers and then the spacing if the grid is wider than `width`.
    pub fn new(trace: &'a Trace, width: usize) -> Self {
        let longest_inscription = trace.longest_inscription();
        let mut board = Self { trace, longest_inscription, shows_numbers: true, is_roomy: true };
        let needs_numbers = trace
            .styles
            .iter()
            .any(|style| style.look.glyph == ' ' && !style.inscription.is_empty());
        let has_rings = trace.overlays.iter().any(|overlay| overlay.figure == Figure::Ring);
        for (shows_numbers, is_roomy) in [(true, false), (false, true), (false, false)] {
            if board.width(trace.size.cols) > width {
                board.shows_numbers = shows_numbers || needs_numbers;
                board.is_roomy = is_roomy || has_rings;
            }
        }
        board
    }

    pub fn width(&self, cols: usize) -> usize {
        self.gutter() + cols * self.pitch()
    }

    /// As many cells as fit, with `centre` as near their middle as the edges allow.
    pub fn window(&self, centre: Cell, room: Room) -> Window {
        let span = |centre: usize, fitting: usize, length: usize| {
            let count = fitting.clamp(1, length);
            let start = centre.saturating_sub(count / 2).min(length - count);
            start..start + count
        };
        let Size { rows, cols } = self.trace.size;
        Window {
            rows: span(centre.0, room.lines.saturating_sub(1), rows),
            cols: span(centre.1, room.width.saturating_sub(self.gutter()) / self.pitch(), cols),
        }
    }

    /// The ruler and the rows. Of the frame's routes, only `route` is drawn.
    pub fn lines(&self, frame: usize, window: &Window, route: Option<&Overlay>) -> Vec<String> {
        let marks = self.marks(frame, window, route);
        let rows = window.rows.clone().zip(marks.chunks(window.cols.len())).map(|(row, marks)| {
            let mut line = paint(DIM, format!("{:>1$} ", row + 1, self.gutter() - 1));
            for (col, &marks) in window.cols.clone().zip(marks) {
                line += &self.cell((row, col), frame, marks);
            }
            line
        });
        [paint(DIM, self.ruler(window))].into_iter().chain(rows).collect()
    }

    fn gutter(&self) -> usize {
        self.trace.size.rows.to_string().len() + 1
    }

    fn number_width(&self) -> usize {
        if self.shows_numbers { self.longest_inscription } else { 0 }
    }

    fn pitch(&self) -> usize {
        usize::from(self.is_roomy) + 1 + self.number_width() + 1
    }

    /// Each number ends above the last character of its column.
    fn ruler(&self, window: &Window) -> String {
        let digits = window.cols.end.to_string().len();
        let interval = round_interval((digits + 1).div_ceil(self.pitch()));
        let mut ruler = String::new();
        for (count, number) in (1..).zip(window.cols.clone().map(|col| col + 1)) {
            let space = self.width(count) - 1 - ruler.len();
            let is_due = count == 1 || number % interval == 0;
            if is_due && space > number.to_string().len() {
                let _ = write!(ruler, "{number:>space$}");
            }
        }
        format!("{ruler:0$}", self.width(window.cols.len()))
    }

    fn marks(&self, frame: usize, window: &Window, route: Option<&Overlay>) -> Vec<Marks> {
        let mut marks = vec![Marks::default(); window.rows.len() * window.cols.len()];
        let others = self.trace.overlays_on(frame).filter(|overlay| !overlay.is_route());
        for Overlay { figure, cells, .. } in route.into_iter().chain(others) {
            for (at, &cell) in cells.iter().enumerate() {
                let Some(index) = window.index(cell) else { continue };
                match *figure {
                    Figure::Ring => marks[index].is_ringed = true,
                    Figure::Pin(look) => marks[index].cover = Some(look),
                    Figure::Route(_) => {
                        let glyph = cells.get(at + 1).map_or(ROUTE_END, |&next| arrow(cell, next));
                        marks[index].cover = Some(Look { glyph, ..figure.look() });
                    }
                }
            }
        }
        marks
    }

    fn cell(&self, cell: Cell, frame: usize, marks: Marks) -> String {
        let state = self.trace.state(cell, frame);
        let style = self.trace.style(state);
        // What a ring points at must not hide behind the arrow of a route that passes it.
        let is_arrow = |look: &Look| "^v<>".contains(look.glyph);
        let look =
            marks.cover.filter(|own| !(marks.is_ringed && is_arrow(own))).unwrap_or(style.look);
        let numbers = if self.shows_numbers { style.inscribe(state) } else { String::new() };
        let (open, close) = match (marks.is_ringed, self.is_roomy) {
            (true, _) => ("[", "]"),
            (false, true) => (" ", " "),
            (false, false) => ("", " "),
        };
        let (glyph, width) = (look.glyph, self.number_width());
        paint(colours(look), format!("{open}{glyph}{numbers:>width$}{close}"))
    }
}

pub const ROUTE_END: char = '@';

fn arrow((row, col): Cell, (next_row, next_col): Cell) -> char {
    match () {
        () if next_row < row => '^',
        () if next_row > row => 'v',
        () if next_col < col => '<',
        () => '>',
    }
}

/// Both colours are set, so the terminal's theme does not matter. Some terminals have only 256.
pub fn colours(look: Look) -> Style {
    let nearest = |colour| {
        let [red, green, blue] = channels(colour);
        anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue))
    };
    nearest(ink_on(look.light)).on(nearest(look.light))
}
