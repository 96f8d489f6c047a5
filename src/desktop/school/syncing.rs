//! A pupil's one call while they work: their changes go in, and the others' and the teacher's come out.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::board::Sighting;
use super::call::{Call, Handled, Refusal, Reply};
use super::database::{Pupil, Queries};
use super::{School, gradebook, lock};
use crate::classroom::Sending;
use crate::project::names;

pub(super) const LARGEST_REQUEST: usize = 8 << 20;
/// The same is in web/src/link.ts.
pub(super) const LARGEST_FILE: usize = 4 << 20;
/// What one pupil may keep, earlier versions included: bytes, and files and folders.
const ROOM: (i64, i64) = (16 << 20, 10_000);
/// A path's most bytes and most names.
const LONGEST_PATH: (usize, usize) = (1000, 16);
/// Of one pupil's hand-ins that wait to be marked, and of one call's changes.
const MOST_WAITING: i64 = 8;
const MOST_CHANGES: usize = 500;

#[derive(Deserialize)]
struct Request {
    /// The last revision that the tab has heard of.
    since: i64,
    #[serde(default)]
    changes: Vec<Change>,
    hand: Option<bool>,
    sighting: Option<Sighting>,
}

#[derive(Deserialize)]
struct Change {
    #[serde(flatten)]
    file: File,
    /// The revision that it was made from.
    base: i64,
    writer: String,
    serial: i64,
}

/// With no time it has been removed, and with no bytes it is a folder.
#[derive(Serialize, Deserialize)]
struct File {
    path: String,
    time: Option<i64>,
    /// In Base64.
    bytes: Option<String>,
}

enum Fate {
    Stored,
    /// The server has this or a later one of the same tab's.
    Known,
    /// Another tab has changed the work meanwhile, and its change stays.
    Refused,
    NoRoom,
}

/// One call's changes, which are stored together or not at all.
struct Storing<'a> {
    school: &'a School,
    data: &'a Connection,
    pupil: &'a Pupil,
    /// What is left of [`ROOM`].
    room: (i64, i64),
}

pub(super) fn sync(call: &Call) -> Handled {
    let request: Request = serde_json::from_slice(&call.body).map_err(|_| Refusal::malformed())?;
    let (school, pupil) = (&*call.school, call.caller()?);
    let is_sound = |change: &Change| is_path(&change.file.path) && change.writer.len() <= 40;
    if request.changes.len() > MOST_CHANGES || !request.changes.iter().all(is_sound) {
        return Err(Refusal::malformed());
    }
    let is_edit = |change: &Change| is_work(&change.file.path);
    let has_edited = request.changes.iter().any(is_edit);
    let mut reply = exchange(school, pupil.id, &request)?;
    lock(&school.present).entry(pupil.id).or_default().see(
        request.sighting,
        has_edited,
        school.system.clock.ticks(),
    );
    reply["bulletin"] = json!(gradebook::bulletin(school, pupil.id)?);
    Ok(Reply::json(&reply))
}

fn is_path(path: &str) -> bool {
    let is_name = |name| !["", ".", ".."].contains(&name);
    path.len() <= LONGEST_PATH.0
        && path.split('/').count() <= LONGEST_PATH.1
        && path.split('/').all(is_name)
}

/// What a pupil edits. Of anything else, such as a preference, the last writer's is as good as any.
fn is_work(path: &str) -> bool {
    names::is_work(path) && !path.contains("/.")
}

fn exchange(school: &School, pupil: i64, request: &Request) -> Result<serde_json::Value, Refusal> {
    let mut data = school.data();
    let data = data.transaction()?;
    let pupil: Pupil = data.one("SELECT * FROM pupil WHERE id = ?", [pupil])?;
    let (mut refused, mut unkept, mut wanted, mut revision) =
        (Vec::new(), Vec::new(), Vec::new(), pupil.revision);
    if !request.changes.is_empty() {
        let (bytes, count): (i64, i64) = data
            .one("SELECT coalesce(sum(size), 0), count(*) FROM file WHERE pupil = ?", [pupil.id])?;
        let mut storing =
            Storing { school, data: &data, pupil: &pupil, room: (ROOM.0 - bytes, ROOM.1 - count) };
        for change in &request.changes {
            let path = &change.file.path;
            match storing.store(change)? {
                Fate::Stored => revision = pupil.revision + 1,
                Fate::Known => wanted.push(path),
                Fate::Refused => refused.push(path),
                Fate::NoRoom => unkept.push(path),
            }
        }
        data.change("UPDATE pupil SET revision = ? WHERE id = ?", (revision, pupil.id))?;
    }
    if let Some(is_up) = request.hand {
        data.change(
            "UPDATE pupil SET hand = ? WHERE id = ?",
            (is_up.then(|| pupil.hand.unwrap_or(school.now())), pupil.id),
        )?;
    }
    let columns = "SELECT path, time, bytes FROM file WHERE pupil = ?1";
    let mut files: Vec<(String, Option<i64>, Option<Vec<u8>>)> = data.all(
        &format!("{columns} AND revision > ?2 AND revision <= ?3"),
        (pupil.id, request.since, pupil.revision),
    )?;
    for path in wanted.iter().chain(&refused) {
        files.extend(data.first(&format!("{columns} AND path = ?2"), (pupil.id, path))?);
    }
    data.commit()?;
    let files = files.into_iter().map(|(path, time, bytes)| File {
        path,
        time,
        bytes: bytes.map(|it| BASE64_STANDARD.encode(it)),
    });
    Ok(
        json!({ "revision": revision, "files": Vec::from_iter(files), "refused": refused, "unkept": unkept }),
    )
}

impl Storing<'_> {
    fn store(&mut self, change: &Change) -> Result<Fate, Refusal> {
        let (File { path, time, bytes }, pupil) = (&change.file, self.pupil.id);
        let bytes = bytes
            .as_ref()
            .filter(|_| time.is_some())
            .map(|it| BASE64_STANDARD.decode(it))
            .transpose()
            .map_err(|_| Refusal::malformed())?;
        let size = bytes.as_ref().map_or(0, Vec::len);
        if size > LARGEST_FILE {
            return Ok(Fate::NoRoom);
        }
        if let Some((sending, exercise)) = Sending::of_path(path) {
            return bytes.map_or(Ok(Fate::Known), |zip| self.submit(sending, exercise, zip));
        }
        let sql = "SELECT revision, writer, serial, size, bytes IS ? FROM file WHERE pupil = ? AND path = ?";
        let old: Option<(i64, String, i64, i64, bool)> =
            self.data.first(sql, (&bytes, pupil, path))?;
        let growth = match &old {
            Some((_, writer, serial, ..))
                if *writer == change.writer && *serial >= change.serial =>
            {
                return Ok(Fate::Known);
            }
            Some((revision, writer, _, _, false))
                if *writer != change.writer && *revision > change.base && is_work(path) =>
            {
                return Ok(Fate::Refused);
            }
            Some((.., before, _)) => (size as i64 - before, 0),
            None if time.is_none() => return Ok(Fate::Known),
            None => (size as i64, 1),
        };
        if growth.0 > self.room.0.max(0) || growth.1 > self.room.1.max(0) {
            return Ok(Fate::NoRoom);
        }
        self.room = (self.room.0 - growth.0, self.room.1 - growth.1);
        // Versions come and go with every save, and no other tab needs to hear of their going.
        if time.is_none() && path.contains("/.") {
            self.room.1 +=
                self.data.change("DELETE FROM file WHERE pupil = ? AND path = ?", (pupil, path))?
                    as i64;
        } else {
            let row = (
                pupil,
                path,
                self.pupil.revision + 1,
                &change.writer,
                change.serial,
                time,
                size as i64,
                &bytes,
            );
            self.data.change("INSERT OR REPLACE INTO file VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)?;
        }
        Ok(Fate::Stored)
    }

    fn submit(&self, sending: Sending, exercise: &str, zip: Vec<u8>) -> Result<Fate, Refusal> {
        let (pupil, queue) = (self.pupil.id, &self.school.queue);
        if sending == Sending::Check {
            queue.check(pupil, exercise, zip);
            return Ok(Fate::Known);
        }
        let (waiting,): (i64,) =
            self.data.one("SELECT count(*) FROM hand_in WHERE pupil = ?", [pupil])?;
        if waiting >= MOST_WAITING {
            return Ok(Fate::NoRoom);
        }
        self.data.change(
            "INSERT INTO hand_in VALUES (NULL, ?, ?, ?, ?)",
            (pupil, exercise, self.school.now(), zip),
        )?;
        queue.wake();
        Ok(Fate::Known)
    }
}
