//! A piece of a program as icons that are only looked at.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use super::draw::Sheet;
use super::layout::{GAP, Layout, MARGIN, WORD, is_plain};
use super::outline::Outline;
use super::pictures;
use super::row::Face;
use crate::core::bank::{Assets, CELL_HEIGHT, CELL_WIDTH, ItemId};
use crate::core::canvas::Rect;
use crate::core::locale::{Language, Word, Words, fold};
use crate::core::script::Script;
use crate::studio::code::Lit;
use crate::ui::Ui;

pub(in crate::studio) struct Snippet(Form);

/// What a picture in a text stands for.
#[derive(Clone, Copy)]
pub(in crate::studio) enum Pictured {
    Word(Word),
    Item(ItemId),
}

/// In logical and in real pixels.
type Widths = (i32, i32);

enum Form {
    /// One built-in word, with its name unless its picture says it all.
    Word(Word, String),
    /// With the layout, and the width that it is for.
    Rows(Outline, RefCell<Option<(Widths, Rc<Layout>)>>),
}

impl Snippet {
    /// `None` if it is no program.
    pub(in crate::studio) fn of_program(
        code: &str,
        assets: &Rc<Assets>,
        language: Language,
    ) -> Option<Self> {
        let script = Script::preferring(language, code.trim_end(), assets, &[]);
        let mut outline = Outline::new(Rc::new(script), Rc::clone(assets));
        for row in &mut outline.rows {
            row.problems.clear();
            let buttons = Arc::make_mut(&mut row.pieces)
                .iter_mut()
                .filter(|piece| matches!(piece.face, Face::Add(_)));
            buttons.for_each(|piece| piece.face = Face::Silent(""));
        }
        let is_whole =
            outline.rows.iter().all(|row| row.id != Word::Id("broken")) && !outline.rows.is_empty();
        is_whole.then(|| Self(Form::Rows(outline, RefCell::default())))
    }

    /// Code inside a sentence: a word that has a picture, or a statement that starts with one.
    pub(in crate::studio) fn of_phrase(
        code: &str,
        assets: &Rc<Assets>,
        language: Language,
    ) -> Option<Self> {
        let first = code.split([' ', '(']).next()?;
        let id =
            Words::of(language).id(&fold(first)).filter(|id| pictures::picture(id).is_some())?;
        if first == code {
            let name = if is_plain(id.into()) { "" } else { code };
            return Some(Self(Form::Word(id.into(), name.to_owned())));
        }
        // `ahead = tree` is a comparison, which by itself would be read as an assignment.
        let is_statement = |it: &Self| matches!(&it.0, Form::Rows(outline, _) if outline.rows[0].id != Word::Id("assign"));
        Self::of_program(code, assets, language).filter(is_statement)
    }

    pub(in crate::studio) fn word(&self) -> Option<Word> {
        if let Form::Word(word, _) = self.0 { Some(word) } else { None }
    }

    fn layout(&self, ui: &Ui<'_>, width: i32) -> Option<(&Outline, Rc<Layout>)> {
        let Form::Rows(outline, known) = &self.0 else { return None };
        let (key, mut known) =
            ((width, ui.real(Rect::new(0, 0, width, 1)).width), known.borrow_mut());
        known.take_if(|(made_for, _)| *made_for != key);
        Some((
            outline,
            Rc::clone(
                &known.get_or_insert_with(|| (key, Layout::new(ui, outline, width).into())).1,
            ),
        ))
    }

    /// With a margin all round.
    pub(in crate::studio) fn height(&self, ui: &Ui<'_>, width: i32) -> i32 {
        self.layout(ui, width).map_or(0, |(_, layout)| layout.height - GAP + MARGIN)
    }

    pub(in crate::studio) fn draw(
        &self,
        ui: &mut Ui<'_>,
        origin: (i32, i32),
        width: i32,
        lit: &Lit,
    ) {
        let Some((outline, layout)) = self.layout(ui, width).filter(|_| ui.draws()) else { return };
        let (breakpoints, layout) = (&BTreeSet::new(), &*layout);
        Sheet {
            outline,
            layout,
            origin,
            selected: 0..0,
            lifted: 0..0,
            spot: None,
            lit,
            breakpoints,
            is_edited: false,
        }
        .draw(ui);
    }

    /// In a sentence that has `room` for a line.
    pub(in crate::studio) fn phrase_size(&self, ui: &Ui<'_>, room: i32) -> (i32, i32) {
        match &self.0 {
            Form::Word(_, name) if name.is_empty() => (CELL_WIDTH + 8, CELL_HEIGHT + 6),
            Form::Word(_, name) => (CELL_WIDTH + 14 + ui.text_width(name, WORD), CELL_HEIGHT + 6),
            Form::Rows(..) => {
                let first = self
                    .layout(ui, room)
                    .map(|(_, layout)| layout.tiles[0].rect)
                    .unwrap_or_default();
                (first.width + 2, first.height + 2)
            }
        }
    }

    pub(in crate::studio) fn draw_phrase(&self, ui: &mut Ui<'_>, place: Rect, room: i32) {
        let Form::Word(id, name) = &self.0 else {
            return self.draw(
                ui,
                (place.x + 1 - MARGIN, place.y + 1 - MARGIN),
                room,
                &Lit::default(),
            );
        };
        let ((ground, edge), mut tile) = (pictures::colours(*id), place.inset(1));
        ui.framed(tile, (1, edge), ground);
        pictures::draw(ui, id.id(), tile.cut_left(CELL_WIDTH + 6), 1);
        ui.value(name, tile, WORD);
    }
}
