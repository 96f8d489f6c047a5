//! The parser's place among the tokens of one line, and its errors there.

use super::lexer::{SourceLine, Token};
use super::problem::SyntaxProblem;
use super::tree::{Name, OwnNames};
use crate::core::locale::{Keyword, Language, Message, Words};
use crate::core::source::Span;

pub(super) type Parse<T> = Result<T, Box<(Span, SyntaxProblem)>>;

pub(super) struct LineParser<'a> {
    pub(super) source: &'a str,
    pub(super) line: &'a SourceLine,
    pub(super) words: &'static Words,
    pub(super) own: &'a OwnNames,
    keywords: &'a mut Vec<(Span, Keyword)>,
    pub(super) next: usize,
    /// How many expressions are open around the next token.
    pub(super) nesting: usize,
}

impl<'a> LineParser<'a> {
    pub(super) fn new(
        source: &'a str,
        line: &'a SourceLine,
        language: Language,
        own: &'a OwnNames,
        keywords: &'a mut Vec<(Span, Keyword)>,
    ) -> Self {
        Self { source, line, words: Words::of(language), own, keywords, next: 0, nesting: 0 }
    }

    pub(super) fn peek(&self, ahead: usize) -> Option<&'a Token> {
        self.line.tokens.get(self.next + ahead)
    }

    pub(super) fn at_end(&self) -> bool {
        self.peek(0).is_none()
    }

    /// The span of the token that was taken last.
    pub(super) fn previous(&self) -> Span {
        self.line.tokens[self.next.saturating_sub(1)].span
    }

    pub(super) fn text(&self, span: Span) -> String {
        self.source[span.range()].to_owned()
    }

    pub(super) fn eat(&mut self, sign: &str) -> bool {
        let found = self.peek(0).and_then(Token::sign) == Some(sign);
        self.next += usize::from(found);
        found
    }

    pub(super) fn expect(&mut self, sign: &str) -> Parse<()> {
        if self.eat(sign) { Ok(()) } else { Err(self.unexpected(Some(quoted(sign)))) }
    }

    /// The keyword that the word `ahead` is in the program's language.
    pub(super) fn keyword_at(&self, ahead: usize) -> Option<Keyword> {
        self.words.keyword(self.peek(ahead)?.word()?)
    }

    pub(super) fn take_keyword(&mut self, keyword: Keyword) {
        self.next += 1;
        self.keywords.push((self.previous(), keyword));
    }

    pub(super) fn eat_keyword(&mut self, keyword: Keyword) -> bool {
        let found = self.keyword_at(0) == Some(keyword);
        if found {
            self.take_keyword(keyword);
        }
        found
    }

    pub(super) fn name(&mut self) -> Parse<Name> {
        let Some(name) = self.peek(0).and_then(Token::name) else {
            return Err(self.unexpected(Some(Message::new("wanted-name"))));
        };
        self.next += 1;
        Ok(name)
    }

    /// The error for the next token, with a hint where it is a known slip.
    pub(super) fn unexpected(&self, wanted: Option<Message>) -> Box<(Span, SyntaxProblem)> {
        let Some(token) = self.peek(0) else {
            let wanted = wanted.unwrap_or_else(|| Message::new("wanted-value"));
            return Box::new((self.previous(), SyntaxProblem::EndsEarly { wanted }));
        };
        if let Some(hint) = self.decimal_comma() {
            return Box::new(hint);
        }
        let found = self.text(token.span);
        let instead = |keyword: Keyword| SyntaxProblem::UseInstead {
            found: found.clone(),
            instead: self.words.spell(keyword.id()).to_owned(),
        };
        let problem = match (token.sign(), wanted) {
            (Some("%"), _) => instead(Keyword::Mod),
            (Some("&&"), _) => instead(Keyword::And),
            (Some("||"), _) => instead(Keyword::Or),
            (Some("!"), _) => instead(Keyword::Not),
            (Some(":" | ";" | "."), _) if self.peek(1).is_none() => {
                SyntaxProblem::LeaveOut { found }
            }
            (_, Some(wanted)) => SyntaxProblem::Expected { wanted, found },
            (_, None) => SyntaxProblem::Unexpected { found },
        };
        Box::new((token.span, problem))
    }

    /// The hint for a comma that stands between two whole numbers with no space, as in `3,14`.
    fn decimal_comma(&self) -> Option<(Span, SyntaxProblem)> {
        let span = self.previous().to(self.peek(1)?.span);
        SyntaxProblem::decimal_comma(&self.source[span.range()]).map(|problem| (span, problem))
    }
}

pub(super) fn quoted(text: &str) -> Message {
    Message::new("wanted-word").with("word", text)
}
