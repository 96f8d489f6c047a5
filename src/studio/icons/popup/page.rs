//! The popup's pages for a value: one for each kind of thing that it can be.

use crate::core::locale::{Keyword, Word};
use crate::core::script::structure::{Kind, named_values};
use crate::studio::icons::outline::Outline;
use crate::studio::icons::rewrite::Spot;
use crate::studio::icons::row::{Face, Holds, Picker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Number,
    Text,
    Item,
    Values,
    Keys,
    Scenes,
    Place,
    Angle,
    /// The texts that are known to fit, such as the sounds.
    Choices,
    Tune,
    Own,
    Operators,
    Functions,
}

/// The pages for a value, each with its id and its picture.
pub(super) const PAGES: [(Page, &str, &str); 13] = [
    (Page::Number, "number", "number_pad"),
    (Page::Text, "text", "upper"),
    (Page::Item, "items", "conjure"),
    (Page::Values, "values", "red"),
    (Page::Keys, "keys", "key_down"),
    (Page::Scenes, "scenes", "scene"),
    (Page::Place, "place", "dot"),
    (Page::Angle, "angle", "rotate"),
    (Page::Choices, "choices", "list"),
    (Page::Tune, "tune", "music"),
    (Page::Own, "own", "variable"),
    (Page::Operators, "operators", "plus"),
    (Page::Functions, "functions", "random"),
];

impl Page {
    /// The pages that have one tab between them, since a row has no room for more.
    pub(super) const SPECIAL: [Self; 6] =
        [Self::Keys, Self::Scenes, Self::Place, Self::Angle, Self::Choices, Self::Tune];

    /// The one of those that a slot has a use for.
    pub(super) fn special(outline: &Outline, spot: Spot) -> Self {
        let place = &outline.slot(spot).place;
        match (place.kind, place.picker) {
            (Kind::Scene, _) if outline.assets.scenes().next().is_some() => Self::Scenes,
            (_, Some(Picker::Place { .. })) if outline.coordinates(spot).is_some() => Self::Place,
            (_, Some(Picker::Angle)) => Self::Angle,
            (Kind::Sound | Kind::Instrument | Kind::File | Kind::Program, _)
            | (_, Some(Picker::Message)) => Self::Choices,
            (Kind::Tune, _) => Self::Tune,
            _ => Self::Keys,
        }
    }

    /// The page that suits what a slot has now.
    pub(super) fn first(outline: &Outline, spot: Spot) -> Self {
        let (slot, special) = (outline.slot(spot), Self::special(outline, spot));
        match (slot.place.kind, outline.rows[spot.row].only_face(spot.slot)) {
            _ if slot.holds == Holds::Target => Self::Own,
            (Kind::Item | Kind::Items, Some(_)) | (_, Some(Face::Item(_))) => Self::Item,
            (Kind::Key, Some(_)) => Self::Keys,
            (_, Some(Face::Text(_))) if special != Self::Keys && slot.place.picker.is_none() => {
                special
            }
            (_, Some(Face::Number(_))) if matches!(special, Self::Place | Self::Angle) => special,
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
