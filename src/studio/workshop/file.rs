//! The workshop's menu, and the dialogs that it leads to.

use std::path::Path;

use super::Workshop;
use crate::classroom::belongings;
use crate::core::canvas::Rect;
use crate::core::locale::{Message, decode};
use crate::core::script::Glossary;
use crate::core::stage::Stage;
use crate::project::{self, Bundle};
use crate::studio::code;
use crate::studio::storage::{Chooser, NEW, OPEN, VERSIONS, Versions};
use crate::ui::{Action, Icon, Key, Look, Scroll, Ui};

const MENU: Action = Action::new("workshop-menu", Icon("5,6 19,6; 5,12 19,12; 5,18 19,18"));
const SAVE: Action = Action::new(
    "workshop-save",
    Icon("4,4 17,4 20,7 20,20 4,20 4,4; 8,4 8,9 14,9 14,4; 8,20 8,14 16,14 16,20"),
)
.key(Key::Control('s'));
const RENAME: Action = Action::new("workshop-rename", Icon::EDIT);
const SAVE_AS: Action =
    Action::new("workshop-save-as", Icon("9,8 20,8 20,21 9,21 9,8; 5,16 4,16 4,3 15,3 15,4"));
const TRANSLATE: Action = Action::new(
    "workshop-translate",
    Icon("arc 12,12,8.5,0,360; 3.5,12 20.5,12; 12,3.5 8.5,8 8.5,16 12,20.5 15.5,16 15.5,8 12,3.5"),
);

const START_OVER: Action = Action::new("lesson-start-over", Icon::BACK);

const PROGRAMS: &[&str] = &[".bal"];

type Command = fn(&mut Workshop) -> Option<Dialog>;

const COMMANDS: [(Action, Command); 8] = [
    (NEW, |workshop| {
        workshop.save();
        *workshop =
            Workshop::fresh_in(project::parent(workshop.autosave.path()), workshop.language);
        None
    }),
    (OPEN, |workshop| {
        Some(Dialog::Open(Chooser::open(
            "storage-open",
            project::parent(workshop.autosave.path()),
            &[".bal", ".bpr"],
        )))
    }),
    (RENAME, |workshop| {
        Some(Dialog::Rename(Chooser::create("workshop-rename", workshop.autosave.path(), PROGRAMS)))
    }),
    (SAVE_AS, |workshop| {
        Some(Dialog::SaveAs(Chooser::create(
            "workshop-save-as",
            &project::unused(workshop.autosave.path()),
            PROGRAMS,
        )))
    }),
    (SAVE, |workshop| {
        workshop.autosave.changed();
        workshop.save();
        None
    }),
    (VERSIONS, |workshop| {
        workshop.save();
        Some(Dialog::Versions(Versions::new(&workshop.autosave), Scroll::default()))
    }),
    (TRANSLATE, |workshop| {
        let translated = workshop.document.script().translate(
            workshop.language,
            &workshop.document.assets(),
            &Glossary::default(),
        );
        let translated = translated.inspect(|text| workshop.document.set_text(text));
        translated.is_none().then(|| Dialog::Notice(Message::new("workshop-mend-first")))
    }),
    (START_OVER, Workshop::start_again_from_starter),
];

pub(super) enum Dialog {
    Menu((i32, i32)),
    Open(Chooser),
    Rename(Chooser),
    SaveAs(Chooser),
    HandIn(Chooser),
    Versions(Versions, Scroll),
    Notice(Message),
}

impl Workshop {
    /// Reads the banks and scenes beside the program anew, and gives the program with them.
    pub(super) fn reload(&mut self) -> Option<Bundle> {
        self.note_edits();
        let (folder, name) = project::split(self.autosave.path());
        let bundle = Bundle::new(&folder, &name, self.document.text().to_owned(), &[]);
        let mut bundle =
            bundle.map_err(|problem| self.dialog = Some(Dialog::Notice(problem))).ok()?;
        self.first_picture = Stage::new(bundle.assets.clone().into()).compose(false);
        if let Some(lesson) = &self.lesson {
            bundle = lesson.examiner.furnish(bundle);
            bundle.assets.featured.clone_from(&lesson.items);
            self.first_picture = lesson.case().first_stage().compose(false);
        }
        bundle.assets.feature_own_items();
        self.document.set_assets(bundle.assets.clone());
        // The text is the same, so there is nothing to save.
        self.kept = self.document.revision();
        Some(bundle)
    }

    /// A lesson's program stays in its own file, so it lacks the first four; only it has the last.
    fn commands(&self) -> &'static [(Action, Command)] {
        if self.lesson.is_some() { &COMMANDS[4..] } else { &COMMANDS[..COMMANDS.len() - 1] }
    }

    pub(super) fn file_button(&mut self, ui: &mut Ui<'_>, row: &mut Rect) {
        let corner = (row.x, row.bottom() - 4);
        if ui.tool_left(row, MENU, Look::OnBar) {
            self.dialog = Some(Dialog::Menu(corner));
        }
        if let Some((_, command)) = self.commands().iter().find(|(action, _)| ui.shortcut(*action))
        {
            self.dialog = command(self);
        }
    }

    pub(super) fn show_dialog(&mut self, ui: &mut Ui<'_>) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let (language, contents) =
            (self.document.script().language(), |this: &Self| this.document.text().into());
        let next = match &mut dialog {
            Dialog::Menu(corner) => {
                let actions: Vec<_> = self.commands().iter().map(|(action, _)| *action).collect();
                ui.menu(*corner, &actions).map(|index| self.commands()[index].1(self))
            }
            Dialog::Open(chooser) => chooser.show(ui).map(|path| {
                self.save();
                Self::open(&path, self.language)
                    .map(|opened| *self = opened)
                    .map_or_else(|problem| Some(Dialog::Notice(problem)), |()| self.dialog.take())
            }),
            Dialog::Rename(chooser) => chooser.show(ui).map(|path| {
                let failure = self.bring_along(&path).err();
                self.autosave.rename(&path, contents(self));
                self.moved().or(failure.map(Dialog::Notice))
            }),
            Dialog::SaveAs(chooser) => chooser.show(ui).map(|path| {
                self.save();
                let failure = self.bring_along(&path).err();
                self.autosave.save_as(&path, contents(self));
                self.moved().or(failure.map(Dialog::Notice))
            }),
            Dialog::HandIn(chooser) => chooser.show(ui).map(|path| self.hand_in(&path)),
            Dialog::Versions(versions, scroll) => {
                let answer = versions.show(ui, |ui, area, bytes| {
                    let text = decode(bytes).unwrap_or_default();
                    scroll.show(ui, area, |ui, page| code::page(ui, page, &text, language));
                });
                answer.map(|bytes| {
                    decode(&bytes)
                        .map(|text| self.document.set_text(&text))
                        .err()
                        .map(|problem| Dialog::Notice(problem.into()))
                })
            }
            Dialog::Notice(message) => ui.tell(&ui.word(message)),
        };
        self.dialog = next.or_still(dialog);
    }

    /// Copies the program's scenes and banks to the folder of its new file, but for those it has.
    fn bring_along(&self, to: &Path) -> Result<(), Message> {
        let (folder, name) = project::split(self.autosave.path());
        let bundle = Bundle::new(&folder, &name, self.document.text().to_owned(), &[])?;
        belongings(&folder, &bundle)?.into_iter().try_for_each(|(name, bytes)| {
            let path = project::find(&project::parent(to).join(name), "");
            if path.exists() { Ok(()) } else { project::save_in_new_folder(&path, &bytes) }
        })
    }

    /// Follows the program to its new file, whose folder may have other banks and scenes.
    fn moved(&mut self) -> Option<Dialog> {
        self.remember();
        self.reload();
        self.dialog.take()
    }
}
