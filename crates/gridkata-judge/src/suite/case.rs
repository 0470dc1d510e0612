//! One input with its answer, and where it comes from.

use std::sync::Arc;

use gridkata_core::input::{Input, Measure, Planned, Purpose, Reach};
use gridkata_core::output::Output;
use gridkata_core::text::{Text, printable, text};

#[derive(Debug)]
pub struct Case {
    /// For programs and file names, such as `sample-1` or `largest-spiral`.
    pub name: String,
    pub origin: Origin,
    pub input: Input,
    pub answer: Output,
    pub weight: Weight,
    pub(crate) reach: Reach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// No sound program needs any time or memory for it.
    Small,
    Medium,
    /// Its time matters, so it runs alone. For a problem of brute force, 8×8 is such a size.
    Timed,
}

#[derive(Clone, Debug)]
pub enum Origin {
    /// With its name.
    Sample(String),
    /// A file of the learner's, with its name.
    Given(String),
    /// A file of the problem's author, with its name.
    Authored(String),
    Designed,
    Planned(Planned),
    /// One of the problem's worst cases, by its index.
    Worst(usize),
    /// From the problem's own generator, with this seed.
    Generator(u64),
    /// In the style that follows from this seed.
    Varied(u64),
    /// Reached by changing another input, step by step.
    Searched,
}

impl Case {
    pub(crate) fn new(name: String, origin: Origin, input: Input, answer: Output) -> Self {
        let Measure { cells, records, .. } = input.measure();
        let (rows, cols) = input.schema().largest_tested();
        // Where all inputs have one size, as in sudoku, the size says nothing about the work.
        let is_trap =
            matches!(origin, Origin::Designed) && input.schema().smallest() == (rows, cols);
        let weight = match cells {
            ..=100 if is_trap => Weight::Small,
            _ if cells > 20_000 || 2 * cells > rows.saturating_mul(cols) => Weight::Timed,
            ..=100 if records <= 12 => Weight::Small,
            _ => Weight::Medium,
        };
        Self { name, origin, reach: input.reach(), input, answer, weight }
    }

    /// Ready to be kept for long.
    pub(super) fn stored(mut self) -> Arc<Self> {
        if self.weight == Weight::Timed {
            self.input.shed_values();
        }
        Arc::new(self)
    }

    pub fn is_small(&self) -> bool {
        self.weight == Weight::Small
    }

    pub(crate) fn can_be_resized(&self) -> bool {
        matches!(
            self.origin,
            Origin::Planned(_) | Origin::Worst(_) | Origin::Generator(_) | Origin::Varied(_)
        )
    }
}

impl Origin {
    /// As a learner would say it.
    pub fn words(&self) -> Text {
        let largest = || text!("one of the largest inputs", "가장 큰 입력 가운데 하나");
        match self {
            Self::Sample(name) => text!("sample {name}", "예제 {name}").map(printable),
            Self::Given(name) => text!("your file {name}", "직접 넣은 {name} 파일").map(printable),
            Self::Authored(name) => {
                text!("the author's case {name}", "출제자가 만든 {name} 입력").map(printable)
            }
            Self::Designed => text!("a trap for common mistakes", "흔한 실수를 노린 입력"),
            Self::Planned(planned) => match planned.purpose {
                Purpose::Small => text!("a small random input", "작은 무작위 입력"),
                Purpose::Boundary => {
                    text!("an input at the edge of the limits", "제한의 경계에 있는 입력")
                }
                Purpose::Medium => text!("a mid-size random input", "중간 크기의 무작위 입력"),
                Purpose::Largest => largest(),
            },
            Self::Varied(_) => text!("an input with a pattern", "무늬가 있는 입력"),
            Self::Searched => text!("an input with an unusual answer", "답이 특이한 입력"),
            Self::Worst(_) => largest(),
            Self::Generator(_) => {
                text!("an input of the problem's generator", "문제의 생성기가 만든 입력")
            }
        }
    }
}
