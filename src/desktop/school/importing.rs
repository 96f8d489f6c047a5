//! Takes a folder or a school system's zip of hand-ins into the gradebook.

use serde_json::json;

use super::call::{Call, Handled, Refusal, Reply};
use super::database::Class;
use super::syncing::LARGEST_FILE;
use super::{gradebook, lock, pages};
use crate::classroom::{Answers, Choice, Finding, Gathering, Gradebook, Grader, Status, roster};
use crate::core::locale::Message;
use crate::project::{Folder, names};
use crate::system::{Location, Turn};

/// Nothing is booked before the teacher has seen whose work is whose.
pub(super) struct Import {
    /// Tells its forms from those of an earlier one.
    id: String,
    class: i64,
    exercise: String,
    hand_ins: Location,
    answers: Answers,
    choices: Vec<Choice>,
    book: Option<Gradebook>,
}

pub(super) fn begin(call: &Call) -> Handled {
    let class = call.class()?;
    let portable = |(path, bytes): &(String, Vec<u8>)| {
        let names = path.split(['/', '\\']).take(20).filter(|name| !["", ".", ".."].contains(name));
        (Vec::from_iter(names).join("/"), bytes.clone())
    };
    let all = Folder::holding("", call.files.iter().map(portable).collect());
    let hand_ins = match &[all.files(), all.folders()].concat()[..] {
        [] => return Err(Message::new("teach-no-file").into()),
        [name] if !names::is_script(name) => all.entry(name),
        _ => all.0,
    };
    let (id, exercise) = (super::database::secret()?, call.field("exercise").to_owned());
    go_on(
        call,
        &class,
        Import {
            id,
            class: class.id,
            exercise,
            hand_ins,
            answers: Answers::default(),
            choices: Vec::new(),
            book: None,
        },
    )
}

fn resume(call: &Call, class: &Class) -> Result<Import, Refusal> {
    let import = lock(&call.school.import)
        .take_if(|it| it.class == class.id && it.id == call.field("import"));
    import.ok_or_else(|| Message::new("teach-import-over").into())
}

pub(super) fn answer(call: &Call) -> Handled {
    let class = call.class()?;
    let mut import = resume(call, &class)?;
    let choice = import.choices.get(call.id("choice")? as usize).ok_or_else(Refusal::malformed)?;
    import.answers.add(choice.answer.clone());
    go_on(call, &class, import)
}

/// Asks the next question, or else marks the hand-ins and shows whom each would be booked to.
fn go_on(call: &Call, class: &Class, mut import: Import) -> Handled {
    let (school, language) = (&call.school, call.language);
    let known = school.exercise(class.id, &import.exercise)?.ok_or_else(Refusal::missing)?;
    let gathering = Gathering::of(&import.hand_ins)?;
    let reply = match gathering.find(&known.exercise, &import.answers)? {
        Finding::Question(question) => {
            let choices =
                Vec::from_iter(question.choices.iter().map(|choice| choice.text.text(language)));
            import.choices = question.choices;
            pages::fill(
                "question.html",
                language,
                json!({ "class": class, "id": import.id, "question": question.text.text(language), "choices": choices }),
            )
        }
        Finding::Pupils(roll) => {
            let mut grader = Grader::new(&known.exercise, gathering, roll, class.language())?;
            let book = import
                .book
                .insert(Turn::endless(&school.system).finish(|turn| Ok(grader.work(turn)))?);
            let pupils =
                Vec::from_iter(school.pupils(class)?.into_iter().map(|it| (it.id, it.name)));
            let [handed, own] = [
                Vec::from_iter(book.rows.iter().map(|row| &*row.pupil.name)),
                pupils.iter().map(|(_, name)| &**name).collect(),
            ];
            let rows = book.rows.iter().zip(roster::matches(&handed, &own)).map(|(row, found)| {
                json!({
                "title": row.pupil.title,
                "points": format!("{}/{}", row.shown_points(), book.max_points()),
                "status": row.status.message().text(language),
                "notes": book.notes(row),
                "is_missing": row.status == Status::Missing,
                "pupil": found.map(|at| pupils[at].0),
                })
            });
            let warnings = Vec::from_iter(book.warnings.iter().map(|it| it.text(language)));
            pages::fill(
                "matching.html",
                language,
                json!({ "class": class, "id": import.id, "title": known.title(language), "rows": Vec::from_iter(rows), "pupils": pupils, "warnings": warnings }),
            )
        }
    };
    *lock(&school.import) = Some(import);
    reply
}

pub(super) fn finish(call: &Call) -> Handled {
    let (class, school) = (call.class()?, &call.school);
    let (import, pupils) = (resume(call, &class)?, school.pupils(&class)?);
    let (book, mut booked) = (import.book.as_ref().ok_or_else(Refusal::malformed)?, Vec::new());
    for (row, chosen) in
        book.rows.iter().zip(call.all("pupil")).filter(|(row, _)| row.status != Status::Missing)
    {
        let Some(pupil) = pupils.iter().find(|pupil| pupil.id.to_string() == chosen) else {
            continue;
        };
        let zip = book
            .packed(row)
            .and_then(|packed| packed.to_zip())
            .ok()
            .filter(|zip| zip.len() <= LARGEST_FILE);
        booked.push((pupil.id, row, zip));
    }
    let mut data = school.data();
    let change = data.transaction()?;
    for (pupil, row, zip) in booked {
        let by_person: u32 = row.manual.iter().flatten().sum();
        let verdict =
            (row.points - by_person, row.reason().map(|reason| reason.text(class.language())));
        gradebook::record(
            &change,
            (class.id, pupil, &import.exercise),
            school.now(),
            verdict,
            zip.as_deref(),
        )?;
        if row.manual.iter().any(Option::is_some) {
            change.execute(
                "UPDATE mark SET extra = coalesce(extra, ?) WHERE pupil = ? AND exercise = ?",
                (by_person, pupil, &import.exercise),
            )?;
        }
    }
    change.commit()?;
    Ok(Reply::to_class(class.id, "/gradebook"))
}
