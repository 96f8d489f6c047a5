//! The trams, clause by clause. The rules are also held over random strokes, beside their source.

use serde_json::json;

use crate::harness::{Desk, Played, play};

/// A track of exactly 1000: 500 east, 300 south and 200 west.
const HOOK: &str = "1 press 50 100\n2 move 550 100\n3 move 550 400\n10 release 350 400\n";

fn after(more: &str, flags: &[&str]) -> Played {
    play("trams", &format!("{HOOK}{more}\n"), flags)
}

fn trams(played: &Played) -> Vec<[f64; 3]> {
    let trams = played.state["variables"]["trams"].as_array().unwrap().iter();
    let rounded = |real: f64| (real * 1e6).round() / 1e6;
    trams
        .map(|tram| ["x", "y", "heading"].map(|field| rounded(tram[field].as_f64().unwrap())))
        .collect()
}

#[test]
fn it_waits_on_an_empty_screen_of_640_by_480() {
    let played = play("trams", "1 move 5 5\n2 move 90 90\n", &[]);
    assert_eq!(played.picture.dimensions(), (640, 480));
    assert_eq!(played.state["variables"], json!({"length": 0.0, "closed": false, "trams": []}));
    assert!(played.state["status"] == "waiting" && played.shows("draw a track"));
}

#[test]
fn the_track_is_one_line_and_its_length_is_shown() {
    let strokes =
        "1 press 100 100\n2 release 200 100\n3 move 9 9\n4 press 200 300\n5 move 900 300\n";
    let played = play("trams", strokes, &["--lang", "sk"]);
    assert_eq!(played.state["variables"]["length"], 100.0 + 200.0 + 439.0);
    assert!(played.shows("Dĺžka: 739"));
    let lawn = play("trams", "", &[]).picture;
    assert!((100..300).all(|y| played.picture[(200, y)] != lawn[(200, y)]));
}

#[test]
fn the_first_tram_is_born_at_d1_and_the_next_after_d2() {
    assert!(trams(&after("99 end", &["--set", "D1=1000,5"])).is_empty());
    assert_eq!(trams(&after("10 end", &[])), [[50.0, 100.0, 90.0]]);
    assert_eq!(trams(&after("309 end", &[])), [[349.0, 100.0, 90.0]]);
    assert_eq!(trams(&after("310 end", &[])), [[350.0, 100.0, 90.0], [50.0, 100.0, 90.0]]);
    let set = after("102 end", &["--set", "D1=500", "--set", "d2=40"]);
    assert_eq!(trams(&set), [150.0, 110.0, 70.0].map(|x| [x, 100.0, 90.0]));
}

#[test]
fn all_stop_at_the_end_and_go_on_when_the_track_grows() {
    let stopped = after("2000 end", &[]);
    let places =
        [[350.0, 400.0, 270.0], [550.0, 300.0, 180.0], [450.0, 100.0, 90.0], [150.0, 100.0, 90.0]];
    assert_eq!(trams(&stopped), places);
    assert!(stopped.state["status"] == "waiting" && stopped.shows("Close the loop here"));
    stopped.looks_like("trams-waiting");
    let places =
        [[350.0, 395.0, 0.0], [550.0, 305.0, 180.0], [455.0, 100.0, 90.0], [155.0, 100.0, 90.0]];
    assert_eq!(trams(&after("2000 click 350 200\n2004 end", &[])), places);
}

#[test]
fn the_track_closes_nearer_than_10_to_its_start_once_there_is_a_tram() {
    let is_closed = |more, flags| after(more, flags).state["variables"]["closed"] == true;
    assert!(!is_closed("20 click 50 110\n30 end", &[]));
    assert!(is_closed("20 click 50 109\n30 end", &[]));
    assert!(!is_closed("20 click 50 109\n30 end", &["--set", "D1=5000"]));
}

#[test]
fn on_a_closed_track_the_same_trams_circle_and_nothing_is_drawn() {
    let closing = "400 click 50 400\n401 click 50 105\n500 click 300 250\n";
    let played = after(&format!("{closing}1608 end"), &[]);
    assert_eq!(played.state["variables"]["length"], 1600.0);
    assert_eq!(trams(&played), [[50.0, 102.0, 0.0], [52.0, 400.0, 270.0]]);
    assert!(played.state["pointer"] == false && played.state["status"] == "running");
    played.looks_like("trams-closed");
    assert_eq!(trams(&after(&format!("{closing}{} end", 1608 + 5 * 1600), &[])), trams(&played));
}

#[test]
fn a_wrong_setting_is_refused() {
    let run = |setting| Desk::new().baltik(&["run", "trams", "--headless", "--set", setting]);
    run("D3=5").fails(2, &["D3", "D1, D2"]);
    for setting in ["D1=0", "D2=-3", "D2=many", "D1=inf", "D1=NaN", "D1="] {
        run(setting).fails(2, &[&setting[..2], "from 1 up"]);
    }
}
