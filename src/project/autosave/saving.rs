//! One save: look at the files, write over only what was seen, and keep a version.

use std::time::Duration;

use super::{Autosave, Editor, Rival, Source, Stored, parts_of, unused};
use crate::core::locale::Message;
use crate::project::versions::{Mark, Parts, Room};
use crate::system::{Expected, Location, Stamp, StoreError};

/// How often a version stays while the work only grows, and how often a failed save is retried.
const VERSIONS_APART: Duration = Duration::from_secs(60);
const RETRY: Duration = Duration::from_secs(10);

/// A save that takes away more bytes than this lets the version before it stay.
const SMALL_LOSS: usize = 24;

/// How often a save begins again because a file changed between the look and the write.
const MOST_TRIES: usize = 4;

impl Autosave {
    /// Takes in changes from elsewhere, and saves now if there is anything to save.
    pub(crate) fn sync(&mut self, editor: &mut dyn Editor) {
        self.notice(editor);
        let failure = self.look_and_write(editor).err();
        if !self.is_unsaved() {
            self.problem = None;
            return;
        }
        self.unsaved = Some((self.clock + RETRY, self.clock + RETRY));
        let is_lasting = self.rescue(&editor.parts());
        self.problem = match failure {
            Some(problem) if is_lasting => {
                Some(Message::new("autosave-rescued").with("problem", problem))
            }
            Some(problem) => Some(Message::new("autosave-not-rescued").with("problem", problem)),
            None => None,
        };
    }

    fn look_and_write(&mut self, editor: &mut dyn Editor) -> Result<(), Message> {
        for _ in 0..MOST_TRIES {
            self.look(editor)?;
            if !self.is_unsaved() || self.has_rival_files() {
                return Ok(());
            }
            match self.write(editor.parts()) {
                Err(StoreError::Changed) => {}
                written => return written.map_err(|error| self.file().not_saved(error)),
            }
        }
        Err(self.file().not_saved(StoreError::Changed))
    }

    fn has_rival_files(&self) -> bool {
        self.rivals.iter().any(|rival| matches!(rival.source, Source::Files(_)))
    }

    fn look(&mut self, editor: &mut dyn Editor) -> Result<(), Message> {
        if let Some(model) = &self.model_name {
            if self.file().exists() {
                self.versions.files[0] = unused(self.system(), model);
            }
            return Ok(());
        }
        let files = self.versions.files.iter();
        let stored: Stored = files.map(Location::read_if_there).collect::<Result<_, _>>()?;
        self.rivals.retain(|rival| !matches!(rival.source, Source::Files(_)));
        if stored == self.known {
            return Ok(());
        }
        let theirs = parts_of(&stored);
        self.last_version.0 = None;
        self.keep_displaced(&theirs);
        let is_settled = self.rivals.is_empty() && !self.displaces;
        if stored[0].is_none() && self.known[0].is_some() {
            // It has been removed, and comes back only with the next edit.
            self.known[0] = None;
        } else if theirs == editor.parts() || !self.is_unsaved() && editor.take(&theirs).is_ok() {
            self.accept(stored, editor);
        } else if self.is_unsaved() && is_settled && editor.merge(&parts_of(&self.known), &theirs) {
            (self.known, self.settled.0) = (stored, theirs);
            self.notice(editor);
        } else {
            let time = self.file().facts().unwrap_or_default().changed;
            self.rivals.insert(0, Rival { parts: theirs, time, source: Source::Files(stored) });
        }
        Ok(())
    }

    /// The editor now shows what the files hold.
    pub(super) fn accept(&mut self, stored: Stored, editor: &dyn Editor) {
        (self.settled.0, self.known, self.displaces) = (parts_of(&stored), stored, false);
        (self.revision, self.unsaved) = (editor.revision(), None);
        self.keep_rescued();
    }

    /// Leaves this window's unsaved work among the versions.
    pub(super) fn keep_rescued(&mut self) {
        let rescued = self.rescued.take().map(|(version, _)| version);
        rescued.iter().chain(&self.stopgap.take()).for_each(|version| version.keep());
    }

    /// Each save leaves a version, so files that are not as the newest one have been written from
    /// outside, perhaps by somebody who never saw it. Says whether they are as the newest.
    pub(super) fn keep_displaced(&self, stored: &Parts) -> bool {
        let newest = self.versions.list().into_iter().find(|it| it.mark != Mark::Unsaved);
        let Some(newest) = newest else { return false };
        let is_same = self.versions.read(&newest).is_ok_and(|parts| parts == *stored);
        if !is_same && newest.mark == Mark::Ordinary {
            newest.keep();
        }
        is_same
    }

    /// Makes what the files hold the newest version, if it is not. It has been seen and edited,
    /// so a lack of room for it does not hold up a save.
    pub(super) fn record_known(&mut self) {
        let known = parts_of(&self.known);
        if known.iter().any(|bytes| !bytes.is_empty()) && !self.keep_displaced(&known) {
            _ = self.versions.add(&known, (Mark::Ordinary, None), Room::Any);
            self.last_version.0 = None;
        }
    }

    fn write(&mut self, parts: Parts) -> Result<(), StoreError> {
        let old = parts_of(&self.known);
        if self.displaces {
            let is_recorded = self.keep_displaced(&old);
            let newest = self.versions.list().into_iter().find(|it| it.mark != Mark::Unsaved);
            match newest.filter(|newest| is_recorded && self.versions.lasts(newest)) {
                Some(newest) => newest.keep(),
                None => {
                    _ = self
                        .versions
                        .add(&old, (Mark::Kept, None), Room::Lasting)
                        .map_err(StoreError::Named)?
                }
            }
            (self.displaces, self.last_version.0) = (false, None);
        }
        if parts != old || !self.exists() {
            self.record_known();
            for (index, file) in self.versions.files.iter().enumerate() {
                let (known, bytes) = (&mut self.known[index], &parts[index]);
                if *bytes != old[index] || index == 0 && known.is_none() {
                    file.write(Expected::still(known.as_deref()), bytes)?;
                    (*known, self.model_name) = (Some(bytes.clone()), None);
                }
            }
            self.add_version(&old, &parts);
        }
        self.replace_rescued(&parts);
        self.unsaved = None;
        Ok(())
    }

    /// The version of the save before goes, unless it is time for one to stay or much of it is lost.
    fn add_version(&mut self, old: &Parts, new: &Parts) {
        let added = self.versions.add(new, (Mark::Ordinary, None), Room::Any).ok();
        let is_lasting = added.as_ref().is_some_and(|(_, is_lasting)| *is_lasting);
        let (last, stayed) = &mut self.last_version;
        if let Some(last) = std::mem::replace(last, added.map(|(version, _)| version)) {
            let is_due = stayed.is_none_or(|time| last.time >= time + VERSIONS_APART);
            if is_lasting && !is_due && loses_little(old, new) {
                last.remove();
            } else {
                *stayed = Some(last.time);
            }
        }
    }

    /// Puts unsaved work where it will be found again, and says whether it outlasts the window.
    pub(super) fn rescue(&mut self, parts: &Parts) -> bool {
        let bases = Vec::from_iter(parts_of(&self.known).iter().map(|bytes| Stamp::of(bytes)));
        let bases = (!self.displaces).then_some(&*bases);
        // With a rival the folder is sound, and the pupil may sit at another computer next time.
        let room = if self.has_rival_files() { Room::Any } else { Room::Elsewhere };
        let Ok((version, is_lasting)) = self.versions.add(parts, (Mark::Unsaved, bases), room)
        else {
            return false;
        };
        // What lasts does not make way for what does not.
        if is_lasting || self.rescued.as_ref().is_none_or(|(last, _)| !self.versions.lasts(last)) {
            self.replace_rescued(parts);
            self.rescued = Some((version, parts.clone()));
        } else {
            self.settle(parts);
            self.stopgap.replace(version).inspect(|earlier| earlier.remove());
        }
        // From now on it is looked for under this name.
        self.model_name = None;
        is_lasting
    }

    /// `parts` are safe, and take the place of the work that was rescued before them.
    fn replace_rescued(&mut self, parts: &Parts) {
        self.settle(parts);
        self.stopgap.take().inspect(|stopgap| stopgap.remove());
        match self.rescued.take() {
            Some((version, old)) if loses_little(&old, parts) => version.remove(),
            Some((version, _)) => version.keep(),
            None => {}
        }
    }

    fn settle(&mut self, parts: &Parts) {
        let before = std::mem::replace(&mut self.settled.0, parts.clone());
        self.settled.1.get_or_insert(before);
    }
}

/// Whether few bytes of `old` are outside the start and the end that it shares with `new`.
fn loses_little(old: &Parts, new: &Parts) -> bool {
    old.iter().zip(new).all(|(old, new)| {
        let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
        old.len() - start - ends.take_while(|(a, b)| a == b).count() <= SMALL_LOSS
    })
}
