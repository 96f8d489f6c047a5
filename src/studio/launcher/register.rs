//! The dialog that asks who is at the computer.

use crate::core::canvas::Rect;
use crate::studio::pupil::Pupil;
use crate::ui::theme::{BODY, BUTTON, GAP, NOTE};
use crate::ui::{Action, Answer, Field, Finish, Icon, Look, Scroll, Ui};

const COLUMNS: i32 = 3;
const ROW: i32 = BUTTON + 6;

pub(super) struct Register {
    known: Vec<Pupil>,
    name: Field,
    scroll: Scroll,
}

impl Register {
    pub(super) fn new() -> Self {
        Self { known: Pupil::all(), name: Field::default(), scroll: Scroll::default() }
    }

    pub(super) fn show(&mut self, ui: &mut Ui<'_>) -> Answer<Pupil> {
        let rows = (self.known.len() as i32 + COLUMNS - 1) / COLUMNS;
        let Some(mut inside) = ui.dialog(&ui.say("register-title"), (680, 100 + rows.min(7) * ROW))
        else {
            return Answer::Cancelled;
        };
        ui.paragraph(
            &ui.say(if self.known.is_empty() { "register-first" } else { "register-again" }),
            inside.cut_top(48),
            NOTE,
        );
        let mut row = inside.cut_top(BUTTON + GAP).cut_top(BUTTON);
        let is_name = self.name.text().contains(char::is_alphanumeric);
        let confirms = ui.action_right(
            &mut row,
            Action::new("register-go", Icon::TICK),
            Look::Main.usable_if(is_name),
        );
        let is_typed = self.name.show(ui, row, BODY, true) == Some(Finish::Accepted);
        let mut picked = (confirms || is_typed).then(|| Pupil::named(self.name.text())).flatten();
        self.scroll.show(ui, inside, |ui, page| {
            let width = page.width / COLUMNS;
            for (index, pupil) in (0..).zip(&self.known) {
                let place = Rect::new(
                    page.x + index % COLUMNS * width,
                    page.y + index / COLUMNS * ROW,
                    width - 6,
                    BUTTON,
                );
                if ui.blank_button(place, Look::Plain).1 {
                    picked = Some(pupil.clone());
                }
                ui.value(&pupil.name, place.padded(GAP, 0), BODY);
            }
            rows * ROW
        });
        picked.map_or(Answer::Open, Answer::Given)
    }
}
