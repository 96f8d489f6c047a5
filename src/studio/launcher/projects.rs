//! "My projects": the pupil's work as pictures, what can be done with each, and the bin.

mod card;

use std::collections::BTreeMap;

use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message};
use crate::project::{Project, Pupil, Score};
use crate::studio::making::BIN;
use crate::studio::portraits::Portrait;
use crate::studio::route::{Route, Sharing};
use crate::studio::saving::{DUPLICATE, HAND_IN, RENAME, SAVE_AS_FILE, SAVE_AS_PAGE, UNDO};
use crate::studio::screen::Context;
use crate::system::System;
use crate::ui::theme::{self, BODY, BUTTON, GAP, HEADING, NOTE};
use crate::ui::{Action, Answer, Icon, Look, Prompt, Scroll, Ui};
use card::{Card, Click, Grid};

const TO_BIN: Action = Action::new("projects-to-bin", BIN);
const MENU: [Action; 6] = [RENAME, DUPLICATE, SAVE_AS_FILE, SAVE_AS_PAGE, HAND_IN, TO_BIN];
const BIN_MENU: [Action; 2] = [card::BRING_BACK, ERASE];
const ERASE: Action = Action::new("projects-erase", BIN);
const LEAVE_BIN: Action = Action::new("launcher-projects", Icon::BACK);

pub(super) struct Projects {
    pupil: Pupil,
    system: System,
    language: Language,
    /// The latest first, those in the bin included.
    own: Vec<Card>,
    /// Work that lies among the documents and is nobody's.
    leftovers: Vec<Card>,
    shows_bin: bool,
    /// The one that has just gone to the bin.
    binned: Option<usize>,
    /// About the card with this index.
    dialog: Option<(usize, Dialog)>,
    scroll: Scroll,
}

enum Dialog {
    Menu((i32, i32)),
    Rename(Prompt),
    Erase,
}

impl Projects {
    pub(super) fn of(pupil: &Pupil, context: &Context, language: Language) -> Self {
        let cards =
            |all: Vec<Project>| all.into_iter().map(|it| Card::of(it, context, language)).collect();
        Self {
            own: cards(pupil.projects()),
            leftovers: cards(pupil.leftovers()),
            pupil: pupil.clone(),
            system: context.system.clone(),
            language,
            shows_bin: false,
            binned: None,
            dialog: None,
            scroll: Scroll::default(),
        }
    }

    pub(super) fn make_picture(&mut self) -> bool {
        let all = self.own.iter_mut().chain(&mut self.leftovers).map(|card| &mut card.portrait);
        Portrait::make_next(all, &self.system, self.language)
    }

    pub(super) fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        mut area: Rect,
        progress: &BTreeMap<String, Score>,
    ) -> Option<Route> {
        let in_bin = self.own.iter().filter(|card| card.project().is_in_bin()).count();
        self.shows_bin &= in_bin > 0;
        let row = (in_bin > 0)
            .then(|| area.cut_bottom(BUTTON + GAP).cut_bottom(BUTTON).padded(GAP / 2, 0));
        let undone = row.and_then(|row| self.bin_row(ui, row, in_bin));
        let (mut route, mut clicked) = (None, undone.map(|index| (index, Click::Open)));
        self.scroll.show(ui, area, |ui, page| {
            let mut grid = Grid::new(page);
            if !self.shows_bin && card::show_new(ui, grid.next()) {
                route = Some(Route::New);
            }
            let own = self.own.iter_mut().enumerate();
            for (index, card) in
                own.filter(|(_, card)| card.project().is_in_bin() == self.shows_bin)
            {
                // The points are the pupil's best, which a copy need not be.
                let lesson =
                    card.project().lesson().filter(|it| it.key == card.project().folder.name());
                let score = lesson.and_then(|lesson| progress.get(&lesson.key)).copied();
                clicked = clicked.or(card.show(ui, grid.next(), score).map(|click| (index, click)));
            }
            if !self.shows_bin && !self.leftovers.is_empty() {
                let why = ui.say("projects-left-why");
                let height = ui.paragraph_height(&why, page.width - GAP, NOTE) + 4;
                let mut heading = grid.heading(height + 42).padded(GAP / 2, 0);
                ui.paragraph(&why, heading.cut_bottom(height), NOTE);
                ui.value(&ui.say("projects-left"), heading.cut_bottom(30), HEADING);
                for card in &mut self.leftovers {
                    if card.show(ui, grid.next(), None).is_some() {
                        route = Some(Route::Adopt(card.project().clone()));
                    }
                }
            }
            grid.height()
        });
        match clicked {
            Some((index, Click::Menu(corner))) => self.dialog = Some((index, Dialog::Menu(corner))),
            Some((index, Click::Open)) if self.own[index].project().is_in_bin() => {
                return self.set_in_bin(index, false).err().map(Route::Notice);
            }
            Some((index, Click::Open)) => {
                return Some(Route::Project(self.own[index].project().clone()));
            }
            None => {}
        }
        route
    }

    /// Gives the project whose going to the bin is undone.
    fn bin_row(&mut self, ui: &mut Ui<'_>, mut row: Rect, count: usize) -> Option<usize> {
        if self.shows_bin {
            self.shows_bin = !ui.action_right(&mut row, LEAVE_BIN, Look::Plain);
            ui.value(&ui.say("projects-in-bin"), row, BODY);
            return None;
        }
        let text = ui.word(&Message::new("projects-bin").with("count", count));
        let place = row.cut_right(ui.button_width(&text, true));
        ui.landmark("projects-bin", place);
        if ui.button(place, Some(BIN), &text, Look::Plain) {
            (self.shows_bin, self.binned, self.scroll) = (true, None, Scroll::default());
        }
        let index = self.binned?;
        let is_undone = ui.action_left(&mut row, UNDO, Look::Main);
        let told = Message::new("projects-binned").with("title", self.own[index].title.as_str());
        ui.value(&ui.word(&told), row.padded(GAP, 0), BODY);
        is_undone.then_some(index)
    }

    fn set_in_bin(&mut self, index: usize, in_bin: bool) -> Result<(), Message> {
        self.own[index].portrait.project.set_in_bin(in_bin)?;
        self.binned = in_bin.then_some(index);
        Ok(())
    }

    pub(super) fn dialog(&mut self, ui: &mut Ui<'_>, context: &Context) -> Option<Route> {
        let (index, mut dialog) = self.dialog.take()?;
        let card = &mut self.own[index];
        let answer = match &mut dialog {
            Dialog::Menu(corner) if card.project().is_in_bin() => {
                ui.menu(*corner, &BIN_MENU).map(|item| {
                    self.dialog = (item == 1).then_some((index, Dialog::Erase));
                    if item == 0 { self.set_in_bin(index, false).map(|()| None) } else { Ok(None) }
                })
            }
            Dialog::Menu(corner) => {
                ui.menu(*corner, &MENU).map(|item| self.obey(index, item, context))
            }
            Dialog::Rename(prompt) => {
                prompt.show(ui, |title| card.portrait.project.rename(title)).map(|()| {
                    card.title = card.project().title();
                    Ok(None)
                })
            }
            Dialog::Erase => confirm_erasing(ui, &card.title).map(|()| {
                self.binned = None;
                self.own[index].project().erase(&self.system)?;
                self.own.remove(index);
                Ok(None)
            }),
        };
        match answer {
            Answer::Open => self.dialog = Some((index, dialog)),
            Answer::Cancelled => {}
            Answer::Given(done) => {
                return done.unwrap_or_else(|problem| Some(Route::Notice(problem)));
            }
        }
        None
    }

    /// Does what an item of [`MENU`] says.
    fn obey(
        &mut self,
        index: usize,
        item: usize,
        context: &Context,
    ) -> Result<Option<Route>, Message> {
        let (project, title) = (self.own[index].project().clone(), &self.own[index].title);
        let source = || project.source(&self.system);
        match item {
            0 => self.dialog = Some((index, Dialog::Rename(Prompt::new("workshop-rename", title)))),
            1 => {
                let copy = self.pupil.duplicate(&project, source()?, title)?;
                self.own.insert(0, Card::of(copy, context, self.language));
                (self.binned, self.scroll) = (None, Scroll::default());
            }
            2..=4 => {
                let sharing = [Sharing::SaveAsFile, Sharing::SaveAsPage, Sharing::HandIn][item - 2];
                return Ok(Some(Route::Share(sharing, project.clone(), source()?)));
            }
            _ => self.set_in_bin(index, true)?,
        }
        Ok(None)
    }
}

fn confirm_erasing(ui: &mut Ui<'_>, title: &str) -> Answer<()> {
    let text = ui.word(&Message::new("projects-erase-sure").with("title", title));
    let height = ui.paragraph_height(&text, ui.dialog_width(560), BODY) + GAP + BUTTON;
    let Some(mut inside) = ui.dialog(&ui.say("projects-erase"), (560, height)) else {
        return Answer::Cancelled;
    };
    let mut row = inside.cut_bottom(BUTTON);
    ui.paragraph(&text, inside, BODY.coloured(theme::ERROR));
    if ui.action_right(&mut row, Action::new("projects-keep", Icon::TICK), Look::Main) {
        return Answer::Cancelled;
    }
    if ui.action_right(&mut row, ERASE, Look::Plain) { Answer::Given(()) } else { Answer::Open }
}
