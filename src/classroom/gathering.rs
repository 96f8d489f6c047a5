//! Finds each pupil's program in a folder or a zip, however a school's system has arranged them.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufReader, Cursor};
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_128;

use super::archive::{self, DEEPEST, LARGEST_ZIP};
use super::exercise::{MANIFEST, SOLUTION};
use super::hand_in::{HandIn, Label};
use super::names::{self, Kind};
use super::{ledger, pages};
use crate::files::{self, Contents, Folder, Project};
use crate::locale::{Message, fold};
use crate::script::LONGEST_SOURCE;

/// How many of a pupil's programs are tried.
pub(super) const MOST_PROGRAMS: usize = 20;

/// How many zips deep a program may be: a class's, a pupil's, and one to spare.
const MOST_ZIPS: usize = 3;

/// A folder, on the disk or in a zip.
#[derive(Clone)]
struct Place {
    folder: Folder,
    /// Its path from the root of the hand-ins, which ends in `/` unless it is the root.
    path: String,
    /// How many zips it is in.
    zips: usize,
}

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
    /// Projects of one bank each, by the hash of its files. A class's copies of a bank are so kept once.
    banks: BTreeMap<u128, Project>,
    /// What the present pupil's zips may still unpack to.
    allowance: u64,
}

impl Place {
    fn files(&self, kinds: &[Kind]) -> Vec<String> {
        self.folder.files().into_iter().filter(|name| kinds.contains(&Kind::of(name))).collect()
    }

    /// The folders inside that may be pupils': no junk, none of our pages, and not the exercise.
    fn folders(&self) -> Vec<(String, Self)> {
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

    fn shown(&self, name: &str) -> String {
        format!("{}{name}", self.path)
    }

    /// The same place with only some files, which messages name by their paths from the root.
    fn holding(&self, files: impl IntoIterator<Item = (String, Contents)>) -> Folder {
        Folder::in_memory(&self.path, files)
    }

    fn copies(&self, names: impl IntoIterator<Item = String>) -> Vec<(String, Contents)> {
        names.into_iter().map(|name| (name.clone(), self.folder.read(&name))).collect()
    }

    /// How many things in it could each be a pupil's.
    fn count(&self) -> usize {
        self.files(&[Kind::Program, Kind::Zip]).len() + self.folders().len()
    }

    /// Whether it can only be a whole class's, and not one pupil's.
    fn is_class(&self) -> bool {
        let names = [self.folder.files(), self.folder.folders()].concat();
        let is_marked = |name: &String| names::from_moodle(name).is_some() || is_teams_folder(name);
        names.iter().any(is_marked)
            || self.files(&[Kind::Program]).is_empty() && self.files(&[Kind::Zip]).len() > 1
    }
}

fn is_teams_folder(name: &str) -> bool {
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
fn version(name: &str) -> Option<u32> {
    let name = fold(name);
    let (word, number) = name.split_once(' ')?;
    number.parse().ok().filter(|_| ["version", "verze", "verzia", "verzija"].contains(&word))
}

impl Gathering {
    pub(super) fn of(path: &Path) -> Result<(Vec<HandIn>, Vec<Message>), Message> {
        let (path, mut gathering) = (files::find(path, ".zip"), Self::default());
        let (parent, name) = files::split(&path);
        let root = |folder| Place { folder, path: String::new(), zips: 0 };
        let shown = files::shown(&path);
        let ledger: PathBuf = if path.is_dir() {
            path.read_dir().map_err(|_| Message::new("file-forbidden").in_file(&shown))?;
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
        self.flat_moodle(place, moodle);
        self.loose(place, of_kind(Kind::Program).cloned().collect());
        let is_names = |name: &str| Kind::of(&format!("{}.png", names::stem(name))) == Kind::Bank;
        for name in of_kind(Kind::Other).chain(of_kind(Kind::Text)).filter(|name| !is_names(name)) {
            self.notes.push(Message::new("hand-in-skipped").in_file(&place.shown(name)));
        }
        for name in of_kind(Kind::Zip) {
            self.allowance = LARGEST_ZIP;
            match self.unzip(place, name) {
                Ok(inner) if inner.is_class() || is_alone && is_wrapping(&inner) => {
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
                None if inner.is_class() && inner.files(&[Kind::Zip]).is_empty() => {
                    self.class(inner, name)
                }
                // Zipping a class's folder puts the folder itself in the zip.
                None if is_alone && place.zips > 0 && is_wrapping(inner) => self.class(inner, name),
                None => self.pupil(inner, name, true),
            }
        }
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
        let (shared, broken) = self.surroundings(place);
        self.notes.extend(
            broken.into_iter().map(|problem| Message::new("hand-in-bank").with("problem", problem)),
        );
        let below = place.folder.without_files();
        for name in programs {
            let project = read_program(place, &name, &below, &shared);
            let hand_in = HandIn::new(names::stem(&name), place.shown(&name), project);
            self.hand_ins.push(HandIn { shares_folder: true, ..hand_in });
        }
    }

    /// Takes all that is in a place as the work of the pupil `name`, unless labels say that it is
    /// several pupils'. A single label's name counts only if `name` is not to be trusted.
    fn pupil(&mut self, place: &Place, name: &str, is_trusted: bool) {
        let mut finds = Vec::new();
        self.search(place, Kind::Program, &mut finds);
        if finds.is_empty() {
            self.search(place, Kind::Text, &mut finds);
        }
        if finds.is_empty() {
            let (file, problem) =
                (place.path.trim_end_matches('/'), Message::new("hand-in-no-program"));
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
            let ((shared, broken), below) =
                (self.surroundings(place), place.folder.without_files());
            for name in programs {
                let project = broken
                    .first()
                    .cloned()
                    .map_or_else(|| read_program(place, &name, &below, &shared), Err);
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

    /// An empty program with a place's scenes and sound banks, and what is wrong with the other banks.
    fn surroundings(&mut self, place: &Place) -> (Project, Vec<Message>) {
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
        (shared, broken)
    }
}

/// Whether a folder or a zip that is alone in its place holds several things, however deep down.
fn is_wrapping(place: &Place) -> bool {
    let is_deeper = |(name, inner): &(String, Place)| version(name).is_none() && is_wrapping(inner);
    Label::of(&place.folder).is_none()
        && (place.count() > 1 || place.folders().iter().any(is_deeper))
}

fn complete(project: &mut Project, from: &Project) {
    project.assets.complete_from(&from.assets);
    for (name, hash) in from.hashes.iter().filter(|(name, _)| !name.is_empty()) {
        project.hashes.entry(name.clone()).or_insert_with(|| hash.clone());
    }
}

/// `below` has the folders that the program may name scenes in, and `shared` all else that it gets.
fn read_program(
    place: &Place,
    name: &str,
    below: &Folder,
    shared: &Project,
) -> Result<Project, Message> {
    let file = place.shown(name);
    let source = place.holding(place.copies([name.to_owned()])).read_text(name)?;
    if source.len() > LONGEST_SOURCE {
        return Err(Message::new("file-too-large")
            .with("megabytes", LONGEST_SOURCE >> 20)
            .in_file(&file));
    }
    // A scene that Notepad has saved as plain text counts only if the program names it.
    let is_named =
        |text: &String| fold(&source).contains(&format!("\"{}", fold(names::stem(text))));
    let texts =
        place.holding(place.copies(place.files(&[Kind::Text]).into_iter().filter(is_named)));
    let plain = Project::new(&texts, name, source.clone(), &[])?;
    let mut project = Project::new(below, name, source, &[])?;
    [shared, &plain].into_iter().for_each(|other| complete(&mut project, other));
    project.file = name.to_owned();
    Ok(project)
}
