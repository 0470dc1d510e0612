//! hamlets: the sizes of the regions of houses, in rising order. O(N²).

use crate::grid::{Cell, SIDES, Size};
use crate::input::Input;
use crate::kit::{Kit, Repeat, Run, Twist};
use crate::output::Output;
use crate::problem::Designed;
use crate::rng::Rng;

const HOUSE: u8 = b'1';
const LEAST_SIDE: usize = 5;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::MarkedOnRemoval])
    .with_twists(&[
        Twist::CORNERS_JOIN,
        Twist::EDGES_WRAP,
        Twist::LONE_CELL_SIZE_ZERO,
        Twist::START_COUNTED_TWICE,
        Twist::SIZE_NOT_RESET,
        Twist::MARKED_ON_REMOVAL,
        Twist::own("sizes-not-sorted"),
        Twist::own("equal-sizes-dropped"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let valley = run.board(input.symbols());
    run.frame("valley", &[valley.all(HOUSE).count()]);
    let mut hamlets = run.regions(&SIDES, |plot| valley[plot] == HOUSE);
    let count = hamlets.len();

    let too_late = hamlets.windows(2).filter(|pair| pair[1].size < pair[0].size);
    if !run.slips_at("sizes-not-sorted", too_late.flat_map(|pair| pair[1].cells.clone())) {
        hamlets.sort_by_key(|hamlet| hamlet.size);
    }
    let repeats = hamlets.windows(2).filter(|pair| pair[1].size == pair[0].size);
    if run.slips_at("equal-sizes-dropped", repeats.flat_map(|pair| pair[1].cells.clone())) {
        hamlets.dedup_by_key(|hamlet| hamlet.size);
    }
    run.frame("sorted", &[count]);
    Output::lines([count].into_iter().chain(hamlets.iter().map(|hamlet| hamlet.size)))
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let side = side.max(LEAST_SIDE);
    let valley = |name, is_house: fn(Cell) -> bool| {
        let plots = Size::square(side).draw(|plot| if is_house(plot) { '1' } else { '0' });
        Designed { name, text: format!("{side}\n{plots}") }
    };
    vec![valley("one-hamlet", |_| true), valley("most-hamlets", |(row, col)| (row + col) % 2 == 0)]
}
