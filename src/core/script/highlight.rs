//! Tells what each piece of a line is, for colouring. It needs no tree, so it works as one types.

use std::ops::Range;

use super::commands::Command;
use super::syntax::{Literal, Token, TokenKind, Trigger, lex};
use crate::core::locale::{Keyword, Language, Word, Words};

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
    let first = line.tokens.first().and_then(|first| Words::of(language).keyword(first.word()?));
    let is_led = matches!(first, Some(Keyword::When | Keyword::Start));
    let fits = |keyword: Keyword, index: usize| match keyword {
        Keyword::When | Keyword::Start | Keyword::Use => index == 0,
        Keyword::Until => index == 1,
        _ => Trigger::of(keyword).is_none() || index == 1 && is_led,
    };
    let pieces = line.tokens.iter().enumerate().map(|(index, token)| {
        let role = match &token.kind {
            TokenKind::Word(_) if is_assigned(index) || is_member(index) => Role::Name,
            TokenKind::Word(word) => match Words::of(language).word(&word.folded) {
                None => Role::Name,
                Some(Word::Keyword(keyword)) if !fits(keyword, index) => Role::Name,
                Some(Word::Keyword(_)) => Role::Keyword,
                Some(Word::Id(id)) if Command::number_of(id).is_some() => {
                    // One that needs arguments is a variable or an item where it has none.
                    let next = line.tokens.get(index + 1).and_then(Token::sign);
                    let is_called = index == 0 || next == Some("(") || index == 1 && is_led;
                    if is_called || Command::with_id(id).is_some_and(|it| it.takes(0)) {
                        Role::Command
                    } else {
                        Role::Name
                    }
                }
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
