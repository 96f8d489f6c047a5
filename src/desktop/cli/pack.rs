//! `baltik pack`: makes the pupils' edition of exercises.

use clap::{ArgMatches, Command};

use super::arguments::{command, operand, required_path};
use super::programs;
use super::terminal::{Done, Terminal};
use crate::classroom::{Exercise, INDEX, edition};
use crate::core::locale::{Language, Message};
use crate::project;

/// Stands for the built-in exercises, unless a folder of exercises has that name.
const COURSE: &str = "course";

pub(super) fn declare(language: Language) -> Command {
    command("pack", "cli-pack", language)
        .arg(operand("FOLDER", "cli-pack-folder", language))
        .arg(operand("OUT", "cli-pack-out", language))
}

pub(super) fn run(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    let [target, out] = ["FOLDER", "OUT"].map(|name| required_path(matches, name));
    let exercises = match programs::exercises(target) {
        found if !found.is_empty() => found,
        _ if target.as_os_str() == COURSE => Exercise::built_in(),
        _ => return Err(programs::no_exercise(target)),
    };
    project::save_folder(out, &edition(&exercises, terminal.language)?)?;
    let done = Message::new("pack-done").with("count", exercises.len());
    let done =
        done.with("folder", project::shown(out)).with("page", project::shown(&out.join(INDEX)));
    terminal.print(done.text(terminal.language))
}
