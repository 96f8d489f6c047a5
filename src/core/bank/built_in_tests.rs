//! What the built-in banks promise: their numbers, their palette and their names.

use crate::core::run::{Datum, Run};
use crate::core::script::Script;
use std::collections::{BTreeMap, BTreeSet};

use super::{Assets, BANKS, CELL_HEIGHT, CELL_WIDTH, ItemId};
use crate::core::locale::{Language, Words, fold};

/// The runs of items, first and last, that worksheets for the original Baltík use by number.
#[rustfmt::skip]
const CLASSIC: &[(i64, i64)] = &[
    (1, 33), (35, 35), (37, 41), (46, 46), (52, 53), (58, 59), (61, 63), (68, 71), (150, 150),
    (1109, 1111), (1122, 1122), (1124, 1126), (1131, 1132), (1139, 1141), (1147, 1149),
    (2001, 2045), (2060, 2060),
    (3001, 3006), (3008, 3013), (3031, 3045), (3069, 3075), (3091, 3098), (3106, 3115), (3121, 3135), (3148, 3150),
    (10_101, 10_101), (12_005, 12_005), (12_144, 12_144), (22_001, 22_001),
    (100_001, 100_020), (100_031, 100_038),
];

fn all_items() -> impl Iterator<Item = ItemId> {
    (0..BANKS).flat_map(ItemId::all_in)
}

/// Every folded name in a language, with its item.
fn names(language: Language) -> Vec<(String, ItemId)> {
    let assets = Assets::default();
    all_items()
        .flat_map(|item| assets.names(item, language).map(move |name| (fold(name), item)))
        .collect()
}

#[test]
fn every_classic_number_has_a_picture() {
    let assets = Assets::default();
    for number in CLASSIC.iter().flat_map(|(first, last)| *first..=*last) {
        assert!(assets.sprite(ItemId::known(number)).is_some(), "{number}");
    }
    for name in ["prince", "worm"] {
        let item = Assets::built_in_item(name, Language::English);
        assert!(item.is_some_and(|item| assets.is_costume(item)), "{name}");
    }
}

#[test]
fn every_pixel_is_clear_or_has_a_colour_of_the_palette() {
    let colour = |line: &str| {
        let parts = line.split_whitespace().take(3).map(|part| part.parse().ok());
        <[u8; 3]>::try_from(parts.collect::<Option<Vec<_>>>()?).ok()
    };
    let palette: BTreeSet<_> =
        include_str!("../../../sprites/palette.gpl").lines().filter_map(colour).collect();
    let assets = Assets::default();
    for (item, sprite) in all_items().filter_map(|item| Some((item, assets.sprite(item)?))) {
        for (x, y) in (0..CELL_HEIGHT).flat_map(|y| (0..CELL_WIDTH).map(move |x| (x, y))) {
            let (colour, alpha) = sprite.pixel(x, y);
            let fits = alpha == 0 || alpha == u8::MAX && palette.contains(&colour.parts());
            assert!(fits, "{item:?} at {x}, {y}");
        }
    }
}

#[test]
fn costumes_are_whole_and_every_other_picture_is_named_in_every_language() {
    let assets = Assets::default();
    let costumes =
        all_items().filter(|item| assets.is_costume(*item) && assets.sprite(*item).is_some());
    let poses: BTreeSet<_> =
        costumes.flat_map(|first| (1..20).filter_map(move |pose| first.later(pose))).collect();
    for item in all_items() {
        let drawn = assets.sprite(item).is_some();
        if poses.contains(&item) {
            assert!(drawn, "{item:?}");
            continue;
        }
        for language in Language::ALL {
            let named = assets.names(item, language).next().is_some();
            assert_eq!(named, drawn, "{item:?} {language:?}");
        }
    }
}

#[test]
fn a_name_means_one_item_whatever_words_the_language_has() {
    for language in Language::ALL {
        for (name, item) in names(language) {
            assert_eq!(Assets::built_in_item(&name, language), Some(item), "{language:?} {name}");
            // A word that cannot stand alone as a value, such as `camera`, may name an item too.
            if Words::of(language).id(&name).is_some() {
                let source = format!(
                    "{} {}\nx = {name}",
                    Words::of(language).spell("language"),
                    language.code()
                );
                let script = Script::new(&source, &Assets::default(), &[]);
                let mut run =
                    Run::of(script.start().expect(&source), Default::default(), 0, language);
                run.advance(&[]);
                assert_eq!(
                    run.variables(1),
                    [("x".into(), Datum::Whole(item.number().into()))],
                    "{source}"
                );
            }
        }
    }
}

/// A short program can be valid in both languages, and must then mean the same in each.
#[test]
fn a_name_that_czech_and_slovak_share_means_the_same_item() {
    let czech: BTreeMap<_, _> = names(Language::Czech).into_iter().collect();
    let mut differing = names(Language::Slovak);
    differing.retain(|(name, item)| czech.get(name).is_some_and(|other| other != item));
    assert_eq!(differing, []);
}
