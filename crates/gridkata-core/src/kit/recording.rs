//! Collects what a run draws, and makes a trace of it.

use super::pictures::{Pictures, Stage};
use crate::grid::{Cell, Grid, Size};
use crate::input::CellValue;
use crate::output::Output;
use crate::text::{Text, excerpt, text};
use crate::trace::{Figure, Overlay, Recorder, RouteStyle, State, Stroke, Trace, limits};

/// What the cells between two layers hold. They are not drawn.
pub const GAP: CellValue = CellValue::MIN;
/// Past so many changes of cells, further searches show only their result.
const MOST_CHANGES: usize = 3_000_000;

pub struct Recording<'a> {
    pictures: &'a Pictures,
    /// Of the frames. Every board lies in their top left corner.
    size: Size,
    board: Grid<CellValue>,
    /// The boards that were shown so far.
    pub boards: usize,
    /// Regions get no frames of their own.
    pub is_in_one_frame: bool,
    /// Some searches were not drawn, for lack of room.
    has_skipped: bool,
    recorder: Recorder,
    /// Each frame's caption, by its id and its numbers.
    captions: Vec<(&'static str, [i32; 3])>,
    parents: Vec<u32>,
    pub goal: Option<Cell>,
    pub route: Vec<Cell>,
    /// The frame and the cells at which the rules themselves say that their mistake shows.
    pub blamed: Option<(usize, Vec<Cell>)>,
}

impl<'a> Recording<'a> {
    pub fn new(pictures: &'a Pictures, size: Size) -> Self {
        Self {
            pictures,
            size,
            board: Grid::default(),
            boards: 0,
            is_in_one_frame: false,
            has_skipped: false,
            recorder: Recorder::default(),
            captions: Vec::new(),
            parents: Vec::new(),
            goal: None,
            route: Vec::new(),
            blamed: None,
        }
    }

    pub fn counts_from(&self) -> usize {
        self.pictures.counts_from
    }

    pub fn show(&mut self, board: Grid<CellValue>) {
        (self.board, self.boards) = (board, self.boards + 1);
        for cell in self.size.positions() {
            if self.board.size().contains(cell) && self.board[cell] != GAP {
                let value = self.board[cell];
                self.paint_as(cell, self.pictures.at_stage(Stage::Input, value, 0), value);
            } else {
                self.recorder.paint(self.size.index(cell), State::plain(self.pictures.outside()));
            }
        }
    }

    pub fn paint(&mut self, cell: Cell, style: &str, number: i32) {
        self.paint_as(cell, self.pictures.named(style), number);
    }

    pub fn paint_stage(&mut self, cell: Cell, stage: Stage, layer: usize, number: usize) {
        self.paint_as(cell, self.pictures.at_stage(stage, self.board[cell], layer), number as i32);
    }

    fn paint_as(&mut self, cell: Cell, style: u8, number: i32) {
        let number = if self.pictures.has_number(style) { number } else { 0 };
        self.recorder.paint(self.size.index(cell), State { style, numbers: [number, 0] });
    }

    /// Whether one more search may be drawn. If not, the first caption will say so.
    pub fn has_room(&mut self) -> bool {
        self.has_skipped |= self.recorder.changes() > MOST_CHANGES;
        !self.has_skipped
    }

    pub fn frame(&mut self, caption: &'static str, numbers: &[usize]) {
        let numbers = [0, 1, 2].map(|at| numbers.get(at).map_or(0, |&number| number as i32));
        self.captions.push((caption, numbers));
        self.recorder.end_frame();
    }

    /// Lets a viewer ask for the route to any cell, if there is one state for each.
    pub fn keep_parents(&mut self, size: Size, parents: &[u32]) {
        let fits = size == self.size && parents.len() == size.cells();
        self.parents = if fits { parents.to_vec() } else { Vec::new() };
    }

    /// Only the first blame counts.
    pub fn blame(&mut self, cells: Vec<Cell>) {
        if self.blamed.is_none() && !cells.is_empty() {
            self.blamed = Some((self.captions.len(), cells));
        }
    }

    /// How many frames of the run each frame of its trace stands for.
    pub fn stride(&self) -> usize {
        (self.captions.len() - 1).div_ceil(limits::FRAMES - 1).max(1)
    }

    pub fn finish(self, answer: Output) -> Trace {
        let (stride, captions) = (self.stride(), self.kept_captions(&answer));
        let mut styles = self.pictures.styles();
        for (index, style) in styles.iter_mut().enumerate() {
            let label = text!("route to this cell", "이 칸까지의 경로");
            let has_route = !self.parents.is_empty() && self.pictures.is_reached(index);
            style.route = has_route.then_some(RouteStyle { stroke: Stroke::Solid, label });
        }
        let mut trace = Trace::new(self.size, styles, captions, self.recorder.finish_every(stride));
        if !self.route.is_empty() {
            let label = text!("a shortest route", "최단 경로");
            let route = Overlay::new(Figure::Route(Stroke::Solid), label, self.route);
            trace.overlays.push(route.only_on(trace.last_frame()));
        }
        Trace { parents: self.parents, answer: Some(answer), ..trace }
    }

    /// The first owns up to frames that are left out, and the last gives the answer.
    fn kept_captions(&self, answer: &Output) -> Vec<Text> {
        let (stride, frames) = (self.stride(), self.captions.len());
        let caption = |kept: usize| {
            let (id, numbers) = self.captions[(kept * stride).min(frames - 1)];
            let caption = self.pictures.caption(id, &numbers);
            caption.unwrap_or_else(|| panic!("pictures.toml has no caption `{id}`"))
        };
        let last = (frames - 1).div_ceil(stride);
        let mut captions: Vec<Text> = (0..=last).map(caption).collect();
        if stride > 1 {
            let first = &captions[0];
            captions[0] = text!(
                "{first} There are {frames} frames, so only one in {stride} is shown.",
                "{first} 장면이 {frames}개나 되어 {stride}개마다 하나씩만 보여 줍니다."; first
            );
        }
        if self.has_skipped {
            let first = &captions[0];
            captions[0] = text!(
                "{first} The input is long, so the later searches show only their results.",
                "{first} 입력이 길어서 뒤쪽의 탐색은 결과만 보여 줍니다."; first
            );
        }
        let (words, answer) =
            (&captions[last], excerpt(&answer.as_str().replace('\n', ", "), 1, 60));
        captions[last] =
            text!("{words} The answer is {answer}.", "{words} 답은 {answer}입니다."; words);
        captions
    }
}
