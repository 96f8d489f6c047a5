//! A request as its handler gets it, and the kinds of reply.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use hyper::StatusCode;
use hyper::body::Bytes;
use hyper::header::{self, HeaderName};
use serde::Serialize;

use super::School;
use super::database::{self, Class, Pupil};
use crate::core::locale::{Language, Message};
use crate::project::{Files, names};

pub(super) struct Call {
    pub(super) school: Arc<School>,
    pub(super) language: Language,
    pub(super) peer: IpAddr,
    /// From the path, the query and a form, in that order.
    pub(super) fields: Vec<(String, String)>,
    pub(super) cookies: Vec<(String, String)>,
    pub(super) files: Files,
    /// If it is no form.
    pub(super) body: Bytes,
    /// A pupil's, with its token.
    pub(super) session: Option<(i64, String)>,
}

pub(super) struct Reply {
    pub(super) status: StatusCode,
    pub(super) headers: Vec<(HeaderName, String)>,
    pub(super) body: Bytes,
    /// It is held back this long.
    pub(super) delay: Duration,
}

pub(super) struct Refusal(pub(super) StatusCode, pub(super) Message);

pub(super) type Handled = Result<Reply, Refusal>;

impl Refusal {
    pub(super) fn missing() -> Self {
        Self(StatusCode::NOT_FOUND, Message::new("school-missing"))
    }

    pub(super) fn malformed() -> Self {
        Message::new("school-malformed").into()
    }

    pub(super) fn too_often() -> Self {
        Self(StatusCode::TOO_MANY_REQUESTS, Message::new("school-too-often"))
    }
}

impl From<Message> for Refusal {
    fn from(problem: Message) -> Self {
        Self(StatusCode::BAD_REQUEST, problem)
    }
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Self {
        Self(StatusCode::INTERNAL_SERVER_ERROR, database::explain(&error))
    }
}

fn find<'a>(pairs: &'a [(String, String)], name: &str) -> Option<&'a str> {
    pairs.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
}

impl Call {
    pub(super) fn given(&self, name: &str) -> Option<&str> {
        find(&self.fields, name)
    }

    pub(super) fn cookie(&self, name: &str) -> Option<&str> {
        find(&self.cookies, name)
    }

    pub(super) fn field(&self, name: &str) -> &str {
        self.given(name).unwrap_or_default()
    }

    pub(super) fn all(&self, name: &'static str) -> impl Iterator<Item = &str> {
        self.fields.iter().filter(move |(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn id(&self, name: &str) -> Result<i64, Refusal> {
        self.field(name).parse().map_err(|_| Refusal::missing())
    }

    /// A text that a person has typed, of at most so many letters.
    pub(super) fn text(&self, name: &str, longest: usize) -> Result<String, Refusal> {
        let text = self
            .field(name)
            .trim()
            .replace("\r\n", "\n")
            .replace(|it: char| it.is_control() && it != '\n', " ");
        let too_long = || Message::new("school-too-long").with("limit", longest).into();
        (text.chars().count() <= longest).then_some(text).ok_or_else(too_long)
    }

    /// The same for a name, which has one line and is not empty.
    pub(super) fn name(&self, longest: usize) -> Result<String, Refusal> {
        Some(names::tidy(&self.text("name", longest)?))
            .filter(|name| !name.is_empty())
            .ok_or_else(|| Message::new("school-no-name").into())
    }

    /// The class that the path names.
    pub(super) fn class(&self) -> Result<Class, Refusal> {
        self.school.class(self.id("class")?)
    }

    /// The pupil that the path names, and their class.
    pub(super) fn pupil(&self) -> Result<(Pupil, Class), Refusal> {
        let pupil = self.school.pupil(self.id("pupil")?)?;
        let class = self.school.class(pupil.class)?;
        Ok((pupil, class))
    }

    /// The pupil who is calling.
    pub(super) fn caller(&self) -> Result<Pupil, Refusal> {
        self.school.pupil(self.session.as_ref().ok_or_else(Refusal::missing)?.0)
    }

    /// Erasing takes the name typed out.
    pub(super) fn confirm(&self, name: &str) -> Result<(), Refusal> {
        let is_same = names::tidy(self.field("sure")).to_lowercase() == name.to_lowercase();
        is_same.then_some(()).ok_or_else(|| Message::new("school-not-sure").with("it", name).into())
    }
}

impl Reply {
    pub(super) fn of(kind: &str, body: impl Into<Bytes>) -> Self {
        let headers = vec![(header::CONTENT_TYPE, kind.to_owned())];
        Self { status: StatusCode::OK, headers, body: body.into(), delay: Duration::ZERO }
    }

    pub(super) fn html(page: impl Into<Bytes>) -> Self {
        Self::of("text/html; charset=utf-8", page)
    }

    pub(super) fn json(value: &impl Serialize) -> Self {
        Self::of("application/json", serde_json::to_vec(value).unwrap_or_default())
    }

    pub(super) fn to(path: impl Into<String>) -> Self {
        Self { status: StatusCode::SEE_OTHER, ..Self::html("") }.with(header::LOCATION, path)
    }

    pub(super) fn to_class(class: i64, page: &str) -> Self {
        Self::to(format!("/teacher/class/{class}{page}"))
    }

    pub(super) fn download(name: &str, bytes: Vec<u8>) -> Self {
        let name: String = form_urlencoded::byte_serialize(
            names::portable(name).trim_start_matches('_').as_bytes(),
        )
        .collect();
        let attachment = format!("attachment; filename*=UTF-8''{}", name.replace('+', "%20"));
        Self::of("application/octet-stream", bytes).with(header::CONTENT_DISPOSITION, attachment)
    }

    pub(super) fn with(mut self, name: HeaderName, value: impl Into<String>) -> Self {
        self.headers.push((name, value.into()));
        self
    }

    /// A browser may keep it, since its address changes with it.
    pub(super) fn lasting(self) -> Self {
        self.with(header::CACHE_CONTROL, "public, max-age=86400")
    }

    /// A cookie until the browser closes; an empty one removes it.
    pub(super) fn with_cookie(
        self,
        school: &School,
        (name, path): (&'static str, &'static str),
        value: &str,
    ) -> Self {
        let is_secure = school.addresses.iter().all(|address| address.starts_with("https:"));
        let mut cookie = cookie::Cookie::build((name, value.to_owned()))
            .path(path)
            .http_only(true)
            .same_site(cookie::SameSite::Lax)
            .secure(is_secure)
            .build();
        if value.is_empty() {
            cookie.make_removal();
        }
        self.with(header::SET_COOKIE, cookie.to_string())
    }
}
