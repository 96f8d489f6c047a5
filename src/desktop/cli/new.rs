//! `baltik new`: makes an exercise's folder from its solution.

use std::path::PathBuf;

use clap::{ArgMatches, Command};

use super::arguments::{command, operand, path, required_path};
use super::terminal::{Done, Terminal};
use crate::classroom::draft;
use crate::core::locale::{Language, Message};
use crate::project;

pub(super) fn declare(language: Language) -> Command {
    command("new", "cli-new", language)
        .arg(operand("SOLUTION", "cli-new-solution", language))
        .arg(operand("FOLDER", "cli-new-folder", language).required(false))
}

pub(super) fn run(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    let solution = required_path(matches, "SOLUTION");
    let name = project::split(solution).1;
    let named = || name.split('.').find(|stem| !stem.is_empty()).unwrap_or_default().into();
    let folder = path(matches, "FOLDER").map_or_else(named, PathBuf::from);
    let id = project::split(&std::path::absolute(&folder).unwrap_or_default()).1;
    project::save_folder(&folder, &draft(solution, &id, terminal.language)?)?;
    terminal.print(
        Message::new("new-done").with("folder", project::shown(&folder)).text(terminal.language),
    )
}
