//! A program to start from: it reads an input as a learner would, and prints nothing.
//!
//! The declaration becomes a list of [steps](plan::Step) with names that every language takes, and
//! each language spells those out.

mod cpp;
mod java;
mod names;
mod page;
mod plan;
mod python;

use super::declare::Manifest;
use crate::text::{Lang, printable};

/// A language in which a starting program can be written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Starter {
    #[default]
    Python,
    Cpp,
    Java,
}

impl Starter {
    pub const ALL: [Self; 3] = [Self::Python, Self::Cpp, Self::Java];

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Python => "main.py",
            Self::Cpp => "main.cpp",
            Self::Java => "Main.java",
        }
    }

    /// `lang` is the language of its comments.
    pub fn source(self, manifest: &Manifest, lang: Lang) -> String {
        let number = manifest.number.map(|number| format!(" ({number})")).unwrap_or_default();
        // Even in a comment, a backslash means something to C++ and Java, and "coding:" to Python.
        let title = printable(manifest.title.get(lang)).replace(['\\', ':', '='], " ") + &number;
        let steps = plan::steps(&manifest.schema, lang);
        match self {
            Self::Python => python::program(&title, &steps),
            Self::Cpp => cpp::program(&title, &steps),
            Self::Java => java::program(&title, &steps),
        }
    }
}
