//! What the names of pupils and of their files mean.

use unicode_normalization::UnicodeNormalization;

use super::banks::bank_number;
use super::scenes::is_scene_file;
use crate::core::bank::DATA_ENDINGS;
use crate::core::locale::{Message, fold, is_invisible};
use crate::core::sound::SOUND_ENDINGS;

/// In characters.
const LONGEST_NAME: usize = 80;

/// What a file is, by its name alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Program,
    Scene,
    Bank,
    /// A bank's names, a scene, or a program that Notepad has saved.
    Text,
    Zip,
    /// What grading itself writes.
    Report,
    /// What a system leaves behind.
    Junk,
    Other,
}

impl Kind {
    /// Of a file, or of the last name in a path.
    pub(crate) fn of(path: &str) -> Self {
        let name = fold(path.rsplit('/').next().unwrap_or(path));
        let ending = |name: &str| name.rsplit_once('.').unwrap_or_default().1.to_owned();
        match (ending(name.trim_end_matches(".txt")).as_str(), ending(&name).as_str()) {
            _ if path.split('/').any(is_junk) => Self::Junk,
            ("bal", _) | (_, "bpr") => Self::Program,
            _ if is_scene_file(&name) => Self::Scene,
            (_, "txt") => Self::Text,
            (_, "zip") => Self::Zip,
            (_, "html" | "csv" | "json") => Self::Report,
            _ if bank_number(&name).is_some() => Self::Bank,
            _ => Self::Other,
        }
    }
}

/// Whether a file or a folder is a system's or an editor's own.
pub(crate) fn is_junk(name: &str) -> bool {
    let known =
        ["thumbs.db", "desktop.ini", "__macosx", "$recycle.bin", "system volume information"];
    name.starts_with('.')
        || name.starts_with("~$")
        || name.ends_with('~')
        || known.contains(&&*fold(name))
}

/// The ending of the conjuring mode's files.
pub(crate) const DEEDS: &str = ".deeds";

/// Whether a file is a program as text, and not a classic one.
pub(crate) fn is_script(path: &str) -> bool {
    Kind::of(path) == Kind::Program && !fold(path).ends_with(".bpr")
}

/// Whether a program may read a file's lines.
pub(crate) fn is_data(path: &str) -> bool {
    DATA_ENDINGS.iter().any(|ending| fold(path).ends_with(ending))
}

pub(crate) fn is_sound(path: &str) -> bool {
    SOUND_ENDINGS.iter().any(|ending| fold(path).ends_with(ending))
}

/// Whether a file is of a kind that a project is made of.
pub(crate) fn is_work(path: &str) -> bool {
    match Kind::of(path) {
        Kind::Program | Kind::Scene | Kind::Bank | Kind::Text => true,
        Kind::Other | Kind::Report => {
            fold(path).ends_with(DEEDS) || is_data(path) || is_sound(path)
        }
        Kind::Zip | Kind::Junk => false,
    }
}

/// A file's name without its ending, which may be there twice, or with the `.txt` that Notepad adds.
pub(crate) fn stem(file: &str) -> &str {
    [".txt", ".bal", ".bal", ".bpr", ".zip"].iter().fold(file, |name, ending| {
        let split = name.split_at_checked(name.len().saturating_sub(ending.len()));
        split.filter(|(_, own)| own.eq_ignore_ascii_case(ending)).map_or(name, |(stem, _)| stem)
    })
}

/// A name fit for one line of a table.
pub(crate) fn tidy(name: &str) -> String {
    let words =
        name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words
        .collect::<Vec<_>>()
        .join(" ")
        .nfc()
        .filter(|c| !is_invisible(*c))
        .take(LONGEST_NAME)
        .collect()
}

/// A name that every system takes for a file's.
pub(crate) fn portable(name: &str) -> String {
    let name = tidy(name).replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    // Most systems allow 255 bytes, and an ending is still to come.
    let name = name[..name.floor_char_boundary(200)].trim_matches(['.', ' ']);
    let first = fold(name.split('.').next().unwrap_or(name));
    let device = first.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_reserved = ["", "con", "prn", "aux", "nul", "com", "lpt"].contains(&device);
    if is_reserved { format!("_{name}") } else { name.to_owned() }
}

/// Whether every system takes it for a file's name.
pub(crate) fn is_portable(name: &str) -> bool {
    portable(name) == tidy(name) && name.chars().count() <= LONGEST_NAME
}

/// A typed name for a file or a folder.
pub(crate) fn checked(typed: &str) -> Result<String, Message> {
    is_portable(typed).then(|| tidy(typed)).ok_or_else(|| Message::new("chooser-wrong-name"))
}
