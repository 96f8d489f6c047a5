//! What a program's text names outside itself, which is loaded before it is compiled.

use super::fits;
use super::syntax::{Literal, Token, TokenKind, lex};
use crate::core::locale::{Language, Words};

#[derive(Default)]
pub(crate) struct Named {
    /// The texts written in it, which is where the names of its scenes come from.
    pub(crate) texts: Vec<String>,
    /// It has a `classic` line.
    pub(crate) is_classic: bool,
    /// The program that a line such as `classic "HRAD"` names, whose banks this one uses.
    pub(crate) classic: Option<String>,
}

impl Named {
    pub(crate) fn in_source(source: &str) -> Self {
        let mut named = Self::default();
        for line in &lex(if fits(source) { source } else { "" }).lines {
            let earlier = named.texts.len();
            named.texts.extend(line.tokens.iter().filter_map(|token| match &token.kind {
                TokenKind::Literal(Literal::Text(text)) => Some(text.to_string()),
                _ => None,
            }));
            if !named.is_classic && calls_classic(&line.tokens) {
                (named.is_classic, named.classic) = (true, named.texts.get(earlier).cloned());
            }
        }
        named
    }
}

fn calls_classic(tokens: &[Token]) -> bool {
    let is_keyword =
        |word: &str| Language::ALL.iter().any(|own| Words::of(*own).id(word) == Some("classic"));
    tokens.get(1).and_then(Token::sign).is_none_or(|sign| sign == "(")
        && tokens.first().and_then(Token::word).is_some_and(is_keyword)
}

pub(crate) fn written_texts(source: &str) -> Vec<String> {
    Named::in_source(source).texts
}
