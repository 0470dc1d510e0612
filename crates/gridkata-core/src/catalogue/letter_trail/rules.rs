//! letter-trail: a depth-first search over the trails, with the used letters as bits.
//!
//! It takes exponential time. It skips a stone that is entered with the same letters as the last time,
//! and ends once a trail has every letter of the board.

use std::collections::VecDeque;

use crate::grid::{Cell, Grid, SIDES, Size, Step};
use crate::input::Input;
use crate::kit::{Kit, Run, Twist};
use crate::output::Output;
use crate::problem::Designed;
use crate::rng::Rng;

const START: Cell = (0, 0);
const LETTERS: usize = 26;
/// After so many, only the dead ends of longer trails are drawn.
const DEAD_ENDS_DRAWN: usize = 30;
const STEPS_DRAWN: usize = 60;

/// A set of letters.
type Bits = u32;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .with_generator(generate)
    .with_worst_cases(worst_cases)
    .with_twists(&[
        Twist::RIGHT_AND_DOWN_ONLY,
        Twist::ROWS_AND_COLUMNS_SWAPPED,
        Twist::own("letter-not-released").in_any_order(),
        Twist::own("one-mark-per-cell").in_any_order(),
        Twist::own("first-letter-not-marked"),
        Twist::own("zero-when-stuck"),
        Twist::own("start-not-counted"),
    ]);

struct Search<'a> {
    letters: &'a Grid<Bits>,
    steps: &'a [Step],
    releases: bool,
    /// No trail has more stones.
    most: usize,
    used: Bits,
    /// The letters with which each stone was last entered.
    last_used: Grid<Bits>,
    trail: Vec<Cell>,
    best: Vec<Cell>,
    steps_taken: usize,
    dead_ends: usize,
}

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let letters = run.board(input.symbols()).map(|letter| 1 << (letter - b'A'));
    let order =
        if run.slips("one-mark-per-cell") { "one-mark-per-cell" } else { "letter-not-released" };
    let steps = run.steps(&run.sides_for(order));
    let forgets_first = run.slips("first-letter-not-marked");
    let kinds = letters.values().iter().fold(0, |all: Bits, letter| all | letter).count_ones();
    let mut search = Search {
        letters: &letters,
        steps: &steps,
        releases: !run.slips("letter-not-released"),
        most: kinds as usize + usize::from(forgets_first),
        used: if forgets_first { 0 } else { letters[START] },
        last_used: Grid::filled(letters.size(), 0),
        trail: vec![START],
        best: Vec::new(),
        steps_taken: 0,
        dead_ends: 0,
    };
    run.frame("start", &[]);
    if run.slips("one-mark-per-cell") {
        search.visit_each_stone_once();
    } else {
        search.go_on(run, START);
    }

    let best = search.best;
    let again = best.iter().copied().filter(|&stone| letters[stone] == letters[START]);
    if forgets_first {
        run.blame_at_the_end(again);
    }
    draw(run, &letters, &best);
    let is_short = run.slips_at("start-not-counted", [START])
        || (best.len() == 1 && run.slips_at("zero-when-stuck", [START]));
    run.settle(best.last().copied());
    run.frame("best", &[best.len()]);
    let stones = best.len() - usize::from(is_short);
    run.route(best);
    Output::of(stones)
}

impl Search<'_> {
    fn go_on(&mut self, run: &mut Run<'_>, here: Cell) {
        let (is_longer, mut is_dead_end) = (self.trail.len() > self.best.len(), true);
        if is_longer {
            self.best.clone_from(&self.trail);
        }
        for next in self.letters.size().neighbours(here, self.steps) {
            let letter = self.letters[next];
            if self.used & letter != 0 {
                continue;
            }
            is_dead_end = false;
            if self.last_used[next] != self.used | letter && self.best.len() < self.most {
                self.used |= letter;
                self.last_used[next] = self.used;
                self.trail.push(next);
                self.steps_taken += 1;
                if run.draws_step(self.steps_taken, STEPS_DRAWN) {
                    draw(run, self.letters, &self.trail);
                    run.frame("step", &[self.trail.len()]);
                }
                self.go_on(run, next);
                self.trail.pop();
                if self.releases {
                    self.used &= !letter;
                }
            }
        }
        self.dead_ends += usize::from(is_dead_end);
        if is_dead_end
            && run.is_drawn()
            && (is_longer || run.draws_step(self.dead_ends, DEAD_ENDS_DRAWN))
        {
            draw(run, self.letters, &self.trail);
            run.frame("dead-end", &[self.trail.len(), self.best.len()]);
        }
    }

    fn visit_each_stone_once(&mut self) {
        let mut is_seen = Grid::filled(self.letters.size(), false);
        let mut queue = VecDeque::from([(START, self.used, self.trail.clone())]);
        while let Some((here, used, trail)) = queue.pop_front() {
            for next in self.letters.size().neighbours(here, self.steps) {
                if !is_seen[next] && used & self.letters[next] == 0 {
                    is_seen[next] = true;
                    queue.push_back((
                        next,
                        used | self.letters[next],
                        [&trail[..], &[next]].concat(),
                    ));
                }
            }
            self.best = trail;
        }
    }
}

/// A trail, with the stones at its end that it cannot step on.
fn draw(run: &mut Run<'_>, letters: &Grid<Bits>, trail: &[Cell]) {
    let beside = letters.size().neighbours(trail[trail.len() - 1], &SIDES);
    let is_used = |&stone: &Cell| trail.iter().any(|&own| letters[own] == letters[stone]);
    run.mark(beside.filter(is_used), "letter-used");
    (1..).zip(trail).for_each(|(number, &stone)| run.mark_number(stone, "trail", number));
}

fn text(size: Size, mut letter: impl FnMut(Cell) -> usize) -> String {
    let stones = size.draw(|cell| (b'A' + letter(cell) as u8).into());
    format!("{} {}\n{stones}", size.rows, size.cols)
}

/// Some stretch of the alphabet, with few enough letters that a trail meets its own.
fn generate(size: Size, rng: &mut Rng) -> String {
    let kinds = 2 + rng.below(size.cells().min(LETTERS - 1));
    let first = rng.below(LETTERS + 1 - kinds);
    text(size, |_| first + rng.below(kinds))
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let size = Size::square(side);
    // Two ways on from every stone. The last letter lies out of reach, so no search ends early.
    let fork =
        |cell: Cell| if cell == size.last() { LETTERS - 1 } else { (cell.0 + cell.1).min(22) };
    let zigzag = |(row, col): Cell| match row {
        0 => col,
        1 => (2 * side - 1 - col) % LETTERS,
        _ => 0,
    };
    vec![
        Designed { name: "every-letter", text: text(size, zigzag) },
        Designed { name: "most-trails", text: text(size, fork) },
    ]
}
