//! `formule`: the film from the title to the finish of the race.

use super::watch::at;
use crate::harness::{Played, play};

const PURPLE_FORMULA: u32 = 10_021;
const RED_FORMULA: u32 = 10_041;
const WITH_SACK: i64 = 10_061;
const HEAP: (i64, i64) = (8, 6);
const LORRY_BED: (i64, i64) = (11, 5);
/// A car whose picture begins here has its nose on the finish line.
const FINISH: u32 = 443;
/// The cars set off in this frame, and each move takes `MOVE` frames.
const GO: u64 = 4815;
const MOVE: u64 = 27;

fn film(frame: u64) -> Played {
    at("formule", "", frame)
}

fn after_moves(seed: u64, moves: u64) -> Played {
    at("formule", &format!("seed {seed}"), GO + moves * MOVE)
}

/// How far the purple and the red car have come.
fn cars(played: &Played) -> [u32; 2] {
    [PURPLE_FORMULA, RED_FORMULA].map(|car| played.sighting(car..car + 3).unwrap().0)
}

#[test]
fn the_letters_appear_one_by_one_in_front_of_a_formula_that_crosses_the_screen() {
    let word = |played: &Played| -> String {
        let letters = (0..15).map(|x| played.cell((x, 5))).filter(|item| item / 1000 == 2);
        letters.map(|item| char::from(b'A' + (item - 2016) as u8)).collect()
    };
    let start = film(1);
    assert_eq!((start.wizard(), word(&start)), ((0, 5), String::new()));
    for letters in 1..=7 {
        let played = film(48 + 56 * letters as u64);
        assert_eq!(word(&played), "FORMULE"[..letters]);
        assert_eq!(played.wizard(), (2 + letters as i64, 5), "just behind the newest letter");
        assert_eq!(played.costume(), Some(RED_FORMULA.into()));
    }
    let end = film(570);
    assert_eq!(end.wizard(), (14, 5));
    end.looks_like("formule-title");
}

#[test]
fn he_opens_the_door_of_his_house_and_follows_the_path_to_the_next_scene() {
    let door = (5, 4);
    let inside = film(620);
    assert!(inside.cell(door) == 4 && inside.state["wizard"]["visible"] == false);
    inside.looks_like("formule-home");
    assert_eq!([680, 700].map(|frame| film(frame).cell(door)), [3010, 3013]);
    let walk = [730, 760, 790, 1080, 1160, 1240].map(film);
    assert_eq!(
        walk.each_ref().map(Played::wizard),
        [(5, 5), (5, 6), (5, 7), (7, 7), (11, 7), (14, 7)]
    );
    for played in walk {
        assert!((1001..=1015).contains(&played.cell(played.wizard())));
        assert_eq!(played.costume(), None);
    }
    assert_eq!(film(1255).wizard(), (0, 7));
}

#[test]
fn he_harvests_all_ten_cells_before_he_heaps_the_potatoes_by_the_road() {
    let (plant, dug) = (1063, 1065);
    let before = film(1500);
    assert_eq!(before.cells_with(plant).len(), 10);
    before.looks_like("formule-field");
    assert_eq!(film(1740).cells_with(plant).len(), 5);
    let harvested = film(2100);
    assert_eq!(harvested.cells_with(dug), before.cells_with(plant));
    assert_eq!(harvested.cell(HEAP), before.cell(HEAP));
    let heaped = film(2220);
    assert_eq!([HEAP, (8, 7), LORRY_BED].map(|cell| heaped.cell(cell)), [1070, 1002, 1076]);
}

#[test]
fn five_trips_fill_the_lorry_and_the_heap_disappears_on_the_last() {
    for (trip, heap) in (0..).zip([1069, 1068, 1067, 1066, 1122]) {
        let start = 2240 + 183 * trip as u64;
        let (leaving, arrived) = (film(start), film(start + 80));
        assert_eq!((leaving.wizard(), leaving.costume()), ((8, 7), Some(WITH_SACK)));
        assert_eq!(leaving.cell(HEAP), heap);
        assert_eq!((arrived.wizard(), arrived.costume()), ((11, 7), None));
        assert_eq!(arrived.cell(LORRY_BED), 1079 + trip);
    }
    film(3260).looks_like("formule-loaded");
}

#[test]
fn he_spends_his_pay_on_a_purple_formula_after_a_talk_and_drives_out() {
    let (money, parked) = (10, 10_141);
    assert!(film(3260).sighting([money]).is_some());
    let talk = [3550, 3750, 3950, 4100].map(film);
    for (played, words) in talk.iter().zip(["rusty", "faster", "purple formula", "take it"]) {
        assert!(played.shows("SECOND-HAND") && played.shows(words), "{:?}", played.texts());
        assert_eq!((played.cells_with(parked).len(), played.costume()), (1, None));
    }
    talk[2].looks_like("formule-lot");
    assert!(film(4210).sighting([money]).is_some());
    for played in [4590, 4620, 4665].map(film) {
        assert_eq!(played.costume(), Some(PURPLE_FORMULA.into()));
        assert_eq!(played.cells_with(parked), []);
        assert!((4001..=4015).contains(&played.cell(played.wizard())));
    }
}

#[test]
fn a_crowd_cheers_above_two_cars_between_two_flags() {
    let (ready, later) = (film(4780), film(4795));
    ready.looks_like("formule-start");
    for x in (1..14).map(|column| column * 39) {
        assert_ne!(ready.patch(x..x + 39, 58..145), later.patch(x..x + 39, 58..145));
    }
    let flags = [4055, 4058].map(|flag| ready.sighting(flag..flag + 3).unwrap().0 / 39);
    assert_eq!(flags, [2, 12]);
    let [purple, red] = cars(&ready);
    assert!(purple == red && purple < 2 * 39);
}

#[test]
fn each_move_has_its_own_length() {
    let places = [0, 1, 2, 3, 4].map(|moves| cars(&after_moves(0, moves)));
    for car in 0..2 {
        let mut lengths: Vec<_> = places.windows(2).map(|two| two[1][car] - two[0][car]).collect();
        lengths.dedup();
        assert!(lengths.len() > 2 && !lengths.contains(&0), "{lengths:?}");
    }
}

#[test]
fn the_grandstand_names_the_result_at_once_and_the_other_car_still_finishes() {
    for (seed, moves, winner, result) in [(5, 12, 0, "won"), (7, 14, 1, "lost")] {
        assert_eq!(after_moves(seed, moves - 1).texts(), ["GO!"]);
        let decided = after_moves(seed, moves);
        let places = cars(&decided);
        assert!(decided.shows(result) && places[winner] >= FINISH && places[1 - winner] < FINISH);

        let end = play("formule", &format!("seed {seed}"), &[]);
        assert!(end.state["status"] == "finished" && end.shows(result));
        assert!(cars(&end).iter().all(|place| *place > FINISH + 39));
        assert!((80..100).contains(&(end.frame() / 60)));
        end.looks_like(&format!("formule-{result}"));
    }
}

#[test]
fn in_a_dead_heat_the_car_further_past_the_line_wins_though_it_was_behind() {
    for (seed, moves, winner, result) in [(38, 16, 0, "won"), (2, 15, 1, "lost")] {
        let before = cars(&after_moves(seed, moves - 1));
        assert!(before[winner] < before[1 - winner] && before[1 - winner] < FINISH);
        let decided = after_moves(seed, moves);
        let places = cars(&decided);
        assert!(places[winner] > places[1 - winner] && places[1 - winner] >= FINISH);
        assert!(decided.shows(result));
    }
}

#[test]
fn cars_that_finish_exactly_level_move_once_more() {
    let level = at("formule", "seed 61", GO + 13 * MOVE - 1);
    let places = ["purple_x", "red_x"].map(|name| &level.state["variables"][name]);
    assert_eq!(places, [471, 471]);
    assert_eq!(after_moves(61, 13).texts(), ["GO!"]);
    assert!(after_moves(61, 14).shows("lost"));
}
