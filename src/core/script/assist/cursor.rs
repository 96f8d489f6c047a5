//! Tells where in a line's grammar a byte is.

use std::ops::Range;

use crate::core::locale::{Keyword, Language, Words, fold};
use crate::core::script::syntax::{Literal, TokenKind, lex};

/// No keyword has more letters.
const LONGEST_KEYWORD: usize = 30;

/// A longer line, in bytes, is not read at every key.
const LONGEST_LINE: usize = 2000;

pub(crate) fn is_word_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The keyword that starts a line, unless the word is a variable there. It is cheap
/// enough to ask of every line.
pub(crate) fn line_keyword(line: &str, language: Language) -> Option<Keyword> {
    let line = line.trim_start();
    let letters = line.chars().take(LONGEST_KEYWORD).take_while(|letter| is_word_letter(*letter));
    let (word, rest) = line.split_at(letters.map(char::len_utf8).sum());
    let keyword = Words::of(language)
        .keyword(&fold(word))
        .filter(|one| one.is_reserved() || *one == Keyword::When && rest.starts_with(' '))?;
    let assigns = |sign: &&str| rest.trim_start().starts_with(sign);
    let is_variable = ["=", "+=", "-=", "*=", "/=", "."].iter().any(assigns)
        || rest.starts_with('[') && matches!(keyword, Keyword::End | Keyword::Else);
    (!is_variable).then_some(keyword)
}

/// What kind of word may stand at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    Statement,
    Value,
    /// A value, or one of the words that may come first after `when` or `wait`.
    Led(Keyword),
    /// What may follow a value, such as `and`.
    Operator,
    Member,
    Type,
    /// None can be foreseen: it is a comment, a text, a number or a new name.
    Free,
}

/// A word, folded, and whether a dot is before it.
#[derive(Clone, Debug)]
pub(super) struct Mention {
    pub(super) folded: String,
    pub(super) is_member: bool,
}

pub(super) struct Cursor {
    pub(super) slot: Slot,
    /// The bytes of the word that the place touches; empty if there is none.
    pub(super) bytes: Range<usize>,
    pub(super) word: Option<Mention>,
    pub(super) number: Option<i64>,
    /// The bytes between the quotes of a text that the place is in.
    pub(super) quoted: Option<Range<usize>>,
    /// The innermost call or statement around the place, and the index of the argument.
    pub(super) call: Option<(Mention, usize)>,
}

impl Cursor {
    pub(super) fn of(line: &str, at: usize, language: Language) -> Self {
        let mut place = Self {
            slot: Slot::Free,
            bytes: at..at,
            word: None,
            number: None,
            quoted: None,
            call: None,
        };
        if line.len() > LONGEST_LINE {
            return place;
        }
        let (tokens, comment) =
            lex(line).lines.pop().map(|line| (line.tokens, line.comment)).unwrap_or_default();
        if comment.is_some_and(|comment| comment.start() < at) {
            return place;
        }
        let kind = |index: usize| tokens.get(index).map(|token| &token.kind);
        let sign = |index| if let Some(TokenKind::Sign(sign)) = kind(index) { *sign } else { "" };
        let keyword_at = |index: usize| Words::of(language).keyword(tokens[index].word()?);
        let mention = |index: usize| {
            let is_member = index > 0 && sign(index - 1) == ".";
            Some(Mention { folded: tokens.get(index)?.word()?.to_owned(), is_member })
        };
        // An unclosed text reaches past the spaces at the line's end.
        let is_before = |index: &usize| match (kind(*index), tokens[*index].span.end()) {
            (Some(TokenKind::Sign(_)), end) => end <= at,
            (Some(TokenKind::Wrong(_)), end) => end < at && index + 1 < tokens.len(),
            (_, end) => end < at,
        };
        let before = (0..tokens.len()).take_while(is_before).count();
        let touched = tokens.get(before).filter(|token| token.span.start() <= at);

        let keyword = line_keyword(line, language);
        let chain = (0..).step_by(2).take_while(|index| *index == 0 || sign(index - 1) == ".");
        let callee = chain.last().unwrap_or(0);
        let is_call = callee < before && !sign(callee + 1).ends_with('=');
        let is_led = before > 1
            && matches!(keyword_at(0), Some(Keyword::When | Keyword::Start))
            && sign(2) != "(";
        let mut calls = vec![(mention(if is_led { 1 } else { callee }).filter(|_| is_call), 0)];
        for index in 1..before {
            match sign(index) {
                "(" => calls.push((mention(index - 1), 0)),
                "[" => calls.push((None, 0)),
                ")" | "]" if calls.len() > 1 => drop(calls.pop()),
                "," => calls.last_mut().into_iter().for_each(|call| call.1 += 1),
                _ => {}
            }
        }
        place.call = calls.into_iter().rev().find_map(|(name, index)| Some((name?, index)));

        match touched.map(|token| (&token.kind, token.span.range())) {
            Some((TokenKind::Word(_), bytes)) => {
                (place.bytes, place.word) = (bytes, mention(before))
            }
            None | Some((TokenKind::Sign(_), _)) => {}
            Some((other, bytes)) => {
                if let TokenKind::Literal(Literal::Whole(number)) = other {
                    place.number = Some(*number);
                }
                let inside =
                    line[bytes.clone()].strip_prefix('"').map(|rest| rest.trim_end_matches('"'));
                place.quoted = inside
                    .map(|text| bytes.start + 1..bytes.start + 1 + text.len())
                    .filter(|it| it.end == at);
                return place;
            }
        }
        place.slot = match (before.checked_sub(1), keyword) {
            (None, _) | (Some(0), Some(Keyword::Else)) => Slot::Statement,
            (Some(0), Some(Keyword::When)) => Slot::Led(Keyword::When),
            (Some(0), _) if keyword_at(0) == Some(Keyword::Start) && sign(1).is_empty() => {
                Slot::Statement
            }
            (Some(0), _)
                if tokens[0].word().and_then(|it| Words::of(language).id(it)) == Some("wait") =>
            {
                Slot::Led(Keyword::Until)
            }
            (_, Some(Keyword::Helper | Keyword::Object | Keyword::End))
            | (Some(0), Some(Keyword::For | Keyword::Const | Keyword::Local)) => Slot::Free,
            (Some(last), _) => match kind(last) {
                Some(TokenKind::Sign(".")) => Slot::Member,
                Some(TokenKind::Sign(")" | "]") | TokenKind::Literal(_)) => Slot::Operator,
                _ if keyword_at(last) == Some(Keyword::New) => Slot::Type,
                _ if last == 1 && keyword == Some(Keyword::For) => Slot::Operator,
                _ => Slot::Value,
            },
        };
        place
    }
}
