//! The screen where a pupil writes a program, as icons or as text, and runs it.

mod attachments;
mod desk;
mod file;
mod foresight;
mod lesson;
mod opening;
mod problems;
mod running;

use super::guide;
use super::painter;
use std::time::Duration;

use super::bar;
use super::debugger::{Debugger, Detail};
use super::document::Document;
use super::icons::IconEditor;
use super::making::{MAKERS, Workspace};
use super::route::{Addition, Go, Maker, Outcome, Reader, Route, Sharing};
use super::saving::{Editing, REDO, UNDO};
use super::screen::{Context, Screen};
use super::sound;
use super::text::TextEditor;
use super::transfer::FirstFolder;
use crate::core::canvas::{Canvas, Rect};
use crate::core::locale::{Language, fold};
use crate::core::run::Run;
use crate::core::sound::Sound;
use crate::project::{Autosave, Preference, Project, names};
use crate::system::{Expected, Location};
use crate::ui::theme::GAP;
use crate::ui::{Action, Event, Icon, Key, Look, Ui};
use file::Dialog;
use foresight::Foresight;
use lesson::Lesson;
use problems::Problems;
use running::{RUN, Tab};

const ICONS: Action = Action::new(
    "workshop-icons",
    Icon(
        "4,4 10,4 10,10 4,10 4,4; 14,4 20,4 20,10 14,10 14,4; 4,14 10,14 10,20 4,20 4,14; 14,14 20,14 20,20 14,20 14,14",
    ),
);
const TEXT: Action =
    Action::new("workshop-text", Icon("4,5 16,5; 9,10 20,10; 9,15 18,15; 4,20 11,20"));
const OTHER_VIEW: Key = Key::Control('t');
const LARGE_STAGE: Action = Action::new(
    "workshop-large-stage",
    Icon("4,9 4,4 9,4; 15,4 20,4 20,9; 20,15 20,20 15,20; 9,20 4,20 4,15"),
)
.key(Key::Function(11));

/// What [`Preference::View`] is for text.
const TEXT_VIEW: &str = "text";

/// A bar with less room folds the makers' buttons, and with still less all but the most needed.
const ROOMY_BAR: i32 = 760;
const NARROW_BAR: i32 = 520;

pub(super) struct Workshop {
    project: Project,
    document: Document,
    autosave: Autosave,
    /// That of the banks and scenes that the document has.
    assets_hash: Option<u64>,
    icons: IconEditor,
    text: TextEditor,
    shows_text: bool,
    /// It edits a file that a project's program uses, over that program's workshop.
    is_used_file: bool,
    /// Where there is room for only the editor or the stage's column, it is the editor's turn.
    shows_editor: bool,
    large_stage: bool,
    /// The last run, with the revision of the document that it runs.
    run: Option<(Debugger, u64)>,
    /// The stage before any run.
    first_picture: Canvas,
    foresight: Foresight,
    /// Of the controls under the stage.
    detail: Detail,
    lesson: Option<Lesson>,
    stage_has_keyboard: bool,
    /// A check has begun that the class's server has not been sent.
    has_checked: bool,
    problems: Problems,
    tab: Tab,
    dialog: Option<Dialog>,
    /// The language of the interface.
    language: Language,
}

impl Workshop {
    /// Puts into the program what a maker has for it.
    pub(super) fn add(&mut self, workspace: &Workspace, addition: Addition) {
        let (own, old) = (self.workspace(), self.document.text().to_owned());
        let language =
            if old.is_empty() { workspace.language } else { self.document.script().language() };
        let assets = if old.is_empty() { workspace.assets.clone() } else { own.assets.clone() };
        let is_scene = matches!(addition, Addition::Scene(_));
        let text = addition.added_to(&old, &Workspace { assets, language, ..own });
        if text != old {
            let first_change = old.chars().zip(text.chars()).take_while(|(old, new)| old == new);
            let at = first_change.map(|(letter, _)| letter.len_utf8()).sum();
            self.document.set_text(&text);
            self.reload();
            // A scene would wipe out whatever is put before it.
            self.go_to(if is_scene { text.len() } else { at });
        }
    }

    /// A lesson is checked, which ends at the moment that went wrong, and anything else is played.
    pub(super) fn review(&mut self) {
        if self.lesson.is_some() {
            self.check()
        } else {
            self.start(false)
        }
        self.shows_editor = true;
    }

    fn workspace(&mut self) -> Workspace {
        Workspace {
            system: self.autosave.system().clone(),
            project: self.project.clone(),
            assets: self.document.assets().as_ref().clone(),
            language: self.document.script().language(),
        }
    }

    /// A lesson goes by its exercise's title until it is given one of its own.
    fn name(&self) -> String {
        match &self.lesson {
            Some(lesson) if self.project.own_title().is_none() => lesson.title.clone(),
            _ if self.project.is_loose => self.autosave.file().name(),
            _ => self.project.title(),
        }
    }

    /// What a message calls the program. A lesson's file is named by an English id.
    fn shown_file(&self) -> String {
        if self.lesson.is_some() { self.name() } else { self.project.program.clone() }
    }

    fn go_to(&mut self, byte: usize) {
        self.shows_editor = true;
        if self.shows_text { self.text.go_to(byte) } else { self.icons.go_to(byte) }
    }

    fn switch_view(&mut self, to_text: bool) {
        let cursor = if self.shows_text { self.text.cursor() } else { self.icons.cursor() };
        (self.shows_text, self.large_stage, self.stage_has_keyboard) = (to_text, false, false);
        self.go_to(cursor);
        Preference::View.set(self.autosave.system(), if to_text { TEXT_VIEW } else { "icons" });
    }

    /// Leaves of the row what no button takes.
    fn bar(&mut self, ui: &mut Ui<'_>, row: &mut Rect, desk: Rect) -> Option<Go> {
        let is_narrow = row.width < NARROW_BAR || ui.is_low();
        let is_lesson = self.lesson.is_some();
        let has_makers = row.width >= ROOMY_BAR && !is_narrow && !is_lesson;
        let leaves = bar::back(ui, row);
        let command = self.file_button(ui, row);
        let usable = |usable| Look::OnBar.usable_if(usable);
        let undone =
            ui.tool_left(row, UNDO, usable(self.document.can_undo())).then(|| self.document.undo());
        let redoes =
            ui.folded_if(is_narrow, |ui| ui.tool_left(row, REDO, usable(self.document.can_redo())));
        undone.or(redoes.then(|| self.document.redo())).flatten().inspect(|byte| self.go_to(*byte));
        row.cut_left(if is_narrow { 0 } else { GAP });
        let button = if row.width > ROOMY_BAR + if is_lesson { 120 } else { 0 } {
            Ui::action_left
        } else {
            Ui::tool_left
        };
        for (action, is_text) in [(ICONS, false), (TEXT, true)] {
            let is_shown = is_text == self.shows_text;
            let look = if is_shown { Look::Chosen } else { Look::OnBar };
            if !(is_narrow && is_shown) && button(ui, row, action, look)
                || !is_shown && ui.key(OTHER_VIEW)
            {
                self.switch_view(is_text);
                break;
            }
        }
        ui.folded_if((is_narrow || is_lesson) && !self.large_stage, |ui| {
            ui.folded_if(is_narrow, |ui| sound::button(ui, row));
            self.large_stage ^= ui.tool_right(
                row,
                LARGE_STAGE,
                if self.large_stage { Look::Chosen } else { Look::OnBar },
            );
        });
        // A lesson has its button under the stage, unless that takes turns with the editor.
        let has_run = is_lesson && desk::has_column(ui, desk);
        if ui.folded_if(has_run, |ui| {
            ui.sparing_right(row, if ui.is_low() { NARROW_BAR } else { 0 }, RUN, Look::Go)
        }) {
            self.start(false);
        }
        row.cut_right(if is_narrow { 0 } else { GAP });
        let clicked = ui.folded_if(!has_makers, |ui| {
            MAKERS.into_iter().rev().find(|(it, _)| ui.tool_right(row, *it, Look::OnBar))
        });
        let maker = clicked.filter(|_| self.latest().is_some()).map(|(_, maker)| maker);
        let maker = maker.map(|maker| Go::To(Route::Make(maker, Some(self.workspace()))));
        let guide =
            ui.fold(guide::PUPILS, Look::OnBar).then_some(Go::To(Route::Guide(Reader::Pupil)));
        maker.or(guide).or(command).or(leaves.then_some(Go::BACK))
    }
}

/// A bank's own picture is opened, and not cut up.
fn is_picture(file: &Location) -> bool {
    painter::is_picture(file) && Maker::of_file(&fold(&file.name())).is_none()
}

impl Screen for Workshop {
    fn show(&mut self, ui: &mut Ui<'_>, context: &Context) -> Option<Go> {
        if let Some((lesson, own)) = self.lesson.as_mut().zip(self.project.lesson()) {
            lesson.comment =
                context.assigned(&own.key).map(|it| it.comment.clone()).unwrap_or_default();
        }
        let is_free = self.dialog.is_none()
            && self.run.as_ref().is_none_or(|(debugger, _)| !debugger.has_dialog());
        let pastes = matches!(ui.event(), Some(Event::Down { key: Key::Control('v'), .. }));
        if is_free
            && pastes
            && ui.shell.clipboard.get().is_empty()
            && let Some(import) = painter::pasted(ui)
        {
            return Some(
                import.map_or_else(Go::tell, |it| Go::To(Route::Cut(self.workspace(), it))),
            );
        }
        let go = ui.enabled_if(is_free, |ui| {
            let (mut row, desk) = bar::frame(ui);
            let go = self.bar(ui, &mut row, desk);
            self.desk(ui, row, desk).or(go).or_else(|| self.lesson.as_mut()?.way_on())
        });
        let (name, start) = (self.project.title(), FirstFolder::near(&self.project));
        let export = self.run.as_mut().and_then(|(debugger, _)| debugger.dialog(ui, &name, start));
        let sends = std::mem::take(&mut self.has_checked) && context.class.is_some();
        let check = sends.then(|| self.share(Sharing::Check)).flatten().map(Go::To);
        go.or(export).or(self.show_dialog(ui)).or(check)
    }

    fn tick(&mut self, elapsed: Duration) -> bool {
        (!self.shows_text && self.icons.catch_up(self.autosave.system(), &mut self.document))
            | self.problems.tick(elapsed, &mut self.document)
            | self.tick_lesson(elapsed)
            | self.tick_run(elapsed)
            | self.tick_foresight()
    }

    fn sound(&mut self) -> Sound {
        let mut sound = self.current_run().map(Debugger::sound).unwrap_or_default();
        sound.cues.extend(self.icons.heard());
        sound.cues.extend(self.lesson.as_ref().and_then(Lesson::fanfare));
        sound
    }

    fn title(&self, _language: Language) -> Option<String> {
        Some(self.name())
    }

    fn run(&self) -> Option<&Run> {
        self.run.as_ref().map(|(debugger, _)| debugger.session.run())
    }

    fn stage(&self) -> Option<Canvas> {
        let foreseen = || self.foresight.picture().unwrap_or(&self.first_picture).clone();
        Some(self.run().map_or_else(foreseen, Run::picture))
    }

    fn editing(&mut self) -> Option<&mut dyn Editing> {
        Some(self)
    }

    fn takes(&self, file: &Location) -> bool {
        let (name, adds) = (file.name(), matches!(self.dialog, Some(Dialog::Files(_))));
        let is_text = names::is_data(&name) && !names::is_script(&name);
        is_picture(file) || names::is_sound(&name) || is_text || adds && names::is_script(&name)
    }

    fn resume(&mut self, outcome: Outcome) -> Option<Go> {
        match outcome {
            Outcome::Imported(file) if is_picture(&file) => {
                return Some(Route::cut(self.workspace(), &file).map_or_else(Go::tell, Go::To));
            }
            Outcome::Imported(file) if self.takes(&file) => {
                self.dialog = Some(Dialog::Files(Default::default()));
                return self.attach(&file).err().map(Go::tell);
            }
            Outcome::Imported(file) => return Some(Go::Instead(Route::File(file))),
            // Work goes on in the copy.
            Outcome::Exported(file) if names::is_script(&file.name()) => {
                return Some(Go::Instead(Route::File(file)));
            }
            Outcome::Made(workspace, addition) => {
                self.reload();
                self.icons.show_own_items();
                self.add(&workspace, addition);
            }
            _ => _ = self.reload(),
        }
        None
    }

    /// Leaves the project the picture on its stage. It can do without, if there is no room.
    fn close(&mut self) {
        self.speak("");
        let picture = self.run().map(Run::picture).or_else(|| self.foresight.picture().cloned());
        if let Some(file) = self.project.picture_file().filter(|_| self.autosave.exists())
            && let Some(Ok(png)) = picture.map(|picture| picture.to_png())
        {
            _ = file.write(Expected::Anything, &png);
        }
    }
}
