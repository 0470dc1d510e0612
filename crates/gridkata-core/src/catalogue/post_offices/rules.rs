//! post-offices: every choice of M offices, with each house's distance to the nearest of them.
//!
//! There are at most 1,716 choices, of O(houses × M) each.

use crate::grid::{Cell, Size};
use crate::input::Input;
use crate::kit::{Kit, Run, Twist};
use crate::output::Output;
use crate::problem::{Designed, Prediction};
use crate::rng::Rng;

const HOUSE: i32 = 1;
const OFFICE: i32 = 2;
const MOST_OFFICES: usize = 13;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .with_generator(generate)
    .with_worst_cases(worst_cases)
    .with_twists(&[
        // By each office's own total, or by what it adds to those that are chosen.
        Twist::own("greedy-choice").variants(2),
        Twist::own("nearest-not-reset"),
        Twist::own("last-office-skipped"),
        Twist::own("neighbours-in-the-list-only"),
        Twist::own("every-open-office-added"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let town = run.board(input.grid());
    let [houses, offices] = [HOUSE, OFFICE].map(|own| Vec::from_iter(town.all(own)));
    let (kept, adds_all) = (input.top().count("M"), run.slips("every-open-office-added"));
    let walk = |house: Cell, open: &[Cell]| {
        let distances =
            open.iter().map(|office| house.0.abs_diff(office.0) + house.1.abs_diff(office.1));
        if adds_all { distances.sum() } else { distances.min().unwrap_or_default() }
    };
    let total = |open: &[Cell]| houses.iter().map(|&house| walk(house, open)).sum::<usize>();
    let draw = |run: &mut Run<'_>, open: &[Cell]| {
        if run.is_drawn() {
            run.mark(offices.iter().copied(), "closed");
            run.mark(open.iter().copied(), "open");
            houses.iter().for_each(|&own| run.mark_number(own, "served", walk(own, open) as i32));
        }
    };

    let choices = choices(run, &offices, kept, total);
    run.frame("start", &[choices.len(), kept, offices.len()]);
    let mut best: Option<(usize, &[Cell])> = None;
    for (number, open) in (1..).zip(&choices) {
        let sum = total(open);
        let least = best.map_or(usize::MAX, |(least, _)| least);
        if sum < least {
            best = Some((sum, open));
        }
        draw(run, open);
        run.frame("choice", &[number, sum, sum.min(least)]);
    }
    let Some((least, open)) = best else {
        run.expect(Prediction::Fails);
        return Output::of(-1);
    };
    draw(run, open);
    run.settle(open.iter().copied());
    run.frame("best", &[]);
    Output::of(least)
}

/// The sets of open offices that are tried.
fn choices(
    run: &Run<'_>,
    mut offices: &[Cell],
    kept: usize,
    total: impl Fn(&[Cell]) -> usize,
) -> Vec<Vec<Cell>> {
    if run.slips("last-office-skipped") {
        offices = &offices[..offices.len() - 1];
    }
    if run.slips("nearest-not-reset") {
        return vec![offices.to_vec()];
    }
    if run.slips("neighbours-in-the-list-only") {
        return offices.windows(kept).map(<[Cell]>::to_vec).collect();
    }
    if let Some(variant) = run.variant_of("greedy-choice") {
        let mut open = Vec::new();
        for _ in 0..kept {
            let company = if variant == 0 { &[][..] } else { &open };
            let closed = offices.iter().copied().filter(|office| !open.contains(office));
            open.extend(closed.min_by_key(|&office| total(&[company, &[office]].concat())));
        }
        return vec![open];
    }
    let sets = (0..1u32 << offices.len()).filter(|set| set.count_ones() as usize == kept);
    let members = |set: u32| (0..offices.len()).filter(move |at| set >> at & 1 == 1);
    sets.map(|set| members(set).map(|at| offices[at]).collect()).collect()
}

fn text(side: usize, kept: usize, offices: &[Cell], houses: &[Cell]) -> String {
    let place = |cell| if offices.contains(&cell) { OFFICE } else { houses.contains(&cell).into() };
    format!("{side} {kept}\n{}", Size::square(side).draw_numbers(place))
}

/// More offices than stay open, so that there is a choice.
fn generate(size: Size, rng: &mut Rng) -> String {
    let (side, mut all) = (size.rows, Vec::from_iter(Size::square(size.rows).positions()));
    rng.shuffle(&mut all);
    let (offices, rest) = all.split_at(2 + rng.below(side.min(MOST_OFFICES - 1)));
    let houses = &rest[..rest.len().min(side + rng.below(side + 1))];
    text(side, 1 + rng.below(offices.len() - 1), offices, houses)
}

fn worst_cases(side: usize, rng: &mut Rng) -> Vec<Designed> {
    let mut all = Vec::from_iter(Size::square(side).positions());
    let (count, first_house) = (MOST_OFFICES.min(side), all.len() - 2 * side);
    let town = |name, kept, offices, all: &[Cell]| Designed {
        name,
        text: text(side, kept, &all[..offices], &all[first_house..]),
    };
    all.sort_by_key(|(row, col)| row + col);
    let farthest = town("longest-walks", 1, 1, &all);
    rng.shuffle(&mut all);
    // Trying the offices in every order is worst when they all stay open.
    vec![
        farthest,
        town("most-choices", count / 2, count, &all),
        town("all-open", count, count, &all),
    ]
}
