//! Draws a program's lines, coloured, with their numbers and breakpoints.

use std::collections::BTreeSet;

use super::ui::theme::{self, CODE, code_colour};
use super::ui::{Align, Scroll, Ui};
use crate::canvas::Rect;
use crate::files::Listing;
use crate::locale::Language;
use crate::script::highlight;

pub(super) const LINE_HEIGHT: i32 = 22;
/// The width of every letter, so that a column is at the same place at any zoom.
pub(super) const LETTER_WIDTH: i32 = 9;
pub(super) const GUTTER: i32 = 52;
const TAB: usize = 4;

/// No screen is wider, in bytes.
const LONGEST_COLOURED: usize = 2000;

/// Draws one line from a point.
pub(super) fn line(ui: &mut Ui<'_>, text: &str, (x, y): (i32, i32), language: Language) {
    if !ui.draws() {
        return;
    }
    let text = text[..text.floor_char_boundary(LONGEST_COLOURED)].replace('\t', &" ".repeat(TAB));
    let (pieces, right) = (highlight(&text, language), ui.visible().right());
    let mut pieces = pieces.iter().peekable();
    for (x, (at, letter)) in (x..right).step_by(LETTER_WIDTH as usize).zip(text.char_indices()) {
        while pieces.next_if(|(bytes, _)| bytes.end <= at).is_some() {}
        if let Some((_, role)) = pieces.peek().filter(|_| letter != ' ') {
            ui.text(letter.encode_utf8(&mut [0; 4]), (x, y + 1), CODE.coloured(code_colour(*role)));
        }
    }
}

/// Draws the gutter of a line, where a click sets or clears its breakpoint.
pub(super) fn gutter(
    ui: &mut Ui<'_>,
    place: Rect,
    number: usize,
    breakpoints: &mut BTreeSet<usize>,
) {
    let dot = Rect::new(place.x + 3, place.y, 12, place.height).centred(12, 12);
    if breakpoints.contains(&number) {
        ui.rounded(dot, 6, theme::ERROR);
    } else if ui.hovered(place) {
        ui.rounded(dot, 6, theme::ERROR.mix(theme::PAPER, 170));
    }
    let style = theme::Style { size: 13, ..CODE.coloured(theme::FAINT) };
    ui.label(
        &number.to_string(),
        Rect { x: place.x - 20, width: place.width + 12, ..place },
        style,
        Align::Right,
    );
    ui.tip(place, |ui| ui.say("debug-breakpoint"));
    if ui.clicked(place) && !breakpoints.remove(&number) {
        breakpoints.insert(number);
    }
}

/// A program that can be read but not changed.
#[derive(Default)]
pub(super) struct Reader {
    scroll: Scroll,
    followed: Option<usize>,
}

impl Reader {
    /// `lit` is the running line, and whether it has failed.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        listing: &Listing,
        lit: Option<(usize, bool)>,
        breakpoints: &mut BTreeSet<usize>,
    ) {
        let running = lit.map(|(number, _)| number);
        // While the mouse is in it, the reader stays where the user has scrolled it.
        if ui.draws()
            && std::mem::replace(&mut self.followed, running) != running
            && !ui.under_mouse(area)
        {
            running.inspect(|number| {
                self.scroll.follow((*number as i32 - 1) * LINE_HEIGHT, LINE_HEIGHT)
            });
        }
        self.scroll.show(ui, area, |ui, contents| {
            let first = ((area.y - contents.y) / LINE_HEIGHT) as usize + 1;
            for number in
                first..=listing.line_count().min(first + (area.height / LINE_HEIGHT) as usize + 1)
            {
                let mut row = Rect::new(
                    contents.x,
                    contents.y + (number as i32 - 1) * LINE_HEIGHT,
                    contents.width,
                    LINE_HEIGHT,
                );
                if let Some((_, failed)) = lit.filter(|(running, _)| *running == number) {
                    ui.rounded(row, 4, if failed { theme::ERROR_GROUND } else { theme::LIT });
                }
                gutter(ui, row.cut_left(GUTTER), number, breakpoints);
                line(ui, listing.line(number), (row.x, row.y), listing.language);
                if listing.line(number).chars().count() as i32 * LETTER_WIDTH > row.width {
                    ui.tip(row, |_| {
                        listing.line(number).trim().chars().take(LONGEST_COLOURED / 4).collect()
                    });
                }
            }
            listing.line_count() as i32 * LINE_HEIGHT
        });
    }
}
