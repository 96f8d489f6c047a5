//! The buttons under an error, each with the lines that a click on it writes.

use super::code::{self, LINE_HEIGHT};
use crate::core::canvas::Rect;
use crate::core::locale::Language;
use crate::core::run::Fix;
use crate::core::script::Diagnostic;
use crate::ui::theme::{self, GAP, STRONG};
use crate::ui::{Align, Icon, Look, Ui};

const PADDING: i32 = 5;
const SPACING: i32 = 4;
const ICON: i32 = 20;

#[derive(Default)]
pub(super) struct Fixes(Vec<Offer>);

struct Offer {
    fix: Fix,
    /// None, if it deletes lines.
    lines: Vec<String>,
}

impl Offer {
    fn height(&self, ui: &Ui<'_>) -> i32 {
        ui.target(self.lines.len().max(1) as i32 * LINE_HEIGHT + 2 * PADDING)
    }
}

impl Fixes {
    pub(super) fn of(error: &Diagnostic, source: &str) -> Self {
        let offer = |fix: &Fix| Offer { fix: fix.clone(), lines: fix.lines(source) };
        Self(error.fixes.iter().map(offer).collect())
    }

    pub(super) fn height(&self, ui: &Ui<'_>) -> i32 {
        self.0.iter().map(|offer| offer.height(ui) + SPACING).sum()
    }

    /// Gives the fix that is clicked. The lines are coloured as `language` has them.
    pub(super) fn show(
        &self,
        ui: &mut Ui<'_>,
        mut area: Rect,
        language: Language,
        usable: bool,
    ) -> Option<Fix> {
        let names = ["fix-write", "fix-or"].map(|name| ui.say(name));
        let name_width = names.iter().map(|name| ui.text_width(name, STRONG)).max().unwrap_or(0);
        let mut clicked = None;
        for (index, offer) in self.0.iter().enumerate() {
            let place = area.cut_top(offer.height(ui) + SPACING).cut_top(offer.height(ui));
            let (_, is_clicked) = ui.blank_button(place, Look::Plain.usable_if(usable));
            ui.landmark(&format!("fix {}", offer.lines.join("|")), place);
            let mut inside = place.padded(GAP, PADDING);
            ui.icon(
                Icon::EDIT,
                inside.cut_left(ICON + PADDING).cut_left(ICON).cut_top(LINE_HEIGHT),
                ICON,
                theme::ACCENT,
            );
            let style = STRONG.coloured(theme::ACCENT);
            if offer.lines.is_empty() {
                ui.label(&ui.say("fix-delete"), inside, style, Align::Left);
            } else {
                ui.label(
                    &names[index.min(1)],
                    inside.cut_left(name_width + GAP).cut_top(LINE_HEIGHT),
                    style,
                    Align::Left,
                );
                ui.within(inside, |ui| {
                    for (row, line) in (0..).zip(&offer.lines) {
                        code::line(ui, line, (inside.x, inside.y + row * LINE_HEIGHT), language);
                    }
                });
                if offer.lines.iter().any(|line| code::width(line) > inside.width) {
                    ui.tip(place, |_| offer.lines.join("\n"));
                }
            }
            clicked = clicked.or_else(|| is_clicked.then(|| offer.fix.clone()));
        }
        clicked
    }
}
