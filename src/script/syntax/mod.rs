//! From text to a syntax tree and back. Nothing here knows what a name means.

mod blocks;
mod detect;
mod expression;
mod format;
mod lexer;
mod line;
mod problem;
mod tree;

pub(crate) use detect::likely_languages;
pub(crate) use lexer::{Lexed, Token, TokenKind, lex};
pub(crate) use line::STATEMENT_KEYWORDS;
pub(crate) use problem::SyntaxProblem;
pub(crate) use tree::*;

use super::report::Diagnostics;
use crate::locale::Language;

/// The deepest nesting of blocks, and of one expression, chains of operators included.
pub(crate) const DEEPEST_TREE: usize = 1000;

/// Builds the tree of a program. It always gives one, with what is wrong in `diagnostics`.
pub(crate) fn parse(lexed: &Lexed<'_>, language: Language, diagnostics: &mut Diagnostics) -> Tree {
    let own = detect::own_names(lexed, language);
    let mut keywords = Vec::new();
    let lines = lexed.lines.iter().map(|line| {
        line::LineParser::new(lexed.source, line, language, &own, &mut keywords).parse(diagnostics)
    });
    let lines = lines.collect();
    let statements = blocks::nest(lines, language, diagnostics);
    Tree { language, statements, keywords, own }
}

/// Runs one level of a walk over a tree, on a fresh stack if little is left: Windows gives 1 MB.
pub(crate) fn deeper<T>(walk: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(64 << 10, 1 << 20, walk)
}
