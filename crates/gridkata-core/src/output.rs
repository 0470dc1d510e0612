//! What a right program prints.
//!
#![doc = unstable!()]

use std::fmt::{self, Write};

use serde::{Serialize, Serializer};

/// Any words and lines, without the last line break.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Output {
    text: String,
    /// What JSON gives in place of the text.
    json_number: Option<u64>,
}

impl Output {
    pub fn of(words: impl fmt::Display) -> Self {
        Self { text: words.to_string(), json_number: None }
    }

    /// Like [`of`](Self::of), with no copy of a long text, and without its last line break.
    pub(crate) fn table(mut text: String) -> Self {
        text.truncate(text.trim_end().len());
        Self { text, json_number: None }
    }

    /// One line for each item.
    pub fn lines(items: impl IntoIterator<Item = impl fmt::Display>) -> Self {
        Self::joined(items, "\n")
    }

    /// One line, with a space between two items.
    pub fn words(items: impl IntoIterator<Item = impl fmt::Display>) -> Self {
        Self::joined(items, " ")
    }

    fn joined(items: impl IntoIterator<Item = impl fmt::Display>, between: &str) -> Self {
        let mut text = String::new();
        for (index, item) in items.into_iter().enumerate() {
            text += if index == 0 { "" } else { between };
            write!(text, "{item}").expect("a string takes any text");
        }
        Self { text, json_number: None }
    }

    /// An answer that JSON gives as a number, as the fast solvers have promised. Any other is a
    /// string there.
    pub(crate) fn json_number(number: u64) -> Self {
        Self { json_number: Some(number), ..Self::of(number) }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Output {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Serialize for Output {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.json_number {
            Some(number) => serializer.serialize_u64(number),
            None => serializer.serialize_str(&self.text),
        }
    }
}

/// How outputs are compared: white space does not matter.
pub fn have_same_words(first: &str, second: &str) -> bool {
    first.split_ascii_whitespace().eq(second.split_ascii_whitespace())
}
