//! The real window under Xvfb, driven by xdotool. `.ci/run` installs both and runs these.

mod display;
#[cfg(target_os = "linux")]
mod drops;
mod mouse;

use serde_json::Value;

use crate::harness::{Desk, play};
use display::{Display, eventually};

fn has(desk: &Desk, file: &str, words: &str) -> bool {
    std::fs::read_to_string(desk.path(file)).is_ok_and(|text| text.contains(words))
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_recording_made_with_a_czech_keyboard_replays_headless_to_the_same_picture() {
    let (desk, display) = (Desk::new(), Display::with_layout("cz"));
    let window = display
        .open(&desk, &["run", "mouse-race", "--lang", "cs", "--record", "race.input", "--state"]);
    // J, i, the number row's ř and í, a space, then the dead caron with d, and a.
    window.keys("shift+44 31 14 18 65 shift+21 40 38 36");
    eventually(|| has(&desk, "race.input", "enter"));
    for x in [400, 440, 500, 560] {
        window.xdotool(&format!("mousemove {x} 440 sleep 0.1"));
    }
    eventually(|| has(&desk, "race.input", "move"));
    let live: Value = serde_json::from_str(&window.close()).unwrap();
    let replayed = play("mouse-race", &desk.read("race.input"), &[]);
    assert!(replayed.shows("Jiří ďa"), "{:?}", replayed.texts());
    assert_eq!(replayed.state, live);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn no_quick_tap_is_lost_and_a_click_lands_on_its_pixel_after_resizing() {
    let (desk, display) = (Desk::new(), Display::with_layout("us"));
    desk.write(
        "keys.bal",
        "repeat forever\nprint wait_key, column_at(click_x), row_at(click_y)\nend",
    );
    let window = display.open(&desk, &["run", "keys.bal", "--record", "keys.input"]);
    window.xdotool("key --delay 0 --repeat 30 Left");
    window.keys("F11");
    window.xdotool(&format!("windowsize --sync {} 1000 700 sleep 0.5", window.id));
    window.click(500, 330);
    eventually(|| ["click", "release"].iter().any(|word| has(&desk, "keys.input", word)));
    assert_eq!(window.close(), "left 0 0\n".repeat(30) + "click 7 5\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_answers_during_an_endless_loop_and_steps_by_frames() {
    let (desk, display) = (Desk::new(), Display::with_layout("us"));
    desk.write("loop.bal", "repeat forever\nend");
    let window = display.open(&desk, &["run", "loop.bal", "--state"]);
    // Pause, start again, and three frames on.
    window.keys("F5 F2 F6 F6 F6");
    let state: Value = serde_json::from_str(&window.close()).unwrap();
    assert_eq!((&state["frame"], &state["status"]), (&3.into(), &"running".into()));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_message_points_to_headless() {
    Desk::new().baltik(&["run", "barrels"]).fails(1, &["--headless"]);
    Desk::new().baltik(&["--lang", "cs"]).fails(1, &["okno", "--headless"]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_lesson_in_the_real_window_survives_a_kill_and_goes_on_as_text() {
    let (desk, display) = (Desk::new(), Display::with_layout("cz"));
    let window = display.open(&desk, &["edit", "dům.bal", "--lang", "cs"]);
    // In the palette: a wall, a step, and a window where the door should be.
    let [wall, step, window_item] = [(88, 250), (92, 123), (136, 250)];
    [wall, step, window_item].into_iter().for_each(|(x, y)| window.click(x, y));
    eventually(|| has(&desk, "dům.bal", "čaruj zeď\npopojdi\nčaruj okno\n"));
    // Three statements on and one back, which is the step; then the text view has the keys.
    window.keys("F7");
    for _ in 0..2 {
        window.xdotool("sleep 2.5 key F7");
    }
    window.keys("shift+F7 ctrl+t ctrl+End BackSpace BackSpace BackSpace BackSpace BackSpace");
    window.keys("40 55 26 14 26");
    eventually(|| has(&desk, "dům.bal", "čaruj dveře"));
    drop(window);

    let window = display.open(&desk, &["edit", "--lang", "cs"]);
    assert!(window.xdotool(&format!("getwindowname {}", window.id)).contains("m.bal"));
    window.keys("ctrl+End 36 55 46 26 55 32");
    window.close();
    assert_eq!(desk.read("dům.bal"), "čaruj zeď\npopojdi\nčaruj dveře\nvlevo");
    assert_eq!(play(desk.path("dům.bal").to_str().unwrap(), "", &[]).cells_with(4), [(2, 9)]);
}

#[test]
#[cfg(all(target_os = "linux", not(feature = "alsa")))]
#[ignore = "needs Xvfb and xdotool"]
fn a_tone_reaches_the_first_of_the_systems_players_that_works() {
    use std::os::unix::fs::PermissionsExt;

    let (desk, display) = (Desk::new(), Display::with_layout("us"));
    for (player, script) in [("bin/pacat", "exit 1"), ("bin/aplay", "exec cat > heard")] {
        desk.write(player, format!("#!/bin/sh\n{script}\n"));
        std::fs::set_permissions(desk.path(player), PermissionsExt::from_mode(0o755)).unwrap();
    }
    desk.write("tune.bal", "tone 0, 0\nwait_key\ntone 440, 500");
    let window = display.open(&desk, &["run", "tune.bal"]);
    let samples = || -> Vec<i16> {
        let bytes = std::fs::read(desk.path("heard")).unwrap_or_default();
        bytes.as_chunks().0.iter().map(|sample| i16::from_le_bytes(*sample)).collect()
    };
    eventually(|| !samples().is_empty());
    window.keys("space");
    eventually(|| samples().iter().skip_while(|sample| **sample == 0).count() > 30_000);
    window.close();
    assert_eq!(samples().windows(2).filter(|pair| pair[0] > 0 && pair[1] <= 0).count(), 220);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_file_as_the_only_argument_opens_and_the_keypad_moves_in_it() {
    let (desk, display) = (Desk::new(), Display::with_layout("us"));
    desk.write("můj dům.bal", "print 12");
    let window = display.open(&desk, &["můj dům.bal"]);
    // The keypad's End and Left, NumLock, and the same Left, which is now a 4.
    window.keys("ctrl+t 87 83 77 83");
    window.close();
    assert_eq!(desk.read("můj dům.bal"), "print 142");
}

#[test]
#[cfg(target_os = "linux")]
fn only_a_file_that_is_there_stands_for_a_command() {
    let desk = Desk::new();
    desk.write("les.bal", "step").write("bank", "");
    desk.baltik(&["les.bal", "--lang", "cs"]).fails(1, &["okno"]);
    desk.baltik(&["lse.bal"]).fails(2, &["lse.bal", "no such file"]);
    desk.baltik(&["gradde"]).fails(2, &["gradde", "grade"]);
    desk.baltik(&["bank"]).fails(2, &["convert"]);
    desk.baltik(&["les.bal", "les.bal"]).fails(2, &["les.bal"]);
}
