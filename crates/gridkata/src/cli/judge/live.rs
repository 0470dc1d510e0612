//! Shows one program's verdict as soon as it is known, while its explanation is still being found.

use gridkata_core::text::Lang;
use gridkata_judge::{Event, Events, Verdict};

use super::args::Args;
use crate::render::{Block, terminal};
use crate::terminal::{StageBar, console};

pub struct Live<'a> {
    args: &'a Args,
    lang: Lang,
    is_to_be_recorded: bool,
    bar: StageBar,
    /// The line that opens the report, once it is printed.
    printed: String,
}

impl<'a> Live<'a> {
    pub fn new(args: &'a Args, lang: Lang, is_to_be_recorded: bool) -> Self {
        let bar = StageBar::new(lang, false);
        Self { args, lang, is_to_be_recorded, bar, printed: String::new() }
    }

    fn show_in_bar(&mut self, verdict: Verdict, remark: &str) {
        let (code, words) = (verdict.code(), verdict.words());
        self.bar.announce(&format!("{code}  {} ({remark})", words.get(self.lang)));
    }

    /// Removes the bar, and gives what has been printed of the report.
    pub fn finish(self) -> String {
        self.printed
    }
}

impl Events for Live<'_> {
    fn send(&mut self, event: Event<'_>) {
        let Self { args, lang, .. } = *self;
        match event {
            // An exam shows nothing that an online judge would not.
            Event::SoFar(verdict) if !args.exam => {
                self.show_in_bar(verdict, lang.pick("so far", "지금까지의 결과"));
            }
            // A verdict that was printed is in the record, whenever the command is killed.
            Event::Verdict(verdict) if self.is_to_be_recorded => {
                self.show_in_bar(verdict, lang.pick("not recorded yet", "아직 기록 전"));
            }
            Event::Verdict(verdict) if args.json => {
                self.show_in_bar(verdict, lang.pick("final", "확정"));
            }
            Event::Verdict(verdict) => {
                self.bar.clear();
                let line = terminal::layout(&[Block::verdict(verdict, None, lang)], "");
                // If it fails, so will the printing of the report, which says why.
                if console::print(&line).is_ok() {
                    self.printed = line;
                }
            }
            _ => self.bar.send(event),
        }
    }
}
