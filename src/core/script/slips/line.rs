//! A line with a mistake in it, and the ways to look at its tokens.

use std::ops::Range;

use crate::core::bank::Assets;
use crate::core::locale::{Keyword, Message, Word};
use crate::core::run::Fix;
use crate::core::script::Script;
use crate::core::script::commands::Command;
use crate::core::script::mending::Mender;
use crate::core::script::report::Diagnostic;
use crate::core::script::syntax::{Literal, SourceLine, SyntaxProblem, Token, TokenKind};
use crate::core::source::Span;

/// Nobody types a line of more tokens, and some slips take time by their square.
const LONGEST_LINE: usize = 500;

pub(super) type Found = Option<Diagnostic>;

pub(super) struct WrongLine<'a> {
    pub(super) script: &'a Script,
    pub(super) assets: &'a Assets,
    pub(super) mender: Mender<'a>,
    pub(super) above: &'a [SourceLine],
    pub(super) tokens: &'a [Token],
    /// The line's first error, and the token that it starts at.
    pub(super) error: &'a Diagnostic,
    pub(super) at: usize,
    /// It starts a block that has no `end`.
    pub(super) lacks_end: bool,
}

impl<'a> WrongLine<'a> {
    /// The last of some lines, if `error` starts at one of its tokens.
    pub(super) fn new(
        script: &'a Script,
        assets: &'a Assets,
        lines: &'a [SourceLine],
        error: &'a Diagnostic,
        lacks_end: bool,
    ) -> Option<Self> {
        let (SourceLine { tokens, .. }, above) = lines.split_last()?;
        let at = tokens.iter().position(|token| token.span.start() == error.span.start)?;
        (tokens.len() <= LONGEST_LINE && !error.is("syntax-too-deep")).then_some(Self {
            script,
            assets,
            mender: script.code.mender(),
            above,
            tokens,
            error,
            at,
            lacks_end,
        })
    }

    pub(super) fn len(&self) -> usize {
        self.tokens.len()
    }

    /// The word at an index, folded.
    pub(super) fn word(&self, index: usize) -> Option<&'a str> {
        self.tokens.get(index)?.word()
    }

    /// The word at an index, unless it is a name of the program's own.
    pub(super) fn strange_word(&self, index: usize) -> Option<&'a str> {
        self.word(index).filter(|word| !self.is_own(word))
    }

    pub(super) fn sign(&self, index: usize) -> Option<&'static str> {
        self.tokens.get(index)?.sign()
    }

    pub(super) fn whole(&self, index: usize) -> Option<i64> {
        match self.tokens.get(index)?.kind {
            TokenKind::Literal(Literal::Whole(whole)) => Some(whole),
            _ => None,
        }
    }

    pub(super) fn is_own(&self, word: &str) -> bool {
        self.script.tree.own.contains(word)
    }

    /// The id of a built-in word that the program does not hide.
    pub(super) fn id(&self, index: usize) -> Option<&'static str> {
        self.mender.words.id(self.strange_word(index)?)
    }

    pub(super) fn keyword(&self, index: usize) -> Option<Keyword> {
        self.mender.words.keyword(self.strange_word(index)?)
    }

    pub(super) fn command(&self, index: usize) -> Option<&'static Command> {
        Command::with_id(self.id(index)?)
    }

    pub(super) fn is_unknown(&self, index: usize) -> bool {
        self.strange_word(index).is_some() && self.id(index).is_none()
    }

    pub(super) fn spell(&self, word: impl Into<Word>) -> &'static str {
        self.mender.words.spell(word.into().id())
    }

    /// The span of some tokens, of which there is at least one.
    pub(super) fn span(&self, tokens: Range<usize>) -> Span {
        self.tokens[tokens.start].span.to(self.tokens[tokens.end - 1].span)
    }

    /// The text of some tokens, if there are any.
    pub(super) fn text(&self, tokens: Range<usize>) -> Option<&'a str> {
        (!tokens.is_empty() && tokens.end <= self.len())
            .then(|| self.mender.text(self.span(tokens)))
    }

    /// How many tokens there are before the `:` or `;` that other languages end a line with.
    pub(super) fn end(&self) -> usize {
        self.len() - usize::from(matches!(self.sign(self.len() - 1), Some(":" | ";")))
    }

    /// The indexes of the tokens that are in no brackets, other than those around all of them.
    pub(super) fn outer(&self, tokens: Range<usize>) -> impl Iterator<Item = usize> {
        let mut depth = 0;
        tokens.filter(move |index| {
            let before = depth;
            depth += self.depth_change(*index);
            before <= 0 || depth <= 0
        })
    }

    fn depth_change(&self, index: usize) -> i32 {
        match self.sign(index) {
            Some("(" | "[") => 1,
            Some(")" | "]") => -1,
            _ => 0,
        }
    }

    /// The bracket that closes the one at an index.
    pub(super) fn closing(&self, opening: usize) -> Option<usize> {
        self.outer(opening..self.len()).nth(1).filter(|_| self.depth_change(opening) > 0)
    }

    /// The bracket that is open at an index.
    pub(super) fn opening(&self, inside: usize) -> Option<usize> {
        let mut depth = 0;
        (0..inside).rev().find(|index| {
            depth += self.depth_change(*index);
            depth > 0
        })
    }

    /// The runs of tokens between the outer signs of one kind.
    pub(super) fn split(&self, tokens: Range<usize>, sign: &str) -> Vec<Range<usize>> {
        let ends = self.outer(tokens.clone()).filter(|index| self.sign(*index) == Some(sign));
        let mut start = tokens.start;
        ends.chain([tokens.end]).map(|end| std::mem::replace(&mut start, end + 1)..end).collect()
    }

    /// Where the operand that ends just before an index starts.
    pub(super) fn operand_before(&self, end: usize) -> Option<usize> {
        let mut start = end.checked_sub(1)?;
        loop {
            let before = match self.sign(start) {
                Some(")" | "]") => {
                    start = self.opening(start)?;
                    let is_applied = !self.tokens[start].spaced;
                    start.checked_sub(1).filter(|before| {
                        is_applied && matches!(self.sign(*before), None | Some(")" | "]"))
                    })
                }
                Some(_) => return None,
                None => start.checked_sub(2).filter(|_| self.sign(start - 1) == Some(".")),
            };
            let Some(before) = before else { return Some(start) };
            start = before;
        }
    }

    /// Where the operand that starts at an index ends.
    pub(super) fn operand_after(&self, start: usize) -> Option<usize> {
        let start = start + usize::from(self.sign(start) == Some("-"));
        let mut end = match self.tokens.get(start)?.sign() {
            Some(_) => self.closing(start)? + 1,
            None => start + 1,
        };
        loop {
            end = match self.sign(end) {
                Some("(" | "[") => self.closing(end)? + 1,
                Some(".") if self.word(end + 1).is_some() => end + 2,
                _ => return Some(end),
            };
        }
    }

    /// A slip in some tokens, which `text` is to replace.
    pub(super) fn replacing(
        &self,
        tokens: Range<usize>,
        slip: impl Into<Message>,
        text: &str,
    ) -> Found {
        let span = self.span(tokens);
        found(span, slip, [self.mender.swap(span, text)])
    }

    /// A slip in the whole line, which `lines` are to replace.
    pub(super) fn rewriting(&self, slip: impl Into<Message>, lines: &[String]) -> Found {
        let span = self.span(0..self.len());
        found(span, slip, [self.mender.lines(span, lines)])
    }

    /// The message that some tokens are not of this language, and which word or sign is.
    pub(super) fn foreign(&self, tokens: Range<usize>, instead: &str) -> SyntaxProblem {
        SyntaxProblem::UseInstead {
            found: self.text(tokens).unwrap_or_default().into(),
            instead: instead.into(),
        }
    }

    pub(super) fn use_instead(&self, tokens: Range<usize>, instead: &str) -> Found {
        self.replacing(tokens.clone(), self.foreign(tokens, instead), instead)
    }
}

pub(super) fn found(
    span: Span,
    slip: impl Into<Message>,
    fixes: impl IntoIterator<Item = Fix>,
) -> Found {
    Some(Diagnostic::error(span, slip, fixes))
}
