//! Splits a program into lines of tokens, in any language, forgiving what pasting does to text.

use std::collections::HashMap;
use std::sync::Arc;

use super::problem::SyntaxProblem;
use super::tree::{Literal, Name, Spelling};
use crate::core::locale::{fold, is_invisible, without_ligatures};
use crate::core::source::{FileId, LineIndex, Span};

pub(crate) struct Lexed<'a> {
    pub(crate) source: &'a str,
    pub(crate) lines: Vec<SourceLine>,
}

/// A line, together with those that it goes on in while a bracket is open.
pub(crate) struct SourceLine {
    pub(crate) tokens: Vec<Token>,
    /// Those between its tokens.
    pub(crate) inner_comments: Box<[Span]>,
    pub(crate) comment: Option<Span>,
    pub(crate) indent: usize,
    /// The code, without indentation and comment. With none, it is empty where that would start.
    pub(crate) code: Span,
}

#[derive(Debug)]
pub(crate) struct Token {
    pub(crate) kind: TokenKind,
    pub(crate) span: Span,
    /// There is a space before it.
    pub(crate) spaced: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) enum TokenKind {
    Word(Arc<Spelling>),
    Literal(Literal),
    /// A sign in its usual form.
    Sign(&'static str),
    Wrong(Flaw),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flaw {
    Stray(char),
    UnclosedText,
    HugeNumber,
}

#[derive(Default)]
struct Lexer<'a> {
    file: FileId,
    spellings: HashMap<&'a str, Arc<Spelling>>,
    /// The line's tokens so far, which are then moved to a vector of just their size.
    tokens: Vec<Token>,
    /// The straight quotes that the rest of the line is known not to close.
    unclosed: Vec<char>,
}

/// Every way of writing a sign, the longer ones first, and the form that the parser sees.
#[rustfmt::skip]
const SIGNS: [(&str, &str); 43] = [
    ("+=", "+="), ("-=", "-="), ("–=", "-="), ("−=", "-="), ("*=", "*="), ("/=", "/="),
    ("==", "=="), ("<>", "<>"), ("!=", "<>"), ("<=", "<="), (">=", ">="),
    ("**", "**"), ("&&", "&&"), ("||", "||"),
    ("≠", "<>"), ("≤", "<="), ("≥", ">="), ("=", "="), ("<", "<"), (">", ">"),
    ("+", "+"), ("-", "-"), ("–", "-"), ("—", "-"), ("−", "-"), ("*", "*"), ("×", "*"), ("/", "/"),
    ("(", "("), (")", ")"), ("[", "["), ("]", "]"), (",", ","), (".", "."),
    (":", ":"), (";", ";"), ("%", "%"), ("^", "**"), ("!", "!"), ("÷", "/"),
    ("·", "*"), ("⋅", "*"), ("∙", "*"),
];

/// A line with this many tokens keeps the vector that they were gathered in, to save the copy.
const LONG_LINE: usize = 1000;

const DOUBLE_QUOTES: &[char] = &['"', '„', '“', '”', '»', '«'];
const SINGLE_QUOTES: &[char] = &['\'', '‚', '‘', '’'];

/// Lexes a text that stands alone, such as one line.
pub(crate) fn lex(source: &str) -> Lexed<'_> {
    lex_file(FileId::MAIN, source)
}

pub(crate) fn lex_file(file: FileId, source: &str) -> Lexed<'_> {
    // No program is that long, but an editor colours whatever it is given.
    let source = &source[..source.floor_char_boundary(Span::FARTHEST)];
    let (mut lexer, index) = (Lexer { file, ..Lexer::default() }, LineIndex::new(source));
    let lines =
        index.lines().map(|bytes| lexer.line(source[bytes.clone()].trim_end(), bytes.start));
    Lexed { source, lines: joined(lines.collect()) }
}

/// Makes one line of those that a pair of brackets spans. A bracket that is never closed joins
/// nothing, so that its mistake stays on its own line.
fn joined(lines: Vec<SourceLine>) -> Vec<SourceLine> {
    let (mut open, mut spans) = (Vec::new(), Vec::<(usize, usize)>::new());
    for (index, line) in lines.iter().enumerate() {
        // No value starts like a line that gives a variable its value.
        if matches!(&line.tokens[..], [_, second, ..] if matches!(second.sign(), Some("+=" | "-=")))
        {
            open.clear();
        }
        for sign in line.tokens.iter().filter_map(Token::sign) {
            match sign {
                "(" | "[" => open.push(index),
                ")" | "]" => {
                    let Some(mut first) = open.pop().filter(|first| *first < index) else {
                        continue;
                    };
                    while let Some((earlier, _)) = spans.pop_if(|(_, last)| *last >= first) {
                        first = first.min(earlier);
                    }
                    spans.push((first, index));
                }
                _ => {}
            }
        }
    }
    if spans.is_empty() {
        return lines;
    }
    let (mut whole, mut lines) = (Vec::new(), lines.into_iter());
    let mut taken = 0;
    for (first, last) in spans {
        whole.extend(lines.by_ref().take(first + 1 - taken));
        let (Some(line), mut comments) = (whole.last_mut(), Vec::new()) else { break };
        for next in lines.by_ref().take(last - first) {
            comments.extend(std::mem::replace(&mut line.comment, next.comment));
            line.tokens.extend(next.tokens);
            line.code = line.code.to(next.code);
        }
        (line.inner_comments, taken) = (comments.into(), last + 1);
    }
    whole.extend(lines);
    whole
}

impl<'a> Lexer<'a> {
    fn line(&mut self, text: &'a str, offset: usize) -> SourceLine {
        let is_space = |c: char| c.is_whitespace() || is_invisible(c);
        let at = |rest: &str| offset + text.len() - rest.len();
        let mut rest = text.trim_start_matches(is_space);
        let margin = text[..text.len() - rest.len()].chars().filter(|c| c.is_whitespace());
        let indent = margin.map(|c| if c == '\t' { 4 } else { 1 }).sum();
        let (start, mut comment, mut spaced) = (at(rest), None, true);
        self.unclosed.clear();
        while let Some(first) = rest.chars().next() {
            if first == '#' || rest.starts_with("//") {
                comment = Some(Span::new(self.file, at(rest)..at("")));
                break;
            }
            let (kind, length) = self.token(rest, first);
            let after = &rest[length..];
            let span = Span::new(self.file, at(rest)..at(after));
            self.tokens.push(Token { kind, span, spaced });
            rest = after.trim_start_matches(is_space);
            spaced = after[..after.len() - rest.len()].contains(char::is_whitespace);
        }
        let mut tokens = match self.tokens.len() {
            ..LONG_LINE => self.tokens.drain(..).collect(),
            _ => std::mem::take(&mut self.tokens),
        };
        tokens.shrink_to_fit();
        let code = Span::new(self.file, start..tokens.last().map_or(start, |last| last.span.end()));
        SourceLine { tokens, inner_comments: Box::default(), comment, indent, code }
    }

    /// The token that `rest` starts with, and its length in bytes.
    fn token(&mut self, rest: &'a str, first: char) -> (TokenKind, usize) {
        if first.is_ascii_digit() {
            return number(rest);
        }
        if first.is_alphabetic() || first == '_' {
            return self.word(rest);
        }
        if let Some(quotes) =
            [DOUBLE_QUOTES, SINGLE_QUOTES].into_iter().find(|quotes| quotes.contains(&first))
        {
            // A straight quote is closed by its like, so that the text may hold curly ones.
            if first == quotes[0] && !self.unclosed.contains(&first) {
                match text(rest, &quotes[..1]) {
                    Some(closed) => return closed,
                    None => self.unclosed.push(first),
                }
            }
            return text(rest, quotes)
                .unwrap_or((TokenKind::Wrong(Flaw::UnclosedText), rest.len()));
        }
        let byte = rest.as_bytes()[0];
        let is_here = |sign: &str| sign.as_bytes()[0] == byte && rest.starts_with(sign);
        match SIGNS.iter().find(|(written, _)| is_here(written)) {
            Some((written, sign)) => (TokenKind::Sign(sign), written.len()),
            None => (TokenKind::Wrong(Flaw::Stray(first)), first.len_utf8()),
        }
    }

    fn word(&mut self, rest: &'a str) -> (TokenKind, usize) {
        let in_word = |c: char| {
            c.is_alphanumeric()
                || c == '_'
                || is_invisible(c)
                || ('\u{300}'..'\u{370}').contains(&c)
        };
        let text = &rest[..rest.find(|c| !in_word(c)).unwrap_or(rest.len())];
        let new = || Arc::new(Spelling { text: text.to_owned(), folded: fold(text) });
        (TokenKind::Word(Arc::clone(self.spellings.entry(text).or_insert_with(new))), text.len())
    }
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
    (literal.map_or(TokenKind::Wrong(Flaw::HugeNumber), TokenKind::Literal), length)
}

/// Reads a quoted text that one of `closers` ends.
fn text(rest: &str, closers: &[char]) -> Option<(TokenKind, usize)> {
    let mut value = String::new();
    let mut letters = rest.char_indices().skip(1).peekable();
    while let Some((at, letter)) = letters.next() {
        if closers.contains(&letter) {
            if let Some(stray) = value.chars().find(|c| *c < ' ' && !c.is_whitespace()) {
                return Some((TokenKind::Wrong(Flaw::Stray(stray)), at + letter.len_utf8()));
            }
            return Some((
                TokenKind::Literal(Literal::Text(without_ligatures(&value).into_owned())),
                at + letter.len_utf8(),
            ));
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

impl Flaw {
    pub(super) fn problem(self) -> SyntaxProblem {
        match self {
            Self::Stray(stray) => SyntaxProblem::StrayCharacter {
                character: if stray.is_control() { '\u{fffd}' } else { stray }.to_string(),
                code: format!("U+{:04X}", u32::from(stray)),
            },
            Self::UnclosedText => SyntaxProblem::UnclosedText,
            Self::HugeNumber => SyntaxProblem::HugeNumber,
        }
    }
}

impl Token {
    pub(super) fn name(&self) -> Option<Name> {
        let TokenKind::Word(spelling) = &self.kind else { return None };
        Some(Name { spelling: Arc::clone(spelling), span: self.span })
    }

    /// The word, folded.
    pub(crate) fn word(&self) -> Option<&str> {
        match &self.kind {
            TokenKind::Word(spelling) => Some(&spelling.folded),
            _ => None,
        }
    }

    pub(crate) fn is_number(&self) -> bool {
        matches!(self.kind, TokenKind::Literal(Literal::Whole(_) | Literal::Real(_)))
    }

    pub(crate) fn sign(&self) -> Option<&'static str> {
        match self.kind {
            TokenKind::Sign(sign) => Some(sign),
            _ => None,
        }
    }
}
