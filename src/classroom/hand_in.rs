//! One pupil's work, and the single file that it is handed in as.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::archive;
use super::gathering::Gathering;
use super::names::{self, Kind};
use crate::files::{self, BankFile, Files, Folder, Project};
use crate::locale::{Message, check_length, fold};

/// The file in a hand-in's zip that says whose it is.
const LABEL: &str = "baltik-hand-in.json";
const VERSION: u64 = 1;

/// How many folders below its program a scene may be, and still go along with it.
pub(super) const SCENE_DEPTH: usize = 4;

#[derive(Clone, Debug)]
pub(crate) struct HandIn {
    pub(crate) pupil: String,
    /// The program's path from the folder or zip of hand-ins, with `/` on every system.
    pub(crate) file: String,
    pub(crate) project: Result<Project, Message>,
    /// The pupil's further programs. Grading moves the best of all into `project`.
    pub(super) others: Vec<(String, Result<Project, Message>)>,
    /// The exercise that it says it is for.
    pub(super) exercise: Option<String>,
    /// Its scenes and banks lay among all the pupils' files, so they may be anybody's.
    pub(super) shares_folder: bool,
    /// The file that keeps the points which a person gives it.
    pub(super) ledger: Option<PathBuf>,
}

/// What a hand-in's zip says of itself.
pub(super) struct Label {
    pub(super) pupil: String,
    pub(super) exercise: String,
    pub(super) program: String,
}

impl HandIn {
    pub(crate) fn new(pupil: &str, file: String, project: Result<Project, Message>) -> Self {
        let pupil = names::tidy(pupil);
        Self {
            pupil,
            file,
            project,
            others: Vec::new(),
            exercise: None,
            shares_folder: false,
            ledger: None,
        }
    }

    /// Joins the zips that one pupil has saved side by side with Hand in, which come sorted by name.
    /// Those for another exercise count only if the pupil has none for this one.
    pub(super) fn one_for_each_pupil(hand_ins: Vec<Self>, exercise: &str) -> Vec<Self> {
        let is_own = |one: &Self| {
            one.exercise.is_some() && one.file.starts_with(&format!("{} - ", one.pupil))
        };
        let is_meant =
            |one: &Self| one.exercise.as_deref().is_some_and(|id| fold(id) == fold(exercise));
        let mut joined: Vec<Self> = Vec::new();
        for one in hand_ins {
            match joined
                .last_mut()
                .filter(|last| last.pupil == one.pupil && is_own(last) && is_own(&one))
            {
                None => joined.push(one),
                Some(last) if is_meant(last) == is_meant(&one) => {
                    last.others.push((one.file, one.project))
                }
                Some(last) if is_meant(&one) => *last = one,
                Some(_) => {}
            }
        }
        joined
    }

    /// The hand-ins in a folder or a zip, of which there is at least one, and a note on each file
    /// that is left out and is no junk.
    pub(crate) fn all_in(path: &Path) -> Result<(Vec<Self>, Vec<Message>), Message> {
        Gathering::of(path)
    }

    /// The zip that a pupil hands in: the name, the program as it is saved, and its scenes and banks.
    pub(crate) fn pack(pupil: &str, exercise: &str, program: &Path) -> Result<Vec<u8>, Message> {
        let program = files::find(program, ".bal");
        let (project, (folder, name)) = (Project::open(&program, &[])?, files::split(&program));
        let name = format!("{}.bal", names::portable(names::stem(&name)));
        let label = json!({
            "format": VERSION, "pupil": names::tidy(pupil), "exercise": exercise, "program": name,
        });
        let own = [(LABEL.to_owned(), format!("{label:#}\n")), (name, project.source.clone())];
        let own = own.map(|(name, text)| (name, text.into_bytes()));
        archive::pack(own.into_iter().chain(belongings(&folder, &project)?).collect())
    }
}

/// The files of a project's scenes and banks, by their paths from its folder.
pub(crate) fn belongings(folder: &Folder, project: &Project) -> Result<Files, Message> {
    let is_own =
        |path: &str| BankFile::of(path).is_some_and(|bank| bank.is_for(&project.assets.program));
    let is_bank = |path: &str| Kind::of(path) == Kind::Bank && !path.contains('/') && is_own(path);
    let paths = folder.paths(SCENE_DEPTH);
    let banks = paths.iter().filter(|path| is_bank(path));
    let banks: Vec<_> = banks.map(|path| fold(files::bank_stem(path))).collect();
    let belongs = |path: &&String| match Kind::of(path) {
        Kind::Scene => project.assets.scene(path).is_some(),
        Kind::Text => {
            banks.contains(&fold(names::stem(path)))
                || matches!(project.assets.scene(path), Some(Ok(_)))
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
    /// The label of a folder that is one of our hand-ins, unpacked.
    pub(super) fn of(folder: &Folder) -> Option<Result<Self, Message>> {
        let file = folder.find(LABEL)?;
        let read = |text: String| {
            let label: Value = serde_json::from_str(&text).ok()?;
            let field = |key: &str| label[key].as_str().map(str::to_owned);
            let (pupil, exercise, program) =
                (field("pupil")?, field("exercise")?, field("program")?);
            (label["format"] == VERSION).then_some(Self { pupil, exercise, program })
        };
        Some(folder.read_text(&file).and_then(|text| {
            let unknown = || Message::new("hand-in-version");
            let label = check_length(text.len()).and_then(|()| read(text).ok_or_else(unknown));
            label.map_err(|problem| problem.in_file(&folder.shown(&file)))
        }))
    }
}
