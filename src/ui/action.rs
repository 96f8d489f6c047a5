//! Named actions. A button and a key both only name one.

use super::{Icon, Key};
use crate::core::locale::Language;

/// A key, and whether Shift goes with it.
type Shortcut = (Key, bool);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Action {
    /// The id of the message that names it.
    pub(crate) name: &'static str,
    pub(crate) icon: Icon,
    pub(super) shortcut: Option<Shortcut>,
}

impl Action {
    pub(crate) const fn new(name: &'static str, icon: Icon) -> Self {
        Self { name, icon, shortcut: None }
    }

    pub(crate) const fn key(self, key: Key) -> Self {
        Self { shortcut: Some((key, false)), ..self }
    }

    pub(crate) const fn shift_key(self, key: Key) -> Self {
        Self { shortcut: Some((key, true)), ..self }
    }

    /// The name, with the key if it has one.
    pub(super) fn tip(self, language: Language) -> String {
        let name = language.say(self.name);
        self.key_name().map_or_else(|| name.clone(), |key| format!("{name} ({key})"))
    }

    pub(super) fn key_name(self) -> Option<String> {
        let (key, shift) = self.shortcut?;
        let key = match key {
            Key::Function(number) => format!("F{number}"),
            // A browser keeps these for its tabs and windows.
            Key::Control(letter @ ('n' | 't' | 'w')) if cfg!(target_family = "wasm") => {
                format!("Alt+{}", letter.to_ascii_uppercase())
            }
            Key::Control(letter) => format!("Ctrl+{}", letter.to_ascii_uppercase()),
            Key::Typed(letter) => letter.to_string(),
            Key::Escape => "Esc".to_owned(),
            named => format!("{named:?}"),
        };
        Some(format!("{}{key}", if shift { "Shift+" } else { "" }))
    }
}
