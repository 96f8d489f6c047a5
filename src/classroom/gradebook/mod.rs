//! A whole class marked: a row for each pupil, and the points that a person has entered.

mod book;
mod excerpt;
mod grader;
mod marker;
mod row;
mod status;
mod wording;

pub(crate) use book::Gradebook;
pub(super) use excerpt::Excerpt;
pub(crate) use grader::Grader;
pub(crate) use row::Row;
pub(crate) use status::{Flag, Status};
pub(super) use wording::Detail;
