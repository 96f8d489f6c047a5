//! Draws the visible rows of a program, and explains the piece under the mouse.

use std::collections::BTreeSet;
use std::ops::Range;

use super::catalogue::{Entry, WRAPPERS};
use super::layout::{GAP, INDENT, LINE, Layout, caption, ends_empty_body};
use super::outline::Outline;
use super::pictures;
use super::rewrite::Spot;
use super::row::{Extra, Face, Family, Holds, Piece, Role, Row};
use crate::core::bank::{Assets, CELL_HEIGHT, CELL_WIDTH, ItemId};
use crate::core::canvas::{Colour, Rect};
use crate::core::locale::{Keyword, Language, Message, Word, Words, fold};
use crate::studio::code::Lit;
use crate::studio::item_picker::{ITEM_GROUND, describe};
use crate::ui::theme::{self, PAPER, STRONG, Style, problem_colour};
use crate::ui::{Align, Icon, Ui, Zone};

const RADIUS: i32 = 7;
const NAME_GROUND: Colour = Colour::hex(0xffe9d2);
const TEXT_INK: Colour = Colour::hex(0x1b7a36);
const RUNNING: Colour = Colour::hex(0xffb400);

/// A program on the screen, with what is marked in it.
pub(super) struct Sheet<'a> {
    pub(super) outline: &'a Outline,
    pub(super) layout: &'a Layout,
    /// Where the layout's top left corner is.
    pub(super) origin: (i32, i32),
    pub(super) selected: Range<usize>,
    /// The rows that are being dragged away.
    pub(super) lifted: Range<usize>,
    /// The slot that is edited, or that something is about to be dropped in.
    pub(super) spot: Option<Spot>,
    pub(super) lit: &'a Lit,
    pub(super) breakpoints: &'a BTreeSet<usize>,
    pub(super) is_edited: bool,
}

fn pill(ui: &mut Ui<'_>, rect: Rect, border: i32, (ground, edge): (Colour, Colour)) {
    ui.rounded(rect, RADIUS, edge);
    ui.rounded(rect.inset(border), RADIUS - border, ground);
}

pub(super) fn item(ui: &mut Ui<'_>, assets: &Assets, item: ItemId, place: Rect) {
    let cell = place.centred(CELL_WIDTH, CELL_HEIGHT);
    ui.rounded(cell.inset(-1), 2, ITEM_GROUND);
    match assets.sprite(item) {
        Some(sprite) => ui.sprite(sprite, cell),
        None => {
            ui.value(&item.number().to_string(), cell, Style { size: 10, ..STRONG.coloured(PAPER) })
        }
    }
}

impl Sheet<'_> {
    fn placed(&self, rect: Rect) -> Rect {
        rect.moved(self.origin.0, self.origin.1)
    }

    pub(super) fn draw(&self, ui: &mut Ui<'_>) {
        let visible = ui.visible().moved(-self.origin.0, -self.origin.1);
        let rows = self.layout.rows_between(visible.y - LINE, visible.bottom() + 2 * LINE);
        let around = self.outline.blocks_at(rows.start);
        let opened = rows.clone().filter(|row| self.outline.rows[*row].role == Role::Opens);
        around.chain(opened).for_each(|block| self.spine(ui, block));
        rows.clone().for_each(|row| self.row(ui, row));
        rows.for_each(|row| self.badges(ui, row));
    }

    /// The ground and the edge of a row, and how thick the edge is.
    fn colours(&self, index: usize) -> ((Colour, Colour), i32) {
        let row = &self.outline.rows[index];
        let (ground, edge) = match row.id {
            Word::Id("blank") => (PAPER, theme::SHADE),
            Word::Id("comment") => (theme::SHADE, theme::EDGE),
            id => pictures::colours(id),
        };
        match self.lit.ground(row.numbers.clone()) {
            Some(theme::ERROR_GROUND) => ((theme::ERROR_GROUND, theme::ERROR), 3),
            Some(theme::LIT) => ((theme::LIT, RUNNING), 3),
            Some(other) => ((other, TEXT_INK), 2),
            None if self.selected.contains(&index) => {
                ((ground.mix(theme::SELECTED, 210), theme::ACCENT), 2)
            }
            None => ((ground, edge), 1),
        }
    }

    fn spine(&self, ui: &mut Ui<'_>, block: usize) {
        let (tiles, rows) = (&self.layout.tiles, &self.outline.rows[block].statement);
        let (head, foot) = (tiles[block].rect, tiles[rows.end - 1].rect);
        let spine = self.placed(Rect::new(head.x, head.y, INDENT - GAP, foot.bottom() - head.y));
        let (colours, border) = self.colours(block);
        pill(ui, spine.intersect(ui.visible().inset(-2 * RADIUS)), border, colours);
    }

    fn row(&self, ui: &mut Ui<'_>, index: usize) {
        let (row, tile) = (&self.outline.rows[index], &self.layout.tiles[index]);
        let (rect, (colours, border)) = (self.placed(tile.rect), self.colours(index));
        if ends_empty_body(self.outline, index) {
            let room = Rect::new(rect.x + INDENT, rect.y - GAP - LINE, 2 * CELL_WIDTH, LINE);
            ui.rounded(room, RADIUS, theme::SHADE);
            ui.landmark(&format!("inside {index}"), room);
        }
        pill(ui, rect.intersect(ui.visible().inset(-2 * RADIUS)), border, colours);
        if self.is_edited {
            ui.zone(rect, Zone::Drags);
        }
        // The spine runs into the lines of its block with no seam.
        let seam = |y| Rect::new(rect.x, y, INDENT - GAP, RADIUS);
        let above = matches!(row.role, Role::Continues | Role::Closes).then(|| seam(rect.y));
        let goes_on = row.role.is_of_block() && index + 1 < row.statement.end;
        for seam in above.into_iter().chain(goes_on.then(|| seam(rect.bottom() - RADIUS))) {
            ui.fill(Rect { width: RADIUS, ..seam }, colours.1);
            ui.fill(seam.padded(border, 0), colours.0);
        }
        self.slots(ui, index, colours);
        for (piece, place) in row.pieces.iter().zip(&tile.pieces) {
            let place = self.placed(*place);
            if place.intersect(ui.visible()).area() > 0 {
                self.piece(ui, row, piece, place, colours.1);
                // A tip would cover the popup.
                if self.spot.is_none() && (self.is_edited || piece.slot.is_none()) {
                    ui.tip(place, |ui| self.tip(row, piece, ui.language()));
                }
                if ui.is_watched() && self.is_edited {
                    self.name_for_tests(ui, index, piece, place);
                }
            }
        }
        if self.lifted.contains(&index) {
            ui.tint(rect, PAPER, 170);
        }
    }

    fn name_for_tests(&self, ui: &mut Ui<'_>, index: usize, piece: &Piece, place: Rect) {
        let row = &self.outline.rows[index];
        let name = match (&piece.face, piece.slot) {
            (Face::Add(addition), _) => format!("+{addition}"),
            (Face::Margin | Face::Silent(_) | Face::Break, _) => return,
            (Face::Label(label), _) => format!("label {label}"),
            (Face::Word(word), None) => word.id().to_owned(),
            (Face::Link(keyword), None) => keyword.id().to_owned(),
            (Face::Badge(id), None) => (*id).to_owned(),
            (_, Some(slot)) => self.outline.written(&row.slots[slot]).trim().to_owned(),
            (_, None) => return,
        };
        ui.landmark(&format!("{}: {name}", index + 1), place);
    }

    /// The grounds of the values that have parts, and the rings around marked slots.
    fn slots(&self, ui: &mut Ui<'_>, index: usize, (ground, edge): (Colour, Colour)) {
        let (row, tile) = (&self.outline.rows[index], &self.layout.tiles[index]);
        let mut depths: Vec<i32> = Vec::new();
        for (at, slot) in row.slots.iter().enumerate() {
            let depth = slot.parent.map_or(0, |parent| depths[parent] + 1);
            depths.push(depth);
            let problem = row.problems.iter().find(|(slot, _)| *slot == Some(at));
            let ring = match problem {
                _ if self.spot == Some(Spot { row: index, slot: at }) => {
                    Some((theme::SELECTED, theme::ACCENT))
                }
                Some((_, problem)) => Some((theme::ERROR_GROUND, problem_colour(problem.severity))),
                None => None,
            };
            let has_parts = row.pieces[slot.pieces.start].face == Face::Margin;
            if ring.is_none() && !has_parts {
                continue;
            }
            let shade =
                (ground.mix(PAPER, if depth % 2 == 0 { 160 } else { 30 }), edge.mix(PAPER, 90));
            // A line may break just after a margin, which is too thin to be worth a ground.
            for stretch in tile.stretches(slot.pieces.clone()).filter(|line| line.width > RADIUS) {
                let stretch = self.placed(stretch);
                match ring {
                    Some(ring) => pill(ui, stretch.padded(-1, 1), 2, ring),
                    None => pill(ui, stretch.padded(0, 2 + depth.min(2)), 1, shade),
                }
            }
        }
    }

    fn piece(&self, ui: &mut Ui<'_>, row: &Row, piece: &Piece, place: Rect, edge: Colour) {
        let (text, style) = caption(&piece.face, row, Words::of(self.outline.language()));
        let is_hot =
            ui.hovered(place) && (piece.slot.is_some() || matches!(piece.face, Face::Add(_)));
        let edge = if is_hot { theme::ACCENT } else { edge };
        let (inner, border) = (place.padded(2, 6), 1 + i32::from(is_hot));
        let centred = |ui: &mut Ui<'_>, text: &str, rect: Rect, style: Style| {
            let width =
                ui.text_width(&text[..text.floor_char_boundary(1000)], style).min(rect.width);
            ui.value(text, rect.centred(width, rect.height), style);
        };
        let pictured = |ui: &mut Ui<'_>, id: &str, mut place: Rect| {
            let id = if piece.slot.is_none() && (row.role.is_of_block() || row.id == Keyword::Until)
            {
                row.id.id()
            } else {
                id
            };
            pictures::draw(ui, id, place.cut_left(CELL_WIDTH + 1), 1);
            ui.value(text, place.moved(1, 0), style);
        };
        if is_hot
            && matches!(piece.face, Face::Word(_) | Face::Item(_) | Face::Sign(_) | Face::Link(_))
        {
            ui.rounded(place.padded(0, 3), 4, theme::ACCENT.mix(PAPER, 150));
        }
        match &piece.face {
            Face::Badge("blank") => ui.icon(
                Icon("18,6 18,14 6,14; 10,10 6,14 10,18"),
                place,
                18,
                theme::EDGE.mix(theme::INK, 50),
            ),
            Face::Word(word) => pictured(ui, word.id(), place),
            Face::Badge(id) => pictured(ui, id, place),
            Face::Item(id) => item(ui, &self.outline.assets, *id, place),
            Face::Sign(_) | Face::Link(_) => centred(ui, text, place, style),
            Face::Number(_) | Face::Language(_) | Face::Name(_) => {
                let ground = if matches!(piece.face, Face::Name(_)) { NAME_GROUND } else { PAPER };
                if piece.slot.is_some() {
                    pill(ui, inner, border, (ground, edge));
                }
                centred(ui, text, inner.padded(4, 0), style);
            }
            Face::Text(_) => {
                pill(ui, inner, border, (PAPER, edge));
                centred(ui, &format!("\"{text}\""), inner.padded(3, 0), style.coloured(TEXT_INK));
            }
            Face::Comment(word) if word.starts_with(['/', '#']) => centred(ui, text, place, style),
            Face::Comment(_) => ui.value(text, place, style),
            Face::Broken(_) => ui.value(text, place, style.coloured(theme::ERROR)),
            Face::Add(_) => {
                let (ink, mut button) = (
                    edge.mix(theme::INK, 110),
                    place.centred(place.width - 4, if ui.is_touch() { 26 } else { 16 }),
                );
                pill(ui, button, 1, (if is_hot { theme::SELECTED } else { PAPER }, edge));
                ui.icon(
                    Icon::PLUS,
                    button.cut_left(if text.is_empty() { button.width } else { 16 }),
                    16,
                    ink,
                );
                centred(ui, text, button.moved(-2, 0), style.coloured(ink));
            }
            Face::Label(_) => ui.value(text, place.moved(4, 1), style),
            Face::Silent(_) | Face::Margin | Face::Break => {}
        }
    }

    /// The marks on a row's corners: its breakpoint and its problem.
    fn badges(&self, ui: &mut Ui<'_>, index: usize) {
        let rect = self.placed(self.layout.tiles[index].rect);
        if self.breakpoints.contains(&self.outline.rows[index].numbers.start) {
            let dot = Rect::new(rect.x - 4, rect.y - 4, 16, 16);
            ui.rounded(dot, 8, PAPER);
            ui.rounded(dot.inset(2), 6, theme::ERROR);
            ui.landmark(&format!("breakpoint {}", index + 1), dot);
        }
        if let Some((_, problem)) = self.outline.rows[index].problems.first() {
            let dot = Rect::new(rect.right() - 13, rect.y - 5, 18, 18);
            ui.rounded(dot, 9, problem_colour(problem.severity));
            ui.label("!", dot, Style { size: 14, ..STRONG.coloured(PAPER) }, Align::Centre);
            ui.tip(dot, |ui| ui.word(&problem.message));
            ui.landmark(&format!("problem {}", index + 1), dot);
        }
    }

    fn tip(&self, row: &Row, piece: &Piece, user: Language) -> String {
        let own = row.problems.iter().find(|(slot, _)| *slot == piece.slot);
        if let Some((_, problem)) = own.or(row.problems.first().filter(|_| piece.slot.is_none())) {
            return problem.message.text(user);
        }
        let (program, slot) = (self.outline.language(), piece.slot.map(|slot| &row.slots[slot]));
        let of = |entry: Entry| entry.tip(program, user);
        let help = match (&piece.face, slot.map(|slot| slot.holds)) {
            (Face::Add(addition), _) => {
                return addition_name(&row.additions[*addition].extra).text(user);
            }
            (_, Some(Holds::Operator(Family::Assignment))) | (_, None) => {
                of(Entry::with_id(row.id))
            }
            (Face::Link(Keyword::Seconds), _) => of(Entry::with_id("seconds")),
            (Face::Link(Keyword::Milliseconds), _) => of(Entry::with_id("milliseconds")),
            (Face::Link(keyword), _) => of(Entry::with_id(*keyword)),
            (Face::Sign(text), holds) => {
                let id = match (*text, holds) {
                    ("-", Some(Holds::Value)) => "negate",
                    ("(" | ")", _) => "brackets",
                    ("[" | "]", _) => "list_of",
                    (".", _) => "member",
                    _ => WRAPPERS
                        .iter()
                        .find(|known| known.text == *text)
                        .map_or(*text, |known| known.id.id()),
                };
                of(Entry::with_id(id))
            }
            (Face::Word(word), _) if *word == Keyword::Forever => of(Entry::Named(*word)),
            (Face::Word(word), _) => of(Entry::with_id(*word)),
            (Face::Item(item), _) => describe(&self.outline.assets, *item, program),
            (Face::Name(name), Some(Holds::Value | Holds::Target)) => {
                let helper = self.outline.names.helpers.iter().find(|own| own.folded == fold(name));
                of(helper.cloned().map_or_else(|| Entry::Variable(name.clone()), Entry::Helper))
            }
            _ => user.say("icons-click-to-change"),
        };
        match slot.and_then(|slot| slot.place.title.as_ref()) {
            Some(title) => format!("{}: {help}", title.text(user)),
            None => help,
        }
    }
}

fn addition_name(extra: &Extra) -> Message {
    match extra {
        Extra::Key => {
            Message::new("icons-add-argument").with("name", Message::new("parameter-key"))
        }
        Extra::Arguments(command, given) => {
            let next = command.parameters.get(*given).or(command.parameters.last());
            Message::new("icons-add-argument")
                .with("name", next.map_or(command.help(), |next| next.name()))
        }
        Extra::Argument(_) | Extra::Value => Message::new("icons-add"),
        Extra::Parameter => Message::new("icons-add-parameter"),
        Extra::By => Message::new("icons-add-by"),
        Extra::Else => Message::new("icons-help-else"),
        Extra::ElseIf => Message::new("icons-help-else_if"),
        Extra::End => Message::new("icons-add-end"),
    }
}
