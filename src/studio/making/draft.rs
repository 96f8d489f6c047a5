//! One file being edited: its undo, its autosave, and the buttons and dialogs that go with them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::gallery::{Gallery, files_of};
use super::history::History;
use crate::core::bank::Assets;
use crate::core::canvas::{Canvas, Rect};
use crate::core::locale::Message;
use crate::project::{self, Autosave};
use crate::studio::bar;
use crate::studio::storage::{NEW, OPEN, REDO, UNDO, VERSIONS, Versions, Workspace};
use crate::ui::theme::GAP;
use crate::ui::{Answer, Look, Ui};

/// What a file holds. The default is what a new one does.
pub(in crate::studio) trait Work: Clone + Default + PartialEq {
    fn is_file(name: &str) -> bool;

    /// The file that is edited when `path` is opened, and the work if that file does not exist yet.
    fn editable(path: &Path) -> Result<(PathBuf, Self), Message> {
        Ok((path.to_owned(), Self::default()))
    }

    /// This work once its file holds these bytes.
    fn with_contents(&self, bytes: &[u8]) -> Result<Self, Message>;

    fn contents(&self) -> Vec<u8>;

    /// A picture of the stage's size, by which a child knows it.
    fn picture(&self, assets: &Assets) -> Canvas;
}

pub(in crate::studio) struct Draft<W> {
    pub(in crate::studio) history: History<W>,
    pub(in crate::studio) autosave: Autosave,
    /// The revision that the keeper has been told of.
    kept: u64,
    dialog: Option<Dialog>,
}

enum Dialog {
    Open(Gallery),
    Versions(Versions),
    Notice(Message),
}

/// What the user wants that takes the screen away from this file, which has been saved.
pub(in crate::studio) enum Wish {
    Back,
    New,
    Open(PathBuf),
}

impl<W: Work> Draft<W> {
    pub(in crate::studio) fn new(autosave: Autosave, work: W) -> Self {
        Self { history: History::new(work), autosave, kept: 0, dialog: None }
    }

    /// New work, which its first change saves at `path` or under a free name like it.
    pub(in crate::studio) fn fresh(path: &Path) -> Self {
        Self::new(Autosave::fresh(path), W::default())
    }

    /// The work in a file; `blank` if there is no file yet.
    pub(in crate::studio) fn open(path: &Path, blank: W) -> Result<Self, Message> {
        let (autosave, contents) = Autosave::open(path)?;
        let read =
            contents.filter(|bytes| !bytes.is_empty()).map(|bytes| blank.with_contents(&bytes));
        let work = read.transpose().map_err(|problem| problem.in_file(&project::shown(path)))?;
        Ok(Self::new(autosave, work.unwrap_or(blank)))
    }

    pub(in crate::studio) fn of_file(path: &Path) -> Result<Self, Message> {
        W::editable(path).and_then(|(path, blank)| Self::open(&path, blank))
    }

    /// The file of this kind in a folder that was changed last.
    pub(in crate::studio) fn latest(folder: &Path) -> Option<PathBuf> {
        files_of::<W>(folder)
            .max_by_key(|path| path.metadata().and_then(|file| file.modified()).ok())
    }

    /// Goes on in another file, or tells why it cannot.
    pub(in crate::studio) fn switch_to(&mut self, path: &Path) {
        match Self::of_file(path) {
            Ok(opened) => *self = opened,
            Err(problem) => self.tell(problem),
        }
    }

    /// Takes in what a screen that was opened over this one has done to the folder and the file.
    pub(in crate::studio) fn catch_up(&mut self, place: &mut Workspace) {
        match Workspace::of_file(
            &place.folder,
            &format!("{}.bal", place.assets.program),
            place.language,
        ) {
            Ok(new) => *place = new,
            Err(problem) => self.tell(problem),
        }
        let path = self.autosave.path().to_owned();
        if self.autosave.is_saved()
            && let Ok(saved) = Self::open(&path, W::default())
            && saved.now().contents() != self.now().contents()
        {
            *self = saved;
        }
    }

    pub(in crate::studio) fn now(&self) -> &W {
        self.history.now()
    }

    pub(in crate::studio) fn tell(&mut self, message: Message) {
        self.dialog = Some(Dialog::Notice(message));
    }

    pub(in crate::studio) fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    fn note_edits(&mut self) {
        if std::mem::replace(&mut self.kept, self.history.revision()) != self.kept {
            self.autosave.changed();
        }
    }

    /// Lets time pass, and says whether the file's state on the bar may have changed.
    pub(in crate::studio) fn tick(&mut self, elapsed: Duration) -> bool {
        self.note_edits();
        self.autosave.tick(elapsed, || self.history.now().contents())
    }

    pub(in crate::studio) fn save(&mut self) {
        self.note_edits();
        self.autosave.flush(|| self.history.now().contents());
    }

    /// Takes the places of the file's buttons off the left of the bar.
    pub(in crate::studio) fn buttons(&mut self, ui: &mut Ui<'_>, row: &mut Rect) -> Option<Wish> {
        let back = bar::back(ui, row).then_some(Wish::Back);
        row.cut_left(GAP);
        let new = ui.tool_left(row, NEW, Look::OnBar).then_some(Wish::New);
        if ui.tool_left(row, OPEN, Look::OnBar) {
            self.save();
            let folder = project::parent(self.autosave.path());
            self.dialog = Some(Dialog::Open(Gallery::of::<W>("storage-open", folder)));
        }
        if ui.tool_left(row, VERSIONS, Look::OnBar) {
            self.save();
            self.dialog = Some(Dialog::Versions(Versions::new(&self.autosave)));
        }
        row.cut_left(GAP);
        if ui.tool_left(row, UNDO, Look::OnBar.usable_if(self.history.can_undo())) {
            self.history.undo();
        }
        if ui.tool_left(row, REDO, Look::OnBar.usable_if(self.history.can_redo())) {
            self.history.redo();
        }
        row.cut_left(GAP);
        back.or(new).inspect(|_| self.save())
    }

    pub(in crate::studio) fn dialog(&mut self, ui: &mut Ui<'_>, assets: &Assets) -> Option<Wish> {
        let now = self.history.now();
        let answer = match self.dialog.as_mut()? {
            Dialog::Open(gallery) => {
                gallery.show(ui, assets).map(|path| Ok(Some(Wish::Open(path))))
            }
            Dialog::Versions(versions) => {
                let preview = |ui: &mut Ui<'_>, area: Rect, bytes: &[u8]| {
                    if let Some(Ok(work)) = ui.draws().then(|| now.with_contents(bytes)) {
                        let picture = work.picture(assets);
                        ui.picture(&picture, area.fitting(picture.width(), picture.height()));
                    }
                };
                versions.show(ui, preview).map(|bytes| {
                    let restored = self.history.now().with_contents(&bytes)?;
                    self.history.change(|work| *work = restored);
                    Ok(None)
                })
            }
            Dialog::Notice(message) => ui.tell(&ui.word(message)),
        };
        let outcome = match answer {
            Answer::Open => return None,
            Answer::Cancelled => Ok(None),
            Answer::Given(outcome) => outcome,
        };
        self.dialog = None;
        outcome.map_err(|problem| self.tell(problem)).ok()?
    }
}
