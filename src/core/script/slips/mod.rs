//! Recognises the slips that pupils make, and says what to write instead. Apart from a `//` that is
//! meant to divide, it looks only at lines that are already wrong.

mod beginners;
mod division;
mod expressions;
mod line;
mod pasted;
mod scratch;
mod statements;

use std::collections::BTreeSet;

use super::Script;
use super::report::Diagnostic;
use super::syntax::Lexed;
use super::using::Loader;
use crate::core::locale::{Keyword, Message, Words, fold, problems};
use crate::core::run::Fix;
use crate::core::source::Source;
use line::WrongLine;

problems! {
    /// What was probably meant.
    enum Slip {
        OneWord { instead: String } = "slip-one-word",
        Space { instead: String } = "slip-space",
        Braces { end: String } = "slip-braces",
        Brackets { name: String } = "slip-brackets",
        OwnLine { name: String } = "slip-own-line",
        Quotes { text: String } = "slip-quotes",
        NoQuotes { name: String } = "slip-no-quotes",
        KeyName { name: String } = "slip-key-name",
        Usage { name: String, usage: String } = "slip-usage",
        Direction { wanted: Message } = "slip-direction",
        Divides { div: String } = "slip-divides",
        NotNeeded { found: String } = "slip-not-needed",
        NoDeclaration = "slip-no-declaration",
        OneVariable = "slip-one-variable",
        ThirdVariable = "slip-third-variable",
        Until { found: String, instead: String } = "slip-until",
        Counting { instead: String } = "slip-counting",
        Body { end: String } = "slip-body",
        Indexes = "slip-indexes",
        Formatted = "slip-formatted",
        Answer { ask: String } = "slip-answer",
        Apostrophe = "slip-apostrophe",
        Thousands = "slip-thousands",
        HalfComparison = "slip-half-comparison",
        Times = "slip-times",
        LineNumbers = "slip-line-numbers",
    }
}

/// A longer program, in bytes, is not read again to see which errors a slip has caused.
const LONGEST_REREAD: usize = 256 << 10;

impl Script {
    /// Replaces the errors of each line that has a known slip with one that names it.
    pub(super) fn name_slips(&mut self, lexed: &Lexed<'_>, loader: &mut Loader<'_>) {
        let assets = loader.assets;
        let mut errors = self.diagnostics.take_errors();
        let line_of = |error: &Diagnostic| {
            lexed.lines.partition_point(|line| line.code.start() <= error.span.start)
        };
        // A missing `end` is no mistake in the line that it points at.
        let place = |error: &Diagnostic| (line_of(error), error.is("syntax-missing-end"));
        errors.sort_by_key(|error| (place(error), error.span.start));
        errors.dedup_by_key(|error| (place(error), error.span.start));
        let (mut slips, mut others) = (Vec::new(), Vec::new());
        let unended: BTreeSet<_> = errors
            .iter()
            .map(place)
            .filter_map(|(line, is_open)| is_open.then_some(line))
            .collect();
        let numbered = self.line_numbers(lexed);
        for errors in errors.chunk_by(|a, b| place(a) == place(b)) {
            let (error, (line, is_open)) = (&errors[0], place(&errors[0]));
            if numbered.is_some() && error.is("syntax-not-statement") {
                continue;
            }
            let divides = errors.iter().find(|error| error.is("slip-divides")).cloned();
            let wrong =
                WrongLine::new(self, assets, &lexed.lines[..line], error, unended.contains(&line))
                    .filter(|_| !is_open);
            match divides.or_else(|| wrong?.slip()) {
                Some(slip) => slips.push(slip),
                None if self.is_keyword_misspelt(error) => slips.push(error.clone()),
                None => others.extend_from_slice(errors),
            }
        }
        slips.extend(numbered);
        self.drop_consequences(&slips, &mut others, loader);
        slips.into_iter().chain(others).for_each(|error| self.diagnostics.add(error));
    }

    fn is_keyword_misspelt(&self, error: &Diagnostic) -> bool {
        let meant = error.fixes.first().and_then(|fix| fix.edits().first());
        let keyword = meant.and_then(|(_, word)| Words::of(self.language()).keyword(&fold(word)));
        keyword.is_some_and(Keyword::is_reserved)
    }

    /// A slip in a block's first line makes its `end` wrong too, and every call of a helper that it
    /// defines. Only the errors that outlast the slips' fixes are kept.
    fn drop_consequences(
        &self,
        slips: &[Diagnostic],
        others: &mut Vec<Diagnostic>,
        loader: &mut Loader<'_>,
    ) {
        let fix: Fix = slips.iter().filter_map(|slip| slip.fixes.first().cloned()).collect();
        if others.is_empty() || fix.edits().is_empty() || self.source().len() > LONGEST_REREAD {
            return;
        }
        let mended = Source::new(self.file().id(), &fix.apply(self.source()));
        let mended = Self::likeliest(self.language(), mended, &[], loader).diagnostics;
        let lasting: BTreeSet<_> = mended.sorted().iter().map(|error| error.span.start).collect();
        others.retain(|error| mended.is_full() || lasting.contains(&fix.moved(error.span.start)));
    }
}

impl WrongLine<'_> {
    fn slip(&self) -> Option<Diagnostic> {
        let slips = [
            Self::apostrophe,
            Self::thousands,
            Self::leading_number,
            Self::foreign_comment,
            Self::needless_line,
            Self::helper_header,
            Self::declaration,
            Self::until,
            Self::counting,
            Self::several_targets,
            Self::increment,
            Self::scratch_block,
            Self::scratch_value,
            Self::turning,
            Self::split_word,
            Self::glued_number,
            Self::foreign_keyword,
            Self::foreign_sign,
            Self::body_on_header,
            Self::filler,
            Self::related_name,
            Self::module,
            Self::method,
            Self::foreign_name,
            Self::slice,
            Self::membership,
            Self::formatted_text,
            Self::foreign_operator,
            Self::quotes,
            Self::writing,
            Self::missing_equals,
            Self::half_comparison,
            Self::command_out_of_place,
            Self::missing_brackets,
        ];
        let mut slip = slips.iter().find_map(|slip| slip(self))?;
        // The `:` or `;` of another language goes with the same click.
        if self.end() < self.len() {
            let last = self.mender.delete(self.span(self.end()..self.len()));
            slip.fixes =
                slip.fixes.into_iter().map(|fix| Fix::from_iter([fix, last.clone()])).collect();
        }
        Some(slip)
    }
}
