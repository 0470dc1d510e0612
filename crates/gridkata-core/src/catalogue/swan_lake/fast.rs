//! swan-lake by searching over days.
//!
//! Once the swans can meet they always can, so the first such day is found by doubling and then
//! bisecting. Each probe grows the water of the last day that failed in one pass, and asks
//! whether the swans are connected in the result. A lake with [little water](super::sparse) needs
//! none of that.
//!
//! Cost: O(log answer) passes over R·C/64 words, and as many floods. A flood is mostly tiny, and a
//! long one gives way to another pass.

use std::mem;

use crate::bits::{BitGrid, Machine, connected, dilate};
use crate::grid::Cell;

pub fn days_until_meeting(machine: Machine, mut water: BitGrid, swans: [Cell; 2]) -> u64 {
    if let Some(days) = super::sparse::days_until_meeting(machine, &water, swans) {
        return days;
    }
    // Water cells that are `gap` steps apart touch on day `gap / 2`. The swans touch by the day
    // that their own cells do, and not before each has touched some other water.
    let gap = swans[0].0.abs_diff(swans[1].0) + swans[0].1.abs_diff(swans[1].1);
    let [first, second] = swans.map(|swan| distance_to_other_water(&water, swan, gap));
    let (mut earliest, mut latest) = (first.max(second) / 2, gap / 2);

    if earliest == latest || (earliest == 0 && connected(machine, &water, swans)) {
        return earliest as u64;
    }
    earliest = earliest.max(1);
    // A lone swan's wait is often the whole answer, so that day is probed first.
    let hunch = earliest;
    let (mut day, mut grown) = (0, BitGrid::empty(water.rows, water.cols));
    while earliest < latest {
        let probe = if earliest == hunch { hunch } else { earliest.midpoint(latest) };
        let next_day = probe.min((2 * day).max(1));
        dilate(machine, &water, next_day - day, &mut grown);
        if next_day >= earliest && connected(machine, &grown, swans) {
            latest = next_day;
        } else {
            day = next_day;
            earliest = earliest.max(day + 1);
            mem::swap(&mut water, &mut grown);
        }
    }
    latest as u64
}

/// The steps from `swan` to the nearest other water, which is at most `known` away.
fn distance_to_other_water(water: &BitGrid, (swan_row, swan_col): Cell, known: usize) -> usize {
    let mut nearest = known;
    let mut rise = 0;
    while rise < nearest.min(water.rows) {
        for row in [swan_row.wrapping_sub(rise), swan_row + rise] {
            if row < water.rows && rise < nearest {
                let reach = nearest - rise;
                let first = swan_col.saturating_sub(reach) / 64;
                let last = (swan_col + reach).min(water.cols - 1) / 64;
                let words = &water.row(row)[first..=last];
                if words.iter().fold(0, |any, word| any | word) != 0 {
                    let run = nearest_bit(words, swan_col - first * 64, rise > 0);
                    nearest = run.map_or(nearest, |run| nearest.min(rise + run));
                }
            }
        }
        rise += 1;
    }
    nearest
}

/// The distance from bit `from` to the nearest set bit, which may be that bit if `itself` is set.
fn nearest_bit(words: &[u64], from: usize, itself: bool) -> Option<usize> {
    let nearest_in_word = |(index, &word): (usize, &u64)| {
        let own = from.saturating_sub(index * 64);
        let word = if !itself && index == from / 64 { word & !(1 << own) } else { word };
        let before = if own >= 64 { word } else { word & ((1 << own) - 1) };
        let below = before.checked_ilog2().map(|bit| from - (index * 64 + bit as usize));
        let above =
            (word != before).then(|| index * 64 + (word ^ before).trailing_zeros() as usize - from);
        below.into_iter().chain(above).min()
    };
    words.iter().enumerate().filter_map(nearest_in_word).min()
}
