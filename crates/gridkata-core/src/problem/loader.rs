//! Finds the parts of a problem's folder by their names. Letter case matters only where two names
//! differ in nothing else.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::files::{Folder, TextFile, folded_name, has_extension, is_junk, natural_order};
use crate::failure::{Failure, Result, shown};
use crate::input::Manifest;
use crate::text::{Text, text};

/// Extensions of files that stand beside a program without being one.
const NOT_SOURCE: [&str; 13] =
    ["md", "txt", "toml", "in", "ans", "out", "exe", "class", "jar", "o", "h", "hh", "hpp"];

#[derive(Clone, Debug)]
pub struct Sample {
    pub input: TextFile,
    pub answer: TextFile,
}

pub struct Loader<'a> {
    folder: &'a dyn Folder,
    /// The files directly in the folder.
    top: Vec<PathBuf>,
    /// The files that were read, and the subfolders that were looked into.
    used: HashSet<PathBuf>,
}

impl<'a> Loader<'a> {
    pub fn new(folder: &'a dyn Folder) -> Result<Self> {
        Ok(Self { folder, top: tidy(folder.files_in(folder.root())?), used: HashSet::new() })
    }

    pub fn into_used(self) -> HashSet<PathBuf> {
        self.used
    }

    pub fn manifest(&mut self) -> Result<Manifest> {
        let usual = self.folder.root().join("problem.toml");
        let declaration = self.read(&named(&self.top, &usual).unwrap_or(usual))?;
        Manifest::parse(&declaration.text)
            .map_err(|fault| Failure::from(fault).in_file(&declaration.path))
    }

    pub fn program(&mut self, role: &str) -> Result<Option<TextFile>> {
        let has_role =
            |path: &Path| path.file_stem().is_some_and(|own| own.eq_ignore_ascii_case(role));
        let mut found = self.top.iter().filter(|path| has_role(path) && is_source(path)).cloned();
        match (found.next(), found.next()) {
            (Some(first), Some(second)) => {
                let (first, second) = (shown(&first), shown(&second));
                let message = text!(
                    "the problem has two {role} programs: {first} and {second}",
                    "{role} 프로그램이 둘 있습니다: {first}, {second}"
                );
                Err(Failure::new(message).help(text!("remove one of them", "하나만 남기세요")))
            }
            (only, _) => only.map(|path| self.read(&path)).transpose(),
        }
    }

    /// A language without a text of its own borrows the other's.
    pub fn markdown(&mut self, stem: &str) -> Result<Text> {
        let mut in_language = |own: &str, other: &str| {
            let names = [own, "md", other].map(|extension| format!("{stem}.{extension}"));
            let path = names.iter().find_map(|name| named(&self.top, Path::new(name)));
            path.map_or(Ok(String::new()), |path| self.read(&path).map(|file| file.text))
        };
        Ok(Text::new(in_language("en.md", "ko.md")?, in_language("ko.md", "en.md")?))
    }

    pub fn samples(&mut self) -> Result<Vec<Sample>> {
        let (files, mut samples) = (self.list("samples")?, Vec::new());
        for input in files.iter().filter(|path| has_extension(path, &["in"])) {
            let answers = ["ans", "out"].map(|extension| input.with_extension(extension));
            let exact = answers.iter().find(|answer| files.contains(answer)).cloned();
            match exact.or_else(|| answers.iter().find_map(|answer| named(&files, answer))) {
                Some(answer) => {
                    samples.push(Sample { input: self.read(input)?, answer: self.read(&answer)? });
                }
                None if input.starts_with(self.folder.root().join("samples")) => {
                    let wanted = shown(&answers[0]);
                    let message = text!("this sample has no answer", "이 예제에는 답이 없습니다");
                    let help = text!("write it in {wanted}", "{wanted} 파일에 적으세요");
                    return Err(Failure::new(message).in_file(input).help(help));
                }
                // A folder such as `Samples` may be meant for something else, so this is a stray.
                None => {}
            }
        }
        Ok(samples)
    }

    pub fn cases(&mut self) -> Result<Vec<TextFile>> {
        self.read_all("cases", |path| !has_extension(path, &["ans", "out", "md"]))
    }

    /// A folder of that name may be an author's own store, so a file that cannot be read is passed over.
    pub fn solutions(&mut self) -> Vec<TextFile> {
        let paths = self.list("solutions").unwrap_or_default();
        paths.iter().filter(|path| is_source(path)).flat_map(|path| self.read(path)).collect()
    }

    pub fn wrong_solutions(&mut self) -> Result<Vec<TextFile>> {
        self.read_all("wrong", is_source)
    }

    fn read_all(&mut self, subfolder: &str, is_wanted: fn(&Path) -> bool) -> Result<Vec<TextFile>> {
        let paths = self.list(subfolder)?;
        paths.iter().filter(|path| is_wanted(path)).map(|path| self.read(path)).collect()
    }

    fn list(&mut self, subfolder: &str) -> Result<Vec<PathBuf>> {
        let folders = tidy(self.folder.folders_in(self.folder.root())?);
        let Some(found) = named(&folders, Path::new(subfolder)) else { return Ok(Vec::new()) };
        let files = self.folder.files_in(&found)?;
        self.used.insert(found);
        Ok(tidy(files))
    }

    fn read(&mut self, path: &Path) -> Result<TextFile> {
        self.used.insert(path.to_owned());
        self.folder.read(path)
    }
}

/// In order, less what editors leave behind.
pub fn tidy(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    paths.retain(|path| !is_junk(path));
    paths.sort_by_cached_key(|path| natural_order(path));
    paths
}

pub fn is_source(path: &Path) -> bool {
    path.extension().is_some() && !has_extension(path, &NOT_SOURCE)
}

/// The one of `paths` that has the name of `wanted`.
fn named(paths: &[PathBuf], wanted: &Path) -> Option<PathBuf> {
    let exact = paths.iter().find(|path| path.file_name() == wanted.file_name());
    exact.or_else(|| paths.iter().find(|path| folded_name(path) == folded_name(wanted))).cloned()
}
