//! The table of languages: the shipped rows, as the system and a user's configuration file change them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use gridkata_core::error::Diagnostic;
use gridkata_core::failure::{Failure, Result};
use gridkata_core::input::{parse_toml, place};
use gridkata_core::text::{Text, printable, suggestion, text};
use serde::Deserialize;
use toml::Spanned;

use super::{Allowance, Batch, Instrument, Language, Words};
use crate::disk::read_text;
use crate::places;
use crate::system::System;

/// The newest version of the configuration file that this release reads.
const FORMAT: i64 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Configuration {
    format: Option<Spanned<i64>>,
    #[serde(default)]
    languages: BTreeMap<Spanned<String>, Row>,
}

/// Declares a row whose keys are all optional, and how it overrides a language.
macro_rules! row {
    ($($key:ident: $type:ty),+) => {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Row {
            $($key: Option<$type>),+
        }

        impl Row {
            fn apply_to(self, language: &mut Language) {
                $(if let Some(value) = self.$key {
                    language.$key = value;
                })+
            }
        }
    };
}

row! {
    title: String, aliases: Vec<String>, extensions: Vec<String>, source: String, build: Words,
    run: Words, locate: Words, version: Words, other_standards: Vec<String>,
    portable_flags: Vec<String>, overflow_flags: Vec<String>, start_ms: u64, time: Allowance,
    memory: Allowance, out_of_memory: Vec<String>, probe: String, install: String,
    warning_flags: Vec<String>, line_mark: String, innermost_last: bool, sanitizer: Instrument,
    tracer: Instrument, profiler: Instrument, memory_profiler: Instrument, globals: Words,
    other_names: Vec<String>, copied_for_stack: bool, batch: Batch
}

pub struct Languages(Vec<Language>);

impl Languages {
    pub fn shipped() -> Self {
        Self::shipped_for(System::HERE)
    }

    /// Linux's, as the system's own table changes them.
    pub fn shipped_for(system: System) -> Self {
        let changes = match system {
            System::Linux => "",
            System::MacOs => include_str!("macos.toml"),
            System::Windows => include_str!("windows.toml"),
        };
        let mut languages = Self(Vec::new());
        for table in [include_str!("languages.toml"), changes] {
            languages.configure(table).expect("a test reads every table");
        }
        languages
    }

    /// The shipped languages, as the user's configuration file changes them.
    pub fn load() -> Result<Self> {
        let mut languages = Self::shipped();
        let is_chosen = places::chosen_configuration().is_some();
        if let Some(path) = configuration_path().filter(|path| is_chosen || path.exists()) {
            let file = read_text(&path)?;
            languages.configure(&file.text).map_err(|failure| failure.in_file(&path))?;
        }
        Ok(languages)
    }

    fn configure(&mut self, source: &str) -> Result<()> {
        let at = |offset, message| {
            Failure::from(Diagnostic { message, place: Some(place(source, offset)), help: None })
        };
        let Configuration { format, languages } = parse_toml(source)?;
        if let Some(format) = format.filter(|format| *format.get_ref() != FORMAT) {
            let message = text!(
                "this gridkata reads only format {FORMAT}",
                "이 gridkata는 형식 {FORMAT}만 읽습니다"
            );
            return Err(at(format.span().start, message));
        }
        let mut rows: Vec<_> = languages.into_iter().collect();
        rows.sort_by_key(|(name, _)| name.span().start);
        for (name, row) in rows {
            let (offset, name) = (name.span().start, printable(name.get_ref()));
            self.add(&name, row).map_err(|message| at(offset, message))?;
        }
        Ok(())
    }

    fn add(&mut self, name: &str, mut row: Row) -> Result<(), Text> {
        // An extension belongs to the language that claimed it last, so PyPy can take `py` over.
        for claimed in row.extensions.iter_mut().flatten() {
            *claimed = claimed.trim_start_matches('.').to_owned();
            self.0.iter_mut().for_each(|other| other.extensions.retain(|own| own != claimed));
        }
        let index = self.0.iter().position(|known| known.is_called(name)).unwrap_or(self.0.len());
        if index == self.0.len() {
            let extension = row.extensions.iter().flatten().next().map_or(name, String::as_str);
            let (title, source) = (name.to_owned(), format!("Main.{extension}"));
            let (name, line_mark) = (name.to_owned(), ":".to_owned());
            self.0.push(Language { name, title, source, line_mark, ..Language::default() });
        }
        let language = &mut self.0[index];
        if row.run.is_some() {
            language.locate = Words::default();
            language.other_names.clear();
        }
        if row.build.is_some() {
            language.portable_flags.clear();
        }
        if row.run.is_some() || row.build.is_some() {
            language.batch = Batch::default();
        }
        row.apply_to(language);
        language.fault().map_or(Ok(()), Err)
    }

    pub fn all(&self) -> &[Language] {
        &self.0
    }

    pub fn named(&self, name: &str) -> Result<&Language> {
        let by_extension =
            || self.0.iter().find(|known| known.extensions.iter().any(|e| e == name));
        self.0.iter().find(|known| known.is_called(name)).or_else(by_extension).ok_or_else(|| {
            let name = printable(name);
            Failure::new(text!("unknown language `{name}`", "알 수 없는 언어입니다: `{name}`"))
                .help(suggestion(&name, self.0.iter().map(|known| known.name.as_str())))
        })
    }

    pub fn of_file(&self, path: &Path) -> Result<&Language> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().into_owned();
        let owner =
            |extension: &String| self.0.iter().find(|known| known.extensions.contains(extension));
        owner(&extension).or_else(|| owner(&extension.to_lowercase())).ok_or_else(|| {
            let names = self.0.iter().map(|known| known.name.as_str()).collect::<Vec<_>>().join(", ");
            let message = text!(
                "cannot tell the language from the file's name",
                "파일 이름으로는 언어를 알 수 없습니다"
            );
            Failure::new(message).in_file(path).help(text!(
                "give it its usual extension; `judge` also takes `--language` ({names}) or `--command`",
                "알맞은 확장자를 붙이세요. `judge`에는 `--language`({names})나 `--command`를 쓸 수도 있습니다"
            ))
        })
    }
}

/// Where the user's configuration file is, or would be.
pub fn configuration_path() -> Option<PathBuf> {
    places::chosen_configuration().or_else(|| places::configuration(System::HERE))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Syntax;

    #[test]
    fn each_system_has_every_language_and_its_own_advice() {
        let linux = Languages::shipped_for(System::Linux);
        for (system, foreign) in [
            (System::Linux, ["brew", "winget"]),
            (System::MacOs, ["apt", "winget"]),
            (System::Windows, ["apt", "brew"]),
        ] {
            let own = Languages::shipped_for(system);
            assert_eq!(own.all().len(), linux.all().len());
            for (own, linux) in own.all().iter().zip(linux.all()) {
                assert!(!own.install.split(' ').any(|word| foreign.contains(&word)), "{own:?}");
                // A row that sets a command clears these, and must give them again.
                assert_eq!(own.locate.0.is_empty(), linux.locate.0.is_empty(), "{own:?}");
                assert_eq!(own.portable_flags, linux.portable_flags, "{own:?}");
                let needs_fork = system == System::Windows && own.syntax() == Syntax::Python;
                assert_eq!(own.batch.run.0.is_empty(), linux.batch.run.0.is_empty() || needs_fork);
            }
        }
    }
}
