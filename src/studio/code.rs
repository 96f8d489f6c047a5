//! Draws a program's lines, coloured, with their numbers and breakpoints.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::core::canvas::{Colour, Rect};
use crate::core::locale::Language;
use crate::core::script::{Role, highlight};
use crate::project::Listing;
use crate::ui::theme::{self, CODE, code_colour};
use crate::ui::{Align, Scroll, Ui};

pub(super) const LINE_HEIGHT: i32 = 22;
/// The width of every letter, so that a column is at the same place at any zoom.
pub(super) const LETTER_WIDTH: i32 = 9;
pub(super) const GUTTER: i32 = 52;
/// The columns from one tab stop to the next, and of one level of indentation.
pub(super) const TAB: usize = 4;

/// The bytes of a line after this many are drawn plain.
const LONGEST_COLOURED: usize = 2000;

/// Each letter of a line, with its byte and the columns that it covers.
fn cells(text: &str) -> impl Iterator<Item = (usize, char, Range<usize>)> {
    text.char_indices().scan(0, |column, (at, letter)| {
        let start = *column;
        *column += if letter == '\t' { TAB - start % TAB } else { 1 };
        Some((at, letter, start..*column))
    })
}

/// How many columns the start of a line covers.
pub(super) fn columns(text: &str) -> usize {
    match text.contains('\t') {
        true => cells(text).last().map_or(0, |(_, _, columns)| columns.end),
        false => text.chars().count(),
    }
}

/// How wide the start of a line is drawn.
pub(super) fn width(text: &str) -> i32 {
    columns(text) as i32 * LETTER_WIDTH
}

/// The place between two letters that is nearest to `x`, from the line's start.
pub(super) fn byte_near(text: &str, x: i32) -> usize {
    let middle = |columns: &Range<usize>| (columns.start + columns.end) as i32 * LETTER_WIDTH / 2;
    cells(text).find(|(_, _, columns)| middle(columns) >= x).map_or(text.len(), |(at, ..)| at)
}

/// Draws one line from a point, which may be far to the left of what is visible.
pub(super) fn line(ui: &mut Ui<'_>, text: &str, (x, y): (i32, i32), language: Language) {
    if !ui.draws() {
        return;
    }
    if ui.is_watched() {
        ui.landmark(&format!("line {text}"), Rect::new(x, y, width(text), LINE_HEIGHT));
    }
    let pieces = highlight(&text[..text.floor_char_boundary(LONGEST_COLOURED)], language);
    let (mut pieces, visible) = (pieces.iter().peekable(), ui.visible());
    let placed = cells(text)
        .map(|(at, letter, columns)| (at, letter, x + columns.start as i32 * LETTER_WIDTH))
        .skip_while(|(_, _, x)| x + LETTER_WIDTH < visible.x)
        .take_while(|(_, _, x)| *x < visible.right());
    for (at, letter, x) in placed.filter(|(_, letter, _)| !letter.is_whitespace()) {
        while pieces.next_if(|(bytes, _)| bytes.end <= at).is_some() {}
        let role = pieces.peek().map_or(Role::Name, |(_, role)| *role);
        ui.text(letter.encode_utf8(&mut [0; 4]), (x, y + 1), CODE.coloured(code_colour(role)));
    }
}

/// The lines, from 1, that a run is on.
#[derive(Clone, Debug, Default)]
pub(super) struct Lit {
    /// That of the task that is shown, which the view follows.
    pub(super) line: Option<usize>,
    pub(super) has_failed: bool,
    /// Those of all the tasks.
    pub(super) others: BTreeSet<usize>,
}

impl Lit {
    /// The ground of some lines, if a task is on one of them.
    pub(super) fn ground(&self, lines: Range<usize>) -> Option<Colour> {
        match self.line.filter(|line| lines.contains(line)) {
            Some(_) => Some(if self.has_failed { theme::ERROR_GROUND } else { theme::LIT }),
            None => self.others.range(lines).next().map(|_| theme::ALSO_LIT),
        }
    }
}

/// Draws a whole text from the top of a rectangle, and gives its height.
pub(super) fn page(ui: &mut Ui<'_>, page: Rect, text: &str, language: Language) -> i32 {
    let visible = ui.visible();
    let rows = (page.y..visible.bottom()).step_by(LINE_HEIGHT as usize).zip(text.lines());
    for (y, text) in rows.filter(|(y, _)| y + LINE_HEIGHT > visible.y) {
        line(ui, text, (page.x + theme::GAP, y), language);
    }
    text.lines().count() as i32 * LINE_HEIGHT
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
    if ui.clicked_finely(place) && !breakpoints.remove(&number) {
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
    pub(super) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        listing: &Listing,
        lit: &Lit,
        breakpoints: &mut BTreeSet<usize>,
    ) {
        let running = lit.line;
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
                lit.ground(number..number + 1).inspect(|ground| ui.rounded(row, 4, *ground));
                gutter(ui, row.cut_left(GUTTER), number, breakpoints);
                line(ui, listing.line(number), (row.x, row.y), listing.language);
                if width(listing.line(number)) > row.width {
                    ui.tip(row, |_| {
                        listing.line(number).trim().chars().take(LONGEST_COLOURED / 4).collect()
                    });
                }
            }
            listing.line_count() as i32 * LINE_HEIGHT
        });
    }
}
