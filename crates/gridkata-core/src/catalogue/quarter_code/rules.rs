//! quarter-code: a square of one colour is its digit, and any other is its quarters' codes in
//! brackets. O(N² log N).

use crate::grid::{Grid, Size};
use crate::input::Input;
use crate::kit::{Kit, Run, Square, Twist, hardest_to_cut, patchwork};
use crate::output::Output;
use crate::problem::{Designed, Prediction};
use crate::rng::Rng;

const BLACK: u8 = b'1';
/// Wrong orders of the quarters: column by column, and clockwise.
const ORDERS: [[usize; 4]; 2] = [[0, 2, 1, 3], [0, 1, 3, 2]];

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .with_generator(generate)
    .with_worst_cases(worst_cases)
    .with_twists(&[
        Twist::OFFSET_LEFT_OUT,
        Twist::own("brackets-round-one-colour"),
        Twist::own("quarters-out-of-order").variants(ORDERS.len()),
        Twist::own("equal-quarters-merged"),
        Twist::own("one-cell-picture").on_one_input(),
        Twist::own("brackets-missing"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let picture = run.board(input.symbols());
    let whole = Square::whole(picture.size());
    run.frame("start", &[]);
    let mut code = encode(run, &picture, whole);
    if code.len() == 1 && run.slips_at("brackets-round-one-colour", whole.cells()) {
        code = format!("({code})");
    }
    if whole.side == 1 && run.slips_at("one-cell-picture", whole.cells()) {
        run.expect(Prediction::Fails);
    }
    run.frame("end", &[]);
    Output::of(code)
}

fn encode(run: &mut Run<'_>, picture: &Grid<u8>, square: Square) -> String {
    let colour = picture[square.corner];
    if run.has_one_colour(picture, square) {
        let (done, caption) =
            if colour == BLACK { ("black-done", "black") } else { ("white-done", "white") };
        square.cells().for_each(|cell| run.paint(cell, done));
        draw(run, picture, square, caption);
        return char::from(colour).into();
    }
    let is_bare = run.slips_at("brackets-missing", square.cells());
    draw(run, picture, square, "mixed");
    let (quarters, order) = (square.quarters(), run.variant_of("quarters-out-of-order"));
    let order = order.map_or([0, 1, 2, 3], |own| ORDERS[own]);
    let codes = order.map(|at| encode(run, picture, quarters[at]));
    let moved = (0..4).filter(|&at| codes[at] != codes[order[at]]);
    run.blame_at_the_start(moved.flat_map(|at| quarters[at].cells()));
    let are_equal = codes.iter().all(|code| *code == codes[0]);
    if are_equal && run.slips_at("equal-quarters-merged", square.cells()) {
        return codes[0].clone();
    }
    draw(run, picture, square, "closes");
    if is_bare { codes.concat() } else { format!("({})", codes.concat()) }
}

fn draw(run: &mut Run<'_>, picture: &Grid<u8>, square: Square, caption: &'static str) {
    run.mark(square.cells(), "white-now");
    run.mark(square.cells().filter(|&cell| picture[cell] == BLACK), "black-now");
    run.frame(caption, &[square.side]);
}

fn text(picture: &Grid<bool>) -> String {
    let size = picture.size();
    format!("{}\n{}", size.rows, size.draw(|cell| if picture[cell] { '1' } else { '0' }))
}

fn generate(size: Size, rng: &mut Rng) -> String {
    text(&patchwork(size.rows, rng))
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    hardest_to_cut(side).map(|(name, picture)| Designed { name, text: text(&picture) }).into()
}
