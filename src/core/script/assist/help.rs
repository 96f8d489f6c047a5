//! How a word is used and what it does.

use std::ops::Range;

use super::cursor::Cursor;
use super::vocabulary::{Entry, Meaning, Vocabulary};
use crate::core::bank::ItemId;
use crate::core::canvas::Colour;
use crate::core::locale::{Keyword, Language, Message, Words};
use crate::core::script::commands::Kind;
use crate::core::script::value::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Picture {
    Item(ItemId),
    Colour(Colour),
}

pub(crate) struct Help {
    /// In the program's language.
    pub(crate) usage: String,
    /// The bytes of `usage` that name the argument being written.
    pub(crate) marked: Range<usize>,
    pub(crate) about: Message,
    pub(crate) picture: Option<Picture>,
}

/// The keyword whose help tells of this one, and the form of its line: words' ids, signs, and the
/// ids of the messages that name what the user fills in.
fn form(keyword: Keyword) -> (Keyword, String) {
    let id = keyword.id();
    let rest = match keyword {
        Keyword::For | Keyword::From | Keyword::To | Keyword::By => {
            let form = "for text-slot-name from parameter-number to parameter-number";
            return (Keyword::For, format!("{form} [ by parameter-number ]"));
        }
        Keyword::In => return (keyword, "for text-slot-name in parameter-list".to_owned()),
        Keyword::Forever => return (keyword, "repeat forever".to_owned()),
        Keyword::And | Keyword::Or => {
            return (keyword, format!("text-slot-condition {id} text-slot-condition"));
        }
        Keyword::Div
        | Keyword::Mod
        | Keyword::LessThan
        | Keyword::GreaterThan
        | Keyword::AtMost
        | Keyword::AtLeast => {
            return (keyword, format!("parameter-number {id} parameter-number"));
        }
        Keyword::Key => return (keyword, "when key [ parameter-key ]".to_owned()),
        Keyword::Click => return (keyword, "when click".to_owned()),
        Keyword::Clicked => return (keyword, "when clicked parameter-sprite".to_owned()),
        Keyword::Message => return (keyword, "when message parameter-message".to_owned()),
        Keyword::Until => return (keyword, "wait until text-slot-condition".to_owned()),
        Keyword::When => "key | click | clicked | touching | message | text-slot-condition",
        Keyword::Start => "text-slot-name",
        Keyword::Use => "parameter-file",
        Keyword::Repeat => "parameter-count",
        Keyword::While | Keyword::If | Keyword::Not => "text-slot-condition",
        Keyword::Else => "[ if text-slot-condition ]",
        Keyword::Helper | Keyword::Object | Keyword::New => "text-slot-name",
        Keyword::Const | Keyword::Local => "text-slot-name = parameter-value",
        Keyword::Global => "text-slot-name [ = parameter-value ]",
        Keyword::Return => "[ parameter-value ]",
        Keyword::Language => "cs | sk | hr | en",
        _ => "",
    };
    (keyword, format!("{id} {rest}"))
}

fn spelt(form: &str, language: Language) -> String {
    let pieces = form.split_whitespace().map(|piece| match piece.contains('-') {
        true => Message::new(piece.to_owned()).text(language),
        false => Words::of(language).spell(piece).to_owned(),
    });
    pieces.collect::<Vec<_>>().join(" ").replace("[ ", "[").replace(" ]", "]")
}

impl Entry {
    pub(crate) fn picture(&self) -> Option<Picture> {
        match self.meaning {
            Meaning::Item(item) => Some(Picture::Item(item)),
            Meaning::Value(Value::Colour(colour)) => Some(Picture::Colour(colour)),
            _ => None,
        }
    }

    pub(crate) fn help(&self, language: Language, argument: Option<usize>) -> Help {
        let (mut usage, mut parameters) = (self.text.clone(), Vec::new());
        let about = match &self.meaning {
            Meaning::Keyword(keyword) => {
                let (topic, form) = form(*keyword);
                usage = spelt(&form, language);
                Message::new(format!("text-keyword-{}", topic.id()))
            }
            Meaning::Command(command) => {
                usage = command.usage(language);
                parameters.extend(command.parameters.iter().map(|one| one.name().text(language)));
                command.help()
            }
            Meaning::Helper(names) => {
                if !names.is_empty() {
                    usage += &format!("({})", names.join(", "));
                }
                parameters.clone_from(names);
                Message::new("text-about-helper")
            }
            Meaning::Item(item) => Message::new("text-about-item").with("number", item.number()),
            Meaning::Value(Value::Colour(_)) => Message::new("text-about-colour"),
            Meaning::Value(Value::Facing(_)) => Message::new("text-about-facing"),
            Meaning::Value(_) | Meaning::Choice(_) => Message::new("text-about-value"),
            Meaning::Variable => Message::new("text-about-variable"),
            Meaning::Type => Message::new("text-about-type"),
        };
        // The names are in the usage in their order, and the last may stand for many arguments.
        let word = usage.find([' ', '(']).unwrap_or(usage.len());
        let is_given = |index: &usize| *index < parameters.len() || usage.contains('…');
        let passed = argument.filter(is_given).map_or(0, |index| index + 1);
        let marked = parameters.iter().take(passed).fold(word..word, |last, name| {
            let found = usage[last.end..].find(name.as_str());
            found.map_or(last.clone(), |at| last.end + at..last.end + at + name.len())
        });
        Help { usage, marked, about, picture: self.picture() }
    }
}

impl Vocabulary {
    /// Help with the byte `at` of a line that starts at the program's byte `start`.
    pub(crate) fn help(&self, (line, start): (&str, usize), at: usize) -> Option<Help> {
        let place = Cursor::of(line, at, self.language);
        let word = place.word.as_ref().and_then(|word| self.find(word, start, false));
        let call = place.call.as_ref();
        let call = call.and_then(|(name, index)| Some((self.find(name, start, true)?, *index)));
        let explains_itself = |entry: &Entry| match entry.meaning {
            Meaning::Keyword(_) | Meaning::Command(_) | Meaning::Helper(_) => true,
            _ => call.is_none_or(|(callee, _)| matches!(callee.meaning, Meaning::Keyword(_))),
        };
        if let Some(entry) = word.filter(|entry| explains_itself(entry)) {
            return Some(entry.help(self.language, None));
        }
        let (callee, index) = call?;
        let number = place.number.filter(|_| self.wanted(&place, start) == Some(Kind::Item));
        let numbered = number.and_then(ItemId::new).map(Picture::Item);
        let picture = word.and_then(Entry::picture).or(numbered);
        Some(Help { picture, ..callee.help(self.language, Some(index)) })
    }
}
