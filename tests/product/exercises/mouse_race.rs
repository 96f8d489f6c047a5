//! `mouse-race`: a name, then 30 seconds of leading a car with the mouse.

use super::watch::at;
use crate::harness::{Played, play};

const NAME: &str = "1 type Jiří Ďurďa\n2 key enter\n";
const LINE: (i32, i32) = (214, 261);
const BEFORE_LINE: (i32, i32) = (150, 261);
const PAST_LINE: (i32, i32) = (280, 261);
/// The corners of the track, in the direction of the race.
const CORNERS: [(i32, i32); 8] =
    [(546, 261), (546, 29), (429, 29), (429, 145), (312, 145), (312, 29), (39, 29), (39, 261)];
const ASPHALT: [u8; 3] = [95, 96, 120];

/// The input that gives the name, fetches the car and then jumps from point to point.
fn leading(points: &[(i32, i32)]) -> String {
    let moves = (10..).zip([LINE].iter().chain(points));
    moves.fold(NAME.to_owned(), |input, (frame, (x, y))| input + &format!("{frame} move {x} {y}\n"))
}

fn led(points: &[(i32, i32)]) -> Played {
    at("mouse-race", &leading(points), 20 + points.len() as u64)
}

fn lap() -> Vec<(i32, i32)> {
    [&CORNERS[..], &[PAST_LINE]].concat()
}

fn lap_backwards() -> Vec<(i32, i32)> {
    CORNERS.into_iter().rev().chain([PAST_LINE]).collect()
}

/// Where the car is. Its picture must be there too.
fn car(played: &Played) -> (i32, i32) {
    let [x, y] = ["car_x", "car_y"].map(|name| played.state["variables"][name].as_f64().unwrap());
    assert_ne!(played.picture[(x as u32, y as u32)].0, ASPHALT);
    (x.round() as i32, y.round() as i32)
}

fn is_near(one: (i32, i32), other: (i32, i32)) -> bool {
    (one.0 - other.0).abs().max((one.1 - other.1).abs()) < 10
}

#[test]
fn a_closed_track_appears_with_no_car_yet() {
    let played = play("mouse-race", "", &[]);
    assert_eq!(played.state["status"], "waiting");
    for (from, to) in CORNERS.iter().zip(CORNERS.iter().cycle().skip(1)) {
        for x in from.0.min(to.0)..=from.0.max(to.0) {
            for y in from.1.min(to.1)..=from.1.max(to.1) {
                let colour = played.picture[(x as u32, y as u32)].0;
                assert!(colour == ASPHALT || is_near((x, y), LINE), "{x}, {y}");
            }
        }
    }
    assert!(!played.shows("Lap"));
    played.looks_like("mouse-race-track");
}

#[test]
fn the_name_is_typed_at_a_blinking_cursor_under_its_label() {
    let typing = "1 type Jiří Ďurďax\n2 key backspace";
    let (lit, dark) = (at("mouse-race", typing, 30), at("mouse-race", typing, 50));
    assert!(lit.shows("Name:") && lit.texts().contains(&"Jiří Ďurďa"));
    assert_eq!(lit.patch(84..267, 64..104), dark.patch(84..267, 64..104));
    assert_ne!(lit.patch(84..267, 104..136), dark.patch(84..267, 104..136));
    lit.looks_like("mouse-race-name");
}

#[test]
fn the_player_gets_ready_before_enter_starts_the_race() {
    let input = "5 move 214 261\n600 key enter\n610 move 400 261";
    let (ready, begun) = (at("mouse-race", input, 599), at("mouse-race", input, 620));
    assert!(ready.shows("Get ready") && ready.shows("Enter starts") && !ready.shows("Lap"));
    assert!(!begun.shows("Get ready") && is_near(car(&begun), (400, 261)));
}

#[test]
fn no_name_and_a_long_name_both_fit_the_board() {
    assert_eq!(at("mouse-race", "1 key enter", 5).texts()[0], "Baltík");
    let long = format!("1 type {}\n2 key enter", "ř".repeat(50));
    assert_eq!(at("mouse-race", &long, 5).texts()[0], "ř".repeat(22));
}

#[test]
fn the_car_waits_on_the_line_with_lap_1_in_blue_over_the_limit_in_red() {
    let played = at("mouse-race", &format!("{NAME}5 move 500 261"), 30);
    assert_eq!(car(&played), LINE);
    assert_eq!(played.texts()[..3], ["Jiří Ďurďa", "Lap 1", "30 s"]);
    for (rows, colour) in [(84..116, [0x2a, 0x57, 0xc4]), (116..148, [0xe5, 0x30, 0x3a])] {
        assert!(played.patch(84..267, rows).pixels().any(|pixel| pixel.0 == colour));
    }
    played.looks_like("mouse-race-start");
}

#[test]
fn the_limit_runs_from_the_moment_the_name_is_given() {
    assert!(at("mouse-race", "600 key enter", 630).shows("30 s"));
    assert!(at("mouse-race", "600 key enter", 1230).shows("20 s"));
}

#[test]
fn the_car_follows_the_mouse_round_the_track() {
    for corners in 1..=CORNERS.len() {
        assert!(is_near(car(&led(&CORNERS[..corners])), CORNERS[corners - 1]));
    }
}

#[test]
fn a_crashed_car_stays_at_the_edge_until_the_mouse_comes_back_for_it() {
    let mut points = vec![PAST_LINE, (272, 200)];
    let crashed = car(&led(&points));
    assert!(is_near(crashed, (272, 245)), "{crashed:?}");
    points.extend([(400, 261), (100, 261), (250, 275)]);
    let waiting = led(&points);
    assert!(car(&waiting) == crashed && waiting.shows("Point at the car"));
    waiting.looks_like("mouse-race-crash");
    points.extend([(272, 250), (400, 261)]);
    let fetched = led(&points);
    assert!(is_near(car(&fetched), (400, 261)) && !fetched.shows("Point at the car"));
}

#[test]
fn a_fast_mouse_cannot_take_the_car_through_a_wall() {
    assert!(is_near(car(&led(&[(214, 29)])), (214, 245)), "across the infield");
    assert!(is_near(car(&led(&[(214, 5000)])), (214, 277)), "off the screen");
    let thinnest_wall = [&CORNERS[..3], &[(312, 29)]].concat();
    assert!(car(&led(&thinnest_wall)).0 > 390);
}

#[test]
fn crossing_the_line_back_and_forth_earns_no_lap() {
    let wiggle = [BEFORE_LINE, PAST_LINE].repeat(5);
    assert!(led(&wiggle).shows("Lap 1"));
    assert!(led(&[wiggle.clone(), lap(), wiggle].concat()).shows("Lap 2"));
}

#[test]
fn driving_backwards_earns_no_lap_and_leaves_no_debt() {
    let backwards = [lap_backwards().repeat(3), vec![BEFORE_LINE]].concat();
    let played = led(&backwards);
    assert!(played.shows("Lap 1") && is_near(car(&played), BEFORE_LINE));
    assert!(led(&[backwards, lap()].concat()).shows("Lap 2"));
}

#[test]
fn after_30_seconds_the_finished_laps_are_shown() {
    let input = leading(&[&lap().repeat(3), &CORNERS[..]].concat());
    let last_second = at("mouse-race", &input, 1800);
    assert!(last_second.shows("Lap 4") && last_second.texts().contains(&"1 s"));
    let end = play("mouse-race", &input, &[]);
    assert!(end.state["status"] == "finished" && end.frame() == 1802);
    assert_eq!(end.texts(), ["Jiří Ďurďa", "Time is up!", "Laps driven:", "3"]);
    end.looks_like("mouse-race-result");
}
