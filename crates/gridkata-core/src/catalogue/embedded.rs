//! The catalogue's folders, inside the binary.

use std::path::{Path, PathBuf};
use std::{io, option};

use include_dir::{Dir, File, include_dir};

use crate::failure::{Failure, Result};
use crate::problem::{Folder, TextFile, has_extension};

static CATALOGUE: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/src/catalogue");

pub fn folder(name: &str) -> &'static dyn Folder {
    let found = CATALOGUE.dirs().find(|folder| folder.path().as_os_str() == name);
    found.expect("each entry of the list has its folder")
}

pub fn text(path: &str) -> &'static str {
    CATALOGUE.get_file(path).and_then(File::contents_utf8).expect("a test reads every such file")
}

impl Folder for Dir<'static> {
    fn root(&self) -> &Path {
        self.path()
    }

    fn files_in(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        Ok(open(self, folder).flat_map(Dir::files).map(|file| file.path().to_owned()).collect())
    }

    fn folders_in(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        Ok(open(self, folder).flat_map(Dir::dirs).map(|inner| inner.path().to_owned()).collect())
    }

    fn read(&self, path: &Path) -> Result<TextFile> {
        let missing = || Failure::reading(path, &io::ErrorKind::NotFound.into());
        Ok(TextFile::new(path, self.get_file(path).ok_or_else(missing)?.contents()))
    }

    /// The rules and their pictures stand beside the sheet.
    fn has_use_for(&self, path: &Path) -> bool {
        has_extension(path, &["rs", "toml"])
    }
}

/// The folder at `path`, if there is one.
fn open<'a>(root: &'a Dir<'static>, path: &Path) -> option::IntoIter<&'a Dir<'static>> {
    if path == root.path() { Some(root) } else { root.get_dir(path) }.into_iter()
}
