//! A project's card, and the grid that the cards lie in.

use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message};
use crate::project::{Project, Score};
use crate::studio::launcher::shelf::show_score;
use crate::studio::portraits::Portrait;
use crate::studio::saving::{UNDO, age};
use crate::studio::screen::Context;
use crate::ui::theme::{self, BUTTON, GAP, NOTE, STRONG};
use crate::ui::{Action, Align, Button, Icon, Look, Ui};

pub(super) const BRING_BACK: Action = Action::new("projects-bring-back", UNDO.icon);
const NARROWEST: i32 = 280;
const CAPTION: i32 = 56;

pub(super) struct Card {
    pub(super) portrait: Portrait,
    pub(super) title: String,
    /// How long ago it was worked on.
    age: Message,
}

#[derive(Clone, Copy)]
pub(super) enum Click {
    Open,
    Menu((i32, i32)),
}

fn frame(ui: &mut Ui<'_>, place: Rect) -> Rect {
    ui.framed(
        place,
        if ui.hovered(place) { (3, theme::ACCENT) } else { (1, theme::EDGE) },
        theme::PAPER,
    );
    place.inset(GAP / 2 + 1)
}

/// The card that starts a project. Says whether it is clicked.
pub(super) fn show_new(ui: &mut Ui<'_>, place: Rect) -> bool {
    let mut inside = frame(ui, place);
    ui.label(&ui.say("launcher-new"), inside.cut_bottom(CAPTION), STRONG, Align::Centre);
    ui.fill(inside, theme::SHADE);
    ui.rounded(inside.centred(64, 64), 32, theme::ACCENT);
    ui.icon(Icon::PLUS, inside, 44, theme::PAPER);
    ui.clicked(place)
}

impl Card {
    pub(super) fn of(project: Project, context: &Context, language: Language) -> Self {
        let (title, exercise) =
            (context.title_of(&project, language), context.exercise_of(&project));
        let age = age(context.system.clock.now().saturating_sub(project.changed(&context.system)));
        Self { portrait: Portrait::of(project, exercise), title, age }
    }

    pub(super) fn project(&self) -> &Project {
        &self.portrait.project
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        place: Rect,
        score: Option<Score>,
    ) -> Option<Click> {
        if place.intersect(ui.visible()).area() == 0 {
            return None;
        }
        let mut inside = frame(ui, place);
        let mut caption = inside.cut_bottom(CAPTION).padded(4, 0);
        self.portrait.show(ui, inside);
        if self.project().is_in_bin() {
            ui.tint(inside, theme::PAPER, 110);
        }
        if ui.hovered(place) {
            ui.rounded(inside.centred(56, 56), 28, theme::PAPER);
            ui.rounded(inside.centred(50, 50), 25, theme::GO);
            let icon = if self.project().is_in_bin() { BRING_BACK.icon } else { Icon::EDIT };
            ui.icon(icon, inside, 32, theme::PAPER);
        }
        let mut menu = None;
        if !self.project().is_loose {
            let button =
                caption.cut_right(BUTTON + 4).cut_right(BUTTON).centred(BUTTON, BUTTON).moved(0, 2);
            menu =
                ui.tool(button, Action::MORE, Look::Plain).then_some((button.x, button.bottom()));
            menu = menu.or(ui.pressed(place, Button::Right).then(|| ui.mouse()));
            ui.landmark(&format!("more {}", self.title), button);
        }
        let mut heading = caption.cut_top(34).cut_bottom(30);
        score.inspect(|score| show_score(ui, &mut heading, *score));
        ui.value(&self.title, heading, STRONG);
        ui.value(&ui.word(&self.age), caption, NOTE);
        ui.landmark(&format!("project {}", self.title), inside);
        menu.map(Click::Menu).or(ui.clicked(place).then_some(Click::Open))
    }
}

/// Hands out the cards' places, row by row.
pub(super) struct Grid {
    page: Rect,
    columns: i32,
    size: (i32, i32),
    /// From the page's top to the first row of the present section, and how many cards that has.
    top: i32,
    count: i32,
}

impl Grid {
    pub(super) fn new(page: Rect) -> Self {
        let columns = (page.width / NARROWEST).max(1);
        let width = page.width / columns;
        let height = Portrait::height(width - 2 * GAP - 2) + CAPTION + 2 * GAP + 2;
        Self { page, columns, size: (width, height), top: 0, count: 0 }
    }

    pub(super) fn next(&mut self) -> Rect {
        let ((width, height), index) = (self.size, self.count);
        self.count += 1;
        let place =
            Rect::new(index % self.columns * width, index / self.columns * height, width, height);
        place.moved(self.page.x, self.page.y + self.top).inset(GAP / 2)
    }

    /// Begins a section, and gives the place above it.
    pub(super) fn heading(&mut self, height: i32) -> Rect {
        let place = Rect { y: self.page.y + self.height(), height, ..self.page };
        (self.top, self.count) = (self.height() + height, 0);
        place
    }

    pub(super) fn height(&self) -> i32 {
        self.top + (self.count + self.columns - 1) / self.columns * self.size.1
    }
}
