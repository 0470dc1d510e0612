//! Known mistakes, the models that make them, and what a model expects a program to do.

use crate::output::{Output, have_same_words};
use crate::text::Text;

#[derive(Clone, Debug)]
pub struct Mistake {
    pub id: String,
    /// How many models make it, each in a way that learners do.
    pub variants: usize,
    /// The output hangs on the order of visits, so the models cannot cover every program.
    pub depends_on_order: bool,
    /// How many wrong outputs a model must predict before the mistake is named.
    pub least_hits: usize,
    /// What goes wrong and how to fix it, unless the problem has words of its own for that.
    pub explanation: Option<Text>,
}

impl Mistake {
    /// The usual number of [`least_hits`](Self::least_hits). The suite is made to offer as many.
    pub const ENOUGH_HITS: usize = 4;

    /// Every model of every mistake, in order.
    pub fn models(mistakes: &[Self]) -> impl Iterator<Item = Model> {
        mistakes.iter().enumerate().flat_map(|(mistake, own)| {
            (0..own.variants).map(move |variant| Model { mistake, variant })
        })
    }
}

/// One way of making one mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Model {
    pub mistake: usize,
    pub variant: usize,
}

/// What a program does on one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right,
    /// It prints this, which is wrong.
    Wrong(String),
    Crash,
    OverLimit,
}

impl Outcome {
    /// Of a program that prints `output` where only `answer` is right.
    pub fn of_output(output: &Output, answer: &Output) -> Self {
        if have_same_words(output.as_str(), answer.as_str()) {
            Self::Right
        } else {
            Self::Wrong(output.to_string())
        }
    }

    /// The output, if it is one number.
    fn number(&self, answer: &Output) -> Option<i64> {
        match self {
            Self::Right => answer.as_str().parse().ok(),
            Self::Wrong(output) => output.trim().parse().ok(),
            Self::Crash | Self::OverLimit => None,
        }
    }
}

/// What a model expects a program to do on one input. Ranges include both ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prediction {
    Exactly(Outcome),
    /// It prints a number in this range.
    Between(i64, i64),
    /// It does anything but print a number in this range, as a search does that finds no route.
    NotBetween(i64, i64),
    /// It is sure to be wrong, but programs differ in how.
    Fails,
    /// It most likely crashes or prints nonsense.
    Garbled,
    /// It never ends, or gives up with nonsense.
    Stuck,
    Unknown,
}

impl Prediction {
    pub fn number(number: u64) -> Self {
        Self::Between(number as i64, number as i64)
    }

    /// Whether a program that is like the model may have this outcome.
    pub fn allows(&self, outcome: &Outcome, answer: &Output) -> bool {
        let is_between =
            |low, high| outcome.number(answer).is_some_and(|number| (low..=high).contains(&number));
        match (self, outcome) {
            (Self::Exactly(Outcome::Wrong(expected)), Outcome::Wrong(output)) => {
                have_same_words(expected, output)
            }
            (Self::Exactly(expected), _) => expected == outcome,
            (&Self::Between(low, high), _) => is_between(low, high),
            (&Self::NotBetween(low, high), _) => !is_between(low, high),
            (Self::Fails, _) => *outcome != Outcome::Right,
            (Self::Garbled | Self::Stuck | Self::Unknown, _) => true,
        }
    }

    pub fn surely_fails(&self, answer: &Output) -> bool {
        !self.allows(&Outcome::Right, answer)
    }

    pub fn may_fail(&self, answer: &Output) -> bool {
        match *self {
            Self::Exactly(Outcome::Right) | Self::Unknown => false,
            Self::Between(low, high) => low < high || self.surely_fails(answer),
            _ => true,
        }
    }
}
