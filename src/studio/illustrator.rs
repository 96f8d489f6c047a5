//! Shows the code in a lesson's texts as icons, items as pictures, and cells as lettered marks.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::code::Lit;
use super::icons::{Pictured, Snippet};
use super::item_picker::{ITEM_GROUND, describe};
use super::marks::{self, View};
use crate::core::bank::{Assets, CELL_HEIGHT, CELL_WIDTH, Cell, ItemId};
use crate::core::canvas::{Colour, Rect};
use crate::core::locale::{Language, fold};
use crate::ui::theme::{self, CODE, STRONG, Style};
use crate::ui::{Align, Figure, Figures, Ui};

/// In a message, the code that stands for the mark of the wrong cell. `#12` is an item.
const WRONG_CELL: &str = "#x";

const BADGE: i32 = 22;
const PLACE: Colour = Colour::hex(0x1c4fc4);

/// With the room that it was last measured for.
type Measured = (Rc<Snippet>, i32);

pub(super) struct Illustrator {
    pub(super) assets: Rc<Assets>,
    language: Language,
    pub(super) shows_icons: bool,
    /// A child who is told to click a picture clicks the one in the text.
    pub(super) clicked: RefCell<Option<Pictured>>,
    /// The pixels of the cells that are linked to, in the order of their letters.
    places: Vec<Rect>,
    /// By their code, and whether that is a block.
    snippets: RefCell<BTreeMap<(String, bool), Option<Measured>>>,
}

/// `#12,6`, or `#3,6-11,6` for all the cells between two.
fn place_of(address: &str) -> Option<Rect> {
    let cell = |text: &str| {
        let (x, y) = text.split_once(',')?;
        Some(Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?)?.rect())
    };
    let cells = address.strip_prefix('#')?;
    let (first, last) = cells.split_once('-').unwrap_or((cells, cells));
    Some(cell(first)?.union(cell(last)?))
}

fn letter(ui: &mut Ui<'_>, place: Rect, index: usize) {
    ui.rounded(place, place.height / 2, theme::PAPER);
    ui.rounded(place.inset(1), place.height / 2 - 1, PLACE);
    let letter = char::from(b'A' + index as u8 % 26).to_string();
    ui.label(
        &letter,
        place,
        Style { size: place.height * 2 / 3, ..STRONG.coloured(theme::PAPER) },
        Align::Centre,
    );
}

impl Illustrator {
    pub(super) fn new<'a>(
        assets: Assets,
        language: Language,
        links: impl Iterator<Item = &'a str>,
    ) -> Self {
        let mut places = Vec::new();
        for place in links.filter_map(place_of) {
            places.extend(Some(place).filter(|place| !places.contains(place)));
        }
        Self {
            assets: Rc::new(assets),
            language,
            shows_icons: true,
            clicked: RefCell::default(),
            places,
            snippets: RefCell::default(),
        }
    }

    /// Marks the places of some links on a stage.
    pub(super) fn mark_places<'a>(
        &self,
        ui: &mut Ui<'_>,
        view: View,
        links: impl Iterator<Item = &'a str>,
    ) {
        let wanted = Vec::from_iter(links.filter_map(place_of));
        for (index, place) in
            self.places.iter().enumerate().filter(|(_, place)| wanted.contains(place))
        {
            let place = view.rect(*place);
            ui.outline(place.inset(-1), 3, theme::PAPER);
            ui.outline(place, 1, PLACE);
            let corner =
                Rect::new((place.x - 7).max(view.place.x), (place.y - 9).max(view.place.y), 18, 18);
            letter(ui, corner, index);
            ui.landmark(&format!("place {index}"), place);
        }
    }

    fn item(&self, code: &str) -> Option<ItemId> {
        let numbered = code.strip_prefix('#').and_then(|number| ItemId::new(number.parse().ok()?));
        numbered.or_else(|| {
            self.assets
                .item_named(&fold(code), self.language)
                .filter(|_| self.snippet(code, false).is_none())
        })
    }

    /// Whoever types needs an item's name beside its picture.
    fn item_name(&self, item: ItemId, code: &str) -> String {
        match code.strip_prefix('#') {
            _ if self.shows_icons => String::new(),
            Some(number) => {
                self.assets.names(item, self.language).next().unwrap_or(number).to_owned()
            }
            None => code.to_owned(),
        }
    }

    fn snippet(&self, code: &str, is_block: bool) -> Option<Measured> {
        let read = if is_block { Snippet::of_program } else { Snippet::of_phrase };
        let new = || Some((Rc::new(read(code, &self.assets, self.language)?), 0));
        self.snippets.borrow_mut().entry((code.to_owned(), is_block)).or_insert_with(new).clone()
    }
}

impl Figures for Illustrator {
    fn size(&self, ui: &Ui<'_>, figure: Figure<'_>, width: i32) -> Option<(i32, i32)> {
        match figure {
            Figure::Link(address) => place_of(address).map(|_| (BADGE + 4, BADGE)),
            Figure::Code(WRONG_CELL) => Some((BADGE + 4, BADGE)),
            Figure::Code(code) => match self.item(code).map(|item| self.item_name(item, code)) {
                Some(name) => Some((
                    CELL_WIDTH
                        + 4
                        + if name.is_empty() { 0 } else { 3 + ui.text_width(&name, CODE) },
                    CELL_HEIGHT + 4,
                )),
                None => {
                    let (snippet, _) = self.snippet(code, false).filter(|_| self.shows_icons)?;
                    self.snippets
                        .borrow_mut()
                        .insert((code.to_owned(), false), Some((Rc::clone(&snippet), width)));
                    Some(snippet.phrase_size(ui, width))
                }
            },
            Figure::Block(code) => Some((
                width,
                self.snippet(code, true).filter(|_| self.shows_icons)?.0.height(ui, width),
            )),
        }
    }

    fn draw(&self, ui: &mut Ui<'_>, figure: Figure<'_>, mut place: Rect) {
        match figure {
            Figure::Link(address) => {
                let index = self.places.iter().position(|place| Some(*place) == place_of(address));
                letter(ui, place.cut_right(BADGE + 1).cut_left(BADGE), index.unwrap_or(0));
            }
            Figure::Code(WRONG_CELL) => marks::cross(ui, place.centred(BADGE, BADGE)),
            Figure::Code(code) => match (self.item(code), self.snippet(code, false)) {
                (Some(item), _) => {
                    ui.landmark(&format!("picture {}", item.number()), place);
                    if !code.starts_with('#') && ui.clicked_finely(place) {
                        self.clicked.replace(Some(Pictured::Item(item)));
                    }
                    ui.tip(place, |_| describe(&self.assets, item, self.language));
                    let cell = place.cut_left(CELL_WIDTH + 4).centred(CELL_WIDTH, CELL_HEIGHT);
                    ui.rounded(cell.inset(-1), 2, ITEM_GROUND);
                    self.assets.sprite(item).inspect(|sprite| ui.sprite(sprite, cell));
                    ui.value(
                        &self.item_name(item, code),
                        place.moved(2, 0),
                        CODE.coloured(theme::ACCENT),
                    );
                }
                (None, Some((snippet, room))) => {
                    ui.landmark(&format!("icon {code}"), place);
                    if let Some(word) = snippet.word().filter(|_| ui.clicked_finely(place)) {
                        self.clicked.replace(Some(Pictured::Word(word)));
                    }
                    snippet.draw_phrase(ui, place, room);
                }
                (None, None) => {}
            },
            Figure::Block(code) => {
                self.snippet(code, true).inspect(|(it, _)| {
                    it.draw(ui, (place.x, place.y), place.width, &Lit::default())
                });
            }
        }
    }
}
