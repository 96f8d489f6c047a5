//! A piškvorky contest: a round robin of protocol engines, pupils' scripts and our own engine.

mod brain;
mod entrant;
mod game;
mod openings;
mod standings;
mod starter;

#[cfg(any(test, feature = "fuzzing"))]
pub(crate) use brain::{hear, named_square};
pub(crate) use entrant::{Entrant, enter};
pub(crate) use game::Game;
pub(crate) use openings::{Opening, balanced_openings, parse_openings};
pub(crate) use standings::Standings;
pub(crate) use starter::starter;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use crate::core::gomoku::Board;

/// What all the games of a contest have in common.
pub(crate) struct Rules {
    /// The board before the opening, which knows its size and its limit of stones.
    pub(crate) empty: Board,
    /// An engine's time for a move.
    pub(crate) time: Duration,
    /// How much later than that a move still counts.
    pub(crate) tolerance: Duration,
    /// Our engine searches this many positions and ignores the clock.
    pub(crate) nodes: Option<u64>,
    pub(crate) seed: u64,
}

pub(crate) struct Tournament<'a> {
    pub(crate) rules: Rules,
    pub(crate) entrants: Vec<Entrant>,
    /// Each two entrants play each of these twice, once with each colour.
    pub(crate) openings: Vec<Opening>,
    /// Once this is set, the games under way are abandoned and no other begins.
    pub(crate) is_stopped: &'a AtomicBool,
}

impl Tournament<'_> {
    pub(crate) fn game_count(&self) -> usize {
        self.openings.len() * self.entrants.len() * self.entrants.len().saturating_sub(1)
    }

    /// Plays `parallel` games at a time, and gives the finished ones in the order of the schedule.
    pub(crate) fn play(&self, parallel: usize, count_game: impl Fn() + Sync) -> Vec<Game> {
        let count = self.entrants.len();
        let pairs = (0..count).flat_map(|one| (0..one).map(move |other| (other, one)));
        let sides: Vec<_> = pairs.flat_map(|(one, other)| [[one, other], [other, one]]).collect();
        let next = AtomicUsize::new(0);
        // Everybody plays one opening before the next, so a contest that is stopped is still fair.
        let work = || {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let games =
                numbers.take_while(|number| *number < self.game_count()).map_while(|number| {
                    let game = Game::play(self, number / sides.len(), sides[number % sides.len()])?;
                    count_game();
                    Some((number, game))
                });
            games.collect::<Vec<_>>()
        };
        let mut games = thread::scope(|scope| {
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..parallel).filter_map(spawn).collect();
            let mut games = work();
            for other in others {
                games.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            games
        });
        games.sort_by_key(|(number, _)| *number);
        games.into_iter().map(|(_, game)| game).collect()
    }

    fn has_stopped(&self) -> bool {
        self.is_stopped.load(Ordering::Relaxed)
    }
}
