//! Checks that the four languages have the same messages, and that the source names no others.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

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

/// The texts in a source file that are meant as ids, by where they stand or how they start.
fn named_ids(source: &str) -> impl Iterator<Item = &str> {
    let texts = source.match_indices('"').filter_map(|(at, _)| {
        let (text, after) = source[at + 1..].split_once('"')?;
        Some((&source[..at], text, after))
    });
    texts.filter_map(|(before, text, after)| {
        let is_word = |word: &str| !word.is_empty() && word.bytes().all(|c| c.is_ascii_lowercase());
        let is_problem = before.ends_with(" = ") && after.starts_with(",\n");
        let is_meant = ["Message::new(", ".say("].iter().any(|call| before.ends_with(call))
            || is_problem && source.contains("problems! {")
            || ["cli-", "kind-", "found-", "wanted-"].iter().any(|start| text.starts_with(start));
        (is_meant && text.contains('-') && text.split('-').all(is_word)).then_some(text)
    })
}

#[test]
fn every_message_that_the_source_names_exists() {
    let english = messages(Language::English);
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src")];
    let mut count = 0;
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            for id in named_ids(&super::decode(&std::fs::read(&path).unwrap()).unwrap()) {
                assert!(english.contains_key(id), "{} names {id}", path.display());
                count += 1;
            }
        }
    }
    assert!(count > 200, "only {count} ids were found");
}
