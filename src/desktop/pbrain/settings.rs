//! What a tournament manager has set with `INFO`, and the time and memory that follow from it.

use std::time::Duration;

use crate::core::gomoku::{Engine, Level, Limits};

/// For a manager that sends neither a time nor a node limit.
const DEFAULT_TURN_MS: u64 = 5_000;
/// With this long for a move, a search finds better moves than the book's.
const LONG_TURN: Duration = Duration::from_secs(3);
/// What the process needs besides its table of positions.
const BASE_MEMORY_BYTES: u64 = 8 << 20;

/// Times are in milliseconds.
#[derive(Default)]
pub(super) struct Settings {
    turn_time: Option<u64>,
    match_time: Option<u64>,
    time_left: Option<u64>,
    memory: Option<u64>,
    pub(super) stone_limit: Option<u64>,
    pub(super) rule: u64,
    limits: Limits,
}

impl Settings {
    pub(super) fn set(&mut self, key: &str, value: &str) {
        let Ok(value) = value.parse::<i128>() else {
            return;
        };
        // A manager sends a negative `time_left` once the time is overdrawn.
        let value = value.clamp(0, u64::MAX.into()) as u64;
        let limit = (value > 0).then_some(value);
        match key {
            "TIMEOUT_TURN" => self.turn_time = Some(value),
            "TIMEOUT_MATCH" => self.match_time = Some(value),
            "TIME_LEFT" => self.time_left = Some(value),
            "MAX_MEMORY" => self.memory = limit,
            "MAX_MOVES" => self.stone_limit = limit,
            "MAX_NODE" => self.limits.nodes = limit,
            "RULE" => self.rule = value,
            "SEED" => self.limits.seed = value,
            "LEVEL" => {
                let level = usize::try_from(value).ok().and_then(Level::from_number);
                self.limits.level = level.unwrap_or(self.limits.level);
            }
            _ => {}
        }
    }

    /// Gives a new game the whole time of a match, if that is known.
    pub(super) fn restart_clock(&mut self) {
        self.time_left = self.time_left.filter(|_| self.match_time.is_none());
    }

    /// The limits for a move that may take `time`.
    pub(super) fn limits(&self, time: Duration) -> Limits {
        let nodes = self.limits.nodes.or((time >= LONG_TURN).then_some(u64::MAX));
        Limits { nodes, ..self.limits }
    }

    pub(super) fn table_bytes(&self) -> usize {
        let spare = |memory: u64| memory.saturating_sub(BASE_MEMORY_BYTES) / 2;
        let allowed = self.memory.map_or(u64::MAX, spare).max(1 << 16);
        allowed.min(Engine::DEFAULT_TABLE_BYTES as u64) as usize
    }

    /// How long to think, with `spent` ms used in this game since the last word on the time left.
    pub(super) fn thinking_time(&self, spent: u64, stones_left: usize) -> Duration {
        let default = self.limits.nodes.map_or(DEFAULT_TURN_MS, |_| u64::MAX);
        let turn = self.turn_time.unwrap_or(default);
        // The reserve covers the pipes, the manager's coarse clock and a busy machine.
        let mut time = turn.saturating_sub((12 + turn / 32).min(250));
        if self.match_time != Some(0)
            && let Some(left) = self.time_left.or(self.match_time)
        {
            let moves = (stones_left as u64 / 2).min(14) + 2;
            time = time.min(left.saturating_sub(spent.saturating_add(100)) / moves);
        }
        Duration::from_millis(time)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
        for (key, total) in
            [("TIMEOUT_MATCH", 180_000), ("TIMEOUT_MATCH", 500), ("TIME_LEFT", 3_000)]
        {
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
}
