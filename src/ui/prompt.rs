//! A dialog that asks for one line, such as a name.

use super::theme::{self, BODY, BUTTON, GAP};
use super::{Answer, Field, Finish, Look, Ui};
use crate::core::locale::Message;

const WIDTH: i32 = 560;

pub(crate) struct Prompt {
    /// The id of the message that says what is asked for.
    title: &'static str,
    field: Field,
    refusal: Option<Message>,
}

impl Prompt {
    pub(crate) fn new(title: &'static str, suggestion: &str) -> Self {
        Self { title, field: Field::new(suggestion), refusal: None }
    }

    /// `accept` gets the line once it is confirmed. If it refuses, the dialog stays and says why.
    pub(crate) fn show<T>(
        &mut self,
        ui: &mut Ui<'_>,
        accept: impl FnOnce(&str) -> Result<T, Message>,
    ) -> Answer<T> {
        let refusal = self.refusal.as_ref().map(|refusal| ui.word(refusal));
        let below = refusal
            .as_ref()
            .map_or(0, |text| GAP + ui.paragraph_height(text, ui.dialog_width(WIDTH), BODY));
        let Some(mut inside) = ui.dialog(&ui.say(self.title), (WIDTH, BUTTON + below)) else {
            return Answer::Cancelled;
        };
        let (mut row, is_blank) = (inside.cut_top(BUTTON), self.field.text().trim().is_empty());
        let button = (row.width / 5).min(110);
        let place = row.cut_right(button + GAP).cut_right(button);
        ui.wants_text();
        let confirms = ui.button(place, None, &ui.say("ui-ok"), Look::Main.usable_if(!is_blank));
        let is_typed = self.field.show(ui, row, BODY, true) == Some(Finish::Accepted);
        inside.cut_top(GAP);
        refusal.inspect(|text| _ = ui.paragraph(text, inside, BODY.coloured(theme::ERROR)));
        if is_blank || !(confirms || is_typed) {
            return Answer::Open;
        }
        let accepted = accept(self.field.text().trim());
        accepted.map_err(|refusal| self.refusal = Some(refusal)).map_or(Answer::Open, Answer::Given)
    }
}
