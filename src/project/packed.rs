//! A project as one file: the zip that is handed in, taken home, opened and run.

use std::io::Cursor;

use super::archive::{self, Archive, Member};
use super::belongings::SCENE_DEPTH;
use super::bundle::Bundle;
use super::folder::{Contents, Files, Folder};
use super::label::{LABEL, Label};
use super::names::{self, Kind};
use super::page;
use crate::core::locale::{Message, decode, fold};
use crate::core::script::{MOST_USED, Named};
use crate::system::{LARGEST_FILE, Location, Stamp};

/// The folder in a project that has the pupils' edition of a teacher's exercise, so that the lesson
/// works at home too. It is hidden, which keeps it out of grading.
pub(crate) const EXERCISE_FOLDER: &str = ".exercise";

/// The most files of a project, and the most bytes that they unpack to: all 200 banks as BMP fit.
pub(super) const MOST_FILES: usize = 5000;
pub(super) const MOST_BYTES: u64 = 2 * LARGEST_FILE;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Packed {
    pub(crate) label: Label,
    /// The program that the label names is among them.
    pub(crate) files: Files,
}

impl Packed {
    /// Whether a file's name is that of a zip or of a page, which may have a project in it.
    pub(crate) fn is_in(file: &Location) -> bool {
        Kind::of(&file.name()) == Kind::Zip || page::is_page(&file.name())
    }

    /// Adds the files of its exercise, unless it has them.
    pub(crate) fn bring_along(
        &mut self,
        exercise: impl FnOnce() -> Result<Files, Message>,
    ) -> Result<(), Message> {
        if !self.files.iter().any(|(path, _)| path.starts_with(EXERCISE_FOLDER)) {
            self.files.extend(exercise()?);
        }
        Ok(())
    }

    pub(crate) fn to_zip(&self) -> Contents {
        let label = (LABEL.to_owned(), self.label.to_json().into_bytes());
        archive::pack([label].into_iter().chain(self.files.clone()).collect())
    }

    /// Reads a zip that has one label, or else one program that no other uses, in any of its folders.
    pub(crate) fn read(file: &Location) -> Result<Self, Message> {
        let zip = if page::is_page(&file.name()) {
            page::project_in(&file.read_text()?)
        } else {
            Ok(file.read()?)
        };
        let mut packed =
            zip.and_then(Self::unzip).map_err(|problem| problem.in_file(&file.shown()))?;
        if packed.label.exercise.is_empty() {
            packed.label.title.get_or_insert_with(|| names::tidy(&file.stem()));
        }
        Ok(packed)
    }

    pub(crate) fn unzip(bytes: Vec<u8>) -> Result<Self, Message> {
        let mut archive = Archive::open(Cursor::new(bytes))?;
        let members = archive.members();
        let name = |member: &Member| member.path.rsplit('/').next().unwrap_or_default().to_owned();
        let visible = || members.iter().filter(|member| Kind::of(&member.path) != Kind::Junk);
        let labels = Vec::from_iter(visible().filter(|member| fold(&name(member)) == LABEL));
        let mut programs =
            Vec::from_iter(visible().filter(|member| names::is_script(&member.path)));
        if labels.is_empty() && (2..=MOST_USED + 1).contains(&programs.len()) {
            let texts = programs.iter().filter_map(|it| decode(&archive.read(it.index).ok()?).ok());
            let used = Vec::from_iter(texts.flat_map(|text| Named::in_source(&text).used));
            let stem = |path: &str| fold(names::stem(path.rsplit('/').next().unwrap_or(path)));
            programs.retain(|program| used.iter().all(|name| stem(name) != stem(&program.path)));
        }
        let (anchor, mut label) = match (&*labels, &*programs) {
            ([label], _) => (label, Label::parse(&decode(&archive.read(label.index)?)?)?),
            ([], [program]) => (program, Label { program: name(program), ..Label::default() }),
            ([], []) => return Err(Message::new("project-no-program")),
            _ => return Err(Message::new("project-several")),
        };
        let root = anchor.path.strip_suffix(&name(anchor)).unwrap_or_default();
        let own = members.iter().filter_map(|member| {
            let path = member.path.strip_prefix(root)?;
            let is_exercises =
                path.split_once('/').is_some_and(|(first, _)| first == EXERCISE_FOLDER);
            let is_wanted = is_exercises || names::is_work(path);
            let is_near = path.matches('/').count() <= SCENE_DEPTH + 2 && !path.ends_with('/');
            (is_wanted && is_near).then(|| (portable_path(path), member))
        });
        let own: std::collections::BTreeMap<_, _> = own.collect();
        if own.len() > MOST_FILES {
            return Err(Message::new("hand-in-too-many").with("limit", MOST_FILES));
        }
        if own.values().fold(0, |sum: u64, member| sum.saturating_add(member.size)) > MOST_BYTES {
            return Err(Message::new("zip-too-large").with("megabytes", MOST_BYTES >> 20));
        }
        let wanted = fold(&names::portable(&label.program));
        let program = own.keys().find(|path| fold(path) == wanted && names::is_script(path));
        label.program = program.ok_or_else(|| Message::new("project-no-program"))?.clone();
        let read = |(path, member): (String, &Member)| {
            let bytes = archive.read(member.index).map_err(|problem| problem.in_file(&path))?;
            Ok((path, bytes))
        };
        Ok(Self { files: own.into_iter().map(read).collect::<Result<_, Message>>()?, label })
    }

    /// The same for the same work, whenever and by whomever it was packed.
    pub(super) fn stamp(&self) -> Stamp {
        let own = self.files.iter().filter(|(path, _)| !path.starts_with(EXERCISE_FOLDER));
        let stamps = own.map(|(path, bytes)| format!("{path} {}\n", Stamp::of(bytes)));
        let mut lines = Vec::from_iter(stamps);
        lines.sort();
        Stamp::of(lines.concat().as_bytes())
    }

    /// Its program, with its scenes and banks.
    pub(crate) fn program(&self) -> Result<Bundle, Message> {
        let (folder, name) = (Folder::holding("", self.files.clone()), &self.label.program);
        Bundle::new(&folder, name, folder.read_text(name)?, &[])
    }

    /// Its files, which messages show as being in `zip`.
    pub(crate) fn folder(&self, zip: &Location) -> Folder {
        Folder::holding(&format!("{}/", zip.shown()), self.files.clone())
    }

    pub(crate) fn bundle(
        &self,
        zip: &Location,
        banks: &[(u8, Location)],
    ) -> Result<Bundle, Message> {
        let (folder, name) = (self.folder(zip), &self.label.program);
        Bundle::new(&folder, name, folder.read_text(name)?, banks)
    }
}

/// A path that every system takes, and that stays below its folder on each.
pub(super) fn portable_path(path: &str) -> String {
    let name = |(depth, name): (usize, &str)| match (depth, name) {
        (0, EXERCISE_FOLDER) => name.to_owned(),
        _ => names::portable(name),
    };
    Vec::from_iter(path.split('/').enumerate().map(name)).join("/")
}
