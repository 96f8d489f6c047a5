//! The system as a desktop has it: its clock, its chance and the user's folders.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, UNIX_EPOCH};

use super::disk;
use super::threads::Threads;
use crate::core::locale::Message;
use crate::system::{Bookmark, Clock, Location, Memory, Stamp, System};

const OWN_FOLDER: &str = "Baltik";

/// The site's files by their names. There are none unless `packaging/pack.py` has built them for `build.rs`.
pub(crate) static SITE: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

struct SystemClock(Instant);

impl Clock for SystemClock {
    fn now(&self) -> Duration {
        UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn ticks(&self) -> Duration {
        self.0.elapsed()
    }
}

pub(crate) fn system() -> System {
    let (home, clock) = (home(), Arc::new(SystemClock(Instant::now())));
    let user = Stamp::of(home.as_os_str().as_encoded_bytes());
    let shelters = [home.join(".baltik"), std::env::temp_dir().join(format!("baltik-{user}"))];
    System {
        workers: Arc::new(Threads),
        // The keys of a hash table come from the operating system's own source of chance.
        random: Arc::new(|| RandomState::new().hash_one(())),
        documents: disk::at(documents().join(OWN_FOLDER)),
        shelters: shelters.map(disk::at).into(),
        last_resort: Location::root_of(Memory::timed_by(clock.clone())),
        bookmarks: Arc::new(bookmarks),
        portal: None,
        player: Arc::new(|| {
            let page = SITE
                .iter()
                .find(|(name, _)| *name == "player.html")
                .map(|(_, page)| String::from_utf8_lossy(page).into_owned());
            page.map(Some).ok_or_else(|| Message::new("page-no-player"))
        }),
        teaching: None,
        clock,
    }
}

/// Where the classes that the launcher starts are kept. It is apart from the pupils' own documents.
pub(crate) fn classes_folder() -> PathBuf {
    home().join(".baltik").join("classes")
}

fn home() -> PathBuf {
    dirs::home_dir().unwrap_or_else(std::env::temp_dir)
}

/// The one that has pupils' work already, wherever the system says that Documents is now.
fn documents() -> PathBuf {
    let usual = ["Documents", "Dokumenty", "Dokumenti"].map(|name| home().join(name));
    let all = Vec::from_iter(dirs::document_dir().into_iter().chain(usual).chain([home()]));
    let in_use = all.iter().find(|folder| folder.join(OWN_FOLDER).join("pupils").is_dir());
    let own = || all.iter().find(|folder| folder.join(OWN_FOLDER).is_dir() && **folder != home());
    let any = || all.iter().find(|folder| folder.is_dir());
    in_use.or_else(own).or_else(any).cloned().unwrap_or_else(home)
}

fn bookmarks() -> Vec<(Bookmark, Location)> {
    let or_usual = |told: Option<PathBuf>, name| told.unwrap_or_else(|| home().join(name));
    let own = [
        (Bookmark::Desktop, or_usual(dirs::desktop_dir(), "Desktop")),
        (Bookmark::Documents, documents()),
        (Bookmark::Downloads, or_usual(dirs::download_dir(), "Downloads")),
    ];
    let own = own.into_iter().filter(|(_, folder)| *folder != home());
    let all = own.chain([(Bookmark::Home, home())]).chain(drives().map(|it| (Bookmark::Drive, it)));
    all.filter(|(_, path)| path.is_dir()).map(|(kind, path)| (kind, disk::at(path))).collect()
}

/// Windows gives them letters, and the other systems mount them in a few known folders.
fn drives() -> impl Iterator<Item = PathBuf> {
    let letters = ('A'..='Z').filter(|_| cfg!(windows)).map(|letter| format!("{letter}:\\").into());
    let user = home().file_name().map(PathBuf::from).unwrap_or_default();
    let own = ["/media", "/run/media"].map(|folder| Path::new(folder).join(&user));
    let mounts = own.into_iter().chain(["/Volumes", "/mnt"].map(PathBuf::from));
    let mounts = mounts.filter(|_| !cfg!(windows)).flat_map(|folder| folder.read_dir());
    letters.chain(mounts.flatten().flatten().map(|entry| entry.path()))
}
