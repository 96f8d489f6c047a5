//! `baltik pack`: makes the pupils' edition of exercises.

use clap::{ArgMatches, Command};

use super::arguments::{command, operand, required_location};
use super::programs;
use super::terminal::{Done, Terminal};
use crate::classroom::{Exercise, HAND_IN, INDEX, edition};
use crate::core::locale::{Language, Message};
use crate::project::{self, Folder};

/// Stands for the built-in exercises, unless a folder of exercises has that name.
const COURSE: &str = "course";

pub(super) fn declare(language: Language) -> Command {
    command("pack", "cli-pack", language)
        .arg(operand("FOLDER", "cli-pack-folder", language))
        .arg(operand("OUT", "cli-pack-out", language))
}

pub(super) fn run(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    let [target, out] = &["FOLDER", "OUT"].map(|name| required_location(matches, name));
    let exercises = match programs::exercises(target) {
        found if !found.is_empty() => found,
        _ if target.path().as_os_str() == COURSE => Exercise::built_in(),
        _ => return Err(programs::no_exercise(target)),
    };
    let (mut files, folder) = (edition(&exercises, terminal.language)?, Folder(target.clone()));
    if let Some(name) = folder.find_text(HAND_IN) {
        files.push((HAND_IN.to_owned(), folder.read(&name)?));
    }
    project::save_folder(out, &files)?;
    let done = Message::new("pack-done").with("count", exercises.len());
    let done = done.with("folder", out.shown()).with("page", out.join(INDEX).shown());
    terminal.print(done.text(terminal.language))
}
