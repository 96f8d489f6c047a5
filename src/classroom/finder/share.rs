//! What one file or folder has of one pupil's, once the labels in it have had their say.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::lessons::Sorted;
use super::levels::Trail;
use super::name;
use super::node::{Node, Origin, Shape};
use super::pupil::{MOST_PROGRAMS, Pupil, Work};
use super::task::{Purpose, SEPARATORS, Task};
use crate::core::locale::{Message, fold};

pub(super) struct Share<'a> {
    pub(super) node: &'a Node,
    pub(super) name: &'a str,
    pub(super) id: Option<&'a str>,
    pub(super) trail: Trail,
    /// Another share of this name, in the same place, is the same person's.
    pub(super) is_sure: bool,
    /// It lay in another pupil's folder.
    pub(super) is_guest: bool,
    files: Vec<File<'a>>,
    signed_by: Option<&'a str>,
    found_with: Option<&'a str>,
}

struct File<'a> {
    node: &'a Node,
    purpose: Option<Purpose>,
    /// It lies among other pupils' files.
    is_loose: bool,
}

impl<'a> Share<'a> {
    /// A claim's own share, and one for each other pupil whose label lies in it.
    pub(super) fn all_in(Sorted { claim, programs }: Sorted<'a>, task: &Task) -> Vec<Self> {
        let (node, name) = (claim.node, claim.name);
        let mut own = Self::empty(node, name, claim.trail);
        if let Shape::Pupil(Origin::System(id)) = &node.shape {
            own.id = id.as_deref();
        }
        own.is_sure = name::is_personal(name)
            || matches!(node.shape, Shape::Pupil(_))
            || own.trail.has_same_pupils && !task.is_anonymous(name);
        let (mut foreign, mut signature) = (BTreeMap::<&str, Vec<_>>::new(), None);
        // `Eva Malá` and `Eva Velká` both agree with `Eva`, but not with each other.
        let mut is_own = |signer| {
            name::agree(signer, name) && name::agree(signer, signature.get_or_insert(signer))
        };
        for (inner, purpose) in programs {
            let is_loose = std::ptr::eq(inner, node) && node.label().is_none();
            let file = File { node: inner, purpose, is_loose };
            match inner.signer().filter(|signer| !is_own(*signer)) {
                Some(signer) => {
                    let mut known = foreign.keys().take(MOST_PROGRAMS).copied();
                    let known = known.find(|known| name::agree(known, signer));
                    foreign.entry(known.unwrap_or(signer)).or_default().push(file);
                }
                None => own.files.push(file),
            }
        }
        own.signed_by = foreign.keys().next().copied();
        // A name that is alone in a folder may be a nickname, and a folder's own name may be a login.
        let is_nickname = !own.files.iter().any(|file| file.node.has_program)
            || node.is_folder() && !name::is_personal(name);
        if foreign.len() == 1 && is_nickname {
            own.files.extend(std::mem::take(&mut foreign).into_values().flatten());
        }
        if foreign.is_empty() {
            own.go_by_label(task);
        }
        let guest = |(signer, files)| Self {
            is_guest: true,
            files,
            found_with: Some(name),
            ..Self::empty(node, signer, own.trail.clone())
        };
        let guests: Vec<_> = foreign.into_iter().map(guest).collect();
        // A teacher's folder with only the pupils' zips in it is no pupil.
        let is_pupil = !(node.is_folder() && guests.len() > 1 && own.files.is_empty());
        is_pupil.then_some(own).into_iter().chain(guests).collect()
    }

    fn empty(node: &'a Node, name: &'a str, trail: Trail) -> Self {
        let (is_sure, is_guest, files) = (false, false, Vec::new());
        Self {
            node,
            name,
            id: None,
            trail,
            is_sure,
            is_guest,
            files,
            signed_by: None,
            found_with: None,
        }
    }

    /// A label names a zip's pupil. It names a folder's only if the folder is that zip unzipped.
    fn go_by_label(&mut self, task: &Task) {
        let signer = self.files.iter().find_map(|file| file.node.signer());
        let Some(signer) = signer.filter(|_| !matches!(self.node.shape, Shape::Pupil(_))) else {
            return;
        };
        let is_plain = self.node.name.starts_with(&format!("{signer}{}", SEPARATORS[0]))
            || name::original(self.name) == signer
            || task.is_anonymous(self.name);
        let is_whole = self.node.path.is_empty();
        if is_plain || is_whole || fold(&self.node.path).ends_with(".zip") {
            let is_persons = !is_plain && !is_whole && name::is_personal(self.name);
            // `Eva Malá.zip` and `Eva Velká.zip` may both be signed `Eva`.
            self.is_sure = is_plain || !is_persons && name::proper_words(self.name).is_none();
            self.found_with = self.signed_by.take().filter(|_| is_persons).map(|_| self.name);
            self.name = signer;
        }
    }

    /// The id on its label. A pupil's own folder may have hand-ins from several computers, each with
    /// another id, and so has none.
    pub(super) fn signers_id(&self) -> Option<&'a str> {
        let id = self.files.iter().find_map(|file| file.node.signers_id());
        id.filter(|_| self.node.label().is_some() || self.is_guest)
    }

    pub(super) fn absorb(&mut self, other: Self) {
        self.files.extend(other.files);
        self.signed_by = self.signed_by.or(other.signed_by);
        self.found_with = self.found_with.or(other.found_with);
    }

    fn elsewhere(&self) -> Option<(&str, &Node)> {
        self.files.iter().find_map(|file| match &file.purpose {
            Some(Purpose::Other(exercise)) => Some((exercise.as_str(), file.node)),
            _ => None,
        })
    }

    /// Its programs, or without any its texts, of those that may be for this exercise.
    fn candidates(&self) -> Vec<&File<'a>> {
        let meant =
            self.files.iter().filter(|file| !matches!(file.purpose, Some(Purpose::Other(_))));
        let (programs, mut texts): (Vec<_>, Vec<_>) = meant.partition(|file| file.node.has_program);
        // A note beside the work for other exercises is no program.
        let has_other_work = self.elsewhere().is_some();
        texts.retain(|file| {
            matches!(file.node.shape, Shape::Text) && (file.purpose.is_some() || !has_other_work)
        });
        if programs.is_empty() { texts } else { programs }
    }

    pub(super) fn has_work(&self) -> bool {
        !self.candidates().is_empty()
    }

    /// Whether all of it is for other exercises.
    pub(super) fn is_elsewhere(&self) -> bool {
        let is_for_this = |file: &File| file.purpose == Some(Purpose::This);
        self.elsewhere().is_some() && !self.has_work() && !self.files.iter().any(is_for_this)
    }

    /// Still without what only the whole roll can tell.
    pub(super) fn pupil(&self) -> Pupil {
        let owned = |text: Option<&str>| text.map(str::to_owned);
        let mut files = self.candidates();
        // Of too many, the latest count that are known to be for this exercise, then the first by name.
        files.sort_by_key(|file| Reverse(file.purpose.as_ref().map(|_| file.node.works[0].time)));
        let works = files.iter().flat_map(|file| {
            file.node.works.iter().map(|work| Work { is_shared: file.is_loose, ..work.clone() })
        });
        let mut works: Vec<_> = works.take(MOST_PROGRAMS).collect();
        // The studio makes a folder for whoever signs in.
        let is_studios = matches!(self.node.shape, Shape::Pupil(Origin::Studio));
        let is_idle = is_studios && self.files.is_empty();
        if works.is_empty() && !self.is_elsewhere() && !is_idle {
            works.push(self.no_program());
        }
        let class = Some(self.trail.classes.join("/")).filter(|class| !class.is_empty());
        let owner = (self.name.to_owned(), owned(self.id).or(class));
        works.iter_mut().for_each(|work| work.owner = owner.clone());
        let is_guessed = self.node.is_folder() && !self.is_guest && !self.node.path.is_empty();
        Pupil {
            name: self.name.to_owned(),
            id: owned(self.id),
            class: None,
            title: String::new(),
            folder: is_guessed.then(|| self.node.path.clone()),
            works,
            elsewhere: self
                .elsewhere()
                .map(|(id, node)| (id.to_owned(), node.works[0].file.clone())),
            namesakes: Vec::new(),
            joined: Vec::new(),
            signed_by: owned(self.signed_by),
            found_with: owned(self.found_with),
        }
    }

    /// What stands for the work of a pupil who has handed in no program.
    fn no_program(&self) -> Work {
        let told = self.files.iter().find(|file| match file.node.shape {
            Shape::Refused => true,
            _ => file.is_loose,
        });
        let problem = told.and_then(|file| file.node.works[0].program.clone().err());
        let problem = problem.unwrap_or_else(|| Message::new("hand-in-no-program"));
        Work::new(&self.node.path, 0, Err(problem))
    }
}
