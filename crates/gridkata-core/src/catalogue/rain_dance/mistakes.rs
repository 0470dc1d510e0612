//! The known mistakes of rain-dance: which models make each, and where it shows.

use super::models::{Quirk, Sky};
use super::{Move, RainDance};
use crate::catalogue::original::{ModelledMistake, Patch};
use crate::input::Compact;
use crate::problem::Prediction;
use crate::text::{Text, text};
use crate::trace::Annotation;

/// The phases of a move, as the explanation numbers its frames.
#[derive(Clone, Copy)]
enum Phase {
    Move = 1,
    Copy = 3,
    Form = 4,
}

const STALE: [Quirk; 2] = [Quirk::KeepsMarks, Quirk::CopiesByKeptMarks];
/// How many times a program may add N before it takes the remainder.
const LAPS: [i64; 7] = [0, 1, 2, 3, 4, 5, 10];

pub const WRONG_SOLUTIONS: &[Patch] = &[
    Patch { mistake: "threshold-above-two", old: ">= 2 &&", new: "> 2 &&" },
    Patch { mistake: "cloud-forms-where-it-rained", old: " && !rained[cell]", new: "" },
    Patch { mistake: "stale-cloud-marks", old: "        rained.fill(false);\n", new: "" },
];

pub const MISTAKES: &[ModelledMistake] = &[
    ModelledMistake {
        id: "diagonals-wrap",
        variants: 2,
        depends_on_order: false,
        predict: |input, variant| total(input, Quirk::WrapsDiagonals { everywhere: variant == 0 }),
        annotate: |input, variant| {
            first_difference(input, Quirk::WrapsDiagonals { everywhere: variant == 0 })
        },
    },
    ModelledMistake {
        id: "rain-and-copy-fused",
        variants: 1,
        depends_on_order: false,
        predict: |input, _| fused_total(input),
        annotate: |input, _| {
            let missed = |sky: &Sky, step| {
                sky.freshly_wet_pairs(step).iter().map(|&[_, near]| near).collect()
            };
            first_hazard(
                input,
                missed,
                Phase::Copy,
                |at| text!("{at} was dry until this rain, and counts as wet.", "{at}은 이번 비로 물이 생겼으므로 세어야 합니다."; at),
            )
        },
    },
    ModelledMistake {
        id: "cloud-forms-where-it-rained",
        variants: 1,
        depends_on_order: false,
        predict: |input, _| total(input, Quirk::FormsWhereItRained),
        annotate: |input, _| first_difference(input, Quirk::FormsWhereItRained),
    },
    ModelledMistake {
        id: "threshold-above-two",
        variants: 1,
        depends_on_order: false,
        predict: |input, _| total(input, Quirk::FormsAboveTwo),
        annotate: |input, _| first_difference(input, Quirk::FormsAboveTwo),
    },
    ModelledMistake {
        id: "negative-wrap",
        variants: LAPS.len(),
        depends_on_order: false,
        predict: |input, variant| {
            let board = RainDance::from_input(input.clone());
            match find_hazard(&board, |sky, step| overshooting(sky, step, LAPS[variant])) {
                Some(_) => Prediction::Garbled,
                None => total(input, Quirk::None),
            }
        },
        annotate: |input, variant| {
            first_hazard(
                input,
                |sky, step| overshooting(sky, step, LAPS[variant]),
                Phase::Move,
                |at| text!("a cloud goes below index 0 and must land on {at}.", "좌표가 음수가 된 구름은 {at}에 도착해야 합니다."; at),
            )
        },
    },
    ModelledMistake {
        id: "stale-cloud-marks",
        variants: STALE.len(),
        depends_on_order: false,
        predict: |input, variant| total(input, STALE[variant]),
        annotate: |input, variant| first_difference(input, STALE[variant]),
    },
];

fn total(input: &Compact, quirk: Quirk) -> Prediction {
    let board = RainDance::from_input(input.clone());
    let mut sky = Sky::new(&board);
    board.moves().for_each(|step| sky.advance(step, quirk));
    Prediction::number(sky.total())
}

/// What is lost depends on the order of the clouds. In the last move it can be bounded: of two
/// dry neighbours at least the first misses the second. An earlier loss may change anything.
fn fused_total(input: &Compact) -> Prediction {
    let board = RainDance::from_input(input.clone());
    let (mut sky, mut pairs) = (Sky::new(&board), Vec::new());
    for step in board.moves() {
        if !pairs.is_empty() {
            return Prediction::Unknown;
        }
        pairs = sky.freshly_wet_pairs(step);
        sky.advance(step, Quirk::None);
    }
    pairs.sort_unstable();
    let mutual =
        pairs.iter().filter(|&&[cell, near]| pairs.binary_search(&[near, cell]).is_ok()).count();
    let total = sky.total() as i64;
    Prediction::Between(total - pairs.len() as i64, total - mutual as i64 / 2)
}

/// Where the clouds land that go more than `laps` boards past the top or the left.
fn overshooting(sky: &Sky, step: Move, laps: i64) -> Vec<usize> {
    let is_far = |&&cloud: &&usize| sky.lowest_index(cloud, step) < -laps * sky.size.rows as i64;
    sky.clouds.iter().filter(is_far).map(|&cloud| sky.landing(cloud, step)).collect()
}

/// The number of the first move for which `hazard` finds cells, and those cells.
fn find_hazard(
    board: &RainDance,
    mut hazard: impl FnMut(&Sky, Move) -> Vec<usize>,
) -> Option<(usize, Vec<usize>)> {
    let mut sky = Sky::new(board);
    (1..).zip(board.moves()).find_map(|(number, step)| {
        let cells = hazard(&sky, step);
        sky.advance(step, Quirk::None);
        (!cells.is_empty()).then_some((number, cells))
    })
}

fn first_hazard(
    input: &Compact,
    hazard: impl FnMut(&Sky, Move) -> Vec<usize>,
    phase: Phase,
    describe: impl Fn(Text) -> Text,
) -> Annotation {
    let board = RainDance::from_input(input.clone());
    let Some((number, cells)) = find_hazard(&board, hazard) else { return Annotation::default() };
    let size = Sky::new(&board).size;
    let what = describe(size.name(cells[0]));
    let cells = cells.into_iter().map(|cell| size.cell(cell)).collect();
    Annotation {
        frame: Some(4 * (number - 1) + phase as usize),
        caption: text!("Move {number}: {what}", "{number}번째 이동: {what}"; what),
        marked: Some((text!("where it goes wrong", "틀리는 곳"), cells)),
        routes: Vec::new(),
    }
}

/// Points at the cells whose amounts a model is the first time wrong about.
fn first_difference(input: &Compact, quirk: Quirk) -> Annotation {
    let mut wrong = Sky::new(&RainDance::from_input(input.clone()));
    let amounts = std::cell::Cell::new((0, 0));
    let differing = |before: &Sky, step| {
        let mut right = before.clone();
        right.advance(step, Quirk::None);
        wrong.advance(step, quirk);
        let cells: Vec<usize> =
            (0..right.water.len()).filter(|&cell| right.water[cell] != wrong.water[cell]).collect();
        cells.first().inspect(|&&cell| amounts.set((right.water[cell], wrong.water[cell])));
        cells
    };
    first_hazard(input, differing, Phase::Form, |at| {
        let (right, wrong) = amounts.get();
        text!(
            "{at} must end with {right}, but your program has {wrong}.",
            "{at}의 물은 {right}인데 프로그램에서는 {wrong}입니다."; at
        )
    })
}
