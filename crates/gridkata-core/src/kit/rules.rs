//! Makes [`Rules`] out of one function.

use std::sync::Arc;

use super::locate;
use super::pictures::Pictures;
use super::recording::Recording;
use super::run::Run;
use super::small_inputs::small_inputs;
use super::twist::{Slip, Twist};
use crate::diagnosis::{any_model_hangs, exposing};
use crate::failure::{Failure, Result};
use crate::input::{Input, Schema};
use crate::output::Output;
use crate::problem::{Designed, Mistake, Model, Outcome, Prediction, Rules};
use crate::rng::Rng;
use crate::text::{Text, text};
use crate::trace::{Annotation, Trace, common_size};

/// With this many failures for each model, a second and rarer fault does not hide the first.
const EXPOSURES: usize = 3 * Mistake::ENOUGH_HITS;

/// A problem's rules as one function, with what it takes to draw and to test them.
#[derive(Clone, Copy)]
pub struct Kit {
    answer: fn(&Input, &mut Run<'_>) -> Output,
    pictures: &'static str,
    twists: &'static [Twist],
    constraint: fn(&Input) -> Option<Text>,
    worst: fn(usize, &mut Rng) -> Vec<Designed>,
    time_exponent: Option<u32>,
}

impl Kit {
    /// `pictures` is the text of the problem's `pictures.toml`. The rules must take at least one frame.
    pub const fn new(answer: fn(&Input, &mut Run<'_>) -> Output, pictures: &'static str) -> Self {
        Self {
            answer,
            pictures,
            twists: &[],
            constraint: |_| None,
            worst: |_, _| Vec::new(),
            time_exponent: None,
        }
    }

    pub const fn with_twists(self, twists: &'static [Twist]) -> Self {
        Self { twists, ..self }
    }

    /// `constraint` says why an input that the declaration allows is invalid even so.
    pub const fn with_constraint(self, constraint: fn(&Input) -> Option<Text>) -> Self {
        Self { constraint, ..self }
    }

    /// See [`Rules::worst_cases`].
    pub const fn with_worst_cases(self, worst: fn(usize, &mut Rng) -> Vec<Designed>) -> Self {
        Self { worst, ..self }
    }

    /// Says that a right program needs time in proportion to the cells.
    pub const fn linear(self) -> Self {
        Self { time_exponent: Some(1), ..self }
    }

    fn slip(&self, model: Model) -> Slip {
        Slip(Some((self.twists[model.mistake].id, model.variant)))
    }

    fn record<'a>(
        &self,
        input: &Input,
        slip: Slip,
        pictures: &'a Pictures,
    ) -> Result<(Recording<'a>, Output)> {
        let recording = Recording::new(pictures, common_size(&input.boards())?);
        let mut run = Run::new(slip, Some(recording));
        let answer = (self.answer)(input, &mut run);
        Ok((run.recording.expect("a run keeps its recording"), answer))
    }
}

impl Rules for Kit {
    fn answer(&self, input: &Input) -> Result<Output> {
        Ok((self.answer)(input, &mut Run::default()))
    }

    fn broken_constraint(&self, input: &Input) -> Result<Option<Failure>> {
        Ok((self.constraint)(input).map(Failure::new))
    }

    fn trace(&self, input: &Input) -> Result<Trace> {
        self.broken_constraint(input)?.map_or(Ok(()), Err)?;
        let pictures = Pictures::parse(self.pictures);
        let (recording, answer) = self.record(input, Slip::default(), &pictures)?;
        Ok(recording.finish(answer))
    }

    fn time_exponent(&self) -> Option<u32> {
        self.time_exponent
    }

    fn designed_cases(
        &self,
        schema: &Arc<Schema>,
        seed: u64,
    ) -> Result<Vec<(&'static str, Input)>> {
        let valid = small_inputs(schema, seed).filter(|input| (self.constraint)(input).is_none());
        Ok(exposing(self, valid, EXPOSURES)?.into_iter().map(|input| ("trap", input)).collect())
    }

    fn worst_cases(&self, seed: u64, side: usize) -> Vec<Designed> {
        (self.worst)(side, &mut Rng::new(seed))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        self.twists.iter().map(|twist| twist.mistake()).collect()
    }

    fn predict(&self, model: Model, input: &Input, answer: &Output) -> Result<Prediction> {
        let mut run = Run::new(self.slip(model), None);
        let output = (self.answer)(input, &mut run);
        Ok(run.doubt.unwrap_or_else(|| Prediction::Exactly(Outcome::of_output(&output, answer))))
    }

    fn may_hang(&self, input: &Input) -> bool {
        any_model_hangs(self, input)
    }

    fn locate(&self, model: Model, input: &Input) -> Option<Annotation> {
        let pictures = Pictures::parse(self.pictures);
        let (right, answer) = self.record(input, Slip::default(), &pictures).ok()?;
        let (mut wrong, output) = self.record(input, self.slip(model), &pictures).ok()?;
        // Frames that stand for several cannot be set side by side.
        if right.stride() > 1 || wrong.stride() > 1 {
            return None;
        }
        let Some((frame, cells)) = wrong.blamed.take() else {
            return locate::first_difference(&right.finish(answer), &wrong.finish(output));
        };
        let id = self.twists[model.mistake].id;
        let caption = if id == Twist::ROWS_AND_COLUMNS_SWAPPED.id {
            text!(
                "With rows and columns swapped, the marked cells lie outside the board.",
                "행과 열을 바꿔 쓰면 표시한 칸이 판 밖에 놓입니다."
            )
        } else {
            pictures.caption(id, &[])?
        };
        let marked = Some((locate::label(), cells));
        Some(Annotation { frame: Some(frame), caption, marked, routes: Vec::new() })
    }
}
