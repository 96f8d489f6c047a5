//! The icon view under random use, and with programs of hostile shapes.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::icons::{SMALLEST, open, open_in};
use crate::core::locale::Language;
use crate::core::script::structure::parse;
use crate::studio::icons::tests::Author;
use crate::studio::robot::Robot;
use crate::ui::{Button, Event, Key, Modifiers};

/// The middle of something on the screen: mostly in what was drawn last, which is on top.
fn somewhere(robot: &Robot, random: &mut Xoshiro256PlusPlus) -> (i32, i32) {
    let landmarks = &robot.seen().landmarks;
    let kinds = [": ", ": ", "entry ", "icons-", "topic ", "key ", "item ", ": +"];
    let kind = kinds.choose(random).unwrap();
    let mut fitting: Vec<_> = landmarks.iter().filter(|(name, _)| name.contains(kind)).collect();
    fitting.drain(..fitting.len().saturating_sub(if kind.ends_with(": ") { 200 } else { 14 }));
    fitting.choose(random).map_or((400, 100), |(_, place)| place.centre())
}

fn use_mouse(robot: &mut Robot, random: &mut Xoshiro256PlusPlus) {
    let (from, to) = (somewhere(robot, random), somewhere(robot, random));
    let (go, press, release) =
        (|(x, y)| Event::Move(x, y), Event::Press(Button::Left), Event::Release(Button::Left));
    match random.random_range(0..14) {
        0 | 1 => robot.send(&[go(from), press, go(to), release]),
        2 => robot.send(&[go(from), Event::Wheel(random.random_range(-6..7))]),
        3 => robot.send(&[go(from), Event::Press(Button::Right), Event::Release(Button::Right)]),
        _ => robot.click_at(from),
    };
}

#[test]
fn random_mouse_edits_keep_a_program_readable_and_can_all_be_undone() {
    let mut edits = 0;
    for (seed, language) in (0..4).zip(Language::ALL.into_iter().cycle()) {
        let (text, mut random) =
            (Author::program(seed, language), Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut robot = open_in(&text, language);
        for _ in 0..150 {
            use_mouse(&mut robot, &mut random);
            let document = &mut robot.bench().document;
            let language = document.script().language();
            assert_eq!(
                parse(document.text(), language).unwrap().1,
                0,
                "seed {seed}\n{}",
                document.text()
            );
        }
        let document = &mut robot.bench().document;
        edits += std::iter::from_fn(|| document.undo()).count();
        assert_eq!(document.text(), text);
    }
    assert!(edits > 40, "only {edits} edits were made");
}

#[test]
fn random_clicks_and_keys_never_panic() {
    let keys = [
        Key::Left,
        Key::Right,
        Key::Up,
        Key::Down,
        Key::Home,
        Key::End,
        Key::PageDown,
        Key::Enter,
        Key::Escape,
        Key::Backspace,
        Key::Delete,
    ];
    let keys: Vec<_> = keys
        .into_iter()
        .chain("ž(\"1 #=".chars().map(Key::Typed))
        .chain("acdvx".chars().map(Key::Control))
        .collect();
    let texts = [
        "",
        "end\nelse // ž\nif (\n\tstep 1,\n\u{200b}\nfor ž in\nhelper f()\nreturn-1\nf [0]",
        "if ahead=2\nleft()\nelse\nelse\nrepeat forever#\nx=[ ]",
    ];
    for (seed, text) in (0..3).zip(texts.into_iter().cycle()) {
        let (mut robot, mut random) = (open(text), Xoshiro256PlusPlus::seed_from_u64(seed));
        robot.bench().area = SMALLEST;
        for _ in 0..200 {
            match random.random_range(0..20) {
                0..6 => _ = robot.press(*keys.choose(&mut random).unwrap()),
                6 => _ = robot.bench().document.undo(),
                7 => {
                    _ = robot.send(&[Event::Modifiers(Modifiers {
                        shift: random.random(),
                        control: random.random_bool(0.2),
                    })])
                }
                8 => {
                    _ = robot
                        .point_at(somewhere(&robot, &mut random))
                        .send(&[Event::Press(Button::Left)])
                }
                9 => {
                    _ = robot
                        .click_at((random.random_range(-20..600), random.random_range(-20..500)))
                }
                _ => use_mouse(&mut robot, &mut random),
            }
        }
    }
}

#[test]
fn the_deepest_nesting_fits_a_small_stack_and_long_lines_wrap() {
    let check = || {
        let value = format!("{}1{}", "(".repeat(990), ")".repeat(990));
        let text = format!("x = {value}\n{}step\n{}", "if true\n".repeat(999), "end\n".repeat(999));
        let mut robot = open(&text);
        let sheet = robot.find("icons-sheet");
        let lines = robot.seen().landmarks.iter().filter(|(name, _)| name.starts_with("1: ("));
        assert!(
            lines.clone().count() > 100
                && lines.clone().all(|(_, place)| place.right() < sheet.right())
        );
        assert!(robot.press(Key::End).clicks("entry left").sees("2001: left"));
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(check).unwrap().join().unwrap();
}

#[test]
fn every_kind_of_deepest_expression_fits_a_small_stack_and_a_deeper_one_is_a_broken_line() {
    let sides = [("[", "]"), ("-", ""), ("not ", ""), ("abs(", ")"), ("x[", "]"), ("", " + x")];
    let check = move || {
        for ((before, after), depth) in sides.into_iter().flat_map(|it| [(it, 999), (it, 1000)]) {
            let mut robot =
                open(&format!("x = {}x{}\n", before.repeat(depth), after.repeat(depth)));
            let script = robot.bench().document.script();
            assert_eq!(script.diagnostics.error_count(), depth - 999, "{before}{after}");
            assert!(robot.press(Key::End).clicks("entry left").sees("2: left"));
        }
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(check).unwrap().join().unwrap();
}
