//! The subcommands that open the launcher and the studio.

use std::sync::Arc;

use clap::{ArgMatches, Command};

use super::arguments::{command, location, operand};
use super::programs;
use super::terminal::{Done, Terminal};
use crate::core::locale::Language;
use crate::desktop::school::OwnSchool;
use crate::desktop::{host, window};
use crate::project::Preference;
use crate::studio::{App, Route};
use crate::system::System;

/// Opens the launcher, in the language that is asked for or else the one last chosen there.
fn show(over_launcher: Option<Route>, terminal: &Terminal) -> Done {
    let system = System {
        teaching: Some(Arc::new(OwnSchool::in_folder(host::classes_folder()))),
        ..host::system()
    };
    let last = Preference::Language.get(&system).and_then(|code| Language::from_code(&code));
    let language = last.filter(|_| !terminal.language_is_chosen).unwrap_or(terminal.language);
    let mut app = App::new(system, Route::Launcher, language)?;
    over_launcher.map_or(Ok(()), |route| app.open(route))?;
    Ok(window::show(&mut app)?)
}

pub(super) fn launcher(terminal: &mut Terminal) -> Done {
    show(None, terminal)
}

pub(super) fn declare(language: Language) -> Command {
    command("edit", "cli-edit", language)
        .arg(operand("FILE", "cli-edit-file", language).required(false))
}

pub(super) fn run(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    let target = location(matches, "FILE");
    let route = match (target.as_ref().and_then(programs::exercise), target) {
        (Some(exercise), _) if exercise.has_parts()? => Route::Lesson(exercise),
        (Some(exercise), _) => Route::CopyOf(exercise),
        (None, Some(folder)) if folder.is_folder() => Route::Exercises(folder),
        (None, Some(file)) => Route::File(file),
        (None, None) => Route::Latest,
    };
    show(Some(route), terminal)
}
