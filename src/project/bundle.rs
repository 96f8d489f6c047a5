//! A program's text together with the banks and scenes beside it.

use std::collections::{BTreeMap, BTreeSet};

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::folder::Folder;
use super::scenes::{decode_scene, is_classic_scene, is_scene_file};
use super::{attachments, banks};
use crate::core::bank::{Assets, Attachment, scene_key};
use crate::core::classic::{self, Ending, MissingScene};
use crate::core::locale::{Language, Message, decode, fold};
use crate::core::script::{Named, Script, Settings, written_texts};
use crate::system::{Location, Stamp};

#[derive(Clone, Debug, Default)]
pub(crate) struct Bundle {
    /// The program's file as messages show it.
    pub(crate) file: String,
    pub(crate) source: String,
    pub(crate) assets: Assets,
    /// The hash of each file that a run depends on, by its name.
    pub(crate) hashes: BTreeMap<String, String>,
    /// Changes with any of its scenes and banks, named in the program or not, and with the files that it names.
    pub(crate) assets_hash: u64,
    /// What is wrong with classic files, and does not keep the program from running.
    pub(crate) warnings: Vec<Message>,
}

impl Bundle {
    /// Reads a program. `banks` take the place of those beside it.
    pub(crate) fn open(file: &Location, banks: &[(u8, Location)]) -> Result<Self, Message> {
        Self::open_in(file, banks, Language::English)
    }

    /// The same, with the language that a classic program becomes a script in.
    pub(crate) fn open_in(
        file: &Location,
        banks: &[(u8, Location)],
        language: Language,
    ) -> Result<Self, Message> {
        let file = file.find(".bal");
        let (folder, name) = (Folder(file.parent()), file.name());
        if Ending::of(&name) == Some(Ending::Program) {
            return Self::of_classic(&folder, &name, &file.read()?, banks, language);
        }
        Self::new(&folder, &name, file.read_text()?, banks)
    }

    /// The classic program `bytes`, as if it were the file `name` in `folder`.
    fn of_classic(
        folder: &Folder,
        name: &str,
        bytes: &[u8],
        banks: &[(u8, Location)],
        language: Language,
    ) -> Result<Self, Message> {
        let in_file = |problem: Message| problem.in_file(&folder.shown(name));
        let program = classic::Program::read(bytes).map_err(in_file)?;
        let mut bundle = Self::new(folder, name, String::new(), banks)?;
        let (source, warnings) =
            program.script(stem(name), &bundle.assets, language, MissingScene::Clears);
        bundle.note(name, bytes);
        bundle.set_source(folder, &written_texts(&source), source);
        Ok(Self { warnings: warnings.into_iter().map(in_file).collect(), ..bundle })
    }

    /// The program `source`, as if it were the file `name` in `folder`.
    pub(crate) fn new(
        folder: &Folder,
        name: &str,
        source: String,
        banks: &[(u8, Location)],
    ) -> Result<Self, Message> {
        let mut bundle = Self { file: folder.shown(name), ..Self::default() };
        bundle.note(name, source.as_bytes());
        let mut named = Named::in_source(&source);
        for (path, bytes) in attachments::gather(&mut named, &mut { folder }) {
            if let Ok(bytes) = &bytes {
                let seed = xxh3_64_with_seed(path.as_bytes(), bundle.assets_hash);
                bundle.assets_hash = xxh3_64_with_seed(bytes, seed);
                bundle.note(&path, decode(bytes).as_ref().map_or(bytes, |text| text.as_bytes()));
            }
            bundle.assets.attach(Attachment::new(path, bytes));
        }
        let Named { texts, classic, .. } = named;
        bundle.assets.program = match &classic {
            Some(named) if Ending::of(named) != Some(Ending::Program) => named.clone(),
            named => stem(named.as_deref().unwrap_or(name)).to_owned(),
        };
        let is_classic = classic.is_some() || Ending::of(name).is_some();
        let mut beside = banks::beside(folder, &bundle.assets.program);
        beside.retain(|number, _| banks.iter().all(|(given, _)| given != number));
        for (number, file) in beside {
            match folder.read(&file).and_then(|bytes| banks::load(folder, &file, bytes)) {
                Ok(loaded) => bundle.add_bank(number, loaded),
                // A new script may only happen to lie in a folder of old files.
                Err(problem) if !is_classic && fold(&file).starts_with("baltik.") => {
                    bundle.warnings.push(problem)
                }
                Err(problem) => return Err(problem),
            }
        }
        bundle.add_banks(banks)?;
        if let Some(name) = classic.filter(|_| !bundle.assets.has_classic_bank()) {
            bundle
                .warnings
                .push(Message::new("classic-no-banks").with("name", name).in_file(&bundle.file));
        }
        bundle.set_source(folder, &texts, source);
        Ok(bundle)
    }

    /// `texts` are those that are written in the source.
    fn set_source(&mut self, folder: &Folder, texts: &[String], source: String) {
        self.add_scenes(folder, &texts.iter().map(|text| scene_key(text)).collect(), "");
        self.source = source;
    }

    pub(crate) fn add_banks(&mut self, banks: &[(u8, Location)]) -> Result<(), Message> {
        banks.iter().try_for_each(|(number, path)| {
            banks::load_file(path).map(|loaded| self.add_bank(*number, loaded))
        })
    }

    fn add_bank(&mut self, number: u8, (bank, bytes): banks::Loaded) {
        self.assets.set_bank(number, bank);
        self.assets_hash = xxh3_64_with_seed(&bytes, self.assets_hash ^ u64::from(number));
        self.note(&format!("bank{number}"), &bytes);
    }

    /// Loads a folder's scenes, and goes into the folders that the program's `texts` name. All are
    /// loaded because a name may be worked out in the run, which reads no files.
    fn add_scenes(&mut self, folder: &Folder, texts: &BTreeSet<String>, prefix: &str) {
        let mut files = folder.files();
        // Of two files of one scene the later counts: the builder's copy of a classic one, say.
        files.sort_by_key(|file| is_scene_file(file) && !is_classic_scene(file));
        for file in files {
            let name = format!("{prefix}{file}");
            let key = scene_key(&name);
            let is_named = texts.contains(&key) || texts.contains(key.trim_end_matches(".bsc"));
            if is_scene_file(&file) || is_named && fold(&file).ends_with(".txt") {
                let scene = folder.read(&file).and_then(|bytes| {
                    let seed = xxh3_64_with_seed(name.as_bytes(), self.assets_hash);
                    self.assets_hash = xxh3_64_with_seed(&bytes, seed);
                    let scene = decode_scene(&file, &bytes)
                        .map_err(|problem| problem.in_file(&folder.shown(&file)))?;
                    if is_named {
                        // A text is the same whichever way it is saved.
                        self.note(&name, &decode(&bytes).map_or(bytes, String::into_bytes));
                    }
                    Ok(scene)
                });
                self.assets.set_scene(&name, scene);
            }
        }
        for name in folder.folders() {
            let prefix = format!("{prefix}{}/", fold(&name));
            if let Some(inner) =
                folder.inner(&name).filter(|_| texts.iter().any(|text| text.starts_with(&prefix)))
            {
                self.add_scenes(&inner, texts, &prefix);
            }
        }
    }

    fn note(&mut self, name: &str, bytes: &[u8]) {
        self.hashes.insert(name.to_owned(), Stamp::of(bytes).to_string());
    }

    pub(crate) fn script(&self, settings: &Settings) -> Script {
        Script::new(&self.source, &self.assets, settings)
    }
}

/// A program's name without the ending of its file, or of the classic scene or bank that is its own.
fn stem(file: &str) -> &str {
    let without = |name, ending: &str| {
        let (stem, own) = str::rsplit_once(name, '.')?;
        (own.eq_ignore_ascii_case(ending)).then_some(stem)
    };
    let name = ["txt", "scene", "png"]
        .iter()
        .fold(file, |name, ending| without(name, ending).unwrap_or(name));
    let classic = name.rsplit_once('.').filter(|_| Ending::of(name).is_some());
    classic.map(|(stem, _)| stem).or_else(|| without(name, "bal")).unwrap_or(name)
}
