//! Where the rows and their pieces are on the sheet, for one width.

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use super::catalogue::{BEGINNER, is_colour};
use super::outline::Outline;
use super::row::{Extra, Face, Piece, Role, Row};
use crate::core::bank::CELL_WIDTH;
use crate::core::canvas::Rect;
use crate::core::locale::{Keyword, Language, Word, Words};
use crate::ui::Ui;
use crate::ui::theme::{BODY, NOTE, STRONG, Style};

/// The height of one line of a tile.
pub(super) const LINE: i32 = 39;
/// How far a block moves its contents in; its spine takes all but the gap.
pub(super) const INDENT: i32 = 20;
pub(super) const GAP: i32 = 5;
pub(super) const MARGIN: i32 = 8;
const PADDING: i32 = 3;
/// The height of a block's foot, and of an empty line that ends no line of icons.
const LOW: i32 = 22;
const NARROWEST_FOOT: i32 = 90;
/// A wider call has a line to itself.
const WIDEST_STEP: i32 = 170;
/// Blocks move in no further than leaves this much room.
const LEAST_ROOM: i32 = 190;
/// Nothing longer is measured, in characters; it would be cut anyway.
const LONGEST_MEASURED: usize = 200;

pub(super) const WORD: Style = Style { size: 15, ..STRONG };
pub(super) const VALUE: Style = Style { size: 16, ..BODY };
pub(super) const SIGN: Style = Style { size: 19, ..STRONG };
pub(super) const SMALL: Style = Style { size: 13, ..STRONG };
const LABEL: Style = Style { size: 13, ..NOTE };
pub(super) const REMARK: Style = Style { size: 15, ..NOTE };

/// Places are from the sheet's top left corner.
#[derive(Default)]
pub(super) struct Layout {
    width: i32,
    pub(super) tiles: Vec<Tile>,
    pub(super) height: i32,
    language: Option<Language>,
    /// Each row's pieces, and their widths.
    measures: Vec<Measure>,
}

type Measure = (Arc<Vec<Piece>>, Rc<[i32]>);

pub(super) struct Tile {
    pub(super) rect: Rect,
    pub(super) pieces: Vec<Rect>,
}

/// The words on a piece, and their style.
pub(super) fn caption<'a>(face: &'a Face, row: &Row, words: &Words) -> (&'a str, Style) {
    match face {
        Face::Word(id) if is_plain(*id) => ("", WORD),
        Face::Link(Keyword::End) => (words.spell(Keyword::End.id()), SMALL),
        Face::Word(word) => (words.spell(word.id()), WORD),
        Face::Link(keyword) => (words.spell(keyword.id()), WORD),
        Face::Sign("*") => ("×", SIGN),
        Face::Sign("<>") => ("≠", SIGN),
        Face::Sign("<=") => ("≤", SIGN),
        Face::Sign(">=") => ("≥", SIGN),
        Face::Sign(sign) => (sign, SIGN),
        Face::Number(text) => (text, STRONG),
        Face::Label(text) => (text, LABEL),
        Face::Text(text) | Face::Name(text) | Face::Broken(text) => (text, VALUE),
        Face::Comment(text) => (text, REMARK),
        Face::Language(language) => (language.own_name(), VALUE),
        Face::Add(addition) => match row.additions[*addition].extra {
            Extra::Else => (words.spell(Keyword::Else.id()), SMALL),
            Extra::ElseIf => (words.spell(Keyword::If.id()), SMALL),
            Extra::End => (words.spell(Keyword::End.id()), SMALL),
            _ => ("", SMALL),
        },
        Face::Badge(_) | Face::Break | Face::Silent(_) | Face::Margin | Face::Item(_) => ("", WORD),
    }
}

/// Whether a word's picture says it all.
pub(super) fn is_plain(id: Word) -> bool {
    let is_value = id.is_any(&["ahead", "east", "south", "west", "north"]) || is_colour(id);
    is_value || id == Word::Id("conjure") || BEGINNER.contains(&id) && id.keyword().is_none()
}

fn width_of(ui: &Ui<'_>, face: &Face, row: &Row, words: &Words) -> i32 {
    let (text, style) = caption(face, row, words);
    let end = text.char_indices().nth(LONGEST_MEASURED).map_or(text.len(), |(at, _)| at);
    let text = if text.is_empty() { 0 } else { ui.text_width(&text[..end], style) };
    match face {
        Face::Word(_) if text > 0 => CELL_WIDTH + text + 7,
        Face::Badge("blank") => ui.target(LOW),
        Face::Word(_) | Face::Badge(_) => CELL_WIDTH + 1,
        Face::Item(_) => CELL_WIDTH + 4,
        Face::Silent(_) => 0,
        Face::Margin => 3,
        Face::Sign("(" | ")" | "[" | "]" | ".") => text + 4,
        Face::Sign(_) | Face::Link(_) => ui.target(text + 12),
        Face::Comment(word) if word.starts_with(['/', '#']) => text + 6,
        Face::Comment(word) | Face::Broken(word) => text + if word.ends_with(' ') { 0 } else { 4 },
        Face::Add(_) => ui.target(text + if text > 0 { 28 } else { 20 }),
        Face::Text(_) => ui.target(text + 28),
        Face::Label(_) => text + 5,
        Face::Break => 0,
        Face::Number(_) | Face::Name(_) | Face::Language(_) => (text + 18).max(ui.target(32)),
    }
}

impl Layout {
    pub(super) fn new(ui: &Ui<'_>, outline: &Outline, width: i32) -> Self {
        Self::after(None, ui, outline, width)
    }

    /// Measures only the rows between those that begin and end an `earlier` layout of this width too.
    fn measure(earlier: Option<&Self>, ui: &Ui<'_>, outline: &Outline) -> Vec<Measure> {
        let earlier = earlier.filter(|earlier| earlier.language == Some(outline.language()));
        let (known, rows) = (earlier.map_or(&[][..], |earlier| &earlier.measures), &outline.rows);
        let words = Words::of(outline.language());
        let measure = |(index, row): (usize, &Row)| {
            let places = [index, (index + known.len()).wrapping_sub(rows.len())];
            // The words on a block's buttons are not among its pieces.
            let has_words = row
                .additions
                .iter()
                .any(|it| matches!(it.extra, Extra::Else | Extra::ElseIf | Extra::End));
            let is_same = |(pieces, _): &&Measure| {
                Arc::ptr_eq(pieces, &row.pieces) || !has_words && *pieces == row.pieces
            };
            let same = places.into_iter().filter_map(|place| known.get(place)).find(is_same);
            let anew =
                || row.pieces.iter().map(|piece| width_of(ui, &piece.face, row, words)).collect();
            (Arc::clone(&row.pieces), same.map_or_else(anew, |(_, widths)| Rc::clone(widths)))
        };
        rows.iter().enumerate().map(measure).collect()
    }

    pub(super) fn after(
        earlier: Option<&Self>,
        ui: &Ui<'_>,
        outline: &Outline,
        width: i32,
    ) -> Self {
        let (measures, language) = (Self::measure(earlier, ui, outline), Some(outline.language()));
        let mut layout = Self { width, height: MARGIN, language, ..Self::default() };
        // Where the next step goes, while the last line of icons is still open.
        let mut beside: Option<Rect> = None;
        for (index, row) in outline.rows.iter().enumerate() {
            let left = layout.left(row.depth);
            let widths = &measures[index].1;
            let length =
                widths.iter().fold(2 * PADDING, |sum: i32, width| sum.saturating_add(*width));
            let is_small = row.role == Role::Blank
                || row.role == Role::Step && length <= WIDEST_STEP && row.numbers.len() == 1;
            let place =
                beside.filter(|last| is_small && last.right() + GAP + length <= width - MARGIN / 2);
            if ends_empty_body(outline, index) {
                layout.height += LINE + GAP;
            }
            let is_low = row.role == Role::Closes || row.role == Role::Blank && place.is_none();
            let corner = place.map_or((left, layout.height), |last| (last.right() + GAP, last.y));
            let mut tile = Tile::new(
                widths,
                |piece| row.pieces[piece].face == Face::Break,
                corner,
                width - MARGIN / 2,
                if is_low { ui.target(LOW) } else { LINE },
            );
            if row.role == Role::Closes {
                tile.rect.width = tile.rect.width.max(NARROWEST_FOOT);
            }
            layout.height = layout.height.max(tile.rect.bottom() + GAP);
            beside = (is_small && row.role == Role::Step && row.comment().is_none())
                .then_some(tile.rect);
            layout.tiles.push(tile);
        }
        Self { measures, ..layout }
    }

    pub(super) fn left(&self, depth: usize) -> i32 {
        let deepest = ((self.width - LEAST_ROOM) / INDENT).max(0);
        MARGIN + INDENT * (depth as i32).min(deepest)
    }

    /// The rows that have something between two heights.
    pub(super) fn rows_between(&self, top: i32, bottom: i32) -> Range<usize> {
        let first = self.tiles.partition_point(|tile| tile.rect.bottom() <= top);
        first..self.tiles.partition_point(|tile| tile.rect.y < bottom).max(first)
    }

    /// The row at a point, and its piece there.
    pub(super) fn hit(&self, (x, y): (i32, i32)) -> Option<(usize, Option<usize>)> {
        let row = self.rows_between(y, y + 1).find(|row| self.tiles[*row].rect.contains(x, y))?;
        Some((row, self.tiles[row].pieces.iter().position(|piece| piece.contains(x, y))))
    }

    /// The gap that a point is nearest to.
    pub(super) fn gap_at(&self, outline: &Outline, (x, y): (i32, i32)) -> usize {
        let rows = self.rows_between(y - GAP / 2, y + GAP - GAP / 2);
        let is_passed = |row: &usize| {
            let rect = self.tiles[*row].rect;
            match outline.rows[*row].role {
                Role::Opens => y > rect.y + LINE / 4,
                Role::Continues | Role::Closes => y > rect.centre().1,
                Role::Blank => false,
                Role::Step => x > rect.centre().0,
                Role::Alone => x > rect.right() || y > rect.centre().1,
            }
        };
        rows.clone().find(|row| !is_passed(row)).unwrap_or(rows.end)
    }

    /// The mark of a gap: upright beside a statement, and lying between the lines of blocks.
    pub(super) fn mark(&self, outline: &Outline, gap: usize) -> Rect {
        let is_simple =
            |row: usize| outline.rows.get(row).is_some_and(|row| !row.role.is_of_block());
        let upright = |x: i32, rect: Rect| Rect::new(x, rect.y, GAP - 1, rect.height);
        let before = gap.checked_sub(1).map(|row| (outline.rows[row].role, self.tiles[row].rect));
        let top = before.map_or(MARGIN, |(_, rect)| rect.bottom() + GAP);
        let left = self.left(outline.depth_at(gap));
        match before {
            Some((Role::Step | Role::Alone, rect)) => upright(rect.right() + 1, rect),
            _ if is_simple(gap) => upright(self.tiles[gap].rect.x - GAP + 1, self.tiles[gap].rect),
            _ if gap == self.tiles.len() || ends_empty_body(outline, gap) => {
                Rect::new(left, top, GAP - 1, LINE)
            }
            _ => Rect::new(left, top - GAP, NARROWEST_FOOT, GAP - 1),
        }
    }
}

/// Whether a row ends a part of a block that has nothing in it, where room is kept for a statement.
pub(super) fn ends_empty_body(outline: &Outline, row: usize) -> bool {
    let role = |row: usize| outline.rows.get(row).map(|row| row.role);
    matches!(role(row), Some(Role::Continues | Role::Closes))
        && matches!(row.checked_sub(1).and_then(role), Some(Role::Opens | Role::Continues))
}

impl Tile {
    /// Sets pieces side by side from a corner, and goes on below at the `right` edge.
    fn new(
        widths: &[i32],
        breaks: impl Fn(usize) -> bool,
        (left, top): (i32, i32),
        right: i32,
        line: i32,
    ) -> Self {
        let (hanging, right) = (left + INDENT, right - PADDING);
        let (mut x, mut y, mut widest) = (left + PADDING, top, 0);
        let pieces = widths.iter().enumerate().map(|(index, width)| {
            if breaks(index) || index > 0 && x + width > right && x > hanging {
                (x, y) = (hanging, y + line);
            }
            let piece = Rect::new(x, y, (*width).min(right - x), line);
            (x, widest) = (piece.right(), piece.right().max(widest));
            piece
        });
        let pieces = pieces.collect();
        Self { rect: Rect::new(left, top, widest + PADDING - left, y + line - top), pieces }
    }

    /// The stretches that some pieces cover, one for each line.
    pub(super) fn stretches(&self, pieces: Range<usize>) -> impl Iterator<Item = Rect> {
        self.pieces[pieces]
            .chunk_by(|a, b| a.y == b.y)
            .map(|line| Rect { width: line[line.len() - 1].right() - line[0].x, ..line[0] })
    }
}
