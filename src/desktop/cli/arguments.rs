//! Declares commands and options with their help in the user's language, and words clap's errors.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command};

use super::terminal::{Done, Failure};
use crate::core::locale::{CURLY_QUOTES, Language, Message, as_typed};
use crate::desktop::disk;
use crate::system::Location;

/// The language that `--lang` asks for. It is needed before the other arguments can be declared.
pub(super) fn chosen_language(arguments: &[OsString]) -> Option<Language> {
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).collect();
    let mut codes =
        words.iter().zip(words.iter().skip(1)).filter_map(|(before, word)| match &**before {
            "--lang" => Some(&**word),
            _ => word.strip_prefix("--lang="),
        });
    Language::from_code(codes.next_back()?)
}

pub(super) fn root(language: Language) -> Command {
    let general =
        |argument: Arg| argument.help_heading(language.say("cli-options")).display_order(100);
    command("baltik", "cli-baltik", language)
        .bin_name("baltik")
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .args_override_self(true)
        .arg(general(language_option("lang", "cli-lang", language)).global(true))
        .arg(
            general(flag("help", "cli-help", language))
                .short('h')
                .action(ArgAction::Help)
                .global(true),
        )
        .arg(
            general(flag("version", "cli-version", language)).short('V').action(ArgAction::Version),
        )
}

/// Makes the help list operands as they are typed, where clap would sort them by name.
pub(super) fn in_order(command: Command) -> Command {
    let mut count = 0;
    let numbered = |argument: Arg| {
        count += 1;
        if argument.is_positional() { argument.display_order(count) } else { argument }
    };
    command.mut_args(numbered).mut_subcommands(in_order)
}

/// A command whose description is the message `about`.
pub(super) fn command(name: &'static str, about: &'static str, language: Language) -> Command {
    Command::new(name)
        .about(language.say(about))
        .help_template(format!(
            "{{about}}\n\n{}: {{usage}}\n\n{{all-args}}",
            language.say("cli-usage")
        ))
        .subcommand_help_heading(language.say("cli-commands"))
}

pub(super) fn flag(name: &'static str, help: &'static str, language: Language) -> Arg {
    Arg::new(name)
        .long(name)
        .help(language.say(help))
        .help_heading(language.say("cli-options"))
        .action(ArgAction::SetTrue)
}

pub(super) fn option(
    name: &'static str,
    value: &'static str,
    help: &'static str,
    language: Language,
) -> Arg {
    flag(name, help, language).action(ArgAction::Set).value_name(value)
}

pub(super) fn number_option(name: &'static str, help: &'static str, language: Language) -> Arg {
    let parse = |text: &str| text.trim().parse::<u64>().map_err(|_| "kind-count");
    option(name, "N", help, language).value_parser(parse).allow_negative_numbers(true)
}

pub(super) fn file_option(
    name: &'static str,
    value: &'static str,
    help: &'static str,
    language: Language,
) -> Arg {
    option(name, value, help, language).value_parser(PathBufValueParser::new().map(unquoted))
}

/// Windows hands on `"C:\Jiří Černý\"` with its last quote in place of the last backslash.
fn unquoted(path: PathBuf) -> PathBuf {
    let bare = path.to_str().and_then(|text| text.strip_suffix('"')).map(PathBuf::from);
    bare.filter(|bare| bare.is_dir() && !path.exists()).unwrap_or(path)
}

/// Reads `NAME=VALUE`. It may be pasted from a worksheet, whose quotes no shell takes away.
pub(super) fn setting(text: &str) -> Result<(String, String), &'static str> {
    let text = as_typed(text);
    let parts = text.split_once('=').filter(|(name, _)| !name.trim().is_empty());
    let (name, value) = parts.ok_or("cli-wanted-setting")?;
    let inside = value.strip_prefix(CURLY_QUOTES).and_then(|rest| rest.strip_suffix(CURLY_QUOTES));
    Ok((name.trim().to_owned(), inside.unwrap_or(value).to_owned()))
}

pub(super) fn language_option(name: &'static str, help: &'static str, language: Language) -> Arg {
    option(name, "cs|sk|hr|en", help, language)
        .value_parser(|code: &str| Language::from_code(code).ok_or("cli-wanted-language"))
}

/// A file that has to be given.
pub(super) fn operand(name: &'static str, help: &'static str, language: Language) -> Arg {
    Arg::new(name)
        .required(true)
        .help(language.say(help))
        .help_heading(language.say("cli-arguments"))
        .value_parser(PathBufValueParser::new().map(unquoted))
}

pub(super) fn path<'a>(matches: &'a ArgMatches, name: &str) -> Option<&'a Path> {
    matches.get_one::<PathBuf>(name).map(PathBuf::as_path)
}

/// A file that clap has made sure is given.
pub(super) fn required_path<'a>(matches: &'a ArgMatches, name: &str) -> &'a Path {
    path(matches, name).unwrap_or(Path::new(""))
}

pub(super) fn location(matches: &ArgMatches, name: &str) -> Option<Location> {
    path(matches, name).map(disk::at)
}

pub(super) fn required_location(matches: &ArgMatches, name: &str) -> Location {
    disk::at(required_path(matches, name))
}

/// Refuses to save a result over the file that it is made from.
pub(super) fn refuse_overwriting(source: &Location, output: &Location) -> Done {
    match (source.real(), output.real()) {
        (Some(source), Some(same)) if source == same => {
            Err(Failure::Call(Message::new("cli-same-file").with("file", output.shown())))
        }
        _ => Ok(()),
    }
}

/// Every value of an option that may be repeated.
pub(super) fn all<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, name: &str) -> Vec<T> {
    matches.get_many(name).into_iter().flatten().cloned().collect()
}

/// Words an error of clap's. A value parser's error is the id of the message for what it wants.
pub(super) fn explain(error: &clap::Error, root: &Command, arguments: &[OsString]) -> Message {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let wanted = std::error::Error::source(error).map(|id| Message::new(id.to_string()));
    let problem = match (error.kind(), wanted) {
        (ErrorKind::ValueValidation, Some(wanted)) => {
            Message::new("cli-wrong-value").with("value", value).with("wanted", wanted)
        }
        (ErrorKind::InvalidValue, _) if value.is_empty() => Message::new("cli-no-value"),
        (ErrorKind::MissingRequiredArgument, _) => Message::new("cli-missing"),
        (ErrorKind::MissingSubcommand, _) => Message::new("cli-missing-command")
            .with("commands", context(ContextKind::ValidSubcommand)),
        (ErrorKind::InvalidSubcommand, _) => Message::new("cli-unknown-command")
            .with("command", context(ContextKind::InvalidSubcommand)),
        (ErrorKind::UnknownArgument, _) => Message::new("cli-unknown"),
        _ => Message::new("cli-wrong"),
    };
    let problem = problem.with("argument", argument);
    let nearest = context(ContextKind::SuggestedArg) + &context(ContextKind::SuggestedSubcommand);
    // Of several, clap lists the likeliest last.
    if let Some(nearest) = nearest.rsplit(", ").next().filter(|nearest| !nearest.is_empty()) {
        return Message::new("cli-suggest").with("problem", problem).with("nearest", nearest);
    }
    let (mut command, mut names) = (root, vec![root.get_name()]);
    for word in arguments {
        if let Some(inner) = command.find_subcommand(word) {
            names.push(inner.get_name());
            command = inner;
        }
    }
    Message::new("cli-see-help").with("problem", problem).with("command", names.join(" "))
}
