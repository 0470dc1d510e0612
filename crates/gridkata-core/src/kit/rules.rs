//! Makes [`Rules`] out of one function.

use std::collections::HashSet;
use std::io::Read;
use std::sync::Arc;

use super::pictures::Pictures;
use super::recording::Recording;
use super::run::Run;
use super::stack::side_by_side;
use super::twist::{Slip, Twist};
use super::waste::Repeat;
use super::{inputs, locate};
use crate::diagnosis::{any_model_hangs, exposing};
use crate::failure::{Failure, Result};
use crate::grid::Size;
use crate::input::{Bounds, Input, Layout, Schema};
use crate::output::{Output, have_same_words};
use crate::problem::{Designed, Method, Mistake, Model, Outcome, Prediction, Rules, Visits, Waste};
use crate::progress::Progress;
use crate::rng::Rng;
use crate::rounds::Rounds;
use crate::text::Text;
use crate::trace::{Annotation, Trace, common_size};

/// With this many failures for each model, a second and rarer fault does not hide the first.
const EXPOSURES: usize = 3 * Mistake::ENOUGH_HITS;
/// For faults that no model makes, the suite has inputs of many styles, each with another answer.
const VARIED_CASES: usize = 40;
const VARIED_DRAWS: usize = 200;
const LONGEST_VARIED_SIDE: usize = 16;
/// How often the own generator is asked again when its input is invalid.
const OWN_DRAWS: usize = 30;

/// A problem's rules as one function, with what it takes to draw and to test them.
#[derive(Clone, Copy)]
pub struct Kit {
    answer: fn(&Input, &mut Run<'_>) -> Output,
    pictures: &'static str,
    twists: &'static [Twist],
    repeats: &'static [Repeat],
    constraint: fn(&Input) -> Option<Text>,
    may_refuse: bool,
    has_rounds: bool,
    checker: Option<fn(&Input, &str) -> Option<Text>>,
    generator: Option<fn(Size, &mut Rng) -> String>,
    shrinker: Option<fn(&Input) -> Vec<String>>,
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
            repeats: &[],
            constraint: |_| None,
            may_refuse: false,
            has_rounds: false,
            checker: None,
            generator: None,
            shrinker: None,
            worst: |_, _| Vec::new(),
            time_exponent: None,
        }
    }

    pub const fn with_twists(self, twists: &'static [Twist]) -> Self {
        Self { twists, ..self }
    }

    /// See [`Rules::wastes`].
    pub const fn with_repeats(self, repeats: &'static [Repeat]) -> Self {
        Self { repeats, ..self }
    }

    /// `constraint` says why an input that the declaration allows is invalid even so.
    pub const fn with_constraint(self, constraint: fn(&Input) -> Option<Text>) -> Self {
        Self { constraint, ..self }
    }

    /// Says that the rules may [refuse](Run::refuse) an input.
    pub const fn refusing(self) -> Self {
        Self { may_refuse: true, ..self }
    }

    /// Says that the rules [end each round](Run::end_round) of changing the input's grid.
    pub const fn in_rounds(self) -> Self {
        Self { has_rounds: true, ..self }
    }

    /// For a problem with several right outputs. `checker` says why one is wrong.
    pub const fn with_checker(self, checker: fn(&Input, &str) -> Option<Text>) -> Self {
        Self { checker: Some(checker), ..self }
    }

    /// For a problem whose random inputs seldom show anything. `generator` writes an input of about
    /// the given size; one that turns out invalid is dropped.
    pub const fn with_generator(self, generator: fn(Size, &mut Rng) -> String) -> Self {
        Self { generator: Some(generator), ..self }
    }

    /// See [`Rules::simpler_inputs`].
    pub const fn with_shrinker(self, shrinker: fn(&Input) -> Vec<String>) -> Self {
        Self { shrinker: Some(shrinker), ..self }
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
        Slip::of(self.twists[model.mistake], model.variant)
    }

    fn twisted(&self, slip: Slip, input: &Input, answer: &Output) -> Prediction {
        let mut run = Run::new(slip, None);
        let output = (self.answer)(input, &mut run);
        let is_accepted = self.checker.is_some_and(|check| check(input, output.as_str()).is_none());
        let outcome =
            if is_accepted { Outcome::Right } else { Outcome::of_output(&output, answer) };
        run.doubt.unwrap_or(Prediction::Exactly(outcome))
    }

    /// The answer, or else the promise that the input breaks.
    fn checked_answer(&self, input: &Input) -> Result<Output> {
        (self.constraint)(input).map_or(Ok(()), |reason| Err(Failure::new(reason)))?;
        let mut run = Run::default();
        let answer = (self.answer)(input, &mut run);
        run.refusal.map_or(Ok(answer), |reason| Err(Failure::new(reason)))
    }

    /// It fits the declaration, but may break other constraints.
    fn generated(&self, schema: &Arc<Schema>, seed: u64, size: Size) -> Option<Input> {
        let (least, most) = (schema.smallest(), schema.largest(Bounds::Official));
        let size =
            Size { rows: size.rows.clamp(least.0, most.0), cols: size.cols.clamp(least.1, most.1) };
        let text = self.generator?(size, &mut Rng::new(seed));
        schema.read_input(text.as_bytes(), Layout::Exact, Bounds::Official).ok()
    }

    fn record<'a>(
        &self,
        input: &Input,
        slip: Slip,
        pictures: &'a Pictures,
    ) -> Result<(Recording<'a>, Output)> {
        let boards = input.boards();
        let layers = boards.iter().map(|board| board.size.layers).max().unwrap_or(1);
        let recording = Recording::new(pictures, side_by_side(common_size(&boards)?, layers));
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
        if self.may_refuse {
            return Ok(self.checked_answer(input).err());
        }
        Ok((self.constraint)(input).map(Failure::new))
    }

    fn accepts(&self, input: &Input, output: &str, answer: &str) -> Result<bool> {
        Ok(match self.checker {
            Some(check) => check(input, output).is_none(),
            None => have_same_words(output, answer),
        })
    }

    fn objection(&self, input: &Input, output: &str, _: &str) -> Result<Option<Text>> {
        Ok(self.checker.and_then(|check| check(input, output)))
    }

    fn solve(
        &self,
        schema: &Arc<Schema>,
        source: &mut dyn Read,
        _: Method,
        progress: &Progress,
    ) -> Result<Output> {
        let input = schema.read_input(source, Layout::Forgiving, Bounds::Official)?;
        progress.begin(0);
        self.checked_answer(&input)
    }

    fn own_input(&self, schema: &Arc<Schema>, seed: u64, size: Size) -> Result<Option<Input>> {
        let mut seeds = Rng::new(seed);
        let mut drawn = (0..OWN_DRAWS).filter_map(|_| self.generated(schema, seeds.seed(), size));
        Ok(drawn.find(|input| matches!(self.broken_constraint(input), Ok(None))))
    }

    fn simpler_inputs(&self, input: &Input) -> Option<Vec<Input>> {
        let read = |text: String| {
            input.schema().read_input(text.as_bytes(), Layout::Exact, Bounds::Official).ok()
        };
        Some(self.shrinker?(input).into_iter().filter_map(read).collect())
    }

    fn trace(&self, input: &Input) -> Result<Trace> {
        self.broken_constraint(input)?.map_or(Ok(()), Err)?;
        let pictures = Pictures::parse(self.pictures);
        let (recording, answer) = self.record(input, Slip::default(), &pictures)?;
        Ok(recording.finish(answer))
    }

    fn has_rounds(&self) -> bool {
        self.has_rounds
    }

    fn rounds(&self, input: &Input, most: usize) -> Option<Rounds> {
        let mut run = self.has_rounds.then(|| Run::collecting(Rounds::new(input.grid(), most)))?;
        (self.answer)(input, &mut run);
        run.boards
    }

    fn time_exponent(&self) -> Option<u32> {
        self.time_exponent
    }

    fn designed_cases(
        &self,
        schema: &Arc<Schema>,
        seed: u64,
    ) -> Result<Vec<(&'static str, Input)>> {
        let is_valid = |input: &Input| matches!(self.broken_constraint(input), Ok(None));
        let own = inputs::small_orders(schema, seed)
            .filter_map(|(seed, size)| self.generated(schema, seed, size))
            .filter(|input| input.measure().cells <= inputs::most_cells(schema));
        let small = own.chain(inputs::small(schema, seed));
        let traps = exposing(self, small.filter(is_valid), EXPOSURES)?;
        let mut cases = Vec::from_iter(traps.into_iter().map(|input| ("trap", input)));
        let (mut answers, draws) =
            (HashSet::new(), inputs::varied(schema, seed, LONGEST_VARIED_SIDE));
        for input in draws.take(VARIED_DRAWS).flatten().filter(is_valid) {
            if answers.insert(self.answer(&input)?.to_string()) {
                cases.push(("pattern", input));
            }
            if answers.len() == VARIED_CASES {
                break;
            }
        }
        Ok(cases)
    }

    fn worst_cases(&self, seed: u64, side: usize) -> Vec<Designed> {
        (self.worst)(side, &mut Rng::new(seed))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        self.twists.iter().map(|twist| twist.mistake()).collect()
    }

    fn predict(&self, model: Model, input: &Input, answer: &Output) -> Result<Prediction> {
        Ok(self.twisted(self.slip(model), input, answer))
    }

    fn predict_both(
        &self,
        [first, second]: [Model; 2],
        input: &Input,
        answer: &Output,
    ) -> Option<Prediction> {
        Some(self.twisted(self.slip(first).and(self.slip(second)), input, answer))
    }

    fn wastes(&self) -> Vec<Waste> {
        self.repeats.iter().map(|repeat| repeat.waste()).collect()
    }

    fn visits(&self, waste: usize, input: &Input) -> Visits {
        self.repeats[waste].visits(input, |run| drop((self.answer)(input, run)))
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
        let twist = self.twists[model.mistake];
        let (frame, cells, caption) = if let Some((frame, cells)) = wrong.blamed.take() {
            (frame, cells, pictures.caption(twist.id, &[]).or_else(|| twist.caption())?)
        } else if !right.settling.is_empty() {
            (usize::MAX, right.settling.clone(), pictures.missed(twist.id)?)
        } else {
            return locate::first_difference(&right.finish(answer), &wrong.finish(output));
        };
        let (frame, marked) = (frame.min(right.next_frame() - 1), Some((locate::label(), cells)));
        Some(Annotation { frame: Some(frame), caption, marked, routes: Vec::new() })
    }
}
