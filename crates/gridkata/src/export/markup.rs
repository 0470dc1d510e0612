//! A statement, which is Markdown, as a page and as LaTeX. An author's text stays text in both.

use gridkata_core::problem::Sheet;
use gridkata_core::text::Lang;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// Raw HTML becomes plain text, and links and images leave only their words.
fn events(markdown: &str) -> impl Iterator<Item = Event<'_>> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES).filter_map(|event| match event {
        Event::Html(raw) | Event::InlineHtml(raw) => Some(Event::Text(raw)),
        Event::Start(Tag::Link { .. } | Tag::Image { .. })
        | Event::End(TagEnd::Link | TagEnd::Image) => None,
        event => Some(event),
    })
}

/// The whole statement in each language that has its own.
pub fn html(sheet: &Sheet) -> String {
    let mut page = String::from("<!doctype html>\n<meta charset=\"utf-8\">\n<title>");
    let title = sheet.manifest.title.get(Lang::En);
    pulldown_cmark::html::push_html(&mut page, [Event::Text(title.into())].into_iter());
    page.push_str(
        "</title>\n<body style=\"max-width: 46em; margin: 2em auto; font-family: sans-serif\">\n",
    );
    let is_translated = sheet.statement.get(Lang::En) != sheet.statement.get(Lang::Ko);
    for lang in [Lang::En].into_iter().chain(is_translated.then_some(Lang::Ko)) {
        page.push_str(&format!("<article lang=\"{}\">\n", lang.code()));
        pulldown_cmark::html::push_html(&mut page, events(&sheet.full_statement(lang)));
        page.push_str("</article>\n");
    }
    page
}

/// The English statement, without the limits and samples that the judge adds itself.
pub fn latex(sheet: &Sheet) -> String {
    let mut tex = format!("\\problemname{{{}}}\n\n", escaped(sheet.manifest.title.get(Lang::En)));
    let (mut is_verbatim, mut column) = (false, 0);
    for event in events(sheet.statement.get(Lang::En)) {
        match &event {
            Event::Start(Tag::CodeBlock(_)) => is_verbatim = true,
            Event::End(TagEnd::CodeBlock) => is_verbatim = false,
            Event::Start(Tag::TableCell) => column += 1,
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => column = 0,
            _ => {}
        }
        tex.push_str(&match event {
            Event::Text(code) if is_verbatim => code.replace("\\end", "\\ end"),
            Event::Text(words) => escaped(&words),
            Event::Code(code) => format!("\\texttt{{{}}}", escaped(&code)),
            Event::Start(Tag::Table(columns)) => {
                format!("\\begin{{tabular}}{{{}}}\n", "l".repeat(columns.len()))
            }
            Event::Start(Tag::TableCell) if column > 1 => " & ".to_owned(),
            event => command(&event).to_owned(),
        });
    }
    tex
}

fn command(event: &Event<'_>) -> &'static str {
    match event {
        Event::Start(Tag::Heading { .. }) => "\\section*{",
        Event::Start(Tag::Emphasis) => "\\emph{",
        Event::Start(Tag::Strong) => "\\textbf{",
        Event::Start(Tag::CodeBlock(_)) => "\\begin{verbatim}\n",
        Event::Start(Tag::List(None)) => "\\begin{itemize}\n",
        Event::Start(Tag::List(Some(_))) => "\\begin{enumerate}\n",
        Event::Start(Tag::Item) => "\\item{} ",
        Event::End(TagEnd::Heading(_)) => "}\n\n",
        Event::End(TagEnd::Emphasis | TagEnd::Strong) => "}",
        Event::End(TagEnd::CodeBlock) => "\\end{verbatim}\n\n",
        Event::End(TagEnd::List(false)) => "\\end{itemize}\n\n",
        Event::End(TagEnd::List(true)) => "\\end{enumerate}\n\n",
        Event::End(TagEnd::Table) => "\\end{tabular}\n\n",
        Event::End(TagEnd::TableHead | TagEnd::TableRow) | Event::HardBreak => " \\\\\n",
        Event::End(TagEnd::Paragraph) | Event::Rule => "\n\n",
        Event::End(TagEnd::Item) | Event::SoftBreak => "\n",
        _ => "",
    }
}

fn escaped(words: &str) -> String {
    let escape = |c: char| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '^' | '~' => format!("\\{c}{{}}"),
        '\\' => "\\textbackslash{}".to_owned(),
        '<' | '>' | '|' => format!("${c}$"),
        '≤' => "$\\le$".to_owned(),
        '≥' => "$\\ge$".to_owned(),
        '×' => "$\\times$".to_owned(),
        '−' => "$-$".to_owned(),
        _ => c.to_string(),
    };
    words.chars().map(escape).collect()
}
