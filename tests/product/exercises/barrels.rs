//! `barrels`: collecting 22 barrels with the arrows, against the clock.

use super::watch::at;
use crate::harness::{Played, play};

const BARREL: i64 = 22_001;
const LAWN: i64 = 1122;

fn barrel(played: &Played) -> (i64, i64) {
    let barrels = played.cells_with(BARREL);
    assert_eq!(barrels.len(), 1);
    barrels[0]
}

fn is_green((x, y): (i64, i64)) -> bool {
    (1..=13).contains(&x) && (2..=7).contains(&y)
}

fn count(played: &Played) -> u64 {
    played.texts().iter().find_map(|text| text.trim().parse().ok()).unwrap()
}

fn clock(played: &Played) -> &str {
    played.texts().into_iter().find(|text| text.contains(':')).unwrap()
}

#[test]
fn the_field_is_an_open_green_rectangle_with_the_formula_and_the_z_of_bank_22() {
    let played = at("barrels", "", 1);
    let green = [played.cells_with(LAWN), played.cells_with(BARREL)].concat();
    assert!(green.len() == 13 * 6 && green.into_iter().all(is_green));
    assert_eq!(played.cells_with(22_003), [(2, 0)]);
    assert!(played.sighting([22_002]).is_some());
    assert_eq!((count(&played), clock(&played)), (0, "00:00:00"));
    assert!(played.texts().contains(&"22"));
    played.looks_like("barrels-start");
}

#[test]
fn the_clock_waits_for_the_first_arrow() {
    let input = "5 key a\n600 key left";
    let (ready, begun) = (at("barrels", input, 599), at("barrels", input, 690));
    assert!(ready.shows("Get ready") && clock(&ready) == "00:00:00");
    assert_eq!(begun.texts(), [" 0", "22", "00:01:50"]);
}

#[test]
fn the_clock_shows_minutes_seconds_and_hundredths() {
    for (frame, time) in [(16, "00:00:25"), (631, "00:10:50"), (3676, "01:01:25")] {
        assert_eq!(clock(&at("barrels", "1 key left", frame)), time);
    }
}

#[test]
fn each_press_of_an_arrow_moves_him_one_cell() {
    for (input, cell) in [
        ("5 key left", (6, 5)),
        ("5 key right", (8, 5)),
        ("5 key up", (7, 4)),
        ("5 key down", (7, 6)),
        ("5 down right\n17 up right", (8, 5)),
        ("5 key up\n5 key left\n6 key left\n7 key left", (4, 4)),
        ("5 key a\n10 key space\n15 click 100 100", (7, 5)),
    ] {
        assert_eq!(at("barrels", input, 90).wizard(), cell, "{input}");
    }
}

#[test]
fn a_held_arrow_keeps_him_going_until_it_is_released() {
    let input = "5 down left\n40 up left";
    assert_eq!([10, 42, 120].map(|frame| at("barrels", input, frame).wizard().0), [6, 3, 3]);
}

#[test]
fn he_stays_on_the_green() {
    for (arrow, cell) in [("left", (1, 5)), ("right", (13, 5)), ("up", (7, 2)), ("down", (7, 7))] {
        assert_eq!(at("barrels", &format!("5 down {arrow}"), 200).wizard(), cell);
    }
}

#[test]
fn the_barrel_lies_on_a_random_green_cell_but_never_under_him() {
    // With the last seed, the first green cell that is drawn is his own.
    let seeds = [0, 1, 2, 45];
    let mut cells = seeds.map(|seed| barrel(&at("barrels", &format!("seed {seed}"), 1)));
    cells.sort();
    assert!(cells.iter().all(|cell| is_green(*cell) && *cell != (7, 5)));
    assert!(cells.is_sorted_by(|one, other| one < other), "{cells:?}");
}

#[test]
fn all_22_barrels_bring_the_closing_message_and_stop_the_clock() {
    let (mut input, mut frame) = (String::new(), 1);
    for collected in 0..22 {
        let played = at("barrels", &input, frame);
        let (from, to) = (played.wizard(), barrel(&played));
        assert!(is_green(to) && to != from && !played.shows("Well done"));
        assert_eq!(count(&played), collected);
        let (east, south) = (to.0 - from.0, to.1 - from.1);
        for (arrow, presses) in [("right", east), ("left", -east), ("down", south), ("up", -south)]
        {
            for _ in 0..presses {
                input += &format!("{} key {arrow}\n", frame + 1);
                frame += 8;
            }
        }
    }
    let (last, end) = (at("barrels", &input, frame), play("barrels", &input, &[]));
    assert!(last.shows("Well done") && end.state["status"] == "finished");
    assert_eq!((count(&end), end.cells_with(BARREL)), (22, vec![]));
    assert!(end.frame() > frame + 60 && clock(&end) == clock(&last));
    end.looks_like("barrels-end");
}

#[test]
fn a_constant_is_set_by_its_name_in_any_language() {
    for (language, setting, shown_as) in
        [("cs", "BARRELS=3", "BARELŮ"), ("en", "barelu=3", "BARRELS")]
    {
        let played = play("barrels", "1 end", &["--lang", language, "--set", setting]);
        assert_eq!(played.state["variables"][shown_as], 3);
    }
}
