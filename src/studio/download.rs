//! The dialog that answers an export where there are no folders: it makes the file and hands it over.

use std::sync::Arc;
use std::time::Duration;

use super::route::Go;
use super::screen::{Context, Screen};
use super::transfer::{Export, Saved};
use crate::core::locale::Message;
use crate::project::{Folder, archive};
use crate::system::{Job, Portal, System};
use crate::ui::Ui;

pub(super) struct Download {
    portal: Arc<dyn Portal>,
    /// Has what the export makes, which may be more than one file.
    folder: Folder,
    job: Job<Saved>,
    told: Option<Message>,
}

impl Download {
    pub(super) fn new(system: &System, portal: Arc<dyn Portal>, export: Export) -> Self {
        let folder = Folder::holding("", Vec::new());
        let job = (export.save)(system, folder.0.join(export.stem + export.ending));
        Self { portal, folder, job, told: None }
    }

    fn hand_over(&self, Saved { file, .. }: Saved) -> Result<Message, Message> {
        let paths = self.folder.paths(2);
        let (name, bytes) = match paths.len() {
            1 => (file.name(), file.read()?),
            _ => (file.stem() + ".zip", archive::pack(self.folder.read_all(&paths)?)?),
        };
        self.portal.offer(&name, &bytes);
        Ok(Message::new("download-done").with("file", name))
    }
}

impl Screen for Download {
    fn show(&mut self, ui: &mut Ui<'_>, _: &Context) -> Option<Go> {
        let is_over = match &self.told {
            Some(told) => ui.notice("Baltík", &ui.word(told)),
            None => !ui.busy(&ui.say("export-busy"), self.job.share()),
        };
        is_over.then_some(Go::BACK)
    }

    fn tick(&mut self, _elapsed: Duration) -> bool {
        if self.told.is_some() {
            return false;
        }
        let outcome = self.job.poll().map(|saved| self.hand_over(saved?));
        self.told = outcome.map(|outcome| outcome.unwrap_or_else(|problem| problem));
        true
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
