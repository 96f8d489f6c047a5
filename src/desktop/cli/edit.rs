//! The subcommands that open the launcher and the studio.

use clap::{ArgMatches, Command};

use super::arguments::{command, operand, path};
use super::programs;
use super::terminal::{Done, Terminal};
use crate::core::locale::Language;
use crate::desktop::window;
use crate::project;
use crate::studio::{self, App, Launcher, Workshop};

/// The language of a window: the one asked for, else the one last chosen in the launcher.
fn language(terminal: &Terminal) -> Language {
    Launcher::last_language().filter(|_| !terminal.language_is_chosen).unwrap_or(terminal.language)
}

pub(super) fn launcher(terminal: &mut Terminal) -> Done {
    let language = language(terminal);
    Ok(window::show(&mut App::new(Launcher::new(language), language))?)
}

pub(super) fn declare(language: Language) -> Command {
    command("edit", "cli-edit", language)
        .arg(operand("FILE", "cli-edit-file", language).required(false))
}

pub(super) fn run(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    let language = language(terminal);
    let (target, mut launcher) = (path(matches, "FILE"), Launcher::new(language));
    let editor = match (target.and_then(programs::exercise), target) {
        (Some(exercise), _) if exercise.has_parts()? => {
            launcher = launcher.solving(exercise);
            None
        }
        (Some(exercise), _) => {
            Some(studio::open(&exercise.copy_solution(language, &project::documents())?, language)?)
        }
        (None, Some(folder)) if folder.is_dir() => {
            launcher.open_exercises(folder).map(|()| None)?
        }
        (None, _) => Some(match target.map(Into::into).or_else(Workshop::last_program) {
            Some(file) => studio::open(&file, language)?,
            None => Box::new(Workshop::fresh(language)),
        }),
    };
    let mut app = App::new(launcher, language);
    editor.into_iter().for_each(|editor| app.open(editor));
    Ok(window::show(&mut app)?)
}
