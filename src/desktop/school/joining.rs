//! A pupil's way in: the class, the name, the pictures, and then a session.

use std::sync::atomic::Ordering::Relaxed;

use hyper::StatusCode;
use serde_json::{Value, json};
use subtle::ConstantTimeEq;

use super::call::{Call, Handled, Refusal, Reply};
use super::database::{self, Class, Queries};
use super::{lock, pages};
use crate::core::bank::{Assets, CELL_HEIGHT, CELL_WIDTH, ItemId};
use crate::core::canvas::{Canvas, Colour};
use crate::core::locale::{Language, Message};

/// The items that passwords are made of, which differ in shape as well as in colour.
const PICTURES: [i64; 16] = [8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 25];
const PASSWORD_LENGTH: usize = 4;

/// Tells browsers apart while they try passwords, and says nothing of who has used one.
const BROWSER: (&str, &str) = ("browser", "/api/enter");

/// In seconds: a session ends after this long with no word from its tab.
const QUIET: i64 = 2 * 3600;
const MOST_SESSIONS: i64 = 8;

pub(super) fn new_password() -> Result<String, Message> {
    Ok(database::secret()?[..PASSWORD_LENGTH].to_owned())
}

/// Each picture's digit and name.
pub(super) fn picture_names(language: Language) -> Value {
    let assets = Assets::default();
    let name = |item| {
        assets.names(ItemId::known(item), language).next().map(|name| name.replace('_', " "))
    };
    (0..)
        .zip(PICTURES)
        .map(|(digit, item)| (format!("{digit:x}"), json!(name(item as _))))
        .collect::<serde_json::Map<_, _>>()
        .into()
}

pub(super) fn picture(call: &Call) -> Handled {
    let item = usize::from_str_radix(call.field("number"), 16)
        .ok()
        .and_then(|at| ItemId::new(*PICTURES.get(at)?));
    let mut canvas = Canvas::new(CELL_WIDTH, CELL_HEIGHT);
    canvas.fill_rect(canvas.bounds(), Colour::WHITE);
    canvas.blit(
        Assets::default()
            .sprite(item.ok_or_else(Refusal::missing)?)
            .ok_or_else(Refusal::missing)?,
        0,
        0,
    );
    Ok(Reply::of("image/png", canvas.to_png().map_err(database::failure)?).lasting())
}

/// A page that the teacher opens on this computer shows nothing about the network.
fn note_visit(call: &Call) {
    call.school.is_reached.fetch_or(!call.peer.is_loopback(), Relaxed);
}

fn check_open(call: &Call, class: &Class) -> Result<(), Refusal> {
    note_visit(call);
    class
        .is_open
        .then_some(())
        .ok_or_else(|| Refusal(StatusCode::FORBIDDEN, Message::new("join-closed")))
}

pub(super) fn classes(call: &Call) -> Handled {
    note_visit(call);
    let mut classes = call.school.classes()?;
    classes.retain(|class| class.is_open);
    match &classes[..] {
        [only] => Ok(Reply::to(format!("/class/{}", only.id))),
        _ => pages::fill(
            "classes.html",
            call.language,
            json!({ "classes": Vec::from_iter(classes.iter().map(|it| (it.id, &it.name))) }),
        ),
    }
}

pub(super) fn names(call: &Call) -> Handled {
    let class = call.class()?;
    check_open(call, &class)?;
    let pupils = Vec::from_iter(call.school.pupils(&class)?.into_iter().map(|it| (it.id, it.name)));
    pages::fill("names.html", class.language(), json!({ "name": class.name, "pupils": pupils }))
}

pub(super) fn pictures(call: &Call) -> Handled {
    let (pupil, class) = call.pupil()?;
    check_open(call, &class)?;
    let values = json!({ "id": pupil.id, "name": pupil.name, "back": class.id, "pictures": picture_names(class.language()), "length": PASSWORD_LENGTH });
    pages::fill("pictures.html", class.language(), values)
}

pub(super) fn sign_in(call: &Call) -> Handled {
    let ((pupil, class), school) = (call.pupil()?, &*call.school);
    check_open(call, &class)?;
    let browser = call.cookie(BROWSER.0).map_or_else(database::secret, |own| Ok(own.to_owned()))?;
    let is_right = call.field("password").as_bytes().ct_eq(pupil.password.as_bytes()).into();
    let delay = lock(&school.guesses).attempt(
        (call.peer, &browser),
        pupil.id,
        is_right,
        school.system.clock.ticks(),
    );
    let refuse = |status, id| Reply { status, ..Reply::json(&class.language().say(id)) };
    let Some(delay) = delay else { return Ok(refuse(StatusCode::TOO_MANY_REQUESTS, "join-wait")) };
    if !is_right {
        return Ok(Reply { delay, ..refuse(StatusCode::FORBIDDEN, "join-wrong") }
            .with_cookie(school, BROWSER, &browser));
    }
    let (token, data) = (database::secret()?, school.data());
    data.change("INSERT INTO session VALUES (?, ?, ?)", (&token, pupil.id, school.now()))?;
    let latest =
        "SELECT token FROM session WHERE pupil = ?1 ORDER BY used DESC, rowid DESC LIMIT ?2";
    data.change(
        &format!("DELETE FROM session WHERE pupil = ?1 AND token NOT IN ({latest})"),
        (pupil.id, MOST_SESSIONS),
    )?;
    school.is_reached.store(true, Relaxed);
    let seat = json!({ "token": token, "key": pupil.key, "name": pupil.name, "language": class.language, "home": format!("/class/{}", class.id) });
    Ok(Reply { delay, ..Reply::json(&seat) })
}

/// Lets in a call that has a session's token.
pub(super) fn admit(call: Call, token: String) -> Result<Call, Refusal> {
    let (data, now) = (call.school.data(), call.school.now());
    let found: Option<(i64, i64)> = data.first(
        "SELECT pupil, used FROM session WHERE token = ? AND used > ?",
        (&token, now - QUIET),
    )?;
    let (pupil, used) =
        found.ok_or_else(|| Refusal(StatusCode::UNAUTHORIZED, Message::new("class-signed-out")))?;
    if now - used > 300 {
        data.change("UPDATE session SET used = ? WHERE token = ?", (now, &token))?;
    }
    drop(data);
    let is_allowed = lock(&call.school.present)
        .entry(pupil)
        .or_default()
        .count_call(call.school.system.clock.ticks());
    is_allowed
        .then_some(Call { session: Some((pupil, token)), ..call })
        .ok_or_else(Refusal::too_often)
}

pub(super) fn sign_out(call: &Call) -> Handled {
    let (pupil, token) = call.session.as_ref().ok_or_else(Refusal::missing)?;
    call.school.data().change("DELETE FROM session WHERE token = ?", [token])?;
    call.school.data().change("UPDATE pupil SET hand = NULL WHERE id = ?", [pupil])?;
    lock(&call.school.present).entry(*pupil).or_default().leave();
    Ok(Reply::json(&()))
}
