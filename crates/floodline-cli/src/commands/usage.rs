//! Help pages and usage errors in the user's language. clap's own wording is English only.

use std::error::Error;
use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory};
use floodline_base::Failure;
use floodline_base::words::{Text, say};

use super::{CommandLine, Exit};
use crate::stop::Result;
use crate::terminal::{STRONG, styled};
use crate::words::{LOCALES, localised};

/// Finds `--locale` ahead of the parser, whose help texts depend on it. The last one counts.
pub fn requested_locale(arguments: &[OsString]) -> Option<&str> {
    let own = arguments
        .iter()
        .take_while(|argument| *argument != "--")
        .filter_map(|argument| argument.to_str());
    let parts: Vec<_> = own.flat_map(|argument| argument.splitn(2, '=')).collect();
    Some(parts.windows(2).rfind(|pair| pair[0] == "--locale")?[1])
        .filter(|tag| LOCALES.contains(tag))
}

pub fn command() -> Command {
    let flag =
        |name: &'static str, short| Arg::new(name).long(name).short(short).display_order(101);
    let help = flag("help", 'h')
        .action(ArgAction::Help)
        .global(true)
        .help(localised!("Print help", "도움말을 봅니다"));
    let version = flag("version", 'V')
        .action(ArgAction::Version)
        .help(localised!("Print the version", "버전을 봅니다"));
    let command = CommandLine::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .args([help, version])
        .after_help(localised!(
            "Start with: floodline judge 17142 main.py",
            "이렇게 시작하세요: floodline judge 17142 main.py"
        ));
    translated(command)
}

fn translated(command: Command) -> Command {
    let usage = styled(STRONG.underline(), localised!("Usage:", "사용법:"));
    let template =
        format!("{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}");
    let command = command.subcommand_help_heading(localised!("Commands", "명령"));
    command.help_template(template).mut_subcommands(translated).mut_args(|argument| {
        let heading = if argument.is_positional() {
            localised!("Arguments", "인자")
        } else {
            localised!("Options", "옵션")
        };
        // So that `--seed -1` is a wrong value, and not an unknown flag.
        let takes_values = argument.get_action().takes_values() && !argument.is_positional();
        argument.help_heading(heading).allow_negative_numbers(takes_values)
    })
}

/// clap also ends `--help` and `--version` with an error.
pub fn report(error: &clap::Error) -> Result<Exit> {
    if let Some(failure) = reworded(error) {
        return Err(failure.into());
    }
    error.print()?;
    Ok(if error.use_stderr() { Exit::Unable } else { Exit::Done })
}

fn reworded(error: &clap::Error) -> Option<Failure> {
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument =
        context(ContextKind::InvalidArg).or_else(|| context(ContextKind::InvalidSubcommand))?;
    let message = match (error.kind(), context(ContextKind::InvalidValue)) {
        (ErrorKind::InvalidSubcommand, _) => {
            say!("there is no command '{argument}'", "없는 명령입니다: '{argument}'")
        }
        (ErrorKind::UnknownArgument, _) => {
            say!("unexpected argument '{argument}'", "알 수 없는 인자입니다: '{argument}'")
        }
        (ErrorKind::MissingRequiredArgument, _) => {
            say!("missing {argument}", "빠진 인자가 있습니다: {argument}")
        }
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, Some(value)) => {
            say!(
                "'{value}' is not a valid value for {argument}",
                "{argument}에 쓸 수 없는 값입니다: '{value}'"
            )
        }
        (ErrorKind::InvalidValue, None) => {
            say!("{argument} needs a value", "{argument}에 값이 필요합니다")
        }
        (ErrorKind::ArgumentConflict, _) => {
            let other = context(ContextKind::PriorArg)?;
            say!(
                "{argument} cannot be used with {other}",
                "함께 쓸 수 없습니다: {argument}, {other}"
            )
        }
        _ => return None,
    };
    let near =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let help = match (near.into_iter().find_map(context), context(ContextKind::ValidValue)) {
        (Some(near), _) => did_you_mean(&near),
        (None, Some(values)) => one_of(&values),
        (None, None) => error.source().map_or_else(
            || say!("--help shows the usage", "사용법은 --help로 볼 수 있습니다"),
            Text::same,
        ),
    };
    Some(Failure::new(message).help(help))
}

pub fn did_you_mean(near: &str) -> Text {
    say!("did you mean {near}?", "혹시 이것을 찾으셨나요? {near}")
}

pub fn one_of(values: &str) -> Text {
    say!("it is one of: {values}", "가능한 값: {values}")
}
