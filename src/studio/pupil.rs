//! A pupil's own folder, with their programs and their progress. It goes by name, since a class
//! often shares one login.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::classroom::Exercise;
use crate::core::locale::Message;
use crate::project::{self, Folder};

const PROGRESS: &str = "progress.txt";
const HEADER: &str = "baltik progress 1";

/// In letters; it keeps a path within what Windows allows.
const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug)]
pub(super) struct Pupil {
    pub(super) name: String,
    folder: PathBuf,
}

/// The best points so far, and the most that can be had without a teacher.
pub(super) type Score = (u32, u32);

impl Pupil {
    fn class() -> PathBuf {
        project::documents().join("pupils")
    }

    /// Everybody who has worked here.
    pub(super) fn all() -> Vec<Self> {
        let mut names = Folder::Disk(Self::class()).folders();
        names.sort_by_cached_key(|name| crate::core::locale::fold(name));
        names.into_iter().map(|name| Self { folder: Self::class().join(&name), name }).collect()
    }

    /// The pupil with a typed name, whatever its case. A name needs a letter or a digit.
    pub(super) fn named(typed: &str) -> Option<Self> {
        let words = typed
            .split(|letter: char| !letter.is_alphanumeric() && letter != '-')
            .filter(|word| !word.is_empty());
        let name: String = words.collect::<Vec<_>>().join(" ").chars().take(LONGEST_NAME).collect();
        let name =
            Some(name.trim_end().to_owned()).filter(|name| name.contains(char::is_alphanumeric))?;
        let known =
            Self::all().into_iter().find(|pupil| pupil.name.to_lowercase() == name.to_lowercase());
        Some(known.unwrap_or_else(|| Self { folder: Self::class().join(&name), name }))
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    /// The pupil's program for an exercise. It has a folder of its own, for its scenes and banks.
    pub(super) fn program(&self, exercise: &Exercise) -> PathBuf {
        self.folder.join(exercise.key()).join(format!("{}.bal", exercise.id))
    }

    /// The scores by the exercises' keys.
    pub(super) fn progress(&self) -> BTreeMap<String, Score> {
        let text = project::read_text(&self.folder.join(PROGRESS)).unwrap_or_default();
        let entry = |line: &str| {
            let mut words = line.trim().splitn(3, ' ');
            let score = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
            Some((words.next()?.to_owned(), score))
        };
        text.lines().filter_map(entry).collect()
    }

    /// Notes a score, unless an earlier one was better.
    pub(super) fn record(&self, exercise: &Exercise, (points, most): Score) -> Result<(), Message> {
        let mut progress = self.progress();
        let best = progress.entry(exercise.key()).or_default();
        *best = (best.0.max(points).min(most), most);
        let lines = progress.iter().map(|(key, (points, most))| format!("{points} {most} {key}\n"));
        project::save_in_new_folder(
            &self.folder.join(PROGRESS),
            format!("{HEADER}\n{}", lines.collect::<String>()).as_bytes(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_lead_out_of_the_class_folder() {
        assert_eq!(
            Pupil::named(" ../Jiří:  Černý\\ ").unwrap().folder,
            Pupil::class().join("Jiří Černý")
        );
        assert!(Pupil::named(" ./- ").is_none());
    }

    #[test]
    fn stored_progress_opens_and_keeps_the_best_score() {
        let (pupil, exercise) = (Pupil::named("Eva").unwrap(), Exercise::named("barrels").unwrap());
        project::save_in_new_folder(
            &pupil.folder.join(PROGRESS),
            include_bytes!("../../tests/formats/progress.txt"),
        )
        .unwrap();
        let pupil = Pupil::named("eva").unwrap();
        pupil.record(&exercise, (5, 18)).unwrap();
        assert_eq!(
            pupil.progress(),
            [("barrels".into(), (15, 18)), ("moje úlohy - les".into(), (1, 1))].into()
        );
    }
}
