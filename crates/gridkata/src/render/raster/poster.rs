//! A whole picture: the title, a frame's caption, its grid, and the legend.

use gridkata_core::text::{Lang, Text};
use gridkata_core::trace::{Figure, Legend, Trace};

use super::board::{Board, RULER_TYPE};
use super::canvas::{Canvas, Type};
use super::shapes::tile;
use super::{FAINT, PAPER};
use crate::render::{DARK_INK, flow};

const MARGIN: usize = 24;
const NARROWEST: usize = 680;
const SWATCH: usize = 24;
const SMALL_TYPE: usize = 14;
const CAPTION_TYPE: usize = 18;
const LINE: usize = 26;
const LEGEND_GAP: usize = 20;

/// What all frames share, so that they have one size and only their changes differ.
pub struct Poster<'a> {
    trace: &'a Trace,
    lang: Lang,
    font: &'a Type,
    board: Board<'a>,
    corner: (usize, usize),
    backdrop: Canvas<'a>,
}

impl<'a> Poster<'a> {
    /// Leaves room for the words of `frames`. The notice stands at the foot.
    pub fn new(
        trace: &'a Trace,
        frames: &[usize],
        (title, notice): (&str, Option<&Text>),
        lang: Lang,
        font: &'a Type,
    ) -> Self {
        let board = Board::new(trace, font);
        let ruler = font.width(&trace.size.rows.to_string(), RULER_TYPE) + 8;
        let width = (board.width + ruler + 2 * MARGIN).max(NARROWEST);
        let limit = width - 2 * MARGIN;
        let legend = match *frames {
            [frame] => trace.legend_of(frame),
            _ => trace.legend(),
        };
        let entry_width =
            |(_, label): &(Canvas<'_>, String)| SWATCH + 8 + font.width(label, SMALL_TYPE);
        let legend = flow(entries(trace, &legend, lang, font), entry_width, LEGEND_GAP, limit);
        let notice = notice.map_or(Vec::new(), |own| font.wrap(own.get(lang), SMALL_TYPE, limit));
        let heading =
            frames.iter().map(|&frame| heading(trace, frame, lang, font, limit).len()).max();

        let corner =
            ((width + ruler - board.width) / 2, MARGIN + LINE * (heading.unwrap_or(0) + 2));
        let mut top = corner.1 + board.height + 18;
        let height = top + legend.len() * (SWATCH + 8) + notice.len() * LINE + MARGIN - 8;
        let mut backdrop = Canvas::new(width, height, PAPER, font);
        backdrop.write(title, (MARGIN as f32, MARGIN as f32 + 6.0), SMALL_TYPE, FAINT);
        board.draw_rulers(&mut backdrop, corner);
        for line in legend {
            let mut left = MARGIN;
            for entry @ (swatch, label) in &line {
                backdrop.paste(swatch, left, top);
                let start = ((left + SWATCH + 8) as f32, (top + SWATCH / 2) as f32);
                backdrop.write(label, start, SMALL_TYPE, DARK_INK);
                left += entry_width(entry) + LEGEND_GAP;
            }
            top += SWATCH + 8;
        }
        for (line, top) in notice.iter().zip((top..).step_by(LINE)) {
            backdrop.write(line, (MARGIN as f32, (top + LINE / 2) as f32), SMALL_TYPE, FAINT);
        }
        Self { trace, lang, font, board, corner, backdrop }
    }

    pub fn size(&self) -> (usize, usize) {
        self.backdrop.size()
    }

    pub fn draw(&self, frame: usize) -> Canvas<'a> {
        let mut canvas = self.backdrop.clone();
        let right = self.size().0 - MARGIN;
        if self.trace.frames.len() > 1 {
            let position = format!("{frame} / {}", self.trace.last_frame());
            let left = right - self.font.width(&position, SMALL_TYPE);
            canvas.write(&position, (left as f32, MARGIN as f32 + 6.0), SMALL_TYPE, FAINT);
        }
        let lines = heading(self.trace, frame, self.lang, self.font, right - MARGIN);
        for (number, (line, colour)) in (1..).zip(lines) {
            let start = (MARGIN as f32, (MARGIN + 8 + number * LINE) as f32);
            canvas.write(&line, start, CAPTION_TYPE, colour);
        }
        self.board.draw(&mut canvas, self.corner, frame);
        canvas
    }
}

/// The lines of the caption and of the note, each with its colour.
fn heading(
    trace: &Trace,
    frame: usize,
    lang: Lang,
    font: &Type,
    limit: usize,
) -> Vec<(String, u32)> {
    const NOTE_INK: u32 = 0x2563c0;
    let lines = |words: &Text, colour| {
        font.wrap(words.get(lang), CAPTION_TYPE, limit).into_iter().map(move |line| (line, colour))
    };
    let frame = &trace.frames[frame];
    lines(&frame.caption, DARK_INK)
        .chain(frame.note.iter().flat_map(|note| lines(note, NOTE_INK)))
        .collect()
}

fn entries<'a>(
    trace: &Trace,
    legend: &Legend<'_>,
    lang: Lang,
    font: &'a Type,
) -> Vec<(Canvas<'a>, String)> {
    let styles = legend.samples.iter().map(|&sample| {
        let style = trace.style(sample);
        let words = match style.look.icon {
            _ if style.is_lettered => style.look.glyph.to_string(),
            "" => style.inscribe(sample),
            _ => String::new(),
        };
        let type_size = (SWATCH * 3 / 2 / words.len().max(1)).min(SMALL_TYPE);
        (tile(style.look, &words, SWATCH, type_size, font), style.legend_entry(lang))
    });
    let overlays = legend.overlays.iter().map(|overlay| {
        let (side, middle) = (SWATCH as f32, SWATCH as f32 / 2.0);
        let mut swatch = Canvas::new(SWATCH, SWATCH, PAPER, font);
        match overlay.figure {
            Figure::Route(_) => {
                swatch.figure(overlay.figure, &[(0.0, middle), (side - 4.0, middle)], side);
            }
            figure => swatch.figure(figure, &[(middle, middle)], side),
        }
        (swatch, overlay.label.get(lang).to_owned())
    });
    styles.chain(overlays).collect()
}
