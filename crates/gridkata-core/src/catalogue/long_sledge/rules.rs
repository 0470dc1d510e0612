//! long-sledge: a table of the ways to bring the front to each cell, for each of the three headings.
//!
//! Every move goes right or down, so reading order has each entry's sources ready. O(N²).

use crate::grid::{Cell, Grid, LEFT, Size, Step, UP};
use crate::input::Input;
use crate::kit::{Kit, Repeat, Run, Twist};
use crate::output::Output;
use crate::problem::{Designed, Visits};
use crate::rng::Rng;
use crate::text::text;

const ROCK: i32 = 1;
const FIRST_FRONT: Cell = (0, 1);
const MOST_WAYS: usize = 1_000_000;

/// The headings.
const ACROSS: usize = 0;
const DOWNWARDS: usize = 1;
const SLANTING: usize = 2;
/// For each heading, the step from the front to the back.
const BACKS: [Step; 3] = [LEFT, UP, (-1, -1)];

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .refusing()
    .with_generator(generate)
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::NoMemo(without_memo)])
    .with_twists(&[
        Twist::own("slant-checks-one-cell"),
        // Only into the heading with the variant's number, or into both.
        Twist::own("right-angle-turn").variants(3),
        Twist::own("goal-rock-ignored"),
        Twist::own("first-row-past-rock"),
        Twist::own("starts-at-first-cell"),
        Twist::own("one-heading-counted").variants(BACKS.len()),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let mut snow = run.board(input.grid());
    let goal = snow.size().last();
    if run.slips_at("goal-rock-ignored", [goal]) {
        snow[goal] = 0;
    }
    let at_goal = ways(run, &snow)[goal];
    run.slips_at("one-heading-counted", [goal]);
    let total =
        run.variant_of("one-heading-counted").map_or(at_goal.iter().sum(), |own| at_goal[own]);
    if total > MOST_WAYS {
        run.refuse(text!(
            "the answer is {total}, but it may be at most {MOST_WAYS}",
            "답은 {MOST_WAYS} 이하여야 하는데 {total}입니다"
        ));
    }
    run.frame("end", &at_goal);
    Output::of(total)
}

fn ways(run: &mut Run<'_>, snow: &Grid<i32>) -> Grid<[usize; 3]> {
    let (size, mut ways) = (snow.size(), Grid::filled(snow.size(), [0; 3]));
    let right = (run.is_drawn() && run.is_twisted()).then(|| self::ways(&mut run.plain(), snow));
    let first =
        if run.slips_at("starts-at-first-cell", [FIRST_FRONT]) { (0, 0) } else { FIRST_FRONT };
    ways[first][ACROSS] = 1;
    run.paint_number(first, "filled", 1);
    run.mark([(0, 0), FIRST_FRONT], "sledge");
    run.frame("start", &[]);
    for cell in size.positions().filter(|&cell| cell > first && snow[cell] != ROCK) {
        let is_squeezed = size.neighbours(cell, &[UP, LEFT]).any(|own| snow[own] == ROCK);
        let mut sources = Vec::new();
        for (heading, step) in BACKS.into_iter().enumerate() {
            let Some(back) = size.beside(cell, step) else { continue };
            let is_barred =
                heading == SLANTING && is_squeezed && !run.slips("slant-checks-one-cell");
            let turns_sharply =
                run.variant_of("right-angle-turn").is_some_and(|own| own == heading || own == 2);
            let may_turn = |before| before + heading != ACROSS + DOWNWARDS || turns_sharply;
            let befores = (0..3).filter(|&before| !is_barred && may_turn(before));
            ways[cell][heading] = befores.map(|before| ways[back][before]).sum();
            sources.extend((ways[cell][heading] > 0).then_some(back));
        }
        if cell.0 == 0 && run.slips("first-row-past-rock") {
            ways[cell][ACROSS] = 1;
        }
        if right.as_ref().is_some_and(|right| right[cell] != ways[cell]) {
            run.blame([cell]);
        }
        let total = ways[cell].iter().sum::<usize>() as i32;
        if total > 0 {
            run.fill((cell, total), sources, ("entry", &ways[cell]));
        }
    }
    ways
}

fn without_memo(input: &Input) -> Visits {
    let ways = ways(&mut Run::default(), &input.grid());
    Visits::of(ways.map(|headings| headings.iter().sum::<usize>() as u64))
}

/// Rocks are added at random until the answer keeps its bound.
fn text(mut snow: Grid<i32>, rocks: usize, rng: &mut Rng) -> String {
    let size = snow.size();
    for added in 0.. {
        let total: usize = ways(&mut Run::default(), &snow)[size.last()].iter().sum();
        if added >= rocks && total <= MOST_WAYS {
            break;
        }
        snow[size.cell(2 + rng.below(size.cells() - 3))] = ROCK;
    }
    format!("{}\n{}", size.rows, size.draw_numbers(|cell| snow[cell]))
}

/// Few rocks, since many leave no way at all.
fn generate(size: Size, rng: &mut Rng) -> String {
    text(Grid::filled(Size::square(size.rows), 0), rng.below(size.rows), rng)
}

fn worst_cases(side: usize, rng: &mut Rng) -> Vec<Designed> {
    let mut snow = Grid::filled(Size::square(side), 0);
    let most_ways = text(snow.clone(), 0, rng);
    // The bound counts only the ways that arrive, so walking them all takes longest here.
    snow[(side - 1, side - 1)] = ROCK;
    vec![
        Designed { name: "most-ways", text: most_ways },
        Designed { name: "rock-on-the-goal", text: text(snow, 0, rng) },
    ]
}
