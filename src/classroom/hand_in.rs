//! The single file that a pupil's work is handed in as.

use std::path::Path;

use serde_json::{Value, json};

use super::archive::{self, LONGEST_FILE_NAME};
use super::names::{self, Kind};
use crate::core::locale::{Message, check_length, fold};
use crate::project::{self, BankFile, Bundle, Files, Folder};

/// The file in a hand-in's zip that says whose it is.
pub(super) const LABEL: &str = "baltik-hand-in.json";
const VERSION: u64 = 1;

/// How many folders below its program a scene may be, and still go along with it.
pub(super) const SCENE_DEPTH: usize = 4;

/// The zip that Hand in writes.
pub(crate) struct HandIn;

/// What a hand-in's zip says of itself.
#[derive(Clone, Debug)]
pub(super) struct Label {
    pub(super) pupil: String,
    pub(super) exercise: String,
    pub(super) program: String,
}

impl HandIn {
    /// The zip that a pupil hands in: the name, the program as it is saved, and its scenes and banks.
    pub(crate) fn pack(pupil: &str, exercise: &str, program: &Path) -> Result<Vec<u8>, Message> {
        let program = project::find(program, ".bal");
        let (bundle, (folder, name)) = (Bundle::open(&program, &[])?, project::split(&program));
        let name = format!("{}.bal", names::portable(names::stem(&name)));
        let label = json!({
            "format": VERSION, "pupil": names::tidy(pupil), "exercise": exercise, "program": name,
        });
        let own = [(LABEL.to_owned(), format!("{label:#}\n")), (name, bundle.source.clone())];
        let own = own.map(|(name, text)| (name, text.into_bytes()));
        archive::pack(own.into_iter().chain(belongings(&folder, &bundle)?).collect())
    }
}

/// The files of a project's scenes and banks, by their paths from its folder.
pub(crate) fn belongings(folder: &Folder, bundle: &Bundle) -> Result<Files, Message> {
    let is_own =
        |path: &str| BankFile::of(path).is_some_and(|bank| bank.is_for(&bundle.assets.program));
    let is_bank = |path: &str| Kind::of(path) == Kind::Bank && !path.contains('/') && is_own(path);
    let paths = folder.paths(SCENE_DEPTH);
    let banks = paths.iter().filter(|path| is_bank(path));
    let banks: Vec<_> = banks.map(|path| fold(project::bank_stem(path))).collect();
    let belongs = |path: &&String| match Kind::of(path) {
        Kind::Scene => bundle.assets.scene(path).is_some(),
        Kind::Text => {
            banks.contains(&fold(names::stem(path)))
                || matches!(bundle.assets.scene(path), Some(Ok(_)))
        }
        _ => is_bank(path),
    };
    let read = |path: &String| {
        let (folder, name) = folder.locate(path)?;
        Some(folder.read(name).map(|bytes| (path.clone(), bytes)))
    };
    paths.iter().filter(belongs).filter_map(read).collect()
}

impl Label {
    pub(super) fn parse(text: &str) -> Result<Self, Message> {
        check_length(text.len())?;
        let read = || {
            let label: Value = serde_json::from_str(text).ok()?;
            let field = |key: &str| label[key].as_str();
            let (pupil, exercise) = (names::tidy(field("pupil")?), names::tidy(field("exercise")?));
            let program = field("program")?.chars().take(LONGEST_FILE_NAME).collect();
            (label["format"] == VERSION).then_some(Self { pupil, exercise, program })
        };
        read().ok_or_else(|| Message::new("hand-in-version"))
    }
}
