//! Why an input was refused, and where.
//!
//! [`Error`] and [`ErrorKind`] are promised, under their names at the crate's root. The rest of this
//! module is unstable: any release may change it.

use std::{fmt, io};

use crate::text::{Lang, Text, text};

/// The cause of an [`Error`], for programs to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input could not be read at all.
    Io,
    /// The input is not text.
    Binary,
    /// A number, row or line is missing.
    Missing,
    /// There is a number, row or line too many.
    Extra,
    /// A row has too few or too many cells.
    RowLength,
    /// The grid would fit if two of the sizes changed places.
    SwappedSizes,
    /// A cell holds something that the problem does not know.
    UnknownCell,
    /// A symbol, such as a swan, occurs too often or too rarely.
    SymbolCount,
    /// A word stands where a whole number should.
    NotAWholeNumber,
    /// A number lies outside its limits.
    OutOfRange,
    /// Spaces, line ends or spelling differ from the exact layout.
    Layout,
    /// Another constraint that the problem puts on its input is broken.
    BrokenPromise,
}

/// A position in a text, with the words around it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: u64,
    /// The line up to the position, shortened and safe to print.
    pub before: String,
    /// The line from the position on, shortened and safe to print.
    pub after: String,
}

/// A message for people, with the place that it is about and a way out.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub message: Text,
    pub place: Option<Place>,
    pub help: Option<Text>,
}

impl Diagnostic {
    pub fn new(message: Text) -> Self {
        Self { message, place: None, help: None }
    }

    /// The message behind its line and column.
    pub fn located(&self) -> Text {
        let message = &self.message;
        match self.place {
            Some(Place { line, column, .. }) => text!(
                "line {line}, column {column}: {message}",
                "{line}번째 줄 {column}번째 글자: {message}"; message
            ),
            None => message.clone(),
        }
    }
}

/// An input that was refused.
///
/// ```
/// use gridkata_core::{ErrorKind, SwanLake};
///
/// let error = SwanLake::parse("1 3\nL#L\n").unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::UnknownCell);
/// assert_eq!((error.line(), error.column()), (Some(2), Some(2)));
/// ```
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    diagnostic: Diagnostic,
    source: Option<io::Error>,
}

impl Error {
    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line of the fault, counted from 1, if the input was parsed from text.
    pub fn line(&self) -> Option<u64> {
        self.0.diagnostic.place.as_ref().map(|place| place.line)
    }

    /// The column of the fault, in characters counted from 1, if the input was parsed from text.
    pub fn column(&self) -> Option<u64> {
        self.0.diagnostic.place.as_ref().map(|place| place.column)
    }

    pub(crate) fn new(kind: ErrorKind, message: Text, place: Place) -> Self {
        let diagnostic = Diagnostic { message, place: Some(place), help: None };
        Self(Box::new(Details { kind, diagnostic, source: None }))
    }

    /// A refusal that is about the whole input, and so has no place.
    pub(crate) fn of_whole(kind: ErrorKind, diagnostic: Diagnostic) -> Self {
        Self(Box::new(Details { kind, diagnostic, source: None }))
    }

    pub(crate) fn io(error: io::Error) -> Self {
        let message = match error.kind() {
            io::ErrorKind::IsADirectory => {
                text!("the input is a folder, not a file", "입력이 파일이 아니라 폴더입니다")
            }
            _ => text!("cannot read the input: {error}", "입력을 읽을 수 없습니다: {error}"),
        };
        let diagnostic = Diagnostic::new(message);
        Self(Box::new(Details { kind: ErrorKind::Io, diagnostic, source: Some(error) }))
    }

    pub(crate) fn with_help(mut self, help: Text) -> Self {
        self.0.diagnostic.help = Some(help);
        self
    }

    pub(crate) fn without_place(mut self) -> Self {
        self.0.diagnostic.place = None;
        self
    }
}

#[doc(hidden)]
impl From<Error> for Diagnostic {
    fn from(error: Error) -> Self {
        error.0.diagnostic
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.diagnostic.located().get(Lang::En))
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.source.as_ref().map(|error| error as _)
    }
}
