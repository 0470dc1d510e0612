//! water-tanks: each day, the groups of tanks are found as regions, and then each is levelled.
//!
//! A valve that stayed shut can open only once a tank beside it has changed, so a day costs as much as
//! the groups of that day and of the one before: O(N²) at most.

use crate::grid::{Cell, Grid, SIDES, Size};
use crate::input::Input;
use crate::kit::{Kit, Repeat, Run, Twist};
use crate::output::Output;
use crate::problem::{Designed, Prediction};
use crate::rng::Rng;
use crate::text::text;

const MOST_DAYS: usize = 2000;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .refusing()
    .in_rounds()
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::MarkedOnRemoval])
    .with_twists(&[
        Twist::own("each-group-a-day"),
        Twist::own("one-average-for-all"),
        Twist::own("bounds-left-out").variants(NARROWINGS.len()),
        Twist::own("no-absolute-value").variants(2),
        Twist::own("one-day-too-many"),
        Twist::own("rounded-to-nearest"),
    ]);

/// What a strict comparison adds to L and takes from R.
const NARROWINGS: [(i32, i32); 3] = [(1, 1), (1, 0), (0, 1)];

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let mut tanks = run.board(input.grid());
    let (raise, lower) = run.variant_of("bounds-left-out").map_or((0, 0), |own| NARROWINGS[own]);
    let opens = input.top().number("L") as i32 + raise..=input.top().number("R") as i32 - lower;
    run.frame("start", &[input.top().count("L"), input.top().count("R")]);
    let (mut counted, mut changed) = (0, Vec::from_iter(tanks.size().positions()));
    for day in 1..=MOST_DAYS + 1 {
        let mut groups = groups(run, &tanks, &changed, |difference| opens.contains(&difference));
        if groups.is_empty() {
            let extra = usize::from(run.slips_at("one-day-too-many", tanks.size().positions()));
            run.frame("still", &[counted]);
            return Output::of(counted + extra);
        }
        let members = || groups.iter().flatten().copied();
        members().for_each(|tank| run.paint_number(tank, "joined", tanks[tank]));
        let is_many = groups.len() > 1 && run.slips_at("each-group-a-day", members());
        counted += if is_many { groups.len() } else { 1 };
        run.frame("valves", &[day, groups.len()]);
        if run.slips("one-average-for-all") {
            groups = vec![groups.concat()];
        }
        groups.iter().for_each(|group| level(run, &mut tanks, group));
        run.frame("levelled", &[day]);
        run.end_round(|| tanks.clone());
        groups.iter().flatten().for_each(|&tank| run.paint_number(tank, "tank", tanks[tank]));
        // Where valves open one way only, it matters from which tank a group is found.
        if !run.slips("no-absolute-value") {
            changed = groups.concat();
        }
    }
    run.expect(Prediction::Unknown);
    run.refuse(text!(
        "water flows on more than {MOST_DAYS} days",
        "물이 흐르는 날이 {MOST_DAYS}일을 넘습니다"
    ));
    Output::of(counted)
}

/// Those of two tanks or more that hold one of `firsts`.
fn groups(
    run: &Run<'_>,
    tanks: &Grid<i32>,
    firsts: &[Cell],
    opens: impl Fn(i32) -> bool,
) -> Vec<Vec<Cell>> {
    let sign = run.variant_of("no-absolute-value").map(|variant| [1, -1][variant]);
    let joins = |from, to| {
        let difference = tanks[from] - tanks[to];
        opens(sign.map_or(difference.abs(), |sign| sign * difference))
    };
    let mut regions = run.plain().regions_from(firsts.iter().copied(), &SIDES, joins);
    regions.retain(|region| region.size > 1);
    regions.into_iter().map(|region| region.cells).collect()
}

fn level(run: &mut Run<'_>, tanks: &mut Grid<i32>, group: &[Cell]) {
    let (total, count) = (group.iter().map(|&tank| tanks[tank]).sum::<i32>(), group.len() as i32);
    let share = (total + if run.slips("rounded-to-nearest") { count / 2 } else { 0 }) / count;
    for &tank in group {
        tanks[tank] = share;
        run.paint_number(tank, "levelled", share);
    }
}

fn worst_cases(side: usize, rng: &mut Rng) -> Vec<Designed> {
    let yard = |name, (low, high): (i32, i32), amount: &mut dyn FnMut(Cell) -> i32| Designed {
        name,
        text: format!("{side} {low} {high}\n{}", Size::square(side).draw_numbers(amount)),
    };
    vec![
        // The corner joins on the second day, and only if the total of the large group was right.
        yard("one-group", (4, 4), &mut |(row, col)| match (row, col) {
            (0, 0) => 93,
            _ => [100, 96][(row + col) % 2],
        }),
        yard("many-groups", (10, 30), &mut |_| rng.between(0, 100) as i32),
        // What is spilt lowers the level a little each day.
        yard("many-days", (1, 100), &mut |cell| if cell == (0, 0) { 0 } else { 100 }),
    ]
}
