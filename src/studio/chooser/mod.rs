//! The dialog that answers an import or an export where there are folders to choose from.

mod browser;

use std::time::Duration;

use super::route::{Go, Outcome};
use super::screen::{Context, Screen};
use super::transfer::{Export, FirstFolder, Import, Saved};
use crate::core::locale::{Message, fold};
use crate::project::{Preference, names};
use crate::system::{Job, Location, System};
use crate::ui::theme::{self, BODY, BUTTON, GAP};
use crate::ui::{Action, Field, Finish, Icon, Look, Ui};
use browser::Browser;

pub(super) struct Chooser {
    system: System,
    purpose: Purpose,
    memory: Preference,
    browser: Browser,
    name: Field,
    refusal: Option<Message>,
    saving: Option<Job<Saved>>,
    saved: Option<Saved>,
}

enum Purpose {
    Import(Import),
    Export(Export),
}

impl Chooser {
    pub(super) fn importing(system: &System, import: Import) -> Self {
        Self::new(system, import.start.clone(), import.endings.to_vec(), Purpose::Import(import))
    }

    pub(super) fn exporting(system: &System, export: Export) -> Self {
        let name = Field::new(&export.stem);
        Self {
            name,
            ..Self::new(system, export.start.clone(), vec![export.ending], Purpose::Export(export))
        }
    }

    fn new(
        system: &System,
        start: FirstFolder,
        endings: Vec<&'static str>,
        purpose: Purpose,
    ) -> Self {
        // A file that was chosen stands for its folder.
        let last =
            start.memory.location(system).map(|it| if it.is_file() { it.parent() } else { it });
        let away = start.wanted.as_ref().filter(|wanted| !wanted.is_folder());
        let refusal = away.map(|away| Message::new("chooser-away").with("folder", away.shown()));
        let mut folders = [start.wanted, last, start.usual].into_iter().flatten();
        Self {
            browser: Browser::new(system, folders.find(Location::is_folder), endings),
            system: system.clone(),
            purpose,
            memory: start.memory,
            name: Field::default(),
            refusal,
            saving: None,
            saved: None,
        }
    }

    fn choose(&mut self, ui: &mut Ui<'_>) -> Option<Go> {
        let (title, button) = match &self.purpose {
            Purpose::Import(import) if import.takes_folder => (import.title, "chooser-folder"),
            Purpose::Import(import) => (import.title, "chooser-open"),
            Purpose::Export(export) => (export.title, "chooser-save"),
        };
        let Some(mut inside) = ui.dialog(&ui.say(title), (860, 440)) else { return Some(Go::BACK) };
        if let Some(refusal) = &self.refusal {
            let text = ui.word(refusal);
            let place = inside.cut_bottom(ui.paragraph_height(&text, inside.width, BODY));
            ui.paragraph(&text, place, BODY.coloured(theme::ERROR));
            inside.cut_bottom(GAP / 2);
        }
        let mut bottom = inside.cut_bottom(BUTTON + GAP).cut_bottom(BUTTON);
        let confirms =
            ui.sparing_right(&mut bottom, 170, Action::new(button, Icon::TICK), Look::Main);
        let is_typed = self.name.show(ui, bottom, BODY, true) == Some(Finish::Accepted);
        let before = self.browser.folder.clone();
        let clicked = self.browser.show(ui, inside, matches!(self.purpose, Purpose::Export(_)));
        self.refusal.take_if(|_| before != self.browser.folder);
        match (clicked, &self.purpose) {
            (Some(file), Purpose::Import(_)) => Some(self.imported(file)),
            (Some(file), Purpose::Export(_)) => {
                self.name = Field::new(&file.stem());
                None
            }
            (None, _) if confirms || is_typed => {
                self.confirm().map_err(|id| self.refusal = Some(Message::new(id))).ok()?
            }
            (None, _) => None,
        }
    }

    fn imported(&self, chosen: Location) -> Go {
        // The folder of exercises is remembered only once it has turned out to be one.
        if self.memory != Preference::Exercises {
            self.memory.set_location(&self.system, &chosen);
        }
        Go::Back(Outcome::Imported(chosen))
    }

    /// The error is the id of a message.
    fn confirm(&mut self) -> Result<Option<Go>, &'static str> {
        let typed = self.name.text().trim().trim_matches('"').to_owned();
        let folder = self.browser.folder.clone();
        let path = if typed.is_empty() { folder } else { folder.join(&typed) };
        match &self.purpose {
            Purpose::Import(import) if import.takes_folder && path.exists() => {
                Ok(Some(self.imported(path)))
            }
            _ if typed.is_empty() => Err("chooser-no-name"),
            // A project's folder may well have the name that its file is to get.
            purpose
                if path.is_folder()
                    && !matches!(purpose, Purpose::Export(it) if it.stem == typed) =>
            {
                self.browser.enter(path);
                self.refusal = None;
                self.name = match &self.purpose {
                    Purpose::Export(export) => Field::new(&export.stem),
                    Purpose::Import(_) => Field::default(),
                };
                Ok(None)
            }
            Purpose::Import(import) => {
                let mut found = import.endings.iter().map(|ending| path.find(ending));
                Ok(Some(self.imported(found.find(Location::is_file).ok_or("file-missing")?)))
            }
            Purpose::Export(_) if !names::is_portable(&path.name()) => Err("chooser-wrong-name"),
            Purpose::Export(export) => {
                let ending = if fold(&typed).ends_with(export.ending) { "" } else { export.ending };
                let wanted = path.with_name(path.name() + ending);
                // Whatever has that name may be somebody else's, so this one gets a number.
                let file = wanted.and_numbered().find(|file| !file.exists()).ok_or("file-taken")?;
                self.saving = Some((export.save)(&self.system, file));
                Ok(None)
            }
        }
    }
}

impl Screen for Chooser {
    fn show(&mut self, ui: &mut Ui<'_>, _: &Context) -> Option<Go> {
        if let Some(Saved { file, told }) = &self.saved {
            let text = Vec::from_iter(told.iter().map(|message| ui.word(message))).join("\n");
            return ui.notice("Baltík", &text).then(|| Go::Back(Outcome::Exported(file.clone())));
        }
        if let Some(job) = &self.saving {
            let goes_on = ui.busy(&ui.say("export-busy"), job.share());
            self.saving.take_if(|_| !goes_on);
            return None;
        }
        let go = ui.enabled_if(!self.browser.has_dialog(), |ui| self.choose(ui));
        self.browser.dialog(ui);
        go
    }

    fn tick(&mut self, _elapsed: Duration) -> bool {
        let Some(job) = &mut self.saving else { return false };
        match job.poll() {
            None => return true,
            Some(Err(problem)) => self.refusal = Some(problem),
            Some(Ok(saved)) => {
                self.memory.set_location(&self.system, &saved.file.parent());
                self.saved = Some(saved);
            }
        }
        self.saving = None;
        true
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
