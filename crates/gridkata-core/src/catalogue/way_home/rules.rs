//! way-home: one breadth-first search, from home outwards, gives every cell's distance. O(n·m).

use crate::grid::{Cell, SIDES, Size};
use crate::input::Input;
use crate::kit::{Kit, Repeat, Run, Twist};
use crate::output::Output;
use crate::problem::Designed;
use crate::rng::Rng;

const HEDGE: i32 = 0;
const PATH: i32 = 1;
const HOME: i32 = 2;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::MarkedOnRemoval])
    .with_twists(&[
        Twist::CORNERS_JOIN,
        Twist::MOVE_MISSING,
        Twist::ROWS_AND_COLUMNS_SWAPPED,
        Twist::own("cut-off-prints-zero"),
        // Either every hedge, or only those that the search never looks at.
        Twist::own("hedge-prints-minus-one").variants(2),
        // The true home is then a path, or a hedge.
        Twist::own("home-at-top-left").variants(2),
        Twist::own("home-revisited"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let mut garden = run.board(input.grid());
    let (size, home) = (garden.size(), garden.all(HOME).next().unwrap_or_default());
    if run.slips_at("home-at-top-left", [home]) {
        garden[home] = if run.variant_of("home-at-top-left") == Some(0) { PATH } else { HEDGE };
        garden[(0, 0)] = HOME;
    }
    let distances = run.search(garden.all(HOME), &SIDES, |to| garden[to] == PATH);
    let is_beside_a_walk =
        |cell| size.neighbours(cell, &SIDES).any(|own| distances.to(own).is_some());

    let cut_off = || garden.all(PATH).filter(|&cell| distances.to(cell).is_none());
    if run.is_drawn() {
        cut_off().for_each(|cell| run.paint(cell, "cut-off"));
    }
    let for_cut_off = if run.slips_at("cut-off-prints-zero", cut_off()) { 0 } else { -1 };
    let hedge_slip = run.variant_of("hedge-prints-minus-one");
    let is_miscounted =
        |cell| hedge_slip.is_some_and(|variant| variant == 0 || !is_beside_a_walk(cell));
    run.slips_at("hedge-prints-minus-one", garden.all(HEDGE).filter(|&cell| is_miscounted(cell)));
    let is_revisited = run.slips_at("home-revisited", garden.all(HOME));

    run.frame("signposts", &[]);
    let signposts = size.draw_numbers(|cell| match garden[cell] {
        HEDGE if is_miscounted(cell) => -1,
        HEDGE => 0,
        HOME if is_revisited && is_beside_a_walk(cell) => 2,
        _ => distances.to(cell).map_or(for_cut_off, |steps| steps as i32),
    });
    Output::table(signposts)
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let garden = |name, home: Cell, is_hedge: &dyn Fn(Cell) -> bool| {
        let place = |cell| if cell == home { HOME } else { i32::from(!is_hedge(cell)) };
        Designed {
            name,
            text: format!("{side} {side}\n{}", Size::square(side).draw_numbers(place)),
        }
    };
    vec![
        garden("home-in-the-middle", (side / 2, side / 2), &|_| false),
        garden("longest-way", (0, 0), &|cell| Size::square(side).is_zigzag_wall(cell)),
    ]
}
