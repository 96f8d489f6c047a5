//! From text to a syntax tree and back. Nothing here knows what a name means.

mod blocks;
mod detect;
mod expression;
mod format;
mod keywords;
mod level;
mod lexer;
mod line;
mod problem;
mod tree;

pub(crate) use detect::likely_languages;
pub(crate) use level::Level;
pub(crate) use lexer::{Lexed, SourceLine, Token, TokenKind, lex, lex_file};
pub(crate) use problem::SyntaxProblem;
pub(crate) use tree::*;

use std::collections::{BTreeSet, HashSet};

use super::mending::Mender;
use super::report::Diagnostics;
use crate::core::locale::{Keyword, Language, Words};
use line::LineParser;

/// The deepest nesting of blocks, and of one expression, chains of operators included.
pub(crate) const DEEPEST_TREE: usize = 1000;

/// Builds the tree of a program. It always gives one, with what is wrong in `diagnostics`.
pub(crate) fn parse(lexed: &Lexed<'_>, language: Language, diagnostics: &mut Diagnostics) -> Tree {
    let own: HashSet<&str> = detect::own_names(lexed, language).collect();
    let own = own.into_iter().map(str::to_owned).collect();
    let mut keywords = Vec::new();
    let missing_ends = lexed.lines.iter().fold(0_usize, |open, line| {
        match LineParser::new(lexed.source, line, language, &own, &mut keywords).statement_keyword()
        {
            Some(Keyword::End) => open.saturating_sub(1),
            keyword => open + usize::from(keyword.is_some_and(Keyword::opens_block)),
        }
    });
    let mut lines = lexed.lines.iter();
    let next_line = |diagnostics: &mut Diagnostics| {
        let parser = LineParser::new(lexed.source, lines.next()?, language, &own, &mut keywords);
        Some(parser.parse(diagnostics))
    };
    let mender = Mender { source: lexed.source, words: Words::of(language) };
    let statements = blocks::nest(next_line, missing_ends, mender, diagnostics);
    Tree { language, statements, keywords, own }
}

/// Whether a text of one line reads as a statement or a header.
pub(crate) fn is_line(text: &str, language: Language, own: &BTreeSet<String>) -> bool {
    let is_right = |line| LineParser::new(text, line, language, own, &mut Vec::new()).parses();
    lex(text).lines.iter().all(is_right)
}

/// Runs one level of a walk over a tree, on a fresh stack if little is left: Windows gives 1 MB.
pub(crate) fn deeper<T>(walk: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(64 << 10, 1 << 20, walk)
}
