//! What a program's text names outside itself, which is loaded before it is compiled.

use std::collections::HashSet;

use super::fits;
use super::syntax::{Literal, Token, TokenKind, lex, used_file};
use crate::core::locale::{Language, Words};

#[derive(Default, PartialEq)]
pub(crate) struct Named {
    /// The texts written in it, which is where the names of its scenes come from.
    pub(crate) texts: Vec<String>,
    /// The names in its `use` lines.
    pub(crate) used: Vec<String>,
    /// It has the word `read_lines`, and `sound`.
    pub(crate) reads_files: bool,
    pub(crate) plays: bool,
    /// It has a `classic` line.
    pub(crate) is_classic: bool,
    /// The program that a line such as `classic "HRAD"` names, whose banks this one uses.
    pub(crate) classic: Option<String>,
}

impl Named {
    /// Adds what a used file names.
    pub(crate) fn add(&mut self, used: Self) {
        self.texts.extend(used.texts);
        self.used.extend(used.used);
        self.reads_files |= used.reads_files;
        self.plays |= used.plays;
    }

    pub(crate) fn in_source(source: &str) -> Self {
        let mut named = Self::default();
        let (lines, mut words) =
            (lex(if fits(source) { source } else { "" }).lines, HashSet::new());
        for line in &lines {
            let earlier = named.texts.len();
            named.texts.extend(line.tokens.iter().filter_map(|token| match &token.kind {
                TokenKind::Literal(Literal::Text(text)) => Some(text.to_string()),
                _ => None,
            }));
            named.used.extend(used_file(&line.tokens).map(|(name, _)| name.to_owned()));
            words.extend(line.tokens.iter().filter_map(Token::word));
            if !named.is_classic && calls_classic(&line.tokens) {
                (named.is_classic, named.classic) = (true, named.texts.get(earlier).cloned());
            }
        }
        [named.reads_files, named.plays] =
            ["read_lines", "sound"].map(|id| words.iter().any(|word| is_word(word, id)));
        named
    }
}

/// Whether a word is the one with this id in any language.
fn is_word(folded: &str, id: &str) -> bool {
    Language::ALL.iter().any(|own| Words::of(*own).id(folded) == Some(id))
}

fn calls_classic(tokens: &[Token]) -> bool {
    tokens.get(1).and_then(Token::sign).is_none_or(|sign| sign == "(")
        && tokens.first().and_then(Token::word).is_some_and(|word| is_word(word, "classic"))
}

pub(crate) fn written_texts(source: &str) -> Vec<String> {
    Named::in_source(source).texts
}
