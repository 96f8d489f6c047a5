//! The computer's own files as a store.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, UNIX_EPOCH};

use crate::system::{Entry, Expected, Facts, Fill, Location, Reader, Store, StoreError};

/// Another window holds the lock for less than a millisecond, unless it has been stopped.
const LOCK_TRIES: usize = 200;

struct Disk;

pub(crate) fn at(path: impl Into<PathBuf>) -> Location {
    static DISK: LazyLock<Arc<Disk>> = LazyLock::new(|| Arc::new(Disk));
    Location::new(DISK.clone(), path)
}

/// Makes comparing and replacing one step for all of a user's windows. No system does that for
/// other programs, which leaves them the moment between the two.
fn lock() -> Option<File> {
    let folder = dirs::runtime_dir().or_else(dirs::cache_dir)?;
    _ = fs::create_dir_all(&folder);
    let file = File::options()
        .write(true)
        .create(true)
        .truncate(false)
        .open(folder.join("baltik.lock"))
        .ok()?;
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Err(fs::TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            _ => break,
        }
    }
    Some(file)
}

/// Writes beside the file and then takes its name. It neither lists the folder nor needs to set
/// permissions, since a school's share may refuse both.
fn replace(path: &Path, expected: Expected, fill: Fill<'_>) -> Result<(), StoreError> {
    let folder = path.parent().unwrap_or(path);
    let mut new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = path.metadata() {
        _ = new.as_file().set_permissions(old.permissions());
    }
    fill(new.as_file_mut())?;
    new.as_file().sync_all()?;
    let mut new = new.into_temp_path();
    if expected == Expected::Nothing {
        match new.persist_noclobber(path) {
            // Some shares have no such step, and get the one below.
            Err(failed) if failed.error.kind() != ErrorKind::AlreadyExists => new = failed.path,
            done => return done.map_err(|failed| failed.error.into()),
        }
    }
    let _lock = (expected != Expected::Anything).then(lock);
    expected.check(|| at(path).bytes())?;
    new.persist(path).map_err(|failed| failed.error.into())
}

impl Store for Disk {
    fn open(&self, path: &Path) -> Result<Box<dyn Reader>, StoreError> {
        Ok(Box::new(File::open(path)?))
    }

    fn write(&self, path: &Path, expected: Expected, fill: Fill<'_>) -> Result<(), StoreError> {
        match path.metadata() {
            Ok(_) if expected == Expected::Nothing => Err(StoreError::Changed),
            Ok(old) if old.is_dir() => Err(StoreError::IsFolder),
            Ok(old) if old.permissions().readonly() => Err(StoreError::Forbidden),
            // A device or a pipe must be written to, not replaced.
            Ok(old) if !old.is_file() => fill(&mut File::create(path)?),
            _ => replace(&self.real(path).unwrap_or_else(|| self.absolute(path)), expected, fill),
        }
    }

    fn list(&self, path: &Path) -> Result<Box<dyn Iterator<Item = Entry>>, StoreError> {
        Ok(Box::new(path.read_dir()?.flatten().filter_map(|entry| {
            let own = entry.file_type().ok().filter(|kind| !kind.is_symlink());
            let kind = own.or_else(|| Some(entry.path().metadata().ok()?.file_type()))?;
            (kind.is_dir() || kind.is_file())
                .then(|| Entry { name: entry.file_name(), is_folder: kind.is_dir() })
        })))
    }

    fn facts(&self, path: &Path) -> Result<Facts, StoreError> {
        let facts = path.metadata()?;
        let changed = facts.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Ok(Facts {
            is_file: facts.is_file(),
            is_folder: facts.is_dir(),
            size: facts.len(),
            changed: changed.unwrap_or_default(),
        })
    }

    fn make_folder(&self, path: &Path) -> Result<(), StoreError> {
        Ok(fs::create_dir(path)?)
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<(), StoreError> {
        let _lock = lock();
        // Where case does not count, a name in other letters is still the file's own.
        if to.symlink_metadata().is_ok() && self.real(from) != self.real(to) {
            return Err(StoreError::Changed);
        }
        Ok(fs::rename(from, to)?)
    }

    fn remove(&self, path: &Path) -> Result<(), StoreError> {
        Ok(if path.symlink_metadata()?.is_dir() {
            fs::remove_dir(path)
        } else {
            fs::remove_file(path)
        }?)
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
    }

    fn real(&self, path: &Path) -> Option<PathBuf> {
        path.canonicalize().ok()
    }

    fn shown(&self, path: &Path) -> String {
        path.to_string_lossy().into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::system::Memory;

    fn names(folder: &Location) -> Vec<std::ffi::OsString> {
        let mut names = Vec::from_iter(folder.entries().map(|entry| entry.name));
        names.sort();
        names
    }

    /// What the other tests show in memory then holds for the disk too.
    #[test]
    fn the_disk_and_memory_keep_the_same_promises() {
        let scratch = tempfile::TempDir::new().unwrap();
        for root in [at(scratch.path()), Location::root_of(Memory::default())] {
            let (folder, changed) = (root.join("a/b"), Err(StoreError::Changed));
            let [file, other] = ["x.bal", "y.bal"].map(|name| folder.join(name));
            assert_eq!(file.read_if_there(), Ok(None));
            assert!(file.save(b"no folder").is_err());
            assert_eq!(file.write(Expected::still(Some(b"")), b"one"), changed);
            file.create(b"one").unwrap();
            assert_eq!(file.write(Expected::Nothing, b"two"), changed);
            assert_eq!(file.write(Expected::still(Some(b"eno")), b"two"), changed);
            file.write(Expected::still(Some(b"one")), b"two").unwrap();
            let pieces = [Ok(b"half"), Err(StoreError::Full.into())];
            assert!(file.save_in_pieces(pieces).is_err());
            other.create(b"other").unwrap();
            assert_eq!([other.rename(&file), folder.create_folder()], [changed.clone(), changed]);
            assert_eq!(file.create_numbered(b"").unwrap().name(), "x (2).bal");
            assert_eq!(names(&folder), ["x (2).bal", "x.bal", "y.bal"]);
            assert!(folder.remove().is_err() && folder.read().is_err());
            root.join("a").rename(&root.join("c")).unwrap();
            assert_eq!(root.join("c/b/X").find(".bal").read().unwrap(), b"two");
            root.join("c").remove_all().unwrap();
            assert!(names(&root).is_empty());
        }
    }

    #[test]
    fn changes_from_several_threads_all_stay() {
        let scratch = tempfile::TempDir::new().unwrap();
        let file = at(scratch.path()).join("count");
        let add = |_: &u32| file.update(|old| Ok(old.unwrap_or_default() + "x")).is_ok();
        let added: usize = std::thread::scope(|scope| {
            let threads = [(); 4].map(|()| scope.spawn(|| (0..15).filter(add).count()));
            threads.map(|thread| thread.join().unwrap()).iter().sum()
        });
        assert!(added > 15 && file.read().unwrap().len() == added);
    }

    #[cfg(unix)]
    #[test]
    fn removing_a_folder_spares_what_a_link_in_it_leads_to() {
        let scratch = tempfile::TempDir::new().unwrap();
        let [kept, gone] = ["kept/a", "gone/b"].map(|name| at(scratch.path()).join(name));
        [&kept, &gone].iter().for_each(|file| file.create(b"").unwrap());
        std::os::unix::fs::symlink(kept.parent().path(), gone.with_name("link").path()).unwrap();
        gone.parent().remove_all().unwrap();
        assert!(kept.exists() && !gone.parent().exists());
    }
}
