//! The part of the text that is in view: draws it, scrolls it, and selects in it by the mouse.

use std::ops::Range;
use std::time::Duration;

use super::analysis::Analysis;
use super::cursor::{self, Cursor, margin};
use super::search::Search;
use crate::core::canvas::{Colour, Rect};
use crate::studio::code::{self, GUTTER, LETTER_WIDTH, LINE_HEIGHT, TAB};
use crate::studio::document::Document;
use crate::ui::theme::{self, NOTE, Style};
use crate::ui::{Button, Event, Scroll, Ui, Zone};

const FOUND: Colour = Colour::hex(0xbdf0c8);
/// The selection stands out from the matches and from the running line.
const SELECTION: Colour = Colour::hex(0xc9c0ff);
const BAR_HEIGHT: i32 = 12;
/// A narrower page keeps no room for digits that its lines' numbers do not have.
const NARROW: i32 = 400;
/// Between the gutter and the first letter.
const PADDING: i32 = 4;
/// What stays in view beside the caret.
const LOOKAHEAD: i32 = 4 * LETTER_WIDTH;
/// A mistake's message is left out where it would be narrower.
const NARROWEST_MESSAGE: i32 = 70;
/// After a turn of the wheel, the running line is not followed for this long.
const LEFT_ALONE: Duration = Duration::from_secs(2);

/// What is drawn besides the text.
pub(super) struct Overlay<'a> {
    pub(super) analysis: &'a Analysis,
    pub(super) search: &'a Search,
    pub(super) lit: &'a code::Lit,
    pub(super) has_caret: bool,
}

/// A selection by the mouse that is under way.
struct Drag {
    /// 1 selects by letters, 2 by words and 3 by lines.
    presses: u32,
    origin: Range<usize>,
    scrolled_at: Duration,
}

#[derive(Default)]
pub(super) struct Page {
    scroll: Scroll,
    /// How much of the lines is to the left of the view.
    left: i32,
    /// The width of the longest line that was last drawn.
    widest: i32,
    /// Where the letters were last shown.
    pub(super) view: Rect,
    height: i32,
    /// The caret is to be brought into view, and whether into the middle.
    wish: Option<bool>,
    drag: Option<Drag>,
    followed: Option<(usize, bool)>,
    follows_from: Duration,
}

impl Page {
    pub(super) fn rows(&self) -> usize {
        (self.view.height / LINE_HEIGHT - 1).max(1) as usize
    }

    pub(super) fn reveal_caret(&mut self, centres: bool) {
        self.wish = Some(centres);
    }

    pub(super) fn scroll_by(&mut self, rows: i32) {
        self.scroll.offset = (self.scroll.offset + rows * LINE_HEIGHT).max(0);
    }

    pub(super) fn stop_dragging(&mut self) {
        self.drag = None;
    }

    /// The top left corner of the letter at a byte.
    pub(super) fn corner(&self, document: &Document, byte: usize) -> (i32, i32) {
        let (row, x) = Cursor::at(byte).place(document);
        let top = row as i32 * LINE_HEIGHT - self.scroll.offset;
        (self.view.x + PADDING + x - self.left, self.view.y + top)
    }

    pub(super) fn byte_at(&self, document: &Document, (x, y): (i32, i32)) -> usize {
        let y = y.min(self.view.bottom()).max(self.view.y - 1) - self.view.y + self.scroll.offset;
        let x = x.min(self.view.right()).max(self.view.x - LETTER_WIDTH) - self.view.x;
        cursor::byte_near(document, (y / LINE_HEIGHT).max(0) as usize, x - PADDING + self.left)
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        mut area: Rect,
        (document, cursor): (&mut Document, &mut Cursor),
        overlay: &Overlay<'_>,
    ) {
        let digits = document.row_count().ilog10() as i32 + 1;
        let gutter = GUTTER + (digits - 3).max(if area.width < NARROW { -2 } else { 0 }) * 8;
        let bar = area.cut_bottom(BAR_HEIGHT);
        self.view = Rect { x: area.x + gutter, width: self.view.width, ..area };
        self.follow(ui, area, overlay.lit.line.map(|line| (line, overlay.lit.has_failed)));
        if ui.shell.modifiers.shift {
            self.left += 6 * LETTER_WIDTH * ui.wheel(area);
        }
        if let Some(Event::Pan(across, _)) = ui.event().filter(|_| ui.under_mouse(area)) {
            self.left += across;
        }
        // A keyboard that has come up on the screen may cover the caret.
        if std::mem::replace(&mut self.height, area.height) > area.height && overlay.has_caret {
            self.wish.get_or_insert(false);
        }
        let wish = self.wish.take().map(|centres| (centres, cursor.place(document)));
        match wish {
            Some((true, (row, _))) => self.scroll.follow(row as i32 * LINE_HEIGHT, LINE_HEIGHT),
            Some((false, (row, _))) => self.scroll.reveal(row as i32 * LINE_HEIGHT, LINE_HEIGHT),
            None => {}
        }
        let mut scroll = std::mem::take(&mut self.scroll);
        scroll.show(ui, area, |ui, contents| {
            self.view.width = contents.width - gutter;
            let first = ((area.y - contents.y) / LINE_HEIGHT) as usize;
            let last = first + (area.height / LINE_HEIGHT) as usize + 2;
            let rows = first..last.min(document.row_count());
            if ui.draws() || wish.is_some() {
                let widths = rows.clone().map(|row| code::width(document.row_text(row)));
                self.widest = widths.max().unwrap_or(0);
            }
            if let Some((_, (_, x))) = wish {
                let fits = x + LOOKAHEAD <= self.view.width;
                let left = self.left.max(x + LOOKAHEAD - self.view.width).min(x - LOOKAHEAD);
                self.left = if fits { 0 } else { left };
            }
            self.left = self.left.min(self.hidden()).max(0);
            for row in rows {
                let y = contents.y + row as i32 * LINE_HEIGHT;
                let mut place = Rect { y, height: LINE_HEIGHT, ..contents };
                match overlay.lit.ground(row + 1..row + 2) {
                    Some(ground) => {
                        ui.rounded(place, 4, ground);
                        ui.landmark(
                            if overlay.lit.line == Some(row + 1) {
                                "lit line"
                            } else {
                                "line of another task"
                            },
                            place,
                        );
                    }
                    None if row == document.row_at(cursor.caret) => ui.fill(place, theme::SHADE),
                    None => {}
                }
                code::gutter(ui, place.cut_left(gutter), row + 1, &mut document.breakpoints);
                if ui.draws() {
                    ui.within(place, |ui| {
                        self.draw_row(ui, place, row, (document, cursor), overlay)
                    });
                }
            }
            (document.row_count() as i32 + 1) * LINE_HEIGHT
        });
        self.scroll = scroll;
        ui.zone(area, Zone::Pans);
        ui.takes_text(self.view);
        self.bar(ui, Rect { x: self.view.x, width: self.view.width, ..bar });
        self.select(ui, document, cursor);
    }

    fn hidden(&self) -> i32 {
        self.widest + LOOKAHEAD - self.view.width
    }

    fn follow(&mut self, ui: &Ui<'_>, area: Rect, lit: Option<(usize, bool)>) {
        if ui.under_mouse(area) && matches!(ui.event(), Some(Event::Wheel(_) | Event::Pan(..))) {
            self.follows_from = ui.shell.time + LEFT_ALONE;
        }
        let has_failed = lit.is_some_and(|(_, failed)| failed);
        let is_free = !ui.gripped(area) && (has_failed || ui.shell.time >= self.follows_from);
        if is_free
            && std::mem::replace(&mut self.followed, lit) != lit
            && let Some((line, _)) = lit
        {
            self.scroll.follow((line as i32 - 1) * LINE_HEIGHT, LINE_HEIGHT);
        }
    }

    fn draw_row(
        &self,
        ui: &mut Ui<'_>,
        place: Rect,
        row: usize,
        (document, cursor): (&Document, &Cursor),
        overlay: &Overlay<'_>,
    ) {
        let (text, bytes) = (document.row_text(row), document.row(row));
        let start = place.x + PADDING - self.left;
        // Only the letters in view are measured, so that a long line with many matches is quick.
        let [first, last] = [place.x - 2 * LETTER_WIDTH, place.right() + 2 * LETTER_WIDTH]
            .map(|x| code::byte_near(text, x - start));
        let first_x = start + code::width(&text[..first]);
        let has_tabs = text[first..last].contains('\t');
        let x_of = |at: usize| match at.clamp(first, last) {
            at if has_tabs => start + code::width(&text[..at]),
            at => first_x + code::width(&text[first..at]),
        };
        let stretch = |part: &Range<usize>| {
            let [from, to] = [part.start, part.end].map(|at| x_of(at.saturating_sub(bytes.start)));
            Rect { x: from, width: to - from, ..place }
        };
        ui.landmark(&format!("row {}", row + 1), Rect { x: place.x + PADDING, ..place });
        let levels = code::columns(margin(&text[..last])).div_ceil(TAB) as i32;
        let level_width = TAB as i32 * LETTER_WIDTH;
        for level in self.left / level_width..levels {
            ui.fill(Rect { x: start + level * level_width + 2, width: 1, ..place }, theme::DESK);
        }
        for found in overlay.search.matches_in(bytes.start + first..bytes.start + last) {
            ui.fill(stretch(found).padded(0, 1), FOUND);
            ui.landmark("text-match", stretch(found));
        }
        let selection = cursor.selection();
        if !selection.is_empty() && selection.start <= bytes.end && selection.end > bytes.start {
            let mut part = stretch(&selection);
            part.width += if selection.end > bytes.end { LETTER_WIDTH / 2 } else { 0 };
            ui.fill(part, SELECTION);
        }
        code::line(ui, text, (start, place.y), overlay.analysis.vocabulary.language);
        for (index, flaw) in overlay.analysis.flaws(document, row).enumerate() {
            let [from, to] = [flaw.bytes().start, flaw.bytes().end].map(x_of);
            for (x, rise) in (from..to.max(from + LETTER_WIDTH)).zip([0, 1, 2, 1].iter().cycle()) {
                ui.fill(Rect::new(x, place.bottom() - 2 - rise, 1, 2), flaw.colour());
            }
            let x = x_of(text.len()) + 2 * LETTER_WIDTH;
            if index == 0 && last == text.len() && place.right() - x >= NARROWEST_MESSAGE {
                let style = Style { size: 14, ..NOTE.coloured(flaw.colour()) };
                let room = Rect { x, width: place.right() - x, ..place };
                ui.value(&ui.word(&flaw.diagnostic.message), room, style);
            }
            ui.landmark("text-flaw", Rect { x: from, width: (to - from).max(1), ..place });
        }
        if overlay.has_caret && (bytes.start + first..=bytes.start + last).contains(&cursor.caret) {
            let caret = Rect { x: x_of(cursor.caret - bytes.start) - 1, width: 2, ..place };
            ui.fill(caret, theme::ACCENT);
            ui.landmark("text-caret", caret);
        }
    }

    /// The bar that scrolls sideways. The thumb's middle goes to the mouse.
    fn bar(&mut self, ui: &mut Ui<'_>, bar: Rect) {
        let hidden = f64::from(self.hidden());
        if hidden <= 0.0 {
            return;
        }
        let width = f64::from(bar.width);
        let length = (width * width / (width + hidden)).max(30.0);
        if ui.gripped(bar) && !ui.draws() {
            let share = (f64::from(ui.mouse().0 - bar.x) - length / 2.0) / (width - length);
            self.left = (share.clamp(0.0, 1.0) * hidden) as i32;
        }
        let x = bar.x + (f64::from(self.left) / hidden * (width - length)) as i32;
        let is_active = ui.hovered(bar) || ui.gripped(bar);
        let colour = if is_active { theme::ACCENT } else { theme::EDGE.mix(theme::INK, 30) };
        ui.rounded(Rect { x, width: length as i32, ..bar }.padded(0, 2), 4, colour);
        ui.landmark("text-sideways", bar);
    }

    fn select(&mut self, ui: &mut Ui<'_>, document: &Document, cursor: &mut Cursor) {
        let unit = |byte: usize, presses: u32| match presses {
            1 => byte..byte,
            2 => cursor::word_around(document.text(), byte),
            _ => {
                let row = document.row_at(byte);
                document.row(row).start..document.row(row + 1).start
            }
        };
        let (now, (x, y)) = (ui.shell.time, ui.mouse());
        if ui.pressed(self.view, Button::Left) {
            let (presses, origin) = match ui.shell.modifiers.shift {
                true => (1, cursor.anchor),
                false => (ui.presses(), self.byte_at(document, (x, y))),
            };
            self.drag = Some(Drag { presses, origin: unit(origin, presses), scrolled_at: now });
        } else if ui.grip().is_none() {
            self.drag = None;
        }
        let Some(mut drag) = self.drag.take() else { return };
        let past = |at: i32, low: i32, high: i32| (at - high).max(0) + (at - low).min(0);
        let view = self.view;
        let beyond = [past(x, view.x, view.right()), past(y, view.y, view.bottom())];
        if ui.draws() {
            // The further out the mouse is, the faster the text moves.
            let time = (now - std::mem::replace(&mut drag.scrolled_at, now)).as_millis().min(50);
            let [across, down] = beyond.map(|by| (by + 15 * by.signum()) * time as i32 / 80);
            self.left = (self.left + across).min(self.hidden()).max(0);
            self.scroll.offset = (self.scroll.offset + down).max(0);
            if beyond != [0, 0] {
                ui.redraw();
            }
        }
        let reached = unit(self.byte_at(document, (x, y)), drag.presses);
        *cursor = match reached.start < drag.origin.start {
            true => Cursor::new(drag.origin.end, reached.start),
            false => Cursor::new(drag.origin.start, reached.end.max(drag.origin.end)),
        };
        self.drag = Some(drag);
    }
}
