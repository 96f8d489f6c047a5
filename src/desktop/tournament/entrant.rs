//! Who takes part, from the words that name them on the command line.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::starter;
use crate::core::gomoku::Level;
use crate::core::locale::{Language, Message, fold};
use crate::core::script::PlayerScript;
use crate::desktop::disk;
use crate::project::{Bundle, Folder};

/// How many folders deep players are looked for.
const DEEPEST_FOLDER: usize = 4;

/// The most letters of a name that comes from a file or a command.
const LONGEST_NAME: usize = 40;

pub(crate) struct Entrant {
    pub(crate) name: String,
    /// What a protocol engine holds back of its time, and so is told on top of it.
    pub(crate) reserve: Duration,
    pub(super) kind: Kind,
}

pub(super) enum Kind {
    Own(Level),
    /// A script that cannot play has a row like any other, and forfeits with the reason.
    Script(Result<PlayerScript, Message>),
    /// A program's file, whose name needs no quoting.
    Program(PathBuf),
    /// A line for the system's shell.
    Line(PathBuf),
}

/// The entrants that the words stand for, each with a name of its own.
pub(crate) fn enter(words: &[PathBuf]) -> Result<Vec<Entrant>, Message> {
    let mut entrants: Vec<Entrant> = Vec::new();
    for word in words {
        let is_name = |name: &str| !name.is_empty() && !name.contains([' ', '/', '\\']);
        let named = word.to_str().filter(|_| !word.exists()).and_then(|text| text.split_once('='));
        let named = named.filter(|(name, _)| is_name(name));
        let found = find(named.map_or(word, |(_, rest)| Path::new(rest)))?;
        let is_alone = found.len() == 1;
        for (own_name, kind) in found {
            let base = match named {
                Some((name, _)) if is_alone => name.to_owned(),
                Some((name, _)) => format!("{name}/{own_name}"),
                None => own_name,
            };
            let base: String =
                base.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
            let mut name = base.clone();
            for number in 2.. {
                if entrants.iter().all(|other| other.name != name) {
                    break;
                }
                name = format!("{base} ({number})");
            }
            entrants.push(Entrant { name, reserve: Duration::ZERO, kind });
        }
    }
    Ok(entrants)
}

fn find(word: &Path) -> Result<Vec<(String, Kind)>, Message> {
    let (text, file) = (disk::at(word).shown(), disk::at(word).find(".bal"));
    let named_after = |file: &Path| {
        let name = disk::at(file).name();
        script_name(&name).unwrap_or(&name).to_owned()
    };
    let one = if text == "baltik" {
        (text, Kind::Own(Level::Full))
    } else if let Some(level) = text.strip_prefix("baltik:") {
        let level = level.parse().ok().and_then(Level::from_number);
        let wrong = || Message::new("gomoku-wrong-level").with("player", text.as_str());
        (text.clone(), Kind::Own(level.ok_or_else(wrong)?))
    } else if text == "starter" {
        (text, script(Ok(Bundle { source: starter(Language::English), ..Bundle::default() })))
    } else if word.is_dir() {
        let mut found = Vec::new();
        add_scripts(&Folder(disk::at(word)), "", &mut found);
        let none =
            || Message::new("gomoku-empty-folder").with("limit", DEEPEST_FOLDER).in_file(&text);
        return (!found.is_empty()).then_some(found).ok_or_else(none);
    } else if script_name(&file.shown()).is_some() && (file.is_file() || !text.contains(' ')) {
        // A name that is mistyped is the caller's mistake; what is in the file is the pupil's.
        file.read()?;
        (named_after(file.path()), script(Bundle::open(&file, &[])))
    } else if word.is_file() {
        (named_after(word), Kind::Program(Path::new(".").join(word)))
    } else {
        let words =
            text.split_whitespace().map(|word| word.rsplit(['/', '\\']).next().unwrap_or(word));
        (words.collect::<Vec<_>>().join(" "), Kind::Line(word.to_owned()))
    };
    Ok(vec![one])
}

/// A script's file name without its ending; `None` for any other file.
fn script_name(file: &str) -> Option<&str> {
    match file.rsplit_once('.').map(|(name, ending)| (name, fold(ending)))? {
        (name, ending) if ending == "bal" => Some(name),
        (name, ending) if ending == "txt" => script_name(name),
        _ => None,
    }
}

fn script(bundle: Result<Bundle, Message>) -> Kind {
    Kind::Script(bundle.and_then(|bundle| PlayerScript::new(&bundle.script(&[]), bundle.assets)))
}

/// Adds the scripts in and below a folder, leaving out what systems and editors hide there.
fn add_scripts(folder: &Folder, prefix: &str, found: &mut Vec<(String, Kind)>) {
    let is_wanted = |name: &String| !name.starts_with('.') && name != "__MACOSX";
    for file in folder.files().into_iter().filter(is_wanted) {
        if let Some(name) = script_name(&file) {
            let bundle =
                folder.read_text(&file).and_then(|text| Bundle::new(folder, &file, text, &[]));
            found.push((format!("{prefix}{name}"), script(bundle)));
        }
    }
    for name in folder.folders().into_iter().filter(is_wanted) {
        if let Some(inner) =
            folder.inner(&name).filter(|_| prefix.matches('/').count() < DEEPEST_FOLDER)
        {
            add_scripts(&inner, &format!("{prefix}{name}/"), found);
        }
    }
}
