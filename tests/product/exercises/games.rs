//! The example projects, each played through by its file in `tests/games`.

use serde_json::{Value, json};

use crate::harness::{in_project, play};

/// Checks the variables and a text at the end, and that it goes alike in every language.
fn check(id: &str, variables: Value, text: &str) {
    let input = std::fs::read_to_string(in_project(&format!("tests/games/{id}.input"))).unwrap();
    let played = play(id, &input, &["--lang", "en"]);
    for (name, value) in variables.as_object().unwrap() {
        assert_eq!(played.state["variables"][name], *value, "{name}");
    }
    assert!(played.shows(text), "{:?}", played.texts());
    for language in ["cs", "sk", "hr"] {
        let other = play(id, &input, &["--lang", language]);
        assert_ne!(other.texts(), played.texts());
        assert_eq!(
            ["status", "sounds"].map(|it| &other.state[it]),
            ["status", "sounds"].map(|it| &played.state[it])
        );
    }
}

#[test]
fn the_platformer_is_run_to_its_flag() {
    check("platformer", json!({ "score": 25, "lives": 3 }), "You made it");
}

#[test]
fn the_shooter_is_lost_in_its_fourth_wave() {
    check("shooter", json!({ "wave": 4, "score": 630, "lives": 0 }), "Game over");
}

#[test]
fn the_snake_sets_a_record() {
    check("snake", json!({ "score": 25, "record": 25 }), "A new record");
}

#[test]
fn the_story_has_two_endings() {
    check("story", json!({ "endings": { "shark": true, "pufferfish": true } }), "2 / 2");
}

#[test]
fn the_quiz_keeps_the_better_of_two_rounds() {
    check("quiz", json!({ "score": 5, "asked": 8 }), "Best: 7");
}

#[test]
fn the_band_plays_to_its_end() {
    check("band", json!({ "playing": false }), "Bravo");
}
