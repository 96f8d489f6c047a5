//! Work that lies loose among the documents. It is nobody's, so a pupil who opens it gets a copy.

use super::folder::Folder;
use super::label::Label;
use super::names::{self, Kind};
use super::packed::Packed;
use super::preferences::Preference;
use super::project::Project;
use super::pupil::{CLASS, Pupil};
use super::versions::Versions;
use crate::core::locale::{Message, fold};
use crate::system::{Location, System};

/// More programs than this in one folder are a collection that somebody has put there.
const MOST_IN_A_FOLDER: usize = 200;

fn has_versions(system: &System, file: &Location) -> bool {
    !Versions { system: system.clone(), files: vec![file.clone()] }.list().is_empty()
}

impl Pupil {
    /// The loose programs that this pupil has no copy of, the latest first. A folder that has only
    /// scenes, banks or deeds counts as one.
    pub(crate) fn leftovers(&self) -> Vec<Project> {
        let (system, documents) = (&self.system, Folder(self.system.documents.clone()));
        let below = documents.folders().into_iter().filter(|it| it != CLASS && !names::is_junk(it));
        let folders = below.map(|name| documents.entry(&name)).chain([documents.0.clone()]);
        let in_folder = |folder: Location| {
            let whole = Project::loose_in(&folder);
            let work = whole.work(system);
            let programs = work.iter().filter(|name| names::is_script(name));
            let programs = Vec::from_iter(programs.map(|name| Project::loose(&folder.join(name))));
            let is_exercise = Folder(folder.clone()).find_text("exercise.toml").is_some();
            match programs.len() {
                0 if work.iter().any(|name| Kind::of(name) != Kind::Text) => vec![whole],
                1..=MOST_IN_A_FOLDER if !is_exercise => programs,
                _ => Vec::new(),
            }
        };
        let mut all = Vec::from_iter(folders.flat_map(in_folder));
        // The last program may be one that never could be saved.
        let last = Preference::Program.location(system).filter(|last| {
            last.parent() == documents.0 && !last.exists() && has_versions(system, last)
        });
        let last = last.map(|last| Project::loose(&last)).filter(|last| !all.contains(last));
        all.extend(last);
        let copied =
            Vec::from_iter(self.projects().into_iter().filter_map(|it| it.manifest.source));
        all.retain(|project| !copied.contains(&self.source_of(project)));
        all.sort_by_cached_key(|project| std::cmp::Reverse(project.changed(system)));
        all
    }

    fn source_of(&self, leftover: &Project) -> String {
        let file = leftover.program_file();
        let path = file.path().strip_prefix(self.system.documents.path()).unwrap_or(file.path());
        path.to_string_lossy().replace('\\', "/")
    }

    /// Copies a leftover to a project of the pupil's own, with all that lies beside it, all their
    /// versions, and what could not be saved.
    pub(crate) fn adopt(&self, leftover: &Project) -> Result<Project, Message> {
        let (system, folder) = (&self.system, Folder(leftover.folder.clone()));
        let source = leftover.source(system).unwrap_or_default();
        let mut paths = leftover.work(system);
        paths.retain(|name| match Kind::of(name) {
            Kind::Program => *name == leftover.program,
            Kind::Text => folder.files().iter().any(|it| {
                Kind::of(it) == Kind::Bank && fold(it).starts_with(&fold(names::stem(name)))
            }),
            _ => true,
        });
        let loaded = leftover.belongings(system, &source).unwrap_or_default();
        paths.extend(loaded.into_iter().map(|(path, _)| path).chain([leftover.program.clone()]));
        paths.sort();
        paths.dedup();
        let files = folder.read_all(paths.iter().filter(|path| folder.entry(path).exists()))?;
        let label = Label { program: leftover.program.clone(), ..Label::default() };
        let source = Some(self.source_of(leftover));
        let project = self.add_from(&Packed { label, files }, &leftover.title(), source)?;
        let copied = paths.iter().try_for_each(|path| {
            let versions = Versions { system: system.clone(), files: vec![folder.entry(path)] };
            versions.copy_to(&project.folder.join(path))
        });
        copied.inspect_err(|_| _ = project.folder.remove_all()).map(|()| project)
    }

    /// Whether a file is in any pupil's folder.
    pub(crate) fn has_among_all(system: &System, file: &Location) -> bool {
        file.absolute().path().starts_with(system.documents.join(CLASS).path())
    }

    /// The project that a file among the documents belongs to, if it is this pupil's, or else a
    /// copy of it. Gives the file's place there too.
    pub(crate) fn own_or_copy(&self, file: &Location) -> Result<(Project, Location), Message> {
        let is_program = Kind::of(&file.name()) == Kind::Program;
        let holds = |project: &Project| match is_program {
            true => project.program_file() == *file,
            false => file.path().starts_with(project.folder.path()),
        };
        let holds = |project: &Project| project.folder.shares_store(file) && holds(project);
        if let Some(own) = self.projects().into_iter().find(holds) {
            return Ok((own, file.clone()));
        }
        let mut classmates = Self::all(&self.system).into_iter().flat_map(|pupil| pupil.projects());
        let theirs = classmates.find(holds).unwrap_or_else(|| match is_program {
            true => Project::loose(file),
            false => Project::loose_in(&file.parent()),
        });
        let copy = self.adopt(&theirs)?;
        let file = copy
            .folder
            .join(file.path().strip_prefix(theirs.folder.path()).unwrap_or(file.name().as_ref()));
        Ok((copy, file))
    }

    /// Makes rivals of a lesson's other programs, such as `forest2.bal`, which no lesson can open.
    pub(crate) fn gather_strays(&self, lesson: &Project) {
        let stem = names::stem(&lesson.program);
        let is_stray = |name: &String| {
            let number = names::stem(name).strip_prefix(stem);
            names::is_script(name) && number.is_some_and(|number| number.parse::<u32>().is_ok())
        };
        for name in lesson.work(&self.system).into_iter().filter(is_stray) {
            let versions =
                Versions { system: self.system.clone(), files: vec![lesson.folder.join(name)] };
            _ = versions.set_against(&lesson.program_file());
        }
    }
}
