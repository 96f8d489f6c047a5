//! A class's pupils: the pasted list, their cards, and changing or erasing one.

use serde_json::json;

use super::call::{Call, Handled, Refusal, Reply};
use super::database::{self, Queries};
use super::{joining, lock, pages};
use crate::classroom::roster;
use crate::core::locale::Message;
use crate::project::names;

const MOST_PUPILS: usize = 60;
const LONGEST_NAME: usize = 40;

pub(super) fn page(call: &Call) -> Handled {
    let class = call.class()?;
    let pupils = Vec::from_iter(call.school.pupils(&class)?.into_iter().map(|it| (it.id, it.name)));
    pages::fill("pupils.html", call.language, json!({ "class": class, "pupils": pupils }))
}

/// Shows the names that a pasted list has, short and whole, before any is stored.
pub(super) fn read_list(call: &Call) -> Handled {
    let (class, people) = (call.class()?, roster::read(call.field("list")));
    if people.is_empty() {
        return Err(Message::new("teach-no-names").into());
    }
    let lists =
        [roster::short_names(&people), roster::whole_names(&people)].map(|names| names.join("\n"));
    let known = call.school.pupils(&class)?;
    let is_known = |name: &&str| known.iter().any(|pupil| pupil.name == *name);
    let known = Vec::from_iter(
        lists
            .iter()
            .flat_map(|list| list.lines())
            .filter(is_known)
            .collect::<std::collections::BTreeSet<_>>(),
    );
    pages::fill(
        "list.html",
        call.language,
        json!({ "class": class, "short": lists[0], "whole": lists[1], "count": people.len(), "known": known }),
    )
}

/// Adds a name from each line. One that the class has already is the same pupil.
pub(super) fn add(call: &Call) -> Handled {
    let class = call.class()?;
    let names = Vec::from_iter(
        call.field("names").lines().map(names::tidy).filter(|name| !name.is_empty()),
    );
    let mut data = call.school.data();
    let change = data.transaction()?;
    for (at, name) in names.iter().enumerate() {
        let (count,): (u32,) = change
            .one("SELECT count(*) FROM pupil WHERE class = ? AND name <> ?", (class.id, name))?;
        let problem = match () {
            () if count as usize >= MOST_PUPILS => {
                Some(Message::new("teach-too-many").with("limit", MOST_PUPILS))
            }
            () if name.chars().count() > LONGEST_NAME => {
                Some(Message::new("school-too-long").with("limit", LONGEST_NAME).in_file(name))
            }
            () => names[..at].contains(name).then(|| taken(name)),
        };
        problem.map_or(Ok(()), Err)?;
        let row = (class.id, name, database::secret()?, joining::new_password()?);
        change.change(
            "INSERT OR IGNORE INTO pupil (class, name, key, password) VALUES (?, ?, ?, ?)",
            row,
        )?;
    }
    change.commit()?;
    Ok(Reply::to_class(class.id, "/pupils"))
}

fn taken(name: &str) -> Message {
    Message::new("teach-name-taken").with("it", name)
}

pub(super) fn cards(call: &Call) -> Handled {
    let class = call.class()?;
    let mut pupils = call.school.pupils(&class)?;
    pupils.retain(|pupil| call.id("only").ok().is_none_or(|only| only == pupil.id));
    let values = json!({ "pictures": joining::picture_names(class.language()), "class": class, "pupils": pupils, "addresses": call.school.addresses });
    pages::fill("cards.html", class.language(), values)
}

pub(super) fn change(call: &Call) -> Handled {
    let ((pupil, class), school) = (call.pupil()?, &call.school);
    let page = match call.field("action") {
        "lower" => {
            school.data().change("UPDATE pupil SET hand = NULL WHERE id = ?", [pupil.id])?;
            String::new()
        }
        "rename" => {
            let name = call.name(LONGEST_NAME)?;
            if school
                .data()
                .change("UPDATE OR IGNORE pupil SET name = ? WHERE id = ?", (&name, pupil.id))?
                == 0
            {
                return Err(taken(&name).into());
            }
            "/pupils".to_owned()
        }
        "password" => {
            school.data().change(
                "UPDATE pupil SET password = ? WHERE id = ?",
                (joining::new_password()?, pupil.id),
            )?;
            school.data().change("DELETE FROM session WHERE pupil = ?", [pupil.id])?;
            lock(&school.guesses).forget(pupil.id);
            format!("/cards?only={}", pupil.id)
        }
        "erase" => {
            call.confirm(&pupil.name)?;
            school.erase("DELETE FROM pupil WHERE id = ?", pupil.id)?;
            "/pupils".to_owned()
        }
        _ => return Err(Refusal::malformed()),
    };
    Ok(Reply::to_class(class.id, &page))
}
