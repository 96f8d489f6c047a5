//! Finds each pupil's program in a folder or a zip, however a school's system has arranged them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{BufReader, Cursor};
use std::path::Path;

use xxhash_rust::xxh3::xxh3_128;

use super::archive::{self, DEEPEST, LARGEST_ZIP, MOST_ENTRIES};
use super::hand_in::{HandIn, Label};
use super::ledger;
use super::names::{self, Kind};
use super::place::{Place, is_teams_folder, is_wrapping, version};
use crate::bank::{Scene, scene_key};
use crate::files::{self, Folder, Project};
use crate::locale::{Message, fold};
use crate::script::{LONGEST_SOURCE, written_texts};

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

/// What lies beside the programs of one place. It is read once for all of them.
struct Surroundings {
    /// An empty program with the scenes and the sound banks.
    shared: Project,
    /// What is wrong with the other banks.
    broken: Vec<Message>,
    /// The files that a program may name as scenes, by those names.
    texts: BTreeMap<String, Vec<String>>,
    /// The folders that it may name scenes in.
    below: Folder,
}

#[derive(Default)]
pub(super) struct Gathering {
    hand_ins: Vec<HandIn>,
    notes: Vec<Message>,
    /// Projects of one bank each, by the hash of its files. A class's copies of a bank are so kept once.
    banks: BTreeMap<u128, Project>,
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
        let beside = self.surroundings(place);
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
            let beside = self.surroundings(place);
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

    fn surroundings(&mut self, place: &Place) -> Surroundings {
        let empty_in = |files| Project::new(&place.holding(files), "", String::new(), &[]);
        let mut shared = empty_in(place.copies(place.files(&[Kind::Scene]))).unwrap_or_default();
        let mut broken = Vec::new();
        // Of two pictures of one bank the last counts, as it does in a run.
        for picture in place.files(&[Kind::Bank]).into_iter().rev() {
            let names = place
                .folder
                .find_text(&format!("{}.txt", picture.rsplit_once('.').unwrap_or_default().0));
            let files = place.copies([picture].into_iter().chain(names));
            let pieces = files
                .iter()
                .flat_map(|(name, bytes)| [name.as_bytes(), bytes.as_deref().unwrap_or_default()]);
            let hash = xxh3_128(&pieces.collect::<Vec<_>>().concat());
            match self.banks.get(&hash).cloned().map_or_else(|| empty_in(files), Ok) {
                Ok(bank) => complete(&mut shared, self.banks.entry(hash).or_insert(bank)),
                Err(problem) => broken.push(problem),
            }
        }
        let mut texts = BTreeMap::<_, Vec<_>>::new();
        for file in place.files(&[Kind::Scene, Kind::Text]) {
            texts.entry(scene_key(&file)).or_default().push(file);
        }
        Surroundings { shared, broken, texts, below: place.folder.without_files() }
    }
}

fn complete(project: &mut Project, from: &Project) {
    project.assets.complete_from(&from.assets);
    for (name, hash) in from.hashes.iter().filter(|(name, _)| !name.is_empty()) {
        project.hashes.entry(name.clone()).or_insert_with(|| hash.clone());
    }
}

impl Surroundings {
    fn read_program(&self, place: &Place, name: &str) -> Result<Project, Message> {
        let source = place.holding(place.copies([name.to_owned()])).read_text(name)?;
        if source.len() > LONGEST_SOURCE {
            let problem = Message::new("file-too-large").with("megabytes", LONGEST_SOURCE >> 20);
            return Err(problem.in_file(&place.shown(name)));
        }
        // As in a run, only the scenes that it names are hashed, and only those may be plain `.txt`.
        let written: BTreeSet<_> =
            written_texts(&source).iter().map(|text| scene_key(text)).collect();
        let named = written.iter().filter_map(|key| self.texts.get(key)).flatten().cloned();
        let named = Project::new(&place.holding(place.copies(named)), name, source.clone(), &[])?;
        // Going through every classmate's folder for each program would take the class's size squared.
        let none = Folder::in_memory("", []);
        let below = if written.iter().any(|key| key.contains('/')) { &self.below } else { &none };
        let mut project = Project::new(below, name, source, &[])?;
        [&self.shared, &named].into_iter().for_each(|other| complete(&mut project, other));
        Ok(project)
    }
}
