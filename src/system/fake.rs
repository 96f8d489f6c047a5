//! A system for tests: files in memory, no threads, and a clock that only the test moves.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::*;

/// The first of January 2027.
const FIRST_DATE: Duration = Duration::from_secs(1_798_761_600);

/// In microseconds. Each look takes a little, so that no turn is endless and no two times are one.
#[derive(Default)]
pub(crate) struct FakeClock(AtomicU64);

impl FakeClock {
    pub(crate) fn pass(&self, time: Duration) {
        self.0.fetch_add(time.as_micros() as u64, Relaxed);
    }
}

impl Clock for FakeClock {
    fn now(&self) -> Duration {
        FIRST_DATE + self.ticks()
    }

    fn ticks(&self) -> Duration {
        Duration::from_micros(self.0.fetch_add(5, Relaxed))
    }
}

struct NoThreads;
impl Workers for NoThreads {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    Read,
    List,
    /// Of a file or a folder, which takes room.
    Write,
    /// Renaming or removing.
    Tidy,
}

/// Is asked before each use of a store, and may make it fail.
type Guard = Arc<dyn Fn(Access, &Path) -> Result<(), StoreError> + Send + Sync>;

/// One user's way to a store that others may share.
pub(crate) struct Guarded {
    store: Arc<Memory>,
    guard: Mutex<Guard>,
}

impl Guarded {
    fn ask(&self, access: Access, path: &Path) -> Result<&Memory, StoreError> {
        let guard = Arc::clone(&self.guard.lock().unwrap());
        guard(access, path).map(|()| &*self.store)
    }
}

impl Store for Guarded {
    fn open(&self, path: &Path) -> Result<Box<dyn Reader>, StoreError> {
        self.ask(Access::Read, path)?.open(path)
    }

    fn write(&self, path: &Path, expected: Expected, fill: Fill<'_>) -> Result<(), StoreError> {
        self.ask(Access::Write, path)?.write(path, expected, fill)
    }

    fn list(&self, path: &Path) -> Result<Box<dyn Iterator<Item = Entry>>, StoreError> {
        self.ask(Access::List, path)?.list(path)
    }

    fn facts(&self, path: &Path) -> Result<Facts, StoreError> {
        self.ask(Access::Read, path)?.facts(path)
    }

    fn make_folder(&self, path: &Path) -> Result<(), StoreError> {
        self.ask(Access::Write, path)?.make_folder(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<(), StoreError> {
        self.ask(Access::Tidy, from)?.rename(from, to)
    }

    fn remove(&self, path: &Path) -> Result<(), StoreError> {
        self.ask(Access::Tidy, path)?.remove(path)
    }

    fn absolute(&self, path: &Path) -> std::path::PathBuf {
        self.store.absolute(path)
    }

    fn real(&self, path: &Path) -> Option<std::path::PathBuf> {
        self.store.real(path)
    }

    fn shown(&self, path: &Path) -> String {
        self.store.shown(path)
    }
}

/// One start of the studio on a computer.
#[derive(Clone)]
pub(crate) struct Computer {
    pub(crate) system: System,
    pub(crate) clock: Arc<FakeClock>,
    store: Arc<Guarded>,
}

impl Computer {
    pub(crate) fn new() -> Self {
        let clock = Arc::new(FakeClock::default());
        let computer = Self::on(Arc::new(Memory::timed_by(clock.clone())), clock);
        for (_, folder) in (computer.system.bookmarks)() {
            folder.ensure_folder().unwrap();
        }
        computer
    }

    /// Another start, or another window, with the same files and no faults.
    pub(crate) fn again(&self) -> Self {
        Self::on(Arc::clone(&self.store.store), Arc::clone(&self.clock))
    }

    fn on(store: Arc<Memory>, clock: Arc<FakeClock>) -> Self {
        let store = Arc::new(Guarded { store, guard: Mutex::new(Arc::new(|_, _| Ok(()))) });
        let at = |path: &str| Location::new(store.clone(), path);
        let bookmarks = vec![
            (Bookmark::Desktop, at("/home/Desktop")),
            (Bookmark::Documents, at("/home/Documents")),
            (Bookmark::Home, at("/home")),
            (Bookmark::Drive, at("/media/FLASH")),
        ];
        let seed = Arc::clone(&clock);
        let system = System {
            clock: clock.clone(),
            workers: Arc::new(NoThreads),
            random: Arc::new(move || {
                xxhash_rust::xxh3::xxh3_64(&seed.ticks().as_nanos().to_le_bytes())
            }),
            documents: at("/home/Documents/Baltik"),
            shelters: vec![at("/home/.baltik"), at("/temp/baltik")],
            last_resort: Location::root_of(Memory::timed_by(clock.clone())),
            bookmarks: Arc::new(move || bookmarks.clone()),
            portal: None,
            teaching: None,
            player: Arc::new(|| Ok(Some(crate::project::page::OPENING.to_owned() + "</script>"))),
        };
        Self { system, clock, store }
    }

    /// From now on, `guard` is asked before each use of the files.
    pub(crate) fn guard(
        &self,
        guard: impl Fn(Access, &Path) -> Result<(), StoreError> + Send + Sync + 'static,
    ) {
        *self.store.guard.lock().unwrap() = Arc::new(guard);
    }

    /// Nothing more can be written below these folders.
    pub(crate) fn fill_up(&self, folders: &'static [&str]) {
        self.guard(move |access, path| {
            let is_full = folders.iter().any(|folder| path.starts_with(folder));
            if is_full && access == Access::Write { Err(StoreError::Full) } else { Ok(()) }
        });
    }

    /// A relative path is below the documents.
    pub(crate) fn at(&self, path: &str) -> Location {
        self.system.documents.join(path)
    }

    pub(crate) fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> Location {
        self.at(path).write(Expected::Anything, contents.as_ref()).unwrap();
        self.at(path)
    }

    #[track_caller]
    pub(crate) fn text(&self, path: &str) -> String {
        self.at(path).read_text().unwrap()
    }

    /// Brings in a file or a folder of the source tree.
    pub(crate) fn bring(&self, source: &str, to: &str) -> Location {
        fn copy(from: &Location, to: &Location) {
            match from.list() {
                Ok(all) => all.for_each(|one| copy(&from.join(&one.name), &to.join(&one.name))),
                Err(_) => to.write(Expected::Anything, &from.read().unwrap()).unwrap(),
            }
        }
        copy(&in_source_tree(source), &self.at(to));
        self.at(to)
    }
}

pub(crate) fn system() -> System {
    Computer::new().system
}

/// Where tests find their samples.
pub(crate) fn in_source_tree(path: &str) -> Location {
    crate::desktop::disk::at(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// For a test of what goes on while a job works.
pub(crate) fn with_threads() -> System {
    System { workers: crate::desktop::host::system().workers, ..system() }
}

/// The folder in which a developer wants the tests' screens.
#[expect(clippy::disallowed_methods, reason = "only a test's caller sets it")]
pub(crate) fn screens() -> Option<Location> {
    std::env::var_os("BALTIK_SCREENS").map(crate::desktop::disk::at)
}

/// How many times as many seeds as usual a developer wants tried.
#[expect(clippy::disallowed_methods, reason = "only a test's caller sets it")]
pub(crate) fn seeds() -> u64 {
    std::env::var("BALTIK_SEEDS").map_or(1, |times| times.parse().unwrap())
}
