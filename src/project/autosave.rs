//! Keeps one edited file safe: saves it soon after each change, never over somebody else's file,
//! and elsewhere when its own folder fails.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::versions::{self, Version};
use super::{disk, home};
use crate::core::locale::Message;

/// A change is saved after this much quiet, but no later than the second time after it was made.
const QUIET: Duration = Duration::from_millis(500);
const LONGEST_UNSAVED: Duration = Duration::from_secs(2);

/// How often a version is kept while a file only grows, and how often a failed save is retried.
const VERSIONS_APART: Duration = Duration::from_secs(60);
const RETRY: Duration = Duration::from_secs(10);

/// A save that takes away more bytes than this keeps a version whenever it comes.
const SMALL_LOSS: usize = 24;

/// The name, in a file's store, of work that could not be saved in the file.
const RESCUED: &str = "unsaved";

pub(crate) struct Autosave {
    path: PathBuf,
    /// What the file held when it was last read or written; `None` while there is no file.
    known: Option<Vec<u8>>,
    clock: Duration,
    /// When the first and the last of the unsaved changes were made.
    unsaved: Option<(Duration, Duration)>,
    last_version: Option<Duration>,
    problem: Option<Message>,
}

/// `path`, or if that is taken, the first free one with a number after its name.
pub(crate) fn unused(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let ending =
        path.extension().map(|ending| format!(".{}", ending.to_string_lossy())).unwrap_or_default();
    let stem = stem.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let numbered =
        (2..u32::MAX).map(|number| path.with_file_name(format!("{stem}{number}{ending}")));
    let is_free = |path: &PathBuf| path.symlink_metadata().is_err() && rescued(path).is_none();
    [path.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_else(|| path.to_owned())
}

fn rescued(path: &Path) -> Option<PathBuf> {
    versions::stores(path)
        .into_iter()
        .map(|store| store.join(RESCUED))
        .find(|rescued| rescued.is_file())
}

impl Autosave {
    /// Keeps a new file, at `path` or under a free name like it. It is made by the first change.
    pub(crate) fn fresh(path: &Path) -> Self {
        Self::at(unused(path), None)
    }

    fn at(path: PathBuf, known: Option<Vec<u8>>) -> Self {
        Self {
            path,
            known,
            clock: Duration::ZERO,
            unsaved: None,
            last_version: None,
            problem: None,
        }
    }

    /// Keeps a file that may not exist yet, and gives its contents: those that could not be saved
    /// last time, if there are any.
    pub(crate) fn open(path: &Path) -> Result<(Self, Option<Vec<u8>>), Message> {
        let mut autosave =
            Self::at(path.to_owned(), path.exists().then(|| disk::read(path)).transpose()?);
        let rescued = rescued(path).and_then(|rescued| disk::read(&rescued).ok());
        if rescued.is_some() {
            autosave.changed();
        }
        let contents = rescued.or_else(|| autosave.known.clone());
        Ok((autosave, contents))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Whether the file exists and has every change.
    pub(crate) fn is_saved(&self) -> bool {
        self.known.is_some() && self.unsaved.is_none()
    }

    /// Why the last save failed, if it did.
    pub(crate) fn problem(&self) -> Option<&Message> {
        self.problem.as_ref()
    }

    pub(crate) fn versions(&self) -> Vec<Version> {
        versions::list(&self.path)
    }

    pub(crate) fn changed(&mut self) {
        let first = self.unsaved.map_or(self.clock, |(first, _)| first.min(self.clock));
        self.unsaved = Some((first, self.clock));
    }

    /// Lets time pass, saves if that is due, and says whether it tried to.
    pub(crate) fn tick(&mut self, elapsed: Duration, contents: impl FnOnce() -> Vec<u8>) -> bool {
        self.clock += elapsed;
        let is_due = self
            .unsaved
            .is_some_and(|(first, last)| self.clock >= (first + LONGEST_UNSAVED).min(last + QUIET));
        if is_due {
            self.flush(contents);
        }
        is_due
    }

    /// Saves now, if there is anything to save.
    pub(crate) fn flush(&mut self, contents: impl FnOnce() -> Vec<u8>) {
        if self.unsaved.is_none() {
            return;
        }
        let contents = contents();
        self.problem = self.save(&contents).err();
        self.unsaved = self.problem.is_some().then_some((self.clock + RETRY, self.clock + RETRY));
        if self.problem.is_none() {
            rescued(&self.path).inspect(|rescued| _ = std::fs::remove_file(rescued));
            self.known = Some(contents);
            return;
        }
        let mut shelters = versions::stores(&self.path).into_iter().skip(1);
        let is_rescued =
            shelters.any(|store| home::save_in_new_folder(&store.join(RESCUED), &contents).is_ok());
        let outcome = if is_rescued { "keeper-rescued" } else { "keeper-not-rescued" };
        self.problem =
            self.problem.take().map(|problem| Message::new(outcome).with("problem", problem));
    }

    fn save(&mut self, contents: &[u8]) -> Result<(), Message> {
        if self.known.is_none() {
            self.claim();
        } else if let Some(old) =
            disk::read(&self.path).ok().filter(|old| old != contents && !old.is_empty())
        {
            let is_due = self.last_version.is_none_or(|last| self.clock - last >= VERSIONS_APART);
            if is_due
                || self.known.as_ref() != Some(&old)
                || lost_bytes(&old, contents) > SMALL_LOSS
            {
                versions::add(&self.path, &old);
                self.last_version = Some(self.clock);
            }
        }
        home::save_in_new_folder(&self.path, contents)
    }

    /// Takes the new file's name, or another one if somebody has taken it in the meantime.
    fn claim(&mut self) {
        _ = self.path.parent().map(std::fs::create_dir_all);
        loop {
            match File::create_new(&self.path) {
                Ok(_) => return self.known = Some(Vec::new()),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    self.path = unused(&self.path)
                }
                Err(_) => return,
            }
        }
    }

    /// Goes on in a new file; the old one stays as it was last saved.
    pub(crate) fn save_as(&mut self, path: &Path, contents: Vec<u8>) {
        *self = Self::fresh(path);
        self.changed();
        self.flush(|| contents);
    }

    /// Moves the file and its versions to a new name.
    pub(crate) fn rename(&mut self, path: &Path, contents: Vec<u8>) {
        let (old, existed) = (self.path.clone(), self.known.is_some());
        self.save_as(path, contents);
        if self.is_saved() && existed && std::fs::remove_file(&old).is_ok() {
            for (from, to) in versions::stores(&old)
                .into_iter()
                .zip(versions::stores(&self.path))
                .filter(|(from, _)| from.exists())
            {
                _ = to.parent().map(std::fs::create_dir_all);
                _ = std::fs::remove_file(from.join(RESCUED));
                _ = std::fs::rename(from, to);
            }
        }
    }
}

/// How many bytes of `old` are not in the start or the end that it shares with `new`.
fn lost_bytes(old: &[u8], new: &[u8]) -> usize {
    let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let end = old[start..]
        .iter()
        .rev()
        .zip(new[start..].iter().rev())
        .take_while(|(a, b)| a == b)
        .count();
    old.len() - start - end
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn save(autosave: &mut Autosave, text: &str) {
        autosave.changed();
        assert!(
            !autosave.tick(QUIET / 2, || text.into()) && autosave.tick(QUIET / 2, || text.into())
        );
    }

    fn versions(autosave: &Autosave) -> Vec<String> {
        autosave
            .versions()
            .iter()
            .map(|version| String::from_utf8(version.read().unwrap()).unwrap())
            .collect()
    }

    #[test]
    fn two_new_files_with_one_name_do_not_overwrite_each_other() {
        let path = home::documents().join("program.bal");
        let (mut first, mut second) = (Autosave::fresh(&path), Autosave::fresh(&path));
        assert!(!path.exists());
        save(&mut first, "one");
        save(&mut second, "two");
        assert_eq!([fs::read_to_string(&path).unwrap(), second.name()], ["one", "program2.bal"]);
        assert_eq!(Autosave::fresh(&path).name(), "program3.bal");
    }

    #[test]
    fn what_a_save_takes_away_stays_as_a_version_even_after_renaming() {
        let mut autosave = Autosave::fresh(&home::documents().join("a.bal"));
        let long = "conjure 2\n".repeat(9);
        for text in ["step", "step 2", &long, "x"] {
            save(&mut autosave, text);
        }
        fs::write(autosave.path(), "from elsewhere").unwrap();
        save(&mut autosave, "xy");
        autosave.rename(&home::documents().join("b.bal"), "xy".into());
        assert_eq!(versions(&autosave), ["from elsewhere", &long, "step"]);
        assert!(!home::documents().join("a.bal").exists());
    }

    #[test]
    fn work_that_cannot_be_saved_is_there_when_the_file_is_opened_again() {
        let path = home::documents().join("locked.bal");
        home::save_in_new_folder(&path, b"old").unwrap();
        let writable = path.metadata().unwrap().permissions();
        let mut locked = writable.clone();
        locked.set_readonly(true);
        fs::set_permissions(&path, locked).unwrap();
        let (mut autosave, _) = Autosave::open(&path).unwrap();
        save(&mut autosave, "new");
        assert!(autosave.problem().is_some() && fs::read(&path).unwrap() == b"old");
        fs::set_permissions(&path, writable).unwrap();
        let (mut autosave, contents) = Autosave::open(&path).unwrap();
        autosave.flush(|| contents.unwrap());
        assert!(autosave.is_saved() && rescued(&path).is_none());
        assert_eq!(
            (fs::read(&path).unwrap(), versions(&autosave)),
            (b"new".to_vec(), vec!["old".to_owned()])
        );
    }
}
