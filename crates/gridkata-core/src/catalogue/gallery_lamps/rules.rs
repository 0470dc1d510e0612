//! gallery-lamps: every turn of every lamp, by a depth-first search over the lamps.
//!
//! What a turn lights is one word with a bit for each cell, so the at most 4⁸ choices cost O(1) each.

use crate::grid::{CLOCKWISE, Cell, Grid, Size, Step};
use crate::input::Input;
use crate::kit::{Kit, Run, Twist, heading};
use crate::output::Output;
use crate::problem::{Designed, Prediction};
use crate::rng::Rng;

const EMPTY: i32 = 0;
const WALL: i32 = 6;
const MOST_LAMPS: usize = 8;
/// Each kind's beams, in quarters clockwise from its first, and how many different turns it has.
const KINDS: [(&[usize], usize); 5] =
    [(&[0], 4), (&[0, 2], 2), (&[0, 1], 4), (&[0, 1, 2], 4), (&[0, 1, 2, 3], 1)];
/// Of the kinds that have a choice.
const TURNS: usize = 14;

/// A set of cells, by their indices.
type Bits = u64;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .with_generator(generate)
    .with_worst_cases(worst_cases)
    .with_twists(&[
        Twist::own("lamps-block-light"),
        Twist::own("light-passes-walls"),
        Twist::own("greedy-turning").in_any_order(),
        Twist::own("turn-missing").variants(TURNS),
        Twist::own("undo-darkens-shared-cells").in_any_order(),
        Twist::own("no-lamp"),
    ]);

/// One way to turn a lamp.
struct Turn {
    /// The cells that it lights, each with the way that the light goes.
    beams: Vec<(Cell, Step)>,
    lights: Bits,
}

struct Search<'a> {
    /// The turns of each lamp.
    lamps: &'a [Vec<Turn>],
    undoes_blindly: bool,
    lit: Bits,
    chosen: Vec<&'a Turn>,
    /// The choices that light more than all before them, each with its number of lit cells.
    records: Vec<(u32, Vec<&'a Turn>)>,
}

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let gallery = run.board(input.grid());
    let places = Vec::from_iter(gallery.size().positions().filter(|&cell| is_lamp(gallery[cell])));
    let mut lamps = Vec::from_iter(places.iter().map(|&place| turns(run, &gallery, place)));
    if run.slips("greedy-turning") {
        keep_the_brightest(&mut lamps);
    }
    let empty = gallery.all(EMPTY).count();
    run.frame("start", &[lamps.iter().map(Vec::len).product()]);

    let undoes_blindly = run.slips("undo-darkens-shared-cells");
    let mut search =
        Search { lamps: &lamps, undoes_blindly, lit: 0, chosen: Vec::new(), records: Vec::new() };
    search.turn_the_rest();
    for (lit, chosen) in &search.records {
        for &(cell, side) in chosen.iter().flat_map(|turn| &turn.beams) {
            run.mark([cell], heading(side));
        }
        run.frame("better", &[empty - *lit as usize]);
    }
    let (lit, best) = search.records.pop().expect("there is always a choice");
    for (&place, turn) in places.iter().zip(best) {
        turn.beams.iter().for_each(|&(cell, side)| run.paint(cell, heading(side)));
        run.mark([place], "turned");
        run.frame("lamp", &[gallery[place] as usize, turn.beams.len()]);
    }
    let dark = empty - lit as usize;
    if places.is_empty() && run.slips_at("no-lamp", gallery.size().positions()) {
        run.expect(if dark == 0 { Prediction::Unknown } else { Prediction::Fails });
    }
    run.settle(places);
    run.frame("best", &[dark]);
    Output::of(dark)
}

fn is_lamp(value: i32) -> bool {
    value != EMPTY && value != WALL
}

fn turns(run: &Run<'_>, gallery: &Grid<i32>, place: Cell) -> Vec<Turn> {
    let (size, kind) = (gallery.size(), gallery[place] as usize - 1);
    let (quarters, count) = KINDS[kind];
    let is_blocked = |value| match value {
        WALL => !run.slips("light-passes-walls"),
        _ => is_lamp(value) && run.slips("lamps-block-light"),
    };
    let beam = |side: Step| {
        let line =
            std::iter::successors(size.beside(place, side), move |&own| size.beside(own, side));
        let lit =
            line.take_while(|&own| !is_blocked(gallery[own])).filter(|&own| gallery[own] == EMPTY);
        lit.map(move |cell| (cell, side))
    };
    let turn = |first: usize| {
        let beams =
            Vec::from_iter(quarters.iter().flat_map(|own| beam(CLOCKWISE[(first + own) % 4])));
        let lights = beams.iter().fold(0, |set, &(cell, _)| set | 1 << size.index(cell));
        Turn { beams, lights }
    };
    let earlier: usize = KINDS[..kind].iter().map(|(_, count)| count).sum();
    let order =
        if run.slips("greedy-turning") { "greedy-turning" } else { "undo-darkens-shared-cells" };
    let firsts = run.sides_for(order).map(|side| CLOCKWISE.iter().position(|&own| own == side));
    let is_tried =
        |&first: &usize| first < count && run.variant_of("turn-missing") != Some(earlier + first);
    firsts.into_iter().flatten().filter(is_tried).map(turn).collect()
}

/// Leaves each lamp the first of the turns that add the most light to the lamps before it.
fn keep_the_brightest(lamps: &mut [Vec<Turn>]) {
    let mut lit: Bits = 0;
    for turns in lamps {
        turns.sort_by_key(|turn| (lit | turn.lights).count_zeros());
        turns.truncate(1);
        lit |= turns[0].lights;
    }
}

impl Search<'_> {
    fn turn_the_rest(&mut self) {
        let Some(turns) = self.lamps.get(self.chosen.len()) else {
            if self.records.last().is_none_or(|&(most, _)| self.lit.count_ones() > most) {
                self.records.push((self.lit.count_ones(), self.chosen.clone()));
            }
            return;
        };
        for turn in turns {
            let before = self.lit;
            self.lit |= turn.lights;
            self.chosen.push(turn);
            self.turn_the_rest();
            self.chosen.pop();
            self.lit = if self.undoes_blindly { self.lit & !turn.lights } else { before };
        }
    }
}

fn text(size: Size, place: impl FnMut(Cell) -> i32) -> String {
    format!("{} {}\n{}", size.rows, size.cols, size.draw_numbers(place))
}

/// Too few lamps to light everything, so that each turn matters.
fn generate(size: Size, rng: &mut Rng) -> String {
    let count = rng.below(MOST_LAMPS.min(size.cells() / 4) + 1);
    let lamps = Vec::from_iter((0..count).map(|_| size.cell(rng.below(size.cells()))));
    let walls = rng.between(0, 25);
    text(size, |cell| {
        let ground = if rng.percent(walls) { WALL } else { EMPTY };
        if lamps.contains(&cell) { rng.choose(&[1, 1, 2, 2, 3, 3, 4, 4, 5]) } else { ground }
    })
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let diagonal = |name, kind| Designed {
        name,
        text: text(Size::square(side), |(row, col)| if row == col { kind } else { EMPTY }),
    };
    vec![diagonal("no-lamp", EMPTY), diagonal("most-choices", 1), diagonal("most-beams", 4)]
}
