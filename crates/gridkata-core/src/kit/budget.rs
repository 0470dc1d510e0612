//! The fewest moves to a goal, where some moves use up a small budget, such as of walls to break.
//!
//! It gives what a search with a layer for each amount gives, but no route. A later arrival is worth
//! following only if it has used less than every earlier one, so a byte for each cell does.
//! O(cells × steps × budget) at worst.

use crate::grid::{Cell, Grid, Size, Step};

/// From the top left to the bottom right. `price` gives what a move from one cell to another uses, or
/// none if it is not allowed. The budget is below 255.
pub fn fewest_moves(
    size: Size,
    steps: &[Step],
    budget: u8,
    price: impl Fn(Cell, Cell) -> Option<u8>,
) -> Option<u32> {
    let (start, mut to_beat) = ((0, 0), Grid::filled(size, budget + 1));
    to_beat[start] = 0;
    let (mut front, mut next, mut moves) = (vec![(start, 0)], Vec::new(), 0);
    while to_beat[size.last()] > budget {
        for (from, used) in front.drain(..) {
            for to in size.neighbours(from, steps) {
                if used < to_beat[to]
                    && let Some(price) = price(from, to)
                    && used + price < to_beat[to]
                {
                    to_beat[to] = used + price;
                    next.push((to, used + price));
                }
            }
        }
        if next.is_empty() {
            return None;
        }
        // Of the arrivals at a cell in one wave, only the thriftiest goes on.
        next.retain(|&(cell, used)| used == to_beat[cell]);
        std::mem::swap(&mut front, &mut next);
        moves += 1;
    }
    Some(moves)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{JUMPS, SIDES};
    use crate::kit::{Move, Run};
    use crate::rng::Rng;

    #[test]
    fn it_finds_what_the_search_in_layers_does() {
        let mut rng = Rng::new(1);
        for _ in 0..500 {
            let size = Size { rows: 1 + rng.below(9), cols: 1 + rng.below(9) };
            let steps = [&SIDES[..], &JUMPS[..rng.below(4)]].concat();
            let (mut run, budget) = (Run::default(), rng.below(5));
            let prices = run.board(Grid::from_fn(size, |_| rng.choose(&[0_u8, 0, 1, 1, 2, 9])));
            let price = |_, to| Some(prices[to]).filter(|&price| price < 9);
            let enter = |Move { from, to, layer, .. }| {
                Some(layer + usize::from(price(from, to)?)).filter(|&used| used <= budget)
            };
            let searched = run.search_in_layers([(0, 0)], &steps, budget + 1, enter);
            let fewest = fewest_moves(size, &steps, budget as u8, price);
            assert_eq!(fewest, searched.to(size.last()), "{prices:?}, {budget}");
        }
    }
}
