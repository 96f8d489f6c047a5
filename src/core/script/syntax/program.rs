//! Parses a whole program, line by line.

use std::collections::HashSet;

use super::lexer::{Lexed, lex};
use super::parser::LineParser;
use super::tree::{OwnNames, Tree};
use super::{blocks, detect};
use crate::core::locale::{Keyword, Language, Words};
use crate::core::script::mending::Mender;
use crate::core::script::report::Diagnostics;

/// Builds the tree of a program. It always gives one, with what is wrong in `diagnostics`.
/// `own` starts as the names that come from used files.
pub(crate) fn parse(
    lexed: &Lexed<'_>,
    language: Language,
    mut own: OwnNames,
    diagnostics: &mut Diagnostics,
) -> Tree {
    let names: HashSet<&str> = detect::own_names(lexed, language).collect();
    own.all.extend(names.into_iter().map(str::to_owned));
    own.helpers.extend(detect::helper_names(lexed, language).map(str::to_owned));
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
pub(crate) fn is_line(text: &str, language: Language, own: &OwnNames) -> bool {
    let is_right = |line| LineParser::new(text, line, language, own, &mut Vec::new()).parses();
    lex(text).lines.iter().all(is_right)
}
