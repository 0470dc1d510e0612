//! Shows a judge's events as a progress bar.

use std::time::Duration;

use gridkata_core::text::{Lang, printable};
use gridkata_judge::{Event, Events, Stage};

use super::bar::Bar;

const DELAY: Duration = Duration::from_millis(300);

pub struct StageBar {
    bar: Bar,
    lang: Lang,
    stage: Stage,
    names_programs: bool,
    /// The problem that is being judged, where there are several.
    topic: String,
    /// The program that is being judged, where there are several, or else its verdict so far.
    prefix: String,
}

impl StageBar {
    pub fn new(lang: Lang, names_programs: bool) -> Self {
        let (bar, stage) = (Bar::after(DELAY), Stage::Compiling);
        Self { bar, lang, stage, names_programs, topic: String::new(), prefix: String::new() }
    }

    /// Puts `words` before the stage, and shows them at once.
    pub fn announce(&mut self, words: &str) {
        self.prefix = format!("{words} · ");
        self.bar.rename(&self.label());
    }

    /// Takes the bar off the screen, so that a line can be printed. The next stage brings it back.
    pub fn clear(&mut self) {
        self.bar = Bar::after(DELAY);
        self.prefix.clear();
    }

    fn label(&self) -> String {
        let Self { lang, topic, prefix, stage, .. } = self;
        format!("{topic}{prefix}{}", stage.words().get(*lang))
    }

    pub fn name_problem(&mut self, name: &str) {
        self.topic = format!("{} · ", printable(name));
    }
}

impl Events for StageBar {
    fn send(&mut self, event: Event<'_>) {
        match event {
            Event::Program { name, number, count } if self.names_programs => {
                let place = if count > 1 { format!("[{number}/{count}] ") } else { String::new() };
                self.prefix = format!("{place}{}: ", printable(name));
            }
            Event::Stage { stage, steps } => {
                if stage == Stage::Compiling {
                    self.prefix.clear();
                }
                self.stage = stage;
                self.bar.begin(&self.label(), steps);
            }
            Event::Steps(steps) => self.bar.progress().advance(steps as u64),
            Event::Program { .. } | Event::Case(_) | Event::SoFar(_) | Event::Verdict(_) => {}
        }
    }
}
