//! A teacher's problem: a folder on a disk, whose programs are its rules.

mod checker;
mod fingerprint;
mod reference;
mod rules;
mod tool;

use std::path::Path;
use std::sync::Arc;

use gridkata_core::error::Diagnostic;
use gridkata_core::failure::{Failure, Result};
use gridkata_core::problem::{Folder, Problem, Sheet, TextFile};
use gridkata_core::text::{printable, suggestion, text};

use self::rules::ProgramRules;
pub(crate) use self::tool::{blame, does_not_compile};
use crate::disk::DiskFolder;
use crate::language::Languages;
use crate::runner::Runner;
use crate::toolchain::companions;

/// Loads a problem. Its programs are built by `runner`, each when it is first needed.
pub fn load(path: &Path, runner: &Arc<dyn Runner>) -> Result<Problem> {
    let folder = DiskFolder(path);
    let mut sheet = Sheet::load(printable(&folder.name()), &folder)?;
    check_wrong_solutions(&sheet)
        .map_err(|fault| fault.in_file(&folder.root().join("problem.toml")))?;
    // Without languages no program is built, and a command that builds none need not fail.
    if let Ok(languages) = runner.languages() {
        support(&sheet, languages).into_iter().for_each(|file| sheet.add_support(file));
    }
    let rules = Box::new(ProgramRules::new(&sheet, runner));
    Ok(Problem { sheet, rules })
}

/// The files that a problem's programs bring along when they are built.
fn support(sheet: &Sheet, languages: &Languages) -> Vec<TextFile> {
    let mut support = Vec::new();
    for program in sheet.programs() {
        let Ok(language) = languages.of_file(&program.path) else { continue };
        let home = program.path.parent().unwrap_or(&sheet.root);
        for TextFile { path, text } in companions(program, language) {
            let path = match path.strip_prefix("..") {
                // `wrong/../common.h` is `common.h`.
                Ok(rest) if home != sheet.root => sheet.root.join(rest),
                _ => home.join(path),
            };
            support.push(TextFile { path, text });
        }
    }
    support
}

/// Only its wrong solution can tell that a learner makes a mistake, so a text without one is a slip.
fn check_wrong_solutions(sheet: &Sheet) -> Result<()> {
    let stems: Vec<String> = sheet.wrong.iter().map(TextFile::stem).collect();
    let mut texts = sheet.manifest.wrong.iter().chain(&sheet.manifest.fails_on);
    let Some(orphan) = texts.find(|text| !stems.contains(&text.id)) else {
        return Ok(());
    };
    let name = printable(&orphan.id);
    let help = if stems.is_empty() {
        text!("add that program, or remove this line", "그 프로그램을 추가하거나 이 줄을 지우세요")
    } else {
        suggestion(&name, stems.iter().map(String::as_str))
    };
    let message = text!("there is no program wrong/{name}.*", "wrong/{name}.* 프로그램이 없습니다");
    Err(Failure::from(Diagnostic { message, place: Some(orphan.place.clone()), help: Some(help) }))
}
