//! Collects what a run draws, and makes a trace of it.

use super::flood::Flood;
use super::pictures::{Pictures, Stage};
use crate::grid::{Cell, Grid, Size};
use crate::input::CellValue;
use crate::output::Output;
use crate::text::{Text, excerpt, text};
use crate::trace::{Figure, Overlay, Recorder, RouteStyle, State, Stroke, Trace, limits};

/// What the cells between two layers hold. They are not drawn.
pub const GAP: CellValue = CellValue::MIN;
/// Past so many changes of cells, the further steps show only their result.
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
    /// Some steps were not drawn, for lack of room.
    pub has_skipped: bool,
    recorder: Recorder,
    /// Each frame's caption, by its id and its numbers.
    captions: Vec<(&'static str, Vec<i32>)>,
    /// The cells that are marked for the next frame only, each with its state before that.
    marked: Vec<(usize, State)>,
    parents: Vec<u32>,
    pub goal: Option<Cell>,
    pub route: Vec<Cell>,
    /// The frame and the cells at which the rules themselves say that their mistake shows.
    pub blamed: Option<(usize, Vec<Cell>)>,
    /// The cells that settle the answer, on the last frame.
    pub settling: Vec<Cell>,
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
            marked: Vec::new(),
            parents: Vec::new(),
            goal: None,
            route: Vec::new(),
            blamed: None,
            settling: Vec::new(),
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
                self.paint_as(cell, self.pictures.at_stage(Stage::Input, value, 0), value, 0);
            } else {
                self.recorder.paint(self.size.index(cell), State::plain(self.pictures.outside()));
            }
        }
    }

    pub fn paint(&mut self, cell: Cell, style: &str, number: i32) {
        self.paint_as(cell, self.pictures.named(style), number, 0);
    }

    /// With no number, the cell keeps the one that it shows.
    pub fn mark(&mut self, cell: Cell, style: &str, number: Option<i32>) {
        let index = self.size.index(cell);
        let before = self.recorder.latest(index);
        self.marked.push((index, before));
        self.paint(cell, style, number.unwrap_or(before.numbers[0]));
    }

    pub fn paint_stage(&mut self, cell: Cell, stage: Stage, layer: usize, number: usize) {
        let style = self.pictures.at_stage(stage, self.board[cell], layer);
        self.paint_as(cell, style, number as i32, layer);
    }

    fn paint_as(&mut self, cell: Cell, style: u8, number: i32, layer: usize) {
        let state = self.pictures.state(style, number, self.board[cell], layer);
        self.recorder.paint(self.size.index(cell), state);
    }

    /// Whether one more step may be drawn. If not, the first caption will say so.
    pub fn has_room(&mut self) -> bool {
        let is_full = self.recorder.changes() > MOST_CHANGES;
        self.has_skipped |= is_full;
        !is_full
    }

    pub fn frame(&mut self, caption: &'static str, numbers: &[usize]) {
        self.captions.push((caption, numbers.iter().map(|&number| number as i32).collect()));
        self.recorder.end_frame();
        for (cell, before) in self.marked.drain(..).rev() {
            self.recorder.paint(cell, before);
        }
    }

    /// Lets a viewer ask for the route to any cell, if there is one state for each.
    pub fn keep_parents(&mut self, flood: &Flood) {
        self.parents.clear();
        if flood.size == self.size && flood.layers == 1 {
            self.parents.extend(0..self.size.cells() as u32);
            flood.links().for_each(|(own, parent)| self.parents[own] = parent as u32);
        }
    }

    /// The index of the frame that is being painted.
    pub fn next_frame(&self) -> usize {
        self.captions.len()
    }

    /// Only the first blame counts.
    pub fn blame(&mut self, frame: usize, cells: Vec<Cell>) {
        if self.blamed.is_none() && !cells.is_empty() {
            self.blamed = Some((frame, cells));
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
            let label = self.pictures.route.clone();
            let label = label.unwrap_or_else(|| text!("a shortest route", "최단 경로"));
            let route = Overlay::new(Figure::Route(Stroke::Solid), label, self.route);
            trace.overlays.push(route.only_on(trace.last_frame()));
        }
        Trace {
            box_side: self.pictures.box_side,
            parents: self.parents,
            answer: Some(answer),
            ..trace
        }
    }

    /// The first owns up to frames that are left out, and the last gives the answer.
    fn kept_captions(&self, answer: &Output) -> Vec<Text> {
        let (stride, frames) = (self.stride(), self.captions.len());
        let caption = |kept: usize| {
            let (id, numbers) = &self.captions[(kept * stride).min(frames - 1)];
            let caption = self.pictures.caption(id, numbers);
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
                "{first} The work is long, so some of its later steps are left out.",
                "{first} 과정이 길어서 뒤쪽의 일부 단계는 생략합니다."; first
            );
        }
        captions[last] = self.with_answer(&captions[last], answer.as_str());
        captions
    }

    fn with_answer(&self, words: &Text, answer: &str) -> Text {
        if answer.is_empty() {
            text!("{words} Nothing is printed.", "{words} 출력은 없습니다."; words)
        } else if self.pictures.answer_is_the_board {
            text!("{words} The answer is the whole board.", "{words} 판 전체가 답입니다."; words)
        } else {
            let answer = excerpt(&answer.replace('\n', ", "), 1, 60);
            text!("{words} The answer is {answer}.", "{words} 답은 {answer}입니다."; words)
        }
    }
}
