//! One class as one file: a SQLite database with that class's rows, and neither the secret nor sessions.

use rusqlite::Connection;

use super::call::{Call, Handled, Refusal, Reply};
use super::database::{self, Queries, VERSION};
use crate::core::locale::Message;

const OF_PUPILS: &str = "pupil IN (SELECT id FROM main.pupil WHERE class = ?1)";

/// Each table, which of its rows are the class's, and its columns as they are restored. There `?1`
/// is the new class, and `?2` is added to each pupil's id.
const TABLES: [(&str, &str, &str); 7] = [
    ("class", "id = ?1", "?1, name, language, is_open, 0, '', 0"),
    (
        "pupil",
        "class = ?1",
        "id + ?2, ?1, name, lower(hex(randomblob(16))), password, NULL, revision",
    ),
    ("assignment", "class = ?1", "?1, exercise, position, state, stored, folder, edition"),
    ("file", OF_PUPILS, "pupil + ?2, path, revision, writer, serial, time, size, bytes"),
    ("trial", OF_PUPILS, "pupil + ?2, exercise, points, best, failures, kind, mistake"),
    (
        "mark",
        OF_PUPILS,
        "pupil + ?2, exercise, time, points, reason, extra, total, comment, is_returned, is_new, work",
    ),
    ("hand_in", OF_PUPILS, "NULL, pupil + ?2, exercise, time, work"),
];

const SPARE: &std::ffi::CStr = c"spare";

/// Does some work with an empty database in memory beside the school's.
fn with_spare<T>(
    data: &mut Connection,
    work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>,
) -> rusqlite::Result<T> {
    data.execute_batch("ATTACH ':memory:' AS spare")?;
    let result = work(data);
    data.execute_batch("DETACH spare").and(result)
}

pub(super) fn back_up(call: &Call) -> Handled {
    let class = call.class()?;
    let bytes = with_spare(&mut call.school.data(), |data| {
        for (table, rows, _) in TABLES {
            data.execute(
                &format!("CREATE TABLE spare.{table} AS SELECT * FROM main.{table} WHERE {rows}"),
                [class.id],
            )?;
        }
        data.pragma_update(Some("spare"), "user_version", VERSION)?;
        Ok(data.serialize(SPARE)?.to_vec())
    })?;
    Ok(Reply::download(&format!("{}.baltik", class.name), bytes))
}

/// It is tried on a connection of its own, since a damaged database cannot be detached again.
fn is_backup(bytes: &[u8]) -> rusqlite::Result<bool> {
    let mut alone = Connection::open_in_memory()?;
    alone.deserialize_read_exact(c"main", bytes, bytes.len(), true)?;
    let number = |sql: &str| alone.query_row(sql, [], |row| row.get::<_, i64>(0));
    // A view in the place of a table could run for ever.
    Ok(number("PRAGMA user_version")? == VERSION
        && number("SELECT count(*) FROM sqlite_schema WHERE type <> 'table' OR name = 'school'")?
            == 0
        && number("SELECT count(*) FROM pragma_quick_check WHERE quick_check <> 'ok'")? == 0
        && number("SELECT count(*) FROM class")? == 1)
}

/// It always makes a new class, so it can replace nothing.
pub(super) fn restore(call: &Call) -> Handled {
    let (_, bytes) = call.files.first().ok_or(Message::new("teach-no-file"))?;
    if !is_backup(bytes).unwrap_or(false) {
        return Err(Message::new("teach-no-backup").into());
    }
    let restored = with_spare(&mut call.school.data(), |data| {
        data.deserialize_read_exact(SPARE, &bytes[..], bytes.len(), true)?;
        let change = data.transaction()?;
        let number = |sql: &str| change.query_row(sql, [], |row| row.get::<_, i64>(0));
        let last = |table| {
            number(&format!(
                "SELECT coalesce(max(seq), 0) FROM main.sqlite_sequence WHERE name = '{table}'"
            ))
        };
        let (class, offset) = (
            last("class")? + 1,
            last("pupil")? + 1 - number("SELECT coalesce(min(id), 0) FROM spare.pupil")?,
        );
        for (table, _, columns) in TABLES {
            change.execute(&format!("INSERT INTO main.{table} SELECT {columns} FROM spare.{table} WHERE ?1 + ?2 NOT NULL"), (class, offset))?;
        }
        // Pupils must not have to choose between the two.
        change.change("UPDATE class SET is_open = 0, name = name || ' (2)' WHERE id = ?1 AND name IN (SELECT name FROM class WHERE id <> ?1)", [class])?;
        change.commit().map(|()| class)
    });
    let is_full =
        |error: &rusqlite::Error| error.sqlite_error_code() == Some(rusqlite::ErrorCode::DiskFull);
    match restored {
        Ok(class) => {
            call.school.queue.wake();
            Ok(Reply::to_class(class, "/pupils"))
        }
        Err(error) if is_full(&error) => Err(Refusal::from(database::explain(&error))),
        _ => Err(Message::new("teach-no-backup").into()),
    }
}
