//! The one search that the kit has: it spreads from some cells, and keeps each first arrival.
//!
//! A state is a cell in a layer. The layer is a small extra, such as the number of broken walls. With
//! a queue, first arrivals come in the order of their distance:
//!
//! ```text
//! 0 1 2 3
//! 1 # # 4      each state is taken once, and tries each step once:
//! 2 3 4 5      O(cells × layers × steps) time, about 12 bytes for each state
//! ```

use std::collections::VecDeque;
use std::ops::Range;

use fixedbitset::FixedBitSet;

use super::moves::Moves;
use super::twist::{ORDERS, Slip, Twist};
use crate::grid::{Cell, Size, Step};

const UNREACHED: u32 = u32::MAX;

/// A cell's index times the number of layers, plus its layer. So a cell's states lie together.
pub type State = usize;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Frontier {
    Queue,
    Stack,
    /// A stack that marks a state only as it is taken off, which is what a recursion does.
    Recursion,
}

/// Which earlier arrivals turn a later one away.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Marks {
    PerState,
    /// An arrival in any layer closes the cell.
    Shared,
    /// The same, but arrivals at the same distance all get in, as they do from a heap.
    SharedButTies,
}

/// A step that a search is about to take.
#[derive(Clone, Copy)]
pub struct Move {
    pub from: Cell,
    pub to: Cell,
    /// The layer that it leaves.
    pub layer: usize,
    /// The distance at which it arrives.
    pub distance: u32,
}

#[derive(Clone, Copy)]
struct Arrival {
    at: State,
    from: State,
    distance: u32,
}

/// The first arrival at each state.
struct Firsts {
    /// Closed or reached. A step reads only this, which is small enough for the cache.
    shut: FixedBitSet,
    distances: Vec<u32>,
    /// The states that were reached, in that order.
    taken: Vec<u32>,
    /// For each of those, the state before it on its route. A start names itself. A table by state
    /// would cost a cache miss for each.
    parents: Vec<u32>,
}

impl Firsts {
    fn new(states: usize) -> Self {
        let (shut, distances) = (FixedBitSet::with_capacity(states), vec![UNREACHED; states]);
        Self { shut, distances, taken: Vec::new(), parents: Vec::new() }
    }

    #[inline]
    fn keep(&mut self, Arrival { at, from, distance }: Arrival) {
        self.shut.insert(at);
        self.distances[at] = distance;
        self.taken.push(at as u32);
        self.parents.push(from as u32);
    }
}

pub struct Flood {
    pub size: Size,
    pub layers: usize,
    pub moves: Moves,
    frontier: Frontier,
    marks: Marks,
    heeds_costs: bool,
    firsts: Firsts,
    /// The flood may end once it has reached this cell.
    pub stops_at: Option<Cell>,
}

impl Flood {
    pub fn new(size: Size, layers: usize, steps: &[Step], slip: Slip) -> Self {
        let frontier = match slip.variant_of(Twist::DEPTH_FIRST) {
            None => Frontier::Queue,
            Some(..ORDERS) => Frontier::Stack,
            Some(_) => Frontier::Recursion,
        };
        let marks = match slip.variant_of(Twist::ONE_MARK_FOR_ALL_STATES) {
            None => Marks::PerState,
            Some(..ORDERS) => Marks::Shared,
            Some(_) => Marks::SharedButTies,
        };
        Self {
            size,
            layers,
            moves: Moves::new(size, steps, slip),
            frontier,
            marks,
            heeds_costs: !slip.is(Twist::FIRST_VISIT_KEPT),
            firsts: Firsts::new(size.cells() * layers),
            stops_at: None,
        }
    }

    /// A flood of one layer that enters only open cells. It may start on any.
    pub fn within(size: Size, steps: &[Step], slip: Slip, is_open: impl Fn(Cell) -> bool) -> Self {
        let mut flood = Self::new(size, 1, steps, slip);
        size.positions().for_each(|cell| flood.firsts.shut.set(size.index(cell), !is_open(cell)));
        flood
    }

    /// Spreads from cells of layer 0, over what earlier calls have left. `enter` gives the layer in
    /// which a move lands, or none if it is not allowed.
    pub fn spread(&mut self, starts: &[Cell], enter: impl Fn(Move) -> Option<usize>) {
        if self.frontier == Frontier::Queue && self.marks == Marks::PerState {
            self.spread_rightly(starts, enter);
        } else {
            self.spread_with_a_twist(starts, enter);
        }
    }

    /// The states that were taken are also the queue, so it needs no room of its own.
    fn spread_rightly(&mut self, starts: &[Cell], enter: impl Fn(Move) -> Option<usize>) {
        let mut next = self.firsts.taken.len();
        for &start in starts {
            let at = self.state(start, 0);
            self.take(Arrival { at, from: at, distance: 0 });
        }
        let (mut wave_end, mut distance) = (next, 0);
        while let Some(&here) = self.firsts.taken.get(next) {
            if next == wave_end {
                (wave_end, distance) = (self.firsts.taken.len(), distance + 1);
            }
            next += 1;
            let (from, layer) = self.place(here as State);
            if self.stops_at == Some(from) {
                break;
            }
            for to in self.moves.from(from) {
                if self.layers == 1 && self.firsts.shut[self.size.index(to)] {
                    continue;
                }
                let Some(layer) = enter(Move { from, to, layer, distance }) else { continue };
                let at = self.state(to, layer);
                if !self.firsts.shut[at] {
                    self.firsts.keep(Arrival { at, from: here as State, distance });
                }
            }
        }
    }

    /// Spreads in the order of cost. `arrive` gives the cost at which a cell is entered from one that
    /// has some cost, or none if it is not.
    ///
    /// All ways into a cell cost the same, so the first is the cheapest. Costs are small, so a queue
    /// for each takes the place of a heap.
    pub fn spread_by_cost(
        &mut self,
        start: Cell,
        first_cost: u32,
        arrive: impl Fn(Cell, u32) -> Option<u32>,
    ) {
        let mut queues = vec![vec![start]];
        let at = self.state(start, 0);
        self.take(Arrival { at, from: at, distance: first_cost });
        let (mut level, mut next) = (0, 0);
        while let Some(queue) = queues.get(level) {
            let Some(&from) = queue.get(next) else {
                (level, next) = (level + 1, 0);
                continue;
            };
            next += 1;
            let here = self.state(from, 0);
            for to in self.moves.from(from) {
                let at = self.state(to, 0);
                if !self.firsts.shut[at]
                    && let Some(cost) = arrive(to, self.firsts.distances[here])
                {
                    self.firsts.keep(Arrival { at, from: here, distance: cost });
                    let level = if self.heeds_costs { (cost - first_cost) as usize } else { 0 };
                    queues.resize_with(queues.len().max(level + 1), Vec::new);
                    queues[level].push(to);
                }
            }
        }
    }

    fn spread_with_a_twist(&mut self, starts: &[Cell], enter: impl Fn(Move) -> Option<usize>) {
        let mut pending = VecDeque::new();
        for &start in starts {
            let at = self.state(start, 0);
            self.offer(Arrival { at, from: at, distance: 0 }, &mut pending);
        }
        let mut arrivals = Vec::new();
        while let Some(here) = self.next(&mut pending) {
            let ((from, layer), distance) = (self.place(here.at), here.distance + 1);
            arrivals.extend(self.moves.from(from).filter_map(|to| {
                let at = self.state(to, enter(Move { from, to, layer, distance })?);
                (!self.firsts.shut[at]).then_some(Arrival { at, from: here.at, distance })
            }));
            for arrival in arrivals.drain(..) {
                self.offer(arrival, &mut pending);
            }
        }
    }

    /// The states that were reached, in that order.
    pub fn taken(&self) -> &[u32] {
        &self.firsts.taken
    }

    pub fn state(&self, cell: Cell, layer: usize) -> State {
        self.size.index(cell) * self.layers + layer
    }

    /// A state's cell and layer.
    pub fn place(&self, state: State) -> (Cell, usize) {
        // Most searches have one layer, and a division takes as long as the rest of a step.
        let index = if self.layers == 1 { state } else { state / self.layers };
        (self.size.cell(index), state - index * self.layers)
    }

    pub fn distance(&self, state: State) -> Option<u32> {
        Some(self.firsts.distances[state]).filter(|&distance| distance != UNREACHED)
    }

    /// The least distance of a cell, in any layer.
    pub fn nearest(&self, cell: Cell) -> Option<u32> {
        self.firsts.distances[self.states_of(cell)]
            .iter()
            .copied()
            .min()
            .filter(|&own| own != UNREACHED)
    }

    pub fn farthest(&self) -> u32 {
        self.firsts
            .distances
            .iter()
            .map(|&own| if own == UNREACHED { 0 } else { own })
            .fold(0, u32::max)
    }

    /// A cell's state in each layer.
    pub fn states_of(&self, cell: Cell) -> Range<State> {
        self.state(cell, 0)..self.state(cell, self.layers)
    }

    /// Each state that was reached, in that order, with its parent.
    pub fn links(&self) -> impl DoubleEndedIterator<Item = (State, State)> {
        self.firsts
            .taken
            .iter()
            .zip(&self.firsts.parents)
            .map(|(&own, &parent)| (own as State, parent as State))
    }

    /// The states from a start to the nearest one at a cell; empty if none was reached.
    pub fn route(&self, to: Cell) -> Vec<State> {
        let reached = self.states_of(to).filter_map(|state| Some((self.distance(state)?, state)));
        // A parent was taken before its child, so one pass backwards finds them all.
        let mut earlier = self.links().rev();
        let parent = |&state: &State| {
            let (_, parent) = earlier.find(|&(own, _)| own == state)?;
            (parent != state).then_some(parent)
        };
        let nearest = reached.min().map(|(_, state)| state);
        let mut route: Vec<State> = std::iter::successors(nearest, parent).collect();
        route.reverse();
        route
    }

    fn offer(&mut self, arrival: Arrival, pending: &mut VecDeque<Arrival>) {
        if self.frontier == Frontier::Recursion || self.take(arrival) {
            pending.push_back(arrival);
        }
    }

    fn next(&mut self, pending: &mut VecDeque<Arrival>) -> Option<Arrival> {
        match self.frontier {
            Frontier::Queue => pending.pop_front(),
            Frontier::Stack => pending.pop_back(),
            Frontier::Recursion => {
                std::iter::from_fn(|| pending.pop_back()).find(|&own| self.take(own))
            }
        }
    }

    /// Keeps an arrival, unless an earlier one has left its mark.
    fn take(&mut self, arrival: Arrival) -> bool {
        let Arrival { at, distance, .. } = arrival;
        let nearest = || self.nearest(self.place(at).0);
        let is_cell_marked = match self.marks {
            Marks::PerState => false,
            Marks::Shared => nearest().is_some(),
            Marks::SharedButTies => nearest().is_some_and(|earlier| earlier < distance),
        };
        let is_first = !is_cell_marked && self.distance(at).is_none();
        if is_first {
            self.firsts.keep(arrival);
        }
        is_first
    }
}
