//! The screen where a pupil writes a program, as icons or as text, and runs it.

mod file;
mod lesson;
mod makers;
mod problems;
mod running;

pub(crate) use makers::open;

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::app::{Go, Screen};
use super::bar;
use super::debugger::Debugger;
use super::document::{Document, Marks};
use super::icons::IconEditor;
use super::sound::{self, Sound};
use super::storage::{self, REDO, UNDO};
use super::text::TextEditor;
use crate::core::bank::STAGE_WIDTH;
use crate::core::canvas::{Canvas, Rect};
use crate::core::classic::Ending;
use crate::core::locale::{Language, Message, decode};
use crate::core::script::Named;
use crate::core::stage::Stage;
use crate::project::{self, Autosave, Bundle};
use crate::ui::theme::GAP;
use crate::ui::{Action, Event, Icon, Key, Look, Ui};
use file::Dialog;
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

/// The names under which the last view and the last program are remembered.
const LAST_VIEW: &str = "view";
const LAST_PROGRAM: &str = "program";
const TEXT_VIEW: &str = "text";

/// The stage's column has the stage at its own size, unless that would leave the editor too little.
const STAGE_COLUMN: i32 = STAGE_WIDTH + 6;
const NARROWEST_COLUMN: i32 = 440;
const ROOMY_EDITOR: i32 = 640;

pub(crate) struct Workshop {
    document: Document,
    autosave: Autosave,
    /// The revision of the document that the keeper has been told of.
    kept: u64,
    icons: IconEditor,
    text: TextEditor,
    shows_text: bool,
    large_stage: bool,
    /// The last run, with the revision of the document that it runs.
    run: Option<(Debugger, u64)>,
    /// The stage before any run.
    first_picture: Canvas,
    lesson: Option<Lesson>,
    stage_has_keyboard: bool,
    problems: Problems,
    tab: Tab,
    dialog: Option<Dialog>,
    /// The language of the interface.
    language: Language,
}

impl Workshop {
    /// A new program in the user's documents.
    pub(crate) fn fresh(language: Language) -> Self {
        Self::fresh_in(&project::documents(), language)
    }

    fn fresh_in(folder: &Path, language: Language) -> Self {
        Self::new(Autosave::fresh(&folder.join("program.bal")), String::new(), language, None)
    }

    /// The program in a file, or a new one that will be saved there.
    pub(crate) fn open(path: &Path, language: Language) -> Result<Self, Message> {
        if Ending::of(&project::split(path).1) == Some(Ending::Program) {
            return Self::of_classic(path, language);
        }
        let (autosave, text) = Self::read(path)?;
        let workshop = Self::new(autosave, text.unwrap_or_default(), language, None);
        workshop.remember();
        Ok(workshop)
    }

    /// A classic program as icons. It is left as it is: the first change makes a script beside it,
    /// and from then on that is opened.
    fn of_classic(path: &Path, language: Language) -> Result<Self, Message> {
        let script = project::find(&path.with_extension("bal"), "");
        let (autosave, text, notice) = match Self::read(&script) {
            Ok((autosave, Some(text))) if Named::in_source(&text).is_classic => {
                let notice = Message::new("classic-edited").with("file", autosave.name());
                (autosave, text, Some(notice))
            }
            _ => {
                let Bundle { source, warnings, .. } = Bundle::open_in(path, &[], language)?;
                (Autosave::fresh(&script), source, warnings.into_iter().next())
            }
        };
        let mut workshop = Self::new(autosave, text, language, None);
        workshop.shows_text = false;
        workshop.dialog = workshop.dialog.or(notice.map(Dialog::Notice));
        Ok(workshop)
    }

    fn read(path: &Path) -> Result<(Autosave, Option<String>), Message> {
        let (autosave, contents) = Autosave::open(path)?;
        let text = contents.map(|contents| decode(&contents)).transpose();
        Ok((
            autosave,
            text.map_err(|problem| Message::from(problem).in_file(&project::shown(path)))?,
        ))
    }

    /// The program that was edited last, if it is still there.
    pub(crate) fn last_program() -> Option<PathBuf> {
        project::recall(LAST_PROGRAM)
            .map(PathBuf::from)
            .filter(|path| Autosave::open(path).is_ok_and(|(_, contents)| contents.is_some()))
    }

    /// Not a program that has no file yet, and not a lesson, which is reached by its pupil's name.
    fn remember(&self) {
        if self.lesson.is_some() || !self.autosave.is_saved() && self.autosave.problem().is_none() {
            return;
        }
        project::remember(
            LAST_PROGRAM,
            &project::shown(&std::path::absolute(self.autosave.path()).unwrap_or_default()),
        );
    }

    fn new(autosave: Autosave, text: String, language: Language, lesson: Option<Lesson>) -> Self {
        let mut workshop = Self {
            document: Document::new(text, Default::default(), language),
            autosave,
            kept: 0,
            icons: IconEditor::default(),
            text: TextEditor::default(),
            shows_text: project::recall(LAST_VIEW).is_some_and(|view| view == TEXT_VIEW),
            large_stage: false,
            run: None,
            first_picture: Stage::new(Default::default()).compose(false),
            lesson,
            stage_has_keyboard: false,
            problems: Problems::default(),
            tab: Tab::default(),
            dialog: None,
            language,
        };
        workshop.reload();
        workshop
    }

    /// Tells the keeper of the edits since it was last told.
    fn note_edits(&mut self) {
        if std::mem::replace(&mut self.kept, self.document.revision()) != self.kept {
            self.autosave.changed();
        }
    }

    fn save(&mut self) {
        self.note_edits();
        self.autosave.flush(|| self.document.text().into());
        self.remember();
    }

    fn shows_task(&self) -> bool {
        self.lesson.as_ref().is_some_and(|lesson| lesson.shows_task)
    }

    fn go_to(&mut self, byte: usize) {
        if self.shows_text { self.text.go_to(byte) } else { self.icons.go_to(byte) }
    }

    fn switch_view(&mut self, to_text: bool) {
        let cursor = if self.shows_text { self.text.cursor() } else { self.icons.cursor() };
        (self.shows_text, self.large_stage, self.stage_has_keyboard) = (to_text, false, false);
        self.go_to(cursor);
        project::remember(LAST_VIEW, if to_text { TEXT_VIEW } else { "icons" });
    }

    fn bar(&mut self, ui: &mut Ui<'_>, mut row: Rect) -> Option<Go> {
        let leaves = bar::back(ui, &mut row);
        self.file_button(ui, &mut row);
        let usable = |usable| Look::OnBar.usable_if(usable);
        let undone = ui
            .tool_left(&mut row, UNDO, usable(self.document.can_undo()))
            .then(|| self.document.undo());
        let redone = ui
            .tool_left(&mut row, REDO, usable(self.document.can_redo()))
            .then(|| self.document.redo());
        undone.or(redone).flatten().inspect(|byte| self.go_to(*byte));
        row.cut_left(GAP);
        let is_roomy = row.width > 760;
        for (action, is_text) in [(ICONS, false), (TEXT, true)] {
            let look = if is_text == self.shows_text { Look::Chosen } else { Look::OnBar };
            let clicked = if is_roomy {
                ui.action_left(&mut row, action, look)
            } else {
                ui.tool_left(&mut row, action, look)
            };
            if clicked || is_text != self.shows_text && ui.key(OTHER_VIEW) {
                self.switch_view(is_text);
            }
        }
        sound::button(ui, &mut row);
        self.large_stage ^= ui.tool_right(
            &mut row,
            LARGE_STAGE,
            if self.large_stage { Look::Chosen } else { Look::OnBar },
        );
        if ui.action_right(&mut row, RUN, Look::Go) {
            self.start(false);
        }
        row.cut_right(GAP);
        let maker = self.maker_buttons(ui, &mut row);
        storage::file_name(ui, row.padded(4, 0), &self.autosave);
        maker.or(leaves.then_some(Go::Back))
    }

    fn desk(&mut self, ui: &mut Ui<'_>, mut desk: Rect) -> Option<Go> {
        storage::warn_if_unsaved(ui, &mut desk, &self.autosave);
        if self.large_stage {
            self.stage_has_keyboard = true;
            self.stage_and_controls(ui, desk);
            return None;
        }
        let width = (desk.width - GAP - ROOMY_EDITOR)
            .clamp(NARROWEST_COLUMN, STAGE_COLUMN.max(desk.width * 2 / 5));
        let mut column = desk.cut_right(width + GAP).cut_right(width);
        if matches!(ui.event(), Some(Event::Press(_)))
            && (ui.under_mouse(desk) || ui.under_mouse(column))
        {
            self.stage_has_keyboard = ui.under_mouse(column);
        }
        self.lesson_row(ui, &mut column);
        let go = if self.shows_task() { self.task(ui, column) } else { None };
        if !self.shows_task() {
            self.stage_column(ui, column);
        }
        let marks = Marks {
            lit: self.current_run().and_then(|run| run.lit_line()),
            has_keyboard: !self.program_has_keyboard(),
        };
        if self.shows_text {
            self.text.show(ui, desk, &mut self.document, marks)
        } else {
            self.icons.show(ui, desk, &mut self.document, marks)
        }
        go
    }
}

impl Screen for Workshop {
    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Go> {
        let is_free = self.dialog.is_none()
            && self.run.as_ref().is_none_or(|(debugger, _)| !debugger.has_dialog());
        let go = ui.enabled_if(is_free, |ui| {
            let (row, desk) = bar::frame(ui);
            let go = self.bar(ui, row);
            self.desk(ui, desk).or(go).or_else(|| self.wanted_lesson().map(|_| Go::Back))
        });
        if let Some((debugger, _)) = &mut self.run {
            debugger.dialog(ui, self.autosave.path());
        }
        self.show_dialog(ui);
        // A screen that lies under another gets no time in which to save.
        go.inspect(|_| self.save())
    }

    fn tick(&mut self, elapsed: Duration) -> bool {
        self.note_edits();
        let saved = self.autosave.tick(elapsed, || self.document.text().into());
        if saved {
            self.remember();
        }
        self.problems.tick(elapsed, &mut self.document)
            | self.tick_lesson()
            | self.tick_run(elapsed)
            | saved
    }

    fn sound(&mut self) -> Sound {
        self.current_run().map_or(Sound::Stop, Debugger::sound)
    }

    fn title(&self, language: Language) -> Option<String> {
        Some(
            self.lesson
                .as_ref()
                .map_or_else(|| self.autosave.name(), |lesson| lesson.title(language)),
        )
    }

    fn resume(&mut self, closed: &dyn Screen) {
        self.reload();
        self.take_from_maker(closed);
    }

    fn close(&mut self) {
        self.save();
    }
}
