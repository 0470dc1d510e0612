//! What the rules draw themselves, and the cells at which they say that a mistake shows.

use super::run::Run;
use crate::grid::{Cell, DOWN, LEFT, Step, UP};

/// The id of the style or the caption for a step to a side.
pub fn heading(side: Step) -> &'static str {
    match side {
        UP => "north",
        DOWN => "south",
        LEFT => "west",
        _ => "east",
    }
}

impl Run<'_> {
    /// Gives a cell a style from the next frame on.
    pub fn paint(&mut self, cell: Cell, style: &str) {
        self.paint_number(cell, style, 0);
    }

    /// Like [`paint`](Self::paint), for a style that shows a number.
    pub fn paint_number(&mut self, cell: Cell, style: &str, number: i32) {
        if let Some(recording) = &mut self.recording {
            recording.paint(cell, style, number);
        }
    }

    /// Gives cells a style for the next frame only. They keep their numbers. Paint first, then mark.
    pub fn mark(&mut self, cells: impl IntoIterator<Item = Cell>, style: &str) {
        if let Some(recording) = &mut self.recording {
            cells.into_iter().for_each(|cell| recording.mark(cell, style, None));
        }
    }

    /// Like [`mark`](Self::mark), with another number.
    pub fn mark_number(&mut self, cell: Cell, style: &str, number: i32) {
        if let Some(recording) = &mut self.recording {
            recording.mark(cell, style, Some(number));
        }
    }

    /// Takes a frame. The numbers fill its caption.
    pub fn frame(&mut self, caption: &'static str, numbers: &[usize]) {
        if let Some(recording) = &mut self.recording {
            recording.frame(caption, numbers);
        }
    }

    /// Whether to draw a step of a long work, of which only the first `most` are shown. The first
    /// caption owns up to any that are left out.
    pub fn draws_step(&mut self, step: usize, most: usize) -> bool {
        self.recording.as_mut().is_some_and(|recording| {
            recording.has_skipped |= step > most;
            step <= most && recording.has_room()
        })
    }

    /// Draws the route that proves the answer on the last frame.
    pub fn route(&mut self, cells: Vec<Cell>) {
        if let Some(recording) = &mut self.recording {
            recording.route = cells;
        }
    }

    /// Names the cells of the last frame that settle the answer, such as the best arrangement. A
    /// mistake that blames no cells is shown there, under its words in `[missed]`.
    pub fn settle(&mut self, cells: impl IntoIterator<Item = Cell>) {
        if let Some(recording) = &mut self.recording {
            recording.settling = cells.into_iter().collect();
        }
    }

    /// Says that this run's mistake shows at `cells`, in the next frame.
    pub fn blame(&mut self, cells: impl IntoIterator<Item = Cell>) {
        if let Some(recording) = &mut self.recording {
            recording.blame(recording.next_frame(), cells.into_iter().collect());
        }
    }

    /// Like [`blame`](Self::blame), on the input as it is given.
    pub fn blame_at_the_start(&mut self, cells: impl IntoIterator<Item = Cell>) {
        if let Some(recording) = &mut self.recording {
            recording.blame(0, cells.into_iter().collect());
        }
    }

    /// Like [`blame`](Self::blame), on the last frame of the right run, however many that has.
    pub fn blame_at_the_end(&mut self, cells: impl IntoIterator<Item = Cell>) {
        if let Some(recording) = &mut self.recording {
            recording.blame(usize::MAX, cells.into_iter().collect());
        }
    }
}
