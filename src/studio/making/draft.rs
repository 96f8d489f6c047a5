//! One piece of work being made: its undo, its autosave, and the buttons that go with them.

use std::time::Duration;

use super::gallery::{Gallery, files_of};
use super::history::History;
use super::work::Work;
use super::workspace::Workspace;
use crate::core::bank::Assets;
use crate::core::canvas::{Canvas, Rect};
use crate::core::locale::{Language, Message};
use crate::project::{Autosave, Editor, Parts};
use crate::studio::bar;
use crate::studio::route::Go;
use crate::studio::saving::{self, NEW, OPEN, REDO, UNDO, VERSIONS};
use crate::system::{Location, System};
use crate::ui::theme::{BODY, GAP};
use crate::ui::{Answer, Look, Ui};

/// A bar with less room folds the file's buttons.
const NARROW_BAR: i32 = 520;

pub(in crate::studio) struct Draft<W> {
    pub(in crate::studio) history: History<W>,
    pub(in crate::studio) autosave: Autosave,
    gallery: Option<Gallery>,
}

/// What the user wants that takes the screen away from this work, which has been saved.
#[expect(clippy::large_enum_variant, reason = "one is made for a click, and none is kept")]
pub(in crate::studio) enum Wish {
    Go(Go),
    New,
    Open(Location),
}

impl<W: Work> Draft<W> {
    /// New work, which its first change saves as `file` or under a free name like it.
    pub(in crate::studio) fn fresh(system: &System, file: &Location) -> Self {
        let history = History::new(W::default(), W::default());
        Self { history, autosave: Autosave::fresh(system, file), gallery: None }
    }

    /// The work in a file, which need not exist yet.
    pub(in crate::studio) fn open(system: &System, file: &Location) -> Result<Self, Message> {
        let (files, blank) = W::editable(file)?;
        let (autosave, parts) = Autosave::open(system, files)?;
        let work = parts.map_or_else(|| Ok(blank.clone()), |parts| blank.with_parts(&parts));
        let work = work.map_err(|problem| problem.in_file(&autosave.file().shown()))?;
        Ok(Self { history: History::new(blank, work), autosave, gallery: None })
    }

    /// The file of this kind in a project that was changed last.
    pub(in crate::studio) fn latest(workspace: &Workspace) -> Option<Location> {
        files_of::<W>(workspace)
            .max_by_key(|file| file.facts().map_or(Duration::MAX, |it| it.changed))
    }

    /// That of `file`; with none, the project's latest that can be read, or else new work.
    pub(in crate::studio) fn first(
        workspace: &Workspace,
        file: Option<&Location>,
        usual: &Location,
    ) -> Result<Self, Message> {
        let (system, latest) = (&workspace.system, || Self::latest(workspace));
        match file {
            Some(file) => Self::open(system, file),
            None => Ok(latest()
                .and_then(|it| Self::open(system, &it).ok())
                .unwrap_or_else(|| Self::fresh(system, usual))),
        }
    }

    pub(in crate::studio) fn now(&self) -> &W {
        self.history.now()
    }

    pub(in crate::studio) fn picture(&self, assets: &Assets) -> Canvas {
        self.now().picture(assets)
    }

    pub(in crate::studio) fn title(&self, language: Language) -> String {
        W::title(self.autosave.file(), language)
    }

    pub(in crate::studio) fn both(&mut self) -> (&mut Autosave, &mut dyn Editor) {
        (&mut self.autosave, &mut self.history)
    }

    /// Saves now, and says whether the screen may go on to other work: not before a rival is seen.
    pub(in crate::studio) fn save(&mut self) -> bool {
        self.autosave.sync(&mut self.history);
        self.autosave.rival().is_none()
    }

    pub(in crate::studio) fn has_dialog(&self) -> bool {
        self.gallery.is_some()
    }

    /// Takes the places of the file's buttons off the left of the bar.
    pub(in crate::studio) fn buttons(
        &mut self,
        ui: &mut Ui<'_>,
        row: &mut Rect,
        workspace: &Workspace,
    ) -> Option<Wish> {
        let back = bar::back(ui, row).then_some(Wish::Go(Go::BACK));
        let is_narrow = row.width < NARROW_BAR;
        let gap = if is_narrow { 0 } else { GAP };
        row.cut_left(gap);
        let [new, opens, versions] = [NEW, OPEN, VERSIONS]
            .map(|action| ui.folded_if(is_narrow, |ui| ui.tool_left(row, action, Look::OnBar)));
        let new = (new && self.save()).then_some(Wish::New);
        if opens && self.save() {
            self.gallery = Some(Gallery::of::<W>("storage-open", workspace));
        }
        let versions = versions.then_some(Wish::Go(Go::Versions));
        row.cut_left(gap);
        if ui.tool_left(row, UNDO, Look::OnBar.usable_if(self.history.can_undo())) {
            self.history.undo();
        }
        if ui.tool_left(row, REDO, Look::OnBar.usable_if(self.history.can_redo())) {
            self.history.redo();
        }
        row.cut_left(gap);
        back.or(new).or(versions)
    }

    pub(in crate::studio) fn show_name(&self, ui: &mut Ui<'_>, row: Rect) {
        saving::file_name(ui, row, &self.title(ui.language()), &self.autosave);
    }

    pub(in crate::studio) fn dialog(&mut self, ui: &mut Ui<'_>, assets: &Assets) -> Option<Wish> {
        let answer = self.gallery.as_mut()?.show(ui, assets);
        self.gallery.take_if(|_| !matches!(answer, Answer::Open));
        if let Answer::Given(file) = answer { Some(Wish::Open(file)) } else { None }
    }

    pub(in crate::studio) fn preview(
        &self,
        ui: &mut Ui<'_>,
        area: Rect,
        parts: &Parts,
        assets: &Assets,
    ) {
        match ui.draws().then(|| self.history.blank().with_parts(parts)) {
            Some(Ok(work)) => work.preview(ui, area, assets),
            Some(Err(problem)) => _ = ui.paragraph(&ui.word(&problem), area.inset(GAP), BODY),
            None => {}
        }
    }
}
