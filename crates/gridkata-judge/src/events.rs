//! What a judge says while it works.

use gridkata_core::text::{Text, text};

use crate::report::Trial;
use crate::verdict::Verdict;

/// Receives events, always on the thread that called the judge. Any closure will do.
pub trait Events {
    fn send(&mut self, event: Event<'_>);
}

impl<F: FnMut(Event<'_>)> Events for F {
    fn send(&mut self, event: Event<'_>) {
        self(event);
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// The judging of a program begins. It is the `number`th of `count`, from 1.
    Program { name: &'a str, number: usize, count: usize },
    /// A stage begins, of so many steps; 0 if their number is unknown.
    Stage { stage: Stage, steps: usize },
    /// So many more steps of the stage are done or skipped.
    Steps(usize),
    /// A case was run, and is part of the report.
    Case(&'a Trial),
    /// An ordinary run has failed with this verdict. It is provisional, since another failure may
    /// still outrank it.
    SoFar(Verdict),
    /// The report will have this verdict. It comes once for each program, before the passes that
    /// only explain it.
    Verdict(Verdict),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Compiling,
    MakingCases,
    Searching,
    SmallCases,
    MakingLargeCases,
    LargeCases,
    Naming,
    Shrinking,
    Measuring,
    FindingLines,
}

impl Stage {
    pub fn words(self) -> Text {
        match self {
            Self::Compiling => text!("Compiling", "컴파일하는 중"),
            Self::MakingCases => text!("Making cases", "테스트를 만드는 중"),
            Self::Searching => text!("Searching for strong cases", "까다로운 입력을 찾는 중"),
            Self::SmallCases => text!("Small cases", "작은 입력"),
            Self::MakingLargeCases => text!("Making large cases", "큰 입력을 만드는 중"),
            Self::LargeCases => text!("Large cases", "큰 입력"),
            Self::Naming => text!("Comparing with known mistakes", "알려진 실수와 비교하는 중"),
            Self::Shrinking => text!("Shrinking", "반례를 줄이는 중"),
            Self::Measuring => text!("Measuring", "측정하는 중"),
            Self::FindingLines => text!("Looking for faulty lines", "문제가 되는 줄을 찾는 중"),
        }
    }

    /// The event for a stage whose length is unknown.
    pub fn begins(self) -> Event<'static> {
        Event::Stage { stage: self, steps: 0 }
    }
}
