//! A program may print more than one board in a round. Then only some of them are the round's.

use super::printed::Board;

/// No loop prints more different boards than this.
const MOST_LABELS: usize = 12;

pub struct Series<'a, 'b> {
    pub boards: Vec<&'b Board<'a>>,
    pub choice: Choice,
}

/// Which of the printed boards are compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    All,
    /// Those with this label, such as `after` and not `visited`.
    Labelled(String),
    /// Each is printed twice, as at both ends of a loop.
    EverySecond,
}

/// Every way of choosing that makes sense, with all the boards first. The rules play so many `rounds`.
pub fn choices<'a, 'b>(boards: &'b [Board<'a>], rounds: usize) -> Vec<Series<'a, 'b>> {
    let mut all = vec![Series { boards: boards.iter().collect(), choice: Choice::All }];
    let mut labels = Vec::from_iter(boards.iter().map(|board| &board.label));
    labels.sort();
    labels.dedup();
    if (2..=MOST_LABELS).contains(&labels.len()) {
        all.extend(labels.into_iter().map(|label| Series {
            boards: boards.iter().filter(|board| board.label == *label).collect(),
            choice: Choice::Labelled(label.clone()),
        }));
    }
    let is_paired_from = |first: usize| {
        let pairs = boards.get(first..).unwrap_or_default().as_chunks::<2>().0;
        // One pair alone may be a round in which a wrong program changes nothing.
        let is_no_chance = pairs.len() > 1 || (pairs.len() == 1 && boards.len() == 2 * rounds);
        is_no_chance && pairs.iter().all(|[a, b]| a.rows == b.rows)
    };
    if is_paired_from(0) || is_paired_from(1) {
        let boards = boards.iter().skip(1).step_by(2).collect();
        all.push(Series { boards, choice: Choice::EverySecond });
    }
    all
}
