//! A field of several lines, which wrap.

use std::ops::Range;

use super::{Field, PADDING};
use crate::core::canvas::Rect;
use crate::ui::theme::{self, BODY};
use crate::ui::{Button, Event, Key, Scroll, Ui};

impl Field {
    pub(crate) fn area(text: &str) -> Self {
        Self { is_area: true, ..Self::selected_from(text, text.len()) }
    }

    /// The bytes of each line as it is shown.
    fn lines(&self, ui: &Ui<'_>, width: i32) -> Vec<Range<usize>> {
        let bytes = |line: &str| {
            let start = line.as_ptr().addr() - self.text.as_ptr().addr();
            start..start + line.len()
        };
        ui.wrap(&self.text, width, BODY).into_iter().map(bytes).collect()
    }

    fn byte_near(&self, ui: &Ui<'_>, line: &Range<usize>, x: i32) -> usize {
        let places =
            self.text[line.clone()].char_indices().map(|(at, _)| line.start + at).chain([line.end]);
        places
            .min_by_key(|at| ui.text_width(&self.text[line.start..*at], BODY).abs_diff(x))
            .unwrap_or(line.end)
    }

    /// Draws a field that was made by [`Self::area`]. One that is `focused` takes the keys.
    pub(crate) fn show_area(
        &mut self,
        ui: &mut Ui<'_>,
        rect: Rect,
        scroll: &mut Scroll,
        focused: bool,
    ) {
        ui.framed(rect, if focused { (2, theme::ACCENT) } else { (1, theme::EDGE) }, theme::PAPER);
        let (inside, height) = (rect.inset(PADDING), BODY.line_height());
        let width = inside.width - Scroll::BAR_WIDTH - 2;
        let row_of = |lines: &[Range<usize>], byte| {
            lines.iter().rposition(|line| line.start <= byte).unwrap_or(0)
        };
        if let Some(Event::Down { key, .. }) = ui.event().filter(|_| focused) {
            let lines = self.lines(ui, width);
            let row = row_of(&lines, self.caret);
            let x = ui.text_width(&self.text[lines[row].start..self.caret], BODY);
            let moved = match key {
                Key::Up => Some(self.byte_near(ui, &lines[row.saturating_sub(1)], x)),
                Key::Down => Some(self.byte_near(ui, &lines[(row + 1).min(lines.len() - 1)], x)),
                Key::Home => Some(lines[row].start),
                Key::End => Some(lines[row].end),
                _ => None,
            };
            match moved.filter(|_| ui.key(key)) {
                Some(caret) => {
                    (self.caret, self.anchor) =
                        (caret, if ui.shell.modifiers.shift { self.anchor } else { caret })
                }
                None if ui.key(Key::Enter) => self.insert("\n"),
                None => _ = self.edit(ui, key),
            }
            scroll.reveal(row_of(&self.lines(ui, width), self.caret) as i32 * height, height);
        }
        let lines = self.lines(ui, width);
        scroll.show(ui, inside, |ui, page| {
            let (x, y) = ui.mouse();
            if ui.gripped(page) && matches!(ui.event(), Some(Event::Press(_) | Event::Move(..))) {
                let row = ((y - page.y) / height).clamp(0, lines.len() as i32 - 1);
                self.caret = self.byte_near(ui, &lines[row as usize], x - page.x);
                self.anchor = if ui.pressed(page, Button::Left) { self.caret } else { self.anchor };
            }
            for (row, line) in lines.iter().enumerate().filter(|_| ui.draws()).collect::<Vec<_>>() {
                let top = page.y + row as i32 * height;
                let [from, to, caret] = [self.selection().start, self.selection().end, self.caret]
                    .map(|at| {
                        page.x
                            + 1
                            + ui.text_width(
                                &self.text[line.start..at.clamp(line.start, line.end)],
                                BODY,
                            )
                    });
                if focused {
                    ui.fill(Rect::new(from, top, to - from, height), theme::SELECTED);
                    ui.fill(
                        Rect::new(
                            caret - 1,
                            top,
                            2 * i32::from(row == row_of(&lines, self.caret)),
                            height,
                        ),
                        theme::ACCENT,
                    );
                }
                ui.text(&self.text[line.clone()], (page.x + 1, top), BODY);
            }
            lines.len() as i32 * height
        });
        if focused {
            ui.takes_text(rect);
        }
    }
}
