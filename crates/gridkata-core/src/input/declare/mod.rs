//! Reads `problem.toml`: plain structs first, then checks that point at the line at fault.

mod answer;
mod cells;
mod grid;
mod implied;
mod line;
mod parts;
mod positions;
mod raw;
mod scope;

use std::ops::Range;
use std::sync::Arc;

use toml::{Spanned, Value};

use self::answer::AnswerBound;
use super::schema::Schema;
use crate::error::{Diagnostic, Place};
use crate::text::{Text, megabytes, printable, seconds, suggestion, text};

/// The newest version of `problem.toml` that this release reads.
const FORMAT_VERSION: i64 = 1;

/// Everything that `problem.toml` says.
#[derive(Clone, Debug)]
pub struct Manifest {
    pub title: Text,
    /// The problem's number at the judge that it comes from.
    pub number: Option<u32>,
    /// Its title there.
    pub original_title: Option<String>,
    pub credit: Option<Text>,
    pub topic: Option<String>,
    /// From 1, the easiest, to 5.
    pub level: Option<u8>,
    /// From a nudge to the plan.
    pub hints: Vec<Text>,
    /// CPython is too slow for the intended method.
    pub needs_pypy: bool,
    pub seconds: f64,
    pub megabytes: u64,
    /// Slower languages get more time.
    pub extra_time: bool,
    /// The checker's exit codes mean what testlib's do.
    pub testlib_checker: bool,
    pub schema: Arc<Schema>,
    pub wrong: Vec<MistakeText>,
    /// For some mistakes, the kind of input that shows them.
    pub fails_on: Vec<MistakeText>,
    answer: Option<AnswerBound>,
}

/// What to tell a learner who makes a known mistake.
#[derive(Clone, Debug)]
pub struct MistakeText {
    pub id: String,
    pub sentence: Text,
    pub place: Place,
}

/// A fault in the file, at a range of its bytes.
struct Fault {
    span: Range<usize>,
    message: Text,
    help: Option<Text>,
}

type Checked<T> = Result<T, Box<Fault>>;

fn fault<T>(at: &Spanned<T>, message: Text) -> Box<Fault> {
    Box::new(Fault { span: at.span(), message, help: None })
}

impl Fault {
    fn help(mut self: Box<Self>, help: Text) -> Box<Self> {
        self.help = Some(help);
        self
    }
}

impl Manifest {
    pub fn parse(source: &str) -> Result<Self, Box<Diagnostic>> {
        Self::check(source).map_err(|fault| {
            let place = Some(place(source, fault.span.start));
            Box::new(Diagnostic { message: fault.message, place, help: fault.help })
        })
    }

    /// Why a right output shows that its input is invalid, if it breaks the bound on the answer.
    pub fn broken_answer_bound(&self, output: &str) -> Option<Text> {
        self.answer.as_ref()?.broken_by(output)
    }

    pub fn answer_starts_at_zero(&self) -> bool {
        self.answer.as_ref().is_some_and(AnswerBound::starts_at_zero)
    }

    /// Whether an input can be invalid for its answer alone.
    pub fn bounds_the_answer(&self) -> bool {
        self.answer.is_some()
    }

    fn check(source: &str) -> Checked<Self> {
        let raw: raw::Manifest = match toml::from_str(source) {
            Ok(raw) => raw,
            Err(error) => {
                // Keys from a newer format are not typos: name the version instead.
                if let Ok(raw::Version { format }) = toml::from_str(source) {
                    check_version(&format)?;
                }
                return Err(syntax_fault(&error));
            }
        };
        check_version(&raw.format)?;
        Ok(Self {
            title: wording(&raw.title)?,
            number: raw.number,
            original_title: raw.original_title.as_deref().map(printable),
            topic: raw.topic.as_deref().map(printable),
            level: raw.level.as_ref().map(level).transpose()?,
            hints: raw.hints.iter().map(wording).collect::<Checked<_>>()?,
            needs_pypy: raw.needs_pypy,
            credit: raw.credit.as_ref().map(wording).transpose()?,
            seconds: limit(raw.time_limit, 1.0, 0.01..=600.0, seconds)?,
            megabytes: limit(raw.memory_limit, 256.0, 1.0..=65536.0, megabytes)? as u64,
            extra_time: raw.extra_time.unwrap_or(true),
            testlib_checker: raw.testlib_checker,
            schema: Arc::new(parts::schema(&raw.input)?),
            wrong: mistake_texts(&raw.wrong, source)?,
            fails_on: mistake_texts(&raw.fails_on, source)?,
            answer: raw.answer.as_ref().map(AnswerBound::parse).transpose()?,
        })
    }
}

fn mistake_texts(table: &raw::Table, source: &str) -> Checked<Vec<MistakeText>> {
    let text = |(name, sentence): (&raw::Words, _)| {
        let (id, place) = (name.get_ref().clone(), place(source, name.span().start));
        Ok(MistakeText { id, sentence: wording(sentence)?, place })
    };
    table.iter().map(text).collect()
}

fn check_version(format: &Spanned<i64>) -> Checked<()> {
    let found = *format.get_ref();
    if found == FORMAT_VERSION {
        return Ok(());
    }
    let message = text!(
        "this gridkata reads format {FORMAT_VERSION}, not format {found}",
        "이 gridkata는 형식 {FORMAT_VERSION}만 읽는데, 이 파일의 형식은 {found}입니다"
    );
    Err(fault(format, message).help(text!(
        "update gridkata, or write `format = {FORMAT_VERSION}`",
        "gridkata를 업데이트하거나 `format = {FORMAT_VERSION}`로 적으세요"
    )))
}

fn level(given: &Spanned<i64>) -> Checked<u8> {
    match *given.get_ref() {
        level @ 1..=5 => Ok(level as u8),
        _ => Err(fault(given, text!("a level is from 1 to 5", "난이도는 1부터 5까지입니다"))),
    }
}

fn limit(
    given: Option<Spanned<f64>>,
    default: f64,
    allowed: std::ops::RangeInclusive<f64>,
    with_unit: fn(f64) -> Text,
) -> Checked<f64> {
    match given {
        None => Ok(default),
        Some(given) if allowed.contains(given.get_ref()) => Ok(given.into_inner()),
        Some(given) => {
            let [low, high] = [*allowed.start(), *allowed.end()].map(with_unit);
            let message = text!(
                "this limit must be from {low} to {high}",
                "이 제한은 {low} 이상 {high} 이하여야 합니다"; low, high
            );
            Err(fault(&given, message))
        }
    }
}

/// Reads `"words"` or `{ en = "words", ko = "말" }`. A missing language borrows the other.
fn wording(value: &Spanned<Value>) -> Checked<Text> {
    let found = match value.get_ref() {
        Value::String(words) => Some(Text::same(printable(words))),
        Value::Table(table)
            if table.iter().all(|(k, v)| (k == "en" || k == "ko") && v.is_str()) =>
        {
            let either = |first, second| table.get(first).or(table.get(second))?.as_str();
            let both = either("en", "ko").zip(either("ko", "en"));
            both.map(|(en, ko)| Text::new(printable(en), printable(ko)))
        }
        _ => None,
    };
    found.ok_or_else(|| {
        fault(value, text!("this must be text", "여기에는 문자열이 와야 합니다")).help(text!(
            r#"write "words", or {{ en = "words", ko = "말" }}"#,
            r#""문장" 또는 {{ en = "words", ko = "문장" }} 꼴로 적으세요"#
        ))
    })
}

/// Rewords an error of the TOML parser or of serde, which reports only in prose.
fn syntax_fault(error: &toml::de::Error) -> Box<Fault> {
    let detail = printable(error.message());
    let quoted: Vec<&str> = detail.split('`').skip(1).step_by(2).collect();
    let (message, help) = match quoted.as_slice() {
        [key, ..] if detail.starts_with("unknown field") && raw::TOP_KEYS.contains(key) => (
            text!(
                "`{key}` belongs above the first `[[input]]`",
                "`{key}` 키는 첫 `[[input]]`보다 위에 있어야 합니다"
            ),
            text!(
                "move it up: a key belongs to the heading above it",
                "위로 옮기세요. 키는 바로 위에 있는 제목에 속합니다"
            ),
        ),
        [key, known @ ..] if detail.starts_with("unknown field") => (
            text!("unknown key `{key}`", "알 수 없는 키입니다: `{key}`"),
            suggestion(key, known.iter().copied()),
        ),
        [key] if detail.starts_with("missing field") => (
            text!("the key `{key}` is missing", "`{key}` 키가 없습니다"),
            text!(
                "add it; `gridkata new DIR` writes a working example",
                "키를 추가하세요. `gridkata new DIR` 명령이 동작하는 예시를 만들어 줍니다"
            ),
        ),
        _ => (
            text!("{detail}", "TOML을 읽을 수 없습니다: {detail}"),
            text!(
                r#"text stands in "quotes", numbers do not, and a list stands in [brackets]"#,
                r#"문자열은 "따옴표"로, 목록은 [대괄호]로 감싸고 수는 그대로 적습니다"#
            ),
        ),
    };
    Box::new(Fault { span: error.span().unwrap_or(0..0), message, help: Some(help) })
}

/// The place of a byte offset in a text that is held whole.
pub fn place(source: &str, offset: usize) -> Place {
    let (head, tail) = source.split_at(source.floor_char_boundary(offset));
    let before = head.rsplit('\n').next().unwrap_or_default();
    Place {
        line: head.matches('\n').count() as u64 + 1,
        column: before.chars().count() as u64 + 1,
        before: printable(before),
        after: printable(tail.lines().next().unwrap_or_default()),
    }
}

/// Parses any other TOML file, with errors worded as those of `problem.toml` are.
pub fn parse_toml<T: serde::de::DeserializeOwned>(source: &str) -> Result<T, Box<Diagnostic>> {
    toml::from_str(source).map_err(|error| {
        let Fault { span, message, help } = *syntax_fault(&error);
        Box::new(Diagnostic { message, place: Some(place(source, span.start)), help })
    })
}
