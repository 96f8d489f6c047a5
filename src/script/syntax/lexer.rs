//! Splits a program into lines of tokens, in any language, forgiving what pasting does to text.

use super::{Literal, Span, SyntaxProblem};
use crate::locale::{fold, is_invisible};

pub(crate) struct Lexed<'a> {
    pub(crate) source: &'a str,
    pub(crate) lines: Vec<SourceLine>,
}

pub(crate) struct SourceLine {
    pub(crate) tokens: Vec<Token>,
    pub(crate) comment: Option<Span>,
    pub(super) indent: usize,
    /// Where the code starts, even if there is none.
    pub(crate) start: u32,
}

#[derive(Debug)]
pub(crate) struct Token {
    pub(crate) kind: TokenKind,
    pub(crate) span: Span,
    /// There is a space before it.
    pub(super) spaced: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) enum TokenKind {
    /// A word, folded.
    Word(String),
    Literal(Literal),
    /// A sign in its usual form.
    Sign(&'static str),
    Wrong(Box<SyntaxProblem>),
}

/// Every way of writing a sign, the longer ones first, and the form that the parser sees.
#[rustfmt::skip]
const SIGNS: [(&str, &str); 40] = [
    ("+=", "+="), ("-=", "-="), ("–=", "-="), ("−=", "-="), ("*=", "*="), ("/=", "/="),
    ("==", "=="), ("<>", "<>"), ("!=", "<>"), ("<=", "<="), (">=", ">="),
    ("**", "**"), ("&&", "&&"), ("||", "||"),
    ("≠", "<>"), ("≤", "<="), ("≥", ">="), ("=", "="), ("<", "<"), (">", ">"),
    ("+", "+"), ("-", "-"), ("–", "-"), ("—", "-"), ("−", "-"), ("*", "*"), ("×", "*"), ("/", "/"),
    ("(", "("), (")", ")"), ("[", "["), ("]", "]"), (",", ","), (".", "."),
    (":", ":"), (";", ";"), ("%", "%"), ("^", "**"), ("!", "!"), ("÷", "/"),
];

const DOUBLE_QUOTES: &[char] = &['"', '„', '“', '”', '»', '«'];
const SINGLE_QUOTES: &[char] = &['\'', '‚', '‘', '’'];

pub(crate) fn lex(source: &str) -> Lexed<'_> {
    let mut start = 0;
    let lines = source.split_inclusive('\n').map(|text| {
        let line = lex_line(text.trim_end(), start);
        start += text.len();
        line
    });
    Lexed { source, lines: lines.collect() }
}

pub(super) fn lex_line(text: &str, offset: usize) -> SourceLine {
    let is_space = |c: char| c.is_whitespace() || is_invisible(c);
    let at = |rest: &str| (offset + text.len() - rest.len()) as u32;
    let mut rest = text.trim_start_matches(is_space);
    let margin = text[..text.len() - rest.len()].chars().filter(|c| c.is_whitespace());
    let indent = margin.map(|c| if c == '\t' { 4 } else { 1 }).sum();
    let mut line = SourceLine { tokens: Vec::new(), comment: None, indent, start: at(rest) };
    let mut spaced = true;
    while let Some(first) = rest.chars().next() {
        if first == '#' || rest.starts_with("//") {
            line.comment = Some(Span { start: at(rest), end: at("") });
            break;
        }
        let (kind, length) = token(rest, first);
        let after = &rest[length..];
        line.tokens.push(Token { kind, span: Span { start: at(rest), end: at(after) }, spaced });
        rest = after.trim_start_matches(is_space);
        spaced = after[..after.len() - rest.len()].contains(char::is_whitespace);
    }
    line
}

/// The token that `rest` starts with, and its length in bytes.
fn token(rest: &str, first: char) -> (TokenKind, usize) {
    if first.is_ascii_digit() {
        return number(rest);
    }
    if first.is_alphabetic() || first == '_' {
        let in_word = |c: char| {
            c.is_alphanumeric()
                || c == '_'
                || is_invisible(c)
                || ('\u{300}'..'\u{370}').contains(&c)
        };
        let length = rest.find(|c| !in_word(c)).unwrap_or(rest.len());
        return (TokenKind::Word(fold(&rest[..length])), length);
    }
    if let Some(quotes) =
        [DOUBLE_QUOTES, SINGLE_QUOTES].into_iter().find(|quotes| quotes.contains(&first))
    {
        // A straight quote is closed by its like, so that the text may hold curly ones.
        let closed = (first == quotes[0]).then(|| text(rest, &quotes[..1])).flatten();
        let unclosed = || (wrong(SyntaxProblem::UnclosedText), rest.len());
        return closed.or_else(|| text(rest, quotes)).unwrap_or_else(unclosed);
    }
    if let Some((written, sign)) = SIGNS.iter().find(|(written, _)| rest.starts_with(written)) {
        return (TokenKind::Sign(sign), written.len());
    }
    let character = if first.is_control() { '\u{fffd}' } else { first }.to_string();
    let code = format!("U+{:04X}", u32::from(first));
    (wrong(SyntaxProblem::StrayCharacter { character, code }), first.len_utf8())
}

fn wrong(problem: SyntaxProblem) -> TokenKind {
    TokenKind::Wrong(Box::new(problem))
}

fn number(rest: &str) -> (TokenKind, usize) {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let whole = digits(rest);
    let (literal, length) = match rest[whole..].strip_prefix('.').map_or(0, digits) {
        0 => (rest[..whole].parse().ok().map(Literal::Whole), whole),
        decimals => {
            let real =
                rest[..whole + 1 + decimals].parse().ok().filter(|real: &f64| real.is_finite());
            (real.map(Literal::Real), whole + 1 + decimals)
        }
    };
    (literal.map_or_else(|| wrong(SyntaxProblem::HugeNumber), TokenKind::Literal), length)
}

/// Reads a quoted text that one of `closers` ends.
fn text(rest: &str, closers: &[char]) -> Option<(TokenKind, usize)> {
    let mut value = String::new();
    let mut letters = rest.char_indices().skip(1).peekable();
    while let Some((at, letter)) = letters.next() {
        if closers.contains(&letter) {
            return Some((TokenKind::Literal(Literal::Text(value)), at + letter.len_utf8()));
        }
        let escaped =
            letters.next_if(|(_, next)| letter == '\\' && matches!(next, 'n' | '"' | '\'' | '\\'));
        match (escaped, letter) {
            (Some((_, 'n')), _) => value.push('\n'),
            (Some((_, escaped)), _) => value.push(escaped),
            (None, '\u{a0}' | '\u{202f}') => value.push(' '),
            (None, letter) if is_invisible(letter) => {}
            (None, letter) => value.push(letter),
        }
    }
    None
}

impl Token {
    pub(crate) fn word(&self) -> Option<&str> {
        match &self.kind {
            TokenKind::Word(folded) => Some(folded),
            _ => None,
        }
    }

    pub(crate) fn sign(&self) -> Option<&'static str> {
        match self.kind {
            TokenKind::Sign(sign) => Some(sign),
            _ => None,
        }
    }
}
