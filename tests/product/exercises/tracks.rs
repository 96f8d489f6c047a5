//! `tracks`: two laps, and a car built from the parts of bank 21.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::watch::at;
use crate::harness::{Played, play};

const CAR: i64 = 10_001;
const START_LINE: i64 = 4026;
/// The frames of a step at speed 7.
const STEP: u64 = 26;
const GO_ON: &str = "2000 key space";
/// The car's parts, along its top row and then its bottom row.
const PARTS: [i64; 10] =
    [21_035, 21_018, 21_011, 21_037, 21_029, 21_123, 21_115, 21_110, 21_133, 21_143];

fn place(index: usize) -> (i64, i64) {
    (5 + index as i64 % 5, 4 + index as i64 / 5)
}

fn track(played: &Played) -> BTreeSet<(i64, i64)> {
    (4018..=START_LINE).flat_map(|piece| played.cells_with(piece)).collect()
}

/// Checks that he drives from the line to the line, on the track, and for as long as it takes
/// to pass all of its cells.
fn drives_a_lap(first_frame: u64, last_frame: u64, picture: &str) -> BTreeSet<(i64, i64)> {
    let (start, end) = (at("tracks", "", first_frame), at("tracks", "", last_frame));
    start.looks_like(picture);
    assert_eq!(start.cells_with(START_LINE), [start.wizard()]);
    assert_eq!(end.wizard(), start.wizard());
    let (cells, mut visited) = (track(&start), BTreeSet::new());
    assert!((last_frame - first_frame).abs_diff(cells.len() as u64 * STEP) < 4 * STEP);
    for frame in (first_frame..last_frame - STEP).step_by(5 * STEP as usize) {
        let played = at("tracks", "", frame);
        assert!(played.costume() == Some(CAR) && played.state["wizard"]["speed"] == 7);
        assert!(cells.contains(&played.wizard()) && visited.insert(played.wizard()), "{frame}");
    }
    cells
}

#[test]
fn he_drives_round_two_different_tracks_as_a_car_at_speed_7() {
    let first = drives_a_lap(60, 915, "tracks-first");
    let second = drives_a_lap(990, 1920, "tracks-second");
    assert_ne!(first, second);
}

#[test]
fn after_the_second_track_he_waits_for_a_key_or_a_click() {
    for input in ["", "500 key space"] {
        let played = at("tracks", input, 3000);
        assert!(played.state["status"] == "waiting" && played.shows("Press a key"));
        assert_eq!(played.cells_with(PARTS[0]), []);
    }
    for input in [GO_ON, "2000 click 300 100"] {
        let played = at("tracks", input, 2010);
        for (x, y) in (0..15).flat_map(|x| (0..10).map(move |y| (x, y))) {
            assert_eq!(played.cell((x, y)), 21_001 + 15 * y + x);
        }
        played.looks_like("tracks-bank");
    }
}

#[test]
fn he_walks_to_each_part_and_carries_it_over_his_head_to_its_place() {
    let order = [5, 6, 7, 8, 9, 4, 3, 2, 1, 0];
    let frames = [2440, 2700, 2860, 3160, 3420, 3800, 4020, 4240, 4580, 4790];
    for (turn, frame) in frames.into_iter().enumerate() {
        let played = at("tracks", GO_ON, frame);
        for (other_turn, index) in order.into_iter().enumerate() {
            let expected = match other_turn.cmp(&turn) {
                Ordering::Less => vec![place(index)],
                Ordering::Equal => vec![],
                Ordering::Greater => {
                    vec![((PARTS[index] - 21_001) % 15, (PARTS[index] - 21_001) / 15)]
                }
            };
            assert_eq!(played.cells_with(PARTS[index]), expected, "{frame}");
        }
        let ((x, y), (left, top)) =
            (played.wizard(), played.sighting([PARTS[order[turn]] as u32]).unwrap());
        assert!(
            left.abs_diff(39 * x as u32) < 39 && top.abs_diff(29 * (y as u32 - 1)) < 29,
            "{frame}"
        );
        if turn == 6 {
            played.looks_like("tracks-carrying");
        }
    }
}

#[test]
fn the_car_is_whole_and_he_ends_where_every_program_starts() {
    let end = play("tracks", GO_ON, &[]);
    for (index, part) in PARTS.into_iter().enumerate() {
        assert_eq!(end.cells_with(part), [place(index)]);
    }
    assert!(end.state["status"] == "finished" && end.state["wizard"]["facing"] == "east");
    assert_eq!((end.wizard(), end.costume()), ((0, 9), None));
    end.looks_like("tracks-car");
}
