//! A pupil's work as a project for the teacher's studio, which says nothing of whose it is.

use std::sync::Arc;

use super::call::{Call, Handled, Refusal, Reply};
use super::database::Queries;
use super::{School, lock};
use crate::classroom::STUDIO_DOCUMENTS;
use crate::core::locale::Message;
use crate::project::{Label, Packed, Project, Pupil};
use crate::system::{Location, Memory, Node, System};

pub(super) fn handed_in(
    school: &School,
    pupil: i64,
    exercise: &str,
) -> Result<Option<Packed>, Refusal> {
    let sql = "SELECT work FROM mark WHERE pupil = ? AND exercise = ? AND work IS NOT NULL";
    let zip = school.data().first(sql, (pupil, exercise))?;
    Ok(zip.and_then(|(zip,)| Packed::unzip(zip).ok()))
}

/// The pupil's projects as their studio has them, the latest first.
pub(super) fn projects(school: &School, pupil: i64) -> Result<(System, Vec<Project>), Refusal> {
    let sql = "SELECT path, time, bytes FROM file WHERE pupil = ? AND bytes IS NOT NULL AND path NOT LIKE '%/.versions/%'";
    let (files, store): (Vec<(String, i64, Vec<u8>)>, _) =
        (school.data().all(sql, [pupil])?, Memory::default());
    for (path, time, bytes) in files {
        store.reflect(
            &path,
            Some(Node::File(bytes.into(), std::time::Duration::from_millis(time.unsigned_abs()))),
        );
    }
    let root = Location::new(Arc::new(store), "/");
    let system = System {
        documents: root.join(STUDIO_DOCUMENTS),
        shelters: Vec::new(),
        last_resort: Location::root_of(Memory::default()),
        ..school.system.clone()
    };
    let projects = Pupil::of_class(&system, "").projects();
    Ok((system, projects))
}

/// The pupil's project for an exercise, or else the one that is named, open or the latest.
fn in_progress(call: &Call, pupil: i64, exercise: Option<&str>) -> Result<Option<Packed>, Refusal> {
    let (system, projects) = projects(&call.school, pupil)?;
    let open = lock(&call.school.present).get(&pupil).and_then(|it| it.sighting.project.clone());
    let open = call.given("project").map(str::to_owned).or(open);
    let project = match exercise {
        Some(key) => projects.iter().find(|it| it.lesson().is_some_and(|lesson| lesson.key == key)),
        None => projects.iter().find(|it| {
            open.as_ref().is_none_or(|open| open.trim_start_matches('/') == it.folder.shown())
        }),
    };
    Ok(project.map(|it| it.pack(&system, it.source(&system)?)).transpose()?)
}

/// With an exercise it is what was handed in for that, if anything was.
pub(super) fn work(call: &Call) -> Handled {
    let ((pupil, class), school, key) = (call.pupil()?, &call.school, call.given("exercise"));
    let packed = match key.map(|key| handed_in(school, pupil.id, key)).transpose()?.flatten() {
        Some(packed) => Some(packed),
        None => in_progress(call, pupil.id, key)?,
    };
    let mut packed = packed.ok_or(Message::new("teach-no-work"))?;
    let key =
        key.map(str::to_owned).or_else(|| Some(packed.label.lesson()?.key)).unwrap_or_default();
    // The exercise is the class's own, whatever the pupil's zip has brought along.
    packed.files.retain(|(path, _)| !path.starts_with('.'));
    packed.label = Label {
        program: packed.label.program,
        title: Some(call.language.say("player-program")),
        ..Label::default()
    };
    if let Some(known) = school.exercise(class.id, &key)? {
        (packed.label.exercise, packed.label.lesson, packed.label.title) =
            (known.exercise.id.clone(), Some(key), None);
        packed.bring_along(|| {
            if known.exercise.is_built_in { Ok(Vec::new()) } else { known.exercise.to_take_home() }
        })?;
    }
    Ok(Reply::download("program.zip", packed.to_zip()?))
}
