//! The workshop with an exercise: its task beside the editor, and handing in.

mod checking;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::running::Tab;
use super::{Workshop, opening};
use crate::classroom::{Case, Examiner, Exercise, Marks};
use crate::core::bank::{ItemId, STAGE_HEIGHT, STAGE_WIDTH};
use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message};
use crate::project::{Bundle, Project, Pupil, Refusal, Setup};
use crate::studio::debugger::Start;
use crate::studio::marks;
use crate::studio::route::{Go, Origin, Route, Sharing};
use crate::studio::saving::HAND_IN;
use crate::system::{Job, System};
use crate::ui::theme::{self, BODY, BUTTON, GAP, HEADING, NOTE};
use crate::ui::{Action, Icon, Key, Look, Markdown, Scroll, Ui};
use checking::Results;

const CHECK: Action = Action::new("lesson-check", Icon::TICK).key(Key::Function(12));
const WATCH: Action = Action::new(
    "lesson-watch",
    Icon("2,12 7,7 12,5.5 17,7 22,12 17,17 12,18.5 7,17 2,12; fill arc 12,12,2,0,360"),
);
const OTHER_WORLD: Action = Action::new(
    "lesson-other-world",
    Icon(
        "4,4 20,4 20,20 4,20 4,4; fill arc 8.5,8.5,0.4,0,360; fill arc 12,12,0.4,0,360; fill arc 15.5,15.5,0.4,0,360",
    ),
);

pub(super) struct Lesson {
    exercise: Exercise,
    pub(super) title: String,
    pub(super) examiner: Arc<Examiner>,
    pub(super) items: Vec<ItemId>,
    pupil: Pupil,
    /// The teacher's, on what the pupil has handed in.
    pub(super) comment: String,
    statement: (Markdown, Scroll),
    /// The world that Run uses and that the goal is of.
    case: usize,
    pub(super) shows_task: bool,
    /// A check in progress, with the revision of the document that it is of.
    checking: Option<(Job<(Marks, Bundle)>, u64)>,
    results: Option<Results>,
    /// The exercise that is offered once this one passes.
    next: Option<Exercise>,
    goes_on: bool,
}

impl Lesson {
    pub(super) fn case(&self) -> &Case {
        &self.examiner.cases[self.case]
    }

    /// The pupil's program in the present world, for a run that the stage is to show.
    pub(super) fn setup(&mut self, bundle: Bundle, language: Language) -> Result<Setup, Refusal> {
        self.shows_task = false;
        self.results.iter_mut().for_each(|results| results.evidence = None);
        self.case().setup(bundle, language)
    }

    /// To the next exercise, once the pupil has asked for that.
    pub(super) fn way_on(&mut self) -> Option<Go> {
        let next = std::mem::take(&mut self.goes_on).then(|| self.next.clone())??;
        Some(Go::Instead(Route::Lesson(next)))
    }

    /// The points that need no person.
    fn most_points(&self) -> u32 {
        self.examiner
            .manifest
            .parts
            .iter()
            .filter(|part| !part.is_manual)
            .map(|part| part.points)
            .sum()
    }
}

impl Workshop {
    /// The pupil's program for an exercise; the first time, its starter.
    pub(in crate::studio) fn lesson(
        system: &System,
        project: Project,
        (exercise, next): (Exercise, Option<Exercise>),
        pupil: Pupil,
        language: Language,
    ) -> Result<Self, Message> {
        let examiner = Arc::new(Examiner::new(&exercise, language)?);
        let (autosave, text) = opening::read(system, &project.program_file())?;
        let text =
            text.map_or_else(|| exercise.starter(language).map(|starter| starter.source), Ok)?;
        let statement = (Markdown::new(&exercise.statement(language)), Scroll::default());
        let lesson = Lesson {
            title: exercise.title(language),
            items: examiner.changed_items(),
            exercise,
            examiner,
            pupil,
            comment: String::new(),
            statement,
            case: 0,
            shows_task: true,
            checking: None,
            results: None,
            next,
            goes_on: false,
        };
        Ok(Self { tab: Tab::Results, ..Self::new(project, autosave, text, language, Some(lesson)) })
    }

    pub(super) fn start_again_from_starter(&mut self) -> Option<Go> {
        let starter = self.lesson.as_ref()?.exercise.starter(self.language);
        starter.map(|starter| self.document.set_text(&starter.source)).err().map(Go::tell)
    }

    pub(super) fn lesson_buttons(&mut self, ui: &mut Ui<'_>, mut row: Rect) -> Option<Go> {
        let lesson = self.lesson.as_mut()?;
        let hands_in = ui.folded_if(row.width < ui.action_width(CHECK) + BUTTON + GAP, |ui| {
            ui.sparing_right(&mut row, ui.action_width(CHECK) + 2 * BUTTON, HAND_IN, Look::Plain)
        });
        let checks =
            ui.action_right(&mut row, CHECK, Look::Main.usable_if(lesson.checking.is_none()));
        if lesson.examiner.cases.len() > 1 && ui.tool_right(&mut row, OTHER_WORLD, Look::Plain) {
            lesson.case = (lesson.case + 1) % lesson.examiner.cases.len();
            lesson.results.iter_mut().for_each(|results| results.evidence = None);
            self.run = None;
            self.reload();
        } else if hands_in {
            return self.share(Sharing::HandIn).map(Go::To);
        } else if checks {
            self.check();
        }
        None
    }

    /// The goal and the statement, which take the whole column.
    pub(super) fn task(&mut self, ui: &mut Ui<'_>, column: Rect) -> Option<Go> {
        let lesson = self.lesson.as_mut()?;
        ui.card(column);
        let mut inside = column.padded(4, GAP - 2);
        // In a low column the goal stands beside the statement.
        let is_beside = inside.width > inside.height * 3 / 2;
        let (mut top, picture) = if is_beside {
            let mut side = inside.cut_left(inside.width * 2 / 5).padded(GAP - 4, 0);
            let picture = side.cut_top(
                (side.width * STAGE_HEIGHT / STAGE_WIDTH + 4).min(side.height - 56 - BUTTON),
            );
            (side, picture)
        } else {
            let most = (inside.width * 62 / 100).min(inside.width - 140);
            let width = most.min(inside.height * 2 / 5 * STAGE_WIDTH / STAGE_HEIGHT);
            let height = (width * STAGE_HEIGHT / STAGE_WIDTH).max(56 + BUTTON);
            let mut top = inside.cut_top(height + GAP).padded(GAP - 4, 0);
            let picture = top.cut_left(width + GAP).cut_left(width);
            (top, picture)
        };
        let place = marks::picture(ui, picture, lesson.examiner.goal(lesson.case), None);
        ui.landmark("lesson-goal", place);
        ui.value(&ui.say("lesson-goal"), top.cut_top(28), HEADING.coloured(theme::BAR));
        let points =
            Message::new("lesson-points").with("points", lesson.examiner.manifest.points());
        ui.value(&ui.word(&points), top.cut_top(28), NOTE);
        let watches = lesson.exercise.has_solution()
            && ui.action(top.cut_top(BUTTON).cut_left(ui.action_width(WATCH)), WATCH, Look::Plain);
        let (statement, scroll) = &mut lesson.statement;
        scroll.show(ui, inside, |ui, page| {
            let (mut page, top) = (page.padded(GAP - 2, 0), page.y);
            if !lesson.comment.is_empty() {
                let text = format!("{}\n{}", ui.say("class-comment"), lesson.comment);
                let height = ui.paragraph_height(&text, page.width - 2 * GAP, BODY) + 2 * GAP;
                let place = page.cut_top(height + GAP).cut_top(height);
                ui.rounded(place, theme::RADIUS, theme::LIT);
                ui.paragraph(&text, place.inset(GAP), BODY);
            }
            page.y - top + statement.show(ui, page)
        });
        let solution =
            watches.then(|| lesson.exercise.solution(self.language, &[]).ok()).flatten()?;
        let mut setup = lesson.case().setup(solution, self.language).ok()?;
        // The pupil may see what the solution does, but not how.
        setup.listing = None;
        let input = lesson.examiner.manifest.worlds[lesson.case().world].typed_answers();
        let start = Start { seed: Some(lesson.case().seed), input, ..Start::default() };
        Some(Go::To(Route::Play(Box::new(setup), Origin::Exercise(lesson.exercise.clone()), start)))
    }
}
