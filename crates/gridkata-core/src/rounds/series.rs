//! A program may print several boards in a round, such as `grid` and `visited`. Then their labels
//! repeat, and only one board in each repeat is the round's.

use super::printed::Board;

/// No loop prints more boards than this.
const MOST_IN_A_ROUND: usize = 12;

/// Which of the printed boards are compared: one in `every`, from the index `first`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    pub every: usize,
    pub first: usize,
}

impl Series {
    pub const ALL: Self = Self { every: 1, first: 0 };

    /// Those that make sense, where the rules play so many `rounds`.
    pub(super) fn candidates(boards: &[Board<'_>], rounds: usize) -> Vec<Self> {
        if let Some(every) = period(boards, rounds) {
            (0..every).map(|first| Self { every, first }).collect()
        } else if comes_twice(boards, rounds) {
            vec![Self::ALL, Self { every: 2, first: 1 }]
        } else {
            vec![Self::ALL]
        }
    }
}

/// After how many boards the labels repeat, if they are not all the same.
fn period(boards: &[Board<'_>], rounds: usize) -> Option<usize> {
    // The first may be the starting board, or lack a label because each follows its board.
    let labels = Vec::from_iter(boards.iter().skip(1).map(|board| &board.label));
    let repeats_after = |&period: &usize| labels[period..].iter().zip(&labels).all(|(a, b)| a == b);
    let seen = (1..labels.len().min(MOST_IN_A_ROUND + 1)).find(repeats_after);
    let is_one_round = rounds == 1
        && boards.len() <= MOST_IN_A_ROUND
        && labels.iter().any(|label| **label != boards[0].label);
    seen.or(is_one_round.then_some(boards.len())).filter(|&period| period > 1)
}

/// As when a loop prints at both of its ends.
fn comes_twice(boards: &[Board<'_>], rounds: usize) -> bool {
    [0, 1].into_iter().any(|first| {
        let pairs = boards.get(first..).unwrap_or_default().as_chunks::<2>().0;
        // One pair alone may be a round in which a wrong program changes nothing.
        let is_no_chance = pairs.len() > 1 || (pairs.len() == 1 && boards.len() == 2 * rounds);
        is_no_chance && pairs.iter().all(|[a, b]| a.rows == b.rows)
    })
}
