//! The time and memory that a manager's limits leave to the search.

use crate::core::gomoku::Engine;
use crate::core::gomoku::settings::Settings;

fn settings(keys: &[(&str, u64)]) -> Settings {
    let mut settings = Settings::default();
    for (key, value) in keys {
        settings.set(key, &value.to_string());
    }
    settings
}

fn milliseconds(settings: &Settings, spent: u64, stones_left: usize) -> u64 {
    settings.thinking_time(spent, stones_left).as_millis() as u64
}

#[test]
fn a_turn_keeps_a_reserve_and_uses_the_rest() {
    let time =
        |turn| milliseconds(&settings(&[("TIMEOUT_TURN", turn), ("TIMEOUT_MATCH", 0)]), 0, 60);
    assert_eq!([time(0), time(10)], [0, 0]);
    for turn in [100, 1_000, 30_000] {
        assert!((turn * 8 / 10..=turn - 10).contains(&time(turn)), "{turn}");
    }
}

#[test]
fn the_longest_game_fits_the_time_of_the_match() {
    for (key, total) in [("TIMEOUT_MATCH", 180_000), ("TIMEOUT_MATCH", 500), ("TIME_LEFT", 3_000)] {
        let settings = settings(&[("TIMEOUT_TURN", 30_000), (key, total)]);
        let turns = (1..=400).rev().step_by(2);
        let spent = turns.fold(0, |spent, left| spent + milliseconds(&settings, spent, left));
        assert!((total / 2..=total - 100).contains(&spent), "{key} {spent}");
    }
}

#[test]
fn the_table_leaves_room_for_the_rest_of_the_program() {
    let table = |memory| settings(&[("MAX_MEMORY", memory)]).table_bytes();
    assert_eq!(table(0), Engine::DEFAULT_TABLE_BYTES);
    assert_eq!(table(350 << 20), Engine::DEFAULT_TABLE_BYTES);
    assert_eq!(table(10 << 20), 1 << 20);
}
