//! `baltik export`: a project as a page that plays it, or as its zip.

use clap::{ArgMatches, Command};

use super::arguments::{command, file_option, operand, refuse_overwriting, required_location};
use super::programs;
use super::terminal::{Done, Failure, Terminal};
use crate::classroom::page_of;
use crate::core::locale::{Language, Message};
use crate::desktop::host;
use crate::project::{Packed, Project, page};
use crate::system::Turn;

pub(super) fn declare(language: Language) -> Command {
    command("export", "cli-export", language).args([
        operand("PROGRAM", "cli-program", language),
        file_option("output", "FILE.html|FILE.zip", "cli-export-output", language)
            .short('o')
            .required(true),
    ])
}

pub(super) fn run(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    let [target, out] = &["PROGRAM", "output"].map(|name| required_location(matches, name));
    let (system, language, file) = (&host::system(), terminal.language, &target.find(".bal"));
    if !Packed::is_in(out) {
        return Err(Failure::Call(Message::new("cli-export-ending").in_file(&out.shown())));
    }
    refuse_overwriting(file, out)?;
    let packed = match programs::exercise(target) {
        Some(exercise) => exercise.solution_as_project(language)?,
        None if Packed::is_in(file) => Packed::read(file)?,
        None => Project::loose(file)
            .pack(system, programs::open(target, &[], language, terminal)?.source)?,
    };
    let bytes = if page::is_page(&out.name()) {
        let player = Turn::endless(system).finish(|_| (system.player)())?;
        let exercise = programs::lesson_of(file)?
            .or_else(|| programs::exercise(target).filter(|it| it.has_start()));
        page_of(&player, packed, exercise.as_ref(), language)?.into_bytes()
    } else {
        packed.to_zip()?
    };
    out.save(&bytes)?;
    terminal.print(Message::new("cli-saved").with("file", out.shown()).text(language))
}
