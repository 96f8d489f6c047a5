//! The screen that edits a text which a program reads, such as a quiz's questions.

use super::bar;
use super::route::Go;
use super::saving::{self, Editing, Preview, VERSIONS};
use super::screen::{Context, Screen};
use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message, check_length, decode};
use crate::project::{Autosave, Editor, Parts, Project};
use crate::system::{Location, System};
use crate::ui::theme::{BODY, GAP};
use crate::ui::{Field, Look, Scroll, Ui};

pub(super) struct Notepad {
    project: Project,
    autosave: Autosave,
    text: Text,
    scroll: Scroll,
}

struct Text {
    field: Field,
    edits: u64,
}

impl Editor for Text {
    fn revision(&self) -> u64 {
        self.edits
    }

    fn parts(&self) -> Parts {
        vec![self.field.text().into()]
    }

    fn take(&mut self, parts: &Parts) -> Result<(), Message> {
        check_length(parts[0].len())?;
        self.field = Field::area(&decode(&parts[0])?);
        Ok(())
    }
}

impl Notepad {
    pub(super) fn open(system: &System, project: Project, file: Location) -> Result<Self, Message> {
        let (autosave, parts) = Autosave::open(system, vec![file.clone()])?;
        let mut text = Text { field: Field::area(""), edits: 0 };
        parts
            .iter()
            .try_for_each(|parts| text.take(parts))
            .map_err(|problem| problem.in_file(&file.name()))?;
        Ok(Self { project, autosave, text, scroll: Scroll::default() })
    }
}

impl Screen for Notepad {
    fn show(&mut self, ui: &mut Ui<'_>, _: &Context) -> Option<Go> {
        let (mut row, desk) = bar::frame(ui);
        let leaves = bar::back(ui, &mut row).then_some(Go::BACK);
        let versions = ui.tool_left(&mut row, VERSIONS, Look::OnBar).then_some(Go::Versions);
        saving::file_name(ui, row, &self.autosave.file().name(), &self.autosave);
        let before = ui.event().map(|_| self.text.field.text().to_owned());
        ui.takes_text(desk);
        self.text.field.show_area(ui, desk, &mut self.scroll, true);
        self.text.edits += u64::from(before.is_some_and(|before| before != self.text.field.text()));
        leaves.or(versions)
    }

    fn title(&self, _language: Language) -> Option<String> {
        Some(self.autosave.file().name())
    }

    fn editing(&mut self) -> Option<&mut dyn Editing> {
        Some(self)
    }
}

impl Editing for Notepad {
    fn draft(&mut self) -> (&mut Autosave, &mut dyn Editor) {
        (&mut self.autosave, &mut self.text)
    }

    fn project(&self) -> &Project {
        &self.project
    }

    fn preview(
        &mut self,
        ui: &mut Ui<'_>,
        view: &mut Preview,
        area: Rect,
        parts: &Parts,
        _: &Parts,
    ) {
        let text = decode(&parts[0]).unwrap_or_else(|problem| ui.word(&problem.into()));
        view.scroll.show(ui, area, |ui, page| ui.paragraph(&text, page.inset(GAP), BODY) + 2 * GAP);
    }
}
