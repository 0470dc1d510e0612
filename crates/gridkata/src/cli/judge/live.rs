//! Shows one program's verdict as soon as it is known, while its explanation is still being found.

use gridkata_core::text::Lang;
use gridkata_judge::{Event, Events};

use super::args::Args;
use crate::render::{Block, terminal};
use crate::terminal::{StageBar, console};

pub struct Live<'a> {
    args: &'a Args,
    lang: Lang,
    bar: StageBar,
    /// The line that opens the report, once it is printed.
    printed: String,
}

impl<'a> Live<'a> {
    pub fn new(args: &'a Args, lang: Lang) -> Self {
        Self { args, lang, bar: StageBar::new(lang, false), printed: String::new() }
    }

    /// Removes the bar, and gives what has been printed of the report.
    pub fn finish(self) -> String {
        self.printed
    }
}

impl Events for Live<'_> {
    fn send(&mut self, event: Event<'_>) {
        let Self { args, lang, bar, printed } = self;
        match event {
            // An exam shows nothing that an online judge would not.
            Event::SoFar(verdict) if !args.exam => {
                let (code, words) = (verdict.code(), verdict.words());
                let so_far = lang.pick("so far", "지금까지의 결과");
                bar.announce(&format!("{code}  {} ({so_far})", words.get(*lang)));
            }
            Event::Verdict(verdict) if !args.json => {
                bar.clear();
                let line = terminal::layout(&[Block::verdict(verdict, None, *lang)], "");
                // If it fails, so will the printing of the report, which says why.
                if console::print(&line).is_ok() {
                    *printed = line;
                }
            }
            _ => bar.send(event),
        }
    }
}
