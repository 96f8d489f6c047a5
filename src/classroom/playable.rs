//! A project that plays by itself, with no studio and no exercises around it.

use super::exercise::Exercise;
use crate::core::locale::{Language, Message};
use crate::project::{EXERCISE_FOLDER, Folder, Label, Packed, Refusal, Setup, names, page};

/// What it starts from. A lesson has its exercise's stage only if it has brought that along.
pub(crate) fn setup_alone(packed: &Packed, language: Language) -> Result<Setup, Message> {
    let (folder, bundle) = (Folder::holding("", packed.files.clone()), packed.program()?);
    let setup = match Exercise::all_in(&folder.0.join(EXERCISE_FOLDER)).first() {
        Some(exercise) => exercise.setup_of(bundle, &[], language),
        None => Setup::of_script(bundle, &[], language),
    };
    setup.map_err(Refusal::summary)
}

/// The page that plays a project. It is for anybody to see, so it does not say whose the project is.
pub(crate) fn page_of(
    player: &str,
    mut packed: Packed,
    exercise: Option<&Exercise>,
    language: Language,
) -> Result<String, Message> {
    packed.bring_along(|| exercise.map_or(Ok(Vec::new()), Exercise::to_take_home))?;
    packed.label = Label { pupil: String::new(), id: None, time: None, ..packed.label };
    setup_alone(&packed, language)?;
    let title = packed.label.title.clone().or(exercise.map(|it| it.title(language)));
    let title = title.unwrap_or_else(|| names::stem(&packed.label.program).to_owned());
    Ok(page::with_project(player, &title, language, &packed.to_zip()?))
}
