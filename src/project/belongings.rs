//! The files that go wherever a program goes.

use super::banks::{BankFile, bank_stem};
use super::bundle::Bundle;
use super::folder::{Files, Folder, save_folder};
use super::names::{self, Kind};
use crate::core::locale::{Message, fold};
use crate::system::Location;

/// How many folders below its program a scene may be, and still go along with it.
pub(crate) const SCENE_DEPTH: usize = 4;

/// The files of a program's scenes and banks, and the others that it names, by their paths from its folder.
pub(crate) fn belongings(folder: &Folder, bundle: &Bundle) -> Result<Files, Message> {
    let is_own =
        |path: &str| BankFile::of(path).is_some_and(|bank| bank.is_for(&bundle.assets.program));
    let is_bank = |path: &str| Kind::of(path) == Kind::Bank && !path.contains('/') && is_own(path);
    let attached = Vec::from_iter(bundle.assets.attachments().map(|file| file.name.as_str()));
    // A program on the desktop must not have all the folders below it searched.
    let has_folders = bundle
        .assets
        .scenes()
        .map(|(name, _)| name)
        .chain(attached.iter().copied())
        .any(|name| name.contains('/'));
    let paths = folder.paths(if has_folders { SCENE_DEPTH } else { 0 });
    let banks = paths.iter().filter(|path| is_bank(path));
    let banks: Vec<_> = banks.map(|path| fold(bank_stem(path))).collect();
    let belongs = |path: &&String| match Kind::of(path) {
        _ if attached.contains(&path.as_str()) => true,
        Kind::Scene => bundle.assets.scene(path).is_some(),
        Kind::Text => {
            banks.contains(&fold(names::stem(path)))
                || matches!(bundle.assets.scene(path), Some(Ok(_)))
        }
        _ => is_bank(path),
    };
    folder.read_all(paths.iter().filter(belongs))
}

/// Saves a program with its `belongings` as `wanted`, and gives the file that it has become.
/// Where it would see other scenes or banks, or another program would see its own, the copy gets
/// a folder to itself.
pub(crate) fn save_copy(wanted: &Location, source: &str, own: &Files) -> Result<Location, Message> {
    let (folder, name) = (Folder(wanted.parent()), wanted.name());
    let found = Bundle::new(&folder, &name, source.to_owned(), &[])
        .and_then(|bundle| belongings(&folder, &bundle));
    if found.as_ref() == Ok(own) {
        return wanted.create_numbered(source.as_bytes());
    }
    let is_bare = found.is_ok_and(|found| found.is_empty())
        && folder.files().iter().all(|file| Kind::of(file) != Kind::Program)
        && own.iter().all(|(path, _)| !folder.0.join(path).find("").exists());
    if is_bare {
        own.iter().try_for_each(|(path, bytes)| folder.0.join(path).create(bytes))?;
        return wanted.create_numbered(source.as_bytes());
    }
    let first = wanted.with_name(wanted.stem());
    let home = first.and_numbered().find(|home| !home.exists()).unwrap_or_else(|| first.clone());
    save_folder(&home, &[own.clone(), vec![(name.clone(), source.into())]].concat())?;
    Ok(home.join(name))
}
