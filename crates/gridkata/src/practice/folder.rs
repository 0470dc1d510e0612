//! A practice folder, which is any folder that holds a record.

use std::fs;
use std::path::{Path, PathBuf};

use gridkata_core::failure::Result;

use super::exercise::Exercise;
use super::record::{self, Record};
use crate::address::Address;

pub struct Practice {
    /// Canonical.
    pub root: PathBuf,
}

impl Practice {
    /// The nearest one at or above a folder, whose path is canonical.
    pub fn around(folder: &Path) -> Option<Self> {
        let root = folder.ancestors().find(|own| own.join(record::FILE_NAME).exists())?;
        Some(Self { root: root.to_owned() })
    }

    pub fn record(&self) -> Result<Record> {
        Record::open(&self.root)
    }

    /// The one that was started last comes first.
    pub fn exercises(&self) -> Vec<Exercise> {
        let entries = fs::read_dir(&self.root).into_iter().flatten().flatten();
        let mut all = Vec::from_iter(entries.filter_map(|own| Exercise::at(&own.path())?.ok()));
        all.sort_by(|a, b| (b.started, &a.folder).cmp(&(a.started, &b.folder)));
        all
    }

    pub fn exercise_of(&self, address: &Address) -> Option<Exercise> {
        let wanted = address.resolved();
        self.exercises().into_iter().find(|own| own.address == wanted)
    }
}
