//! Reports as each system sends them, and the events that the studio gets.

use super::*;
use crate::ui::{Key, Modifiers};
use Button::{Left, Right};
use Event::{Move, Press, Release, Wheel};

const AT_REST: Levels =
    Levels { has_focus: true, pointer: None, buttons: [(Left, false), (Right, false)] };
const DRAGGING: Levels = Levels { buttons: [(Left, true), (Right, false)], ..AT_REST };
const ELSEWHERE: Levels = Levels { has_focus: false, ..DRAGGING };

/// The events of some polls in a row.
fn polled(platform: Platform, polls: &[(&[Report], Levels)]) -> Vec<Event> {
    let (sender, queue) = channel();
    let mut input = Input::new(queue, platform);
    let poll = |(reports, levels): &(&[Report], Levels)| {
        reports.iter().for_each(|report| sender.send(*report).unwrap());
        input.events(*levels)
    };
    polls.iter().flat_map(poll).collect()
}

/// The events of one poll, after which the focus goes. Those of modifiers are left out.
fn events_on(platform: Platform, reports: &[Report]) -> Vec<Event> {
    let mut events = polled(platform, &[(reports, AT_REST), (&[], ELSEWHERE)]);
    events.retain(|event| !matches!(event, Event::Modifiers(_)));
    events
}

fn events(reports: &[Report]) -> Vec<Event> {
    events_on(Platform::Pc, reports)
}

fn tap(key: Key) -> [Event; 2] {
    [Event::Down { key, repeat: false }, Event::Up(key)]
}

#[test]
fn a_held_letter_repeats_and_is_released_when_the_focus_goes() {
    let (key, press) = (Key::Typed('a'), [Report::Key(Native::A, true), Report::Character('a')]);
    let [down, up] = tap(key);
    assert_eq!(events(&press.repeat(2)), [down, Event::Down { key, repeat: true }, up]);
}

#[test]
fn a_character_of_the_czech_number_row_needs_no_key_even_under_shift() {
    assert_eq!(
        events(&[Report::Key(Native::LeftShift, true), Report::Character('4')]),
        tap(Key::Typed('4'))
    );
}

#[test]
fn the_keypad_has_arrows_unless_it_types() {
    let [down, up] = [true, false].map(|is_down| Report::Key(Native::NumPad4, is_down));
    assert_eq!(events(&[down, up]), tap(Key::Left));
    assert_eq!(events(&[down, Report::Character('4'), up]), tap(Key::Typed('4')));
    let [alt_down, alt_up] = [true, false].map(|is_down| Report::Key(Native::LeftAlt, is_down));
    assert_eq!(events(&[alt_down, down, up, alt_up, Report::Character('@')]), tap(Key::Typed('@')));
}

#[test]
fn alt_and_f4_quit() {
    let keys = [Native::LeftAlt, Native::F4].map(|key| Report::Key(key, true));
    assert_eq!(events(&keys), tap(Key::Control('q')));
    assert_eq!(events(&keys[1..]), tap(Key::Function(4)));
}

#[test]
fn a_shortcut_goes_by_its_character_and_altgr_only_types() {
    let control = Report::Key(Native::LeftCtrl, true);
    assert_eq!(
        events(&[control, Report::Key(Native::Y, true), Report::Character('\u{1a}')]),
        tap(Key::Control('z'))
    );
    assert_eq!(
        events(&[control, Report::Key(Native::V, true), Report::Character('@')]),
        tap(Key::Typed('@'))
    );
    assert_eq!(
        events(&[control, Report::Key(Native::Enter, true), Report::Character('\n')]),
        tap(Key::Enter)
    );
}

#[test]
fn a_macs_arrows_and_function_keys_type_nothing() {
    for (native, character, key) in [
        (Native::Up, '\u{f700}', Key::Up),
        (Native::F5, '\u{f708}', Key::Function(5)),
        (Native::Delete, '\u{f728}', Key::Delete),
    ] {
        let reports =
            [Report::Legend(character), Report::Key(native, true), Report::Character(character)];
        assert_eq!(events_on(Platform::Mac, &reports), tap(key));
    }
    let f16 = [Report::Key(Native::Unknown, true), Report::Character('\u{f713}')];
    assert_eq!(events_on(Platform::Mac, &f16), []);
}

#[test]
fn on_a_mac_ctrl_and_cmd_make_a_shortcut_of_the_letter_on_the_key() {
    // A Czech keyboard has Z where an American one has Y.
    let [legend, key] = [Report::Legend('Z'), Report::Key(Native::Y, true)];
    let [control, command] =
        [Native::LeftCtrl, Native::RightSuper].map(|key| Report::Key(key, true));
    let letter = Report::Character('z');
    assert_eq!(events_on(Platform::Mac, &[control, legend, key]), tap(Key::Control('z')));
    assert_eq!(events_on(Platform::Mac, &[command, legend, key, letter]), tap(Key::Control('z')));
    assert_eq!(events_on(Platform::Mac, &[legend, key, letter]), tap(Key::Typed('z')));
    assert_eq!(events(&[command, key, letter]), tap(Key::Typed('z')));
    let caron =
        [command, Report::Legend('ě'), Report::Key(Native::Key2, true), Report::Character('ě')];
    assert_eq!(events_on(Platform::Mac, &caron), []);
}

#[test]
fn a_macs_option_types_and_neither_quits_nor_unlocks_the_keypad() {
    let option = Report::Key(Native::LeftAlt, true);
    let at = [option, Report::Legend('ě'), Report::Key(Native::Key2, true), Report::Character('@')];
    assert_eq!(events_on(Platform::Mac, &at), tap(Key::Typed('@')));
    let f4 = [option, Report::Key(Native::F4, true)];
    assert_eq!(events_on(Platform::Mac, &f4), tap(Key::Function(4)));
    assert_eq!(events_on(Platform::Mac, &[Report::Key(Native::NumPad4, true)]), []);
}

#[test]
fn cmd_counts_as_ctrl_until_cmd_and_tab_take_the_focus() {
    let letter = [Report::Legend('a'), Report::Key(Native::A, true), Report::Character('a')];
    let command = [Report::Key(Native::LeftSuper, true)];
    let control = |control| Event::Modifiers(Modifiers { shift: false, control });
    assert_eq!(
        polled(Platform::Mac, &[(&command, AT_REST), (&[], ELSEWHERE), (&letter, AT_REST)]),
        [control(true), control(false), tap(Key::Typed('a'))[0]]
    );
}

#[test]
fn clicks_and_keys_within_one_poll_keep_their_places_and_their_order() {
    let click = |button, at| [true, false].map(|is_down| Report::Button(button, is_down, at));
    let arrow = [true, false].map(|is_down| Report::Key(Native::NumPad4, is_down));
    let reports = [click(Left, (1, 2)), arrow, click(Right, (3, 4))].concat();
    let [down, up] = tap(Key::Left);
    assert_eq!(
        polled(Platform::Pc, &[(&reports, Levels { pointer: Some((9, 9)), ..AT_REST })]),
        [
            Move(1, 2),
            Press(Left),
            Release(Left),
            down,
            up,
            Move(3, 4),
            Press(Right),
            Release(Right)
        ]
    );
}

#[test]
fn a_drag_follows_the_pointer_and_ends_once_however_it_ends() {
    let [press, again] = [(1, 1), (7, 7)].map(|at| Report::Button(Left, true, at));
    let release = Report::Button(Left, false, (7, 7));
    let dragged = |end: (&[Report], Levels)| {
        let moved = Levels { pointer: Some((5, 5)), ..DRAGGING };
        let events = polled(Platform::Pc, &[(&[press], DRAGGING), (&[], moved), end]);
        assert_eq!(events[..3], [Move(1, 1), Press(Left), Move(5, 5)]);
        events[3..].to_vec()
    };
    assert_eq!(dragged((&[release, release], AT_REST)), [Move(7, 7), Release(Left)]);
    assert_eq!(dragged((&[], ELSEWHERE)), [Release(Left)]);
    assert_eq!(dragged((&[], AT_REST)), [Release(Left)]);
    assert_eq!(dragged((&[again], DRAGGING)), [Release(Left), Move(7, 7), Press(Left)]);
}

#[test]
fn every_notch_scrolls_and_a_touchpads_fractions_add_up() {
    let turns =
        [1.0, 1.0, 0.5, 0.25, 0.5, -1.0, -3.0].map(|notches| Report::Wheel(notches, (1, 1)));
    assert_eq!(events(&turns), [Move(1, 1), Wheel(1), Wheel(1), Wheel(1), Wheel(-1), Wheel(-3)]);
}
