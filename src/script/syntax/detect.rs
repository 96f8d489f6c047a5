//! Tells which language a program is in, and which names are its own, before it is parsed.

use std::collections::BTreeSet;

use super::lexer::{Lexed, Token};
use crate::locale::{Language, Words};

/// The language that a first line such as `language cs` names. Any language's word will do.
fn declared_language(lexed: &Lexed<'_>) -> Option<Language> {
    let first = lexed.lines.iter().find(|line| !line.tokens.is_empty())?;
    Language::from_code(language_code(&first.tokens)?)
}

/// The second word of a line that has the form of a `language` line.
pub(super) fn language_code(tokens: &[Token]) -> Option<&str> {
    let [word, code] = tokens else { return None };
    let word = word.word()?;
    let mut languages = Language::ALL.into_iter();
    languages
        .any(|language| Words::of(language).id(word) == Some("language"))
        .then(|| code.word())?
}

/// The languages that have the most of the program's words; there is at least one.
pub(crate) fn likely_languages(lexed: &Lexed<'_>) -> Vec<Language> {
    if let Some(language) = declared_language(lexed) {
        return vec![language];
    }
    let own = Language::ALL.map(|language| own_names(lexed, language));
    let words = lexed.lines.iter().flat_map(|line| &line.tokens).filter_map(Token::word);
    let mut words: BTreeSet<&str> = words.collect();
    words.retain(|word| !own.iter().any(|own| own.contains(*word)));
    let score = |language| words.iter().filter(|word| Words::of(language).detects(word)).count();
    let best = Language::ALL.map(score).into_iter().max();
    Language::ALL.into_iter().filter(|language| Some(score(*language)) == best).collect()
}

/// The folded names that the program assigns or declares anywhere.
pub(super) fn own_names(lexed: &Lexed<'_>, language: Language) -> BTreeSet<String> {
    let mut own = BTreeSet::new();
    for line in &lexed.lines {
        let [first, second, ..] = line.tokens.as_slice() else { continue };
        let declared = match first.word().and_then(|word| Words::of(language).id(word)) {
            _ if second.sign() == Some("=") => &line.tokens[..1],
            Some("helper") => &line.tokens[1..],
            Some("for" | "const" | "local" | "object") => &line.tokens[1..2],
            _ => &[],
        };
        own.extend(declared.iter().filter_map(Token::word).map(str::to_owned));
    }
    own
}
