//! Writes the fixes that errors offer, as edits of a program's text.

use crate::core::locale::Words;
use crate::core::run::Fix;
use crate::core::source::{LineIndex, Span};

/// One level of indentation.
pub(super) const INDENT: &str = "    ";

/// A program's text, with the words of its language.
#[derive(Clone, Copy)]
pub(super) struct Mender<'a> {
    pub(super) source: &'a str,
    pub(super) words: &'static Words,
}

impl Span {
    pub(super) fn replaced(self, text: impl Into<String>) -> Fix {
        Fix::new(self.range(), text)
    }

    pub(super) fn preceded(self, text: impl Into<String>) -> Fix {
        self.with_end(self.start()).replaced(text)
    }

    pub(super) fn followed(self, text: impl Into<String>) -> Fix {
        self.with_start(self.end()).replaced(text)
    }
}

impl<'a> Mender<'a> {
    pub(super) fn text(self, span: Span) -> &'a str {
        &self.source[span.range()]
    }

    /// The whole line that a span starts on, without its line end.
    fn line(self, span: Span) -> Span {
        span.with_range(LineIndex::row_around(self.source, span.start()))
    }

    /// The indentation of the line that a span starts on.
    pub(super) fn margin(self, span: Span) -> &'a str {
        let line = self.text(self.line(span));
        &line[..line.len() - line.trim_start().len()]
    }

    /// Puts a word in place of a sign or a word, with a space on each side where one is needed.
    pub(super) fn swap(self, span: Span, word: &str) -> Fix {
        let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
        let (before, after) = (&self.source[..span.start()], &self.source[span.end()..]);
        let gap = |is_needed| if is_needed { " " } else { "" };
        let first = before.ends_with(is_letter)
            && word.starts_with(|c| is_letter(c) || c == '+' || c == '-');
        let last = after.starts_with(is_letter) && word.ends_with(is_letter);
        span.replaced([gap(first), word, gap(last)].concat())
    }

    /// Deletes a piece of a line with the spaces before it, or the line if that is all it has.
    pub(super) fn delete(self, span: Span) -> Fix {
        let line = self.line(span);
        if self.text(line).trim() == self.text(span) {
            return Fix::new(line.start()..self.source.len().min(line.end() + 1), "");
        }
        let before = self.source[line.start()..span.start()].trim_end();
        let ends_word = !self.source[span.end()..].starts_with(|c: char| !c.is_whitespace());
        match ends_word && !before.is_empty() {
            true => span.with_start(line.start() + before.len()).replaced(""),
            false => span.replaced(""),
        }
    }

    /// Writes several lines in place of a statement, with its indentation.
    pub(super) fn lines(self, statement: Span, lines: &[String]) -> Fix {
        statement.replaced(lines.join(&format!("\n{}", self.margin(statement))))
    }

    /// Adds a line after the one that a span starts on.
    pub(super) fn add_line(self, after: Span, margin: &str, code: &str) -> Fix {
        self.line(after).followed(format!("\n{margin}{code}"))
    }

    /// `append list, value` in place of a statement.
    pub(super) fn append(self, statement: Span, [list, value]: [Span; 2]) -> Fix {
        let append = self.words.spell("append");
        statement.replaced(format!("{append} {}, {}", self.text(list), self.text(value)))
    }

    /// `t = upper(t)` in place of `upper t`. With no variable to take the value, it is printed.
    pub(super) fn keep_value(
        self,
        call: Span,
        name: Span,
        arguments: &[Span],
        to: Option<Span>,
    ) -> Fix {
        let start = match to {
            Some(variable) => format!("{} =", self.text(variable)),
            None => self.words.spell("print").to_owned(),
        };
        self.call_after(&start, call, name, arguments)
    }

    /// Makes a call that is a statement the value of what `start` begins.
    pub(super) fn call_after(self, start: &str, call: Span, name: Span, arguments: &[Span]) -> Fix {
        let list = arguments.first().zip(arguments.last());
        let list = list.map(|(first, last)| format!("({})", self.text(first.to(*last))));
        call.replaced(format!("{start} {}{}", self.text(name), list.unwrap_or_default()))
    }
}
