//! The families of languages whose sources the judge can read a little.

use std::path::Path;

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Syntax {
    /// C++ too.
    C,
    Go,
    Java,
    JavaScript,
    Kotlin,
    Python,
    Ruby,
    Rust,
    Unknown,
}

impl Syntax {
    pub fn of_file(name: &str) -> Self {
        match Path::new(name).extension().and_then(|extension| extension.to_str()) {
            Some("c" | "cc" | "cpp" | "cxx" | "c++") => Self::C,
            Some("go") => Self::Go,
            Some("java") => Self::Java,
            Some("js" | "cjs") => Self::JavaScript,
            Some("kt") => Self::Kotlin,
            Some("py") => Self::Python,
            Some("rb") => Self::Ruby,
            Some("rs") => Self::Rust,
            _ => Self::Unknown,
        }
    }

    pub fn has_hash_comments(self) -> bool {
        matches!(self, Self::Python | Self::Ruby)
    }
}
