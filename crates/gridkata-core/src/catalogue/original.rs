//! The rules of a problem that has a fast solver, and pictures and models that were made by hand.

use std::io::Read;
use std::sync::Arc;

use crate::bits::Machine;
use crate::diagnosis::{any_model_hangs, exposing};
use crate::error::{Diagnostic, Error, ErrorKind};
use crate::failure::Result;
use crate::input::{Bounds, Compact, Input, Layout, Manifest, Schema};
use crate::output::Output;
use crate::problem::{Designed, Method, Mistake, Model, Prediction, Rules, TextFile};
use crate::progress::Progress;
use crate::rng::Rng;
use crate::rounds::Rounds;
use crate::text::{printable, text};
use crate::trace::{Annotation, Trace};

/// Tiny inputs to draw when looking for those that expose a model.
const DRAWS: usize = 600;
/// Larger inputs make the models slow and add no evidence.
const MOST_MODELLED_CELLS: usize = 2500;

#[derive(Clone, Copy)]
pub struct Original {
    pub solver: fn(Compact, Method, Machine, &Progress) -> u64,
    pub explainer: fn(Compact) -> Result<Trace>,
    /// See [`Rules::rounds`].
    pub rounds: Option<fn(&Input, usize) -> Rounds>,
    pub mistakes: &'static [ModelledMistake],
    pub wrong_solutions: &'static [Patch],
    pub cases: Cases,
}

/// A [`Mistake`] with the code of its models, which are numbered from 0.
pub struct ModelledMistake {
    pub id: &'static str,
    pub variants: usize,
    pub depends_on_order: bool,
    pub predict: fn(&Compact, usize) -> Prediction,
    /// Where a variant goes wrong on an input that it fails.
    pub annotate: fn(&Compact, usize) -> Annotation,
}

/// A change to the textbook solver after which it makes a known mistake.
pub struct Patch {
    pub mistake: &'static str,
    pub old: &'static str,
    pub new: &'static str,
}

/// The inputs that a problem knows to be hard.
#[derive(Clone, Copy)]
pub struct Cases {
    /// Draws one that is small enough to work by hand.
    pub tiny_input: fn(&mut Rng) -> String,
    /// Traps that random inputs would miss.
    pub fixed: fn(&mut Rng) -> Vec<Designed>,
    /// The slowest and the hungriest, on a board with the given side.
    pub worst: fn(usize, &mut Rng) -> Vec<Designed>,
}

impl Rules for Original {
    fn answer(&self, input: &Input) -> Result<Output> {
        let progress = Progress::default();
        Ok(Output::json_number((self.solver)(
            input.into(),
            Method::Fast,
            Machine::detect(),
            &progress,
        )))
    }

    fn solve(
        &self,
        schema: &Arc<Schema>,
        source: &mut dyn Read,
        method: Method,
        progress: &Progress,
    ) -> Result<Output> {
        let input = schema.read_compact(source, Layout::Forgiving, Machine::detect())?;
        progress.begin(0);
        Ok(Output::json_number((self.solver)(input, method, Machine::detect(), progress)))
    }

    fn trace(&self, input: &Input) -> Result<Trace> {
        (self.explainer)(input.into())
    }

    fn has_rounds(&self) -> bool {
        self.rounds.is_some()
    }

    fn rounds(&self, input: &Input, most: usize) -> Option<Rounds> {
        Some(self.rounds?(input, most))
    }

    fn time_exponent(&self) -> Option<u32> {
        Some(1)
    }

    fn designed_cases(
        &self,
        schema: &Arc<Schema>,
        seed: u64,
    ) -> Result<Vec<(&'static str, Input)>> {
        let read = |text: &str| schema.read_input(text.as_bytes(), Layout::Exact, Bounds::Official);
        let mut rng = Rng::new(seed);
        let mut cases = Vec::new();
        for Designed { name, text } in (self.cases.fixed)(&mut rng) {
            // A case's name must not give a mistake away to a program that makes another.
            let is_mistake = self.mistakes.iter().any(|mistake| mistake.id == name);
            cases.push((if is_mistake { "trap" } else { name }, read(&text)?));
        }
        let mut drawn: Vec<String> =
            (0..DRAWS).map(|_| (self.cases.tiny_input)(&mut rng)).collect();
        drawn.sort_by_key(String::len);
        let mut drawn = drawn.iter().map(|text| read(text)).collect::<Result<Vec<_>, _>>()?;
        drawn.retain(|input| cases.iter().all(|(_, fixed)| fixed != input));
        let traps = exposing(self, drawn, Mistake::ENOUGH_HITS)?;
        cases.extend(traps.into_iter().map(|input| ("trap", input)));
        Ok(cases)
    }

    fn worst_cases(&self, seed: u64, side: usize) -> Vec<Designed> {
        (self.cases.worst)(side, &mut Rng::new(seed))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let mistake = |own: &ModelledMistake| Mistake {
            id: own.id.to_owned(),
            variants: own.variants,
            depends_on_order: own.depends_on_order,
            least_hits: Mistake::ENOUGH_HITS,
            explanation: None,
        };
        self.mistakes.iter().map(mistake).collect()
    }

    fn predict(&self, model: Model, input: &Input, _: &Output) -> Result<Prediction> {
        if input.measure().cells > MOST_MODELLED_CELLS {
            return Ok(Prediction::Unknown);
        }
        Ok((self.mistakes[model.mistake].predict)(&input.into(), model.variant))
    }

    fn locate(&self, model: Model, input: &Input) -> Option<Annotation> {
        Some((self.mistakes[model.mistake].annotate)(&input.into(), model.variant))
    }

    fn may_hang(&self, input: &Input) -> bool {
        any_model_hangs(self, input)
    }

    fn wrong_solutions(&self, reference: &TextFile) -> Vec<TextFile> {
        let patched = |&Patch { mistake, old, new }| TextFile {
            path: format!("{mistake}.rs").into(),
            text: format!(
                "// Wrong on purpose: {mistake}.\n{}",
                reference.text.replacen(old, new, 1)
            ),
        };
        self.wrong_solutions.iter().map(patched).collect()
    }
}

/// How the library's own types read their input: by the problem's declaration, so that no limit is
/// typed twice.
pub struct Reader(Arc<Schema>);

impl Reader {
    pub fn new(declaration: &str) -> Self {
        Self(Manifest::parse(declaration).expect("a test parses every declaration").schema)
    }

    pub fn read(&self, source: impl Read) -> Result<Compact, Error> {
        self.0.read_compact(source, Layout::Forgiving, Machine::detect())
    }

    /// Checks values that a caller gave, and that were written out in the exact layout.
    pub fn build(&self, text: &str) -> Result<Compact, Error> {
        let read = self.0.read_compact(text.as_bytes(), Layout::Exact, Machine::detect());
        read.map_err(Error::without_place)
    }
}

/// The header and the lines of a grid that a caller gives row by row.
pub fn grid_text(rows: &[impl AsRef<str>]) -> Result<(String, String), Error> {
    let mut lines = String::new();
    for row in rows.iter().map(AsRef::as_ref) {
        // A line break inside a row would pass for the start of the next one.
        if let Some(stray) = row.chars().find(|c| !c.is_ascii_graphic()) {
            let stray = printable(&stray.to_string());
            let message = text!("unknown cell `{stray}`", "알 수 없는 칸입니다: `{stray}`");
            return Err(Error::of_whole(ErrorKind::UnknownCell, Diagnostic::new(message)));
        }
        lines.extend([row, "\n"]);
    }
    let cols = rows.first().map_or(0, |row| row.as_ref().len());
    Ok((format!("{} {cols}", rows.len()), lines))
}
