//! sudoku: backtracking over the blanks in reading order, with the digits of each row, column and box
//! as bits.
//!
//! It takes exponential time, but an input promises that this very search ends within [`MOST_CALLS`].

#[path = "check.rs"]
mod check;

use crate::grid::{Cell, Grid, Size};
use crate::input::Input;
use crate::kit::{Kit, Run, Twist};
use crate::output::Output;
use crate::problem::{Designed, Prediction};
use crate::rng::Rng;
use crate::text::text;

const SIZE: Size = Size { rows: 9, cols: 9 };
const BLANK: i32 = 0;
/// A call is a cell that the search steps on, be it blank or given.
const MOST_CALLS: usize = 10_000_000;
/// What a program with a mistake does after so many is not worth knowing.
const MOST_TWISTED_CALLS: usize = 30_000;
const MOST_COMPLETIONS: usize = 12;
const STEPS_DRAWN: usize = 400;

/// A set of digits.
type Bits = u16;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .with_constraint(|input| check::clash(&input.grid()))
    .refusing()
    .with_checker(check::fault)
    .with_generator(generate)
    .with_shrinker(with_fewer_blanks)
    .with_worst_cases(worst_cases)
    .with_twists(&[
        Twist::own("every-completion-printed"),
        Twist::own("marks-not-undone"),
        Twist::own("forced-cells-only"),
        Twist::own("first-digit-kept"),
        Twist::own("boxes-ignored"),
        Twist::own("wrong-box-index"),
        Twist::own("digits-without-spaces"),
    ]);

struct Search {
    grid: Grid<i32>,
    /// Each with its row, its column and its box, as indices of `taken`.
    blanks: Vec<(Cell, [usize; 3])>,
    taken: [Bits; 27],
    undoes_marks: bool,
    wanted: usize,
    completions: Vec<Grid<i32>>,
    calls_left: usize,
    steps: usize,
}

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let mut search = Search::new(run.board(input.grid()), run);
    run.frame("start", &[search.blanks.len()]);
    if run.slips("forced-cells-only") || run.slips("first-digit-kept") {
        search.fill_without_going_back(run);
    } else {
        search.fill_from(run, 0, 0);
    }
    if search.calls_left == 0 {
        run.expect(Prediction::Unknown);
        run.refuse(text!(
            "plain backtracking finds no completion within 10,000,000 calls",
            "기본 백트래킹으로는 호출 10,000,000번 안에 완성된 판을 찾지 못합니다"
        ));
    } else if search.completions.is_empty() {
        run.refuse(text!("the grid has no completion", "이 판은 완성할 수 없습니다"));
    } else if search.completions.len() == MOST_COMPLETIONS {
        run.expect(Prediction::Stuck);
    }

    if let [first, others @ ..] = &search.completions[..] {
        search.blanks.iter().for_each(|&(cell, _)| run.paint_number(cell, "filled", first[cell]));
        let differs = |&cell: &Cell| others.iter().any(|other| other[cell] != first[cell]);
        run.blame_at_the_end(SIZE.positions().filter(differs));
        run.blame_at_the_end(check::repeated(first).into_iter().flatten());
    }
    let is_unspaced = run.slips_at("digits-without-spaces", (0..9).map(|col| (0, col)));
    run.settle(search.blanks.iter().map(|&(cell, _)| cell));
    run.frame("done", &[]);
    let text = String::from_iter(
        search.completions.iter().map(|grid| SIZE.draw_numbers(|cell| grid[cell])),
    );
    Output::table(if is_unspaced { text.replace(' ', "") } else { text })
}

impl Search {
    fn new(grid: Grid<i32>, run: &Run<'_>) -> Self {
        let (mut blanks, mut taken) = (Vec::new(), [0; 27]);
        for cell @ (row, col) in SIZE.positions() {
            let boxes_in_a_band = if run.slips("wrong-box-index") { 1 } else { 3 };
            let own_box = 18 + row / 3 * boxes_in_a_band + col / 3;
            let groups = [row, 9 + col, if run.slips("boxes-ignored") { row } else { own_box }];
            match grid[cell] {
                BLANK => blanks.push((cell, groups)),
                digit => groups.iter().for_each(|&group| taken[group] |= 1 << digit),
            }
        }
        Self {
            grid,
            blanks,
            taken,
            undoes_marks: !run.slips("marks-not-undone"),
            wanted: if run.slips("every-completion-printed") { MOST_COMPLETIONS } else { 1 },
            completions: Vec::new(),
            calls_left: if run.is_twisted() { MOST_TWISTED_CALLS } else { MOST_CALLS },
            steps: 0,
        }
    }

    fn candidates(&self, groups: [usize; 3]) -> Bits {
        groups.iter().fold(0b11_1111_1110, |digits, &group| digits & !self.taken[group])
    }

    fn write(&mut self, (cell, groups): (Cell, [usize; 3]), digit: u32) {
        self.grid[cell] = digit as i32;
        groups.iter().for_each(|&group| self.taken[group] |= 1 << digit);
    }

    /// Fills the blanks from this one on, having stepped on the cells before the index `passed`. True
    /// if the search is over.
    fn fill_from(&mut self, run: &mut Run<'_>, blank: usize, passed: usize) -> bool {
        let next = self.blanks.get(blank).copied();
        let reached = next.map_or(SIZE.cells(), |(cell, _)| SIZE.index(cell)) + 1;
        self.calls_left = self.calls_left.saturating_sub(reached - passed);
        if self.calls_left == 0 {
            return true;
        }
        let Some((cell, groups)) = next else {
            self.completions.push(self.grid.clone());
            return self.completions.len() == self.wanted;
        };
        let mut tried = 0;
        while let digits @ 1.. = self.candidates(groups) & !tried {
            let digit = digits.trailing_zeros();
            tried |= 1 << digit;
            self.write((cell, groups), digit);
            self.draw(run, cell, digit);
            if self.fill_from(run, blank + 1, reached) {
                return true;
            }
            if self.undoes_marks {
                groups.iter().for_each(|&group| self.taken[group] &= !(1 << digit));
            }
        }
        self.draw(run, cell, 0);
        false
    }

    /// The digit 0 is a step back.
    fn draw(&mut self, run: &mut Run<'_>, cell: Cell, digit: u32) {
        self.steps += 1;
        if run.draws_step(self.steps, STEPS_DRAWN) {
            run.paint_number(cell, if digit == 0 { "blank" } else { "filled" }, digit as i32);
            run.mark([cell], if digit == 0 { "stuck" } else { "just-filled" });
            run.frame(if digit == 0 { "stuck" } else { "tries" }, &[digit as usize]);
        }
    }

    fn fill_without_going_back(&mut self, run: &mut Run<'_>) {
        let most_candidates = if run.slips("forced-cells-only") { 1 } else { 9 };
        let mut left = self.blanks.clone();
        while let Some(at) = left.iter().position(|&(_, groups)| {
            (1..=most_candidates).contains(&self.candidates(groups).count_ones())
        }) {
            let blank = left.remove(at);
            self.write(blank, self.candidates(blank.1).trailing_zeros());
        }
        run.blame_at_the_end(left.iter().map(|&(cell, _)| cell));
        self.completions.push(self.grid.clone());
    }
}

/// The blanks of three rows, of one row or of one cell are filled as in a completion.
fn with_fewer_blanks(input: &Input) -> Vec<String> {
    let (given, mut run) = (input.grid(), Run::default());
    let mut search = Search::new(given.clone(), &run);
    search.fill_from(&mut run, 0, 0);
    let mut texts = Vec::new();
    for length in [27, 9, 1] {
        for stretch in 0..SIZE.cells() / length {
            let is_filled = |cell| SIZE.index(cell) / length == stretch;
            if given.all(BLANK).any(is_filled) {
                let grid = |cell| if is_filled(cell) { &search.grid } else { &given };
                texts.push(SIZE.draw_numbers(|cell| grid(cell)[cell]));
            }
        }
    }
    texts
}

/// A full grid, shuffled in ways that keep the rules, with some of its cells blank.
fn generate(_: Size, rng: &mut Rng) -> String {
    let [rows, cols, digits] = [(); 3].map(|()| shuffled_lines(rng));
    let blanks = rng.between(2, 68);
    SIZE.draw_numbers(|(row, col)| {
        let digit = digits[(rows[row] % 3 * 3 + rows[row] / 3 + cols[col]) % 9] as i32 + 1;
        if rng.percent(blanks) { BLANK } else { digit }
    })
}

/// The numbers 0 to 8 in an order that keeps each three together.
fn shuffled_lines(rng: &mut Rng) -> Vec<usize> {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    rng.shuffle(&mut bands);
    bands.iter_mut().for_each(|band| rng.shuffle(band));
    bands.concat()
}

fn worst_cases(_: usize, _: &mut Rng) -> Vec<Designed> {
    vec![Designed { name: "all-blank", text: SIZE.draw_numbers(|_| BLANK) }]
}
