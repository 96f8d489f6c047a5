//! Tells what each piece of a line is, for colouring. It needs no tree, so it works as one types.

use std::ops::Range;

use super::commands::Command;
use super::syntax::{Literal, TokenKind, lex};
use crate::core::locale::{Language, Word, Words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Keyword,
    Command,
    /// A number or a named value.
    Value,
    Text,
    Name,
    Sign,
    Comment,
}

/// The bytes of each piece of one line, in order, with its role.
pub(crate) fn highlight(line: &str, language: Language) -> Vec<(Range<usize>, Role)> {
    let Some(line) = lex(line).lines.into_iter().next() else { return Vec::new() };
    let is_assigned = |index: usize| {
        let next = line.tokens.get(index + 1).map(|token| &token.kind);
        index == 0 && matches!(next, Some(TokenKind::Sign("=" | "+=" | "-=")))
    };
    let is_member = |index: usize| index > 0 && line.tokens[index - 1].kind == TokenKind::Sign(".");
    let pieces = line.tokens.iter().enumerate().map(|(index, token)| {
        let role = match &token.kind {
            TokenKind::Word(_) if is_assigned(index) || is_member(index) => Role::Name,
            TokenKind::Word(word) => match Words::of(language).word(&word.folded) {
                None => Role::Name,
                Some(Word::Keyword(_)) => Role::Keyword,
                Some(Word::Id(id)) if Command::number_of(id).is_some() => Role::Command,
                Some(Word::Id(_)) => Role::Value,
            },
            TokenKind::Literal(Literal::Text(_)) => Role::Text,
            TokenKind::Literal(_) => Role::Value,
            TokenKind::Sign(_) | TokenKind::Wrong(_) => Role::Sign,
        };
        (token.span.range(), role)
    });
    pieces.chain(line.comment.map(|comment| (comment.range(), Role::Comment))).collect()
}
