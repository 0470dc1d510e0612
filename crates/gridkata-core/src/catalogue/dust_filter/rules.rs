//! dust-filter: each second, all cells spread into a new board, and the wind shifts two loops.
//!
//! O(R·C) for each second.

use crate::grid::{Cell, Grid, SIDES, Size};
use crate::input::Input;
use crate::kit::{Kit, Run, Twist, heading};
use crate::output::Output;
use crate::problem::{Designed, Prediction};
use crate::rng::Rng;

const FILTER: i32 = -1;
const MOST_DUST: i32 = 1000;
const MOST_SECONDS: usize = 1000;
/// Some mistakes make dust without end. Past this, programs differ in how their numbers overflow.
const RUNAWAY_DUST: i32 = i32::MAX / 4;
const LEAST_SIDE: usize = 6;
/// Programs write the upper loop and the lower one apart, so a mistake may be in both or in one.
const LOOPS_HIT: [[bool; 2]; 3] = [[true, true], [true, false], [false, true]];

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .in_rounds()
    .with_worst_cases(worst_cases)
    .with_twists(&[
        Twist::own("spreads-in-place"),
        Twist::own("filter-counted"),
        Twist::own("spreads-into-filter"),
        Twist::own("outlet-not-cleared").variants(LOOPS_HIT.len()),
        Twist::own("minus-one-blown"),
        Twist::own("wind-reversed").variants(LOOPS_HIT.len()),
        Twist::own("wind-before-spreading"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let mut room = run.board(input.grid());
    let (size, upper) = (room.size(), room.all(FILTER).next().expect("it is declared").0);
    let filter = [(upper, 0), (upper + 1, 0)];
    let mut loops = [wind_loop(size, upper, 0), wind_loop(size, upper + 1, size.rows - 1)];
    let hits = |id| run.variant_of(id).map_or([false; 2], |own| LOOPS_HIT[own]);
    let (is_reversed, keeps_outlet) = (hits("wind-reversed"), hits("outlet-not-cleared"));
    (0..2).filter(|&own| is_reversed[own]).for_each(|own| loops[own].reverse());
    filter.iter().for_each(|&cell| room[cell] = 0);
    run.frame("start", &[total(&room) as usize]);

    let wind_is_first = run.slips("wind-before-spreading");
    for second in 1..=input.top().count("T") {
        let is_drawn = run.draws_step(second, MOST_SECONDS);
        for is_wind in [wind_is_first, !wind_is_first] {
            if is_wind {
                (0..2).for_each(|own| blow(run, &mut room, &loops[own], keeps_outlet[own]));
            } else {
                spread(run, &mut room, filter);
            }
            if is_drawn {
                draw(run, &room, filter);
                loops.iter().filter(|_| is_wind).for_each(|cells| draw_wind(run, cells));
                run.frame(
                    if is_wind { "wind" } else { "spreads" },
                    &[second, total(&room) as usize],
                );
            }
        }
        let shown = |cell| if filter.contains(&cell) { FILTER } else { room[cell] };
        run.end_round(|| Grid::from_fn(size, shown));
        if run.is_twisted() && total(&room) > RUNAWAY_DUST {
            run.expect(Prediction::Garbled);
            break;
        }
    }
    draw(run, &room, filter);
    let counted =
        total(&room) + if run.slips_at("filter-counted", filter) { 2 * FILTER } else { 0 };
    run.frame("end", &[]);
    Output::of(counted)
}

fn total(room: &Grid<i32>) -> i32 {
    room.values().iter().sum()
}

/// From the filter's cell in `row`, along `far_row`, and back to that cell.
fn wind_loop(size: Size, row: usize, far_row: usize) -> Vec<Cell> {
    let towards = |at: usize, end: usize| at + usize::from(at < end) - usize::from(at > end);
    let (mut at, mut cells) = ((row, 0), vec![(row, 0)]);
    for corner in [(row, size.cols - 1), (far_row, size.cols - 1), (far_row, 0), (row, 0)] {
        while at != corner {
            at = (towards(at.0, corner.0), towards(at.1, corner.1));
            cells.push(at);
        }
    }
    cells
}

fn spread(run: &Run<'_>, room: &mut Grid<i32>, filter: [Cell; 2]) {
    let (size, before) = (room.size(), room.clone());
    let (is_in_place, is_lost) = (run.slips("spreads-in-place"), run.slips("spreads-into-filter"));
    for cell in size.positions() {
        let share = if is_in_place { room[cell] } else { before[cell] } / 5;
        if share == 0 {
            continue;
        }
        for to in size.neighbours(cell, &SIDES) {
            if !filter.contains(&to) {
                room[to] += share;
                room[cell] -= share;
            } else if is_lost {
                room[cell] -= share;
            }
        }
    }
}

/// Both ends of `cells` are the filter.
fn blow(run: &Run<'_>, room: &mut Grid<i32>, cells: &[Cell], keeps_outlet: bool) {
    let way = &cells[1..cells.len() - 1];
    way.windows(2).rev().for_each(|pair| room[pair[1]] = room[pair[0]]);
    if !keeps_outlet {
        room[way[0]] = if run.slips("minus-one-blown") { FILTER } else { 0 };
    }
}

fn draw(run: &mut Run<'_>, room: &Grid<i32>, filter: [Cell; 2]) {
    for cell in room.size().positions().filter(|cell| !filter.contains(cell)) {
        run.paint_number(cell, if room[cell] == 0 { "clean" } else { "dust" }, room[cell]);
    }
}

fn draw_wind(run: &mut Run<'_>, cells: &[Cell]) {
    for pair in cells[1..].windows(2) {
        let [(row, col), (next_row, next_col)] = [pair[0], pair[1]];
        let step = (next_row as isize - row as isize, next_col as isize - col as isize);
        run.mark([pair[0]], heading(step));
    }
}

fn worst_cases(side: usize, rng: &mut Rng) -> Vec<Designed> {
    let side = side.max(LEAST_SIDE);
    let workshop = |name, upper: usize, seconds: usize, dust: &mut dyn FnMut() -> i32| {
        let is_filter = |cell| cell == (upper, 0) || cell == (upper + 1, 0);
        let cells =
            Size::square(side).draw_numbers(|cell| if is_filter(cell) { FILTER } else { dust() });
        Designed { name, text: format!("{side} {side} {seconds}\n{cells}") }
    };
    vec![
        workshop("most-dust", 2, 1, &mut || MOST_DUST),
        workshop("most-seconds", side - 4, MOST_SECONDS, &mut || rng.between(500, 1000) as i32),
    ]
}
