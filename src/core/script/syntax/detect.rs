//! Tells which language a program is in, and which names are its own, before it is parsed.

use std::collections::HashSet;

use super::lexer::{Lexed, Token};
use crate::core::locale::{Keyword, Language, Words};

/// The language that a first line such as `language cs` names. Any language's word will do.
fn declared_language(lexed: &Lexed<'_>) -> Option<Language> {
    let first = lexed.lines.iter().find(|line| !line.tokens.is_empty())?;
    Language::from_code(language_code(&first.tokens)?)
}

/// The second word of a line that has the form of a `language` line.
pub(super) fn language_code(tokens: &[Token]) -> Option<&str> {
    let [word, code] = tokens else { return None };
    is_language_word(word.word()?).then(|| code.word())?
}

pub(super) fn is_language_word(folded: &str) -> bool {
    Language::ALL
        .into_iter()
        .any(|language| Words::of(language).keyword(folded) == Some(Keyword::Language))
}

/// The languages that have the most of the program's words; there is at least one.
pub(crate) fn likely_languages(lexed: &Lexed<'_>) -> Vec<Language> {
    if let Some(language) = declared_language(lexed) {
        return vec![language];
    }
    let is_detecting = |word: &&str| Language::ALL.iter().any(|any| Words::of(*any).detects(word));
    let words = lexed.lines.iter().flat_map(|line| &line.tokens).filter_map(Token::word);
    let mut words: HashSet<&str> = words.collect();
    words.retain(is_detecting);
    for own in Language::ALL.into_iter().flat_map(|language| own_names(lexed, language)) {
        words.remove(own);
    }
    let score = |language| words.iter().filter(|word| Words::of(language).detects(word)).count();
    let best = Language::ALL.map(score).into_iter().max();
    Language::ALL.into_iter().filter(|language| Some(score(*language)) == best).collect()
}

/// The folded names that the program assigns or declares anywhere.
pub(super) fn own_names<'a>(
    lexed: &'a Lexed<'_>,
    language: Language,
) -> impl Iterator<Item = &'a str> {
    let declared = lexed.lines.iter().flat_map(move |line| match line.tokens.as_slice() {
        [_, second, ..] if second.sign() == Some("=") => &line.tokens[..1],
        [first, rest @ ..] if !rest.is_empty() => {
            match first.word().and_then(|word| Words::of(language).keyword(word)) {
                Some(Keyword::Helper) => rest,
                Some(
                    Keyword::For
                    | Keyword::Const
                    | Keyword::Local
                    | Keyword::Global
                    | Keyword::Object,
                ) => &rest[..1],
                _ => &[],
            }
        }
        _ => &[],
    });
    declared.filter_map(Token::word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::script::syntax::lexer::lex;

    /// The names of a pupil's items are in a bank, so nothing here shows that they are no words.
    #[test]
    fn items_that_are_named_as_later_words_do_not_outvote_a_programs_language() {
        let english = Words::of(Language::English);
        assert!(english.id("play").is_some() && english.id("classic").is_some());
        let likely = likely_languages(&lex("čaruj play\nčaruj classic"));
        assert!(likely.contains(&Language::Czech) && !likely.contains(&Language::English));
    }
}
