//! Every address that the server answers, with who may ask it and how much they may send.

use hyper::Method;

use super::call::{Call, Handled};
use super::{
    backup, board, classes, exercises, gradebook, importing, joining, pages, pupils, sheets, site,
    syncing, viewing,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Access {
    Anybody,
    Pupil,
    Teacher,
}

pub(super) struct Route {
    pub(super) method: Method,
    pub(super) path: &'static str,
    pub(super) access: Access,
    /// In bytes.
    pub(super) largest: usize,
    pub(super) handle: Handler,
}

type Handler = fn(&Call) -> Handled;

const FORM: usize = 64 << 10;
const UPLOAD: usize = 128 << 20;
/// A full class with all its room taken.
const BACKUP: usize = 1 << 30;

const fn get(access: Access, path: &'static str, handle: Handler) -> Route {
    Route { method: Method::GET, path, access, largest: 0, handle }
}

const fn post(access: Access, path: &'static str, handle: Handler, largest: usize) -> Route {
    Route { method: Method::POST, path, access, largest, handle }
}

use Access::{Anybody, Pupil, Teacher};

pub(super) static ROUTES: &[Route] = &[
    get(Anybody, "/", joining::classes),
    get(Anybody, "/class/{class}", joining::names),
    get(Anybody, "/pupil/{pupil}", joining::pictures),
    get(Anybody, "/picture/{number}", joining::picture),
    get(Anybody, "/style.css", pages::style),
    get(Anybody, "/site/{file}", site::file),
    get(Anybody, "/studio/", site::pupils_studio),
    get(Anybody, "/studio/{file}", site::file),
    get(Anybody, "/key/{key}", classes::unlock),
    post(Anybody, "/api/enter", joining::sign_in, 1024),
    post(Pupil, "/api/leave", joining::sign_out, 0),
    post(Pupil, "/api/sync", syncing::sync, syncing::LARGEST_REQUEST),
    get(Pupil, "/api/exercises", exercises::editions),
    get(Teacher, "/teacher", classes::home),
    post(Teacher, "/teacher/classes", classes::create, FORM),
    post(Teacher, "/teacher/restore", backup::restore, BACKUP),
    post(Teacher, "/teacher/leave", classes::leave, FORM),
    post(Teacher, "/teacher/key", classes::renew_key, FORM),
    post(Teacher, "/teacher/language", classes::speak, FORM),
    post(Teacher, "/teacher/offer", exercises::offer, UPLOAD),
    get(Teacher, "/teacher/studio/", site::teachers_studio),
    get(Teacher, "/teacher/studio/{file}", site::file),
    get(Teacher, "/teacher/class/{class}", board::page),
    get(Teacher, "/teacher/class/{class}/tiles", board::tiles),
    get(Teacher, "/teacher/class/{class}/projector", classes::projector),
    post(Teacher, "/teacher/class/{class}/control", classes::control, FORM),
    get(Teacher, "/teacher/class/{class}/backup", backup::back_up),
    post(Teacher, "/teacher/class/{class}/erase", classes::erase, FORM),
    get(Teacher, "/teacher/class/{class}/pupils", pupils::page),
    post(Teacher, "/teacher/class/{class}/list", pupils::read_list, FORM),
    post(Teacher, "/teacher/class/{class}/pupils", pupils::add, FORM),
    get(Teacher, "/teacher/class/{class}/cards", pupils::cards),
    get(Teacher, "/teacher/class/{class}/exercises", exercises::page),
    post(Teacher, "/teacher/class/{class}/exercises", exercises::assign, FORM),
    post(Teacher, "/teacher/class/{class}/own", exercises::add_own, UPLOAD),
    get(Teacher, "/teacher/class/{class}/gradebook", gradebook::page),
    get(Teacher, "/teacher/class/{class}/gradebook.csv", sheets::csv),
    get(Teacher, "/teacher/class/{class}/gradebook.xlsx", sheets::xlsx),
    post(Teacher, "/teacher/class/{class}/import", importing::begin, UPLOAD),
    post(Teacher, "/teacher/class/{class}/import/answer", importing::answer, FORM),
    post(Teacher, "/teacher/class/{class}/import/finish", importing::finish, FORM),
    post(Teacher, "/teacher/pupil/{pupil}", pupils::change, FORM),
    get(Teacher, "/teacher/pupil/{pupil}/mark", gradebook::mark),
    post(Teacher, "/teacher/pupil/{pupil}/mark", gradebook::set_mark, FORM),
    get(Teacher, "/teacher/pupil/{pupil}/stage", board::stage),
    get(Teacher, "/teacher/pupil/{pupil}/work", viewing::work),
];
