//! Clicks, drags and the wheel, sent with no pause between them.

use super::display::{Display, Window, eventually};
use super::has;
use crate::harness::Desk;

/// The stage fills a window of 1000 x 700, so a cell's middle is a known pixel.
fn playing<'a>(display: &'a Display, desk: &Desk, program: &str) -> Window<'a> {
    desk.write("a.bal", program);
    let window = display.open(desk, &["run", "a.bal", "--record", "a.input"]);
    window.keys("F11");
    window.xdotool(&format!("windowsize --sync {} 1000 700 sleep 0.5", window.id));
    window
}

fn to_column(column: i32) -> String {
    format!("mousemove {} 330", 500 + (column - 7) * 66)
}

/// Sends the commands at once, and gives what the program has printed by the Enter after them.
fn printed(window: Window<'_>, desk: &Desk, commands: &str) -> String {
    window.xdotool(&format!("{commands} key Return"));
    eventually(|| has(desk, "a.input", "enter"));
    window.close()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_hundred_instant_clicks_all_arrive_each_in_its_place() {
    let (desk, display) = (Desk::new(), Display::with_layout("us"));
    let program =
        "count = 0\nwhile wait_key = \"click\"\ncount += 1\nprint count, column_at(click_x)\nend";
    let window = playing(&display, &desk, program);
    let column = |count| 2 + count % 11;
    let click = |count| format!("{} mousedown 1 mouseup 1", to_column(column(count)));
    let clicks = Vec::from_iter((1..=100).map(click)).join(" ");
    let wanted: String = (1..=100).map(|count| format!("{count} {}\n", column(count))).collect();
    assert_eq!(printed(window, &desk, &clicks), wanted);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn clicks_of_both_buttons_and_keys_keep_their_order() {
    let (desk, display) = (Desk::new(), Display::with_layout("us"));
    let program = "repeat 100\nprint wait_key\nend\nwait_key";
    let window = playing(&display, &desk, program);
    let round = " mousedown 1 mouseup 1 key --delay 0 a mousedown 3 mouseup 3 key --delay 0 Left";
    let commands = to_column(7) + &round.repeat(25);
    assert_eq!(printed(window, &desk, &commands), "click\na\nright_click\nleft\n".repeat(25));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_drag_is_followed_and_ends_outside_the_window() {
    let (desk, display) = (Desk::new(), Display::with_layout("us"));
    let program = "wait_key\nwhile column_at(mouse_x) <> 10\nnext_frame\nend\n\
        print column_at(click_x), mouse_down\nwait_key\nprint mouse_down";
    let window = playing(&display, &desk, program);
    window.xdotool(&format!("{} mousedown 1 {}", to_column(3), to_column(10)));
    eventually(|| {
        desk.read("a.input").split("press").nth(1).is_some_and(|rest| rest.contains("move"))
    });
    assert_eq!(printed(window, &desk, "mousemove 1200 330 mouseup 1"), "3 true\nfalse\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn every_notch_of_the_wheel_scrolls_the_text() {
    let display = Display::with_layout("us");
    // The line under one pixel, after the wheel has been turned so.
    let line_after = |turns: &str| {
        let desk = Desk::new();
        let window = display.open(desk.write("a.bal", "step\n".repeat(200)), &["edit", "a.bal"]);
        window.xdotool(&format!(
            "key ctrl+t sleep 0.5 mousemove 500 300 {turns}sleep 0.5 click 1 key x"
        ));
        window.close();
        desk.read("a.bal").lines().position(|line| line.contains('x')).unwrap()
    };
    let slowly = line_after("click --repeat 7 --delay 100 5 ");
    let burst = "mousedown 5 mouseup 5 ".repeat(10) + &"mousedown 4 mouseup 4 ".repeat(3);
    assert!(slowly > line_after(""));
    assert_eq!(line_after(&burst), slowly);
}
