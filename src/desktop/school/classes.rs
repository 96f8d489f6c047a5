//! The teacher's way in, and the classes themselves.

use hyper::StatusCode;
use serde_json::json;
use subtle::ConstantTimeEq;

use super::call::{Call, Handled, Refusal, Reply};
use super::database::{self, Queries};
use super::{School, exercises, pages};
use crate::core::locale::{Language, Message};

/// The cookies, each with the path that it is sent to.
const KEY: (&str, &str) = ("teacher", "/teacher");
pub(super) const LANGUAGE: (&str, &str) = ("language", "/teacher");

const LONGEST_NAME: usize = 40;
const LONGEST_NOTE: usize = 300;

impl School {
    fn secret(&self) -> Result<String, Refusal> {
        self.data().one("SELECT secret FROM school", []).map(|(secret,)| secret)
    }

    fn check_secret(&self, given: &str) -> Result<(), Refusal> {
        let is_right: bool = given.as_bytes().ct_eq(self.secret()?.as_bytes()).into();
        is_right
            .then_some(())
            .ok_or_else(|| Refusal(StatusCode::FORBIDDEN, Message::new("teach-no-key")))
    }

    /// `root` is the server's address, with its last slash.
    pub(super) fn teachers_address(&self, root: &str) -> Result<String, Message> {
        self.secret()
            .map(|secret| format!("{root}key/{secret}"))
            .map_err(|Refusal(_, problem)| problem)
    }
}

pub(super) fn admit(call: Call) -> Result<Call, Refusal> {
    call.school.check_secret(call.cookie(KEY.0).unwrap_or_default()).map(|()| call)
}

/// Moves the secret from the address, which a projector would show, to a cookie.
pub(super) fn unlock(call: &Call) -> Handled {
    call.school.check_secret(call.field("key"))?;
    Ok(speak(call)?.with_cookie(&call.school, KEY, call.field("key")))
}

pub(super) fn speak(call: &Call) -> Handled {
    let reply = Reply::to("/teacher");
    Ok(match Language::from_code(call.field("language")) {
        Some(language) => reply.with_cookie(&call.school, LANGUAGE, language.code()),
        None => reply,
    })
}

pub(super) fn leave(call: &Call) -> Handled {
    Ok(Reply::to("/").with_cookie(&call.school, KEY, ""))
}

/// Shows the teacher's address, for another device. A new one shuts out whoever has the old.
pub(super) fn renew_key(call: &Call) -> Handled {
    let school = &call.school;
    if call.given("renew").is_some() {
        school.data().change("UPDATE school SET secret = ?", [database::secret()?])?;
    }
    let page = pages::fill(
        "key.html",
        call.language,
        json!({ "address": school.teachers_address(&school.addresses[0])? }),
    )?;
    Ok(page.with_cookie(school, KEY, &school.secret()?))
}

pub(super) fn home(call: &Call) -> Handled {
    let languages = Language::ALL.map(|language| (language.code(), language.own_name()));
    let values = json!({ "classes": call.school.classes()?, "offered": exercises::offered(call), "languages": languages, "addresses": call.school.addresses });
    pages::fill("home.html", call.language, values)
}

pub(super) fn create(call: &Call) -> Handled {
    let language = Language::from_code(call.field("language")).unwrap_or(call.language);
    let sql = "INSERT INTO class (name, language) VALUES (?, ?) RETURNING id";
    let name = call.name(LONGEST_NAME)?;
    let (id,) = call.school.data().one(sql, (name, language.code()))?;
    Ok(Reply::to_class(id, "/pupils"))
}

pub(super) fn projector(call: &Call) -> Handled {
    let class = call.class()?;
    pages::fill(
        "projector.html",
        class.language(),
        json!({ "class": class, "addresses": call.school.addresses }),
    )
}

/// Changes whichever of the class's settings the form has.
pub(super) fn control(call: &Call) -> Handled {
    let class = call.class()?;
    let switch = |name, old| call.given(name).map_or(old, |value| value == "1");
    let name = if call.given("name").is_some() { call.name(LONGEST_NAME)? } else { class.name };
    let (note, noted) = match call.given("note") {
        Some(_) => (call.text("note", LONGEST_NOTE)?, call.school.now().max(class.noted + 1)),
        None => (class.note, class.noted),
    };
    let sql =
        "UPDATE class SET name = ?, is_paused = ?, is_open = ?, note = ?, noted = ? WHERE id = ?";
    call.school.data().change(
        sql,
        (
            name,
            switch("pause", class.is_paused),
            switch("open", class.is_open),
            note,
            noted,
            class.id,
        ),
    )?;
    let is_setting = call.given("open").or(call.given("name")).is_some();
    Ok(Reply::to_class(class.id, if is_setting { "/pupils" } else { "" }))
}

pub(super) fn erase(call: &Call) -> Handled {
    let class = call.class()?;
    call.confirm(&class.name)?;
    call.school.erase("DELETE FROM class WHERE id = ?", class.id)?;
    Ok(Reply::to("/teacher"))
}
