//! Keeps what is being edited safe. It is saved soon after each change, never over anything that
//! this window has not shown, and elsewhere when its own folder fails.

mod saving;

use std::time::Duration;

use super::rescue::files_in;
use super::versions::{Mark, Parts, Version, Versions};
use crate::core::locale::{Message, fold};
use crate::system::{Facts, Location, Stamp, System};

/// A change is saved after this much quiet, but no later than the second time after it was made.
const QUIET: Duration = Duration::from_millis(500);
const LONGEST_UNSAVED: Duration = Duration::from_secs(2);

/// How often the files are looked at for changes from elsewhere.
const LOOKS_APART: Duration = Duration::from_secs(1);

/// What is being edited.
pub(crate) trait Editor {
    /// A number that changes with each edit.
    fn revision(&self) -> u64;

    fn parts(&self) -> Parts;

    /// Shows other contents, as a step that can be undone.
    fn take(&mut self, parts: &Parts) -> Result<(), Message>;

    /// Takes in what has changed from `base` to `theirs`, if that undoes no edit of its own.
    fn merge(&mut self, _base: &Parts, _theirs: &Parts) -> bool {
        false
    }
}

/// The bytes of each file that is there.
type Stored = Vec<Option<Vec<u8>>>;

fn parts_of(stored: &Stored) -> Parts {
    stored.iter().map(|bytes| bytes.clone().unwrap_or_default()).collect()
}

/// Other contents than the editor's, neither made from the other. The user has to choose.
pub(crate) struct Rival {
    pub(crate) parts: Parts,
    /// Since 1970.
    pub(crate) time: Duration,
    source: Source,
}

enum Source {
    Files(Stored),
    Unsaved(Version),
}

/// Which of two rivals goes on. The other one stays among the versions for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Mine,
    Other,
}

pub(crate) struct Autosave {
    versions: Versions,
    /// What the files held when this window last showed or wrote them.
    known: Stored,
    /// The editor's work was not made from `known`, which so must be kept before it is replaced.
    displaces: bool,
    /// A new file that has no name of its own yet takes a free one like this.
    model_name: Option<Location>,
    /// The editor's revision that has been noticed.
    revision: u64,
    clock: Duration,
    /// When the first and the last of the unsaved changes were made.
    unsaved: Option<(Duration, Duration)>,
    /// When the files were last looked at, and what was seen.
    looked: (Duration, Vec<Option<Facts>>),
    /// The version that this window's last save made, and the time of the last one that it let stay.
    last_version: (Option<Version>, Option<Duration>),
    /// The unsaved version that has this window's work.
    rescued: Option<(Version, Parts)>,
    /// Later work than that, for which there was room only in the last resort.
    stopgap: Option<Version>,
    /// The first is the one to show.
    rivals: Vec<Rival>,
    /// What was last saved, rescued or taken in, and what this window's saves have since changed it from.
    settled: (Parts, Option<Parts>),
    problem: Option<Message>,
}

/// `file`, or if that is taken, the first free one with a number after its name.
fn unused(system: &System, file: &Location) -> Location {
    let taken = Vec::from_iter(files_in(system, &file.parent()).iter().map(|name| fold(name)));
    let numbered = (2..u32::MAX).map(|number| file.suffixed(&number.to_string()));
    let is_free = |file: &Location| !taken.contains(&fold(&file.name())) && !file.exists();
    [file.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_else(|| file.clone())
}

impl Autosave {
    fn at(system: &System, files: Vec<Location>, known: Stored) -> Self {
        Self {
            versions: Versions { system: system.clone(), files },
            settled: (parts_of(&known), None),
            known,
            displaces: false,
            model_name: None,
            revision: 0,
            clock: Duration::ZERO,
            unsaved: None,
            looked: Default::default(),
            last_version: (None, None),
            rescued: None,
            stopgap: None,
            rivals: Vec::new(),
            problem: None,
        }
    }

    /// Keeps a new file, which the first change makes, at `file` or under a free name like it.
    pub(crate) fn fresh(system: &System, file: &Location) -> Self {
        let new = Self::at(system, vec![unused(system, file)], vec![None]);
        Self { model_name: Some(file.clone()), ..new }
    }

    /// Keeps files that may not exist yet. It gives what an editor at revision 0 has to start
    /// with, if there is anything: what they hold, or the work on that which could not be saved.
    pub(crate) fn open(
        system: &System,
        files: Vec<Location>,
    ) -> Result<(Self, Option<Parts>), Message> {
        let known: Stored = files.iter().map(Location::read_if_there).collect::<Result<_, _>>()?;
        let mut autosave = Self::at(system, files, known);
        autosave.keep_displaced(&parts_of(&autosave.known));
        let stored = autosave.known.iter().any(Option::is_some).then(|| parts_of(&autosave.known));
        let parts = autosave.find_unsaved().or(stored);
        Ok((autosave, parts))
    }

    /// Takes up the unsaved work that goes on from what the files hold, and makes rivals of the rest.
    fn find_unsaved(&mut self) -> Option<Parts> {
        let (stored, mut found) = (parts_of(&self.known), None);
        for version in self.versions.list().into_iter().filter(|it| it.mark == Mark::Unsaved) {
            let Ok(parts) = self.versions.read(&version) else { continue };
            let goes_on = version.copies.iter().zip(&self.known).all(|(copy, known)| {
                let base = copy.as_ref().and_then(|copy| copy.base);
                known.as_ref().is_none_or(|known| base == Some(Stamp::of(known)))
            });
            if parts == stored && self.known[0].is_some() {
                version.keep();
            } else if goes_on && found.is_none() {
                (found, self.settled.0) = (Some(parts.clone()), parts.clone());
                self.rescued = Some((version, parts));
                self.touch();
            } else {
                self.rivals.push(Rival {
                    parts,
                    time: version.time,
                    source: Source::Unsaved(version),
                });
            }
        }
        found
    }

    /// The first of its files.
    pub(crate) fn file(&self) -> &Location {
        &self.versions.files[0]
    }

    pub(crate) fn system(&self) -> &System {
        &self.versions.system
    }

    /// Whether the files lack a change that it has noticed.
    pub(crate) fn is_unsaved(&self) -> bool {
        self.unsaved.is_some()
    }

    pub(crate) fn exists(&self) -> bool {
        self.known[0].is_some()
    }

    /// Why the last save failed, if it did.
    pub(crate) fn problem(&self) -> Option<&Message> {
        self.problem.as_ref()
    }

    pub(crate) fn rival(&self) -> Option<&Rival> {
        self.rivals.first()
    }

    /// The newest first, without those at the top that are as the editor has it now.
    pub(crate) fn versions(&self, editor: &dyn Editor) -> Vec<Version> {
        let now = Ok(editor.parts());
        self.versions.list().into_iter().skip_while(|version| self.read(version) == now).collect()
    }

    pub(crate) fn read(&self, version: &Version) -> Result<Parts, Message> {
        self.versions.read(version)
    }

    /// Goes back to a version. What the editor has now becomes one that stays.
    pub(crate) fn restore(
        &mut self,
        parts: &Parts,
        editor: &mut dyn Editor,
    ) -> Result<(), Message> {
        self.displaces |= self.exists();
        editor.take(parts).inspect_err(|_| self.displaces = false)?;
        self.keep_rescued();
        self.touch();
        self.sync(editor);
        Ok(())
    }

    /// What this window's saves have changed since it was last asked: from what, and to what.
    pub(crate) fn take_change(&mut self) -> Option<(Parts, &Parts)> {
        Some((self.settled.1.take()?, &self.settled.0))
    }

    /// Has the work saved even if it has not been edited.
    pub(crate) fn touch(&mut self) {
        let first = self.unsaved.map_or(self.clock, |(first, _)| first.min(self.clock));
        self.unsaved = Some((first, self.clock));
    }

    fn notice(&mut self, editor: &dyn Editor) {
        if std::mem::replace(&mut self.revision, editor.revision()) != self.revision {
            self.touch();
        }
    }

    /// Lets time pass, saves or reloads if that is due, and says whether anything may have changed.
    pub(crate) fn tick(&mut self, elapsed: Duration, editor: &mut dyn Editor) -> bool {
        let was_unsaved = self.is_unsaved();
        self.notice(editor);
        self.clock += elapsed;
        let due = self.unsaved.map(|(first, last)| (first + LONGEST_UNSAVED).min(last + QUIET));
        let is_due = due.is_some_and(|due| self.clock >= due) || self.may_have_changed();
        if is_due {
            self.sync(editor);
        }
        is_due || was_unsaved != self.is_unsaved()
    }

    fn may_have_changed(&mut self) -> bool {
        if self.clock < self.looked.0 + LOOKS_APART {
            return false;
        }
        let seen = (self.clock, Vec::from_iter(self.versions.files.iter().map(Location::facts)));
        std::mem::replace(&mut self.looked, seen).1 != self.looked.1
    }

    /// Takes in what another editor of this window has done to the files, saved or not.
    pub(crate) fn catch_up(&mut self, editor: &mut dyn Editor) {
        self.sync(editor);
        if self.model_name.is_some() || !self.rivals.is_empty() {
            return;
        }
        // Whoever took up this window's unsaved work has put theirs in its place.
        let is_taken_up = |(own, _): &(Version, _)| !self.versions.list().contains(own);
        if (!self.is_unsaved() || self.rescued.as_ref().is_some_and(is_taken_up))
            && let Some(parts) = self.find_unsaved()
        {
            self.problem = editor.take(&parts).err().or(self.problem.take());
            self.revision = editor.revision();
        }
    }

    /// Settles the matter with the first rival.
    pub(crate) fn choose(
        &mut self,
        choice: Choice,
        editor: &mut dyn Editor,
    ) -> Result<(), Message> {
        let Some(Rival { parts, .. }) = self.rivals.first() else { return Ok(()) };
        if choice == Choice::Other {
            let (mine, parts) = (editor.parts(), parts.clone());
            self.rescue(&mine);
            editor.take(&parts)?;
            self.keep_rescued();
            self.settled.0 = parts;
        }
        let Rival { parts, source, .. } = self.rivals.remove(0);
        match (source, choice) {
            (Source::Files(stored), Choice::Other) => {
                // Another window may have saved again since, and this one's versions are about to hide that.
                self.keep_displaced(&parts_of(&stored));
                self.accept(stored, editor);
                self.record_known();
            }
            (Source::Files(stored), Choice::Mine) => {
                (self.known, self.displaces) = (stored, true);
                self.touch();
            }
            (Source::Unsaved(version), Choice::Other) => {
                (self.rescued, self.displaces) = (Some((version, parts)), true);
                self.touch();
            }
            (Source::Unsaved(version), Choice::Mine) => version.keep(),
        }
        self.last_version.0 = None;
        self.sync(editor);
        Ok(())
    }

    /// Gives its one file and that file's versions another name in the same folder.
    pub(crate) fn rename(&mut self, name: &str, editor: &mut dyn Editor) -> Result<(), Message> {
        self.touch();
        self.sync(editor);
        self.problem.clone().map_or(Ok(()), Err)?;
        let (old, new) = (self.file().clone(), self.file().with_name(name));
        let is_others = |other: &String| *other != old.name() && fold(other) == fold(name);
        if files_in(self.system(), &old.parent()).iter().any(is_others) {
            return Err(Message::new("file-taken"));
        }
        if old != new {
            old.rename(&new).map_err(|error| new.not_saved(error))?;
            self.versions.move_to(new);
            self.last_version.0 = None;
        }
        Ok(())
    }
}
