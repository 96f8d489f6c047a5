//! Checks that the four languages have the same messages, and that those are the ones in use.

mod ids;
mod source;

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;

use super::{Language, files};

/// Each message's id, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let (mut messages, mut id) = (BTreeMap::new(), "");
    for line in files(language, ".ftl").flat_map(str::lines).filter(|line| !line.starts_with('#')) {
        if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
            id = line.split('=').next().unwrap().trim();
            let earlier = messages.insert(id, BTreeSet::new());
            assert!(earlier.is_none(), "{language:?} has {id} twice");
        }
        for rest in line.split('$').skip(1) {
            let name = rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            messages.get_mut(id).unwrap().insert(name);
        }
    }
    messages
}

/// The ids that start with `stem`, without it.
pub(crate) fn family(stem: &str) -> BTreeSet<&'static str> {
    messages(Language::English).keys().filter_map(|id| id.strip_prefix(stem)).collect()
}

#[test]
fn every_file_of_messages_parses() {
    for language in Language::ALL {
        for source in files(language, ".ftl") {
            let errors = FluentResource::try_new(source.to_owned()).err().map(|(_, errors)| errors);
            assert_eq!(errors, None, "{language:?}, {:?}", source.lines().next());
        }
    }
}

#[test]
fn every_language_has_the_messages_of_english_with_the_same_variables() {
    let english = messages(Language::English);
    for language in Language::ALL {
        let own = messages(language);
        let ids: BTreeSet<_> = english.keys().chain(own.keys()).collect();
        let different: Vec<_> =
            ids.into_iter().filter(|id| english.get(*id) != own.get(*id)).collect();
        assert!(different.is_empty(), "{language:?} differs from English in {different:?}");
    }
}
