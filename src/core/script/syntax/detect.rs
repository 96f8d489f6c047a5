//! Tells which language a program is in, and which names are its own, before it is parsed.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::lexer::{Lexed, Token, TokenKind};
use super::tree::Literal;
use crate::core::locale::{Keyword, Language, Words};
use crate::core::source::Span;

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

/// The languages to try, the likeliest first; there is at least one. They have the most of the
/// program's words, or of those that start its lines, since any other word may be an item's name.
pub(crate) fn likely_languages(lexed: &Lexed<'_>, preferred: Language) -> Vec<Language> {
    if let Some(language) = declared_language(lexed) {
        return vec![language];
    }
    let own: HashSet<&str> =
        Language::ALL.into_iter().flat_map(|language| own_names(lexed, language)).collect();
    let scores = |tokens_of_a_line| {
        let tokens = lexed.lines.iter().flat_map(|line| line.tokens.iter().take(tokens_of_a_line));
        let words: HashSet<&str> = tokens.filter_map(Token::word).collect();
        let known =
            |words_of: &Words| words.difference(&own).filter_map(|it| words_of.word(it)).count();
        Language::ALL.map(|language| known(Words::of(language)))
    };
    let (by_all, by_first) = (scores(usize::MAX), scores(1));
    let leads = |scores: [usize; 4], language: Language| {
        scores.iter().all(|other| *other <= scores[language.index()])
    };
    let mut likely = Language::ALL.to_vec();
    likely.retain(|language| leads(by_all, *language) || leads(by_first, *language));
    likely.sort_by_key(|language| (Reverse(by_all[language.index()]), *language != preferred));
    likely
}

/// The folded names of its helpers and methods.
pub(super) fn helper_names<'a>(
    lexed: &'a Lexed<'_>,
    language: Language,
) -> impl Iterator<Item = &'a str> {
    lexed.lines.iter().filter_map(move |line| {
        let [first, name, ..] = &line.tokens[..] else { return None };
        name.word().filter(|_| {
            first.word().and_then(|it| Words::of(language).keyword(it)) == Some(Keyword::Helper)
        })
    })
}

/// The name in a line that has the form of a `use` in any language.
pub(crate) fn used_file(tokens: &[Token]) -> Option<(&str, Span)> {
    let [word, Token { kind: TokenKind::Literal(Literal::Text(name)), span, .. }] = tokens else {
        return None;
    };
    let is_use =
        |language| word.word().and_then(|it| Words::of(language).keyword(it)) == Some(Keyword::Use);
    Language::ALL.into_iter().any(is_use).then_some((name, *span))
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

    #[test]
    fn items_that_are_named_as_another_languages_words_do_not_rule_a_language_out() {
        let likely = likely_languages(&lex("čaruj play\nčaruj circle"), Language::English);
        assert!(likely.contains(&Language::Czech));
    }

    #[test]
    fn any_word_tells_the_language() {
        let likely = likely_languages(&lex("tah = tah_počítače(deska)"), Language::English);
        assert_eq!(likely[0], Language::Czech);
    }
}
