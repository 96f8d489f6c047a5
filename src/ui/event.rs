//! What the window tells the studio.

use crate::core::run;

/// Points are in the window's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Modifiers {
    pub(crate) shift: bool,
    pub(crate) control: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
