//! Finds each pupil's program in a folder or a zip, however a school's system has arranged them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{BufReader, Cursor};
use std::path::Path;

use super::archive::{self, DEEPEST, LARGEST_ZIP, MOST_ENTRIES};
use super::hand_in::{HandIn, Label};
use super::ledger;
use super::names::{self, Kind};
use super::place::{Place, is_teams_folder, is_wrapping, version};
use super::surroundings::{KnownBanks, Surroundings};
use crate::bank::Scene;
use crate::files::{self, Folder, Project};
use crate::locale::{Message, fold};

/// How many of a pupil's programs are tried.
pub(super) const MOST_PROGRAMS: usize = 20;

/// How many zips deep a program may be: a class's, a pupil's, and one to spare.
const MOST_ZIPS: usize = 3;

/// A program that has been read, or the reason why something could not be.
struct Find {
    file: String,
    project: Result<Project, Message>,
    label: Option<Label>,
}

#[derive(Default)]
pub(super) struct Gathering {
    hand_ins: Vec<HandIn>,
    notes: Vec<Message>,
    banks: KnownBanks,
    /// What the present pupil's zips may still unpack to.
    allowance: u64,
    /// The present pupil has folders that were too deep to be searched.
    is_cut_short: bool,
}

impl Gathering {
    pub(super) fn of(path: &Path) -> Result<(Vec<HandIn>, Vec<Message>), Message> {
        let path = if path.is_dir() { path.to_owned() } else { files::find(path, ".zip") };
        let mut gathering = Self { allowance: LARGEST_ZIP, ..Self::default() };
        let (parent, name) = files::split(&path);
        let root = |folder| Place { folder, path: String::new(), zips: 0 };
        let shown = files::shown(&path);
        let ledger = if path.is_dir() {
            let listing = path.read_dir();
            let mut listing =
                listing.map_err(|_| Message::new("file-forbidden").in_file(&shown))?;
            if listing.nth(MOST_ENTRIES).is_some() {
                let too_many = Message::new("hand-in-too-many").with("limit", MOST_ENTRIES);
                return Err(too_many.in_file(&shown));
            }
            gathering.class(&root(Folder::Disk(path.clone())), &name);
            path.join(ledger::FILE)
        } else if Kind::of(&name) == Kind::Program && path.is_file() {
            gathering.loose(&root(parent), vec![name]);
            path.with_file_name(ledger::FILE)
        } else {
            // A class's zip may be larger than what `files::read` takes, which only words the error.
            let file = File::open(&path)
                .map_err(|_| files::read(&path).err().unwrap_or(Message::new("file-missing")))?;
            let folder = archive::unpack(BufReader::new(file), &name, &mut { LARGEST_ZIP })?;
            gathering.class(&Place { zips: 1, ..root(folder) }, names::stem(&name));
            path.with_file_name(ledger::FILE)
        };
        let Self { mut hand_ins, notes, .. } = gathering;
        hand_ins.iter_mut().for_each(|hand_in| hand_in.ledger = Some(ledger.clone()));
        match hand_ins.is_empty() {
            true => Err(Message::new("hand-in-none").in_file(&shown)),
            false => Ok((hand_ins, notes)),
        }
    }

    /// Takes each file, folder and zip in a place called `name` as a pupil's.
    fn class(&mut self, place: &Place, name: &str) {
        if Label::of(&place.folder).is_some() {
            return self.pupil(place, name, false);
        }
        let (folders, is_alone) = (place.folders(), place.count() == 1);
        if let Some((name, submitted)) = folders.iter().find(|(name, _)| is_teams_folder(name)) {
            return self.class(submitted, name);
        }
        let (moodle, own): (Vec<_>, Vec<_>) = place.folder.files().into_iter().partition(|name| {
            names::from_moodle(name).is_some()
                && !matches!(Kind::of(name), Kind::Junk | Kind::Report)
        });
        let of_kind = |kind| own.iter().filter(move |name| Kind::of(name) == kind);
        let first = self.hand_ins.len();
        self.flat_moodle(place, moodle);
        self.loose(place, of_kind(Kind::Program).cloned().collect());
        for name in place.folder.folders().iter().filter(|name| place.folder.inner(name).is_none())
        {
            self.notes.push(Message::new("file-outside").in_file(&place.shown(name)));
        }
        for name in of_kind(Kind::Zip) {
            self.allowance = LARGEST_ZIP;
            match self.unzip(place, name) {
                Ok(inner) if inner.is_download() || is_alone && is_wrapping(&inner) => {
                    self.class(&inner, names::stem(name))
                }
                Ok(inner) => self.pupil(&inner, names::stem(name), false),
                Err(problem) => self.hand_ins.push(HandIn::new(
                    names::stem(name),
                    place.shown(name),
                    Err(problem),
                )),
            }
        }
        for (name, inner) in &folders {
            self.allowance = LARGEST_ZIP;
            match names::from_moodle(name) {
                Some(_) if name.contains("_onlinetext") => {}
                Some((pupil, _)) => self.pupil(inner, pupil, true),
                None if inner.is_download() => self.class(inner, name),
                // Zipping a class's folder, or unzipping it, wraps it in another.
                None if is_alone && is_wrapping(inner) && (place.zips > 0 || inner.count() > 2) => {
                    self.class(inner, name)
                }
                None => self.pupil(inner, name, true),
            }
        }
        self.strays(place, of_kind(Kind::Text).chain(of_kind(Kind::Other)), first);
    }

    /// Gives a row to each pupil who has handed in only `files` that are not named as programs. The
    /// rows of the others in this place begin at `first`.
    fn strays<'a>(&mut self, place: &Place, files: impl Iterator<Item = &'a String>, first: usize) {
        let mut pupils: BTreeSet<_> =
            self.hand_ins[first..].iter().map(|hand_in| fold(&hand_in.pupil)).collect();
        let mut texts = Vec::new();
        for name in files {
            let (file, is_text) = (place.shown(name), Kind::of(name) == Kind::Text);
            let pupil = names::stem(name.rsplit_once('.').map_or(name, |(stem, _)| stem));
            let is_scene =
                || place.folder.read_text(name).is_ok_and(|it| Scene::parse(&it).is_ok());
            if is_text && (Kind::of(&format!("{pupil}.png")) == Kind::Bank || is_scene()) {
                continue;
            }
            if !pupils.insert(fold(&names::tidy(pupil))) {
                self.notes.push(Message::new("hand-in-skipped").in_file(&file));
            } else if is_text {
                texts.push(name.clone());
            } else {
                let problem = Message::new("hand-in-no-program").in_file(&file);
                self.hand_ins.push(HandIn::new(pupil, file, Err(problem)));
            }
        }
        self.loose(place, texts);
    }

    /// Moodle can also put all files side by side, each with its pupil's name before its own.
    fn flat_moodle(&mut self, place: &Place, files: Vec<String>) {
        let mut owners = BTreeMap::<_, Vec<_>>::new();
        for name in &files {
            let Some((pupil, own)) = names::from_moodle(name) else { continue };
            owners.entry((pupil, &name[..name.len() - own.len()])).or_default().push((own, name));
        }
        for ((pupil, prefix), files) in owners {
            let path = place.shown(prefix);
            let files =
                files.into_iter().map(|(own, name)| (own.to_owned(), place.folder.read(name)));
            self.allowance = LARGEST_ZIP;
            self.pupil(
                &Place { folder: Folder::in_memory(&path, files), path, zips: place.zips },
                pupil,
                true,
            );
        }
    }

    /// Takes each of `programs` as a pupil's. They share the scenes and the sound banks beside them.
    fn loose(&mut self, place: &Place, programs: Vec<String>) {
        if programs.is_empty() {
            return;
        }
        let beside = Surroundings::of(place, &mut self.banks);
        for problem in beside.broken.iter().cloned() {
            let note = Message::new("hand-in-bank").with("problem", problem);
            self.notes.extend((!self.notes.contains(&note)).then_some(note));
        }
        for name in programs {
            let project = beside.read_program(place, &name);
            let hand_in = HandIn::new(names::stem(&name), place.shown(&name), project);
            self.hand_ins.push(HandIn { shares_folder: true, ..hand_in });
        }
    }

    /// Takes all that is in a place as the work of the pupil `name`, unless labels say that it is
    /// several pupils'. A single label's name counts only if `name` is not to be trusted.
    fn pupil(&mut self, place: &Place, name: &str, is_trusted: bool) {
        let mut finds = Vec::new();
        self.is_cut_short = false;
        self.search(place, Kind::Program, &mut finds);
        if finds.is_empty() {
            self.search(place, Kind::Text, &mut finds);
        }
        if finds.is_empty() {
            let problem = match self.is_cut_short {
                true => Message::new("hand-in-too-deep").with("limit", DEEPEST),
                false => Message::new("hand-in-no-program"),
            };
            let file = place.path.trim_end_matches('/');
            return self.hand_ins.push(HandIn::new(name, file.to_owned(), Err(problem)));
        }
        let signed = |find: &Find| {
            find.label
                .as_ref()
                .map(|label| names::tidy(&label.pupil))
                .filter(|name| !name.is_empty())
        };
        let first = finds.iter().find_map(signed);
        let is_shared = finds.iter().filter_map(signed).any(|name| Some(name) != first);
        let mut owners = BTreeMap::<_, Vec<_>>::new();
        for find in finds {
            let owner =
                if is_shared { signed(&find) } else { first.clone().filter(|_| !is_trusted) };
            owners.entry(owner.unwrap_or_else(|| name.to_owned())).or_default().push(find);
        }
        for (pupil, mut finds) in owners {
            finds.sort_by_key(|find| find.project.is_err());
            let Find { file, project, label } = finds.remove(0);
            let others: Vec<_> = finds.into_iter().map(|find| (find.file, find.project)).collect();
            let exercise = label.map(|label| label.exercise).filter(|_| others.is_empty());
            self.hand_ins.push(HandIn { others, exercise, ..HandIn::new(&pupil, file, project) });
        }
    }

    /// Adds the files of a kind in and below a place to `finds`, as programs.
    fn search(&mut self, place: &Place, kind: Kind, finds: &mut Vec<Find>) {
        let failure = |file, problem| Find { file, project: Err(problem), label: None };
        let mut label = match Label::of(&place.folder).transpose() {
            Ok(label) => label,
            Err(problem) => {
                return finds.push(failure(place.path.trim_end_matches('/').to_owned(), problem));
            }
        };
        // A label stands for another pupil, perhaps, and so has room of its own.
        let unlabelled = |finds: &[Find]| finds.iter().filter(|find| find.label.is_none()).count();
        let programs = match &label {
            Some(label) => vec![
                place
                    .folder
                    .find(&label.program)
                    .unwrap_or_else(|| names::portable(&label.program)),
            ],
            None => place
                .files(&[kind])
                .into_iter()
                .take(MOST_PROGRAMS.saturating_sub(unlabelled(finds)))
                .collect(),
        };
        if !programs.is_empty() {
            let beside = Surroundings::of(place, &mut self.banks);
            for name in programs {
                let project = beside
                    .broken
                    .first()
                    .cloned()
                    .map_or_else(|| beside.read_program(place, &name), Err);
                finds.push(Find { file: place.shown(&name), project, label: label.take() });
            }
        }
        for name in place.files(&[Kind::Zip]) {
            match self.unzip(place, &name) {
                Ok(inner) => self.search(&inner, kind, finds),
                Err(_) if unlabelled(finds) >= MOST_PROGRAMS => {}
                Err(problem) => finds.push(failure(place.shown(&name), problem)),
            }
        }
        self.is_cut_short |= place.goes_too_deep();
        let folders = place.folders();
        let latest = folders.iter().filter_map(|(name, _)| version(name)).max();
        for (_, inner) in
            folders.iter().filter(|(name, _)| version(name).is_none_or(|own| Some(own) == latest))
        {
            self.search(inner, kind, finds);
        }
    }

    fn unzip(&mut self, place: &Place, name: &str) -> Result<Place, Message> {
        let shown = place.shown(name);
        if place.zips >= MOST_ZIPS {
            return Err(Message::new("zip-too-deep").in_file(&shown));
        }
        let folder =
            archive::unpack(Cursor::new(place.folder.read(name)?), &shown, &mut self.allowance)?;
        Ok(Place { folder, path: shown + "/", zips: place.zips + 1 })
    }
}
