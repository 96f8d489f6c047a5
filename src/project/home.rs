//! The user's own folders, and what the studio remembers there between lessons.

use std::path::{Path, PathBuf};

use super::disk;

#[cfg(not(test))]
fn home() -> PathBuf {
    std::env::home_dir().unwrap_or_else(std::env::temp_dir)
}

#[cfg(test)]
fn home() -> PathBuf {
    thread_local!(static HOME: tempfile::TempDir = tempfile::TempDir::new().unwrap());
    HOME.with(|home| home.path().to_owned())
}

/// Where new programs go. It is made when the first one is saved.
pub(crate) fn documents() -> PathBuf {
    // A school often moves Documents to its server or to OneDrive, and only Windows knows where.
    #[cfg(all(windows, not(test)))]
    if let Some(folder) =
        known_folders::get_known_folder_path(known_folders::KnownFolder::Documents)
    {
        return folder.join("Baltik");
    }
    let known = ["Documents", "Dokumenty", "Dokumenti"].map(|name| home().join(name));
    known.into_iter().find(|folder| folder.is_dir()).unwrap_or_else(home).join("Baltik")
}

/// Where work is kept that cannot be saved in its own folder, the better place first.
pub(super) fn shelters() -> [PathBuf; 2] {
    let user = xxhash_rust::xxh3::xxh3_64(home().as_os_str().as_encoded_bytes());
    [home().join(".baltik"), std::env::temp_dir().join(format!("baltik-{user:016x}"))]
}

/// Saves a file, making its folder if there is none.
pub(crate) fn save_in_new_folder(
    path: &Path,
    bytes: &[u8],
) -> Result<(), crate::core::locale::Message> {
    // If this fails, saving does too and tells why.
    _ = path.parent().map(std::fs::create_dir_all);
    disk::save(path, bytes)
}

/// What [`remember`] last stored under a name.
pub(crate) fn recall(name: &str) -> Option<String> {
    shelters().iter().find_map(|folder| disk::read_text(&folder.join(name)).ok())
}

/// Stores a small preference. Where nothing can be written, it is forgotten.
pub(crate) fn remember(name: &str, value: &str) {
    if recall(name).as_deref() != Some(value) {
        _ = shelters()
            .iter()
            .find(|folder| save_in_new_folder(&folder.join(name), value.as_bytes()).is_ok());
    }
}
