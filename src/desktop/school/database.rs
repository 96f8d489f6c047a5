//! The one SQLite file with all of a school's data.

use std::path::Path;

use rusqlite::{Connection, ErrorCode, OptionalExtension, Params, Row};
use serde::Serialize;

use super::call::Refusal;
use super::{School, lock};
use crate::core::locale::{Alphabet, Language, Message};

pub(super) const FILE: &str = "baltik.sqlite";
pub(super) const VERSION: i64 = 1;

/// A commit is on the disk before it is confirmed, what is erased is overwritten, and no second
/// server can open the file.
const SETTINGS: &str = "PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF;";

/// 128 bits from the operating system.
pub(super) fn secret() -> Result<String, Message> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(failure)?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

pub(super) fn failure(cause: impl ToString) -> Message {
    Message::new("file-other").with("cause", cause.to_string())
}

pub(super) fn explain(error: &rusqlite::Error) -> Message {
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy) => Message::new("school-in-use"),
        Some(ErrorCode::DiskFull) => Message::new("file-disk-full"),
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
            Message::new("school-version")
        }
        _ => failure(error),
    }
}

pub(super) fn open(file: &Path) -> Result<Connection, Message> {
    let secret = secret()?;
    let open = || {
        let mut database = Connection::open(file)?;
        database.execute_batch(SETTINGS)?;
        database.set_prepared_statement_cache_capacity(64);
        let change =
            database.transaction_with_behavior(rusqlite::TransactionBehavior::Exclusive)?;
        let version: i64 = change.query_row("PRAGMA user_version", [], |row| row.get(0))?;
        if version == 0 {
            change.execute_batch(include_str!("schema.sql"))?;
            change.execute("INSERT INTO school VALUES (?)", [secret])?;
            change.pragma_update(None, "user_version", VERSION)?;
        }
        change.commit()?;
        Ok([0, VERSION].contains(&version).then_some(database))
    };
    open().map_err(|error| explain(&error))?.ok_or_else(|| Message::new("school-version"))
}

/// The ways in which the server asks.
pub(super) trait Queries {
    fn change(&self, sql: &str, values: impl Params) -> rusqlite::Result<usize>;

    fn all<T>(&self, sql: &str, values: impl Params) -> rusqlite::Result<Vec<T>>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>;

    fn first<T>(&self, sql: &str, values: impl Params) -> rusqlite::Result<Option<T>>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>;

    /// With no row, the page is not there.
    fn one<T>(&self, sql: &str, values: impl Params) -> Result<T, Refusal>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
    {
        self.first(sql, values)?.ok_or_else(Refusal::missing)
    }
}

impl Queries for Connection {
    fn change(&self, sql: &str, values: impl Params) -> rusqlite::Result<usize> {
        self.prepare_cached(sql)?.execute(values)
    }

    fn all<T>(&self, sql: &str, values: impl Params) -> rusqlite::Result<Vec<T>>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
    {
        self.prepare_cached(sql)?.query_map(values, |row| row.try_into())?.collect()
    }

    fn first<T>(&self, sql: &str, values: impl Params) -> rusqlite::Result<Option<T>>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
    {
        self.prepare_cached(sql)?.query_row(values, |row| row.try_into()).optional()
    }
}

/// Declares a struct that is read from the columns with its fields' names.
macro_rules! record {
    ($(#[$about:meta])* struct $name:ident { $($(#[$doc:meta])* $field:ident: $kind:ty),* $(,)? }) => {
        $(#[$about])*
        pub(super) struct $name { $($(#[$doc])* pub(super) $field: $kind),* }

        impl TryFrom<&rusqlite::Row<'_>> for $name {
            type Error = rusqlite::Error;

            fn try_from(row: &rusqlite::Row<'_>) -> rusqlite::Result<Self> {
                Ok(Self { $($field: row.get(stringify!($field))?),* })
            }
        }
    };
}
pub(super) use record;

record! {
    #[derive(Serialize)]
    struct Class { id: i64, name: String, language: String, is_open: bool, is_paused: bool, note: String, noted: i64 }
}

record! {
    #[derive(Serialize)]
    struct Pupil { id: i64, class: i64, name: String, key: String, password: String, hand: Option<i64>, revision: i64 }
}

impl Class {
    pub(super) fn language(&self) -> Language {
        Language::from_code(&self.language).unwrap_or(Language::English)
    }
}

impl School {
    /// Every call waits for this, so nothing slow may be done while it is held.
    pub(super) fn data(&self) -> std::sync::MutexGuard<'_, Connection> {
        lock(&self.database)
    }

    pub(super) fn class(&self, id: i64) -> Result<Class, Refusal> {
        self.data().one("SELECT * FROM class WHERE id = ?", [id])
    }

    pub(super) fn pupil(&self, id: i64) -> Result<Pupil, Refusal> {
        self.data().one("SELECT * FROM pupil WHERE id = ?", [id])
    }

    pub(super) fn classes(&self) -> Result<Vec<Class>, Refusal> {
        let mut classes: Vec<Class> = self.data().all("SELECT * FROM class", [])?;
        classes.sort_by_cached_key(|class| Alphabet::of(self.language).key(&class.name));
        Ok(classes)
    }

    pub(super) fn pupils(&self, class: &Class) -> Result<Vec<Pupil>, Refusal> {
        let mut pupils: Vec<Pupil> =
            self.data().all("SELECT * FROM pupil WHERE class = ?", [class.id])?;
        pupils.sort_by_cached_key(|pupil| Alphabet::of(class.language()).key(&pupil.name));
        Ok(pupils)
    }

    /// Removes a row with all that hangs on it, and leaves none of it in the file or its log.
    pub(super) fn erase(&self, sql: &str, id: i64) -> Result<(), Refusal> {
        let data = self.data();
        data.change(sql, [id])?;
        data.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE);")?;
        let left: Vec<(i64,)> = data.all("SELECT id FROM pupil", [])?;
        drop(data);
        lock(&self.present).retain(|pupil, _| left.contains(&(*pupil,)));
        *lock(&self.import) = None;
        Ok(())
    }
}
