//! The command line: arguments, output and exit codes.

mod answers;
mod arguments;
mod bank;
mod chess;
mod chess_solver;
mod cutting;
mod edit;
mod export;
mod gomoku;
mod grade;
mod headless;
mod new;
mod output;
mod pack;
mod programs;
mod progress;
mod run;
mod serve;
mod terminal;

#[cfg(not(windows))]
use std::env::args_os;
use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{ArgMatches, Command};
// The shells of Windows leave `*.bal` to the program.
#[cfg(windows)]
use wild::args_os;

use crate::core::locale::{Language, Message};
use terminal::{Done, Failure, Terminal};

/// How a subcommand is declared, and what carries it out.
type Subcommand = (fn(Language) -> Command, fn(&ArgMatches, &mut Terminal) -> Done);

const SUBCOMMANDS: &[Subcommand] = &[
    (programs::declare_list, programs::list),
    (run::declare, run::run),
    (edit::declare, edit::run),
    (programs::declare_check, programs::check),
    (programs::declare_translate, programs::translate),
    (programs::declare_format, programs::format),
    (programs::declare_words, programs::words),
    (export::declare, export::run),
    (grade::declare, grade::run),
    (serve::declare, serve::run),
    (new::declare, new::run),
    (pack::declare, pack::run),
    (bank::declare, bank::run),
    (chess::declare, chess::run),
    (gomoku::declare, gomoku::run),
];

/// Runs the `baltik` command with the process's arguments.
#[doc(hidden)]
pub fn main() -> ExitCode {
    let arguments: Vec<OsString> = args_os().collect();
    let mut terminal = Terminal::new(arguments::chosen_language(&arguments));
    let done = dispatch(arguments, &mut terminal);
    terminal.finish(done)
}

fn dispatch(arguments: Vec<OsString>, terminal: &mut Terminal) -> Done {
    let language = terminal.language;
    let root = arguments::root(language)
        .subcommands(SUBCOMMANDS.iter().map(|(declare, _)| arguments::in_order(declare(language))));
    let matches = match root.clone().try_get_matches_from(&arguments) {
        Ok(matches) => matches,
        Err(shown) if !shown.use_stderr() => return terminal.print(shown.to_string().trim_end()),
        Err(error) => {
            terminal.leave_console();
            let is_unknown = error.kind() == ErrorKind::InvalidSubcommand;
            let edit = if is_unknown { lone_file(&root, &arguments)? } else { None };
            edit.ok_or_else(|| Failure::Call(arguments::explain(&error, &root, &arguments)))?
        }
    };
    if opens_window(&matches) {
        terminal.leave_console();
    }
    let Some((name, matches)) = matches.subcommand() else {
        return edit::launcher(terminal);
    };
    let mut declared = root.get_subcommands().zip(SUBCOMMANDS);
    declared
        .find(|(command, _)| command.get_name() == name)
        .map_or(Ok(()), |(_, (_, run))| run(matches, terminal))
}

/// Reads `baltik FILE`, which is how a double click starts it, as `baltik edit FILE`. The file has
/// to be there, or every mistyped command would open a new program.
fn lone_file(root: &Command, arguments: &[OsString]) -> Result<Option<ArgMatches>, Failure> {
    let words = ["baltik", "edit"].map(OsString::from).into_iter();
    let matches = root.clone().try_get_matches_from(words.chain(arguments[1..].to_vec())).ok();
    let file = matches.as_ref().and_then(|all| arguments::location(all.subcommand()?.1, "FILE"));
    match file {
        Some(file) if file.find("").exists() => Ok(matches),
        Some(file) if file.path().extension().is_some() => {
            Err(Failure::Call(Message::new("file-missing").in_file(&file.shown())))
        }
        _ => Ok(None),
    }
}

fn opens_window(matches: &ArgMatches) -> bool {
    match matches.subcommand() {
        None | Some(("edit", _)) => true,
        Some(("run", matches)) => !matches.get_flag("headless"),
        Some(_) => false,
    }
}
