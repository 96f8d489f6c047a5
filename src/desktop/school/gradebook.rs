//! A term's marks: pupils by exercises, the teacher's say in each, and what a pupil is told of theirs.

use rusqlite::Connection;
use serde::Serialize;
use serde_json::json;

use super::call::{Call, Handled, Refusal, Reply};
use super::database::{Class, Queries, record};
use super::exercises::{self, Assignment, TODAY};
use super::{School, pages};
use crate::classroom::{Assigned, Bulletin, FREE_WORK};
use crate::core::locale::{Language, Message};

const LONGEST_COMMENT: usize = 1000;
const MOST_POINTS: u32 = 100_000;

record! {
    #[derive(Clone, Default, Serialize)]
    struct Mark {
        exercise: String,
        time: Option<i64>,
        points: u32,
        reason: Option<String>,
        extra: Option<u32>,
        total: Option<u32>,
        comment: String,
        is_returned: bool,
        is_new: bool,
    }
}

impl Mark {
    /// The points that count. There are none for work that is not there, which is not the same as 0.
    fn counted(&self) -> Option<u32> {
        let earned = (self.time.is_some() && self.exercise != FREE_WORK).then_some(self.points);
        self.total.or([earned, self.extra].into_iter().flatten().reduce(u32::saturating_add))
    }
}

#[derive(Serialize)]
pub(super) struct Column {
    key: String,
    pub(super) title: String,
    pub(super) most: u32,
    /// Of those, the points that need a person.
    manual: u32,
}

#[derive(Serialize)]
pub(super) struct Cell {
    pub(super) mark: Mark,
    pub(super) points: Option<u32>,
    /// The teacher has yet to judge a part of it.
    pub(super) is_pending: bool,
    /// The best of the pupil's checks.
    checked: Option<u32>,
}

#[derive(Serialize)]
pub(super) struct Row {
    id: i64,
    pub(super) name: String,
    pub(super) cells: Vec<Cell>,
    pub(super) total: u32,
}

#[derive(Serialize)]
pub(super) struct Book {
    pub(super) columns: Vec<Column>,
    pub(super) rows: Vec<Row>,
}

fn marks(school: &School, pupil: i64) -> Result<Vec<Mark>, Refusal> {
    let sql = "SELECT exercise, time, points, reason, extra, total, comment, is_returned, is_new FROM mark WHERE pupil = ?";
    Ok(school.data().all(sql, [pupil])?)
}

fn column(
    school: &School,
    class: i64,
    assignment: &Assignment,
    language: Language,
) -> Result<Column, Refusal> {
    let known = school.known(class, assignment)?;
    let title = known
        .as_ref()
        .map_or_else(|| language.say("teach-free-work"), |known| known.title(language).to_owned());
    let (most, manual) = known.map_or((0, 0), |known| known.most);
    Ok(Column { key: assignment.exercise.clone(), title, most, manual })
}

fn cells(school: &School, pupil: i64, columns: &[Column]) -> Result<Vec<Cell>, Refusal> {
    let marks = marks(school, pupil)?;
    let trials: Vec<(String, u32)> =
        school.data().all("SELECT exercise, best FROM trial WHERE pupil = ?", [pupil])?;
    let cell = |Column { key, manual, .. }: &Column| {
        let mark = marks.iter().find(|mark| mark.exercise == *key).cloned().unwrap_or_default();
        let is_pending = (*manual > 0 || key == FREE_WORK)
            && mark.time.is_some()
            && mark.extra.or(mark.total).is_none();
        Cell {
            points: mark.counted(),
            is_pending,
            checked: trials.iter().find(|(own, _)| own == key).map(|(_, best)| *best),
            mark,
        }
    };
    Ok(columns.iter().map(cell).collect())
}

impl Book {
    /// It has a column for what is assigned, and for whatever else anybody has a mark in.
    pub(super) fn of(school: &School, class: &Class, language: Language) -> Result<Self, Refusal> {
        let sql = "SELECT DISTINCT exercise FROM mark JOIN pupil ON id = pupil WHERE class = ?";
        let marked: Vec<(String,)> = school.data().all(sql, [class.id])?;
        let mut assignments = school.assignments(class.id)?;
        assignments.retain(|it| it.state > 0 || marked.iter().any(|(key,)| *key == it.exercise));
        let columns: Vec<_> = assignments
            .iter()
            .map(|it| column(school, class.id, it, language))
            .collect::<Result<_, _>>()?;
        let mut rows = Vec::new();
        for pupil in school.pupils(class)? {
            let cells = cells(school, pupil.id, &columns)?;
            let total = cells.iter().filter_map(|cell| cell.points).fold(0, u32::saturating_add);
            rows.push(Row { id: pupil.id, name: pupil.name, total, cells });
        }
        Ok(Self { columns, rows })
    }
}

/// Books a hand-in, unless the pupil has a better one that has not been returned. The same work
/// always gets its new points, since then it is the exercise that has changed.
pub(super) fn record(
    data: &Connection,
    (class, pupil, exercise): (i64, i64, &str),
    time: i64,
    (points, reason): (u32, Option<String>),
    work: Option<&[u8]>,
) -> rusqlite::Result<()> {
    exercises::list(data, class, exercise)?;
    let sql = "INSERT INTO mark (pupil, exercise, time, points, reason, work) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
        ON CONFLICT DO UPDATE SET time = ?3, points = ?4, reason = ?5, work = ?6,
            is_new = is_new OR (time IS NOT ?3 OR work IS NOT ?6) AND (coalesce(extra, total) IS NOT NULL OR is_returned OR comment <> ''),
            is_returned = is_returned AND time IS ?3 AND work IS ?6
        WHERE time IS NULL OR is_returned OR ?4 >= points OR work = ?6";
    data.change(sql, (pupil, exercise, time, points, reason, work)).map(drop)
}

pub(super) fn bulletin(school: &School, pupil: i64) -> Result<Bulletin, Refusal> {
    let pupil = school.pupil(pupil)?;
    let (class, marks, mut exercises) =
        (school.class(pupil.class)?, marks(school, pupil.id)?, Vec::new());
    for assignment in school.assignments(class.id)? {
        let mark = marks.iter().find(|mark| mark.exercise == assignment.exercise).cloned();
        if assignment.state > 0 || mark.is_some() {
            let (mark, most) = (
                mark.unwrap_or_default(),
                column(school, class.id, &assignment, class.language())?.most,
            );
            exercises.push(Assigned {
                score: mark.counted().map(|points| (points, most)),
                is_handed_in: mark.time.is_some() && !mark.is_returned,
                is_returned: mark.is_returned,
                comment: mark.comment,
                is_today: assignment.state == TODAY,
                edition: assignment.stored.filter(|_| assignment.state > 0),
                key: assignment.exercise,
            });
        }
    }
    // A note is for the lesson in which it was sent.
    let note = (!class.note.is_empty() && school.now() - class.noted < 3600)
        .then_some((class.noted, class.note));
    Ok(Bulletin { is_paused: class.is_paused, note, hand: pupil.hand.is_some(), exercises })
}

pub(super) fn page(call: &Call) -> Handled {
    let class = call.class()?;
    let values = json!({ "book": Book::of(&call.school, &class, call.language)?, "choices": exercises::choices(call, &class)?, "class": class });
    pages::fill("gradebook.html", call.language, values)
}

/// The column that the call names.
fn named_column(call: &Call, class: &Class) -> Result<Column, Refusal> {
    let key = call.field("exercise");
    let listed = call.school.assignments(class.id)?.into_iter().find(|it| it.exercise == key);
    let assignment =
        listed.unwrap_or_else(|| Assignment { exercise: key.to_owned(), state: 0, stored: None });
    let column = column(&call.school, class.id, &assignment, call.language)?;
    (key == FREE_WORK || call.school.known(class.id, &assignment)?.is_some())
        .then_some(column)
        .ok_or_else(Refusal::missing)
}

pub(super) fn mark(call: &Call) -> Handled {
    let (pupil, class) = call.pupil()?;
    let columns = [named_column(call, &class)?];
    let work = super::viewing::handed_in(&call.school, pupil.id, &columns[0].key)?;
    let title = work.as_ref().and_then(|packed| packed.label.title.clone());
    // One cell stands for all free work, so its page leads to the rest.
    let mut projects = Vec::new();
    if columns[0].key == FREE_WORK {
        let free = super::viewing::projects(&call.school, pupil.id)?
            .1
            .into_iter()
            .filter(|it| it.lesson().is_none() && !it.is_in_bin());
        projects.extend(free.map(|it| (pages::query("project", &it.folder.shown()), it.title())));
    }
    let source = work
        .and_then(|packed| packed.program().ok())
        .map(|bundle| String::from_iter(bundle.source.chars().take(20_000)));
    let next = call
        .school
        .pupils(&class)?
        .into_iter()
        .map(|it| it.id)
        .skip_while(|id| *id != pupil.id)
        .nth(1);
    let cell = cells(&call.school, pupil.id, &columns)?.pop();
    let values = json!({ "class": class, "id": pupil.id, "name": pupil.name, "column": columns[0], "cell": cell, "source": source, "title": title, "projects": projects, "next": next });
    pages::fill("mark.html", call.language, values)
}

pub(super) fn set_mark(call: &Call) -> Handled {
    let (pupil, class) = call.pupil()?;
    let column = named_column(call, &class)?;
    let points = |name, most: u32| match call.field(name).trim() {
        "" => Ok(None),
        text => text
            .parse()
            .ok()
            .filter(|points| *points <= most)
            .map(Some)
            .ok_or_else(|| Message::new("teach-wrong-points").with("it", most)),
    };
    let (extra, total): (Option<u32>, _) =
        (points("extra", column.manual)?, points("total", MOST_POINTS)?);
    let row = (
        pupil.id,
        &column.key,
        extra,
        total,
        call.text("comment", LONGEST_COMMENT)?,
        call.given("return").is_some(),
    );
    let sql = "INSERT INTO mark (pupil, exercise, extra, total, comment, is_returned) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
        ON CONFLICT DO UPDATE SET extra = ?3, total = ?4, comment = ?5, is_returned = ?6, is_new = 0";
    exercises::list(&call.school.data(), class.id, &column.key)?;
    call.school.data().change(sql, row)?;
    let query = pages::query("exercise", &column.key);
    Ok(call.id("next").map_or_else(
        |_| Reply::to_class(class.id, "/gradebook"),
        |next| Reply::to(format!("/teacher/pupil/{next}/mark?{query}")),
    ))
}
