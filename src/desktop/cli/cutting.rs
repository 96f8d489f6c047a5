//! `baltik bank convert --cut`: makes banks of a picture, a sprite sheet or an animation.

use clap::{Arg, ArgMatches};

use super::arguments::{flag, option, refuse_overwriting};
use super::terminal::{Failure, Terminal};
use crate::core::bank::{Assets, BANKS, Bank, Picture, Tiling};
use crate::core::classic::Ending;
use crate::core::locale::{Language, Message};
use crate::project;
use crate::system::Location;

fn pixels(text: &str) -> Result<u32, &'static str> {
    text.trim().parse::<u16>().map(u32::from).map_err(|_| "cli-wanted-pixels")
}

/// `32x16`, or one number for a square.
fn tile(text: &str) -> Result<(u32, u32), &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let size = pixels(width).ok().zip(pixels(height).ok());
    size.filter(|(width, height)| *width > 0 && *height > 0).ok_or("cli-wanted-tile")
}

pub(super) fn options(language: Language) -> [Arg; 5] {
    [
        flag("cut", "cli-bank-cut", language),
        flag("no-background", "cli-bank-clear", language),
        option("tile", "WxH", "cli-bank-tile", language).value_parser(tile),
        option("margin", "N", "cli-bank-margin", language).value_parser(pixels).requires("tile"),
        option("spacing", "N", "cli-bank-spacing", language).value_parser(pixels).requires("tile"),
    ]
}

pub(super) fn is_wanted(matches: &ArgMatches) -> bool {
    matches.get_flag("cut") || matches.get_flag("no-background") || matches.contains_id("tile")
}

/// Gives at least one bank, and says what became of the picture.
pub(super) fn cut(
    matches: &ArgMatches,
    source: &Location,
    output: &Location,
    terminal: &mut Terminal,
) -> Result<Vec<Bank>, Failure> {
    let (source, language) = (source.find(".png"), terminal.language);
    refuse_overwriting(&source, output)?;
    let in_file = |problem: Message| problem.in_file(&source.shown());
    let mut frames = project::read_frames(&source)?;
    if matches.get_flag("no-background") {
        frames = frames.iter().map(Picture::without_background).collect();
    }
    let gap = |name| matches.get_one(name).copied().unwrap_or(0);
    let tiling = matches.get_one("tile").map(|tile| Tiling {
        tile: *tile,
        margin: gap("margin"),
        spacing: gap("spacing"),
    });
    let Some(tiling) = tiling.or((frames.len() > 1).then(|| Tiling::plain(frames[0].size())))
    else {
        let (bank, is_shrunk) = frames[0].to_bank();
        let id = if is_shrunk { "cli-bank-shrunk" } else { "cli-bank-pieces" };
        terminal.print(Message::new(id).with("count", bank.picture_count()).text(language))?;
        if let Some(Tiling { tile: (width, height), margin, spacing }) = Tiling::guess(&frames[0])
            .filter(|_| Tiling::usual(frames[0].size()).is_none_or(|it| it.tile.0 == it.tile.1))
        {
            let options = format!("--tile {width}x{height} --margin {margin} --spacing {spacing}");
            terminal.warn(&Message::new("cli-bank-looks-tiled").with("options", options));
        }
        return Ok(vec![bank]);
    };
    let mut banks = Bank::holding(&tiling.cut(&frames).map_err(in_file)?);
    banks.resize_with(banks.len().max(1), Bank::blank);
    let count = banks.iter().map(Bank::picture_count).sum::<usize>();
    terminal.print(Message::new("cli-bank-pieces").with("count", count).text(language))?;
    if frames.iter().any(|frame| tiling.leaves_out(frame)) {
        terminal.warn(&Message::new("picture-left-out"));
    }
    Ok(banks)
}

/// The file of the bank that comes so many after the one in `first`.
pub(super) fn later_file(first: &Location, later: usize) -> Result<Location, Message> {
    let name = first.name();
    let Some(number) = project::bank_number(&name).filter(|_| later > 0) else {
        return Ok(if later == 0 {
            first.clone()
        } else {
            first.suffixed(&format!("-{}", later + 1))
        });
    };
    let number = u32::from(number) + later as u32;
    let renamed = match Ending::of(&name) {
        Some(_) if number < 100 => format!("{}{number:02}", &name[..name.len() - 2]),
        None if number < BANKS && Assets::built_in(number).is_none() => {
            format!("bank{number}{}", &name[name.rfind('.').unwrap_or(0)..])
        }
        _ => return Err(Message::new("cli-bank-no-next").with("bank", number)),
    };
    Ok(first.with_name(renamed))
}
