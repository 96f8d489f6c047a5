//! A folder among the hand-ins, and what its names say about who made it.

use super::archive::DEEPEST;
use super::exercise::{MANIFEST, SOLUTION};
use super::hand_in::Label;
use super::names::{self, Kind};
use super::pages;
use crate::files::{Contents, Folder};
use crate::locale::fold;

/// A folder, on the disk or in a zip.
#[derive(Clone)]
pub(super) struct Place {
    pub(super) folder: Folder,
    /// Its path from the root of the hand-ins, which ends in `/` unless it is the root.
    pub(super) path: String,
    /// How many zips it is in.
    pub(super) zips: usize,
}

impl Place {
    pub(super) fn files(&self, kinds: &[Kind]) -> Vec<String> {
        self.folder.files().into_iter().filter(|name| kinds.contains(&Kind::of(name))).collect()
    }

    /// The folders inside that may be pupils': no junk, none of our pages, and not the exercise.
    pub(super) fn folders(&self) -> Vec<(String, Self)> {
        let is_exercise = |folder: &Folder| {
            [MANIFEST, SOLUTION].iter().all(|name| folder.find_text(name).is_some())
        };
        let inner = |name: String| {
            let folder = self.folder.inner(&name)?;
            let path = format!("{}{name}/", self.path);
            let is_meant =
                !names::is_junk(&name) && !is_exercise(&folder) && !pages::are_all(&folder);
            (is_meant && path.matches('/').count() <= DEEPEST)
                .then_some((name, Self { folder, path, zips: self.zips }))
        };
        self.folder.folders().into_iter().filter_map(inner).collect()
    }

    /// Whether it has folders that are too deep to be looked into.
    pub(super) fn goes_too_deep(&self) -> bool {
        self.path.matches('/').count() >= DEEPEST
            && self.folder.folders().iter().any(|name| !names::is_junk(name))
    }

    pub(super) fn shown(&self, name: &str) -> String {
        format!("{}{name}", self.path)
    }

    /// The same place with only some files, which messages name by their paths from the root.
    pub(super) fn holding(&self, files: impl IntoIterator<Item = (String, Contents)>) -> Folder {
        Folder::in_memory(&self.path, files)
    }

    pub(super) fn copies(
        &self,
        names: impl IntoIterator<Item = String>,
    ) -> Vec<(String, Contents)> {
        names.into_iter().map(|name| (name.clone(), self.folder.read(&name))).collect()
    }

    /// How many things in it could each be a pupil's.
    pub(super) fn count(&self) -> usize {
        self.files(&[Kind::Program, Kind::Zip]).len() + self.folders().len()
    }

    /// Whether its names show that a school's system made it, of a whole class's work.
    pub(super) fn is_download(&self) -> bool {
        let names = [self.folder.files(), self.folder.folders()].concat();
        names.iter().any(|name| names::from_moodle(name).is_some() || is_teams_folder(name))
    }
}

pub(super) fn is_teams_folder(name: &str) -> bool {
    let known = [
        "submitted files",
        "odeslane soubory",
        "odevzdane soubory",
        "odoslane subory",
        "poslane datoteke",
    ];
    known.contains(&&*fold(name))
}

/// The number of a folder such as `Version 2`, in which Teams keeps each handing in.
pub(super) fn version(name: &str) -> Option<u32> {
    let name = fold(name);
    let (word, number) = name.split_once(' ')?;
    number.parse().ok().filter(|_| ["version", "verze", "verzia", "verzija"].contains(&word))
}

/// Whether a folder or a zip that is alone in its place holds several things, however deep down.
pub(super) fn is_wrapping(place: &Place) -> bool {
    let is_deeper = |(name, inner): &(String, Place)| version(name).is_none() && is_wrapping(inner);
    Label::of(&place.folder).is_none()
        && (place.count() > 1 || place.folders().iter().any(is_deeper))
}
