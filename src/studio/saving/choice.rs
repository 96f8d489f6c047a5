//! The dialog that shows two versions side by side, when neither was made from the other.

use std::time::Duration;

use super::versions::age;
use super::{Editing, Preview};
use crate::core::locale::Message;
use crate::project::{Choice, Parts};
use crate::ui::theme::{self, BODY, BUTTON, GAP, STRONG, Style};
use crate::ui::{Action, Answer, Icon, Look, Ui};

#[derive(Default)]
pub(super) struct Choosing {
    /// The editor's revision and its work, which is slow to make for each pass.
    mine: Option<(u64, Parts)>,
    /// The time of the rival that was drawn last. One that has not been seen cannot be chosen against.
    seen: Option<Duration>,
    views: [Preview; 2],
}

impl Choosing {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        editing: &mut dyn Editing,
    ) -> Answer<Result<(), Message>> {
        let (autosave, editor) = editing.draft();
        let Some(rival) = autosave.rival() else { return Answer::Open };
        let (other, time, now) = (rival.parts.clone(), rival.time, autosave.system().clock.now());
        self.mine.take_if(|(revision, _)| *revision != editor.revision());
        let mine = &self.mine.get_or_insert_with(|| (editor.revision(), editor.parts())).1;
        let Some(mut inside) = ui.dialog(
            &ui.say("choice-title"),
            (900, if ui.screen().is_upright() { 900 } else { 440 }),
        ) else {
            return Answer::Cancelled;
        };
        let why = ui.say("choice-why");
        let style = if ui.is_wide() { BODY } else { Style { size: 14, ..BODY } };
        inside.cut_top(ui.paragraph(&why, inside, style) + GAP);
        let when = Message::new("choice-other").with("age", age(now.saturating_sub(time)));
        let sides = [
            (Choice::Mine, "choice-mine", Message::new("choice-mine"), mine, &other),
            (Choice::Other, "choice-other", when, &other, mine),
        ];
        let (places, mut chosen) = ([inside.cut_share(50, 2 * GAP), inside], None);
        for (((choice, id, heading, parts, others), view), mut side) in
            sides.into_iter().zip(&mut self.views).zip(places)
        {
            ui.value(&ui.word(&heading), side.cut_top(30), Style { size: style.size, ..STRONG });
            let button = side.cut_bottom(BUTTON + GAP).cut_bottom(BUTTON);
            ui.framed(side, (1, theme::EDGE), theme::SHADE);
            ui.within(side.inset(4), |ui| editing.preview(ui, view, side.inset(4), parts, others));
            chosen = chosen.or(ui
                .action(button, Action::new("choice-take", Icon::TICK), Look::Main)
                .then_some(choice));
            ui.landmark(id, button);
        }
        if ui.draws() {
            self.seen = Some(time);
        }
        let (autosave, editor) = editing.draft();
        let chosen = chosen.filter(|_| self.seen == Some(time));
        chosen.map_or(Answer::Open, |choice| Answer::Given(autosave.choose(choice, editor)))
    }
}
