//! Follows one cell through a trace: its facts in every frame, and the route to it.

use super::style::{RouteStyle, fill};
use super::{Figure, Overlay, Stroke, Trace, route_through};
use crate::failure::{Failure, Result};
use crate::grid::{Cell, Size};
use crate::text::{Text, text};

impl Trace {
    /// Rings a cell, notes its facts under every caption, and draws its route if it has one.
    pub fn point_at(&mut self, cell: Cell) -> Result<()> {
        let (row, col) = (cell.0 + 1, cell.1 + 1);
        if !self.size.contains(cell) {
            let Size { rows, cols } = self.size;
            return Err(Failure::new(text!(
                "cell {row},{col} is off the grid: rows go from 1 to {rows}, and columns from 1 to {cols}",
                "{row}행 {col}열은 격자 밖입니다. 행은 1부터 {rows}까지, 열은 1부터 {cols}까지입니다"
            )));
        }
        let name = text!("cell {row},{col}", "{row}행 {col}열");
        for frame in 0..self.frames.len() {
            let facts = self.facts(cell, frame);
            self.frames[frame].note =
                Some(text!("Cell {row},{col}: {facts}", "{row}행 {col}열: {facts}"; facts));
        }
        if let Some((style, cells)) = self.best_route(cell) {
            let counts: Vec<i32> =
                self.count_steps(&cells).map(|(_, count)| count as i32).collect();
            let label = style.label.map(|template| fill(template, &counts));
            let route = Overlay::new(Figure::Route(style.stroke), label, cells);
            // It would be mistaken for any other route that is drawn with it.
            self.overlays.retain(|overlay| !overlay.is_route());
            self.overlays.push(Overlay { is_probe: true, ..route.only_on(self.last_frame()) });
        }
        if !self.parents.is_empty() {
            self.focus = Some(self.last_frame());
        }
        self.overlays
            .push(Overlay { is_probe: true, ..Overlay::new(Figure::Ring, name, vec![cell]) });
        self.probe = Some(cell);
        Ok(())
    }

    pub fn facts(&self, cell: Cell, frame: usize) -> Text {
        let state = self.state(cell, frame);
        self.style(state).facts(state)
    }

    /// How often the best route to a cell, be it legal or not, takes one of the counted steps.
    pub fn steps_to(&self, cell: Cell, name: &str) -> Option<usize> {
        let (_, route) = self.best_route(cell)?;
        self.count_steps(&route).find(|(own, _)| *own == name).map(|(_, count)| count)
    }

    /// Why no legal route leads to a cell, in a problem where one might.
    pub fn obstacle(&self, cell: Cell) -> Option<Text> {
        let is_legal = self.route_style(cell).is_some_and(|style| style.stroke == Stroke::Solid);
        (!self.parents.is_empty() && !is_legal).then(|| self.facts(cell, self.last_frame()))
    }

    fn route_style(&self, cell: Cell) -> Option<&RouteStyle> {
        self.style(self.state(cell, self.last_frame())).route.as_ref()
    }

    fn best_route(&self, cell: Cell) -> Option<(&RouteStyle, Vec<Cell>)> {
        let style = self.route_style(cell)?;
        Some((style, route_through(self.size, &self.parents, self.size.index(cell))))
    }

    fn count_steps(&self, route: &[Cell]) -> impl Iterator<Item = (&'static str, usize)> {
        self.counted_steps.iter().map(move |&(name, step)| {
            let takes_it = |pair: &&[Cell]| self.size.beside(pair[0], step) == Some(pair[1]);
            (name, route.windows(2).filter(takes_it).count())
        })
    }
}
