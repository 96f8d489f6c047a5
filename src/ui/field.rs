//! A line of text that the user edits, or several.

mod area;

use std::ops::Range;

use super::theme::{self, Style};
use super::{Button, Event, Key, Ui};
use crate::core::canvas::Rect;

/// In bytes; more than any name, path or expression typed in one line.
const LONGEST: usize = 2000;
const PADDING: i32 = 8;

#[derive(Clone, Debug, Default)]
pub(crate) struct Field {
    text: String,
    caret: usize,
    /// The other end of the selection.
    anchor: usize,
    scrolled: i32,
    /// It takes several lines.
    is_area: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    Accepted,
    Cancelled,
}

impl Field {
    /// A field whose text is selected, so that typing replaces it.
    pub(crate) fn new(text: &str) -> Self {
        Self::selected_from(text, 0)
    }

    /// The same with only the end of the text selected.
    pub(crate) fn selected_from(text: &str, byte: usize) -> Self {
        let anchor = text.floor_char_boundary(byte);
        Self { text: text.to_owned(), caret: text.len(), anchor, scrolled: 0, is_area: false }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    /// Replaces the selection, as typing does.
    pub(crate) fn insert(&mut self, text: &str) {
        let lines = text.replace('\r', "");
        let lines = lines
            .split('\n')
            .take(if self.is_area { usize::MAX } else { 1 })
            .map(|line| line.replace(char::is_control, " "));
        let (range, line) = (self.selection(), Vec::from_iter(lines).join("\n"));
        let longest = if self.is_area { 5 * LONGEST } else { LONGEST };
        if self.text.len() - range.len() + line.len() <= longest.max(self.text.len()) {
            self.caret = range.start + line.len();
            self.anchor = self.caret;
            self.text.replace_range(range, &line);
        }
    }

    /// Draws the field. One that is `focused` takes the keys, and tells of Enter and Escape.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        rect: Rect,
        style: Style,
        focused: bool,
    ) -> Option<Finish> {
        ui.framed(rect, if focused { (2, theme::ACCENT) } else { (1, theme::EDGE) }, theme::PAPER);
        if focused {
            ui.takes_text(rect);
        }
        let inside = rect.centred(rect.width - 2 * PADDING, style.line_height());
        if focused
            && ui.gripped(rect)
            && matches!(ui.event(), Some(Event::Press(_) | Event::Move(..)))
        {
            let x = ui.mouse().0 - inside.x + self.scrolled;
            let places = self.text.char_indices().map(|(at, _)| at).chain([self.text.len()]);
            self.caret = places
                .min_by_key(|at| ui.text_width(&self.text[..*at], style).abs_diff(x))
                .unwrap_or(0);
            if ui.pressed(rect, Button::Left) {
                (self.anchor, self.caret) =
                    if ui.presses() > 1 { (0, self.text.len()) } else { (self.caret, self.caret) };
            }
        }
        let [caret, anchor] =
            [self.caret, self.anchor].map(|at| ui.text_width(&self.text[..at], style));
        let overhang = (ui.text_width(&self.text, style) - inside.width).max(0);
        self.scrolled = self.scrolled.max(caret - inside.width).min(caret).min(overhang);
        ui.within(rect.padded(PADDING - 2, 2), |ui| {
            let x = inside.x - self.scrolled;
            if focused {
                ui.fill(
                    Rect::new(
                        x + caret.min(anchor),
                        inside.y,
                        (caret - anchor).abs(),
                        inside.height,
                    ),
                    theme::SELECTED,
                );
                ui.fill(Rect::new(x + caret - 1, inside.y, 2, inside.height), theme::ACCENT);
            }
            ui.text(&self.text, (x, inside.y), style);
        });
        match ui.event().filter(|_| focused)? {
            Event::Down { key, .. } => self.edit(ui, key),
            _ => None,
        }
    }

    fn edit(&mut self, ui: &mut Ui<'_>, key: Key) -> Option<Finish> {
        let (shift, selection) = (ui.shell.modifiers.shift, self.selection());
        let before = self.text[..self.caret].char_indices().next_back().map_or(0, |(at, _)| at);
        let after = self.caret + self.text[self.caret..].chars().next().map_or(0, char::len_utf8);
        match key {
            Key::Enter => return ui.key(key).then_some(Finish::Accepted),
            Key::Escape => return ui.key(key).then_some(Finish::Cancelled),
            Key::Typed(letter) => self.insert(&letter.to_string()),
            Key::Backspace | Key::Delete => {
                if selection.is_empty() {
                    self.anchor = if key == Key::Backspace { before } else { after };
                }
                self.insert("");
            }
            Key::Left | Key::Right | Key::Home | Key::End => {
                self.caret = match (key, shift || selection.is_empty()) {
                    (Key::Left, true) => before,
                    (Key::Left, false) => selection.start,
                    (Key::Right, true) => after,
                    (Key::Right, false) => selection.end,
                    (Key::Home, _) => 0,
                    _ => self.text.len(),
                };
                self.anchor = if shift { self.anchor } else { self.caret };
            }
            Key::Control('a') => (self.anchor, self.caret) = (0, self.text.len()),
            Key::Control('v') => self.insert(&ui.shell.clipboard.get()),
            Key::Control(letter @ ('c' | 'x')) if !selection.is_empty() => {
                ui.shell.clipboard.set(&self.text[selection]);
                if letter == 'x' {
                    self.insert("");
                }
            }
            _ => return None,
        }
        ui.key(key);
        None
    }
}
