//! What the window tells the studio.

use crate::core::run;

/// Points are in the window's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Deserialize))]
pub(crate) enum Event {
    Down {
        key: Key,
        repeat: bool,
    },
    Up(Key),
    Modifiers(Modifiers),
    Move(i32, i32),
    Press(Button),
    Release(Button),
    /// Notches towards the user, which scroll down.
    Wheel(i32),
    /// What the finger with this number does, and where. The screens never see it, only its gesture.
    Finger(u32, Finger, i32, i32),
    /// Scrolling by so many logical pixels, to the right and down.
    Pan(i32, i32),
    /// The action of this name, picked from the menu of more.
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Act(#[cfg_attr(target_family = "wasm", serde(skip))] &'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Deserialize))]
pub(crate) enum Finger {
    Lands,
    Moves,
    Lifts,
    /// The system has taken it for a gesture of its own.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only browsers do that"))]
    IsLost,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Deserialize))]
pub(crate) struct Modifiers {
    pub(crate) shift: bool,
    pub(crate) control: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Deserialize))]
pub(crate) enum Button {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Deserialize))]
pub(crate) enum Key {
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    Enter,
    Escape,
    Backspace,
    Tab,
    Delete,
    Function(u8),
    /// A character as it was typed, after dead keys and AltGr.
    Typed(char),
    /// Ctrl with a small letter, by the keyboard's layout.
    Control(char),
}

impl Key {
    /// The key that a program sees so, unless that is a button of the mouse.
    pub(crate) fn of_program(seen: run::Key) -> Option<Self> {
        let named = [
            Self::Left,
            Self::Right,
            Self::Up,
            Self::Down,
            Self::Enter,
            Self::Escape,
            Self::Backspace,
            Self::Tab,
            Self::Delete,
        ];
        match seen {
            run::Key::Letter(letter) => Some(Self::Typed(letter)),
            _ => named.into_iter().find(|key| key.for_program() == Some(seen)),
        }
    }

    /// The key as a program sees it. Those that it cannot see are the studio's own.
    pub(crate) fn for_program(self) -> Option<run::Key> {
        Some(match self {
            Self::Left => run::Key::Left,
            Self::Right => run::Key::Right,
            Self::Up => run::Key::Up,
            Self::Down => run::Key::Down,
            Self::Enter => run::Key::Enter,
            Self::Escape => run::Key::Escape,
            Self::Backspace => run::Key::Backspace,
            Self::Tab => run::Key::Tab,
            Self::Delete => run::Key::Delete,
            Self::Typed(letter) => run::Key::Letter(letter),
            Self::Home
            | Self::End
            | Self::PageUp
            | Self::PageDown
            | Self::Function(_)
            | Self::Control(_) => return None,
        })
    }
}
