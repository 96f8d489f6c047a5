//! Checks a pupil's program as a job, and shows how each part has done.

use crate::core::sound::{Clip, Cue, Effect};
use crate::project::debug::Moment;
use crate::studio::stars::{self, CONFETTI_TIME};
use std::sync::Arc;
use std::time::Duration;

use super::Lesson;
use crate::classroom::{Condition, Evidence, Mark, Marking, Marks};
use crate::core::bank::{STAGE_HEIGHT, STAGE_WIDTH};
use crate::core::canvas::Rect;
use crate::core::locale::Message;
use crate::project::Bundle;
use crate::studio::debugger::Debugger;
use crate::studio::marks;
use crate::studio::workshop::Workshop;
use crate::studio::workshop::file::{Dialog, START_OVER};
use crate::studio::workshop::running::Tab;
use crate::system::Job;
use crate::ui::theme::{self, BUTTON, GAP, NOTE, STRONG};
use crate::ui::{Action, Icon, Look, Scroll, Ui};

const NEXT: Action = Action::new("lesson-next", Icon("4,12 19,12; 13,5.5 19.5,12 13,18.5"));

const FIRST_WRONG: Action = Action::new("lesson-first-wrong", Icon("5,21 5,3; fill 5,4 19,8 5,13"));

const STAR: i32 = 30;
const WIDEST_GOAL: i32 = 360;

/// The last check.
pub(super) struct Results {
    marks: Marks,
    bundle: Bundle,
    revision: u64,
    /// What the stage shows.
    pub(super) evidence: Option<Evidence>,
    scroll: Scroll,
    /// How long ago it came.
    age: Duration,
}

impl Lesson {
    pub(in crate::studio::workshop) fn is_checked(&self) -> bool {
        self.checking.is_some() || self.results.is_some()
    }

    pub(in crate::studio::workshop) fn is_checked_at(&self, revision: u64) -> bool {
        self.results.as_ref().is_some_and(|results| results.revision == revision)
    }

    pub(super) fn has_passed(&self) -> bool {
        self.results.as_ref().is_some_and(|results| results.marks.all_pass())
    }

    /// For how long a check that has passed has been celebrated, while that lasts.
    pub(super) fn cheer(&self) -> Option<Duration> {
        self.results
            .as_ref()
            .filter(|it| it.marks.all_pass() && it.age < CONFETTI_TIME)
            .map(|it| it.age)
    }

    pub(in crate::studio::workshop) fn fanfare(&self) -> Option<Cue> {
        let clip = self.cheer().and(Effect::named("win")).map(Clip::Effect)?;
        Some(Cue { number: u64::MAX, seconds: clip.seconds(), clip, played: None, volume: 1.0 })
    }
}

impl Workshop {
    pub(in crate::studio::workshop) fn check(&mut self) {
        if self.is_prediction() && self.document.text().is_empty() {
            self.dialog = Some(Dialog::Notice(Message::new("predict-first")));
            return;
        }
        self.icons.finish(&mut self.document);
        let Some((bundle, lesson)) = self.latest().zip(self.lesson.as_mut()) else { return };
        let examiner = Arc::clone(&lesson.examiner);
        let mut marking = Marking::new(examiner, bundle.clone());
        let job = Job::start(self.autosave.system(), move |turn| {
            Ok(marking.work(turn).map(|marks| (marks, bundle.clone())))
        });
        lesson.checking = Some((job, self.document.revision()));
        (self.tab, self.stage_has_keyboard) = (Tab::Results, false);
        self.shows_editor = false;
        self.has_checked = true;
    }

    /// Takes a finished check's results, and says whether there has been one to wait for.
    pub(in crate::studio::workshop) fn tick_lesson(&mut self, elapsed: Duration) -> bool {
        let Some(lesson) = &mut self.lesson else { return false };
        let is_busy = lesson.hints.tick(self.document.revision()) | lesson.cheer().is_some();
        lesson.results.iter_mut().for_each(|results| results.age += elapsed);
        let Some((checked, revision)) =
            lesson.checking.as_mut().and_then(|(job, at)| Some((job.poll()?, *at)))
        else {
            return is_busy || lesson.checking.is_some();
        };
        lesson.checking = None;
        let Ok((marks, bundle)) = checked.map_err(|it| self.dialog = Some(Dialog::Notice(it)))
        else {
            return true;
        };
        let key = self.project.lesson().map_or(&lesson.exercise.id, |own| &own.key);
        let score = (marks.points(&lesson.examiner.manifest), lesson.most_points());
        self.dialog =
            lesson.pupil.record(key, score).err().map(Dialog::Notice).or(self.dialog.take());
        let (evidence, wrong) =
            (marks.evidence.clone(), (!marks.all_pass()).then(|| bundle.clone()));
        lesson.results = Some(Results {
            marks,
            bundle,
            revision,
            evidence: None,
            scroll: Scroll::default(),
            age: Duration::ZERO,
        });
        self.problems.update(&mut self.document);
        if self.is_prediction() {
            self.run_question(false);
        } else if revision == self.document.revision() {
            evidence.into_iter().for_each(|evidence| self.open_evidence(evidence));
            wrong.into_iter().for_each(|bundle| self.advise(bundle));
        }
        true
    }

    /// Rewinds the judged run to just before a statement, and shows that in the editor.
    fn open_first_wrong(&mut self, (moment, byte): (Moment, usize)) {
        let evidence =
            self.lesson.as_ref().and_then(|it| it.results.as_ref()?.marks.evidence.clone());
        evidence.into_iter().for_each(|evidence| self.open_evidence(evidence));
        self.current_run().into_iter().for_each(|debugger| debugger.session.go_to(moment));
        self.show_statement(byte);
    }

    /// Puts a judged run on the stage, ready to be rewound.
    fn open_evidence(&mut self, evidence: Evidence) {
        let Some(Lesson { examiner, case, results: Some(results), .. }) = &mut self.lesson else {
            return;
        };
        if let Ok((setup, start)) =
            marks::replay(examiner, results.bundle.clone(), &evidence, self.language)
        {
            self.run =
                Some((Debugger::new(self.autosave.system(), setup, start), results.revision));
            (*case, results.evidence) = (evidence.case, Some(evidence));
        }
    }

    /// How each part has done, and the goal.
    pub(in crate::studio::workshop) fn results(&mut self, ui: &mut Ui<'_>, area: Rect) {
        let Some(lesson) = &mut self.lesson else { return };
        let Some(results) = lesson.results.as_mut().filter(|_| lesson.checking.is_none()) else {
            ui.paragraph(&ui.say("lesson-checking"), area.padded(GAP / 2, 4), NOTE);
            return;
        };
        let (mut scroll, revision, mut wish) =
            (std::mem::take(&mut results.scroll), self.document.revision(), None);
        scroll.show(ui, area, |ui, whole| {
            let mut page = Rect { height: i32::MAX / 2, ..whole };
            wish = lesson
                .results
                .as_ref()
                .and_then(|results| lesson.show_results(ui, &mut page, results, revision));
            page.y - whole.y
        });
        lesson.results.iter_mut().for_each(|results| results.scroll = std::mem::take(&mut scroll));
        match wish {
            Some(Wish::Next) => lesson.goes_on = true,
            Some(Wish::StartOver) => _ = self.start_again_from_starter(),
            Some(Wish::Evidence(evidence)) => self.open_evidence(*evidence),
            Some(Wish::FirstWrong(place)) => self.open_first_wrong(place),
            Some(Wish::Statement(byte)) => self.show_statement(byte),
            None => {}
        }
    }
}

enum Wish {
    Next,
    StartOver,
    Evidence(Box<Evidence>),
    FirstWrong((Moment, usize)),
    Statement(usize),
}

impl Lesson {
    fn verdict(&self, ui: &mut Ui<'_>, page: &mut Rect, marks: &Marks, is_current: bool) {
        let (id, colour) = match marks.all_pass() {
            _ if !is_current => ("lesson-outdated", theme::FAINT),
            true => ("lesson-passed", theme::GO),
            false => ("lesson-not-yet", theme::WARNING),
        };
        let score = (marks.points(&self.examiner.manifest), self.most_points());
        let (verdict, style) = (
            ui.word(&Message::new(id).with("points", score.0).with("most", score.1)),
            STRONG.coloured(colour),
        );
        let (side, mut row) =
            (if marks.all_pass() { STAR * 3 / 2 } else { STAR }, page.padded(GAP / 2, 0));
        stars::show(
            ui,
            row.cut_left(3 * side + GAP).cut_left(3 * side).cut_top(side + 4),
            stars::earned(score),
        );
        let height = ui.paragraph_height(&verdict, row.width, style);
        ui.paragraph(&verdict, row.moved(0, (side + 4 - height).max(0) / 2), style);
        page.cut_top(height.max(side + 4));
        if marks.condition == Condition::Endless && is_current {
            page.cut_top(ui.paragraph(
                &ui.say("lesson-endless"),
                page.padded(GAP / 2, 0),
                STRONG.coloured(theme::ERROR),
            ));
        }
    }

    fn show_results(
        &self,
        ui: &mut Ui<'_>,
        page: &mut Rect,
        results: &Results,
        revision: u64,
    ) -> Option<Wish> {
        let (Results { marks, evidence, .. }, is_current) = (results, results.revision == revision);
        self.verdict(ui, page, marks, is_current);
        if !is_current {
            return None;
        }
        let button = |ui: &mut Ui<'_>, page: &mut Rect, action, look| {
            ui.action_left(&mut page.cut_top(BUTTON + 6).padded(GAP / 2, 0), action, look)
        };
        let offers_next = marks.all_pass() && self.next.is_some();
        let mut wish = (offers_next && button(ui, page, NEXT, Look::Go)).then_some(Wish::Next);
        // What is wrong comes first, since the panel is small.
        let mut parts: Vec<_> = self.examiner.manifest.parts.iter().zip(&marks.parts).collect();
        parts.sort_by_key(|(_, mark)| !matches!(mark, Mark::Failed(..)));
        for (index, (part, mark)) in parts.into_iter().enumerate() {
            let place_of = |evidence: &Evidence| (evidence.case, evidence.cell);
            let unmarked = match mark {
                _ if self.question.is_some() => Some("predict-compare"),
                Mark::Failed(_, own)
                    if own.as_ref().map(place_of) != evidence.as_ref().map(place_of) =>
                {
                    Some("lesson-wrong-elsewhere")
                }
                _ => None,
            };
            let place = marks::part(ui, page, (part, mark), Some((&self.illustrator, unmarked)));
            if let Mark::Failed(_, Some(evidence)) = mark
                && self.question.is_none()
                && ui.clicked(place)
            {
                wish = Some(Wish::Evidence(Box::new(evidence.clone())));
            }
            if matches!(mark, Mark::Failed(reason, _) if reason.id() == "mark-too-changed")
                && button(ui, page, START_OVER, Look::Main)
            {
                wish = Some(Wish::StartOver);
            }
            if index == 0 && !marks.all_pass() {
                let first_wrong = self.hints.advice(revision).and_then(|advice| advice.first_wrong);
                wish = wish.or(first_wrong
                    .filter(|_| button(ui, page, FIRST_WRONG, Look::Main))
                    .map(Wish::FirstWrong));
                wish = wish.or(self
                    .show_mistake(ui, page, revision, first_wrong.is_none())
                    .map(Wish::Statement));
            }
        }
        if let Some(evidence) = evidence.as_ref().filter(|_| !marks.all_pass()) {
            ui.value(
                &ui.say("lesson-goal"),
                page.cut_top(28).padded(GAP / 2, 0),
                STRONG.coloured(theme::BAR),
            );
            let width = page.width.min(WIDEST_GOAL);
            let place = page.cut_top(width * STAGE_HEIGHT / STAGE_WIDTH + 4).cut_left(width);
            marks::picture(ui, place.inset(2), self.examiner.goal_of(evidence), evidence.cell);
        }
        wish
    }
}
