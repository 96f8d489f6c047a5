//! `baltik bank`: lists, shows and converts sprite banks, and converts scenes.

use std::path::Path;

use clap::{ArgMatches, Command};

use super::arguments::{
    command, file_option, flag, number_option, operand, path, refuse_overwriting, required_path,
};
use super::terminal::{Done, Failure, Terminal};
use crate::core::bank::{Assets, BANKS, Bank, Picture, SheetFormat, contact_sheet};
use crate::core::classic::{self, Ending};
use crate::core::locale::{Language, Message, fold};
use crate::project;

pub(super) fn declare(language: Language) -> Command {
    let show = command("show", "cli-bank-show", language)
        .arg(operand("BANK", "cli-bank-source", language).value_name("N|FILE"))
        .arg(
            file_option("output", "SHEET.png", "cli-bank-sheet", language)
                .short('o')
                .value_parser(super::output::picture()),
        )
        .arg(number_option("number", "cli-bank-number", language));
    let convert = command("convert", "cli-bank-convert", language)
        .arg(operand("IN", "cli-bank-source", language))
        .arg(operand("OUT", "cli-bank-out", language))
        .arg(flag("cut", "cli-bank-cut", language));
    command("bank", "cli-bank", language).subcommand_required(true).subcommands([
        command("list", "cli-bank-list", language),
        show,
        convert,
    ])
}

pub(super) fn run(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    match matches.subcommand() {
        Some(("show", matches)) => show(matches, terminal),
        Some(("convert", matches)) => convert(matches, terminal),
        _ => list(terminal),
    }
}

fn title(number: u32, language: Language) -> String {
    Message::new(format!("bank-title-{number}")).text(language)
}

fn list(terminal: &mut Terminal) -> Done {
    let language = terminal.language;
    (0..BANKS).filter_map(|number| Some((number, Assets::built_in(number)?))).try_for_each(
        |(number, bank)| {
            let count =
                Message::new("cli-bank-count").with("count", bank.picture_count()).text(language);
            terminal.print(format!("{number:<4} {} ({count})", title(number, language)))
        },
    )
}

/// The built-in bank that a number names, with that number; else the bank in a file.
fn open(source: &Path) -> Result<(Bank, Option<u32>), Failure> {
    let Some(number) =
        source.to_str().and_then(|text| text.parse().ok()).filter(|_| !source.is_file())
    else {
        return Ok((project::read_bank(source)?, None));
    };
    let bank =
        Assets::built_in(number).ok_or_else(|| Message::new("cli-no-bank").with("bank", number))?;
    Ok((bank.clone(), Some(number)))
}

fn show(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    let (source, language) = (required_path(matches, "BANK"), terminal.language);
    let (bank, built_in) = open(source)?;
    let name = source.file_name().unwrap_or_default().to_string_lossy();
    let number = match matches.get_one::<u64>("number") {
        Some(number) if *number >= BANKS.into() => {
            return Err(Failure::Call(Message::new("cli-bank-range").with("last", BANKS - 1)));
        }
        Some(number) => *number as u32,
        None => built_in.or(project::bank_number(&name).map(u32::from)).unwrap_or(0),
    };
    let title = built_in.map_or_else(|| name.to_string(), |number| title(number, language));
    let title =
        Message::new("cli-bank-heading").with("bank", number).with("title", title).text(language);
    let default = format!("sheet{number}.png");
    let output = path(matches, "output").unwrap_or(Path::new(&default));
    refuse_overwriting(&project::find(source, ".png"), output)?;
    project::save_picture(output, &contact_sheet(&bank, number, &title, language))?;
    saved(output, terminal)
}

/// Cuts a picture of any size into items, and says what became of it.
fn cut(source: &Path, output: &Path, terminal: &mut Terminal) -> Result<Bank, Failure> {
    let source = project::find(source, ".png");
    refuse_overwriting(&source, output)?;
    let picture = Picture::read(&project::read(&source)?)
        .map_err(|problem| problem.in_file(&project::shown(&source)))?;
    let (bank, is_shrunk) = picture.to_bank();
    let id = if is_shrunk { "cli-bank-shrunk" } else { "cli-bank-pieces" };
    terminal.print(Message::new(id).with("count", bank.picture_count()).text(terminal.language))?;
    Ok(bank)
}

fn convert(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    let (source, output) = (required_path(matches, "IN"), required_path(matches, "OUT"));
    let name = project::split(output).1;
    if project::is_scene_file(&name) {
        return convert_scene(source, output, terminal);
    }
    let format = match fold(&output.extension().unwrap_or_default().to_string_lossy()).as_str() {
        "png" => Some(SheetFormat::Png),
        "bmp" => Some(SheetFormat::Bmp),
        _ if matches!(Ending::of(&name), Some(Ending::Bank(_))) => None,
        _ => {
            return Err(Failure::Call(
                Message::new("cli-bank-ending").with("file", project::shown(output)),
            ));
        }
    };
    let (bank, built_in) = if matches.get_flag("cut") {
        (cut(source, output, terminal)?, None)
    } else {
        open(source)?
    };
    let mut names = built_in.map_or_else(
        || project::names_beside(source),
        |number| Ok(Assets::built_in_names(number).map(str::to_owned)),
    )?;
    if let Some(format) = format {
        let marked = bank.names.marking_walkable(names.unwrap_or_default())?;
        names = Some(marked).filter(|names| !names.is_empty());
        project::save_encoded(output, bank.to_picture(format))?;
    } else {
        save_classic(output, classic::write_bank(&bank), "classic-recoloured", terminal)?;
    }
    saved(output, terminal)?;
    let names_file = output.with_file_name(format!("{}.txt", project::bank_stem(&name)));
    // A names file that is there already may be the user's own work.
    match names {
        Some(names) if !names_file.exists() => project::save(&names_file, names.as_bytes())
            .map_err(Failure::from)
            .and_then(|()| saved(&names_file, terminal)),
        _ => Ok(()),
    }
}

fn convert_scene(source: &Path, output: &Path, terminal: &mut Terminal) -> Done {
    let scene = project::read_scene(source)?;
    if project::is_classic_scene(&project::split(output).1) {
        save_classic(output, classic::write_scene(&scene), "classic-flattened", terminal)?;
    } else {
        project::save(output, scene.to_string().as_bytes())?;
    }
    saved(output, terminal)
}

/// Saves a classic file, and warns with the message `loss` if it could not hold everything.
fn save_classic(
    output: &Path,
    (bytes, losses): (Vec<u8>, usize),
    loss: &'static str,
    terminal: &mut Terminal,
) -> Done {
    project::save(output, &bytes)?;
    if losses > 0 {
        terminal.warn(&Message::new(loss).with("count", losses));
    }
    Ok(())
}

fn saved(path: &Path, terminal: &mut Terminal) -> Done {
    terminal
        .print(Message::new("cli-saved").with("file", project::shown(path)).text(terminal.language))
}
