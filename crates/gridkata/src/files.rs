//! Opening inputs, and writing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use gridkata_core::failure::{Failure, Result};
use gridkata_core::problem::{is_junk, natural_order};
use gridkata_core::text::Lang;
use walkdir::{DirEntry, WalkDir};

use crate::terminal::console;

/// A named file, or standard input.
pub struct InputFile {
    path: Option<PathBuf>,
    pub reader: Box<dyn Read>,
    /// In bytes; 0 if unknown.
    pub length: u64,
}

impl InputFile {
    /// No path, or `-`, stands for standard input.
    pub fn open(path: Option<&Path>, lang: Lang) -> Result<Self> {
        let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
            if io::stdin().is_terminal() {
                console::eprint(lang.pick(
                    "Paste the input, then press Ctrl-D on an empty line.\n",
                    "입력을 붙여 넣은 뒤 빈 줄에서 Ctrl-D를 누르세요.\n",
                ));
            }
            return Ok(Self { path: None, reader: Box::new(io::stdin().lock()), length: 0 });
        };
        let open = || {
            let metadata = fs::metadata(path)?;
            if metadata.is_dir() {
                return Err(io::ErrorKind::IsADirectory.into());
            }
            let reader = Box::new(File::open(path)?);
            Ok(Self { path: Some(path.to_owned()), reader, length: metadata.len() })
        };
        open().map_err(|error| Failure::reading(path, &error))
    }

    /// Makes a fault in the contents name this file.
    pub fn blame(&self, fault: impl Into<Failure>) -> Failure {
        match &self.path {
            Some(path) => fault.into().or_in_file(path),
            None => fault.into(),
        }
    }
}

/// Writes a file so that an existing one is replaced only by a complete one.
pub fn write_whole(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || {
        // Through a link, the file behind it is the one to replace.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let existing = fs::metadata(&target).ok();
        match &existing {
            Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Some(old) if !old.is_file() => return fs::write(&target, contents),
            Some(old) if old.permissions().readonly() => {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            _ => {}
        }
        let mut draft = drafts().make_in(folder_of(&target), |path| File::create_new(path))?;
        draft.write_all(contents)?;
        if let Some(old) = existing {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file().sync_all()?;
        draft.persist(&target).map(drop).map_err(|failed| failed.error)
    };
    write().map_err(|error| Failure::writing(path, &error))
}

pub fn drafts() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".gridkata-");
    builder
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Every file in a folder and below it, in order, less junk. A link to a folder is not followed,
/// since it may lead in a circle.
pub fn files_below(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let entries = WalkDir::new(folder).min_depth(1).into_iter();
    for entry in entries.filter_entry(|entry| !is_junk(entry.path())) {
        let path = entry.map(DirEntry::into_path).map_err(|error| {
            let path = error.path().unwrap_or(folder).to_owned();
            Failure::reading(&path, &error.into_io_error().unwrap_or(io::ErrorKind::Other.into()))
        })?;
        // A broken link is kept, so that it is reported and not passed over.
        if path.is_file() || !path.exists() {
            files.push(path);
        }
    }
    if files.is_empty() && !folder.is_dir() {
        return Err(Failure::reading(folder, &io::ErrorKind::NotADirectory.into()));
    }
    files.sort_by_cached_key(|path| natural_order(path));
    Ok(files)
}
