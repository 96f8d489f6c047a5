//! Keys and their names.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::core::locale::{Language, Words, fold};

/// A key, a typed character, or a mouse button where it counts as a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Key {
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// Enter.
    Enter,
    /// Escape.
    Escape,
    /// Backspace.
    Backspace,
    /// Tab.
    Tab,
    /// Delete.
    Delete,
    /// The left mouse button, as a script waits for it. Its event is [`Event::Press`](super::Event::Press).
    Click,
    /// The right mouse button.
    RightClick,
    /// A character as it was typed, the space included.
    Letter(char),
}

const NAMED: [(Key, &str); 12] = [
    (Key::Left, "left"),
    (Key::Right, "right"),
    (Key::Up, "up"),
    (Key::Down, "down"),
    (Key::Enter, "enter"),
    (Key::Escape, "escape"),
    (Key::Backspace, "backspace"),
    (Key::Tab, "tab"),
    (Key::Delete, "delete"),
    (Key::Click, "click"),
    (Key::RightClick, "right_click"),
    (Key::Letter(' '), "space"),
];

static BY_NAME: LazyLock<BTreeMap<String, Key>> = LazyLock::new(|| {
    let names = |(key, id)| {
        let names = Language::ALL
            .into_iter()
            .flat_map(move |language| Words::of(language).names("keys", id));
        names.map(move |name| (fold(name), key))
    };
    NAMED.into_iter().flat_map(names).collect()
});

impl Key {
    /// The key with this name in any language, or the one that types this single character.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let mut letters = name.chars();
        if let (Some(letter), None) = (letters.next(), letters.next()) {
            return Some(Self::Letter(letter));
        }
        // No name is this long, and a long text is not worth folding.
        (name.len() < 40).then(|| BY_NAME.get(&fold(name)).copied())?
    }

    pub(crate) fn name(self, language: Language) -> String {
        let id = NAMED.iter().find(|(key, _)| *key == self).map(|(_, id)| *id);
        match (id.and_then(|id| Words::of(language).names("keys", id).first()), self) {
            (Some(name), _) => (*name).to_owned(),
            (None, Self::Letter(letter)) => letter.to_string(),
            (None, _) => String::new(),
        }
    }

    /// The names of the keys that are not letters.
    pub(crate) fn names(language: Language) -> Vec<String> {
        NAMED.iter().map(|(key, _)| key.name(language)).collect()
    }

    /// The key without Shift and Caps Lock.
    pub(crate) fn unshifted(self) -> Self {
        match self {
            Self::Letter(letter) => Self::Letter(letter.to_lowercase().next().unwrap_or(letter)),
            other => other,
        }
    }
}
