//! quilt-pieces: a square of one colour is a piece, and any other is cut into quarters. O(N² log N).

use crate::grid::{Grid, Size};
use crate::input::Input;
use crate::kit::{Kit, Run, Square, Twist, hardest_to_cut, patchwork};
use crate::output::Output;
use crate::problem::Designed;
use crate::rng::Rng;

/// For white and for blue: the style of a piece, which is also its caption, and of the square at hand.
const STYLES: [(&str, &str); 2] = [("white-piece", "white-now"), ("blue-piece", "blue-now")];

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .with_generator(generate)
    .with_worst_cases(worst_cases)
    .with_twists(&[
        Twist::OFFSET_LEFT_OUT,
        Twist::own("whole-cloth-always-cut"),
        Twist::own("colours-swapped"),
        Twist::own("no-return-after-cutting"),
        // Any of the four quarters gives way to any other.
        Twist::own("quarter-repeated").variants(4 * 3),
        Twist::own("cells-counted"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let cloth = run.board(input.grid());
    let (whole, mut pieces) = (Square::whole(cloth.size()), [0; 2]);
    run.frame("start", &[]);
    cut(run, &cloth, whole, &mut pieces);
    if run.slips_at("colours-swapped", cloth.all(i32::from(pieces[1] > 0))) {
        pieces.reverse();
    }
    run.frame("end", &pieces);
    Output::lines(pieces)
}

/// Adds the square's white and blue pieces to `pieces`.
fn cut(run: &mut Run<'_>, cloth: &Grid<i32>, square: Square, pieces: &mut [usize; 2]) {
    let (colour, is_whole) = (cloth[square.corner] as usize, square.side == cloth.size().rows);
    if run.has_one_colour(cloth, square)
        && !(is_whole && run.slips_at("whole-cloth-always-cut", square.cells()))
    {
        let by_cells = square.side > 1 && run.slips_at("cells-counted", square.cells());
        pieces[colour] += if by_cells { square.side * square.side } else { 1 };
        square
            .cells()
            .for_each(|cell| run.paint_number(cell, STYLES[colour].0, pieces[colour] as i32));
        draw(run, cloth, square);
        run.frame(STYLES[colour].0, &[square.side, pieces[colour]]);
        return;
    }
    pieces[colour] += usize::from(run.slips_at("no-return-after-cutting", square.cells()));
    let mut quarters = square.quarters();
    if let Some(variant) = run.variant_of("quarter-repeated") {
        let lost = variant % 4;
        run.blame(quarters[lost].cells());
        quarters[lost] = quarters[(lost + 1 + variant / 4) % 4];
    }
    draw(run, cloth, square);
    run.frame("mixed", &[square.side]);
    quarters.into_iter().for_each(|quarter| cut(run, cloth, quarter, pieces));
}

fn draw(run: &mut Run<'_>, cloth: &Grid<i32>, square: Square) {
    if run.is_drawn() {
        square.cells().for_each(|cell| run.mark([cell], STYLES[cloth[cell] as usize].1));
    }
}

fn text(cloth: &Grid<bool>) -> String {
    format!("{}\n{}", cloth.size().rows, cloth.size().draw_numbers(|cell| cloth[cell].into()))
}

fn generate(size: Size, rng: &mut Rng) -> String {
    text(&patchwork(size.rows, rng))
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    hardest_to_cut(side).map(|(name, cloth)| Designed { name, text: text(&cloth) }).into()
}
