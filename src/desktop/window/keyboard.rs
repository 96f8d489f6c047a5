//! Turns minifb's keys and characters into events.
//!
//! Both are queued from its callback, since a quick tap vanishes from its list of pressed keys.
//! Text comes only from characters: the Czech number row has no key events on X11, and a letter's
//! key differs between systems.

use std::sync::mpsc::{Receiver, Sender, channel};

use minifb::{InputCallback, Key as Native, Window};

use crate::ui::{Event, Key, Modifiers};

#[derive(Clone, Copy, Debug)]
enum Raw {
    Key(Native, bool),
    Character(char),
}

struct Callback(Sender<Raw>);

impl InputCallback for Callback {
    fn add_char(&mut self, code: u32) {
        _ = char::from_u32(code).map(|character| self.0.send(Raw::Character(character)));
    }

    fn set_key_state(&mut self, key: Native, is_down: bool) {
        // minifb reports no Alt on Windows.
        #[cfg(windows)]
        let _ = self.0.send(Raw::Key(Native::LeftAlt, super::system::is_alt_down()));
        _ = self.0.send(Raw::Key(key, is_down));
    }
}

pub(super) struct Keyboard {
    queue: Receiver<Raw>,
    state: State,
    was_active: bool,
}

#[derive(Default)]
struct State {
    /// The keys that are down, each with what the studio was told it is.
    held: Vec<(Native, Option<Key>)>,
    /// The key that has just gone down, which the next character belongs to.
    typing: Option<Native>,
    modifiers: Modifiers,
}

impl Keyboard {
    pub(super) fn listen(window: &mut Window) -> Self {
        let (sender, queue) = channel();
        window.set_input_callback(Box::new(Callback(sender)));
        Self { queue, state: State::default(), was_active: false }
    }

    pub(super) fn poll(&mut self, is_active: bool, events: &mut Vec<Event>) {
        self.state.take_all(self.queue.try_iter(), events);
        // A key that is released in another window would stay down.
        if std::mem::replace(&mut self.was_active, is_active) && !is_active {
            self.state.release_all(events);
        }
    }
}

impl State {
    /// A key and its character always come in the same poll, so a key of the keypad that has none
    /// was pressed with NumLock off. With Alt, its digits spell a character's code instead.
    fn take_all(&mut self, raws: impl Iterator<Item = Raw>, events: &mut Vec<Event>) {
        let mut raws = raws.peekable();
        while let Some(raw) = raws.next() {
            self.take(raw, events);
            if !matches!(raws.peek(), Some(Raw::Character(_)))
                && !self.holds([Native::LeftAlt, Native::RightAlt])
                && let Some(key) = self.typing.and_then(unlocked)
            {
                let native = self.typing.take();
                self.press(native, key, events);
            }
        }
    }

    fn holds(&self, keys: [Native; 2]) -> bool {
        self.held.iter().any(|(held, _)| keys.contains(held))
    }

    fn take(&mut self, raw: Raw, events: &mut Vec<Event>) {
        let typing = self.typing.take();
        match raw {
            Raw::Key(native, true) => {
                if !self.held.iter().any(|(held, _)| *held == native) {
                    self.held.push((native, None));
                }
                match named(native) {
                    // minifb keeps this from Windows, which would close the window.
                    Some(Key::Function(4)) if self.holds([Native::LeftAlt, Native::RightAlt]) => {
                        self.press(Some(native), Key::Control('q'), events)
                    }
                    Some(key) => self.press(Some(native), key, events),
                    None => self.typing = Some(native).filter(|native| !is_modifier(*native)),
                }
            }
            Raw::Key(native, false) => {
                let released = self.held.extract_if(.., |(held, _)| *held == native);
                events.extend(released.filter_map(|(_, key)| key.map(Event::Up)));
            }
            // Backspace, Tab and Enter have control characters too, but no letter's key before them.
            Raw::Character(code @ '\u{1}'..='\u{1a}')
                if self.modifiers.control && typing.is_some() =>
            {
                self.press(typing, Key::Control((b'a' + code as u8 - 1).into()), events);
            }
            Raw::Character(character) if character.is_control() => {}
            // Windows sends AltGr as Ctrl and Alt, so a printable character is never a shortcut.
            Raw::Character(character) => self.press(typing, Key::Typed(character), events),
        }
        let modifiers = Modifiers {
            shift: self.holds([Native::LeftShift, Native::RightShift]),
            control: self.holds([Native::LeftCtrl, Native::RightCtrl]),
        };
        if std::mem::replace(&mut self.modifiers, modifiers) != modifiers {
            events.push(Event::Modifiers(modifiers));
        }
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

    fn release_all(&mut self, events: &mut Vec<Event>) {
        while let Some((native, _)) = self.held.last() {
            self.take(Raw::Key(*native, false), events);
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    fn events(raws: &[Raw]) -> Vec<Event> {
        let (mut state, mut events) = (State::default(), Vec::new());
        state.take_all(raws.iter().copied(), &mut events);
        state.release_all(&mut events);
        events.retain(|event| !matches!(event, Event::Modifiers(_)));
        events
    }

    fn tap(key: Key) -> [Event; 2] {
        [Event::Down { key, repeat: false }, Event::Up(key)]
    }

    #[test]
    fn a_held_letter_repeats_and_is_released_when_the_focus_goes() {
        let (key, press) = (Key::Typed('a'), [Raw::Key(Native::A, true), Raw::Character('a')]);
        let [down, up] = tap(key);
        assert_eq!(events(&press.repeat(2)), [down, Event::Down { key, repeat: true }, up]);
    }

    #[test]
    fn a_character_of_the_czech_number_row_needs_no_key_even_under_shift() {
        assert_eq!(
            events(&[Raw::Key(Native::LeftShift, true), Raw::Character('4')]),
            tap(Key::Typed('4'))
        );
    }

    #[test]
    fn the_keypad_has_arrows_unless_it_types() {
        let [down, up] = [true, false].map(|is_down| Raw::Key(Native::NumPad4, is_down));
        assert_eq!(events(&[down, up]), tap(Key::Left));
        assert_eq!(events(&[down, Raw::Character('4'), up]), tap(Key::Typed('4')));
        let [alt_down, alt_up] = [true, false].map(|is_down| Raw::Key(Native::LeftAlt, is_down));
        assert_eq!(
            events(&[alt_down, down, up, alt_up, Raw::Character('@')]),
            tap(Key::Typed('@'))
        );
    }

    #[test]
    fn alt_and_f4_quit() {
        let keys = [Native::LeftAlt, Native::F4].map(|key| Raw::Key(key, true));
        assert_eq!(events(&keys), tap(Key::Control('q')));
        assert_eq!(events(&keys[1..]), tap(Key::Function(4)));
    }

    #[test]
    fn a_shortcut_goes_by_its_character_and_altgr_only_types() {
        let control = Raw::Key(Native::LeftCtrl, true);
        assert_eq!(
            events(&[control, Raw::Key(Native::Y, true), Raw::Character('\u{1a}')]),
            tap(Key::Control('z'))
        );
        assert_eq!(
            events(&[control, Raw::Key(Native::V, true), Raw::Character('@')]),
            tap(Key::Typed('@'))
        );
        assert_eq!(
            events(&[control, Raw::Key(Native::Enter, true), Raw::Character('\n')]),
            tap(Key::Enter)
        );
    }
}
