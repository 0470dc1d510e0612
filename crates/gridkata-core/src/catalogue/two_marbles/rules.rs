//! two-marbles: a breadth-first search whose state is the cells of both marbles.
//!
//! There are at most (N·M)² states, and a tilt costs O(N + M).

use std::collections::HashSet;

use crate::grid::{Cell, Grid, Size, Step};
use crate::input::Input;
use crate::kit::{Kit, Run, Twist, heading};
use crate::output::Output;
use crate::rng::Rng;

const WALL: u8 = b'#';
const HOLE: u8 = b'O';
const MOST_TILTS: usize = 10;
const WRONG_LIMITS: [usize; 3] = [MOST_TILTS - 1, MOST_TILTS + 1, usize::MAX];

pub const RULES: Kit =
    Kit::new(answer, include_str!("pictures.toml")).with_generator(generate).with_twists(&[
        Twist::own("blue-follows-red"),
        Twist::own("tilt-limit-wrong").variants(WRONG_LIMITS.len()),
        Twist::own("wrong-marble-pushed-back"),
        Twist::own("marbles-share-a-cell"),
        Twist::own("search-ends-when-blue-drops").in_any_order(),
        Twist::own("blue-not-in-mark").in_any_order(),
    ]);

/// A marble that has dropped stands on the hole.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Marbles {
    red: Cell,
    blue: Cell,
}

#[derive(Clone)]
struct Attempt {
    marbles: Marbles,
    tilts: Vec<Step>,
}

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let tray = run.board(input.symbols());
    let [red, blue] = [b'R', b'B'].map(|own| tray.all(own).next().expect("it is declared"));
    run.frame("start", &[]);
    let Some(tilts) = search(run, &tray, Marbles { red, blue }) else {
        run.settle(tray.all(HOLE));
        run.frame("no-way", &[MOST_TILTS]);
        return Output::of(-1);
    };
    replay(run, &tray, Marbles { red, blue }, &tilts);
    run.settle(tray.all(HOLE));
    run.frame("wins", &[tilts.len()]);
    Output::of(tilts.len())
}

/// The fewest tilts that drop red alone.
fn search(run: &mut Run<'_>, tray: &Grid<u8>, start: Marbles) -> Option<Vec<Step>> {
    let limit = run.variant_of("tilt-limit-wrong").map_or(MOST_TILTS, |own| WRONG_LIMITS[own]);
    let forgets_blue = run.slips("blue-not-in-mark");
    let key = |own: Marbles| (own.red, (!forgets_blue).then_some(own.blue));
    let sides = run.sides_for(if forgets_blue {
        "blue-not-in-mark"
    } else {
        "search-ends-when-blue-drops"
    });
    let mut seen = HashSet::from([key(start)]);
    let mut front = vec![Attempt { marbles: start, tilts: Vec::new() }];
    for count in 1..=limit {
        for attempt in std::mem::take(&mut front) {
            for side in sides {
                let marbles = tilt(run, tray, attempt.marbles, side);
                let tilts = || [&attempt.tilts[..], &[side]].concat();
                let [red_drops, blue_drops] =
                    [marbles.red, marbles.blue].map(|own| tray[own] == HOLE);
                if blue_drops && run.slips("search-ends-when-blue-drops") {
                    return None;
                } else if red_drops && (!blue_drops || run.slips("blue-follows-red")) {
                    return Some(tilts());
                } else if !blue_drops && seen.insert(key(marbles)) {
                    front.push(Attempt { marbles, tilts: tilts() });
                }
            }
        }
        if front.is_empty() {
            break;
        }
        run.mark([start.red, start.blue], "floor");
        run.mark(front.iter().map(|own| own.marbles.blue), "blue-may-stop");
        run.mark(front.iter().map(|own| own.marbles.red), "red-may-stop");
        run.frame("wave", &[count, front.len()]);
    }
    None
}

/// Each marble rolls as if it were alone. If they end on one cell, the one that came further backs off.
fn tilt(run: &mut Run<'_>, tray: &Grid<u8>, from: Marbles, side: Step) -> Marbles {
    let [(red, red_way), (blue, blue_way)] = [from.red, from.blue]
        .map(|start| track(tray, start, side).fold((start, 0), |(_, way), cell| (cell, way + 1)));
    if red != blue || tray[red] == HOLE {
        return Marbles { red, blue };
    }
    let behind = tray.size().beside(red, (-side.0, -side.1)).expect("walls ring the tray");
    if run.slips_at("marbles-share-a-cell", [red, behind]) {
        Marbles { red, blue }
    } else if (red_way > blue_way) != run.slips_at("wrong-marble-pushed-back", [red, behind]) {
        Marbles { red: behind, blue }
    } else {
        Marbles { red, blue: behind }
    }
}

/// The cells that a lone marble rolls over, from the one that it starts on.
fn track(tray: &Grid<u8>, start: Cell, side: Step) -> impl Iterator<Item = Cell> {
    std::iter::successors(Some(start), move |&cell| {
        tray.size().beside(cell, side).filter(|&next| tray[cell] != HOLE && tray[next] != WALL)
    })
}

fn replay(run: &mut Run<'_>, tray: &Grid<u8>, mut marbles: Marbles, tilts: &[Step]) {
    run.frame("replay", &[tilts.len()]);
    for (count, &side) in (1..).zip(tilts) {
        let next = tilt(&mut run.unseen(), tray, marbles, side);
        run.paint(marbles.red, "floor");
        run.paint(marbles.blue, "floor");
        run.paint(next.blue, "blue");
        run.paint(next.red, if tray[next.red] == HOLE { "red-in-the-hole" } else { "red" });
        let heading = heading(side);
        let passed = [marbles.red, marbles.blue].into_iter().flat_map(|own| track(tray, own, side));
        let is_left = |&cell: &Cell| cell != next.red && cell != next.blue;
        run.mark(passed.filter(is_left), heading);
        run.frame(heading, &[count]);
        marbles = next;
    }
}

/// Few walls, so that the marbles have room to meet.
fn generate(size: Size, rng: &mut Rng) -> String {
    let walls = rng.between(5, 35);
    let mut inside = Vec::from_iter(size.positions().filter(|&cell| !size.is_on_edge(cell)));
    rng.shuffle(&mut inside);
    let tray = size.draw(|cell| match inside.iter().position(|&own| own == cell) {
        Some(first @ ..3) => ['R', 'B', 'O'][first],
        Some(_) if !rng.percent(walls) => '.',
        _ => '#',
    });
    format!("{} {}\n{tray}", size.rows, size.cols)
}
