//! spring-boots: a breadth-first search whose state is a cell and the number of jumps used.
//!
//! O(W·H·K).

use crate::grid::{Cell, JUMPS, SIDES, Size};
use crate::input::Input;
use crate::kit::{Kit, Move, Repeat, Run, Twist, corridor, fewest_moves};
use crate::output::Output;
use crate::problem::{Designed, Prediction};
use crate::rng::Rng;

const GRASS: i32 = 0;
const START: Cell = (0, 0);
const MOST_JUMPS: usize = 30;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_generator(generate)
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::MarkedOnRemoval])
    .with_twists(&[
        Twist::ONE_MARK_FOR_ALL_STATES,
        Twist::ROWS_AND_COLUMNS_SWAPPED,
        Twist::own("jumps-without-limit"),
        Twist::own("jump-limit-off-by-one").variants(2),
        Twist::own("jump-missing").variants(JUMPS.len()),
        Twist::own("one-cell-map").on_one_input(),
        Twist::own("no-route-missed"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let (field, allowed) = (run.board(input.grid()), input.top().count("K"));
    if run.is_plain() {
        let price = |from, to| (field[to] == GRASS).then_some(is_jump(from, to).into());
        let steps = [&SIDES[..], &JUMPS].concat();
        let moves = fewest_moves(field.size(), &steps, allowed as u8, price);
        return moves.map_or(Output::of(-1), Output::of);
    }
    let goal = field.size().last();
    let limit = match run.variant_of("jump-limit-off-by-one") {
        Some(0) => allowed.saturating_sub(1),
        Some(_) => allowed + 1,
        None => allowed,
    };
    let mut steps = JUMPS.to_vec();
    if let Some(lost) = run.variant_of("jump-missing") {
        steps.remove(lost);
    }
    // Programs try the jumps before the steps, or after them.
    let jumps_first = run.variant_of("one-mark-for-all-states").is_some_and(|order| order % 2 == 1);
    let place = if jumps_first { steps.len() } else { 0 };
    steps.splice(place..place, SIDES);

    let are_free = run.slips("jumps-without-limit");
    run.aim_at(goal);
    let found =
        run.search_in_layers([START], &steps, limit + 1, |Move { from, to, layer, .. }| {
            let used = layer + usize::from(is_jump(from, to) && !are_free);
            (field[to] == GRASS && used <= limit).then_some(used)
        });
    let route = found.route(goal);
    let jumps = Vec::from_iter(route.windows(2).filter(|pair| is_jump(pair[0], pair[1])));
    let landings = || jumps.iter().map(|pair| pair[1]);
    if jumps.len() > allowed {
        run.blame_at_the_end(landings());
    }
    if goal == START && run.slips_at("one-cell-map", [goal]) {
        run.expect(Prediction::NotBetween(0, 0));
    }
    let Some(moves) = found.to(goal) else {
        if run.slips_at("no-route-missed", [goal]) {
            run.expect(Prediction::NotBetween(-1, -1));
        }
        run.frame("no-route", &[allowed]);
        return Output::of(-1);
    };
    run.settle(landings());
    run.frame("arrives", &[moves as usize, jumps.len(), allowed]);
    run.route(route);
    Output::of(moves)
}

fn is_jump(from: Cell, to: Cell) -> bool {
    from.0 != to.0 && from.1 != to.1
}

fn text(allowed: usize, size: Size, mut is_rock: impl FnMut(Cell) -> bool) -> String {
    let rock = |cell| (is_rock(cell) && cell != START && cell != size.last()).into();
    format!("{allowed}\n{} {}\n{}", size.cols, size.rows, size.draw_numbers(rock))
}

/// So many rocks that jumps are needed, and so few jumps that they must be saved. Or else a single
/// trail of stepping stones, which needs the jumps that lead away from the goal.
fn generate(size: Size, rng: &mut Rng) -> String {
    if rng.percent(40) {
        let trail = corridor(size, &[&SIDES[..], &JUMPS].concat(), rng);
        return text(trail.len().min(MOST_JUMPS), size, |cell| !trail.contains(&cell));
    }
    let (rocks, most) = (rng.between(30, 70), (size.rows + size.cols) / 2);
    text(rng.below(most + 1).min(MOST_JUMPS), size, |_| rng.percent(rocks))
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let size = Size::square(side);
    let field = |name, jumps, is_rock: &dyn Fn(Cell) -> bool| Designed {
        name,
        text: text(jumps, size, is_rock),
    };
    vec![
        // Every state is visited before the search can give up.
        field("goal-out-of-reach", MOST_JUMPS, &|(row, col)| row + col + 5 >= 2 * side),
        field("longest-route", 0, &|cell| size.is_zigzag_wall(cell)),
        field("every-jump-needed", MOST_JUMPS, &|(row, _)| row % 2 == 1 && row < 2 * MOST_JUMPS),
    ]
}
