//! A problem's texts and files. docs/own-problems.md describes the folder.

use std::path::PathBuf;

use super::files::{Folder, TextFile};
use super::loader::{Loader, Sample};
use super::strays::{self, Stray};
use crate::failure::{Failure, Result};
use crate::input::Manifest;
use crate::text::{Text, text};

/// All that a problem says in files.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub id: String,
    /// The folder that the paths of its files start with.
    pub root: PathBuf,
    pub manifest: Manifest,
    /// Markdown without the title, the limits and the samples. It may be empty.
    pub statement: Text,
    /// Markdown. It may be empty.
    pub lesson: Text,
    pub samples: Vec<Sample>,
    /// Hand-made inputs.
    pub cases: Vec<TextFile>,
    /// A right solution.
    pub reference: TextFile,
    /// More right solutions to study, in other languages.
    pub solutions: Vec<TextFile>,
    pub validator: Option<TextFile>,
    pub generator: Option<TextFile>,
    pub checker: Option<TextFile>,
    /// Wrong solutions, each named after its mistake.
    pub wrong: Vec<TextFile>,
    /// The headers and modules that those programs include, directly or through each other.
    pub support: Vec<TextFile>,
    /// What is in the folder and has no effect.
    pub strays: Vec<Stray>,
}

impl Sheet {
    pub fn load(id: String, folder: &dyn Folder) -> Result<Self> {
        let mut loader = Loader::new(folder)?;
        let manifest = loader.manifest()?;
        let reference = loader.program("reference")?.ok_or_else(|| {
            let message = text!("the problem has no right solution", "문제에 정답 코드가 없습니다");
            Failure::new(message).in_file(folder.root()).help(text!(
                "save one in the folder as reference.cpp, reference.py or the like",
                "폴더 안에 reference.cpp, reference.py 같은 이름으로 저장하세요"
            ))
        })?;
        let mut sheet = Self {
            id,
            root: folder.root().to_owned(),
            manifest,
            statement: loader.markdown("statement")?,
            lesson: loader.markdown("lesson")?,
            samples: loader.samples()?,
            cases: loader.cases()?,
            reference,
            solutions: loader.solutions(),
            validator: loader.program("validator")?,
            generator: loader.program("generator")?,
            checker: loader.program("checker")?,
            wrong: loader.wrong_solutions()?,
            support: Vec::new(),
            strays: Vec::new(),
        };
        let texts = [&sheet.statement, &sheet.lesson];
        sheet.strays = strays::find(folder, &loader.into_used(), &texts);
        Ok(sheet)
    }

    /// Only what builds programs can tell which files they include.
    pub fn add_support(&mut self, file: TextFile) {
        self.strays.retain(|stray| !file.path.starts_with(self.root.join(&stray.name)));
        if self.support.iter().all(|known| known.path != file.path) {
            self.support.push(file);
        }
    }

    pub fn programs(&self) -> impl Iterator<Item = &TextFile> {
        let tools = [&self.validator, &self.generator, &self.checker].into_iter().flatten();
        tools.chain([&self.reference]).chain(&self.wrong)
    }
}
