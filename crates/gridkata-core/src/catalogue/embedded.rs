//! The catalogue's folders, inside the binary.

use std::io;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::failure::{Failure, Result};
use crate::problem::{Folder, TextFile};

static CATALOGUE: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/src/catalogue");

pub fn folder(name: &str) -> &'static dyn Folder {
    let found = CATALOGUE.dirs().find(|folder| folder.path().as_os_str() == name);
    found.expect("each entry of the list has its folder")
}

impl Folder for Dir<'static> {
    fn root(&self) -> &Path {
        self.path()
    }

    fn files_in(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let found = if folder == self.path() { Some(self) } else { self.get_dir(folder) };
        Ok(found.into_iter().flat_map(Dir::files).map(|file| file.path().to_owned()).collect())
    }

    fn read(&self, path: &Path) -> Result<TextFile> {
        let missing = || Failure::reading(path, &io::ErrorKind::NotFound.into());
        Ok(TextFile::new(path, self.get_file(path).ok_or_else(missing)?.contents()))
    }
}
