//! Shows a failure, with the line that it is about.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use gridkata_core::error::Diagnostic;
use gridkata_core::failure::Failure;
use gridkata_core::text::Lang;

use super::console;

pub fn print_failure(failure: &Failure, lang: Lang) {
    let Diagnostic { place, help, .. } = failure.diagnostic();
    let error = Level::ERROR.with_name(lang.pick("error", "오류"));
    let mut group =
        annotate_snippets::Group::with_title(error.primary_title(failure.summary(lang)));
    if let Some(place) = place {
        let start = place.before.len();
        let end = start + place.after.chars().next().map_or(0, char::len_utf8);
        let line = Snippet::source(format!("{}{}", place.before, place.after))
            .line_start(place.line as usize)
            .annotation(AnnotationKind::Primary.span(start..end));
        group = group.element(line);
    }
    if let Some(help) = help {
        group = group
            .element(Level::HELP.with_name(lang.pick("help", "도움말")).message(help.get(lang)));
    }
    console::eprint(&format!("{}\n{}", Renderer::styled().render(&[group]), failure.quote()));
}
