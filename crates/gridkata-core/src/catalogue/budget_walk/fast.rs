//! budget-walk by counting only the steps that turn back.
//!
//! Call a sideways step *inward* if it leads towards the start's column. A walk with `g` inward
//! steps that ends `k` columns to the right has taken `g` lefts and `g + k` rights, and likewise
//! on the left. So only the least `g` matters, and outward steps are as free as vertical ones.
//!
//! The map is stored in bands, so that a vertical run lies inside words, and cells are cleared as
//! they are taken. Each level begins where the one before it stepped inward. The two
//! [sides](super::side) meet only in the start's column, so each can have a core.
//!
//! Cost: a word is visited about once for each level that takes cells from it. That is once on an
//! open map, a few times in noise, and never more often than it has runs.

use fearless_simd::dispatch;

use super::column::Column;
use super::free::{Entry, Free};
use super::side::Side;
use crate::bits::{Bands, Machine, Terrain};
use crate::grid::Cell;

/// With fewer rows than this, a word for each column would outgrow the input.
const FEWEST_ROWS_FOR_WORDS: usize = 16;
/// With the second core at hand, a level of a hundred entries on each side is worth sharing.
const WORK_PER_ENTRY: usize = 2048;

pub fn reachable_cells(machine: Machine, map: Terrain, start: Cell, budgets: [u32; 2]) -> u64 {
    if !map.transposed && map.bits.rows < FEWEST_ROWS_FOR_WORDS {
        return super::low_map::reachable_cells(map.bits, start, budgets);
    }
    let work = map.bits.words.len();
    machine.with_second_core(work, || {
        search(machine, &Free::new(Bands::of(machine, map)), start, budgets)
    })
}

fn search(machine: Machine, free: &Free, (row, col): Cell, [lefts, rights]: [u32; 2]) -> u64 {
    let (mut left, mut right) =
        (Side::new(-1, col, lefts), Side::new(1, free.width - 1 - col, rights));
    let mut column = Column::around(free, row);
    let mut reached = column.take(free, col);
    let sweep =
        |side: &mut Side| dispatch!(machine.level, _ => side.sweep(free, column.clone(), col));
    machine.join(free.bands * free.width, || sweep(&mut left), || sweep(&mut right));

    for level in 1..=lefts.min(rights) {
        let centre =
            take_in_centre(free, left.to_centre.drain(..).chain(right.to_centre.drain(..)));
        reached += centre.iter().map(|own| u64::from(own.cells.count_ones())).sum::<u64>();
        if centre.is_empty() && left.inward.is_empty() && right.inward.is_empty() {
            break;
        }
        let work = WORK_PER_ENTRY * left.inward.len().min(right.inward.len());
        let spread =
            |side: &mut Side| dispatch!(machine.level, _ => side.spread(free, &centre, level));
        machine.join(work, || spread(&mut left), || spread(&mut right));
    }
    reached + left.reached + right.reached
}

/// The whole runs of the start's column that hold the entries.
fn take_in_centre(free: &Free, entries: impl Iterator<Item = Entry>) -> Vec<Entry> {
    let (mut due, mut taken) = (Vec::from_iter(entries), Vec::new());
    while let Some(entry) = due.pop() {
        let runs = free.take_runs(entry);
        if runs.cells != 0 {
            due.extend(free.above_and_below(runs));
            taken.push(runs);
        }
    }
    taken
}
