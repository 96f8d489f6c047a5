//! The scenes and banks that lie beside the programs of one place, read once for all of them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use xxhash_rust::xxh3::xxh3_128;

use super::names::{self, Kind};
use super::place::Place;
use crate::bank::scene_key;
use crate::classic::{self, Ending, MissingScene};
use crate::files::{self, BankFile, Folder, Project};
use crate::locale::{Language, Message, fold};
use crate::script::{LONGEST_SOURCE, written_texts};

/// Projects of one bank each, by the hash of its files. A class's copies of a bank are so kept once.
pub(super) type KnownBanks = BTreeMap<u128, Project>;

pub(super) struct Surroundings {
    /// An empty program with the scenes, and the sound banks that are the whole folder's.
    shared: Project,
    /// What is wrong with the folder's other banks.
    pub(super) broken: Vec<Message>,
    /// The classic banks that are one program's, by its folded name.
    owned: BTreeMap<String, Vec<Result<Project, Message>>>,
    /// The files that a program may name as scenes, by those names.
    texts: BTreeMap<String, Vec<String>>,
    /// The folders that it may name scenes in.
    below: Folder,
}

fn complete(project: &mut Project, from: &Project) {
    project.assets.complete_from(&from.assets);
    for (name, hash) in from.hashes.iter().filter(|(name, _)| !name.is_empty()) {
        project.hashes.entry(name.clone()).or_insert_with(|| hash.clone());
    }
}

fn read_bank(place: &Place, file: String, known: &mut KnownBanks) -> Result<Project, Message> {
    let names = place.folder.find_text(&format!("{}.txt", files::bank_stem(&file)));
    let files = place.copies([file.clone()].into_iter().chain(names));
    let pieces = files
        .iter()
        .flat_map(|(name, bytes)| [name.as_bytes(), bytes.as_deref().unwrap_or_default()]);
    let hash = xxh3_128(&pieces.collect::<Vec<_>>().concat());
    if let Some(bank) = known.get(&hash) {
        return Ok(bank.clone());
    }
    let mut bank = Project::new(&place.holding(files), &file, String::new(), &[])?;
    bank.hashes.remove(&file);
    Ok(known.entry(hash).or_insert(bank).clone())
}

impl Surroundings {
    pub(super) fn of(place: &Place, known: &mut KnownBanks) -> Self {
        let scenes = place.holding(place.copies(place.files(&[Kind::Scene])));
        let mut shared = Project::new(&scenes, "", String::new(), &[]).unwrap_or_default();
        let (mut broken, mut owned) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        let banks = place.files(&[Kind::Bank]).into_iter().rev();
        let mut banks: Vec<_> =
            banks.filter_map(|file| Some((BankFile::of(&file)?, file))).collect();
        // The first of two files of one bank stays, so that has to be the one that a run takes.
        banks.sort_by_key(|(bank, _)| Reverse(bank.rank));
        for (bank, file) in banks {
            match (bank.owner, read_bank(place, file, known)) {
                (Some(owner), read) => owned.entry(owner).or_default().push(read),
                (None, Ok(bank)) => complete(&mut shared, &bank),
                (None, Err(problem)) => broken.push(problem),
            }
        }
        let mut texts = BTreeMap::<_, Vec<_>>::new();
        for file in place.files(&[Kind::Scene, Kind::Text]) {
            texts.entry(scene_key(&file)).or_default().push(file);
        }
        Self { shared, broken, owned, texts, below: place.folder.without_files() }
    }

    /// Gives a project the banks of the program of this name, and what the folder has for all.
    fn furnish(&self, project: &mut Project, program: &str) -> Result<(), Message> {
        for bank in self.owned.get(&fold(program)).into_iter().flatten() {
            complete(project, bank.as_ref().map_err(Message::clone)?);
        }
        complete(project, &self.shared);
        Ok(())
    }

    fn source(&self, place: &Place, name: &str) -> Result<String, Message> {
        let folder = place.holding(place.copies([name.to_owned()]));
        if Ending::of(name) != Some(Ending::Program) {
            return folder.read_text(name);
        }
        let program = classic::Program::read(&folder.read(name)?);
        let program = program.map_err(|problem| problem.in_file(&place.shown(name)))?;
        let mut beside = Project::default();
        self.furnish(&mut beside, names::stem(name))?;
        Ok(program
            .script(names::stem(name), &beside.assets, Language::English, MissingScene::Stays)
            .0)
    }

    pub(super) fn read_program(&self, place: &Place, name: &str) -> Result<Project, Message> {
        let source = self.source(place, name)?;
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
        self.furnish(&mut project, &named.assets.program)?;
        complete(&mut project, &named);
        Ok(project)
    }
}
