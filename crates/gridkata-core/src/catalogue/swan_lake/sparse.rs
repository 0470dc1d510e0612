//! swan-lake where there is little water, without melting anything.
//!
//! Two water cells that are `g` steps apart touch on day `g / 2`. So the answer is half the widest
//! gap on the best route that hops from water to water. Such a route needs only the hop from each
//! cell to its nearest neighbour in each eighth of the plane: a farther cell in that eighth is no
//! farther from the neighbour than from the cell. Kruskal's method adds these hops, the shortest
//! first, until the swans are joined.
//!
//! Cost: O(n log n) for n water cells, after one pass to list them.

use std::collections::BTreeMap;

use crate::bits::{BitGrid, Machine, Sets};
use crate::grid::Cell;

/// A water cell costs about as much as so many words do in a search over days.
const WORDS_PER_CELL: usize = 48;

struct Hop {
    gap: u64,
    ends: [u32; 2],
}

/// None if there is too much water.
pub fn days_until_meeting(machine: Machine, water: &BitGrid, swans: [Cell; 2]) -> Option<u64> {
    let cells = list(water, 2 + water.words.len() / WORDS_PER_CELL)?;
    Some(widest_gap(machine, &cells, swans) / 2)
}

fn list(water: &BitGrid, most: usize) -> Option<Vec<Cell>> {
    let (stride, mut cells) = (water.stride(), Vec::new());
    for (first, block) in (0..).step_by(16).zip(water.words.chunks(16)) {
        if block.iter().fold(0, |any, word| any | word) == 0 {
            continue;
        }
        for (index, mut word) in (first..).zip(block.iter().copied()) {
            while word != 0 {
                cells.push((index / stride, index % stride * 64 + word.trailing_zeros() as usize));
                word &= word - 1;
            }
        }
        if cells.len() > most {
            return None;
        }
    }
    Some(cells)
}

/// The `cells` are in order, and include the swans.
fn widest_gap(machine: Machine, cells: &[Cell], swans: [Cell; 2]) -> u64 {
    // A hop serves both its ends, so four of the eighths are enough.
    let both_eighths = |sign: i64| {
        let mut hops = hops_in_an_eighth(cells, |row, col| (row, sign * col));
        hops.extend(hops_in_an_eighth(cells, |row, col| (sign * col, row)));
        hops
    };
    let (mut hops, mut more) = (Vec::new(), Vec::new());
    machine.join(
        WORDS_PER_CELL * cells.len(),
        || hops = both_eighths(1),
        || more = both_eighths(-1),
    );
    hops.append(&mut more);
    hops.sort_unstable_by_key(|hop| hop.gap);

    let mut ponds = Sets::new(cells.len());
    let [first, second] = swans.map(|swan| cells.partition_point(|&cell| cell < swan) as u32);
    let joins_the_swans = |hop: &&Hop| {
        ponds.join(hop.ends[0], hop.ends[1]);
        ponds.root(first) == ponds.root(second)
    };
    hops.iter().find(joins_the_swans).expect("the hops span all cells").gap
}

/// From each cell to the nearest that lies `(x, y)` away with `x >= y >= 0`, once `turn` is applied.
fn hops_in_an_eighth(cells: &[Cell], turn: impl Fn(i64, i64) -> (i64, i64)) -> Vec<Hop> {
    let turned = cells.iter().map(|&(row, col)| turn(row as i64, col as i64));
    let mut points = Vec::from_iter(turned.zip(0..));
    points.sort_unstable_by_key(|&((x, y), _)| x + y);
    // In this order, the first point to come in a cell's eighth is the nearest. The cells that still
    // wait for one are kept by `y`, and `x - y` falls along them.
    let (mut hops, mut waiting) = (Vec::new(), BTreeMap::<i64, (i64, u32)>::new());
    for ((x, y), index) in points {
        while let Some((&from_y, &(from_x, from))) = waiting.range(..=y).next_back()
            && x - from_x >= y - from_y
        {
            hops.push(Hop { gap: (x - from_x + y - from_y) as u64, ends: [from, index] });
            waiting.remove(&from_y);
        }
        waiting.insert(y, (x, index));
    }
    hops
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn agrees_with_trying_every_hop() {
        let mut rng = Rng::new(8);
        for _ in 0..500 {
            let [rows, cols] = [(); 2].map(|()| rng.choose(&[2, 5, 12, 70, 200]));
            let mut water = BitGrid::empty(rows, cols);
            let swans = [(0, rng.below(cols)), (1 + rng.below(rows - 1), rng.below(cols))];
            let ponds =
                Vec::from_iter((0..rng.below(30)).map(|_| (rng.below(rows), rng.below(cols))));
            ponds.into_iter().chain(swans).for_each(|cell| water.set(cell, true));
            let cells = list(&water, usize::MAX).unwrap();
            let gap = |a: Cell, b: Cell| a.0.abs_diff(b.0) + a.1.abs_diff(b.1);
            let mut widest = Vec::from_iter(cells.iter().map(|&cell| gap(swans[0], cell)));
            for via in (0..cells.len()).cycle().take(cells.len().pow(2)) {
                for (to, &cell) in cells.iter().enumerate() {
                    widest[to] = widest[to].min(widest[via].max(gap(cells[via], cell)));
                }
            }
            let naive = widest[cells.binary_search(&swans[1]).unwrap()] as u64;
            assert_eq!(widest_gap(Machine::detect(), &cells, swans), naive, "{swans:?} {cells:?}");
        }
    }
}
