//! How a language runs a program on many inputs with one start of its runtime.

use serde::Deserialize;

use super::words::Words;

/// The default is no batches.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Batch {
    /// Builds the helper, in the folder that `run` knows as `{batch}`.
    pub build: Words,
    pub run: Words,
}
