//! Shows the pupil's guide or the teacher's.

use super::bar;
use super::illustrator::Illustrator;
use super::route::{Go, Reader};
use super::screen::{Context, Screen};
use crate::core::bank::Assets;
use crate::core::locale::Language;
use crate::ui::theme::GAP;
use crate::ui::{Action, Icon, Key, Markdown, Scroll, Ui};

const QUESTION: Icon = Icon("arc 12,8.5,4.5,-80,170; 12.8,13 12,15; fill arc 12,19.5,0.5,0,360");
pub(super) const PUPILS: Action = Action::new("guide-pupil", QUESTION).key(Key::Function(1));
pub(super) const TEACHERS: Action = Action::new("guide-teacher", QUESTION);

/// Longer lines are hard to follow.
const WIDEST_PAGE: i32 = 780;

pub(super) struct Guide {
    title: &'static str,
    text: Markdown,
    illustrator: Illustrator,
    scroll: Scroll,
}

impl Guide {
    pub(super) fn new(reader: Reader, language: Language) -> Self {
        let [pupils, teachers] = match language {
            Language::English => {
                [include_str!("../../docs/guide.en.md"), include_str!("../../docs/teacher.en.md")]
            }
            Language::Czech => {
                [include_str!("../../docs/guide.cs.md"), include_str!("../../docs/teacher.cs.md")]
            }
            Language::Slovak => {
                [include_str!("../../docs/guide.sk.md"), include_str!("../../docs/teacher.sk.md")]
            }
            Language::Croatian => {
                [include_str!("../../docs/guide.hr.md"), include_str!("../../docs/teacher.hr.md")]
            }
        };
        let mut illustrator = Illustrator::new(Assets::default(), language, [].into_iter());
        let (title, text) = match reader {
            Reader::Pupil => (PUPILS.name, pupils),
            Reader::Teacher => (TEACHERS.name, teachers),
        };
        illustrator.shows_icons = matches!(reader, Reader::Pupil);
        Self { title, text: Markdown::new(text), illustrator, scroll: Scroll::default() }
    }
}

impl Screen for Guide {
    fn show(&mut self, ui: &mut Ui<'_>, _: &Context) -> Option<Go> {
        let (mut row, desk) = bar::frame(ui);
        let leaves = bar::back(ui, &mut row);
        bar::title(ui, row, &ui.say(self.title));
        let card = desk.centred(desk.width.min(WIDEST_PAGE), desk.height);
        ui.card(card);
        self.scroll.show(ui, card.inset(4), |ui, page| {
            self.text.show(ui, page.inset(GAP), &self.illustrator) + 2 * GAP
        });
        leaves.then_some(Go::BACK)
    }
}
