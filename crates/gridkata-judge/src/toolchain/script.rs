//! A source that is run as it is, from the working folder.
//!
//! Only a run shows whether it needs the modules beside it. So it runs alone, as at an online
//! judge, until it crashes and they make a difference.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gridkata_core::failure::Result;
use gridkata_core::problem::TextFile;
use gridkata_core::text::Text;

use super::workspace::write;
use super::{caveats, source, staged};
use crate::language::Syntax;
use crate::runner::{Job, Run};

pub struct Script {
    pub text: String,
    /// Those that are neither standard nor among its companions.
    pub outside_modules: Vec<String>,
    syntax: Syntax,
    companions: Vec<TextFile>,
    needs_companions: AtomicBool,
}

impl Script {
    pub fn new(text: &str, syntax: Syntax, companions: &[TextFile]) -> Self {
        Self {
            text: text.to_owned(),
            outside_modules: source::outside_modules(text, syntax, companions),
            syntax,
            companions: companions.to_vec(),
            needs_companions: AtomicBool::new(false),
        }
    }

    /// `start` runs it once, with or without its companions.
    pub fn run(&self, start: impl Fn(bool) -> Result<Run>) -> Result<Run> {
        if self.needs_companions.load(Relaxed) {
            return start(true);
        }
        let alone = start(false)?;
        if self.companions.is_empty() || !alone.ending.is_crash() {
            return Ok(alone);
        }
        let together = start(true)?;
        if together.ending != alone.ending || together.errors != alone.errors {
            self.needs_companions.store(true, Relaxed);
        }
        Ok(together)
    }

    pub fn caveat(&self) -> Option<Text> {
        self.needs_companions.load(Relaxed).then(|| caveats::companions(&self.companions))
    }

    /// Writes it inside `root`, and gives its folder.
    pub fn lay_out(
        &self,
        root: &Path,
        alias: &str,
        job: Job<'_>,
        with_companions: bool,
    ) -> Result<PathBuf> {
        let mut files = if with_companions { self.companions.clone() } else { Vec::new() };
        if !job.offers_outside_modules {
            files.extend(self.outside_modules.iter().map(|module| self.blocker(module)));
        }
        let home = staged::lay_out(&files, root)?;
        write(&home.join(alias), &self.text).map(|()| home)
    }

    /// A file that is found before an installed module, and fails as a missing one does.
    fn blocker(&self, module: &str) -> TextFile {
        let (path, text) = if self.syntax == Syntax::Python {
            (format!("{module}.py"), "raise ModuleNotFoundError")
        } else {
            (format!("node_modules/{module}/package.json"), r#"{ "exports": {} }"#)
        };
        TextFile::new(path, text.as_bytes())
    }
}
