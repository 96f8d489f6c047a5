//! `baltik bank`: lists, shows and converts sprite banks, and converts scenes.

use clap::{ArgMatches, Command};

use super::arguments::{
    command, file_option, location, number_option, operand, refuse_overwriting, required_location,
};
use super::cutting;
use super::terminal::{Done, Failure, Terminal};
use crate::core::bank::{Assets, BANKS, Bank, SheetFormat, contact_sheet};
use crate::core::classic::{self, Ending};
use crate::core::locale::{Language, Message, fold};
use crate::desktop::disk;
use crate::project;
use crate::system::Location;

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
        .args(cutting::options(language));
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
fn open(source: &Location) -> Result<(Bank, Option<u32>), Failure> {
    let Some(number) =
        source.path().to_str().and_then(|text| text.parse().ok()).filter(|_| !source.is_file())
    else {
        return Ok((project::read_bank(source)?, None));
    };
    let bank =
        Assets::built_in(number).ok_or_else(|| Message::new("cli-no-bank").with("bank", number))?;
    Ok((bank.clone(), Some(number)))
}

fn show(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    let (source, language) = (&required_location(matches, "BANK"), terminal.language);
    let (bank, built_in) = open(source)?;
    let name = source.name();
    let number = match matches.get_one::<u64>("number") {
        Some(number) if *number >= BANKS.into() => {
            return Err(Failure::Call(Message::new("cli-bank-range").with("last", BANKS - 1)));
        }
        Some(number) => *number as u32,
        None => built_in.or(project::bank_number(&name).map(u32::from)).unwrap_or(0),
    };
    let title = built_in.map_or_else(|| name.clone(), |number| title(number, language));
    let title =
        Message::new("cli-bank-heading").with("bank", number).with("title", title).text(language);
    let default = format!("sheet{number}.png");
    let output = &location(matches, "output").unwrap_or_else(|| disk::at(default));
    refuse_overwriting(&source.find(".png"), output)?;
    project::save_picture(output, &contact_sheet(&bank, number, &title, language))?;
    saved(output, terminal)
}

fn convert(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    let (source, output) = (&required_location(matches, "IN"), &required_location(matches, "OUT"));
    let name = output.name();
    if project::is_scene_file(&name) {
        return convert_scene(source, output, terminal);
    }
    let format =
        match fold(&output.path().extension().unwrap_or_default().to_string_lossy()).as_str() {
            "png" => Some(SheetFormat::Png),
            "bmp" => Some(SheetFormat::Bmp),
            _ if matches!(Ending::of(&name), Some(Ending::Bank(_))) => None,
            _ => {
                return Err(Failure::Call(
                    Message::new("cli-bank-ending").with("file", output.shown()),
                ));
            }
        };
    let (banks, built_in) = match cutting::is_wanted(matches) {
        true => (cutting::cut(matches, source, output, terminal)?, None),
        false => open(source).map(|(bank, built_in)| (vec![bank], built_in))?,
    };
    let mut names = built_in.map_or_else(
        || project::names_beside(source),
        |number| Ok(Assets::built_in_names(number).map(str::to_owned)),
    )?;
    let encoded = |bank: &Bank| match format {
        Some(format) => bank
            .to_picture(format)
            .map(|bytes| (bytes, 0))
            .map_err(|_| Message::new("bank-damaged")),
        None => Ok(classic::write_bank(bank)),
    };
    let files = banks
        .iter()
        .enumerate()
        .map(|(at, bank)| Ok((cutting::later_file(output, at)?, encoded(bank)?)));
    let files = files.collect::<Result<Vec<_>, Message>>()?;
    // Only the first file was named, so only that may be replaced.
    if let Some((file, _)) = files
        .iter()
        .skip(1)
        .find(|(file, (bytes, _))| file.exists() && file.read().as_ref() != Ok(bytes))
    {
        return Err(Message::new("cli-bank-next-taken").with("file", file.shown()).into());
    }
    if let Some(bank) = banks.first().filter(|_| format.is_some()) {
        names = Some(bank.names.marking_walkable(names.unwrap_or_default())?)
            .filter(|names| !names.is_empty());
    }
    for (file, contents) in files {
        save_with_losses(&file, contents, "classic-recoloured", terminal)?;
        saved(&file, terminal)?;
    }
    let names_file = output.with_name(format!("{}.txt", project::bank_stem(&name)));
    // A names file that is there already may be the user's own work.
    match names {
        Some(names) if !names_file.exists() => names_file
            .save(names.as_bytes())
            .map_err(Failure::from)
            .and_then(|()| saved(&names_file, terminal)),
        _ => Ok(()),
    }
}

fn convert_scene(source: &Location, output: &Location, terminal: &mut Terminal) -> Done {
    let scene = project::read_scene(source)?;
    if project::is_classic_scene(&output.name()) {
        save_with_losses(output, classic::write_scene(&scene), "classic-flattened", terminal)?;
    } else {
        output.save(scene.to_string().as_bytes())?;
    }
    saved(output, terminal)
}

/// Saves a file, and warns with the message `loss` if it could not hold everything.
fn save_with_losses(
    output: &Location,
    (bytes, losses): (Vec<u8>, usize),
    loss: &'static str,
    terminal: &mut Terminal,
) -> Done {
    output.save(&bytes)?;
    if losses > 0 {
        terminal.warn(&Message::new(loss).with("count", losses));
    }
    Ok(())
}

fn saved(path: &Location, terminal: &mut Terminal) -> Done {
    terminal.print(Message::new("cli-saved").with("file", path.shown()).text(terminal.language))
}
