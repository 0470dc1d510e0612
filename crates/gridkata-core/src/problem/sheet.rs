//! Loads a problem's texts and files. docs/own-problems.md describes the folder.

use std::path::{Path, PathBuf};

use super::files::{Folder, TextFile, has_extension, is_junk, natural_order};
use crate::failure::{Failure, Result, shown};
use crate::input::Manifest;
use crate::text::{Text, text};

/// Extensions of files that stand beside a program without being one.
const NOT_SOURCE: [&str; 10] =
    ["md", "txt", "toml", "in", "ans", "out", "exe", "class", "jar", "o"];

/// All that a problem says in files.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub id: String,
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
    pub validator: Option<TextFile>,
    pub generator: Option<TextFile>,
    pub checker: Option<TextFile>,
    /// Wrong solutions, each named after its mistake.
    pub wrong: Vec<TextFile>,
}

#[derive(Clone, Debug)]
pub struct Sample {
    pub input: TextFile,
    pub answer: TextFile,
}

impl Sheet {
    pub fn load(id: String, folder: &dyn Folder) -> Result<Self> {
        let declaration = folder.read(&folder.root().join("problem.toml"))?;
        let manifest = Manifest::parse(&declaration.text)
            .map_err(|fault| Failure::from(fault).in_file(&declaration.path))?;
        let top = list(folder, "")?;
        let reference = program(folder, &top, "reference")?.ok_or_else(|| {
            let message = text!("the problem has no right solution", "문제에 정답 코드가 없습니다");
            Failure::new(message).in_file(folder.root()).help(text!(
                "save one in the folder as reference.cpp, reference.py or the like",
                "폴더 안에 reference.cpp, reference.py 같은 이름으로 저장하세요"
            ))
        })?;
        let is_input = |path: &Path| !has_extension(path, &["ans", "out", "md"]);
        Ok(Self {
            id,
            manifest,
            statement: markdown(folder, &top, "statement")?,
            lesson: markdown(folder, &top, "lesson")?,
            samples: samples(folder)?,
            cases: read_all(folder, "cases", is_input)?,
            reference,
            validator: program(folder, &top, "validator")?,
            generator: program(folder, &top, "generator")?,
            checker: program(folder, &top, "checker")?,
            wrong: read_all(folder, "wrong", is_source)?,
        })
    }
}

/// The files directly in a subfolder, in order, less those that editors leave behind.
fn list(folder: &dyn Folder, subfolder: &str) -> Result<Vec<PathBuf>> {
    let mut paths = folder.files_in(&folder.root().join(subfolder))?;
    paths.retain(|path| !is_junk(path));
    paths.sort_by_cached_key(|path| natural_order(path));
    Ok(paths)
}

fn read_all(
    folder: &dyn Folder,
    subfolder: &str,
    is_wanted: fn(&Path) -> bool,
) -> Result<Vec<TextFile>> {
    let paths = list(folder, subfolder)?;
    paths.iter().filter(|path| is_wanted(path)).map(|path| folder.read(path)).collect()
}

fn is_source(path: &Path) -> bool {
    path.extension().is_some() && !has_extension(path, &NOT_SOURCE)
}

fn program(folder: &dyn Folder, files: &[PathBuf], role: &str) -> Result<Option<TextFile>> {
    let has_role = |path: &Path| path.file_stem().is_some_and(|own| own.eq_ignore_ascii_case(role));
    let mut found = files.iter().filter(|path| has_role(path) && is_source(path));
    match (found.next(), found.next()) {
        (Some(first), Some(second)) => {
            let (first, second) = (shown(first), shown(second));
            let message = text!(
                "the problem has two {role} programs: {first} and {second}",
                "{role} 프로그램이 둘 있습니다: {first}, {second}"
            );
            Err(Failure::new(message).help(text!("remove one of them", "하나만 남기세요")))
        }
        (only, _) => only.map(|path| folder.read(path)).transpose(),
    }
}

/// A language without a text of its own borrows the other's.
fn markdown(folder: &dyn Folder, files: &[PathBuf], stem: &str) -> Result<Text> {
    let in_language = |own: &str, other: &str| {
        let names = [own, "md", other].map(|extension| format!("{stem}.{extension}"));
        let path = names.iter().find_map(|name| files.iter().find(|path| path.ends_with(name)));
        path.map_or(Ok(String::new()), |path| folder.read(path).map(|file| file.text))
    };
    Ok(Text::new(in_language("en.md", "ko.md")?, in_language("ko.md", "en.md")?))
}

fn samples(folder: &dyn Folder) -> Result<Vec<Sample>> {
    let files = list(folder, "samples")?;
    let with_answer = |input: &PathBuf| {
        let answers = ["ans", "out"].map(|extension| input.with_extension(extension));
        let answer = answers.iter().find(|answer| files.contains(answer)).ok_or_else(|| {
            let wanted = shown(&answers[0]);
            let help = text!("write it in {wanted}", "{wanted} 파일에 적으세요");
            Failure::new(text!("this sample has no answer", "이 예제에는 답이 없습니다"))
                .in_file(input)
                .help(help)
        })?;
        Ok(Sample { input: folder.read(input)?, answer: folder.read(answer)? })
    };
    files.iter().filter(|path| has_extension(path, &["in"])).map(with_answer).collect()
}
