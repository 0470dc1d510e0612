//! The rules of a teacher's problem, which are whatever its programs say.

use std::env;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use gridkata_core::failure::{Failure, Result};
use gridkata_core::grid::Size;
use gridkata_core::input::{Input, Manifest, Schema};
use gridkata_core::output::{Output, have_same_words};
use gridkata_core::problem::{
    Mistake, Model, Prediction, Probe, Refusal, Rules, Search, Sheet, TextFile,
};
use gridkata_core::text::{Text, excerpt, printable, text};

use super::checker::Checker;
use super::fingerprint;
use super::reference::Reference;
use super::tool::{Ready, Tool, blame};
use crate::cancel::Cancel;
use crate::runner::{Run, Runner};
use crate::sys::Ending;
use crate::verdict::try_program;

/// What it takes to start any process, before its language adds to that.
const PROCESS_START: Duration = Duration::from_micros(2500);

pub struct ProgramRules {
    manifest: Arc<Manifest>,
    cache_folder: Option<PathBuf>,
    fingerprint: u64,
    reference: Reference,
    validator: Option<Tool>,
    generator: Option<Tool>,
    checker: Option<Checker>,
    /// For each mistake, the wrong solutions that are named after it. They are its models.
    wrong: Vec<Vec<Tool>>,
}

impl ProgramRules {
    pub fn new(sheet: &Sheet, runner: &Arc<dyn Runner>) -> Self {
        let manifest = Arc::new(sheet.manifest.clone());
        let tool = |source: &TextFile| Tool::new(source, runner, &manifest);
        let mut wrong: Vec<Vec<Tool>> = Vec::new();
        for source in &sheet.wrong {
            match wrong.iter_mut().find(|tools| tools[0].source.stem() == source.stem()) {
                Some(tools) => tools.push(tool(source)),
                None => wrong.push(vec![tool(source)]),
            }
        }
        Self {
            manifest: Arc::clone(&manifest),
            cache_folder: runner.cache_folder(),
            fingerprint: fingerprint::of_files(sheet),
            reference: Reference::new(sheet, runner, &manifest),
            validator: sheet.validator.as_ref().map(tool),
            generator: sheet.generator.as_ref().map(tool),
            checker: Checker::of(sheet, tool),
            wrong,
        }
    }
}

/// Why a run of the validator rejects an input.
fn rejection(validator: &Tool, run: &Run, input: &Input) -> Result<Option<Failure>> {
    if validator.has_accepted(run, input.text())? {
        return Ok(None);
    }
    let message = text!(
        "the problem's validator rejects this input",
        "문제의 검증 프로그램이 이 입력을 거부합니다"
    );
    let said: Vec<&str> = run.output.lines().take(3).chain(run.last_errors(3)).collect();
    Ok(Some(Failure::new(message).quoting(&excerpt(&said.join("\n"), 6, 160))))
}

impl Rules for ProgramRules {
    fn answer(&self, input: &Input) -> Result<Output> {
        self.reference.answer(input)
    }

    fn broken_constraint(&self, input: &Input) -> Result<Option<Failure>> {
        if let Some(validator) = &self.validator
            && let Some(reason) =
                rejection(validator, &validator.run(input.text(), &[], &[])?, input)?
        {
            return Ok(Some(reason));
        }
        if !self.manifest.bounds_the_answer() {
            return Ok(None);
        }
        Ok(match self.reference.probe(input)?.answer {
            Err(Refusal::Invalid(reason) | Refusal::MinusOne(reason)) => Some(reason),
            Err(Refusal::Overflow) => Some(Failure::new(text!(
                "a number in the reference overflows on this input, so its answer is taken to be past the declared bound",
                "이 입력에서는 정답 코드의 정수가 오버플로되므로, 답이 선언된 범위를 넘는 것으로 봅니다"
            ))),
            _ => None,
        })
    }

    fn search(&self) -> Result<Option<Search>> {
        let (mut start_time, mut commands) = (Duration::ZERO, Vec::<&[String]>::new());
        for tool in [Some(&self.reference.tool), self.validator.as_ref()].into_iter().flatten() {
            let language = tool.language()?;
            start_time += PROCESS_START + Duration::from_millis(language.start_ms);
            commands.extend([&language.build.0[..], &language.run.0, &language.overflow_flags]);
        }
        let percent = search_percent()?;
        let name = fingerprint::with_tools(self.fingerprint, &commands, percent);
        let cache = self.cache_folder.as_ref().map(|folder| folder.join("suites").join(name));
        let is_native = self.reference.tool.language()?.start_ms == 0;
        Ok(Some(Search { start_time, is_native, percent, cache }))
    }

    fn probe(&self, input: &Input) -> Result<Probe> {
        let Some(validator) = &self.validator else { return self.reference.probe(input) };
        let run = validator.run(input.text(), &[], &[])?;
        let probe = match rejection(validator, &run, input) {
            Ok(None) => self.reference.probe(input)?,
            Ok(Some(reason)) => {
                Probe { answer: Err(Refusal::Invalid(reason)), time: Duration::ZERO }
            }
            Err(_) => Probe { answer: Err(Refusal::ValidatorFails), time: Duration::ZERO },
        };
        Ok(Probe { time: run.time + probe.time, ..probe })
    }

    fn accepts(&self, input: &Input, output: &str, answer: &str) -> Result<bool> {
        let Some(checker) = &self.checker else { return Ok(have_same_words(output, answer)) };
        checker.accepts(input, output, answer)
    }

    fn objection(&self, input: &Input, output: &str, answer: &str) -> Result<Option<Text>> {
        let Some(checker) = &self.checker else { return Ok(None) };
        Ok(checker.objection(input, output, answer)?.map(Text::same))
    }

    fn own_input(&self, schema: &Arc<Schema>, seed: u64, size: Size) -> Result<Option<Input>> {
        let Some(generator) = &self.generator else { return Ok(None) };
        let arguments = [seed, size.rows as u64, size.cols as u64].map(|number| number.to_string());
        let words = arguments.each_ref().map(String::as_str);
        let run = generator.run("", &words, &[])?;
        let call = format!("generator {}", words.join(" "));
        if run.ending != Ending::Exited(0) {
            return Err(generator.breakdown(&run, &call));
        }
        self.read_input(schema, &mut run.output.as_bytes()).map(Some).map_err(|invalid| {
            let why = invalid.reason();
            let message = text!("`{call}` prints an invalid input: {why}", "`{call}`의 출력이 올바른 입력이 아닙니다: {why}"; why);
            blame(&generator.source, message, &run.output, "")
        })
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let mistake = |tools: &Vec<Tool>| Mistake {
            id: tools[0].source.stem(),
            variants: tools.len(),
            depends_on_order: false,
            // The suite may catch a wrong solution with one hand-made case alone.
            least_hits: 1,
            explanation: None,
        };
        self.wrong.iter().map(mistake).collect()
    }

    fn predict(&self, model: Model, input: &Input, answer: &Output) -> Result<Prediction> {
        let Ready { program, limits } = self.wrong[model.mistake][model.variant].ready()?;
        let (verdict, run) =
            try_program(self, &**program, (input, answer), *limits, &Cancel::new())?;
        Ok(Prediction::Exactly(verdict.outcome(&run)))
    }
}

fn search_percent() -> Result<u32> {
    let Some(set) = env::var_os("GRIDKATA_SEARCH").filter(|set| !set.is_empty()) else {
        return Ok(100);
    };
    let set = printable(&set.to_string_lossy());
    set.trim().parse().ok().filter(|percent| *percent <= 1000).ok_or_else(|| {
        Failure::new(text!(
            "GRIDKATA_SEARCH is `{set}`, but must be a percentage from 0 to 1000",
            "GRIDKATA_SEARCH의 값이 `{set}`입니다. 0부터 1000까지의 백분율이어야 합니다"
        ))
    })
}
