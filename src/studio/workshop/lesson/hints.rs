//! Hints, one at a time: first about the pupil's own mistake, and then the statement's.

use std::sync::Arc;

use super::Lesson;
use crate::classroom::{Advice, Adviser, Marking};
use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message, fold};
use crate::project::Bundle;
use crate::studio::workshop::Workshop;
use crate::studio::workshop::running::Tab;
use crate::system::Job;
use crate::ui::theme::{BODY, BUTTON, NOTE};
use crate::ui::{Action, Align, Icon, Look, Markdown, Ui};

const HINT: Action = Action::new(
    "lesson-hint",
    Icon("arc 12,9.5,6,-140,140; 8.2,14 9.5,17 14.5,17 15.8,14; 10,20.5 14,20.5"),
);
const READ: Action = Action::new(
    "lesson-read",
    Icon("4,5 20,5 20,16 11,16 7,20 7,16 4,16 4,5; 9,9.5 9,11.5; 12,8 12,13; 15,9.5 15,11.5"),
);
const WHERE: Action = Action::new("lesson-show-where", Icon("arc 10,10,6,0,360; 14.5,14.5 20,20"));

#[derive(Default)]
pub(super) struct Hints {
    general: Vec<Markdown>,
    /// How many of those have been given.
    given: usize,
    shown: Option<Shown>,
    /// With the revision of the document that each is of.
    job: Option<(Job<Advice>, u64)>,
    advice: Option<(Advice, u64)>,
    /// A hint has been asked for, and waits for the job.
    is_wanted: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Own,
    General(usize),
}

impl Hints {
    pub(super) fn take_from(statement: &mut Markdown) -> Self {
        let is_heading = |text: &str| {
            let names = Language::ALL.map(|language| fold(&language.say("lesson-hint-headings")));
            names.iter().flat_map(|names| names.split(' ')).any(|name| name == fold(text.trim()))
        };
        Self { general: statement.split_off(is_heading).into_items(), ..Self::default() }
    }

    pub(super) fn advice(&self, revision: u64) -> Option<&Advice> {
        self.advice.as_ref().filter(|(_, own)| *own == revision).map(|(advice, _)| advice)
    }

    fn general(&self) -> Option<&Markdown> {
        if let Some(Shown::General(index)) = self.shown { self.general.get(index) } else { None }
    }

    pub(super) fn links(&self) -> impl Iterator<Item = &str> {
        self.general().into_iter().flat_map(Markdown::links)
    }

    /// Says whether there has been a job to wait for.
    pub(super) fn tick(&mut self, revision: u64) -> bool {
        let Some((job, of)) = &mut self.job else { return false };
        if let Some(advice) = job.poll() {
            (self.advice, self.job) = (Some((advice.unwrap_or_default(), *of)), None);
            if std::mem::take(&mut self.is_wanted) {
                self.give(revision, true);
            }
        }
        true
    }

    fn give(&mut self, revision: u64, is_news: bool) {
        let has_own =
            self.advice(revision).is_some_and(|advice| advice.mistake.is_some() || advice.is_right);
        self.shown =
            Some(if has_own && (is_news || self.shown.is_none() || self.general.is_empty()) {
                Shown::Own
            } else {
                self.given += 1;
                Shown::General((self.given - 1) % self.general.len().max(1))
            });
    }
}

impl Lesson {
    /// Shows her own mistake if that is known, and gives its byte if she wants to see it and may.
    pub(super) fn show_mistake(
        &self,
        ui: &mut Ui<'_>,
        page: &mut Rect,
        revision: u64,
        offers_place: bool,
    ) -> Option<usize> {
        let advice = self.hints.advice(revision)?;
        let right = (Message::new("lesson-looks-right"), None);
        let (message, byte) = advice.mistake.as_ref().or(advice.is_right.then_some(&right))?;
        self.note(ui, page, &Markdown::line(&ui.word(message), BODY));
        byte.filter(|_| {
            offers_place && ui.action_left(&mut page.cut_top(BUTTON + 4), WHERE, Look::Plain)
        })
    }

    pub(super) fn show_hint(
        &self,
        ui: &mut Ui<'_>,
        page: &mut Rect,
        revision: u64,
    ) -> Option<usize> {
        let Shown::General(index) = self.hints.shown? else {
            return self.show_mistake(ui, page, revision, true);
        };
        let none = Markdown::line(&ui.say("lesson-no-hint"), BODY);
        ui.landmark(&format!("hint {}", index + 1), *page);
        if self.hints.general.len() > 1 {
            let count = Message::new("lesson-hint-count")
                .with("number", index + 1)
                .with("count", self.hints.general.len());
            ui.label(&ui.word(&count), page.cut_top(NOTE.line_height()), NOTE, Align::Right);
        }
        self.note(ui, page, self.hints.general().unwrap_or(&none));
        None
    }
}

impl Workshop {
    /// Starts looking for what is wrong with a program.
    pub(super) fn advise(&mut self, bundle: Bundle) {
        let Some(lesson) = &mut self.lesson else { return };
        let (examiner, solution) =
            (Arc::clone(&lesson.examiner), lesson.exercise.solution(self.language, &[]).ok());
        let (mut marking, mut adviser) =
            (Marking::new(Arc::clone(&examiner), bundle.clone()), None::<Adviser>);
        let job = Job::start(self.autosave.system(), move |turn| {
            if adviser.is_none() {
                adviser = marking
                    .work(turn)
                    .map(|marks| examiner.adviser(bundle.clone(), solution.clone(), &marks));
            }
            Ok(adviser.as_mut().and_then(|adviser| adviser.work(&examiner, turn)))
        });
        lesson.hints.job = Some((job, self.document.revision()));
    }

    fn hint(&mut self) {
        let (revision, is_edited) = (self.document.revision(), self.document.can_undo());
        let Some(lesson) = &mut self.lesson else { return };
        (self.tab, lesson.scroll.offset) = (Tab::Task, 0);
        if !is_edited || lesson.hints.advice(revision).is_some() {
            return lesson.hints.give(revision, false);
        }
        lesson.hints.is_wanted = true;
        self.latest().into_iter().for_each(|bundle| self.advise(bundle));
    }

    pub(in crate::studio::workshop) fn speak(&self, text: &str) {
        let portal = self.autosave.system().portal.as_ref().filter(|_| self.lesson.is_some());
        portal.inspect(|portal| portal.speak(text, self.language));
    }

    /// Takes their places off the right of a row, of which the tabs need `spare`.
    pub(in crate::studio::workshop) fn help_buttons(
        &mut self,
        ui: &mut Ui<'_>,
        row: &mut Rect,
        spare: i32,
    ) {
        let Some(lesson) = &self.lesson else { return };
        let has_voice =
            self.autosave.system().portal.as_ref().is_some_and(|it| it.has_voice(self.language));
        if has_voice && ui.tool_right(row, READ, Look::Plain) {
            let task =
                || lesson.lead.spoken() + &lesson.statement.spoken() + &lesson.idea.0.spoken();
            self.speak(
                &(lesson.hints.general().map(Markdown::spoken).unwrap_or_default() + &task()),
            );
        }
        if ui.sparing_right(row, spare, HINT, Look::Plain) {
            self.hint();
        }
    }

    /// Selects the statement at a byte, or puts the text's cursor there.
    pub(super) fn show_statement(&mut self, byte: usize) {
        self.stage_has_keyboard = false;
        self.go_to(byte);
        self.icons.select_at(byte, &mut self.document);
    }
}
