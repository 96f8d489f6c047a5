//! A pupil's own folder, with their projects and their progress. A class often shares one login, so
//! a pupil signs in by name.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::label::Lesson;
use super::names;
use super::packed::Packed;
use super::project::{MANIFEST, Manifest, Project};
use super::rescue::folders_in;
use crate::core::locale::{Message, fold};
use crate::system::{Location, StoreError, System};

pub(crate) const CLASS: &str = "pupils";

/// The folder of a pupil's free work. Each other folder beside it is a lesson's.
pub(crate) const PROJECTS: &str = "projects";

const CARD: &str = "pupil.json";
const PROGRESS: &str = "progress.txt";

/// What the studio keeps in a pupil's folder beside their work.
pub(crate) const PUPILS_FILES: [&str; 2] = [CARD, PROGRESS];

const HEADER: &str = "baltik progress 1";

/// In letters; they keep a path within what Windows allows.
const LONGEST_NAME: usize = 40;

#[derive(Clone)]
pub(crate) struct Pupil {
    pub(crate) name: String,
    /// There is none only while the pupil's folder cannot be written.
    pub(crate) id: Option<String>,
    pub(crate) folder: Location,
    pub(super) system: System,
}

#[derive(Serialize, Deserialize)]
struct Card {
    format: u64,
    id: String,
}

/// The best points so far, and the most that can be had without a teacher.
pub(crate) type Score = (u32, u32);

fn shortened(name: &str) -> String {
    names::portable(&name.chars().take(LONGEST_NAME).collect::<String>())
}

fn scores(text: &str) -> BTreeMap<String, Score> {
    let entry = |line: &str| {
        let mut words = line.trim().splitn(3, ' ');
        let score = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        Some((words.next()?.to_owned(), score))
    };
    text.lines().filter_map(entry).collect()
}

impl Pupil {
    fn called(system: &System, name: String) -> Self {
        let folder = Folder(system.documents.join(CLASS)).entry(&name);
        Self { name, id: None, folder, system: system.clone() }
    }

    /// A class's pupil, who is alone in their store, and whose name the teacher may change.
    pub(crate) fn of_class(system: &System, name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::called(system, "me".to_owned()) }
    }

    /// Everybody who has worked here.
    pub(crate) fn all(system: &System) -> Vec<Self> {
        let mut names = folders_in(system, &system.documents.join(CLASS));
        names.sort_by_cached_key(|name| fold(name));
        names.into_iter().map(|name| Self::called(system, name)).collect()
    }

    /// What a typed name becomes. It needs a letter or a digit.
    pub(crate) fn name_of(typed: &str) -> Option<String> {
        let typed = names::tidy(typed);
        let words = typed.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
        let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
        Some(shortened(&name)).filter(|name| name.contains(char::is_alphanumeric))
    }

    /// Those whom a name may mean: children leave out capitals and diacritics.
    pub(crate) fn like(system: &System, name: &str) -> Vec<Self> {
        Self::all(system).into_iter().filter(|pupil| fold(&pupil.name) == fold(name)).collect()
    }

    /// A new pupil, unless the name is taken. One who comes with an `id` keeps it.
    pub(crate) fn enrol(system: &System, name: &str, id: Option<String>) -> Option<Self> {
        let is_same = |other: &Self| other.name.to_lowercase() == name.to_lowercase();
        let pupil = Self::called(system, name.to_owned());
        let is_free = !Self::like(system, name).iter().any(is_same)
            && pupil.folder.create_folder() != Err(StoreError::Changed);
        is_free.then(|| Self { id, ..pupil }.signed_in())
    }

    /// With the id, which is made once.
    pub(crate) fn signed_in(self) -> Self {
        let file = self.folder.join(CARD);
        let read = || serde_json::from_str(&file.read_text().ok()?).ok().map(|card: Card| card.id);
        let id = read().or_else(|| {
            let random = || format!("{:016x}", (self.system.random)());
            let card = Card { format: 1, id: self.id.clone().unwrap_or_else(random) };
            // Another window may be first, and then its id counts.
            _ = file.create((serde_json::to_string_pretty(&card).ok()? + "\n").as_bytes());
            read()
        });
        Self { id, ..self }
    }

    /// The scores by their lessons' keys.
    pub(crate) fn progress(&self) -> BTreeMap<String, Score> {
        scores(&self.folder.join(PROGRESS).read_text().unwrap_or_default())
    }

    /// Notes a score, unless an earlier one was better.
    pub(crate) fn record(&self, key: &str, (points, most): Score) -> Result<(), Message> {
        self.folder.join(PROGRESS).update(|old| {
            let mut progress = scores(&old.unwrap_or_default());
            let best = progress.entry(key.to_owned()).or_default();
            *best = (best.0.max(points).min(most), most);
            let lines =
                progress.iter().map(|(key, (points, most))| format!("{points} {most} {key}\n"));
            Ok(format!("{HEADER}\n{}", lines.collect::<String>()))
        })
    }

    /// The pupil's project for an exercise, which the first edit makes.
    pub(crate) fn lesson(&self, lesson: Lesson) -> Project {
        let mut project = Project::at(&self.system, Folder(self.folder.clone()).entry(&lesson.key));
        project.program = format!("{}.bal", lesson.id);
        project.manifest.lesson = Some(lesson);
        project
    }

    /// All that has any work in it, lessons and the bin included, the latest first.
    pub(crate) fn projects(&self) -> Vec<Project> {
        let inside = |folder: Location| {
            let names = folders_in(&self.system, &folder).into_iter();
            names.map(move |name| Project::at(&self.system, Folder(folder.clone()).entry(&name)))
        };
        let lessons = inside(self.folder.clone()).filter(|it| it.folder.name() != PROJECTS);
        let lessons = lessons.map(|mut project| {
            let key = project.folder.name();
            let named = Some(names::stem(&project.program)).filter(|id| key.ends_with(id));
            let id = named.or(key.rsplit(" - ").next()).unwrap_or_default().to_owned();
            project.manifest.lesson = Some(Lesson { id, key });
            project
        });
        let all = inside(self.folder.join(PROJECTS)).chain(lessons);
        let mut all = Vec::from_iter(all.filter(|project| !project.work(&self.system).is_empty()));
        all.sort_by_cached_key(|project| std::cmp::Reverse(project.changed(&self.system)));
        all
    }

    /// Takes the first free one of some titles, and a folder for it. Where no folder can be made,
    /// work still begins, and is rescued.
    fn claim(&self, mut titles: impl Iterator<Item = String>) -> Project {
        let (home, projects) = (self.folder.join(PROJECTS), self.projects());
        let folders = Vec::from_iter(folders_in(&self.system, &home).iter().map(|name| fold(name)));
        let is_new =
            |title: &String| projects.iter().all(|other| fold(&other.title()) != fold(title));
        let title = titles.find(is_new).unwrap_or_default();
        // A dot would pass for the start of an ending.
        let first = home.join(shortened(&title.replace('.', " ")));
        let is_free = |folder: &Location| {
            !folders.contains(&fold(&folder.name()))
                && folder.create_folder() != Err(StoreError::Changed)
        };
        let folder = first.and_numbered().find(is_free).unwrap_or_else(|| first.clone());
        let mut project = Project::at(&self.system, folder);
        project.manifest.title = Some(title);
        project
    }

    /// An empty project, titled `word` and a number. It is listed from its first edit on.
    pub(crate) fn new_project(&self, word: &str) -> Project {
        let taken = folders_in(&self.system, &self.folder.join(PROJECTS));
        let titles = (1..).map(|number: u32| format!("{word} {number}"));
        let mut project = self.claim(titles.filter(|title| !taken.contains(title)));
        project.manifest.title = None;
        project
    }

    /// A copy of a project with `source` for its program, titled like `title`.
    pub(crate) fn duplicate(
        &self,
        project: &Project,
        source: String,
        title: &str,
    ) -> Result<Project, Message> {
        let copy = self.add_from(&project.pack(&self.system, source)?, title, None)?;
        // Without its picture it gets a new one.
        if let Some((from, to)) = project.picture_file().zip(copy.picture_file()) {
            _ = from.read().and_then(|picture| to.create(&picture));
        }
        Ok(copy)
    }

    /// A new project with a zip's files, unless the pupil has that very work already. `title` is
    /// used if the label has none.
    pub(crate) fn import(&self, packed: &Packed, title: &str) -> Result<Project, Message> {
        let is_same = |project: &Project| {
            let own = project.source(&self.system).and_then(|it| project.pack(&self.system, it));
            !project.is_in_bin() && own.is_ok_and(|own| own.stamp() == packed.stamp())
        };
        self.projects()
            .into_iter()
            .find(is_same)
            .map_or_else(|| self.add_from(packed, title, None), Ok)
    }

    pub(super) fn add_from(
        &self,
        Packed { label, files }: &Packed,
        title: &str,
        source: Option<String>,
    ) -> Result<Project, Message> {
        let title = label.title.as_deref().unwrap_or(title);
        let numbered = (2..).map(|number: u32| format!("{title} ({number})"));
        let mut project = self.claim([title.to_owned()].into_iter().chain(numbered));
        project.program.clone_from(&label.program);
        let mut manifest = Manifest::default();
        (manifest.title, manifest.program) =
            (project.manifest.title.take(), Some(label.program.clone()));
        (manifest.lesson, manifest.source) = (label.lesson(), source);
        // The manifest comes last, so that a copy which was cut short does not pass for a whole one.
        let own = (MANIFEST.to_owned(), manifest.to_json().into_bytes());
        let written = files
            .iter()
            .chain([&own])
            .try_for_each(|(path, bytes)| project.folder.join(path).create(bytes));
        written.inspect_err(|_| _ = project.folder.remove_all())?;
        Ok(Project { manifest, ..project })
    }
}
