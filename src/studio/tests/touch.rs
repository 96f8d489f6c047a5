//! What a finger does.

use super::layouts::{PHONE, TABLET};
use crate::core::locale::Language;
use crate::studio::Front;
use crate::studio::robot::Robot;
use crate::system::fake::Computer;
use crate::ui::{Event, Finger};

fn editing(pc: &Computer, text: &str, size: (i32, i32)) -> Robot {
    pc.write("a.bal", text);
    let mut robot = pc.edit("a.bal");
    robot.by_touch(size);
    robot
}

#[test]
fn a_swipe_scrolls_and_glides_and_opens_nothing() {
    let mut robot = Computer::new().launcher(Language::English);
    let first = robot.by_touch(TABLET).click("launcher-course").find("corner");
    let (x, y) = first.centre();
    robot
        .finger(Finger::Lands, (x, y))
        .finger(Finger::Moves, (x, y - 30))
        .finger(Finger::Moves, (x, y - 60));
    assert!(robot.find("corner").bottom().abs_diff(first.bottom() - 60) <= 2);
    robot.finger(Finger::Lifts, (x, y - 60)).wait(120);
    assert!(robot.shows("launcher-course") && !robot.shows("corner") && !robot.app.shell.is_busy());
}

#[test]
fn the_strip_slides_sideways_and_its_icons_are_dragged_upwards() {
    let pc = &Computer::new();
    let mut robot = editing(pc, "left\n", PHONE);
    let ((x, y), sheet) = (robot.find("entry step").centre(), robot.find("icons-sheet"));
    robot.drag((x, y), (sheet.x + 4, sheet.y + 20)).drag((x + 250, y), (x, y)).wait(60);
    assert_eq!(pc.text("a.bal"), "step\nleft\n");
    assert!(!robot.shows("entry step") && robot.shows("item 12"));
}

#[test]
fn a_long_press_shows_the_tooltip_and_then_is_the_right_button() {
    let mut robot = editing(&Computer::new(), "left\n", TABLET);
    let run = robot.find("workshop-run").centre();
    assert!(!robot.finger(Finger::Lands, run).wait(6).sees("(F5)") && robot.wait(30).sees("(F5)"));
    assert!(robot.finger(Finger::Lifts, run).app.run().is_none());
    let icon = robot.find("1: left").centre();
    assert!(
        robot.finger(Finger::Lands, icon).wait(36).finger(Finger::Lifts, icon).shows("icons-copy")
    );
}

#[test]
fn a_finger_that_the_system_takes_away_clicks_nothing() {
    let mut robot = editing(&Computer::new(), "left\n", TABLET);
    let run = robot.find("workshop-run").centre();
    assert!(robot.finger(Finger::Lands, run).finger(Finger::IsLost, run).app.run().is_none());
    assert!(robot.click_at(run).app.run().is_some());
}

#[test]
fn a_program_gets_buttons_for_just_the_keys_that_it_reads() {
    let game = "repeat forever\nif key_down(\"left\") and key_down(\"w\")\nprint 1\nstop\nend\nwait 20 ms\nend";
    let mut robot = editing(&Computer::new(), game, PHONE);
    let keys =
        ["pad Left", "pad Typed('w')"].map(|key| robot.click("workshop-run").find(key).centre());
    assert!(!robot.shows("pad Right"));
    for (id, (x, y)) in (1..).zip(keys) {
        assert!(!robot.app.run().unwrap().is_over());
        robot.send(&[Event::Finger(id, Finger::Lands, x, y)]).wait(12);
    }
    assert!(robot.app.run().unwrap().is_over());
}

#[test]
fn a_question_brings_up_the_keyboard_until_it_is_answered() {
    let mut robot = editing(&Computer::new(), "print ask(\"Who?\")", PHONE);
    assert_eq!(robot.app.shell.keyboard(), None);
    assert!(robot.click("workshop-run").wait(12).app.shell.keyboard().is_some());
    robot.by_touch((PHONE.0, 300));
    assert!(robot.find("debug-stage").width > PHONE.0 * 9 / 10);
    assert_eq!(robot.type_text("Iva\n").wait(12).app.shell.keyboard(), None);
}

#[test]
fn on_the_desktop_the_mouse_can_stand_for_a_finger_and_that_is_remembered() {
    let pc = &Computer::new();
    pc.launcher(Language::English).click("ui-finger");
    let mut robot = pc.launcher(Language::English);
    let card = robot.click("launcher-course").find("corner");
    robot.drag(card.centre(), (card.centre().0, card.centre().1 - 50));
    assert!(robot.find("corner").bottom() < card.bottom() - 40);
}

#[test]
fn only_what_has_changed_is_painted() {
    let mut robot = editing(&Computer::new(), "left\n", TABLET);
    assert_eq!(robot.wait(120).send(&[Event::Move(-1, -1)]).app.shell.changed(), []);
    let (x, y) = robot.find("entry step").centre();
    let painted: u64 =
        robot.point_at((x, y)).app.shell.changed().iter().map(|part| part.area()).sum();
    assert!((1..200_000).contains(&painted), "{painted}");
}

#[test]
fn a_slanting_drag_out_of_the_strip_carries_its_item() {
    let pc = &Computer::new();
    let mut robot = editing(pc, "", TABLET);
    let ((x, y), sheet) = (robot.find("item 5").centre(), robot.find("icons-sheet"));
    let up = y - sheet.bottom() + 10;
    robot.drag((x, y), (x - up * 5 / 4, y - up)).wait(180);
    assert!(pc.text("a.bal").starts_with("conjure"));
}
