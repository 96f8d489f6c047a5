//! The source asks for exactly the messages that there are.
//!
//! Any string like `two-words` is taken for an id, wherever it stands. A `format!("stem-{name}")`
//! asks for a family of them. Its names are compared in full where a list has them: here, and in the
//! script's tests. For the other families, wording a missing message panics in any test.

use std::collections::BTreeSet;

use super::source::{Source, Text};
use super::{family, files};
use crate::core::bank::{Assets, BANKS};
use crate::core::locale::Language;
use crate::core::script::FEATURES;

/// Strings that only look like ids.
const NOT_IDS: [&str; 8] = [
    "no-background",
    "cross-origin-resource-policy",
    "same-origin",
    "hand-in",
    "hand-ins",
    "move-limit",
    "pbrain-baltik",
    "time-limit",
];

/// The first argument of these is an id, even if it is one word.
const ASKING: [&str; 3] = ["Message::new(", "Action::new(", "say("];

/// A family's stem, a file, and the start of a list there that has names of that family.
const LISTS: [(&str, &str, &str); 8] = [
    ("course-", "shelving.rs", "const TOPICS"),
    ("grade-flag-", "status.rs", "impl Flag"),
    ("grade-status-", "status.rs", "impl Status"),
    ("icons-topic-", "catalogue.rs", "const OWN_TOPICS"),
    ("icons-topic-", "page.rs", "const PAGES"),
    ("new-part-", "draft.rs", "const FEATURES"),
    ("new-part-", "plan.rs", "let aspects"),
    ("new-part-", "plan.rs", "part"),
];

fn is_in_id(letter: char) -> bool {
    letter.is_ascii_lowercase() || letter.is_ascii_digit() || "-_".contains(letter)
}

fn looks_like_id(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_lowercase())
        && text.chars().all(is_in_id)
        && text.split_once('-').is_some_and(|_| !text.ends_with('-'))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter| !is_in_id(letter))
}

/// A landmark's name is only for tests to find a place on the screen by.
fn texts(source: &Source) -> impl Iterator<Item = Text<'_>> {
    source.texts().into_iter().filter(|text| !text.calls.contains("landmark("))
}

/// What `format!` puts around the name. A value at the very start, as in `{}topic-{name}`, is taken
/// to be empty.
fn pattern<'a>(text: &Text<'a>) -> Option<(&'a str, &'a str)> {
    let (stem, rest) = text.text.trim_start_matches("{}").split_once('{')?;
    let (_, ending) = rest.split_once('}')?;
    let is_id = stem.ends_with('-') && looks_like_id(&format!("{stem}name{ending}"));
    (is_id && text.calls.ends_with("format!(")).then_some((stem, ending))
}

fn names((stem, ending): (&str, &str)) -> impl Iterator<Item = &'static str> {
    family(stem).into_iter().filter_map(move |rest| rest.strip_suffix(ending))
}

fn listed<'a>(sources: &'a [Source], (_, file, start): (&str, &str, &str)) -> Vec<&'a str> {
    let sources = sources.iter().filter(|source| source.path.ends_with(file));
    let mut names = Vec::from_iter(sources.flat_map(|source| source.list(start)));
    names.retain(|name| name.chars().all(is_in_id));
    assert!(!names.is_empty(), "{file} has no `{start}`: if it has moved, change LISTS");
    names
}

#[test]
fn every_id_that_the_source_names_is_a_message() {
    let (sources, ids) = (Source::all(), family(""));
    let listed = Vec::from_iter(LISTS.iter().flat_map(|list| listed(&sources, *list)));
    let stem = |id: &str| id.rsplit_once('-').map(|(stem, _)| stem.to_owned());
    let stems = BTreeSet::from_iter(ids.iter().filter_map(|id| stem(id)));
    let mut missing = Vec::new();
    for source in &sources {
        for found @ Text { text, calls } in &Vec::from_iter(texts(source)) {
            let asks = |calls: &str| ASKING.iter().any(|call| calls.ends_with(call));
            let is_known = if calls.strip_suffix("format!(").is_some_and(asks) {
                pattern(found).is_some_and(|pattern| names(pattern).next().is_some())
            } else if asks(calls) {
                ids.contains(text)
            } else if looks_like_id(text) {
                ids.contains(text) || NOT_IDS.contains(text) || listed.contains(text)
            } else {
                // The editor's help has ids among the words of a line.
                let is_id = |word: &&str| {
                    looks_like_id(word) && stem(word).is_some_and(|stem| stems.contains(&stem))
                };
                text.split(' ').filter(is_id).all(|id| ids.contains(id))
            };
            missing.extend((!is_known).then(|| format!("{text} in {}", source.path.display())));
        }
    }
    assert!(missing.is_empty(), "write these in locales/, or list them in NOT_IDS: {missing:#?}");
}

#[test]
fn every_message_is_asked_for() {
    let sources = Source::all();
    let texts = Vec::from_iter(sources.iter().flat_map(texts));
    let written = BTreeSet::from_iter(texts.iter().flat_map(|text| words(text.text)));
    let mut unused = family("");
    unused.retain(|id| !written.contains(id));
    for (stem, ending) in texts.iter().filter_map(pattern) {
        for name in names((stem, ending)) {
            if written.contains(name) || name.parse::<u32>().is_ok() {
                unused.remove(format!("{stem}{name}{ending}").as_str());
            }
        }
    }
    // A message may be a part of another.
    let english: String = files(Language::English, ".ftl").collect();
    unused.retain(|id| !english.contains(&format!("{{ {id} }}")));
    assert!(unused.is_empty(), "nothing asks for {unused:#?}");
}

#[test]
fn a_family_has_exactly_the_names_of_its_lists() {
    let sources = Source::all();
    for (stem, ..) in LISTS {
        let lists = LISTS.into_iter().filter(|(own, ..)| *own == stem);
        assert_eq!(family(stem), lists.flat_map(|list| listed(&sources, list)).collect(), "{stem}");
    }
    assert_eq!(family("mark-feature-"), FEATURES.into_iter().chain(["helper"]).collect());
    let banks = (0..BANKS).filter(|number| Assets::built_in(*number).is_some());
    let titled = family("bank-title-").into_iter().map(|number| number.parse::<u32>().unwrap());
    assert_eq!(BTreeSet::from_iter(titled), banks.collect());
}
