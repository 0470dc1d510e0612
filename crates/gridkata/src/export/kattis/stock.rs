//! Fits a solution to the stock commands of another judge, which have none of our flags.

use gridkata_core::failure::shown;
use gridkata_core::problem::TextFile;
use gridkata_core::text::{Text, printable, text};
use gridkata_judge::language::{Syntax, Words};
use gridkata_judge::toolchain::{input_files, outside_modules};
use gridkata_judge::{Cancel, Runner};

use super::program::Program;

/// What our commands define. Without them, many programs read a file instead of standard input.
const DEFINED: [&str; 2] = ["ONLINE_JUDGE", "BOJ"];

/// What Rust 2021 has and 2015 lacks, in a form that both take.
const RUST_2021: &str = "
// For a judge that builds with the edition of 2015.
#[allow(unused_imports)]
use std::{convert::TryFrom as _, convert::TryInto as _, iter::FromIterator as _};
#[allow(dead_code)]
trait IntoItems: IntoIterator + Sized {
    fn into_items(self) -> Self::IntoIter {
        self.into_iter()
    }
}
impl<T: IntoIterator> IntoItems for T {}
";

/// Returns a warning if it may fail there even so.
pub fn fit(program: &mut Program<'_>, runner: &dyn Runner) -> Option<Text> {
    let warning = match program.language.syntax() {
        Syntax::C => {
            define_macros(program);
            None
        }
        Syntax::Java | Syntax::Kotlin => {
            define_properties(program);
            about_main_class(program)
        }
        Syntax::Rust => fit_edition(program, runner),
        _ => None,
    };
    let warning =
        warning.or_else(|| about_input_files(program)).or_else(|| about_modules(program))?;
    let name = shown(&program.source.path);
    Some(text!("{name}: {warning}", "{name}: {warning}"; warning))
}

fn define_macros(program: &mut Program<'_>) {
    for name in DEFINED {
        if program.mentions(name) {
            program.main.text.insert_str(0, &format!("#ifndef {name}\n#define {name} 1\n#endif\n"));
        }
    }
}

fn define_properties(program: &mut Program<'_>) {
    for name in DEFINED {
        let [plain, with_default] =
            ["", ", \"1\""].map(|rest| format!("getProperty(\"{name}\"{rest})"));
        program.main.text = program.main.text.replace(&plain, &with_default);
    }
}

fn about_main_class(program: &Program<'_>) -> Option<Text> {
    let class = program.main.fill(&Words(vec!["{main}".into()])).concat();
    let is_found = program.main.alias.strip_suffix(".java").is_none_or(|stem| stem == class);
    let class = printable(&class);
    (!is_found).then(|| text!(
        "another judge may not find `main` in `{class}`; put it in class `Main`, with no package",
        "다른 채점기는 `{class}`의 `main`을 찾지 못할 수 있습니다. package 없이 `Main` 클래스에 넣으세요"
    ))
}

/// DOMjudge names no edition, which means 2015.
fn fit_edition(program: &mut Program<'_>, runner: &dyn Runner) -> Option<Text> {
    let mut stock = program.language.clone();
    stock.build = Words(["rustc", "--emit=metadata", "{source}"].map(String::from).into());
    // Without a compiler nothing is known, and a built-in problem needs none to be exported.
    let fails = |text: &str| {
        let source = TextFile { path: program.source.path.clone(), text: text.to_owned() };
        matches!(runner.build(&source, &stock, &Cancel::new()), Ok(Err(_)))
    };
    if !fails(&program.source.text) {
        return None;
    }
    let fitted = |text: &str| text.replace(".into_iter()", ".into_items()") + RUST_2021;
    if !fails(&fitted(&program.source.text)) {
        program.main.text = fitted(&program.main.text);
        return None;
    }
    Some(text!(
        "it needs Rust 2021; add `--edition 2021` to DOMjudge's command for Rust",
        "Rust 2021이 필요합니다. DOMjudge의 Rust 컴파일 명령에 `--edition 2021`을 추가하세요"
    ))
}

fn about_input_files(program: &Program<'_>) -> Option<Text> {
    let is_guarded = DEFINED.iter().any(|name| program.mentions(name));
    let names = printable(&input_files(&program.main.text).join(", "));
    (!names.is_empty() && !is_guarded).then(|| {
        text!(
            "it names {names}, but another judge gives only standard input",
            "{names} 파일을 읽는 것 같습니다. 다른 채점기는 표준 입력만 줍니다"
        )
    })
}

fn about_modules(program: &Program<'_>) -> Option<Text> {
    let modules = outside_modules(&program.main.text, program.language.syntax(), &program.support);
    let names = printable(&modules.join(", "));
    (!names.is_empty()).then(|| {
        text!(
            "it imports {names}, but another judge may have only the standard library",
            "{names} 모듈을 가져옵니다. 다른 채점기에는 표준 라이브러리만 있을 수 있습니다"
        )
    })
}
