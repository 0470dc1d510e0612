//! A second way to build and run a program, which shows more than its output.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::words::Words;

/// The default is no instrument.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Instrument {
    /// More words for the language's build command.
    pub flags: Words,
    /// In place of the language's own command, unless it is empty.
    pub run: Words,
    pub environment: BTreeMap<String, String>,
    /// Turns the addresses that follow it into lines of the source.
    pub symbols: Words,
}

impl Instrument {
    pub fn is_offered(&self) -> bool {
        !self.flags.0.is_empty() || !self.run.0.is_empty()
    }
}
