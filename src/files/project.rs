//! A program's text together with the banks and scenes beside it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::{Folder, banks, disk};
use crate::bank::{Assets, Scene, is_scene_file, scene_key};
use crate::locale::{Message, fold};
use crate::script::{Script, Settings, written_texts};

#[derive(Clone, Debug, Default)]
pub(crate) struct Project {
    /// The program's file as messages show it.
    pub(crate) file: String,
    pub(crate) source: String,
    pub(crate) assets: Assets,
    /// The hash of each file that a run depends on, by its name.
    pub(crate) hashes: BTreeMap<String, String>,
}

impl Project {
    /// Reads a program from the disk. `banks` take the place of those beside it.
    pub(crate) fn open(path: &Path, banks: &[(u8, PathBuf)]) -> Result<Self, Message> {
        let path = disk::find(path, ".bal");
        let (folder, name) = disk::split(&path);
        Self::new(&folder, &name, disk::read_text(&path)?, banks)
    }

    /// The program `source`, as if it were the file `name` in `folder`.
    pub(crate) fn new(
        folder: &Folder,
        name: &str,
        source: String,
        banks: &[(u8, PathBuf)],
    ) -> Result<Self, Message> {
        let mut project = Self { file: folder.shown(name), ..Self::default() };
        project.note(name, source.as_bytes());
        // A PNG comes after a BMP of the same bank, and so takes its place.
        let beside: BTreeMap<u8, String> = folder
            .files()
            .into_iter()
            .filter_map(|file| Some((banks::bank_number(&file)?, file)))
            .collect();
        for (number, file) in
            beside.iter().filter(|(number, _)| banks.iter().all(|(given, _)| given != *number))
        {
            project.add_bank(*number, banks::load(folder, file, folder.read(file)?)?);
        }
        project.add_banks(banks)?;
        project.add_scenes(
            folder,
            &written_texts(&source).iter().map(|text| scene_key(text)).collect(),
            "",
        );
        project.source = source;
        Ok(project)
    }

    pub(crate) fn add_banks(&mut self, banks: &[(u8, PathBuf)]) -> Result<(), Message> {
        banks.iter().try_for_each(|(number, path)| {
            banks::load_path(path).map(|loaded| self.add_bank(*number, loaded))
        })
    }

    fn add_bank(&mut self, number: u8, (bank, bytes): banks::Loaded) {
        self.assets.set_bank(number, bank);
        self.note(&format!("bank{number}"), &bytes);
    }

    /// Loads a folder's scenes, and goes into the folders that the program's `texts` name. All are
    /// loaded because a name may be worked out in the run, which reads no files.
    fn add_scenes(&mut self, folder: &Folder, texts: &BTreeSet<String>, prefix: &str) {
        let mut files = folder.files();
        files.sort_by_key(|file| is_scene_file(file));
        for file in files {
            let name = format!("{prefix}{file}");
            let is_named = texts.contains(&scene_key(&name));
            if is_scene_file(&file) || is_named && fold(&file).ends_with(".txt") {
                let text = folder.read_text(&file);
                let scene = text.clone().and_then(|text| {
                    Scene::parse(&text).map_err(|problem| problem.in_file(&folder.shown(&file)))
                });
                if is_named && scene.is_ok() {
                    self.note(&name, text.unwrap_or_default().as_bytes());
                }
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
        self.hashes.insert(name.to_owned(), format!("{:016x}", xxhash_rust::xxh3::xxh3_64(bytes)));
    }

    pub(crate) fn script(&self, settings: &Settings) -> Script {
        Script::new(&self.source, &self.assets, settings)
    }
}
