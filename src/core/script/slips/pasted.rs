//! What comes along when a program is copied from a page, or typed as a page has it.

use super::Slip;
use super::beginners::quoted;
use super::line::{Found, WrongLine, found};
use crate::core::run::Fix;
use crate::core::script::Script;
use crate::core::script::syntax::{Lexed, Literal, SourceLine, SyntaxProblem, TokenKind};
use crate::core::source::Span;

const APOSTROPHES: [char; 2] = ['\'', '’'];

/// The number that a line starts with, and its span with the `.`, `:`, `)` or `|` after it.
fn line_number(line: &SourceLine, source: &str) -> Option<(i64, Span)> {
    let first = line.tokens.first()?;
    let TokenKind::Literal(Literal::Whole(number)) = first.kind else { return None };
    let mark = line
        .tokens
        .get(1)
        .filter(|mark| matches!(&source[mark.span.range()], "." | ":" | ")" | "|"));
    let span = first.span.to(mark.unwrap_or(first).span);
    let gap = source[span.end()..].starts_with([' ', '\t']);
    Some((number, span.with_end(span.end() + usize::from(gap))))
}

impl Script {
    /// One error for all the lines that start with rising numbers.
    pub(super) fn line_numbers(&self, lexed: &Lexed<'_>) -> Found {
        let numbers: Vec<_> =
            lexed.lines.iter().filter_map(|line| line_number(line, lexed.source)).collect();
        (numbers.len() > 1 && numbers.is_sorted_by(|one, next| one.0 < next.0)).then_some(())?;
        let fix: Fix = numbers.iter().map(|(_, span)| span.replaced("")).collect();
        found(numbers[0].1, Slip::LineNumbers, [fix])
    }
}

impl WrongLine<'_> {
    /// `3 step`, as the 1997 Baltík counts, or one line's number.
    pub(super) fn leading_number(&self) -> Found {
        let command = 1 + usize::from(self.whole(0).and(self.sign(1)) == Some("."));
        self.whole(0).and(self.id(command))?;
        let (count, line) = (self.text(0..1)?, self.text(command..self.len())?);
        let counted =
            (self.len() == 2 && self.id(1) == Some("step")).then(|| format!("{line} {count}"));
        let span = self.span(0..self.len());
        let fixes = counted.into_iter().chain([line.to_owned()]).map(|line| span.replaced(line));
        found(self.tokens[0].span, SyntaxProblem::NotStatement, fixes)
    }

    /// `'it's me'`, and Pascal's `'it''s me'`.
    pub(super) fn apostrophe(&self) -> Found {
        let is_cut = |index: &usize| {
            let text = self.mender.text(self.tokens[*index].span);
            text.starts_with(['\'', '‘', '‚'])
                && text.ends_with(APOSTROPHES)
                && self
                    .tokens
                    .get(index + 1)
                    .is_some_and(|next| !next.spaced && next.sign().is_none())
        };
        let first = (0..self.len()).find(is_cut)?;
        let rest = self.span(first..self.len());
        let text = self.mender.text(rest);
        let (last, quote) =
            text.char_indices().rfind(|(_, letter)| APOSTROPHES.contains(letter))?;
        let inside = text.get(text.chars().next()?.len_utf8()..last)?.replace("''", "'");
        let span = rest.with_end(rest.start() + last + quote.len_utf8());
        found(span, Slip::Apostrophe, [span.replaced(quoted(&inside))])
    }

    /// `1 000`.
    pub(super) fn thousands(&self) -> Found {
        let is_group = |index: &usize| {
            self.whole(*index).is_some() && self.tokens[*index].span.range().len() == 3
        };
        let first = self
            .at
            .checked_sub(1)
            .filter(|first| self.whole(*first).is_some() && is_group(&self.at))?;
        let end = self.at + (self.at..self.len()).take_while(is_group).count();
        let pieces: Vec<_> = (first..end).filter_map(|index| self.text(index..index + 1)).collect();
        let span = self.span(first..end);
        found(span, Slip::Thousands, ["", ", "].map(|between| span.replaced(pieces.join(between))))
    }
}
