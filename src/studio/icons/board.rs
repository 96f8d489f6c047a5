//! The sheet that the program lies on, which scrolls to the cursor and to the running line.

use super::draw::Sheet;
use super::editor::{IconEditor, Places};
use super::layout::{LINE, Layout};
use super::mouse::Aim;
use super::outline::Outline;
use crate::core::canvas::Rect;
use crate::studio::document::{Document, RunView};
use crate::ui::Ui;
use crate::ui::theme::{self, NOTE};

impl IconEditor {
    pub(super) fn board(
        &mut self,
        ui: &mut Ui<'_>,
        places: Places,
        document: &mut Document,
        marks: &RunView,
    ) {
        self.press(ui, places, document);
        let outline = self.outline(document);
        let layout = self.layout(ui, &outline, places);
        self.follow_mouse(ui, places, &outline, &layout);
        if ui.draws() {
            self.keep_in_view(&outline, &layout, marks);
        }
        let Aim { mark, spot, lifted } = self.aim(ui, places, &outline, &layout);
        let ((x, y), origin) = (ui.mouse(), self.origin(places));
        let is_free = ui.under_mouse(places.sheet) && self.drag.is_none() && self.popup.is_none();
        let row = layout.hit((x - origin.0, y - origin.1)).filter(|_| is_free).map(|(row, _)| row);
        self.pointed = row.map_or(0..0, |row| outline.bytes(&outline.taken_with(row)));
        let (selected, breakpoints) = (self.selected.clone(), &document.breakpoints);
        ui.landmark("icons-sheet", places.sheet);
        self.scroll.show(ui, places.sheet, |ui, contents| {
            let (origin, lit) = ((contents.x, contents.y), &marks.lit);
            if ui.draws() {
                Sheet {
                    outline: &outline,
                    layout: &layout,
                    origin,
                    selected,
                    lifted,
                    spot,
                    lit,
                    breakpoints,
                    is_edited: true,
                }
                .draw(ui);
                if let Some(gap) = mark {
                    draw_mark(ui, layout.mark(&outline, gap).moved(origin.0, origin.1));
                }
                if outline.rows.is_empty() {
                    let hint =
                        Rect::new(contents.x + 30, contents.y + 16, contents.width - 44, 200);
                    ui.paragraph(&ui.say("icons-empty"), hint, NOTE);
                }
            }
            layout.height + 2 * LINE
        });
    }

    fn keep_in_view(&mut self, outline: &Outline, layout: &Layout, marks: &RunView) {
        let running = marks.lit.line;
        let is_new = std::mem::replace(&mut self.followed, running) != running;
        let is_busy = self.drag.is_some() || self.popup.is_some();
        if std::mem::take(&mut self.reveals) {
            let mark = layout.mark(outline, self.gap);
            self.scroll.reveal(mark.y - LINE / 2, mark.height + LINE + LINE / 2);
        } else if let Some(tile) = running.and_then(|line| {
            layout.tiles.get(outline.rows.partition_point(|row| row.numbers.end <= line))
        }) && is_new
            && !is_busy
        {
            self.scroll.follow(tile.rect.y, LINE);
        }
    }
}

/// The insertion mark: a bar with a knob at either end.
fn draw_mark(ui: &mut Ui<'_>, bar: Rect) {
    ui.rounded(bar, 2, theme::ACCENT);
    for (x, y) in [(bar.x, bar.y), (bar.right() - 4, bar.bottom() - 4)] {
        ui.rounded(Rect::new(x - 2, y - 2, 8, 8), 4, theme::ACCENT);
    }
    ui.landmark("icons-mark", bar);
}
