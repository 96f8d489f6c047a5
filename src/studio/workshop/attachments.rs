//! The dialog of a project's other files: programs to use, texts to read, and sounds.

use super::Workshop;
use crate::core::bank::Attachment;
use crate::core::canvas::Rect;
use crate::core::locale::{Message, check_length, fold};
use crate::project::names;
use crate::studio::making::BIN;
use crate::studio::route::{Go, Route};
use crate::studio::transfer::{FirstFolder, Import};
use crate::system::Location;
use crate::ui::theme::{self, BODY, BUTTON, GAP, NOTE};
use crate::ui::{Action, Answer, Icon, Look, Prompt, Scroll, Ui};

pub(super) const FILES: Action = Action::new("workshop-files", Icon::FOLDER);
const ADD: Action = Action::new("workshop-add-file", Icon::FOLDER);
const EDIT: Action = Action::new("workshop-edit-file", Icon::EDIT);
const REMOVE: Action = Action::new("workshop-remove-file", BIN);
const REALLY: Action = Action::new("workshop-really-remove", BIN);
const NEW: [(Action, &str); 2] = [
    (
        Action::new(
            "workshop-new-helpers",
            Icon("8,7 3,12 8,17; 16,7 21,12 16,17; 13.5,5 10.5,19"),
        ),
        ".bal",
    ),
    (
        Action::new(
            "workshop-new-text",
            Icon("5,3 19,3 19,21 5,21 5,3; 8,8 16,8; 8,12 16,12; 8,16 13,16"),
        ),
        ".txt",
    ),
];
const NOTES: Icon = Icon("arc 7,18,2.5,0,360; arc 17,16,2.5,0,360; 9.5,18 9.5,5 19.5,3 19.5,16");

const ENDINGS: &[&str] = &[".wav", ".ogg", ".txt", ".csv", ".tsv", ".bal"];

#[derive(Default)]
pub(super) struct Files {
    /// The name that is being typed for a new file, and its ending.
    naming: Option<(Prompt, &'static str)>,
    /// The file that one more click removes.
    doomed: Option<String>,
    scroll: Scroll,
}

impl Workshop {
    /// Copies a file into the project, if it is what its name says.
    pub(super) fn attach(&mut self, file: &Location) -> Result<(), Message> {
        let (name, bytes) = (names::portable(&file.name()), file.read()?);
        let own = Attachment::new(name.clone(), Ok(bytes.clone()));
        match names::is_sound(&name) {
            true => _ = own.sound()?,
            false => check_length(own.text()?.len()).map_err(|problem| problem.in_file(&name))?,
        }
        self.create_file(&name, &bytes).map(drop)
    }

    /// A project has no folder until something of it is saved.
    fn create_file(&mut self, name: &str, bytes: &[u8]) -> Result<Location, Message> {
        self.autosave.touch();
        self.autosave.sync(&mut self.document);
        let file = self.project.folder.join(name).create_numbered(bytes)?;
        self.reload();
        Ok(file)
    }

    fn edit_file(&self, file: Location) -> Go {
        Go::To(Route::Attachment(self.project.clone(), file))
    }

    /// It stays open under the screens that it leads to.
    pub(super) fn files(&mut self, ui: &mut Ui<'_>, files: &mut Files) -> Answer<Go> {
        if let Some((prompt, ending)) = &mut files.naming {
            let answer = prompt.show(ui, |typed| {
                let name = names::checked(typed)?;
                self.create_file(
                    &if fold(&name).ends_with(*ending) { name } else { name + *ending },
                    &[],
                )
            });
            files.naming.take_if(|_| !matches!(answer, Answer::Open));
            return if let Answer::Given(file) = answer {
                Answer::Given(self.edit_file(file))
            } else {
                Answer::Open
            };
        }
        let Some(mut inside) = ui.dialog(&ui.say(FILES.name), (640, 420)) else {
            return Answer::Cancelled;
        };
        let mut go = None;
        if ui.action(inside.cut_bottom(BUTTON + 4).cut_bottom(BUTTON), ADD, Look::Plain) {
            go = Some(Go::To(Route::Import(Import::file(
                ADD.name,
                ENDINGS,
                FirstFolder::near(&self.project),
            ))));
        }
        let mut row = inside.cut_bottom(BUTTON + GAP).cut_bottom(BUTTON);
        for (place, (action, ending)) in
            [row.cut_left(row.width / 2 - 2), row.cut_right(row.width - 4)].into_iter().zip(NEW)
        {
            if ui.action(place, action, Look::Plain) {
                files.naming = Some((Prompt::new(action.name, ""), ending));
            }
        }
        let (assets, mut removed) = (self.document.assets(), None);
        files.scroll.show(ui, inside, |ui, whole| {
            let mut page = Rect { height: i32::MAX / 2, ..whole };
            for Attachment { name, .. } in assets.attachments() {
                let (mut row, is_sound) =
                    (page.cut_top(BUTTON + 4).cut_top(BUTTON), names::is_sound(name));
                ui.landmark(&format!("file {name}"), row);
                if files.doomed.as_ref() == Some(name) {
                    removed = removed
                        .take()
                        .or(ui.action_right(&mut row, REALLY, Look::Main).then(|| name.clone()));
                } else if ui.tool_right(&mut row, REMOVE, Look::Plain) {
                    files.doomed = Some(name.clone());
                }
                if !is_sound && (ui.tool_right(&mut row, EDIT, Look::Plain) || ui.clicked(row)) {
                    go = Some(self.edit_file(self.project.folder.join(name)));
                }
                let icon =
                    if is_sound { NOTES } else { NEW[usize::from(!names::is_script(name))].0.icon };
                ui.icon(icon, row.cut_left(BUTTON), 22, theme::ACCENT);
                ui.value(name, row, BODY);
            }
            page.y - whole.y
                + ui.paragraph(&ui.say("workshop-files-help"), page.inset(4), NOTE)
                + GAP
        });
        if let Some(name) = removed {
            go = self.project.folder.join(name).remove().err().map(Go::tell);
            files.doomed = None;
            self.reload();
        }
        go.map_or(Answer::Open, Answer::Given)
    }
}
