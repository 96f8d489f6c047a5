//! Turns minifb's keys and characters into events.
//!
//! Text comes only from characters: the Czech number row has no key events on X11, and a letter's
//! key differs between systems.

use std::ops::RangeInclusive;

use minifb::Key as Native;

use super::system::Platform;
use crate::ui::{Event, Key, Modifiers};

const ALT: [Native; 2] = [Native::LeftAlt, Native::RightAlt];

/// The characters that macOS sends along with arrows and function keys.
const MAC_FUNCTION_KEYS: RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';

pub(super) struct Keyboard {
    platform: Platform,
    /// The keys that are down, each with what the studio was told it is.
    held: Vec<(Native, Option<Key>)>,
    /// The key that has just gone down, which the next character belongs to.
    typing: Option<Native>,
    /// The letter on the key that goes down next.
    legend: Option<char>,
    modifiers: Modifiers,
}

impl Keyboard {
    pub(super) fn new(platform: Platform) -> Self {
        Self {
            platform,
            held: Vec::new(),
            typing: None,
            legend: None,
            modifiers: Modifiers::default(),
        }
    }

    pub(super) fn legend(&mut self, legend: char) {
        self.legend = Some(legend.to_ascii_lowercase()).filter(char::is_ascii_lowercase);
    }

    pub(super) fn key(&mut self, native: Native, is_down: bool, events: &mut Vec<Event>) {
        let legend = self.legend.take();
        if is_down {
            self.go_down(native, legend, events);
        } else {
            let released = self.held.extract_if(.., |(held, _)| *held == native);
            events.extend(released.filter_map(|(_, key)| key.map(Event::Up)));
        }
        let modifiers = Modifiers {
            shift: self.holds([Native::LeftShift, Native::RightShift]),
            control: self.holds([Native::LeftCtrl, Native::RightCtrl])
                || self.platform == Platform::Mac
                    && self.holds([Native::LeftSuper, Native::RightSuper]),
        };
        if std::mem::replace(&mut self.modifiers, modifiers) != modifiers {
            events.push(Event::Modifiers(modifiers));
        }
    }

    fn go_down(&mut self, native: Native, legend: Option<char>, events: &mut Vec<Event>) {
        if !self.held.iter().any(|(held, _)| *held == native) {
            self.held.push((native, None));
        }
        // On a Mac, minifb drops the character of Ctrl with a letter, and names keys as if in the US.
        let shortcut = legend.filter(|_| self.modifiers.control).map(Key::Control);
        match named(native).or(shortcut) {
            // minifb keeps this from Windows, which would close the window.
            Some(Key::Function(4)) if self.platform == Platform::Pc && self.holds(ALT) => {
                self.press(Some(native), Key::Control('q'), events)
            }
            Some(key) => self.press(Some(native), key, events),
            None => self.typing = Some(native).filter(|native| !is_modifier(*native)),
        }
    }

    pub(super) fn character(&mut self, character: char, events: &mut Vec<Event>) {
        let (typing, is_mac) = (self.typing.take(), self.platform == Platform::Mac);
        match character {
            // Cmd with a letter sends the plain letter too.
            _ if is_mac && (self.modifiers.control || MAC_FUNCTION_KEYS.contains(&character)) => {}
            // Backspace, Tab and Enter have control characters too, but no letter's key before them.
            '\u{1}'..='\u{1a}' if self.modifiers.control && typing.is_some() => {
                self.press(typing, Key::Control((b'a' + character as u8 - 1).into()), events);
            }
            _ if character.is_control() => {}
            // Windows sends AltGr as Ctrl and Alt, so a printable character is never a shortcut.
            _ => self.press(typing, Key::Typed(character), events),
        }
    }

    /// No character follows the last key. On a PC's keypad that means NumLock is off, unless Alt
    /// is down and the digits spell a character's code.
    pub(super) fn finish_key(&mut self, events: &mut Vec<Event>) {
        let native = self.typing.take();
        if self.platform == Platform::Pc
            && !self.holds(ALT)
            && let Some(key) = native.and_then(unlocked)
        {
            self.press(native, key, events);
        }
    }

    pub(super) fn release_all(&mut self, events: &mut Vec<Event>) {
        while let Some((native, _)) = self.held.last() {
            self.key(*native, false, events);
        }
    }

    fn holds(&self, keys: [Native; 2]) -> bool {
        self.held.iter().any(|(held, _)| keys.contains(held))
    }

    /// A character with no key of its own is released at once.
    fn press(&mut self, native: Option<Native>, key: Key, events: &mut Vec<Event>) {
        let Some((_, told)) = self.held.iter_mut().find(|(held, _)| Some(*held) == native) else {
            return events.extend([Event::Down { key, repeat: false }, Event::Up(key)]);
        };
        let before = told.replace(key);
        events.extend(before.filter(|before| *before != key).map(Event::Up));
        events.push(Event::Down { key, repeat: before == Some(key) });
    }
}

fn is_modifier(key: Native) -> bool {
    matches!(
        key,
        Native::LeftShift
            | Native::RightShift
            | Native::LeftCtrl
            | Native::RightCtrl
            | Native::LeftAlt
            | Native::RightAlt
            | Native::LeftSuper
            | Native::RightSuper
            | Native::CapsLock
    )
}

/// What the keypad does with NumLock off.
fn unlocked(key: Native) -> Option<Key> {
    Some(match key {
        Native::NumPad1 => Key::End,
        Native::NumPad2 => Key::Down,
        Native::NumPad3 => Key::PageDown,
        Native::NumPad4 => Key::Left,
        Native::NumPad6 => Key::Right,
        Native::NumPad7 => Key::Home,
        Native::NumPad8 => Key::Up,
        Native::NumPad9 => Key::PageUp,
        Native::NumPadDot => Key::Delete,
        _ => return None,
    })
}

/// The keys that type no character.
fn named(key: Native) -> Option<Key> {
    use Native::{F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12};
    Some(match key {
        Native::Left => Key::Left,
        Native::Right => Key::Right,
        Native::Up => Key::Up,
        Native::Down => Key::Down,
        Native::Home => Key::Home,
        Native::End => Key::End,
        Native::PageUp => Key::PageUp,
        Native::PageDown => Key::PageDown,
        Native::Enter | Native::NumPadEnter => Key::Enter,
        Native::Escape => Key::Escape,
        Native::Backspace => Key::Backspace,
        Native::Tab => Key::Tab,
        Native::Delete => Key::Delete,
        _ => Key::Function(
            (1..)
                .zip([F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12])
                .find(|(_, function)| *function == key)?
                .0,
        ),
    })
}
