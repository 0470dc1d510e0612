//! How one cell, route, ring or pin is drawn. The board and the legend share these.

use gridkata_core::trace::{Figure, Look, Stroke};

use super::PAPER;
use super::canvas::{Canvas, Point, Type};
use crate::render::ink_on;

/// Where a cell's icon and numbers stand if it has both, as parts of its height.
pub const ICON_LINE: f32 = 0.31;
const NUMBER_LINE: f32 = 0.75;

/// Where a cell's words stand, as a part of its height.
pub fn words_line(look: Look) -> f32 {
    if look.icon.is_empty() { 0.5 } else { NUMBER_LINE }
}

/// A cell's square. Its icon moves up if words stand below it.
pub fn tile<'a>(
    look: Look,
    words: &str,
    side: usize,
    type_size: usize,
    font: &'a Type,
) -> Canvas<'a> {
    let mut tile = Canvas::new(side, side, look.light, font);
    let (size, middle, ink) = (side as f32, side as f32 / 2.0, ink_on(look.light));
    match words {
        "" => tile.icon(look.icon, (middle, middle), 0.8 * size, ink, 0.4),
        _ => tile.icon(look.icon, (middle, ICON_LINE * size), 0.54 * size, ink, 0.8),
    }
    tile.write_centred(words, (middle, words_line(look) * size), type_size, ink);
    tile
}

impl Canvas<'_> {
    /// Draws a figure through or on the points, to suit cells of the given size.
    pub fn figure(&mut self, figure: Figure, points: &[Point], size: f32) {
        let colour = figure.look().light;
        match figure {
            Figure::Route(stroke) => self.route(points, size, colour, stroke),
            Figure::Ring => points.iter().for_each(|&point| self.ring(point, size, colour)),
            Figure::Pin(look) => points.iter().for_each(|&point| self.pin(point, size, look)),
        }
    }

    /// Writes a cell's numbers again, with a halo that clears a route away from them.
    pub fn write_over(&mut self, words: &str, (x, y): Point, type_size: usize, look: Look) {
        for (right, down) in (-2..=2i8).flat_map(|right| (-2..=2i8).map(move |down| (right, down)))
        {
            self.write_centred(
                words,
                (x + f32::from(right), y + f32::from(down)),
                type_size,
                look.light,
            );
        }
        self.write_centred(words, (x, y), type_size, ink_on(look.light));
    }

    fn route(&mut self, points: &[Point], size: f32, colour: u32, stroke: Stroke) {
        let width = (0.12 * size).clamp(2.5, 6.0);
        self.line(points, 1.6 * width, PAPER, false);
        self.line(points, width, colour, stroke == Stroke::Dashed);
        self.disc(points[points.len() - 1], 1.3 * width, colour);
    }

    fn ring(&mut self, (x, y): Point, size: f32, colour: u32) {
        let width = (0.06 * size).clamp(2.0, 4.0);
        let reach = (size.max(14.0) - width) / 2.0;
        // The first side comes twice, so that every corner is a joint.
        let corners =
            [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)]
                .map(|(right, down)| (x + right * reach, y + down * reach));
        self.line(&corners, width + 2.0, PAPER, false);
        self.line(&corners, width, colour, false);
    }

    fn pin(&mut self, centre: Point, size: f32, look: Look) {
        let radius = (0.42 * size).max(10.0);
        self.disc(centre, radius + 1.5, PAPER);
        self.disc(centre, radius, look.light);
        self.icon(look.icon, centre, 1.6 * radius, ink_on(look.light), 1.0);
    }
}
