//! What a problem must know about itself.

use std::io::Read;
use std::sync::Arc;
use std::time::Duration;

use super::files::TextFile;
use super::mistake::{Mistake, Model, Prediction};
use super::probe::{Probe, Refusal, Search};
use super::waste::{Visits, Waste};
use crate::failure::{Failure, Result};
use crate::grid::Size;
use crate::input::{Bounds, Input, Layout, Schema};
use crate::output::{Output, have_same_words};
use crate::progress::Progress;
use crate::rounds::Rounds;
use crate::text::Text;
use crate::trace::{Annotation, Trace, draw_input};

/// Which solver to use. All give the same answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Bit-parallel and vector code, on two cores if the input is large.
    #[default]
    Fast,
    /// The method to learn from and to write in a contest.
    Textbook,
}

/// An input that is made to show faults, in the exact layout.
#[derive(Clone, Debug)]
pub struct Designed {
    pub name: &'static str,
    pub text: String,
}

/// The rules of a problem. Only [`answer`](Self::answer) is required.
///
/// A method fails only if the problem itself is broken, as a folder is whose programs crash.
pub trait Rules: Send + Sync {
    /// One right output.
    fn answer(&self, input: &Input) -> Result<Output>;

    /// Why an input that the declaration allows is invalid even so.
    fn broken_constraint(&self, _input: &Input) -> Result<Option<Failure>> {
        Ok(None)
    }

    /// Whether `output` is right, given one right `answer`.
    fn accepts(&self, _input: &Input, output: &str, answer: &str) -> Result<bool> {
        Ok(have_same_words(output, answer))
    }

    /// What the problem's checker says about an output that it rejects, if anything.
    fn objection(&self, _input: &Input, _output: &str, _answer: &str) -> Result<Option<Text>> {
        Ok(None)
    }

    /// How the answer comes about. By default only the input is drawn.
    fn trace(&self, input: &Input) -> Result<Trace> {
        draw_input(input)
    }

    /// Whether it changes a board in rounds, and its statement says which board that is.
    fn has_rounds(&self) -> bool {
        false
    }

    /// The boards after the first `most` rounds, if it [has rounds](Self::has_rounds).
    fn rounds(&self, _input: &Input, _most: usize) -> Option<Rounds> {
        None
    }

    /// Reads an input as people have it, which must keep every limit and constraint.
    fn read_input(&self, schema: &Arc<Schema>, source: &mut dyn Read) -> Result<Input> {
        let input = schema.read_input(source, Layout::Forgiving, Bounds::Official)?;
        self.broken_constraint(&input)?.map_or(Ok(input), Err)
    }

    /// Answers straight from a stream. A fast solver does that without holding an [`Input`].
    fn solve(
        &self,
        schema: &Arc<Schema>,
        source: &mut dyn Read,
        _method: Method,
        progress: &Progress,
    ) -> Result<Output> {
        let input = self.read_input(schema, source)?;
        progress.begin(0);
        self.answer(&input)
    }

    /// The power of the number of cells by which the time of a right program grows, if known.
    fn time_exponent(&self) -> Option<u32> {
        None
    }

    /// An input of about the given size from the problem's own generator, if it has one.
    fn own_input(&self, _schema: &Arc<Schema>, _seed: u64, _size: Size) -> Result<Option<Input>> {
        Ok(None)
    }

    /// What a shrinker tries in place of the declaration's edits, where those make an input harder.
    /// The boldest come first.
    fn simpler_inputs(&self, _input: &Input) -> Option<Vec<Input>> {
        None
    }

    /// None if no search is wanted, since the problem's designed cases do that work.
    fn search(&self) -> Result<Option<Search>> {
        Ok(None)
    }

    /// Checks and answers an input for a search.
    fn probe(&self, input: &Input) -> Result<Probe> {
        let answer = match self.broken_constraint(input)? {
            Some(reason) => Err(Refusal::Invalid(reason)),
            None => Ok(self.answer(input)?),
        };
        Ok(Probe { answer, time: Duration::ZERO })
    }

    /// Inputs that show faults which random ones would miss.
    fn designed_cases(
        &self,
        _schema: &Arc<Schema>,
        _seed: u64,
    ) -> Result<Vec<(&'static str, Input)>> {
        Ok(Vec::new())
    }

    /// The slowest and the hungriest inputs. They are the same kinds for any `side` from 4 up, so
    /// that their cost can be compared.
    fn worst_cases(&self, _seed: u64, _side: usize) -> Vec<Designed> {
        Vec::new()
    }

    /// What [`Model::mistake`] indexes.
    fn mistakes(&self) -> Vec<Mistake> {
        Vec::new()
    }

    /// What a program that is like the model does on an input.
    fn predict(&self, _model: Model, _input: &Input, _answer: &Output) -> Result<Prediction> {
        Ok(Prediction::Unknown)
    }

    /// What a program does that makes two mistakes at once. None if the models cannot be combined.
    fn predict_both(
        &self,
        _models: [Model; 2],
        _input: &Input,
        _answer: &Output,
    ) -> Option<Prediction> {
        None
    }

    /// Where a model goes wrong on an input that it fails.
    fn locate(&self, _model: Model, _input: &Input) -> Option<Annotation> {
        None
    }

    /// Whether some known mistake never ends on this input. It may say no where finding out would
    /// take long.
    fn may_hang(&self, _input: &Input) -> bool {
        false
    }

    /// The known ways in which a program's work explodes.
    fn wastes(&self) -> Vec<Waste> {
        Vec::new()
    }

    /// The work of a program that has the waste with this index.
    fn visits(&self, _waste: usize, _input: &Input) -> Visits {
        Visits::default()
    }

    /// Wrong solutions that are made by changing the right one.
    fn wrong_solutions(&self, _reference: &TextFile) -> Vec<TextFile> {
        Vec::new()
    }
}
