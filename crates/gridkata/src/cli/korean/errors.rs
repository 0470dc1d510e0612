//! Says in Korean what is wrong with the arguments.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};
use gridkata_core::failure::Failure;
use gridkata_core::text::{Lang, Text, printable};

use crate::cli::values::BadValue;

/// Only its Korean is meant to be shown.
pub fn reword(error: &clap::Error) -> Failure {
    let fact =
        |kind| error.get(kind).map(|value| printable(&value.to_string())).unwrap_or_default();
    let (arg, value) = (fact(ContextKind::InvalidArg), fact(ContextKind::InvalidValue));
    let message = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            format!("알 수 없는 명령입니다: `{}`", fact(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => "명령을 적어야 합니다".to_owned(),
        ErrorKind::UnknownArgument => format!("알 수 없는 인자입니다: `{arg}`"),
        ErrorKind::MissingRequiredArgument => format!("필요한 인자가 빠졌습니다: {arg}"),
        ErrorKind::InvalidValue if value.is_empty() => format!("`{arg}`에 값이 필요합니다"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            format!("`{arg}`에 쓸 수 없는 값입니다: `{value}`")
        }
        ErrorKind::ArgumentConflict => match fact(ContextKind::PriorArg) {
            other if other == arg => format!("`{arg}` 인자는 한 번만 쓸 수 있습니다"),
            other => format!("함께 쓸 수 없는 인자입니다: `{arg}`, `{other}`"),
        },
        ErrorKind::InvalidUtf8 => "인자에 UTF-8이 아닌 글자가 있습니다".to_owned(),
        _ => "인자가 올바르지 않습니다".to_owned(),
    };

    let guesses =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let guess = guesses.map(fact).into_iter().find(|guess| !guess.is_empty());
    let choices = Some(fact(ContextKind::ValidValue)).filter(|choices| !choices.is_empty());
    let own = error.source().and_then(|cause| cause.downcast_ref::<BadValue>());
    let help = own
        .map(|BadValue(why)| why.get(Lang::Ko).to_owned())
        .or(guess.map(|guess| format!("혹시 `{guess}`인가요?")))
        .or(choices.map(|choices| format!("다음 중에서 고르세요: {choices}")));
    let failure = Failure::new(Text::same(message));
    match help {
        Some(help) => failure.help(Text::same(help)),
        None => failure,
    }
}
