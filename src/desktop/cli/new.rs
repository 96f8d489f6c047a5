//! `baltik new`: makes an exercise's folder from its solution.

use clap::{ArgMatches, Command};

use super::arguments::{command, location, operand, required_location};
use super::terminal::{Done, Terminal};
use crate::classroom::draft;
use crate::core::locale::{Language, Message};
use crate::desktop::disk;
use crate::project;

pub(super) fn declare(language: Language) -> Command {
    command("new", "cli-new", language)
        .arg(operand("SOLUTION", "cli-new-solution", language))
        .arg(operand("FOLDER", "cli-new-folder", language).required(false))
}

pub(super) fn run(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    let solution = &required_location(matches, "SOLUTION");
    let name = solution.name();
    let named = || disk::at(name.split('.').find(|stem| !stem.is_empty()).unwrap_or_default());
    let folder = location(matches, "FOLDER").unwrap_or_else(named);
    let id = folder.absolute().name();
    project::save_folder(&folder, &draft(solution, &id, terminal.language)?)?;
    terminal.print(Message::new("new-done").with("folder", folder.shown()).text(terminal.language))
}
