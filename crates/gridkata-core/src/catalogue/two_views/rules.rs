//! two-views: the regions of one colour, counted by daylight and again under the lamp. O(N²).

use crate::grid::{Cell, Grid, SIDES, Size};
use crate::input::Input;
use crate::kit::{Kit, Repeat, Run, Twist};
use crate::output::Output;
use crate::problem::Designed;
use crate::rng::Rng;

const RED: u8 = b'R';
const GREEN: u8 = b'G';
const BLUE: u8 = b'B';
/// What red and green both look like under the lamp.
const DULL: u8 = b'D';

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::MarkedOnRemoval])
    .with_twists(&[
        Twist::CORNERS_JOIN,
        Twist::EDGES_WRAP,
        Twist::STALE_MARKS,
        Twist::own("one-way-join").variants(2),
        Twist::own("recoloured-too-early"),
        Twist::own("counts-swapped"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let quilt = run.board(input.symbols());
    let dimmed = quilt.map(|&colour| if colour == BLUE { BLUE } else { DULL });
    let is_too_early = run.slips_at("recoloured-too-early", dimmed.all(DULL));
    run.frame("daylight", &[]);
    let seen = if is_too_early { &dimmed } else { &quilt };
    let by_day = areas(run, seen, |from, to| seen[from] == seen[to]);

    let dimmed = run.board(dimmed);
    run.frame("lamp", &[by_day]);
    let barred =
        run.variant_of("one-way-join").map(|variant| [(GREEN, RED), (RED, GREEN)][variant]);
    let by_lamp = areas(run, &dimmed, |from, to| {
        dimmed[from] == dimmed[to] && barred != Some((quilt[from], quilt[to]))
    });

    let is_swapped = run.slips_at("counts-swapped", dimmed.all(DULL));
    run.frame("counted", &[by_day, by_lamp]);
    Output::words(if is_swapped { [by_lamp, by_day] } else { [by_day, by_lamp] })
}

fn areas(run: &mut Run<'_>, quilt: &Grid<u8>, joins: impl Fn(Cell, Cell) -> bool) -> usize {
    run.regions_from(quilt.size().positions(), &SIDES, joins).len()
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let chequered = |name, colours: [char; 2]| {
        let squares = Size::square(side).draw(|(row, col)| colours[(row + col) % 2]);
        Designed { name, text: format!("{side}\n{squares}") }
    };
    vec![
        chequered("one-colour", ['B', 'B']),
        chequered("one-area-under-the-lamp", ['R', 'G']),
        chequered("most-areas", ['G', 'B']),
    ]
}
