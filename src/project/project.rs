//! A project: a folder with one main program, its scenes and banks, a title and a picture.

use std::time::Duration;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use serde::{Deserialize, Serialize};

use super::belongings::{SCENE_DEPTH, belongings};
use super::bundle::Bundle;
use super::folder::{Files, Folder};
use super::label::{Label, Lesson};
use super::names::{self, Kind};
use super::packed::{EXERCISE_FOLDER, Packed};
use super::rescue::{as_edited, files_in, rescued_below};
use super::versions::Versions;
use crate::core::locale::{Message, check_length, fold};
use crate::system::{Location, System};

pub(super) const MANIFEST: &str = "baltik-project.json";
const VERSION: u64 = 1;

const USUAL_PROGRAM: &str = "program.bal";

/// The stage as its last run left it.
const PICTURE: &str = ".picture.png";

/// A loose program may lie in a folder that has anything else too.
const SPARE_FILES: usize = 100;
const SPARE_BYTES: u64 = 32 << 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Project {
    pub(crate) folder: Location,
    /// The name of the main program's file, which is made by its first edit.
    pub(crate) program: String,
    /// It is a file that was opened where it lies, in a folder that may have anything else too.
    pub(crate) is_loose: bool,
    pub(super) manifest: Manifest,
}

/// What the folder alone does not tell. A project with nothing of that kind has no such file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Manifest {
    format: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) program: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) lesson: Option<Lesson>,
    /// What it is a copy of, so that opening that again makes no second one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) source: Option<String>,
    in_bin: bool,
}

impl Manifest {
    fn parse(text: &str) -> Result<Self, Message> {
        check_length(text.len())?;
        let manifest = serde_json::from_str(text).ok().filter(|it: &Self| it.format == VERSION);
        manifest.ok_or_else(|| Message::new("project-version"))
    }

    pub(super) fn to_json(&self) -> String {
        serde_json::to_string_pretty(&Self { format: VERSION, ..self.clone() }).unwrap_or_default()
            + "\n"
    }
}

impl Project {
    /// A program's file with whatever lies beside it.
    pub(crate) fn loose(program: &Location) -> Self {
        let (folder, manifest) = (program.parent(), Manifest::default());
        Self { folder, program: program.name(), is_loose: true, manifest }
    }

    /// A loose project that has no program yet.
    pub(crate) fn loose_in(folder: &Location) -> Self {
        let usual = folder.join(USUAL_PROGRAM);
        let numbered = (2..1000).map(|number| usual.suffixed(&number.to_string()));
        let free = [usual.clone()].into_iter().chain(numbered).find(|it| !it.find("").exists());
        Self { folder: folder.clone(), ..Self::loose(&free.unwrap_or(usual)) }
    }

    /// A pupil's. A damaged manifest costs it no more than its title.
    pub(super) fn at(system: &System, folder: Location) -> Self {
        let manifest = folder.join(MANIFEST).read_text().and_then(|text| Manifest::parse(&text));
        let manifest = manifest.unwrap_or_default();
        let mut programs = files_in(system, &folder);
        programs.retain(|name| names::is_script(name));
        // A lesson's folder is named after its exercise, and so is its program.
        programs.sort_by_key(|name| {
            let is_lessons = folder.name().ends_with(names::stem(name));
            (Some(name) != manifest.program.as_ref(), name != USUAL_PROGRAM, !is_lessons)
        });
        let named = manifest.program.as_deref().map(names::portable);
        let program =
            programs.into_iter().next().or(named).unwrap_or_else(|| USUAL_PROGRAM.to_owned());
        Self { folder, program, is_loose: false, manifest }
    }

    pub(crate) fn program_file(&self) -> Location {
        Folder(self.folder.clone()).entry(&self.program)
    }

    pub(crate) fn lesson(&self) -> Option<&Lesson> {
        self.manifest.lesson.as_ref()
    }

    /// The title that the pupil has given it, if any.
    pub(crate) fn own_title(&self) -> Option<&str> {
        self.manifest.title.as_deref()
    }

    pub(crate) fn title(&self) -> String {
        let usual = || match self.is_loose {
            true => names::stem(&self.program).to_owned(),
            false => self.folder.name(),
        };
        self.own_title().map_or_else(usual, names::tidy)
    }

    pub(crate) fn is_in_bin(&self) -> bool {
        self.manifest.in_bin
    }

    /// Changes the manifest as it is now, so that what another window has changed stays.
    fn change(&mut self, change: impl Fn(&mut Manifest)) -> Result<(), Message> {
        let file = self.folder.join(MANIFEST);
        file.update(|old| {
            let stored = old.and_then(|old| Manifest::parse(&old).ok());
            let mut manifest = stored.unwrap_or_else(|| self.manifest.clone());
            change(&mut manifest);
            Ok(manifest.to_json())
        })?;
        change(&mut self.manifest);
        Ok(())
    }

    /// The folder keeps its name, so that a window which has it open goes on saving there.
    pub(crate) fn rename(&mut self, title: &str) -> Result<(), Message> {
        self.change(|manifest| manifest.title = Some(names::tidy(title)))
    }

    pub(crate) fn set_in_bin(&mut self, in_bin: bool) -> Result<(), Message> {
        self.change(|manifest| manifest.in_bin = in_bin)
    }

    /// Removes a pupil's project with its versions, wherever they are.
    pub(crate) fn erase(&self, system: &System) -> Result<(), Message> {
        let stored =
            Folder(self.folder.clone()).files().into_iter().map(|name| self.folder.join(name));
        for file in stored.chain(rescued_below(system, &self.folder).into_values()) {
            let versions = Versions { system: system.clone(), files: vec![file] };
            versions.list().iter().for_each(|version| version.remove());
        }
        if self.folder.exists() { self.folder.remove_all() } else { Ok(()) }
    }

    /// The names of the programs, scenes, banks and deeds directly in its folder.
    pub(crate) fn work(&self, system: &System) -> Vec<String> {
        let mut names = files_in(system, &self.folder);
        names.retain(|name| names::is_work(name));
        names
    }

    /// When it was last worked on, since 1970. What is still unsaved counts as the latest.
    pub(crate) fn changed(&self, system: &System) -> Duration {
        let time = |name| self.folder.join(name).facts().map_or(Duration::MAX, |it| it.changed);
        let own =
            |name: &String| !self.is_loose || !names::is_script(name) || *name == self.program;
        self.work(system).into_iter().filter(own).map(time).max().unwrap_or_default()
    }

    /// While it has no program, the name of the scene, deeds or bank that it has got last.
    pub(crate) fn latest_sketch(&self, system: &System) -> Option<String> {
        let work = Some(self.work(system)).filter(|work| !work.contains(&self.program))?;
        let sketches = work.into_iter().filter(|name| {
            matches!(Kind::of(name), Kind::Scene | Kind::Bank) || fold(name).ends_with(names::DEEDS)
        });
        sketches.max_by_key(|name| {
            self.folder.join(name).facts().map_or(Duration::MAX, |it| it.changed)
        })
    }

    /// Where its program keeps what it remembers.
    pub(crate) fn memory_file(&self) -> Location {
        let own =
            if self.is_loose { format!(".{}", names::stem(&self.program)) } else { String::new() };
        self.folder.join(own + ".remembered.json")
    }

    pub(crate) fn picture_file(&self) -> Option<Location> {
        (!self.is_loose).then(|| self.folder.join(PICTURE))
    }

    /// The program as it was last saved or rescued; empty if there is none yet.
    pub(crate) fn source(&self, system: &System) -> Result<String, Message> {
        let folder = as_edited(system, &self.folder);
        if folder.entry(&self.program).exists() {
            folder.read_text(&self.program)
        } else {
            Ok(String::new())
        }
    }

    /// The program `source` with the project's scenes and banks as they have been edited.
    pub(crate) fn bundle(&self, system: &System, source: String) -> Result<Bundle, Message> {
        Bundle::new(&as_edited(system, &self.folder), &self.program, source, &[])
    }

    /// The programs, texts and sounds beside the program, as many as are quickly read, and a hash
    /// that goes on from `seed` and changes with them.
    pub(crate) fn spare_files(&self, system: &System, seed: u64) -> (Vec<Location>, u64) {
        let folder = as_edited(system, &self.folder);
        let is_spare = |name: &String| {
            let is_names = super::bank_number(&format!("{}.png", names::stem(name))).is_some();
            let is_text = names::is_data(name) && !is_names && !super::is_scene_file(name);
            *name != self.program
                && !names::is_junk(name)
                && (names::is_script(name) || names::is_sound(name) || is_text)
        };
        let (mut files, mut hash, mut room) = (Vec::new(), seed, SPARE_BYTES);
        for file in folder
            .files()
            .into_iter()
            .filter(is_spare)
            .take(SPARE_FILES)
            .map(|name| folder.entry(&name))
        {
            let Some(facts) = file.facts().filter(|facts| facts.size <= room) else { continue };
            room -= facts.size;
            hash = xxh3_64_with_seed(
                format!("{} {:?} {}", file.name(), facts.changed, facts.size).as_bytes(),
                hash,
            );
            files.push(file);
        }
        (files, hash)
    }

    /// The files that go with the program `source`. Of a loose one, only those that a run loads.
    pub(crate) fn belongings(&self, system: &System, source: &str) -> Result<Files, Message> {
        let folder = as_edited(system, &self.folder);
        if self.is_loose {
            return belongings(
                &folder,
                &Bundle::new(&folder, &self.program, source.to_owned(), &[])?,
            );
        }
        let is_own = |path: &&String| {
            names::is_work(path)
                && (Kind::of(path) != Kind::Program
                    || names::is_script(path) && **path != self.program)
        };
        let mut files = folder.read_all(folder.paths(SCENE_DEPTH).iter().filter(is_own))?;
        if let Some(exercise) = Folder(self.folder.clone()).inner(EXERCISE_FOLDER) {
            let own = exercise.read_all(&exercise.paths(SCENE_DEPTH + 1))?.into_iter();
            files.extend(own.map(|(path, bytes)| (format!("{EXERCISE_FOLDER}/{path}"), bytes)));
        }
        Ok(files)
    }

    /// The project with `source` for its program. It needs no room and no save that has worked.
    pub(crate) fn pack(&self, system: &System, source: String) -> Result<Packed, Message> {
        let program = format!("{}.bal", names::portable(names::stem(&self.program)));
        let label = Label {
            exercise: self.lesson().map(|lesson| lesson.id.clone()).unwrap_or_default(),
            lesson: self.lesson().map(|lesson| lesson.key.clone()),
            title: (self.lesson().is_none() || self.own_title().is_some()).then(|| self.title()),
            time: Some(system.clock.now().as_secs()),
            program: program.clone(),
            ..Label::default()
        };
        let belongings = self.belongings(system, &source)?;
        Ok(Packed { label, files: [vec![(program, source.into_bytes())], belongings].concat() })
    }
}
