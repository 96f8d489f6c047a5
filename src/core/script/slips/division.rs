//! Finds the `//` that is meant to divide, as in Python, where it starts a comment.

use std::collections::{BTreeSet, HashSet};

use super::Slip;
use crate::core::locale::{Keyword, fold};
use crate::core::script::Script;
use crate::core::script::commands::{Command, Gives};
use crate::core::script::report::Diagnostic;
use crate::core::script::syntax::{Literal, Token, TokenKind, is_line, lex};
use crate::core::source::Span;

struct Reader<'a> {
    script: &'a Script,
    /// Folded.
    variables: HashSet<String>,
    /// Where the errors so far start.
    errors: BTreeSet<usize>,
    /// Where those comments start that are inside a pair of brackets.
    inner: BTreeSet<usize>,
}

impl Script {
    /// Reports each comment that reads as the rest of its line's calculation.
    pub(in crate::core::script) fn find_divisions(&mut self) {
        let (source, mut reader, mut found) = (&*self.code.source, None, Vec::new());
        for bytes in source.line_index().lines() {
            let (line, place) = (&source[bytes.clone()], Span::new(source.id(), bytes));
            if line.contains("//") && !line.trim_start().starts_with("//") {
                found.extend(reader.get_or_insert_with(|| Reader::new(self)).division(line, place));
            }
            if found.len() > Diagnostic::MOST {
                break;
            }
        }
        found.into_iter().for_each(|error| self.diagnostics.add(error));
    }
}

impl<'a> Reader<'a> {
    fn new(script: &'a Script) -> Self {
        let names = script.code.helpers.iter().flat_map(|helper| &helper.variables);
        let errors = script.diagnostics.sorted().iter().map(|error| error.span.start).collect();
        let spreads = script
            .source()
            .lines()
            .any(|line| line.matches(['(', '[']).count() > line.matches([')', ']']).count());
        let lines = lex(if spreads { script.source() } else { "" }).lines;
        let inner =
            lines.iter().flat_map(|line| &line.inner_comments).map(|it| it.start()).collect();
        Self { script, variables: names.map(|name| fold(name)).collect(), errors, inner }
    }

    fn division(&self, text: &str, place: Span) -> Option<Diagnostic> {
        let start = place.start();
        let line = lex(text).lines.pop()?;
        let at = line.comment?.start();
        let (before, rest) = (&text[..at], text[at..].strip_prefix("//")?);
        let (code, after) = (&line.tokens[..], lex(rest).lines.pop()?);
        let mender = self.script.code.mender();
        let (div, slashes) =
            (mender.words.spell(Keyword::Div.id()), place.with_range(start + at..start + at + 2));
        let slip = Slip::Divides { div: div.into() };
        let is_wrong = self.errors.range(start..start + at).next().is_some();
        if let Some(divisor) = rest.strip_prefix('=').filter(|_| is_wrong && !code.is_empty()) {
            let (target, gap) = (before.trim(), if divisor.starts_with(' ') { "" } else { " " });
            let fix =
                slashes.with_end(slashes.end() + 1).replaced(format!("= {target} {div}{gap}"));
            return Some(Diagnostic::error(slashes, slip, [fix]));
        }
        let lists = after.comment.is_none()
            && after.tokens.iter().all(|token| token.is_number() || token.sign() == Some(","));
        let calculation = &rest[..after.tokens.last()?.span.end()];
        let ours =
            calculation.trim_end_matches([':', ';']).replace("**", "*").replace(['%', '^'], "*");
        let repeats_code =
            after.tokens.len() > 1 && before.trim_end().ends_with(calculation.trim());
        let has_more = has_outer_comma(&after.tokens);
        let prints = code.first()?.word().and_then(|word| mender.words.id(word)) == Some("print");
        let reads = |line: String| is_line(&line, self.script.language(), &self.script.tree.own);
        let is_calculation = match self.inner.contains(&(start + at)) {
            true => reads(format!("_ = [_ {div} {ours}]")),
            false => code.len() > 1 && reads(format!("{before} {div} {ours}")),
        };
        (self.may_divide(code, &after.tokens)
            && !repeats_code
            && (!has_more || is_wrong || prints && !lists)
            && is_calculation)
            .then(|| {
                Diagnostic::error(slashes, slip, [mender.swap(slashes, div), slashes.replaced("#")])
            })
    }

    /// Whether the code ends in a number, and the comment has only what a calculation has.
    fn may_divide(&self, code: &[Token], comment: &[Token]) -> bool {
        let ([first, ..], [.., last], [divisor, ..]) = (code, code, comment) else { return false };
        let is_member = |tokens: &[Token], index: usize| {
            index > 1 && tokens[index - 1].sign() == Some(".") && !tokens[index - 2].is_number()
        };
        let is_dividend = last.is_number()
            || matches!(last.sign(), Some(")" | "]"))
            || is_member(code, code.len() - 1)
            || self.is_value(last);
        // A number is often followed by the name of what it is.
        let is_label =
            last.is_number() && divisor.word().is_some() && divisor.word() == first.word()
                || last.kind == TokenKind::Literal(Literal::Whole(0));
        let is_called = |index: usize| {
            comment.get(index + 1).is_some_and(|next| next.sign() == Some("(") && !next.spaced)
        };
        let is_known = |(index, token): (usize, &Token)| {
            let Some(word) = token.word() else { return true };
            let known = self.script.code.mender().words.word(word);
            let is_keyword =
                known.is_some_and(|known| index > 0 && Command::with_id(known.id()).is_none());
            self.is_value(token)
                || is_member(comment, index)
                || is_keyword
                || is_called(index)
                || known == Some(Keyword::SelfValue.into())
        };
        is_dividend
            && !is_label
            && !matches!(divisor.kind, TokenKind::Literal(Literal::Text(_)) | TokenKind::Sign("["))
            && comment.iter().enumerate().all(is_known)
    }

    /// A variable, or a built-in value whose name is no everyday word, such as `screen_width`.
    fn is_value(&self, token: &Token) -> bool {
        let Some(word) = token.word() else { return false };
        let id = self.script.code.mender().words.id(word).unwrap_or_default();
        let gives = Command::with_id(id)
            .is_some_and(|command| command.gives == Gives::Value && command.takes(0));
        self.variables.contains(word) || id == "pi" || gives && (id.contains('_') || id == "time")
    }
}

fn has_outer_comma(tokens: &[Token]) -> bool {
    let mut depth = 0;
    tokens.iter().filter_map(Token::sign).any(|sign| {
        depth += i32::from(matches!(sign, "(" | "[")) - i32::from(matches!(sign, ")" | "]"));
        depth == 0 && sign == ","
    })
}
