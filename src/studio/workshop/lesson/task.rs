//! A lesson's task under the stage, and its marks on the stage.

use super::Lesson;
use crate::core::bank::{STAGE_HEIGHT, STAGE_WIDTH};
use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message};
use crate::studio::debugger::Start;
use crate::studio::marks::{self, View};
use crate::studio::route::{Go, Origin, Route};
use crate::studio::stars;
use crate::studio::workshop::Workshop;
use crate::studio::workshop::running::Tab;
use crate::ui::theme::{self, BODY, BUTTON, GAP, STRONG};
use crate::ui::{Action, Align, Icon, Look, Markdown, Ui};

const WATCH: Action = Action::new(
    "lesson-watch",
    Icon("2,12 7,7 12,5.5 17,7 22,12 17,17 12,18.5 7,17 2,12; fill arc 12,12,2,0,360"),
);

const CLOSE_IDEA: Action = Action::new("lesson-close-idea", Icon::CLOSE);

/// A lower editor has no room to spare.
const LOWEST_EDITOR: i32 = 560;
const LONGEST_BESIDE_IDEA: usize = 24;

pub(super) fn take_idea(statement: &mut Markdown) -> Markdown {
    statement.split_off(|heading| {
        Language::ALL.iter().any(|it| heading.starts_with(&it.say("lesson-idea-heading")))
    })
}

impl Lesson {
    /// Shows a text on a lit ground at the top of a page, and takes its room off that.
    pub(super) fn note(&self, ui: &mut Ui<'_>, page: &mut Rect, text: &Markdown) -> Rect {
        let height = text.height(ui, page.width - 2 * GAP, &self.illustrator) + 2 * GAP - 4;
        let place = page.cut_top(height + GAP / 2).cut_top(height);
        ui.rounded(place, theme::RADIUS, theme::LIT);
        text.show(ui, place.padded(GAP, GAP - 2), &self.illustrator);
        place
    }

    /// The first sentence, with the goal beside it. Says whether the solution is to be watched.
    fn head(&mut self, ui: &mut Ui<'_>, page: &mut Rect) -> bool {
        if self.question.is_some() {
            page.cut_top(self.lead.show(ui, *page, &self.illustrator) + GAP);
            return false;
        }
        let (width, mut left) = ((page.width * 36 / 100).min(210), *page);
        let height = width * STAGE_HEIGHT / STAGE_WIDTH + 4;
        let goal = left.cut_right(width + GAP).cut_right(width).cut_top(height);
        marks::picture(ui, goal, self.examiner.goal(self.case), None);
        ui.landmark("lesson-goal", goal);
        self.peeks = ui.under_mouse(goal);
        let lead = self.lead.show(ui, left, &self.illustrator);
        let mut row = Rect { y: left.y + (lead + 4).max(height - BUTTON), height: BUTTON, ..left };
        let watches =
            self.exercise.has_solution() && ui.sparing_right(&mut row, 0, WATCH, Look::Plain);
        page.cut_top(row.bottom() - page.y + GAP / 2);
        watches
    }

    /// The pupil may see what the solution does, but not how.
    fn watch(&self, language: Language) -> Option<Go> {
        let setup =
            self.case().setup(self.exercise.solution(language, &[]).ok()?, language).ok()?;
        let input = self.examiner.manifest.worlds[self.case().world].typed_answers();
        let start =
            Start { seed: Some(self.case().seed), input, is_only_played: true, ..Start::default() };
        Some(Go::To(Route::Play(Box::new(setup), Origin::Exercise(self.exercise.clone()), start)))
    }
}

impl Workshop {
    /// How many changes a program that is being mended has, of how many.
    fn changes(&mut self) -> Option<Message> {
        let (revision, has_rested) = (self.document.revision(), self.has_rested());
        let lesson = self.lesson.as_mut()?;
        let limit = lesson.examiner.manifest.most_changes()?;
        if has_rested && lesson.changes.is_none_or(|(counted, _)| counted != revision) {
            lesson.changes = Some((
                revision,
                lesson.examiner.changes(&self.document.script(), &self.document.assets()),
            ));
        }
        Some(Message::new("lesson-changes").with("count", lesson.changes?.1?).with("limit", limit))
    }

    pub(in crate::studio::workshop) fn task(&mut self, ui: &mut Ui<'_>, area: Rect) -> Option<Go> {
        let (changes, revision) = (self.changes(), self.document.revision());
        let lesson = self.lesson.as_mut()?;
        let (mut scroll, mut watches, mut shows) =
            (std::mem::take(&mut lesson.scroll), false, None);
        scroll.show(ui, area, |ui, whole| {
            let mut page = Rect { height: i32::MAX / 2, ..whole }.padded(GAP / 2, 4);
            if !lesson.comment.is_empty() {
                let text =
                    format!("{} {}", ui.say("class-comment"), lesson.comment.replace('`', "'"));
                lesson.note(ui, &mut page, &Markdown::line(&text, BODY));
            }
            shows = lesson.show_hint(ui, &mut page, revision);
            watches = lesson.head(ui, &mut page);
            if let Some(changes) = &changes {
                ui.value(&ui.word(changes), page.cut_top(28), STRONG.coloured(theme::ACCENT));
            }
            page.cut_top(lesson.statement.show(ui, page, &lesson.illustrator) + GAP);
            if !lesson.shows_idea {
                page.cut_top(lesson.idea.0.show(ui, page, &lesson.illustrator) + GAP);
            }
            page.y - whole.y
        });
        lesson.scroll = scroll;
        let go = watches.then(|| lesson.watch(self.language)).flatten();
        shows.inspect(|byte| self.show_statement(*byte));
        self.take_clicked();
        go
    }

    fn take_clicked(&mut self) {
        let clicked = self.lesson.as_ref().and_then(|lesson| lesson.illustrator.clicked.take());
        if let Some(pictured) = clicked.filter(|_| !self.shows_text && !self.is_prediction()) {
            self.icons.take(pictured, &mut self.document);
        }
    }

    /// Shows what is new in a lesson at the bottom of the editor's place, and takes its room off that.
    pub(in crate::studio::workshop) fn idea(&mut self, ui: &mut Ui<'_>, editor: Option<&mut Rect>) {
        let Some(lesson) = &mut self.lesson else { return };
        // A long program, and one to be read, need all the room.
        let is_short =
            lesson.question.is_none() && self.document.row_count() <= LONGEST_BESIDE_IDEA;
        let editor = editor.filter(|it| {
            is_short
                && lesson.wants_idea
                && it.height >= LOWEST_EDITOR
                && ui.is_wide()
                && !ui.is_touch()
        });
        let ((text, scroll), figures) = (&mut lesson.idea, &lesson.illustrator);
        let height =
            editor.as_ref().map_or(0, |it| text.height(ui, it.width - BUTTON - 3 * GAP, figures));
        lesson.shows_idea = height > 0;
        let Some(editor) = editor.filter(|_| height > 0) else { return };
        let height = (height + 2 * GAP).min(editor.height * 36 / 100);
        let mut card = editor.cut_bottom(height + GAP / 2).cut_bottom(height);
        ui.card(card);
        lesson.wants_idea = !ui.tool(
            card.cut_right(BUTTON + 4).cut_top(BUTTON + 4).inset(4),
            CLOSE_IDEA,
            Look::Plain,
        );
        scroll.show(ui, card.padded(0, 4), |ui, page| {
            text.show(ui, page.padded(GAP, 4), figures) + GAP
        });
        self.take_clicked();
    }

    /// What a lesson adds to the stage's picture.
    pub(in crate::studio::workshop) fn over_stage(&mut self, ui: &mut Ui<'_>, view: View) {
        self.mark_prediction(ui, view);
        let is_playing = self.current_run().is_some_and(|it| it.session.is_playing());
        let Some(lesson) = self.lesson.as_ref().filter(|_| ui.draws()) else { return };
        if self.tab == Tab::Task && lesson.peeks {
            ui.picture(lesson.examiner.goal(lesson.case), view.place);
            let label = Rect::new(
                view.place.x + 4,
                view.place.y + 4,
                ui.text_width(&ui.say("lesson-goal"), STRONG) + 2 * GAP,
                28,
            );
            ui.rounded(label, 8, theme::LIT);
            ui.label(&ui.say("lesson-goal"), label, STRONG, Align::Centre);
        }
        if self.tab == Tab::Task && !is_playing {
            let links = lesson
                .lead
                .links()
                .chain(lesson.statement.links())
                .chain(lesson.idea.0.links())
                .chain(lesson.hints.links());
            lesson.illustrator.mark_places(ui, view, links);
        }
        lesson.cheer().inspect(|since| stars::confetti(ui, view.place, *since));
    }
}
