//! A trace as text: one still picture, all frames for a pipe, or a player. And a report's layout.

mod board;
mod layout;
mod player;
mod screen;
#[cfg(test)]
mod tests;

use anstream::adapter::strip_str;
use gridkata_core::grid::{Cell, Size};
use gridkata_core::text::{Lang, Text, text};
use gridkata_core::trace::{Figure, Legend, Overlay, Trace};
use unicode_width::UnicodeWidthStr;

use self::board::{Board, ROUTE_END, Room, Window, colours};
pub use self::layout::layout;
pub use self::player::play;
pub use self::screen::Screen;
use super::{choose_frames, flow, omission};
use crate::terminal::console::{BOLD, DIM, paint};

const PICTURE: Room = Room { width: 80, lines: 21 };
/// Enough for a board of 50×50 numbers.
const PIPE: Room = Room { width: 320, lines: 61 };
const PIPE_CHARACTERS: usize = 1_000_000;

/// The annotated frame, or else the last, with its caption and legend.
pub fn picture(trace: &Trace, lang: Lang) -> String {
    let frame = trace.focus.unwrap_or(trace.last_frame());
    let mut board = Board::new(trace, PICTURE.width);
    // Routes that are to be compared are easier to follow on a bare map.
    board.shows_numbers &=
        trace.overlays_on(frame).filter(|overlay| overlay.is_route()).count() < 2;
    let window = board.window(trace.landmark(frame).unwrap_or_default(), PICTURE);
    let mut lines = heading(trace, frame, lang, PICTURE.width);
    lines.extend(panels(&board, trace, frame, &window, lang));
    lines.extend(legend(&board, &trace.legend_of(frame), lang, PICTURE.width));
    lines.extend(cropping(trace.size, &window).map(|notice| paint(DIM, notice.get(lang))));
    lines.join("\n") + "\n"
}

/// The frames one below the other, as many as a reader of a pipe can use.
pub fn frames(trace: &Trace, lang: Lang) -> String {
    let board = Board::new(trace, PIPE.width);
    let window = board.window(trace.landmark(0).unwrap_or_default(), PIPE);
    let characters = board.width(window.cols.len()) * (window.rows.len() + 3);
    let chosen = choose_frames(trace.frames.len(), PIPE_CHARACTERS / characters);

    let mut lines = legend(&board, &trace.legend(), lang, PICTURE.width);
    let notices = [cropping(trace.size, &window), omission(chosen.len(), trace.frames.len())];
    lines.extend(notices.iter().flatten().map(|notice| notice.get(lang).to_owned()));
    if let Some(cell) = trace.probe {
        lines.extend(history(trace, cell, lang));
    }
    for frame in chosen {
        let mut heading = heading(trace, frame, lang, usize::MAX);
        heading[0].insert_str(0, &format!("[{frame}/{}] ", trace.last_frame()));
        lines.push(String::new());
        lines.extend(heading);
        lines.extend(panels(&board, trace, frame, &window, lang));
    }
    lines.join("\n") + "\n"
}

/// Every change of one cell, also in the frames that are left out.
fn history(trace: &Trace, (row, col): Cell, lang: Lang) -> Vec<String> {
    let changes = trace.changes.of(trace.size.index((row, col))).map(|change| {
        let facts = trace.facts((row, col), change.frame);
        format!("  [{}/{}] {}", change.frame, trace.last_frame(), facts.get(lang))
    });
    let (row, col) = (row + 1, col + 1);
    let title = text!("The history of cell {row},{col}:", "{row}행 {col}열의 변화:");
    [String::new(), paint(BOLD, title.get(lang))].into_iter().chain(changes).collect()
}

fn heading(trace: &Trace, frame: usize, lang: Lang, width: usize) -> Vec<String> {
    let frame = &trace.frames[frame];
    let caption = wrap(frame.caption.get(lang), width).into_iter().map(|line| paint(BOLD, line));
    caption.chain(frame.note.iter().flat_map(|note| wrap(note.get(lang), width))).collect()
}

/// The board once, or once for each of several routes, which would hide each other.
fn panels(
    board: &Board<'_>,
    trace: &Trace,
    frame: usize,
    window: &Window,
    lang: Lang,
) -> Vec<String> {
    const GAP: usize = 4;
    let routes: Vec<&Overlay> = trace.overlays_on(frame).filter(|o| o.is_route()).collect();
    if routes.len() < 2 {
        return board.lines(frame, window, routes.first().copied());
    }
    let titled = routes.into_iter().map(|route| {
        let title = paint(BOLD, format!("{}:", route.label.get(lang)));
        [vec![title], board.lines(frame, window, Some(route))].concat()
    });
    let widest = |panel: &Vec<String>| panel.iter().map(|line| width(line)).max().unwrap_or(0);
    let side_by_side = |panels: Vec<Vec<String>>| {
        let mut lines = vec![String::new(); panels[0].len()];
        let mut indent = 0;
        for panel in &panels {
            for (line, own) in lines.iter_mut().zip(panel) {
                *line += &(" ".repeat(indent - width(line)) + own);
            }
            indent += widest(panel) + GAP;
        }
        lines
    };
    flow(titled, widest, GAP, PICTURE.width).into_iter().flat_map(side_by_side).collect()
}

fn legend(board: &Board<'_>, legend: &Legend<'_>, lang: Lang, limit: usize) -> Vec<String> {
    let styles = legend.samples.iter().map(|&sample| {
        let style = board.trace.style(sample);
        let sign = match style.look.glyph {
            ' ' => style.inscribe(sample),
            glyph => glyph.to_string(),
        };
        let label = if board.shows_numbers {
            style.legend_entry(lang)
        } else {
            style.label.get(lang).to_owned()
        };
        (paint(colours(style.look), format!(" {sign} ")), label)
    });
    let overlays = legend.overlays.iter().map(|Overlay { figure, label, .. }| {
        let sign = match figure {
            Figure::Route(_) => paint(colours(figure.look()), format!(" >>{ROUTE_END} ")),
            Figure::Ring => "[ ]".to_owned(),
            Figure::Pin(look) => paint(colours(*look), format!(" {} ", look.glyph)),
        };
        (sign, label.get(lang).to_owned())
    });
    let entries = styles.chain(overlays).map(|(sign, label)| format!("{sign} {label}"));
    flow(entries, |entry| width(entry), 2, limit).iter().map(|line| line.join("  ")).collect()
}

fn cropping(size: Size, window: &Window) -> Option<Text> {
    let Size { rows, cols } = size;
    let (top, bottom) = (window.rows.start + 1, window.rows.end);
    let (left, right) = (window.cols.start + 1, window.cols.end);
    (!window.is_all_of(size)).then(|| {
        text!(
            "Cropped to rows {top}-{bottom} of {rows} and columns {left}-{right} of {cols}.",
            "전체 {rows}행 {cols}열 중 {top}-{bottom}행, {left}-{right}열만 보입니다."
        )
    })
}

fn wrap(words: &str, limit: usize) -> Vec<String> {
    flow(words.split(' '), |word| word.width(), 1, limit)
        .iter()
        .map(|line| line.join(" "))
        .collect()
}

fn width(styled: &str) -> usize {
    strip_str(styled).map(UnicodeWidthStr::width).sum()
}
