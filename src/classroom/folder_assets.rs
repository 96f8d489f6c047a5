//! Loads a handed-in program with the scenes and banks that lie beside it, within a limit on each.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::finder::Program;
use super::pasted;
use super::sources::Sources;
use super::tree::Entry;
use crate::core::bank::scene_key;
use crate::core::classic::{self, Ending, MissingScene};
use crate::core::locale::{LONGEST_DATA, Language, Message, fold};
use crate::core::script::{LONGEST_SOURCE, Named};
use crate::project::names::{self, Kind};
use crate::project::{self, BankFile, Bundle, Contents, Folder, Shelf};
use crate::system::LARGEST_FILE;

/// The most bytes of one program's banks, sounds and used files; all 200 banks as BMP have 100 MB.
const MOST_BANKS: u64 = 128 << 20;

/// The most bytes of its scenes and data, and of its banks' names. Parsed, they may take thirty times as much.
const MOST_DATA: u64 = 2 * LONGEST_DATA as u64;

/// What all the programs of one folder share.
pub(super) struct FolderAssets {
    /// An empty program with the scenes, and the sound banks that are the whole folder's.
    shared: Bundle,
    /// What is wrong with the folder's other banks.
    pub(super) broken: Vec<Message>,
    /// The classic banks that are one program's, by its folded name.
    owned: BTreeMap<String, Vec<Entry>>,
    /// The files that may be scenes or banks' names, by [`scene_key`].
    texts: BTreeMap<String, Vec<Entry>>,
}

/// Reads files for as long as they fit in what is left.
struct Allowance<'a> {
    sources: &'a Sources,
    banks: u64,
    data: u64,
}

impl<'a> Allowance<'a> {
    fn new(sources: &'a Sources) -> Self {
        Self { sources, banks: MOST_BANKS, data: MOST_DATA }
    }

    fn read(&mut self, entry: &Entry) -> Contents {
        let (left, most) =
            match entry.is(Kind::Bank) || entry.is(Kind::Program) || names::is_sound(&entry.name) {
                true => (&mut self.banks, MOST_BANKS),
                false => (&mut self.data, MOST_DATA),
            };
        // A file past the limit of all files is refused unread, and for that reason.
        let size = entry.file().map(|file| file.size).filter(|size| *size <= LARGEST_FILE);
        let too_much = || Message::new("hand-in-too-much").with("megabytes", most >> 20);
        *left =
            left.checked_sub(size.unwrap_or(0)).ok_or_else(|| too_much().in_file(&entry.path))?;
        self.sources.read(entry)
    }

    /// A folder of these files, which messages name by their paths among the hand-ins.
    fn holding(&mut self, entries: &[&Entry]) -> Folder {
        let files = entries.iter().map(|entry| (entry.name.clone(), self.read(entry)));
        Folder::in_memory(entries.first().map_or("", |entry| entry.prefix()), files)
    }
}

/// What lies beside a handed-in program.
struct Beside<'a, 'b>(&'a [Entry], &'a mut Allowance<'b>);

impl<'a> Beside<'a, '_> {
    /// The real path of a folder, and what is in it.
    fn folder(&self, path: &str) -> Option<(String, &'a [Entry])> {
        path.split_terminator('/').try_fold((String::new(), self.0), |(path, entries), name| {
            let inner = entries.iter().find(|entry| fold(&entry.name) == fold(name))?;
            Some((format!("{path}{}/", inner.name), inner.entries()))
        })
    }
}

impl Shelf for Beside<'_, '_> {
    fn paths(&self, folder: &str) -> Vec<String> {
        let Some((path, entries)) = self.folder(folder) else { return Vec::new() };
        entries
            .iter()
            .filter(|it| it.file().is_some())
            .map(|it| format!("{path}{}", it.name))
            .collect()
    }

    fn read(&mut self, path: &str) -> Contents {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        let entry = self.folder(folder).and_then(|(_, all)| all.iter().find(|it| it.name == name));
        entry.map_or_else(
            || Err(Message::new("run-no-file").with("name", path)),
            |it| self.1.read(it),
        )
    }
}

fn complete(bundle: &mut Bundle, from: &Bundle) {
    bundle.assets.complete_from(&from.assets);
    for (name, hash) in from.hashes.iter().filter(|(name, _)| !name.is_empty()) {
        bundle.hashes.entry(name.clone()).or_insert_with(|| hash.clone());
    }
}

fn may_be_scene(entry: &Entry) -> bool {
    entry.is(Kind::Scene) || entry.is(Kind::Text)
}

impl FolderAssets {
    pub(super) fn of(entries: &[Entry], sources: &Sources) -> Self {
        let mut texts = BTreeMap::<_, Vec<_>>::new();
        for entry in entries.iter().filter(|entry| may_be_scene(entry)) {
            texts.entry(scene_key(&entry.name)).or_default().push(entry.clone());
        }
        // A scene that finds no room here is still read for a program that names it.
        let mut room = MOST_DATA;
        let fits = |entry: &&Entry| {
            let left = entry.file().and_then(|file| room.checked_sub(file.size));
            left.inspect(|left| room = *left).is_some()
        };
        let scenes = entries.iter().filter(|entry| project::is_scene_file(&entry.name));
        let scenes = Allowance::new(sources).holding(&Vec::from_iter(scenes.filter(fits)));
        let shared = Bundle::new(&scenes, "", String::new(), &[]).unwrap_or_default();
        let mut all = Self { shared, broken: Vec::new(), owned: BTreeMap::new(), texts };
        let banks = entries.iter().rev().filter(|entry| entry.is(Kind::Bank));
        let mut banks: Vec<_> =
            banks.filter_map(|entry| Some((BankFile::of(&entry.name)?, entry))).collect();
        // The first of two files of one bank stays, so that has to be the one that a run takes.
        banks.sort_by_key(|(bank, _)| Reverse(bank.rank));
        let mut allowance = Allowance::new(sources);
        for (bank, entry) in banks {
            match bank.owner {
                Some(owner) => all.owned.entry(owner).or_default().push(entry.clone()),
                None => match all.read_bank(entry, &mut allowance) {
                    Ok(bank) => complete(&mut all.shared, &bank),
                    Err(problem) => all.broken.push(problem),
                },
            }
        }
        all
    }

    fn read_bank(&self, entry: &Entry, allowance: &mut Allowance) -> Result<Bundle, Message> {
        let names =
            self.texts.get(&scene_key(project::bank_stem(&entry.name))).into_iter().flatten();
        let folder = allowance.holding(&Vec::from_iter([entry].into_iter().chain(names)));
        let mut bank = Bundle::new(&folder, &entry.name, String::new(), &[])?;
        bank.hashes.remove(&entry.name);
        Ok(bank)
    }

    /// Gives a project the banks of the program of this name, and what the folder has for all.
    fn furnish(&self, bundle: &mut Bundle, name: &str, sources: &Sources) -> Result<(), Message> {
        let mut allowance = Allowance::new(sources);
        for bank in self.owned.get(&fold(name)).into_iter().flatten() {
            complete(bundle, &self.read_bank(bank, &mut allowance)?);
        }
        complete(bundle, &self.shared);
        Ok(())
    }

    fn source(&self, program: &Program, sources: &Sources) -> Result<String, Message> {
        let entry = program.entry();
        let (name, in_file) = (&entry.name, |problem: Message| problem.in_file(&entry.path));
        let too_large =
            || in_file(Message::new("file-too-large").with("megabytes", LONGEST_SOURCE >> 20));
        let bytes = sources.read(entry)?;
        let source = if Ending::of(name) == Some(Ending::Program) {
            let (classic, mut beside) =
                (classic::Program::read(&bytes).map_err(in_file)?, Bundle::default());
            let name = names::stem(name);
            self.furnish(&mut beside, name, sources)?;
            classic.script(name, &beside.assets, Language::English, MissingScene::Stays).0
        } else if let Some(page) = program.pasted {
            pasted::text(&bytes, page).map_err(in_file)?
        } else {
            crate::core::locale::decode(&bytes).map_err(|problem| in_file(problem.into()))?
        };
        (source.len() <= LONGEST_SOURCE).then_some(source).ok_or_else(too_large)
    }

    pub(super) fn load(&self, program: &Program, sources: &Sources) -> Result<Bundle, Message> {
        let source = self.source(program, sources)?;
        // As in a run, only the scenes that it names are hashed, and only those may be plain `.txt`.
        let (mut named, mut allowance) = (Named::in_source(&source), Allowance::new(sources));
        let attached = project::gather(&mut named, &mut Beside(&program.beside, &mut allowance));
        let written: BTreeSet<_> = named.texts.iter().map(|text| scene_key(text)).collect();
        let named = written
            .iter()
            .filter_map(|key| self.texts.get(key))
            .flatten()
            .filter(|it| !attached.contains_key(&it.name));
        let mut files: Vec<_> =
            named.map(|entry| (entry.name.clone(), allowance.read(entry))).collect();
        // Going through every classmate's folder for each program would take the class's size squared.
        if written.iter().any(|key| key.contains('/')) {
            add_scenes_below(&program.beside, "", &written, &mut allowance, &mut files);
        }
        files.extend(attached);
        let entry = program.entry();
        let folder = Folder::in_memory(entry.prefix(), files);
        let bundle = Bundle::new(&folder, &entry.name, source, &[])?;
        let mut bundle = Bundle { file: entry.name.clone(), ..bundle };
        let name = bundle.assets.program.clone();
        self.furnish(&mut bundle, &name, sources)?;
        Ok(bundle)
    }
}

/// Adds the scenes of the folders that the `written` texts lead into.
fn add_scenes_below(
    entries: &[Entry],
    prefix: &str,
    written: &BTreeSet<String>,
    allowance: &mut Allowance,
    files: &mut Vec<(String, Contents)>,
) {
    for folder in entries.iter().filter(|entry| !entry.entries().is_empty()) {
        let prefix = format!("{prefix}{}/", folder.name);
        let key = fold(&prefix);
        if !written.range(key.clone()..).next().is_some_and(|text| text.starts_with(&key)) {
            continue;
        }
        for entry in folder.entries().iter().filter(|entry| may_be_scene(entry)) {
            let path = format!("{prefix}{}", entry.name);
            if entry.is(Kind::Scene) || written.contains(&scene_key(&path)) {
                files.push((path, allowance.read(entry)));
            }
        }
        add_scenes_below(folder.entries(), &prefix, written, allowance, files);
    }
}
