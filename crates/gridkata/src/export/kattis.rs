//! The Kattis problem package, in the legacy version that DOMjudge imports.

use std::sync::Arc;

use gridkata_core::failure::{Result, shown};
use gridkata_core::input::Manifest;
use gridkata_core::problem::{Model, Outcome, Prediction, Problem, TextFile};
use gridkata_core::text::{Lang, Text, text};
use gridkata_judge::language::{Language, Languages};
use gridkata_judge::suite::Case;
use gridkata_judge::toolchain::Staged;
use serde_json::json;

use super::{file_stem, is_sample, markup};
use crate::bundle::Bundle;

/// Kattis wants 42 or 43 where our validators and checkers exit with 0 or anything else.
const VALIDATOR_RUN: [&str; 2] = ["", ""];
/// Kattis passes the input and the answer as files, and the output on standard input.
const CHECKER_RUN: [&str; 2] = [
    r#"input=$(realpath "$1") answer=$(realpath "$2") output=$(mktemp) || exit 1
trap 'rm -f "$output"' EXIT
cat > "$output"
"#,
    r#" "$input" "$output" "$answer""#,
];

/// Returns what the author should be warned of.
pub fn add_to(
    bundle: &mut Bundle,
    problem: &Problem,
    cases: &[Arc<Case>],
    languages: &Languages,
) -> Result<Vec<Text>> {
    let sheet = &problem.sheet;
    let Manifest { title, seconds, megabytes, .. } = problem.manifest();
    // JSON's strings are YAML's too.
    let name = json!(title.get(Lang::En));
    let validation = if sheet.checker.is_some() {
        "validation: custom"
    } else {
        "validator_flags: case_sensitive"
    };
    bundle.add(
        "problem.yaml",
        format!("name: {name}\n{validation}\nlimits:\n  memory: {megabytes}\n"),
    );
    bundle.add(".timelimit", format!("{seconds}\n"));
    bundle.add("problem.html", markup::html(sheet));
    bundle.add("problem_statement/problem.en.tex", markup::latex(sheet));
    for (index, case) in cases.iter().enumerate() {
        let group = if is_sample(case) { "sample" } else { "secret" };
        let stem = format!("data/{group}/{}", file_stem(index, &case.name));
        bundle.add(format!("{stem}.in"), case.input.text());
        bundle.add(format!("{stem}.ans"), format!("{}\n", case.answer));
    }
    bundle.add("input_validators/layout.cpp", problem.schema().to_cpp());
    if let Some(validator) = &sheet.validator {
        add_wrapped(bundle, languages, validator, "input_validators/promises", VALIDATOR_RUN)?;
    }
    if let Some(checker) = &sheet.checker {
        add_wrapped(bundle, languages, checker, "output_validators/checker", CHECKER_RUN)?;
    }
    add_submissions(bundle, problem, cases, languages)
}

fn add_submissions(
    bundle: &mut Bundle,
    problem: &Problem,
    cases: &[Arc<Case>],
    languages: &Languages,
) -> Result<Vec<Text>> {
    add_submission(bundle, languages, &problem.sheet.reference, "accepted", 0)?;
    let (wrong, mistakes, mut warnings) =
        (problem.wrong_solutions(), problem.rules.mistakes(), Vec::new());
    for (index, source) in wrong.iter().enumerate() {
        let id = source.stem();
        let Some(mistake) = mistakes.iter().position(|mistake| mistake.id == id) else { continue };
        let variant = wrong[..index].iter().filter(|earlier| earlier.stem() == id).count();
        let name = shown(&source.path);
        match first_failure(problem, Model { mistake, variant }, cases)? {
            None => warnings.push(text!(
                "{name} is left out: it passes every case",
                "{name} 파일은 모든 테스트를 통과해서 넣지 않았습니다"
            )),
            Some(Prediction::Exactly(Outcome::OverLimit)) => warnings.push(text!(
                "{name} is left out: it goes over a limit here, and only WA and RE are sure to hold on another judge",
                "{name} 파일은 제한을 넘는 코드여서 넣지 않았습니다. 다른 채점기에서도 똑같이 나오는 결과는 WA와 RE뿐입니다"
            )),
            Some(Prediction::Exactly(Outcome::Crash)) => {
                add_submission(bundle, languages, source, "run_time_error", index)?;
            }
            Some(_) => add_submission(bundle, languages, source, "wrong_answer", index)?,
        }
    }
    Ok(warnings)
}

/// How a wrong solution first fails, as its model says. A built-in model needs no compiler for that.
fn first_failure(
    problem: &Problem,
    model: Model,
    cases: &[Arc<Case>],
) -> Result<Option<Prediction>> {
    for case in cases {
        let prediction = problem.rules.predict(model, &case.input, &case.answer)?;
        if prediction.surely_fails(&case.answer) {
            return Ok(Some(prediction));
        }
    }
    Ok(None)
}

fn add_submission(
    bundle: &mut Bundle,
    languages: &Languages,
    source: &TextFile,
    verdict: &str,
    index: usize,
) -> Result<()> {
    let stem = format!("submissions/{verdict}/{}", file_stem(index, &source.stem()));
    let extension = source.path.extension().unwrap_or_default().to_string_lossy();
    let (staged, _) = stage(languages, source)?;
    // On the JVM a file's name is also its class's.
    let path = match &*extension {
        "java" | "kt" => format!("{stem}/{}", staged.alias),
        _ => format!("{stem}.{extension}"),
    };
    bundle.add(path, staged.text);
    Ok(())
}

fn stage<'a>(languages: &'a Languages, source: &TextFile) -> Result<(Staged, &'a Language)> {
    let language = languages.of_file(&source.path)?;
    Ok((Staged::new(&source.text, language, ".".into()), language))
}

/// Adds a program with the `build` and `run` scripts that let it be in any language.
fn add_wrapped(
    bundle: &mut Bundle,
    languages: &Languages,
    source: &TextFile,
    folder: &str,
    [before, arguments]: [&str; 2],
) -> Result<()> {
    let (staged, language) = stage(languages, source)?;
    let [build, run] = [&language.build, &language.run].map(|words| {
        let words = staged.fill(words);
        shlex::try_join(words.iter().map(String::as_str))
            .unwrap_or_default()
            .replace("{memory}", "1024")
    });
    let enter = r#"cd "$(dirname "$0")" || exit 1"#;
    let verdict = "case $? in 0 | 42) exit 42 ;; *) exit 43 ;; esac";
    bundle.add(format!("{folder}/build"), format!("#!/bin/sh\n{enter}\n{build}\n"));
    bundle.add(
        format!("{folder}/run"),
        format!("#!/bin/sh\n{before}{enter}\n{run}{arguments}\n{verdict}\n"),
    );
    bundle.add(format!("{folder}/{}", staged.alias), staged.text);
    Ok(())
}
