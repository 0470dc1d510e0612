//! Shortest distances from some cells, drawn as a wave: one frame for each distance.
//!
//! It is one flood, in O(cells × layers × steps). Drawing it paints each state twice.

use super::flood::{Flood, Move, State};
use super::pictures::Stage;
use super::recording::Recording;
use super::run::Run;
use super::twist::Twist;
use crate::grid::{Cell, Step};

/// What a search has found.
pub struct Distances(Flood);

impl Run<'_> {
    /// Ends the pictures of a search with the wave that reaches `goal`. The frame after it shows the
    /// cells of a shortest route in the states in which that route passes them.
    pub fn aim_at(&mut self, goal: Cell) {
        if let Some(recording) = &mut self.recording {
            recording.goal = Some(goal);
        }
        self.programs_stop_at([goal]);
    }

    /// Says that learners' programs end the next search at the first of these cells that it reaches.
    /// Only the count of wasted work heeds that.
    pub fn programs_stop_at(&self, goals: impl IntoIterator<Item = Cell>) {
        if let Some(queued) = &self.queued {
            queued.borrow_mut().goals = goals.into_iter().collect();
        }
    }

    /// Spreads from all of `starts` at once, onto the cells of the board that are open.
    ///
    /// Its captions are `start` and `wave`, with the distance, the cells that the wave has just
    /// reached, and those reached in all.
    pub fn search(
        &mut self,
        starts: impl IntoIterator<Item = Cell>,
        steps: &[Step],
        is_open: impl Fn(Cell) -> bool,
    ) -> Distances {
        self.spread(Flood::within(self.size, steps, self.slip, is_open), starts, |_| Some(0))
    }

    /// A search in which a move may depend on where it comes from, or on when it arrives.
    pub fn search_by(
        &mut self,
        starts: impl IntoIterator<Item = Cell>,
        steps: &[Step],
        allows: impl Fn(Move) -> bool,
    ) -> Distances {
        let flood = Flood::new(self.size, 1, steps, self.slip);
        self.spread(flood, starts, |step| allows(step).then_some(0))
    }

    /// A search that ends at its goal, so the distances of other cells may be missing.
    pub fn search_to(
        &mut self,
        [start, goal]: [Cell; 2],
        steps: &[Step],
        is_open: impl Fn(Cell) -> bool,
    ) -> Distances {
        self.aim_at(goal);
        let mut flood = Flood::new(self.size, 1, steps, self.slip);
        flood.stops_at = Some(goal);
        self.spread(flood, [start], |step| is_open(step.to).then_some(0))
    }

    /// A search whose state is a cell and a layer, such as the number of broken walls. `enter` gives
    /// the layer in which a move lands, or none if it is not allowed.
    ///
    /// A cell is drawn in the lowest layer that has reached it, and a wave counts it again if it
    /// reaches it in a lower one.
    pub fn search_in_layers(
        &mut self,
        starts: impl IntoIterator<Item = Cell>,
        steps: &[Step],
        layers: usize,
        enter: impl Fn(Move) -> Option<usize>,
    ) -> Distances {
        let flood = Flood::new(self.size, layers, steps, self.slip);
        self.spread(flood, starts, enter)
    }

    /// A search in which entering a cell has a cost, and "distance" means the sum of those. `arrive`
    /// gives the sum on entering a cell, from the sum so far; or none if the step is not taken.
    pub fn search_by_cost(
        &mut self,
        (start, first_cost): (Cell, u32),
        steps: &[Step],
        arrive: impl Fn(Cell, u32) -> Option<u32>,
    ) -> Distances {
        let mut flood = Flood::new(self.size, 1, steps, self.slip);
        flood.spread_by_cost(start, first_cost, arrive);
        self.draw_search(flood)
    }

    fn spread(
        &mut self,
        mut flood: Flood,
        starts: impl IntoIterator<Item = Cell>,
        enter: impl Fn(Move) -> Option<usize>,
    ) -> Distances {
        let mut starts: Vec<Cell> = starts.into_iter().collect();
        if let Some(variant) = self.slip.variant_of(Twist::ONE_SOURCE_ONLY) {
            starts = Vec::from_iter([starts.first(), starts.last()][variant].copied());
        }
        if self.slip.is(Twist::ONE_SOURCE_AT_A_TIME) {
            starts.iter().for_each(|&start| flood.spread(&[start], &enter));
        } else {
            flood.spread(&starts, &enter);
        }
        if let Some(queued) = &self.queued {
            queued.borrow_mut().add(&flood, enter);
        }
        self.draw_search(flood)
    }

    fn draw_search(&mut self, flood: Flood) -> Distances {
        if let Some(recording) = &mut self.recording {
            if recording.has_room() {
                draw_waves(recording, &flood);
            }
            draw_route_to_goal(recording, &flood);
            recording.keep_parents(&flood);
        }
        Distances(flood)
    }
}

fn draw_waves(recording: &mut Recording<'_>, flood: &Flood) {
    let distance = |&state: &u32| flood.distance(state as State).unwrap_or_default();
    let mut states = flood.taken().to_vec();
    // A twisted search, or one by cost, takes them in another order.
    states.sort_by_key(distance);
    if states.is_empty() {
        recording.frame("start", &[0, 0, 0]);
    }
    let mut shown_layers = vec![usize::MAX; flood.size.cells()];
    let mut total = 0;
    for wave in states.chunk_by(|a, b| distance(a) == distance(b)) {
        let number = distance(&wave[0]) as usize + recording.counts_from();
        let (mut front, before) = (Vec::new(), total);
        for &state in wave {
            let (cell, layer) = flood.place(state as State);
            let shown = &mut shown_layers[flood.size.index(cell)];
            total += usize::from(*shown == usize::MAX);
            if layer < *shown {
                *shown = layer;
                front.push((cell, layer));
            }
        }
        front.retain(|&(cell, layer)| shown_layers[flood.size.index(cell)] == layer);
        if front.is_empty() {
            break;
        }
        let caption = if before == 0 { "start" } else { "wave" };
        for &(cell, layer) in &front {
            recording.paint_stage(cell, Stage::Front, layer, number);
        }
        recording.frame(caption, &[number, front.len(), total]);
        for &(cell, layer) in &front {
            recording.paint_stage(cell, Stage::Reached, layer, number);
        }
        if front.iter().any(|&(cell, _)| Some(cell) == recording.goal) {
            break;
        }
    }
}

/// Later arrivals in a lower layer may have painted over the route's own states.
fn draw_route_to_goal(recording: &mut Recording<'_>, flood: &Flood) {
    let route = recording.goal.map(|goal| flood.route(goal)).unwrap_or_default();
    for state in route {
        let ((cell, layer), steps) =
            (flood.place(state), flood.distance(state).unwrap_or_default());
        recording.paint_stage(
            cell,
            Stage::Reached,
            layer,
            steps as usize + recording.counts_from(),
        );
    }
}

impl Distances {
    /// The fewest steps to a cell, in any layer.
    pub fn to(&self, cell: Cell) -> Option<u32> {
        self.0.nearest(cell)
    }

    pub fn in_layer(&self, cell: Cell, layer: usize) -> Option<u32> {
        self.0.distance(self.0.state(cell, layer))
    }

    /// The distance of the farthest cell that was reached; 0 if none was.
    pub fn farthest(&self) -> u32 {
        self.0.farthest()
    }

    /// Like [`cells`](Self::cells), each with the cell that it was reached from. A start is its own.
    pub fn links(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.0.links().map(|(own, parent)| (self.0.place(own).0, self.0.place(parent).0))
    }

    /// Every cell that was reached, in that order, once for each layer.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.taken().iter().map(|&state| self.0.place(state as State).0)
    }

    /// The cells at each distance in turn, from the starts on.
    pub fn waves(&self) -> impl Iterator<Item = Vec<Cell>> {
        let distance = |&state: &u32| self.0.distance(state as State);
        let waves = self.0.taken().chunk_by(move |a, b| distance(a) == distance(b));
        waves.map(|wave| wave.iter().map(|&state| self.0.place(state as State).0).collect())
    }

    /// A shortest route from a start to a cell, with both ends; empty if there is none.
    pub fn route(&self, to: Cell) -> Vec<Cell> {
        self.0.route(to).into_iter().map(|state| self.0.place(state).0).collect()
    }
}
