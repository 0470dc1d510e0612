//! A line of the learner's program to look at, and why.

use gridkata_core::text::{Text, text};

#[derive(Clone, Debug)]
pub struct Finding {
    pub kind: FindingKind,
    /// From 1, in the file as it was saved.
    pub line: Option<usize>,
    pub message: Text,
    /// That line and its neighbours, each with its number. They may hold any character.
    pub context: Vec<(usize, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindingKind {
    Crash,
    Undefined,
    Time,
    Memory,
    Warning,
}

impl FindingKind {
    pub fn id(self) -> &'static str {
        match self {
            Self::Crash => "crash",
            Self::Undefined => "undefined",
            Self::Time => "time",
            Self::Memory => "memory",
            Self::Warning => "warning",
        }
    }

    pub fn words(self) -> Text {
        match self {
            Self::Crash => text!("Crash", "비정상 종료"),
            Self::Undefined => text!("Undefined behaviour", "정의되지 않은 동작"),
            Self::Time => text!("Time", "시간"),
            Self::Memory => text!("Memory", "메모리"),
            Self::Warning => text!("Warning", "경고"),
        }
    }
}
