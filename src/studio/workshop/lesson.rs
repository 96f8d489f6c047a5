//! The workshop with an exercise: its task beside the editor, and handing in.

mod checking;
mod hints;
mod predicting;
mod task;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::running::Tab;
use super::{Workshop, opening};
use crate::classroom::{Case, Examiner, Exercise, Marks};
use crate::core::bank::ItemId;
use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message};
use crate::project::{Bundle, Project, Pupil, Refusal, Setup};
use crate::studio::illustrator::Illustrator;
use crate::studio::route::{Go, Route, Sharing};
use crate::studio::saving::HAND_IN;
use crate::system::{Job, System};
use crate::ui::theme::BUTTON;
use crate::ui::{Action, Icon, Key, Look, Markdown, Scroll, Ui};
use checking::Results;
use hints::Hints;
use predicting::Question;

const CHECK: Action = Action::new("lesson-check", Icon::TICK).key(Key::Function(12));
const OTHER_WORLD: Action = Action::new(
    "lesson-other-world",
    Icon(
        "4,4 20,4 20,20 4,20 4,4; fill arc 8.5,8.5,0.4,0,360; fill arc 12,12,0.4,0,360; fill arc 15.5,15.5,0.4,0,360",
    ),
);

const NAME_ROOM: i32 = 150;

pub(super) struct Lesson {
    exercise: Exercise,
    pub(super) title: String,
    pub(super) examiner: Arc<Examiner>,
    pub(super) items: Vec<ItemId>,
    pupil: Pupil,
    /// The teacher's, on what the pupil has handed in.
    pub(super) comment: String,
    /// The statement's first sentence, and the rest of it but for its hints.
    lead: Markdown,
    statement: Markdown,
    scroll: Scroll,
    /// What is new in it, which lies under the editor while that has room and she wants it there.
    idea: (Markdown, Scroll),
    wants_idea: bool,
    shows_idea: bool,
    illustrator: Illustrator,
    hints: Hints,
    /// What there is to predict, if that is the task.
    question: Option<Question>,
    /// The mouse rests on the goal's picture, so the stage shows it large.
    peeks: bool,
    /// The changes to the starter, and the revision that they were counted in.
    changes: Option<(u64, Option<usize>)>,
    /// The world that Run uses and that the goal is of.
    pub(super) case: usize,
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
        let starter = exercise.starter(language).map(|starter| starter.source);
        let text = text.map_or_else(|| starter.clone(), Ok)?;
        let mut statement = Markdown::new(&exercise.statement(language));
        let illustrator = Illustrator::new(examiner.assets().clone(), language, statement.links());
        let (hints, cursor) = (Hints::take_from(&mut statement), examiner.manifest.cursor);
        let is_fresh = starter.is_ok_and(|starter| starter == text);
        let lesson = Lesson {
            title: exercise.title(language),
            items: examiner.changed_items(),
            question: Question::of(&exercise, &examiner, &illustrator, &text, language)?,
            exercise,
            examiner,
            pupil,
            comment: String::new(),
            idea: (task::take_idea(&mut statement), Scroll::default()),
            wants_idea: true,
            shows_idea: false,
            lead: statement.take_lead(),
            statement,
            scroll: Scroll::default(),
            illustrator,
            hints,
            peeks: false,
            changes: None,
            case: 0,
            checking: None,
            results: None,
            next,
            goes_on: false,
        };
        let mut workshop =
            Self { tab: Tab::Task, ..Self::new(project, autosave, text, language, Some(lesson)) };
        if is_fresh {
            workshop.go_to_building_site(cursor);
        }
        Ok(Self { shows_editor: false, ..workshop })
    }

    /// After the starter's line `cursor`, or else into its first empty block, or else to its end.
    fn go_to_building_site(&mut self, cursor: Option<usize>) {
        let (script, document) = (self.document.script(), &self.document);
        let mut ends = (0..document.row_count()).map(|row| document.row(row).end);
        let byte = match cursor {
            Some(line) => line.checked_sub(1).map_or(Some(0), |row| ends.nth(row)),
            None => ends.find(|byte| script.caret(*byte).is_empty),
        };
        self.go_to(byte.unwrap_or(self.document.text().len()));
    }

    pub(super) fn start_again_from_starter(&mut self) -> Option<Go> {
        let starter = self.lesson.as_ref()?.exercise.starter(self.language);
        starter.map(|starter| self.document.set_text(&starter.source)).err().map(Go::tell)
    }

    pub(super) fn lesson_buttons(&mut self, ui: &mut Ui<'_>, row: &mut Rect) -> Option<Go> {
        let lesson = self.lesson.as_mut()?;
        lesson.illustrator.shows_icons = !self.shows_text;
        // In the course, the way on is Check, and a child takes Hand in for it.
        let is_due = lesson.has_passed() || !lesson.exercise.is_built_in || ui.shell.hand.is_some();
        let checks = ui.action_right(row, CHECK, Look::Go.usable_if(lesson.checking.is_none()));
        // The lesson's name needs its room too.
        let hands_in = ui.folded_if(!is_due || row.width < 2 * BUTTON + NAME_ROOM, |ui| {
            ui.sparing_right(row, BUTTON + NAME_ROOM, HAND_IN, Look::Plain)
        });
        if lesson.examiner.cases.len() > 1 && ui.tool_right(row, OTHER_WORLD, Look::Plain) {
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
}
