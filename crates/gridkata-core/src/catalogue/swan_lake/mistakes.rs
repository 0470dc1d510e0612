//! The known mistakes of swan-lake: which models make each, and where it shows.

use super::models::{Lake, Melt, NEVER, Swim};
use crate::catalogue::original::{ModelledMistake, Patch};
use crate::input::Compact;
use crate::problem::Prediction;
use crate::text::{Text, text};
use crate::trace::Annotation;

type Model = (Melt, Swim);

const BOTH: [bool; 2] = [true; 2];
const FIRST: [bool; 2] = [true, false];
const SECOND: [bool; 2] = [false, true];
const NEITHER: [bool; 2] = [false; 2];

const fn trusting(from: usize, swim: Swim) -> Swim {
    Swim { from, trusts_thaw: true, ..swim }
}

const IDLE_SWANS: [Model; 6] = [
    (Melt::FromSwans { marked: NEITHER, relays: false }, Swim::RIGHT),
    (Melt::FromSwans { marked: NEITHER, relays: true }, Swim::RIGHT),
    (Melt::FromSwans { marked: FIRST, relays: false }, Swim::RIGHT),
    (Melt::FromSwans { marked: SECOND, relays: false }, Swim::RIGHT),
    (Melt::FromSwans { marked: NEITHER, relays: false }, trusting(0, Swim::RIGHT)),
    (Melt::FromSwans { marked: NEITHER, relays: false }, trusting(1, Swim::RIGHT)),
];

const IDLE_PONDS: [Model; 6] = [
    (Melt::FromPonds { marked: BOTH, grows: true }, Swim::RIGHT),
    (Melt::FromPonds { marked: FIRST, grows: true }, Swim::RIGHT),
    (Melt::FromPonds { marked: SECOND, grows: true }, Swim::RIGHT),
    (Melt::FromPonds { marked: BOTH, grows: false }, Swim::RIGHT),
    (Melt::FromPonds { marked: BOTH, grows: false }, trusting(0, Swim::RIGHT)),
    (Melt::FromPonds { marked: BOTH, grows: false }, trusting(1, Swim::RIGHT)),
];

const SLANTING: Swim = Swim { across_corners: true, ..Swim::RIGHT };
const CORNER_CONTACT: [Model; 7] = [
    (Melt::AcrossCorners, SLANTING),
    (Melt::AcrossCorners, Swim::RIGHT),
    (Melt::AcrossCorners, trusting(0, Swim::RIGHT)),
    (Melt::AcrossCorners, trusting(1, Swim::RIGHT)),
    (Melt::Right, SLANTING),
    (Melt::Right, trusting(0, SLANTING)),
    (Melt::Right, trusting(1, SLANTING)),
];

const MISSED_JOINS: [Model; 2] = [
    (Melt::Right, Swim { same_day_delay: 1, ..Swim::RIGHT }),
    (Melt::Right, Swim { same_day_delay: NEVER, ..Swim::RIGHT }),
];

pub const WRONG_SOLUTIONS: &[Patch] = &[Patch {
    mistake: "day-zero-skipped",
    old: "if ponds.root(",
    new: "if day > 0 && ponds.root(",
}];

pub const MISTAKES: &[ModelledMistake] = &[
    ModelledMistake {
        id: "day-zero-skipped",
        variants: 2,
        depends_on_order: false,
        predict: |input, variant| {
            let lake = Lake::new(input);
            // A loop that runs while there is ice to melt never starts on open water.
            if variant == 1 && !lake.is_ice.contains(&true) {
                return Prediction::Unknown;
            }
            Prediction::number(lake.meeting(Melt::Right, Swim::RIGHT).max(1))
        },
        annotate: |input, _| {
            let lake = Lake::new(input);
            let caption = text!(
                "Day 0: the swans share a pond already.",
                "0일째: 두 백조가 이미 같은 물에 있습니다."
            );
            annotation(
                &lake,
                0,
                caption,
                text!("swans that can meet", "만날 수 있는 백조"),
                &lake.swans,
            )
        },
    },
    ModelledMistake {
        id: "swan-cell-not-water",
        variants: IDLE_SWANS.len(),
        depends_on_order: false,
        predict: |input, variant| predict(input, IDLE_SWANS[variant]),
        annotate: |input, variant| locate(input, IDLE_SWANS[variant]),
    },
    ModelledMistake {
        id: "only-swan-ponds-melt",
        variants: IDLE_PONDS.len(),
        depends_on_order: false,
        predict: |input, variant| predict(input, IDLE_PONDS[variant]),
        annotate: |input, variant| locate(input, IDLE_PONDS[variant]),
    },
    ModelledMistake {
        id: "diagonal-contact",
        variants: CORNER_CONTACT.len(),
        depends_on_order: false,
        predict: |input, variant| predict(input, CORNER_CONTACT[variant]),
        annotate: |input, variant| locate(input, CORNER_CONTACT[variant]),
    },
    ModelledMistake {
        id: "same-day-join-missed",
        variants: MISSED_JOINS.len(),
        depends_on_order: false,
        predict: |input, variant| predict(input, MISSED_JOINS[variant]),
        annotate: |input, variant| locate(input, MISSED_JOINS[variant]),
    },
];

fn predict(input: &Compact, (melt, swim): Model) -> Prediction {
    let lake = Lake::new(input);
    match lake.meeting(melt, swim) {
        NEVER => Prediction::Stuck,
        // With ice that never melts, the answer hangs on how the program's loop ends.
        _ if swim.trusts_thaw && lake.melt(melt).contains(&NEVER) => Prediction::Garbled,
        day => Prediction::number(day),
    }
}

/// Points at the ice that a model gets wrong, or else at the step that it gets wrong.
fn locate(input: &Compact, (melt, swim): Model) -> Annotation {
    let lake = Lake::new(input);
    let (right, wrong) = (lake.meeting(Melt::Right, Swim::RIGHT), lake.meeting(melt, swim));
    let (day, melted, believed) = (right.min(wrong), lake.melt(Melt::Right), lake.melt(melt));
    let place =
        |cells: &[usize]| cells.first().map_or_else(Text::default, |&cell| lake.size.name(cell));

    let differs = |&cell: &usize| (melted[cell] <= day) != (believed[cell] <= day);
    let cells: Vec<usize> = (0..melted.len()).filter(differs).collect();
    let at = place(&cells);
    if !cells.is_empty() && wrong > right {
        let caption = text!(
            "Day {day}: {at} has melted, but your program still has ice there.",
            "{day}일째: {at}의 얼음은 이미 녹았는데 프로그램에는 남아 있습니다."; at
        );
        return annotation(&lake, day, caption, text!("melts too late", "늦게 녹는 칸"), &cells);
    } else if !cells.is_empty() {
        let caption = text!(
            "Day {day}: {at} is still ice, but your program has melted it.",
            "{day}일째: {at}은 아직 얼음인데 프로그램은 녹였습니다."; at
        );
        return annotation(&lake, day, caption, text!("melts too early", "일찍 녹는 칸"), &cells);
    }

    let searched = if wrong < right { swim } else { Swim::RIGHT };
    let is_faulty = |&[from, to]: &[usize; 2]| {
        let (a, b) = (lake.size.cell(from), lake.size.cell(to));
        if wrong < right {
            a.0 != b.0 && a.1 != b.1
        } else {
            day > 0 && melted[from] == day && melted[to] == day
        }
    };
    let route = lake.swim(&believed, searched);
    let step = route.steps_to(lake.swans[1 - searched.from]).find(is_faulty).unwrap_or(lake.swans);
    let [from, to] = step.map(|cell| lake.size.name(cell));
    let caption = match wrong < right {
        true => text!(
            "Day {day}: {from} and {to} touch only at a corner.",
            "{day}일째: {from}과 {to}은 꼭짓점만 맞닿아 있습니다."; from, to
        ),
        false => text!(
            "Day {day}: {from} and {to} are both water now, and join the swans.",
            "{day}일째: {from}과 {to}이 모두 물이 되어 두 백조를 이어 줍니다."; from, to
        ),
    };
    annotation(&lake, day, caption, text!("where it goes wrong", "틀리는 곳"), &step)
}

fn annotation(lake: &Lake, day: u64, caption: Text, label: Text, cells: &[usize]) -> Annotation {
    let cells = cells.iter().map(|&cell| lake.size.cell(cell)).collect();
    Annotation {
        frame: Some(day as usize),
        caption,
        marked: Some((label, cells)),
        routes: Vec::new(),
    }
}
