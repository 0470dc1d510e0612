//! fire-escape: one breadth-first search for the fire, and one for the guard, who may enter a cell only
//! before the fire does. O(R·C).

use crate::grid::{Cell, SIDES, Size};
use crate::input::Input;
use crate::kit::{Distances, Kit, Move, Repeat, Run, Twist};
use crate::output::Output;
use crate::problem::{Designed, Prediction};
use crate::rng::Rng;

const WALL: u8 = b'#';
const GUARD: u8 = b'J';
const FIRE: u8 = b'F';

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::MarkedOnRemoval])
    .with_twists(&[
        Twist::ONE_SOURCE_ONLY,
        Twist::own("unburnt-cell-closed"),
        Twist::own("same-minute-allowed"),
        Twist::own("last-step-missed"),
        Twist::own("edge-start-missed"),
        Twist::own("fire-ignored"),
        Twist::own("fire-through-walls"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let floor = run.board(input.symbols());
    let (stays, passes_walls) = (run.slips("fire-ignored"), run.slips("fire-through-walls"));
    let burns = |to| !stays && (floor[to] != WALL || passes_walls);
    let fire = run.unseen().search(floor.all(FIRE), &SIDES, burns);

    let (grace, fears_all) = (run.slips("same-minute-allowed"), run.slips("unburnt-cell-closed"));
    let is_safe = |Move { to, distance, .. }| {
        let is_in_time = |minute| distance < minute + u32::from(grace);
        floor[to] == b'.' && fire.to(to).map_or(!fears_all, is_in_time)
    };
    run.programs_stop_at(floor.size().positions().filter(|&cell| floor.size().is_on_edge(cell)));
    let guard = run.unseen().search_by(floor.all(GUARD), &SIDES, is_safe);
    let door = guard.cells().find(|&cell| floor.size().is_on_edge(cell));
    let last_minute = door.and_then(|door| guard.to(door)).unwrap_or(guard.farthest() + 1);
    if run.is_drawn() {
        draw_minutes(run, &fire, &guard, last_minute);
    }

    let Some(door) = door else {
        run.frame("trapped", &[]);
        return Output::of("IMPOSSIBLE");
    };
    if last_minute == 0 && run.slips_at("edge-start-missed", [door]) {
        run.expect(Prediction::NotBetween(1, 1));
    }
    let minutes = last_minute + u32::from(!run.slips_at("last-step-missed", [door]));
    run.route(guard.route(door));
    run.frame("out", &[minutes as usize]);
    Output::of(minutes)
}

fn draw_minutes(run: &mut Run<'_>, fire: &Distances, guard: &Distances, last_minute: u32) {
    let (mut flames, mut steps) = (fire.waves(), guard.waves());
    flames.next();
    let mut front = steps.next().unwrap_or_default();
    run.frame("alarm", &[]);
    for minute in 1..=last_minute {
        let number = minute as i32;
        front.iter().for_each(|&cell| run.paint_number(cell, "passed", number - 1));
        flames.next().into_iter().flatten().for_each(|cell| run.paint(cell, "fire"));
        front = steps.next().unwrap_or_default();
        front.iter().for_each(|&cell| run.paint_number(cell, "within-reach", number));
        run.frame("minute", &[minute as usize, front.len()]);
    }
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let (size, middle) = (Size::square(side), (side / 2, side / 2));
    let warehouse = |name, symbol: &dyn Fn(Cell) -> char| Designed {
        name,
        text: format!("{side} {side}\n{}", size.draw(symbol)),
    };
    let inside = Size::square(side - 2);
    // One corridor, whose only door is at its far end.
    let corridor = |cell: Cell| match cell {
        (1, 2) => 'J',
        _ if cell == (side - 1, 1) => '.',
        _ if size.is_on_edge(cell) || inside.is_zigzag_wall((cell.0 - 1, cell.1 - 1)) => '#',
        _ => '.',
    };
    vec![
        warehouse("no-fire", &|cell| if cell == middle { 'J' } else { '.' }),
        // Both searches fill the floor.
        warehouse("walled-in", &|cell| match cell {
            (1, 1) => 'F',
            _ if cell == middle => 'J',
            _ if size.is_on_edge(cell) => '#',
            _ => '.',
        }),
        warehouse("longest-walk", &corridor),
        warehouse("longest-flight", &|cell| if cell == (1, 1) { 'F' } else { corridor(cell) }),
    ]
}
