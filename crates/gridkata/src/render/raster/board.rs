//! The grid of a picture: a tile for each cell where that fits, or else blended pixels.

use std::collections::HashMap;
use std::ops::Range;

use gridkata_core::grid::{Cell, Size};
use gridkata_core::trace::{Figure, Overlay, Trace};

use super::FAINT;
use super::canvas::{Canvas, Point, Type};
use super::shapes::{ICON_LINE, tile, words_line};
use crate::render::{channels, round_interval};

/// The pixels that a grid aims at, and those that it may take for the sake of its numbers.
const USUAL_SIDE: usize = 750;
const LARGEST_SIDE: usize = 1400;
const LARGEST_TILE: usize = 60;
const SMALLEST_TILE: usize = 10;
/// A long, thin grid is stretched to this, or it could not be seen.
const THINNEST: usize = 24;
/// A longer overlay on untiled cells colours them, because a line would be a blot.
const LONGEST_LINE: usize = 6000;
const BLOT_WEIGHT: u32 = 4;
const BOX_LINE: f32 = 3.0;
pub const RULER_TYPE: usize = 12;

pub struct Board<'a> {
    trace: &'a Trace,
    font: &'a Type,
    pub width: usize,
    pub height: usize,
    /// None if a cell is too small for more than a colour.
    tile: Option<usize>,
    /// None if there are no numbers, or no room to read them.
    number_type: Option<usize>,
}

impl<'a> Board<'a> {
    pub fn new(trace: &'a Trace, font: &'a Type) -> Self {
        let Size { rows, cols } = trace.size;
        let (longest, digits) = (rows.max(cols), trace.longest_inscription());
        let for_numbers = (7 * digits + 6).max(24);
        let has_numbers = digits > 0 && for_numbers * longest <= LARGEST_SIDE;
        let usual = (USUAL_SIDE / longest).min(LARGEST_TILE);
        let size = if has_numbers { usual.max(for_numbers) } else { usual };
        let tile = (size >= SMALLEST_TILE).then_some(size);
        let pixels = |count: usize| match size {
            SMALLEST_TILE.. => count * size,
            1.. => (count * size.max(2)).max(THINNEST),
            0 => (count * USUAL_SIDE / longest).max(THINNEST),
        };
        let number_type = has_numbers.then(|| (size * 7 / 20).max(10).min(size * 3 / 2 / digits));
        Self { trace, font, width: pixels(cols), height: pixels(rows), tile, number_type }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, corner: (usize, usize), frame: usize) {
        let is_blot = |own: &&Overlay| self.tile.is_none() && own.cells.len() > LONGEST_LINE;
        let (blots, mut figures): (Vec<_>, Vec<_>) =
            self.trace.overlays_on(frame).partition(is_blot);
        match self.tile {
            Some(size) => self.draw_tiles(canvas, corner, frame, size),
            None => self.draw_pixels(canvas, corner, frame, &blots),
        }
        self.draw_box_lines(canvas, corner);
        figures.sort_by_key(|overlay| matches!(overlay.figure, Figure::Pin(_)));
        let size = self.pitch().0.min(self.pitch().1);
        for &Overlay { figure, ref cells, .. } in figures {
            // Where there are numbers, routes and pins take the place of the icons above them.
            let is_lifted = self.number_type.is_some() && figure != Figure::Ring;
            let (lift, scale) = if is_lifted { (0.5 - ICON_LINE, 0.65) } else { (0.0, 1.0) };
            let centres = cells.iter().map(|&cell| self.centre(corner, cell));
            let points: Vec<Point> = centres.map(|(x, y)| (x, y - lift * size)).collect();
            canvas.figure(figure, &points, scale * size);
            if let (Figure::Route(_), Some(type_size)) = (figure, self.number_type) {
                for (&cell, &(x, y)) in cells.iter().zip(&points) {
                    let state = self.trace.state(cell, frame);
                    let style = self.trace.style(state);
                    let below = (words_line(style.look) - ICON_LINE) * size;
                    canvas.write_over(
                        &style.inscribe(state),
                        (x, y + below),
                        type_size,
                        style.look,
                    );
                }
            }
        }
    }

    pub fn draw_rulers(&self, canvas: &mut Canvas<'_>, corner: (usize, usize)) {
        let Size { rows, cols } = self.trace.size;
        let ticks = |count: usize, room: usize, pitch: f32| {
            let interval = round_interval((room as f32 / pitch).ceil() as usize);
            // Beside small cells, a pin in the corner would cover the 1.
            let shows_one = interval > 2 && self.tile.is_some();
            (1..=count).filter(move |&number| number % interval == 0 || (number == 1 && shows_one))
        };
        let width = |number: usize| self.font.width(&number.to_string(), RULER_TYPE);
        for number in ticks(cols, width(cols) + 8, self.pitch().0) {
            let point = (self.centre(corner, (0, number - 1)).0, corner.1 as f32 - 12.0);
            canvas.write_centred(&number.to_string(), point, RULER_TYPE, FAINT);
        }
        let line = if self.tile.is_some() { RULER_TYPE + 6 } else { 3 * RULER_TYPE };
        for number in ticks(rows, line, self.pitch().1) {
            let point =
                ((corner.0 - 8 - width(number)) as f32, self.centre(corner, (number - 1, 0)).1);
            canvas.write(&number.to_string(), point, RULER_TYPE, FAINT);
        }
    }

    fn draw_box_lines(&self, canvas: &mut Canvas<'_>, corner: (usize, usize)) {
        let Some(side) = self.trace.box_side else { return };
        let (left, top) = (corner.0 as f32, corner.1 as f32);
        let (right, bottom) = (left + self.width as f32, top + self.height as f32);
        for col in (side..self.trace.size.cols).step_by(side) {
            let x = left + col as f32 * self.pitch().0;
            canvas.line(&[(x, top), (x, bottom)], BOX_LINE, FAINT, false);
        }
        for row in (side..self.trace.size.rows).step_by(side) {
            let y = top + row as f32 * self.pitch().1;
            canvas.line(&[(left, y), (right, y)], BOX_LINE, FAINT, false);
        }
    }

    /// A cell's width and height.
    fn pitch(&self) -> Point {
        let Size { rows, cols } = self.trace.size;
        (self.width as f32 / cols as f32, self.height as f32 / rows as f32)
    }

    fn centre(&self, (left, top): (usize, usize), (row, col): Cell) -> Point {
        let (width, height) = self.pitch();
        (left as f32 + (col as f32 + 0.5) * width, top as f32 + (row as f32 + 0.5) * height)
    }

    fn draw_tiles(
        &self,
        canvas: &mut Canvas<'_>,
        (left, top): (usize, usize),
        frame: usize,
        size: usize,
    ) {
        let gap = if size < 40 { 1 } else { 2 };
        let mut tiles = HashMap::new();
        for (row, col) in (0..self.trace.size.cells()).map(|index| self.trace.size.cell(index)) {
            let state = self.trace.state((row, col), frame);
            let tile = tiles.entry(state).or_insert_with(|| {
                let style = self.trace.style(state);
                let (words, type_size) = match self.number_type {
                    _ if style.is_lettered => (style.look.glyph.to_string(), size * 3 / 5),
                    Some(type_size) => (style.inscribe(state), type_size),
                    None => (String::new(), 0),
                };
                tile(style.look, &words, size - gap, type_size, self.font)
            });
            canvas.paste(tile, left + col * size + gap / 2, top + row * size + gap / 2);
        }
    }

    /// Each pixel is the weighted mean of the cells that it covers.
    fn draw_pixels(
        &self,
        canvas: &mut Canvas<'_>,
        (left, top): (usize, usize),
        frame: usize,
        blots: &[&Overlay],
    ) {
        let Trace { size, changes, .. } = self.trace;
        let styles = self.trace.styles.iter().map(|style| (style.look.light, style.weight));
        let overlays = blots.iter().map(|blot| (blot.figure.look().light, BLOT_WEIGHT));
        let paints: Vec<_> = styles.chain(overlays).collect();
        let mut paint_of: Vec<u8> =
            (0..size.cells()).map(|cell| changes.state(cell, frame).style).collect();
        for (paint, blot) in (self.trace.styles.len() as u8..).zip(blots) {
            blot.cells.iter().for_each(|&cell| paint_of[size.index(cell)] = paint);
        }
        let col_spans = spans(size.cols, self.width);
        for (y, rows) in (top..).zip(spans(size.rows, self.height)) {
            for (pixel, cols) in canvas.row_mut(y)[left..].iter_mut().zip(&col_spans) {
                let covered =
                    rows.clone().flat_map(|row| &paint_of[row * size.cols..][cols.clone()]);
                pixel[..3].copy_from_slice(&mean(covered.map(|&paint| paints[usize::from(paint)])));
            }
        }
    }
}

/// The mean of colours with weights.
fn mean(paints: impl Iterator<Item = (u32, u32)>) -> [u8; 3] {
    let (mut sums, mut total) = ([0; 3], 0);
    for (colour, weight) in paints {
        sums.iter_mut()
            .zip(channels(colour))
            .for_each(|(sum, part)| *sum += weight * u32::from(part));
        total += weight;
    }
    sums.map(|sum| (sum / total) as u8)
}

/// For each pixel along one side, the cells that it covers: at least one.
fn spans(cells: usize, pixels: usize) -> Vec<Range<usize>> {
    let first = |pixel: usize| pixel * cells / pixels;
    (0..pixels).map(|pixel| first(pixel)..first(pixel + 1).max(first(pixel) + 1)).collect()
}

#[cfg(test)]
mod tests {
    use gridkata_core::catalogue;

    use super::*;
    use crate::render::ink_on;
    use crate::render::raster::PAPER;

    #[test]
    fn a_route_leaves_the_words_of_its_cells_where_they_stand() {
        let problem = catalogue::find("letter-trail").unwrap();
        let (mut trace, font) = (problem.explain("1 3\nABC\n".as_bytes()).unwrap(), Type::load());
        let lowest_ink = |trace: &Trace| {
            let (board, frame) = (Board::new(trace, &font), trace.last_frame());
            let mut canvas = Canvas::new(board.width, board.height, PAPER, &font);
            board.draw(&mut canvas, (0, 0), frame);
            let ink = channels(ink_on(trace.style(trace.state((0, 0), frame)).look.light));
            canvas.pixels().iter().rposition(|pixel| pixel[..3] == ink).unwrap() / board.width
        };
        let with_route = lowest_ink(&trace);
        assert!(trace.overlays.pop().is_some());
        assert_eq!(with_route, lowest_ink(&trace));
    }
}
