//! What can be wrong with the way a program is written.

use crate::core::locale::{Message, problems};
use crate::core::run::Fix;
use crate::core::script::mending::Mender;
use crate::core::source::Span;

problems! {
    /// A mistake in a program's text. Words in the fields are in the program's language.
    enum SyntaxProblem {
        TooLong { megabytes: usize, lines: usize } = "syntax-too-long",
        TooDeep { limit: usize } = "syntax-too-deep",
        StrayCharacter { character: String, code: String } = "syntax-stray-character",
        UseInstead { found: String, instead: String } = "syntax-use-instead",
        LeaveOut { found: String } = "syntax-leave-out",
        UnclosedText = "syntax-unclosed-text",
        HugeNumber = "syntax-huge-number",
        DecimalComma { number: String } = "syntax-decimal-comma",
        Expected { wanted: Message, found: String } = "syntax-expected",
        EndsEarly { wanted: Message } = "syntax-ends-early",
        Unexpected { found: String } = "syntax-unexpected",
        Unclosed { opening: String, closing: String } = "syntax-unclosed",
        NotStatement = "syntax-not-statement",
        NotAssignable = "syntax-not-assignable",
        KeywordAsHelper { name: String } = "syntax-keyword-as-helper",
        UnknownLanguage { found: String } = "syntax-unknown-language",
        LateLanguage { word: String } = "syntax-late-language",
        MissingEnd { block: String, end: String } = "syntax-missing-end",
        StrayEnd { end: String } = "syntax-stray-end",
        StrayElse { word: String, block: String } = "syntax-stray-else",
        SecondElse { word: String } = "syntax-second-else",
    }
}

impl SyntaxProblem {
    /// What mends this mistake, which is `at` a place in a `line`.
    pub(super) fn fix(&self, mender: Mender<'_>, at: Span, line: Span) -> Option<Fix> {
        Some(match self {
            Self::UseInstead { instead, .. } => mender.swap(at, instead),
            Self::DecimalComma { number } => at.replaced(number),
            // A control character may be inside a text.
            Self::StrayCharacter { .. } if mender.text(at).chars().nth(1).is_some() => {
                at.replaced(mender.text(at).replace(|c: char| c < ' ' && !c.is_whitespace(), ""))
            }
            Self::LeaveOut { .. } | Self::StrayCharacter { .. } => mender.delete(at),
            Self::Unclosed { closing, .. } => line.followed(closing),
            Self::UnclosedText => {
                let text = mender.text(at);
                let quote = if text.starts_with(['\'', '‚', '‘', '’']) { "'" } else { "\"" };
                // The brackets that end the line are not part of the text.
                let brackets = text.len() - text.trim_end_matches([')', ']']).len();
                at.with_end(at.end() - brackets).followed(quote)
            }
            _ => return None,
        })
    }

    /// The hint for a piece of source such as `3,14`.
    pub(super) fn decimal_comma(text: &str) -> Option<Self> {
        let (whole, decimals) = text.split_once(',')?;
        let is_digits =
            |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
        (is_digits(whole.trim_start_matches('-')) && is_digits(decimals))
            .then(|| Self::DecimalComma { number: format!("{whole}.{decimals}") })
    }
}
