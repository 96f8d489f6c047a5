//! The popup's pages for a value: one for each kind of thing that it can be.

use crate::core::locale::{Keyword, Word};
use crate::core::script::structure::{Kind, named_values};
use crate::studio::icons::outline::Outline;
use crate::studio::icons::rewrite::Spot;
use crate::studio::icons::row::{Face, Holds};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Number,
    Text,
    Item,
    Values,
    Keys,
    Scenes,
    Own,
    Operators,
    Functions,
}

/// The pages for a value, each with its id and its picture.
pub(super) const PAGES: [(Page, &str, &str); 9] = [
    (Page::Number, "number", "number_pad"),
    (Page::Text, "text", "upper"),
    (Page::Item, "items", "conjure"),
    (Page::Values, "values", "red"),
    (Page::Keys, "keys", "key_down"),
    (Page::Scenes, "scenes", "scene"),
    (Page::Own, "own", "variable"),
    (Page::Operators, "operators", "plus"),
    (Page::Functions, "functions", "random"),
];

pub(super) fn offers_scenes(outline: &Outline, spot: Spot) -> bool {
    outline.slot(spot).place.kind == Kind::Scene && outline.assets.scenes().next().is_some()
}

impl Page {
    /// The page that suits what a slot has now.
    pub(super) fn first(outline: &Outline, spot: Spot) -> Self {
        let slot = outline.slot(spot);
        match (slot.place.kind, outline.rows[spot.row].only_face(spot.slot)) {
            _ if slot.holds == Holds::Target => Self::Own,
            (Kind::Item, Some(_)) | (_, Some(Face::Item(_))) => Self::Item,
            (Kind::Key, Some(_)) => Self::Keys,
            (_, Some(Face::Text(_))) if offers_scenes(outline, spot) => Self::Scenes,
            (Kind::Speed | Kind::Repeats, Some(Face::Word(_))) | (_, Some(Face::Number(_))) => {
                Self::Number
            }
            (_, Some(Face::Text(_))) => Self::Text,
            (_, Some(Face::Name(_) | Face::Word(Word::Keyword(Keyword::SelfValue)))) => Self::Own,
            (_, Some(Face::Word(id))) if named_values().any(|value| value == *id) => Self::Values,
            (_, Some(_)) => Self::Functions,
            (_, None) => Self::Operators,
        }
    }
}
