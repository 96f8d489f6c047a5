//! From text to a syntax tree and back. Nothing here knows what a name means.

mod blocks;
mod depth;
mod detect;
mod expression;
mod format;
mod keywords;
mod level;
mod lexer;
mod line;
mod parser;
mod problem;
mod program;
mod tree;

#[cfg(test)]
pub(crate) use depth::DEEPEST_TREE;
pub(crate) use depth::deeper;
pub(crate) use detect::{likely_languages, used_file};
pub(crate) use level::Level;
pub(crate) use lexer::{Lexed, SourceLine, Token, TokenKind, lex, lex_file};
pub(crate) use problem::SyntaxProblem;
pub(crate) use program::{is_line, parse};
pub(crate) use tree::*;
