//! The subcommands that list, check and rewrite programs without running them.

use clap::{Arg, ArgAction, ArgMatches, Command};

use super::arguments::{
    all, command, language_option, location, operand, option, required_location,
};
use super::terminal::{Done, Failure, Terminal};
use crate::classroom::Exercise;
use crate::core::bank::BANKS;
use crate::core::locale::{Language, Message, fold};
use crate::core::script::{Glossary, reference};
use crate::desktop::disk;
use crate::project::{self, Bundle, Packed, Setup};
use crate::system::Location;

pub(super) fn bank_option(language: Language) -> Arg {
    let parse = |text: &str| {
        let (number, file) = text.split_once('=').filter(|(_, file)| !file.is_empty())?;
        Some((
            number.trim().parse::<u8>().ok().filter(|number| u32::from(*number) < BANKS)?,
            disk::at(file),
        ))
    };
    option("bank", "N=FILE", "cli-bank-option", language)
        .action(ArgAction::Append)
        .value_parser(move |text: &str| parse(text).ok_or("cli-wanted-bank"))
}

/// The exercise that a target names: a teacher's folder, or a built-in one unless a file has that
/// very name.
pub(super) fn exercise(target: &Location) -> Option<Exercise> {
    Exercise::at(target)
        .or_else(|| Exercise::named(target.path().to_str().filter(|_| !target.is_file())?))
}

/// The exercise that a target names, or those in the folder that it is.
pub(super) fn exercises(target: &Location) -> Vec<Exercise> {
    let inside = Some(Exercise::all_in(target)).filter(|inside| !inside.is_empty());
    inside.unwrap_or_else(|| Vec::from_iter(exercise(target)))
}

pub(super) fn no_exercise(target: &Location) -> Failure {
    Failure::Call(Message::new("cli-no-exercise").with("target", target.shown()))
}

/// Opens a program's file. A bare word that is no file was probably meant as an exercise.
pub(super) fn open(
    target: &Location,
    banks: &[(u8, Location)],
    language: Language,
    terminal: &mut Terminal,
) -> Result<Bundle, Failure> {
    let is_bare = target.path().extension().is_none() && target.path().components().count() == 1;
    if is_bare && !target.find(".bal").exists() {
        return Err(Failure::Call(Message::new("cli-no-target").with("target", target.shown())));
    }
    let bundle = match Packed::is_in(target) {
        true => Packed::read(target)?.bundle(target, banks)?,
        false => Bundle::open_in(target, banks, language)?,
    };
    bundle.warnings.iter().for_each(|warning| terminal.warn(warning));
    Ok(bundle)
}

/// A file's program, or an exercise's solution in `language`.
fn bundle(
    target: &Location,
    matches: &ArgMatches,
    language: Language,
    terminal: &mut Terminal,
) -> Result<Bundle, Failure> {
    let banks = all(matches, "bank");
    exercise(target).map_or_else(
        || open(target, &banks, language, terminal),
        |exercise| Ok(exercise.solution(language, &banks)?),
    )
}

/// Tells a program's errors and warnings, and gives the number of warnings if it can run.
fn report(bundle: &Bundle, terminal: &mut Terminal) -> Result<usize, Failure> {
    let setup = Setup::of_script(bundle.clone(), &[], terminal.language)
        .map_err(|refusal| terminal.refuse(refusal))?;
    Ok(setup
        .listing
        .inspect(|listing| terminal.report(listing))
        .map_or(0, |listing| listing.diagnostics.sorted().len()))
}

pub(super) fn declare_list(language: Language) -> Command {
    command("list", "cli-list", language)
        .arg(operand("FOLDER", "cli-list-folder", language).required(false))
}

pub(super) fn list(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    let folder = location(matches, "FOLDER");
    let folder = folder.as_ref();
    let exercises = folder.map_or_else(Exercise::built_in, exercises);
    if let Some(folder) = folder.filter(|_| exercises.is_empty()) {
        return Err(no_exercise(folder));
    }
    let width = exercises.iter().map(|exercise| exercise.id.chars().count()).max().unwrap_or(0);
    let language = terminal.language;
    exercises.iter().try_for_each(|exercise| {
        terminal.print(format!("{:width$}  {}", exercise.id, exercise.title(language)))
    })
}

pub(super) fn declare_check(language: Language) -> Command {
    command("check", "cli-check", language)
        .arg(operand("FILE", "cli-program", language).num_args(1..))
        .arg(bank_option(language))
}

pub(super) fn check(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    let mut verdict = Ok(());
    for path in all::<std::path::PathBuf>(matches, "FILE").into_iter().map(disk::at) {
        let exercises = exercises(&path);
        for exercise in &exercises {
            verdict = verdict.and(check_exercise(exercise, terminal));
        }
        if !exercises.is_empty() {
            continue;
        }
        let checked = match check_picture_file(&path) {
            Some(checked) => checked.map(|()| (0, path.shown())).map_err(Failure::from),
            None => bundle(&path, matches, terminal.language, terminal).and_then(|bundle| {
                Ok((bundle.warnings.len() + report(&bundle, terminal)?, bundle.file))
            }),
        };
        match checked {
            Ok((warnings, file)) => terminal.print(
                Message::new("cli-checked")
                    .with("file", file)
                    .with("warnings", warnings)
                    .text(terminal.language),
            )?,
            Err(failure) => {
                if let Failure::Wrong(message) | Failure::Call(message) = &failure {
                    terminal.complain(message);
                }
                verdict = Err(Failure::Reported);
            }
        }
    }
    verdict
}

/// Reads a scene or a bank; `None` if the file is neither.
fn check_picture_file(path: &Location) -> Option<Result<(), Message>> {
    let name = fold(&path.name());
    if name.ends_with(".png") || name.ends_with(".bmp") || project::bank_number(&name).is_some() {
        return Some(project::read_bank(path).map(drop));
    }
    project::is_scene_file(&name).then(|| project::read_scene(path).map(drop))
}

fn check_exercise(exercise: &Exercise, terminal: &mut Terminal) -> Done {
    let problems = exercise.flaws(terminal.language);
    problems.iter().for_each(|problem| terminal.complain(&problem.clone().in_file(&exercise.id)));
    if !problems.is_empty() {
        return Err(Failure::Reported);
    }
    terminal.print(
        Message::new("verify-sound").with("id", exercise.id.as_str()).text(terminal.language),
    )
}

pub(super) fn declare_translate(language: Language) -> Command {
    command("translate", "cli-translate", language)
        .arg(operand("FILE", "cli-program", language))
        .arg(language_option("to", "cli-to", language).required(true))
        .arg(bank_option(language))
}

pub(super) fn translate(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    let to = matches.get_one("to").copied().unwrap_or(terminal.language);
    let bundle = bundle(&required_location(matches, "FILE"), matches, to, terminal)?;
    let Some(translated) = bundle.script(&[]).translate(to, &bundle.assets, &Glossary::default())
    else {
        report(&bundle, terminal)?;
        return Err(Message::new("cli-untranslatable").in_file(&bundle.file).into());
    };
    translated.lines().try_for_each(|line| terminal.print(line))
}

pub(super) fn declare_format(language: Language) -> Command {
    command("format", "cli-format", language)
        .arg(operand("FILE", "cli-program", language))
        .arg(bank_option(language))
}

pub(super) fn format(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    let bundle = bundle(&required_location(matches, "FILE"), matches, terminal.language, terminal)?;
    report(&bundle, terminal)?;
    bundle.script(&[]).formatted().lines().try_for_each(|line| terminal.print(line))
}

pub(super) fn declare_words(language: Language) -> Command {
    command("words", "cli-words", language)
}

pub(super) fn words(_: &ArgMatches, terminal: &mut Terminal) -> Done {
    terminal.print(reference(terminal.language).trim_end())
}

/// The exercise that a project's zip is for.
pub(super) fn lesson_of(target: &Location) -> Result<Option<Exercise>, Message> {
    if !Packed::is_in(target) {
        return Ok(None);
    }
    let packed = Packed::read(target)?;
    Ok(packed
        .label
        .lesson()
        .and_then(|lesson| Exercise::of_lesson(&lesson, &packed.folder(target).0, None)))
}
