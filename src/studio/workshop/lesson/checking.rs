//! Checks a pupil's program as a job, and shows how each part has done.

use std::sync::Arc;

use super::Lesson;
use crate::classroom::{Condition, Evidence, Mark, Marking, Marks};
use crate::core::bank::{STAGE_HEIGHT, STAGE_WIDTH};
use crate::core::canvas::Rect;
use crate::core::locale::Message;
use crate::project::Bundle;
use crate::studio::debugger::Debugger;
use crate::studio::marks;
use crate::studio::workshop::Workshop;
use crate::studio::workshop::file::Dialog;
use crate::studio::workshop::running::Tab;
use crate::system::Job;
use crate::ui::theme::{self, BUTTON, GAP, NOTE, STRONG};
use crate::ui::{Action, Icon, Look, Scroll, Ui};

const NEXT: Action = Action::new("lesson-next", Icon("4,12 19,12; 13,5.5 19.5,12 13,18.5"));

const ROOMY_PANEL: i32 = 400;

/// The last check.
pub(super) struct Results {
    marks: Marks,
    bundle: Bundle,
    revision: u64,
    /// What the stage shows.
    pub(super) evidence: Option<Evidence>,
    scroll: Scroll,
}

impl Workshop {
    pub(in crate::studio::workshop) fn check(&mut self) {
        let Some((bundle, lesson)) = self.latest().zip(self.lesson.as_mut()) else { return };
        let examiner = Arc::clone(&lesson.examiner);
        // A whole path before a mistake would push the advice out of sight.
        let bundle = Bundle { file: self.project.program.clone(), ..bundle };
        let mut marking = Marking::new(examiner, bundle.clone());
        let job = Job::start(self.autosave.system(), move |turn| {
            Ok(marking.work(turn).map(|marks| (marks, bundle.clone())))
        });
        lesson.checking = Some((job, self.document.revision()));
        (lesson.shows_task, self.tab, self.stage_has_keyboard) = (false, Tab::Results, false);
        self.shows_editor = false;
        self.has_checked = true;
    }

    /// Takes a finished check's results, and says whether there has been one to wait for.
    pub(in crate::studio::workshop) fn tick_lesson(&mut self) -> bool {
        let Some(lesson) = &mut self.lesson else { return false };
        let Some((checked, revision)) =
            lesson.checking.as_mut().and_then(|(job, at)| Some((job.poll()?, *at)))
        else {
            return lesson.checking.is_some();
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
        let evidence = marks.evidence.clone();
        lesson.results =
            Some(Results { marks, bundle, revision, evidence: None, scroll: Scroll::default() });
        self.problems.update(&mut self.document);
        evidence.into_iter().for_each(|evidence| self.open_evidence(evidence));
        true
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

    /// The goal, and beside it how each part has done.
    pub(in crate::studio::workshop) fn results(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        let Some(lesson) = &mut self.lesson else { return };
        let (examiner, most) = (&lesson.examiner, lesson.most_points());
        let evidence = lesson.results.as_ref().and_then(|results| results.evidence.as_ref());
        let goal = evidence
            .map_or_else(|| examiner.goal(lesson.case), |evidence| examiner.goal_of(evidence));
        // A narrow panel has the goal at the end of its list.
        let (cell, is_beside) =
            (evidence.and_then(|evidence| evidence.cell), area.width >= ROOMY_PANEL);
        if is_beside {
            let width = (area.height * STAGE_WIDTH / STAGE_HEIGHT).min(area.width * 2 / 5);
            marks::picture(ui, area.cut_right(width).inset(2), goal, cell);
        }
        let Some(Results { marks, scroll, revision, .. }) =
            lesson.results.as_mut().filter(|_| lesson.checking.is_none())
        else {
            let id = if lesson.checking.is_some() { "lesson-checking" } else { "lesson-unchecked" };
            area.cut_top(ui.paragraph(&ui.say(id), area.padded(GAP / 2, 4), NOTE) + GAP);
            if !is_beside && area.height > BUTTON {
                marks::picture(ui, area.inset(2), goal, cell);
            }
            return;
        };
        let mut clicked = None;
        scroll.show(ui, area, |ui, mut page| {
            let is_current = *revision == self.document.revision();
            let (id, colour) = match marks.all_pass() {
                _ if !is_current => ("lesson-outdated", theme::FAINT),
                true => ("lesson-passed", theme::GO),
                false => ("lesson-not-yet", theme::WARNING),
            };
            let (top, verdict) = (
                page.y,
                ui.word(
                    &Message::new(id)
                        .with("points", marks.points(&examiner.manifest))
                        .with("most", most),
                ),
            );
            let height = ui.paragraph(&verdict, page.padded(GAP / 2, 0), STRONG.coloured(colour));
            page.cut_top(height);
            if marks.condition == Condition::Endless && is_current {
                page.cut_top(ui.paragraph(
                    &ui.say("lesson-endless"),
                    page.padded(GAP / 2, 0),
                    STRONG.coloured(theme::ERROR),
                ));
            }
            if marks.all_pass() && is_current && lesson.next.is_some() {
                let mut row = page.cut_top(BUTTON + 6).padded(GAP / 2, 0);
                lesson.goes_on |= ui.action_left(&mut row, NEXT, Look::Go);
            }
            // What is wrong comes first, since the panel is small.
            let mut parts: Vec<_> = examiner.manifest.parts.iter().zip(&marks.parts).collect();
            parts.sort_by_key(|(_, mark)| !matches!(mark, Mark::Failed(..)));
            for (part, mark) in parts {
                let place = marks::part(ui, &mut page, part, mark);
                if let Mark::Failed(_, Some(evidence)) = mark
                    && ui.clicked(place)
                {
                    clicked = Some(evidence.clone());
                }
            }
            if !is_beside {
                let place = page.cut_top(page.width * STAGE_HEIGHT / STAGE_WIDTH + 4);
                marks::picture(ui, place.inset(2), goal, cell);
            }
            page.y - top
        });
        clicked.into_iter().for_each(|evidence| self.open_evidence(evidence));
    }
}
