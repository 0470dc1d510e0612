//! The folder in which a learner works on one problem.
//!
//! A small file in it names the problem. That is not left to the record, so that judging works
//! whatever becomes of the record.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use gridkata_core::failure::{Failure, Result, shown};
use gridkata_core::input::Starter;
use gridkata_core::text::{decode, text};
use gridkata_judge::Submission;
use gridkata_judge::language::{Language, Languages};
use serde::{Deserialize, Serialize};

use crate::address::Address;
use crate::files::{folder_of, write_whole};
use crate::listing::is_clutter;

const NOTE: &str = ".gridkata.json";
const FORMAT_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Note {
    format: u32,
    problem: Address,
    language: String,
}

#[derive(Clone)]
pub struct Exercise {
    pub folder: PathBuf,
    /// Resolved.
    pub address: Address,
    /// The name of the language in which it was last started.
    pub language: String,
    pub started: SystemTime,
}

impl Exercise {
    /// The nearest one at or above a folder, whose path is canonical.
    pub fn around(folder: &Path) -> Result<Option<Self>> {
        folder.ancestors().find_map(Self::at).transpose()
    }

    /// None if the folder is no exercise.
    pub fn at(folder: &Path) -> Option<Result<Self>> {
        let path = folder.join(NOTE);
        let started = fs::metadata(&path).and_then(|own| own.modified()).ok()?;
        Some(read_note(&path).map(|Note { problem, language, .. }| Self {
            folder: folder.to_owned(),
            address: problem.loaded_from(folder_of(folder)),
            language,
            started,
        }))
    }

    /// Makes a folder below the practice folder an exercise.
    pub(super) fn mark(folder: &Path, address: &Address, language: &Language) -> Result<()> {
        let (path, problem) = (folder.join(NOTE), address.stored_in(folder_of(folder)));
        let note = Note { format: FORMAT_VERSION, problem, language: language.name.clone() };
        let json = serde_json::to_string_pretty(&note).map_err(io::Error::other);
        write_whole(
            &path,
            (json.map_err(|error| Failure::writing(&path, &error))? + "\n").as_bytes(),
        )
    }

    /// Its problem, unless that is a folder which is no longer there.
    pub fn problem(&self) -> Result<&Address> {
        match &self.address {
            Address::Folder(path) if !path.is_dir() => {
                let path = shown(path);
                let message =
                    text!("its problem is no longer at {path}", "문제가 {path}에 더는 없습니다");
                Err(Failure::new(message).in_file(&self.folder).help(text!(
                    "in this folder, run `gridkata start` with the problem's new path; your files are kept",
                    "이 폴더에서 문제의 새 경로로 `gridkata start`를 실행하세요. 작성한 파일은 그대로 둡니다"
                )))
            }
            address => Ok(address),
        }
    }

    /// The language that it was started in, if that is one for this file. Only its name tells PyPy
    /// from Python.
    pub fn language_for<'a>(&self, source: &Path, all: &'a Languages) -> Option<&'a Language> {
        let language = all.named(&self.language).ok()?;
        (source.extension() == Path::new(&language.source).extension()).then_some(language)
    }

    /// Of the files that `start` writes, the one that was saved or started last; or else the only
    /// program in the folder.
    pub fn source(&self, languages: &Languages) -> Result<PathBuf> {
        let touched = |path: PathBuf| {
            let saved = fs::metadata(&path).and_then(|own| own.modified()).ok()?;
            let is_started = self.language_for(&path, languages).is_some();
            Some((if is_started { saved.max(self.started) } else { saved }, is_started, path))
        };
        let usual = Starter::ALL.map(|starter| self.folder.join(starter.file_name()));
        if let Some((.., path)) = usual.into_iter().filter_map(touched).max() {
            return Ok(path);
        }
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let is_program =
            |path: &PathBuf| !is_clutter(path) && Submission::language_of(path, languages).is_ok();
        match &Vec::from_iter(entries.map(|own| own.path()).filter(is_program))[..] {
            [only] => Ok(only.clone()),
            _ => {
                let message = text!(
                    "cannot tell which file is your program",
                    "어느 파일이 풀이인지 알 수 없습니다"
                );
                Err(Failure::new(message).in_file(&self.folder).help(text!(
                    "name the file, or run `gridkata start` with this problem to get a new one",
                    "파일 이름을 적거나, 이 문제로 `gridkata start`를 실행해 새 파일을 만드세요"
                )))
            }
        }
    }
}

fn read_note(path: &Path) -> Result<Note> {
    let bytes = fs::read(path).map_err(|error| Failure::reading(path, &error))?;
    let note = serde_json::from_str::<Note>(&decode(&bytes)).ok();
    note.filter(|note| note.format == FORMAT_VERSION).ok_or_else(|| {
        let message = text!(
            "this file is damaged, or was written by a newer gridkata",
            "이 파일은 손상되었거나 더 새로운 gridkata가 만든 것입니다"
        );
        Failure::new(message).in_file(path).help(text!(
            "delete it, and run `gridkata start` with this problem; your files are kept",
            "이 파일을 지우고 이 문제로 `gridkata start`를 실행하세요. 작성한 파일은 그대로 둡니다"
        ))
    })
}
