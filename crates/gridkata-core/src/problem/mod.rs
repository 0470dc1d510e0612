//! One model for every problem, be it built in or a teacher's folder.
//!
//! A [`Problem`] is a [`Sheet`] and its [`Rules`]. The sheet is texts and files, read by one loader
//! from any [`Folder`]. The rules know what is valid and what is right, and which [`Mistake`]s are
//! known. Code that uses a problem never asks where its rules come from.
//!
#![doc = unstable!()]

mod files;
mod loader;
mod mistake;
mod probe;
mod rules;
mod sheet;
mod statement;
mod strays;
mod waste;

use std::io::Read;
use std::sync::Arc;

pub use self::files::{Folder, TextFile, has_extension, is_junk, natural_order};
pub use self::loader::Sample;
pub use self::mistake::{Mistake, Model, Outcome, Prediction};
pub use self::probe::{Probe, Refusal, Search};
pub use self::rules::{Designed, Method, Rules};
pub use self::sheet::Sheet;
pub use self::strays::Stray;
pub use self::waste::{Visits, Waste};
use crate::error::ErrorKind;
use crate::failure::{Failure, Result};
use crate::grid::Size;
use crate::input::{Bounds, Input, Layout, Manifest, Recipe, Schema};
use crate::output::Output;
use crate::progress::Progress;
use crate::rng::Rng;
use crate::text::Text;
use crate::trace::{Trace, limits};

pub struct Problem {
    pub sheet: Sheet,
    pub rules: Box<dyn Rules>,
}

pub struct Drawn {
    pub input: Option<Input>,
    pub rejected: usize,
}

impl Problem {
    pub fn id(&self) -> &str {
        &self.sheet.id
    }

    pub fn manifest(&self) -> &Manifest {
        &self.sheet.manifest
    }

    pub fn schema(&self) -> &Arc<Schema> {
        &self.manifest().schema
    }

    /// Reads an input as people have it, which must keep every limit and constraint.
    pub fn read_input(&self, mut source: impl Read) -> Result<Input> {
        self.rules.read_input(self.schema(), &mut source)
    }

    /// Reads an input as people have it, and answers it.
    pub fn solve(
        &self,
        mut source: impl Read,
        method: Method,
        progress: &Progress,
    ) -> Result<Output> {
        self.rules.solve(self.schema(), &mut source, method, progress)
    }

    /// Reads an input as people have it, and shows how its answer comes about.
    pub fn explain(&self, source: impl Read) -> Result<Trace> {
        self.rules.trace(&self.schema().read_input_within(source, &limits::check_bulk)?)
    }

    /// Why an input is not exactly as an online judge would give it; none if it is.
    pub fn validate(&self, source: impl Read) -> Result<Option<Failure>> {
        match self.schema().read_input(source, Layout::Exact, Bounds::Official) {
            Ok(input) => self.rules.broken_constraint(&input),
            Err(error) if error.kind() == ErrorKind::Io => Err(error.into()),
            Err(error) => Ok(Some(error.into())),
        }
    }

    /// An input from the declaration, drawn again until it keeps the constraints; none if it does
    /// not in so many `draws`.
    pub fn generate(&self, recipe: &Recipe, draws: usize) -> Result<Option<Input>> {
        Ok(self.draw(recipe, draws)?.input)
    }

    /// Like [`generate`](Self::generate), but also tells how many draws broke a constraint.
    pub fn draw(&self, recipe: &Recipe, draws: usize) -> Result<Drawn> {
        let (mut recipe, mut seeds, mut last) = (*recipe, Rng::new(recipe.seed), None);
        let mut rejected = 0;
        while rejected < draws {
            let made = self.schema().generate(&recipe);
            let Some(input) = made.filter(|input| Some(input) != last.as_ref()) else { break };
            if self.rules.broken_constraint(&input)?.is_none() {
                return Ok(Drawn { input: Some(input), rejected });
            }
            (recipe.seed, last, rejected) = (seeds.seed(), Some(input), rejected + 1);
        }
        Ok(Drawn { input: None, rejected })
    }

    /// An input of about this size from the problem's own generator, if it has one.
    pub fn own_input(&self, seed: u64, rows: usize, cols: usize) -> Result<Option<Input>> {
        self.rules.own_input(self.schema(), seed, Size { rows, cols })
    }

    /// What to tell a learner who makes a mistake: the problem's own words, or else its family's.
    pub fn explanation(&self, mistake: &Mistake) -> Option<Text> {
        let own = self.manifest().wrong.iter().find(|text| text.id == mistake.id);
        own.map(|text| text.sentence.clone()).or_else(|| mistake.explanation.clone())
    }

    /// Whole programs that each make the mistake that they are named after.
    pub fn wrong_solutions(&self) -> Vec<TextFile> {
        [self.sheet.wrong.clone(), self.rules.wrong_solutions(&self.sheet.reference)].concat()
    }
}
