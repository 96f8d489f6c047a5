//! The dialog that asks who is at the computer, and makes sure that two Evas stay two.

use std::time::Duration;

use super::portraits::Portrait;
use super::route::{Go, Outcome};
use super::screen::{Context, Screen};
use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message};
use crate::project::{Label, Pupil};
use crate::system::System;
use crate::ui::theme::{BODY, BUTTON, GAP, NOTE, STRONG, TITLE};
use crate::ui::{Action, Field, Finish, Icon, Look, Scroll, Ui};

const GO: Action = Action::new("register-go", Icon::TICK);
// It has no key, or a second Enter after the name would answer it unread.
const YES: Action = Action::new("register-yes", Icon::TICK);
const NO: Action = Action::new("register-no", Icon::CLOSE);
pub(super) const SIGN_OUT: Action = Action::new(
    "register-sign-out",
    Icon("10,4 4,4 4,20 10,20; 9,12 21,12; 16.5,7.5 21,12 16.5,16.5"),
);

const WIDTH: i32 = 700;
const COLUMNS: i32 = 3;
const ROW: i32 = BUTTON + 6;
const NARROWEST_FIELD: i32 = 170;

fn columns(width: i32) -> i32 {
    if width < 500 { COLUMNS - 1 } else { COLUMNS }
}

pub(super) struct SignIn {
    system: System,
    language: Language,
    known: Vec<Pupil>,
    name: Field,
    /// That of a project's zip which is being opened. Its pupil keeps their id on another computer.
    label: Option<Label>,
    question: Option<Question>,
    /// A name that turned out to be somebody else's.
    taken: Option<String>,
    scroll: Scroll,
}

/// Whether the user is one of those whom a name may mean.
struct Question {
    name: String,
    /// The one who is asked about is the last. With none, it is whoever signed the zip.
    pupils: Vec<Pupil>,
    /// That one's latest projects, with their titles.
    work: Vec<(Portrait, String)>,
}

fn signed_in(pupil: Pupil) -> Option<Go> {
    Some(Go::Back(Outcome::SignedIn(Some(pupil.signed_in()))))
}

impl SignIn {
    pub(super) fn new(context: &Context, label: Option<Label>, language: Language) -> Self {
        Self {
            known: Pupil::all(&context.system),
            name: Field::new(label.as_ref().map_or("", |label| &label.pupil)),
            system: context.system.clone(),
            language,
            label,
            question: None,
            taken: None,
            scroll: Scroll::default(),
        }
    }

    /// Asks about the next of `pupils`. With none left, the name is a new pupil's if it is free.
    fn ask(&mut self, name: String, pupils: Vec<Pupil>, context: &Context) -> Option<Go> {
        self.question = None;
        if let Some(pupil) = pupils.last() {
            let latest =
                pupil.projects().into_iter().filter(|it| !it.is_in_bin()).take(COLUMNS as usize);
            let shown = |project| {
                let (title, exercise) =
                    (context.title_of(&project, self.language), context.exercise_of(&project));
                (Portrait::of(project, exercise), title)
            };
            self.question = Some(Question { work: latest.map(shown).collect(), name, pupils });
            return None;
        }
        let label = self.label.as_ref().filter(|label| label.id.is_some());
        if label.is_some_and(|label| Pupil::name_of(&label.pupil).as_ref() == Some(&name))
            && Pupil::like(&self.system, &name).is_empty()
        {
            self.question = Some(Question { work: Vec::new(), name, pupils });
            return None;
        }
        self.enrol(name, None)
    }

    fn enrol(&mut self, name: String, id: Option<String>) -> Option<Go> {
        if let Some(pupil) = Pupil::enrol(&self.system, &name, id) {
            return signed_in(pupil);
        }
        let mut numbered = (2..).map(|number: u32| format!("{name} {number}"));
        let free = numbered.find(|name| Pupil::like(&self.system, name).is_empty());
        (self.name, self.taken) =
            (Field::selected_from(&free.unwrap_or_default(), name.len() + 1), Some(name));
        None
    }

    fn names(&mut self, ui: &mut Ui<'_>, context: &Context) -> Option<Go> {
        let usual =
            Message::new(if self.known.is_empty() { "register-first" } else { "register-again" });
        let taken =
            self.taken.as_deref().map(|name| Message::new("register-taken").with("name", name));
        let style = if taken.is_some() { STRONG } else { NOTE };
        let (text, width) = (ui.word(&taken.unwrap_or(usual)), ui.dialog_width(WIDTH));
        let (above, columns) = (
            (ui.paragraph_height(&text, width, style) + 6).max(48),
            (width / 200).clamp(1, COLUMNS),
        );
        let rows = (self.known.len() as i32 + columns - 1) / columns;
        let Some(mut inside) =
            ui.dialog(&ui.say("register-title"), (WIDTH, above + 52 + rows.min(7) * ROW))
        else {
            return Some(Go::BACK);
        };
        // Above a keyboard on the screen there may be room only for the name.
        if inside.height >= above + BUTTON {
            ui.paragraph(&text, inside.cut_top(above), style);
        }
        if self.known.is_empty() {
            ui.wants_text();
        }
        let mut row = inside.cut_top(BUTTON + GAP).cut_top(BUTTON);
        if context.pupil.is_some()
            && ui.sparing_right(&mut row, 2 * NARROWEST_FIELD, SIGN_OUT, Look::Plain)
        {
            return Some(Go::Back(Outcome::SignedIn(None)));
        }
        let name = Pupil::name_of(self.name.text());
        let confirms =
            ui.sparing_right(&mut row, NARROWEST_FIELD, GO, Look::Main.usable_if(name.is_some()));
        let is_typed = self.name.show(ui, row, BODY, true) == Some(Finish::Accepted);
        if let Some(name) = name.filter(|_| confirms || is_typed) {
            let mut pupils = Pupil::like(&self.system, &name);
            pupils.sort_by_key(|pupil| pupil.name == name);
            return self.ask(name, pupils, context);
        }
        let mut picked = None;
        self.scroll.show(ui, inside, |ui, page| {
            let width = page.width / columns;
            for (index, pupil) in (0..).zip(&self.known) {
                let place =
                    Rect::new(index % columns * width, index / columns * ROW, width - 6, BUTTON);
                let place = place.moved(page.x, page.y);
                if ui.blank_button(place, Look::Plain).1 {
                    picked = Some(pupil.clone());
                }
                ui.value(&pupil.name, place.padded(GAP, 0), BODY);
            }
            rows * ROW
        });
        // The second Eva, on her first day, clicks the first one's name.
        picked.and_then(|pupil| self.ask(pupil.name.clone(), vec![pupil], context))
    }
}

impl Question {
    /// Gives whether the answer is yes, once there is one; closing the dialog gives `None`.
    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Option<bool>> {
        let whole = ui.dialog_width(WIDTH);
        let width = (whole / columns(whole)).min(if ui.is_low() { 130 } else { whole });
        let height = if self.work.is_empty() { 0 } else { Portrait::height(width - GAP) + 36 };
        let Some(mut inside) = ui.dialog(
            &ui.say("register-is-it-you"),
            (WIDTH, 90 + if whole < 500 { BUTTON + 24 } else { 0 } + height + BUTTON),
        ) else {
            return Some(None);
        };
        let (name, id) = match self.pupils.last() {
            None => (&self.name, "register-signed"),
            Some(pupil) if self.work.is_empty() => (&pupil.name, "register-no-work"),
            Some(pupil) => (&pupil.name, "register-work"),
        };
        let mut buttons = inside.cut_bottom(BUTTON + GAP).cut_bottom(BUTTON);
        let mut other = if whole < 500 { inside.cut_bottom(BUTTON + 4) } else { Rect::default() };
        ui.value(name, inside.cut_top(40), TITLE);
        inside.cut_top(ui.paragraph(&ui.say(id), inside, NOTE) + GAP);
        for (portrait, title) in self.work.iter_mut().take(columns(whole) as usize) {
            let mut tile = inside.cut_left(width).cut_left(width - GAP);
            portrait.show(ui, tile.cut_top(Portrait::height(tile.width)));
            ui.value(title, tile.cut_top(30), BODY);
        }
        let yes = ui.action_right(&mut buttons, YES, Look::Main);
        (ui.action_right(if other.width > 0 { &mut other } else { &mut buttons }, NO, Look::Plain)
            || yes)
            .then_some(Some(yes))
    }
}

impl Screen for SignIn {
    fn show(&mut self, ui: &mut Ui<'_>, context: &Context) -> Option<Go> {
        let Some(question) = &mut self.question else { return self.names(ui, context) };
        let answer = question.show(ui)?;
        let Question { name, mut pupils, .. } = self.question.take()?;
        match (pupils.pop(), answer?) {
            (Some(asked), true) => signed_in(asked),
            (Some(_), false) => self.ask(name, pupils, context),
            (None, is_signer) => {
                let id = self.label.as_ref().and_then(|label| label.id.clone());
                self.enrol(name, id.filter(|_| is_signer))
            }
        }
    }

    fn tick(&mut self, _elapsed: Duration) -> bool {
        let work = self.question.iter_mut().flat_map(|question| &mut question.work);
        Portrait::make_next(work.map(|(portrait, _)| portrait), &self.system, self.language)
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
