//! Asks whose work is whose, with a button for each choice.

use crate::classroom::{self, Choice, Question};
use crate::core::canvas::Rect;
use crate::ui::theme::{BODY, BUTTON, GAP, STRONG};
use crate::ui::{Answer, Look, Scroll, Ui};

const WIDTH: i32 = 720;

pub(super) struct Asking {
    question: Question,
    scroll: Scroll,
}

impl Asking {
    pub(super) fn new(question: Question) -> Self {
        Self { question, scroll: Scroll::default() }
    }

    pub(super) fn show(&mut self, ui: &mut Ui<'_>) -> Answer<classroom::Answer> {
        let (text, choices) = (ui.word(&self.question.text), &self.question.choices);
        let width = ui.dialog_width(WIDTH);
        let buttons = choices.iter().map(|choice| height(ui, choice, width - Scroll::BAR_WIDTH));
        let wanted = ui.paragraph_height(&text, width - Scroll::BAR_WIDTH, BODY)
            + GAP
            + buttons.sum::<i32>();
        let Some(inside) = ui.dialog(&ui.say("grading-whose"), (WIDTH, wanted)) else {
            return Answer::Cancelled;
        };

        let mut answer = None;
        self.scroll.show(ui, inside, |ui, mut page| {
            let top = page.y;
            page.cut_top(ui.paragraph(&text, page, BODY) + GAP);
            answer = buttons_for(ui, &mut page, choices);
            page.y - top
        });
        answer.map_or(Answer::Open, Answer::Given)
    }
}

/// Of a choice's button, with the gap below it.
fn height(ui: &Ui<'_>, choice: &Choice, width: i32) -> i32 {
    let text = ui.paragraph_height(&ui.word(&choice.text), width - 2 * GAP, STRONG);
    text + BUTTON - STRONG.line_height() + GAP / 2
}

/// Shows the choices from the top of `page`, takes their room off it, and gives the one that is clicked.
pub(super) fn buttons_for(
    ui: &mut Ui<'_>,
    page: &mut Rect,
    choices: &[Choice],
) -> Option<classroom::Answer> {
    let mut answer = None;
    for choice in choices {
        let mut place = page.cut_top(height(ui, choice, page.width));
        place.cut_bottom(GAP / 2);
        if ui.blank_button(place, Look::Plain).1 {
            answer = Some(choice.answer.clone());
        }
        let inside = place.padded(GAP, (BUTTON - STRONG.line_height()) / 2);
        ui.paragraph(&ui.word(&choice.text), inside, STRONG);
    }
    answer
}
