//! A class's exercises: the built-in ones, the teacher's own, and which of them are assigned.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use rusqlite::Connection;
use serde_json::json;

use super::call::{Call, Handled, Refusal, Reply};
use super::database::{Class, Queries, record};
use super::{School, lock, pages};
use crate::classroom::{Exercise, FREE_WORK, OWN_EXERCISES};
use crate::core::locale::{Language, Message};
use crate::project::{self, Folder, archive};
use crate::system::Location;

/// The states of an assignment, as `schema.sql` has them.
pub(super) const EARLIER: i64 = 1;
pub(super) const TODAY: i64 = 2;

/// Every pupil's studio holds all that are assigned, in memory.
const LARGEST_EXERCISE: usize = 4 << 20;
const MOST_OWN: i64 = 200;
const MOST_CACHED: usize = 256;

record! {
    struct Assignment { exercise: String, state: i64, stored: Option<i64> }
}

pub(super) struct Known {
    pub(super) exercise: Exercise,
    /// It changes when a teacher's own is replaced.
    pub(super) identity: String,
    titles: [String; 4],
    /// The most points in all, and of those the ones that need a person.
    pub(super) most: (u32, u32),
}

/// By their identities.
#[derive(Default)]
pub(super) struct Cache(Mutex<HashMap<String, Arc<Known>>>);

fn manual_points(exercise: &Exercise) -> Result<u32, Message> {
    Ok(exercise
        .manifest()?
        .parts
        .iter()
        .filter(|part| part.is_manual)
        .map(|part| part.points)
        .sum())
}

impl Known {
    fn of(exercise: Exercise, identity: String) -> Result<Self, Message> {
        let manifest = exercise.manifest()?;
        let manual = manual_points(&exercise)?;
        let mut titles = <[String; 4]>::default();
        Language::ALL
            .into_iter()
            .for_each(|language| titles[language.index()] = exercise.title(language));
        Ok(Self { titles, most: (manifest.points(), manual), exercise, identity })
    }

    pub(super) fn title(&self, language: Language) -> &str {
        &self.titles[language.index()]
    }
}

/// A zip as a folder of exercises has it: under the name that a pupil's studio gives that folder.
fn unzip(zip: Vec<u8>) -> Option<Location> {
    let name = format!("{OWN_EXERCISES}.zip");
    project::exercises_in(&Folder::holding("", vec![(name.clone(), zip)]).entry(&name))
}

impl School {
    pub(super) fn assignments(&self, class: i64) -> Result<Vec<Assignment>, Refusal> {
        Ok(self.data().all(
            "SELECT exercise, state, stored FROM assignment WHERE class = ? ORDER BY position",
            [class],
        )?)
    }

    /// A built-in exercise with points, or one of the class's own.
    pub(super) fn exercise(&self, class: i64, key: &str) -> Result<Option<Arc<Known>>, Refusal> {
        let sql =
            "SELECT stored FROM assignment WHERE class = ? AND exercise = ? AND stored IS NOT NULL";
        let stored = self.data().first(sql, (class, key))?.map(|(stored,)| stored);
        self.known(class, &Assignment { exercise: key.to_owned(), state: 0, stored })
    }

    pub(super) fn known(
        &self,
        class: i64,
        Assignment { exercise: key, stored, .. }: &Assignment,
    ) -> Result<Option<Arc<Known>>, Refusal> {
        let identity =
            stored.map_or_else(|| key.clone(), |stored| format!("{class} {stored} {key}"));
        // A key that a pupil has made up must not pass for another class's identity.
        if stored.is_none() && key.contains(' ') {
            return Ok(None);
        }
        if let Some(known) = lock(&self.exercises.0).get(&identity) {
            return Ok(Some(Arc::clone(known)));
        }
        let exercise = match stored {
            None => Exercise::named(key).filter(|it| it.id == *key && it.has_parts() == Ok(true)),
            Some(_) => {
                let (zip,) = self.data().one(
                    "SELECT folder FROM assignment WHERE class = ? AND exercise = ?",
                    (class, key),
                )?;
                unzip(zip).and_then(|folder| Exercise::all_in(&folder).pop())
            }
        };
        let Some(exercise) = exercise else { return Ok(None) };
        let (known, mut cache) =
            (Arc::new(Known::of(exercise, identity.clone())?), lock(&self.exercises.0));
        if cache.len() >= MOST_CACHED {
            cache.clear();
        }
        cache.insert(identity, Arc::clone(&known));
        Ok(Some(known))
    }
}

/// Gives an exercise a column in the class's gradebook, if it has none.
pub(super) fn list(data: &Connection, class: i64, exercise: &str) -> rusqlite::Result<usize> {
    let position = "(SELECT coalesce(max(position), 0) + 1 FROM assignment WHERE class = ?1)";
    data.change(&format!("INSERT OR IGNORE INTO assignment (class, exercise, position, state) VALUES (?1, ?2, {position}, 0)"), (class, exercise))
}

/// The pupils' editions of the teacher's own exercises that are assigned to the caller, file by file.
pub(super) fn editions(call: &Call) -> Handled {
    let class = call.caller()?.class;
    let sql =
        "SELECT edition FROM assignment WHERE class = ? AND state > 0 AND edition IS NOT NULL";
    let (zips, mut files): (Vec<(Vec<u8>,)>, _) =
        (call.school.data().all(sql, [class])?, Vec::new());
    for folder in zips.into_iter().filter_map(|(zip,)| unzip(zip).map(Folder)) {
        let own = folder.read_all(&folder.paths(project::SCENE_DEPTH + 1))?.into_iter();
        files.extend(own.map(|(path, bytes)| json!({ "path": format!("{OWN_EXERCISES}/{path}"), "time": 0, "bytes": BASE64_STANDARD.encode(bytes) })));
    }
    Ok(Reply::json(&files))
}

/// Each exercise that the class could be given: its key, its title, its points and its state.
pub(super) fn choices(call: &Call, class: &Class) -> Result<Vec<serde_json::Value>, Refusal> {
    let mut all = call.school.assignments(class.id)?;
    all.retain(|it| it.exercise != FREE_WORK);
    let state_of = |key: &str| all.iter().find(|it| it.exercise == key).map_or(0, |it| it.state);
    let mut built_in = Exercise::built_in();
    built_in.sort_by_key(|exercise| exercise.topic().is_none());
    let built_in = Vec::from_iter(built_in.into_iter().map(|it| Assignment {
        state: state_of(&it.id),
        exercise: it.id,
        stored: None,
    }));
    let mut choices = Vec::new();
    for assignment in all.iter().filter(|it| it.stored.is_some()).chain(&built_in) {
        let Some(known) = call.school.known(class.id, assignment)? else { continue };
        let topic = known
            .exercise
            .topic_name(call.language)
            .unwrap_or_else(|| call.language.say("launcher-games"));
        let topic =
            if assignment.stored.is_some() { call.language.say("teach-own") } else { topic };
        choices.push(json!({ "key": assignment.exercise, "title": known.title(call.language), "topic": topic, "most": known.most.0, "state": assignment.state }));
    }
    Ok(choices)
}

pub(super) fn page(call: &Call) -> Handled {
    let class = call.class()?;
    let sql = "SELECT class, exercise, stored FROM assignment WHERE class <> ? AND stored IS NOT NULL ORDER BY stored DESC";
    let (elsewhere, mut others): (Vec<(i64, String, i64)>, _) =
        (call.school.data().all(sql, [class.id])?, Vec::new());
    for (other, exercise, stored) in elsewhere {
        let name = call.school.class(other)?.name;
        let known = call.school.known(
            other,
            &Assignment { exercise: exercise.clone(), state: 0, stored: Some(stored) },
        )?;
        others.extend(known.map(|known| {
            (format!("{other} {exercise}"), format!("{} ({name})", known.title(call.language)))
        }));
    }
    pages::fill(
        "exercises.html",
        call.language,
        json!({ "choices": choices(call, &class)?, "others": others, "class": class }),
    )
}

/// Makes the exercises that are ticked today's. Those of before stay open unless they are taken back.
pub(super) fn assign(call: &Call) -> Handled {
    let (class, school) = (call.class()?, &call.school);
    let wanted = Vec::from_iter(call.all("today"));
    for key in &wanted {
        school.exercise(class.id, key)?.ok_or_else(Refusal::missing)?;
    }
    let mut data = school.data();
    let change = data.transaction()?;
    let set = |key: &str, state| {
        change.change(
            "UPDATE assignment SET state = ? WHERE class = ? AND exercise = ?",
            (state, class.id, key),
        )
    };
    if let Some(key) = call.given("withdraw") {
        set(key, 0)?;
    } else {
        change.change(
            "UPDATE assignment SET state = ? WHERE class = ? AND state = ?",
            (EARLIER, class.id, TODAY),
        )?;
        for key in wanted {
            list(&change, class.id, key)?;
            set(key, TODAY)?;
        }
    }
    change.commit()?;
    Ok(Reply::to_class(class.id, if call.given("withdraw").is_some() { "/exercises" } else { "" }))
}

pub(super) fn offer(call: &Call) -> Handled {
    *lock(&call.school.offered) = Some(call.body.to_vec()).filter(|zip| !zip.is_empty());
    Ok(Reply::to("/teacher"))
}

/// The title of the exercise that the studio has offered.
pub(super) fn offered(call: &Call) -> Option<String> {
    let zip = lock(&call.school.offered).clone()?;
    Some(Exercise::all_in(&unzip(zip)?).pop()?.title(call.language))
}

/// Stores a zip's or a folder's exercises, another class's, or the one that the studio has offered.
pub(super) fn add_own(call: &Call) -> Handled {
    let (class, school) = (call.class()?, &call.school);
    let zip = match (&call.files[..], call.field("other").split_once(' ')) {
        ([], Some((other, key))) => {
            let (zip,) = school.data().one(
                "SELECT folder FROM assignment WHERE class = ? AND exercise = ?",
                (other, key),
            )?;
            zip
        }
        ([], None) => lock(&school.offered)
            .take_if(|_| call.given("offered").is_some())
            .ok_or(Message::new("teach-no-file"))?,
        ([(_, zip)], _) => zip.clone(),
        (files, _) => archive::pack(files.to_vec())?,
    };
    let mut exercises =
        unzip(zip.clone()).map(|folder| Exercise::all_in(&folder)).unwrap_or_default();
    if exercises.is_empty() {
        return Err(Message::new("launcher-no-exercises").into());
    }
    let key = |exercise: &Exercise| format!("{OWN_EXERCISES} - {}", exercise.id);
    let assignments = school.assignments(class.id)?;
    let is_taken = |exercise: &Exercise| assignments.iter().any(|it| it.exercise == key(exercise));
    let taken = Vec::from_iter(
        exercises.iter().filter(|it| is_taken(it)).map(|it| it.title(call.language)),
    );
    match call.field("namesakes") {
        "replace" => {}
        "keep" => {
            for exercise in &mut exercises {
                let (stem, mut number) = (exercise.id.clone(), 1);
                while is_taken(exercise) {
                    number += 1;
                    exercise.id = format!("{stem}-{number}");
                }
            }
        }
        _ if taken.is_empty() => {}
        _ => {
            *lock(&school.offered) = Some(zip);
            return pages::fill(
                "namesakes.html",
                call.language,
                json!({ "class": class, "titles": taken.join(", ") }),
            );
        }
    }
    let zips: Vec<_> = exercises
        .iter()
        .map(|it| zips(it, call.language).map_err(|problem| problem.in_file(&it.id)))
        .collect::<Result<_, _>>()?;
    let mut data = school.data();
    let change = data.transaction()?;
    for (exercise, [folder, edition]) in exercises.iter().zip(zips) {
        // A whole term's are only stored, and one by itself is meant for now.
        store(
            &change,
            class.id,
            &key(exercise),
            (school.now(), folder, edition),
            exercises.len() == 1,
        )?;
        let sql = "UPDATE mark SET extra = min(extra, nullif(?, 0)) WHERE exercise = ? AND pupil IN (SELECT id FROM pupil WHERE class = ?)";
        change.change(sql, (manual_points(exercise)?, key(exercise), class.id))?;
    }
    let (count,): (i64,) =
        change.one("SELECT count(stored) FROM assignment WHERE class = ?", [class.id])?;
    if count > MOST_OWN {
        return Err(Message::new("teach-too-many").with("limit", MOST_OWN).into());
    }
    change.commit()?;
    school.queue.wake();
    Ok(Reply::to_class(class.id, "/exercises"))
}

/// A sound exercise's folder, and its pupils' edition.
fn zips(exercise: &Exercise, language: Language) -> Result<[Vec<u8>; 2], Message> {
    exercise.problems(language).into_iter().next().map_or(Ok(()), Err)?;
    exercise.has_parts()?.then_some(()).ok_or(Message::new("grade-no-parts"))?;
    let zips = [archive::pack(exercise.files()?)?, archive::pack(exercise.pupils_files()?)?];
    let too_large = || Message::new("zip-too-large").with("megabytes", LARGEST_EXERCISE >> 20);
    zips.iter().all(|zip| zip.len() <= LARGEST_EXERCISE).then_some(zips).ok_or_else(too_large)
}

fn store(
    data: &Connection,
    class: i64,
    key: &str,
    (now, folder, edition): (i64, Vec<u8>, Vec<u8>),
    is_for_today: bool,
) -> rusqlite::Result<()> {
    list(data, class, key)?;
    let sql = "UPDATE assignment SET stored = max(?, coalesce(stored, 0) + 1), folder = ?, edition = ?, state = max(state, ?) WHERE class = ? AND exercise = ?";
    data.change(sql, (now, folder, edition, if is_for_today { TODAY } else { 0 }, class, key))?;
    // What was handed in for an earlier form of it is marked again.
    let theirs = "exercise = ?2 AND pupil IN (SELECT id FROM pupil WHERE class = ?1)";
    data.change(&format!("INSERT INTO hand_in SELECT NULL, pupil, exercise, time, work FROM mark WHERE work IS NOT NULL AND {theirs}"), (class, key))?;
    data.change(&format!("DELETE FROM trial WHERE {theirs}"), (class, key)).map(drop)
}
