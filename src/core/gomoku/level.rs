//! Levels of play. The lower ones look at one move only, and overlook threats as a child does.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::pattern::{Shape, Threat};
use super::position::Position;
use super::{Board, Player, Point};

/// From the weakest to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    /// Misses most open threes and some fours.
    Beginner,
    /// Blocks every four and most open threes, but plans nothing.
    Easy,
    /// Sees short combinations, and is sometimes careless.
    Medium,
    /// A short search with no deliberate mistakes.
    Hard,
    #[default]
    Full,
}

/// Chances in percent.
struct Habits {
    /// Of playing without a search.
    casual: u32,
    sees_four: u32,
    sees_three: u32,
}

impl Level {
    pub(crate) const ALL: [Self; 5] =
        [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Full];

    /// Levels are numbered from 1 to 5.
    pub(crate) fn from_number(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    pub(super) fn nodes(self) -> u64 {
        match self {
            Self::Beginner | Self::Easy | Self::Medium => 20,
            Self::Hard => 1_000,
            Self::Full => u64::MAX,
        }
    }

    fn habits(self) -> Option<Habits> {
        let (casual, sees_four, sees_three) = match self {
            Self::Beginner => (100, 70, 30),
            Self::Easy => (100, 100, 80),
            Self::Medium => (35, 100, 100),
            Self::Hard | Self::Full => return None,
        };
        Some(Habits { casual, sees_four, sees_three })
    }

    /// A move made at a glance, or `None` if this level searches this position.
    pub(super) fn casual_move(self, board: &Board, seed: u64) -> Option<Point> {
        let habits = self.habits()?;
        let position = Position::new(board);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed ^ position.hash());
        let [casual, sees_four, sees_three] = [habits.casual, habits.sees_four, habits.sees_three]
            .map(|chance| random.random_range(0..100) < chance);
        if !casual || board.stones().is_empty() {
            return None;
        }
        let (me, them) = (board.to_move(), board.to_move().other());
        board.empty_points().max_by_key(|&point| {
            let cell = point.index(board.size());
            let urgency = match (position.threat(cell, me), position.threat(cell, them)) {
                (Threat::Five, _) => 4,
                (_, Threat::Five) if sees_four => 3,
                (Threat::OpenFour, _) if sees_three => 2,
                (_, Threat::OpenFour) if sees_three => 1,
                _ => 0,
            };
            let stones = board.stones().iter();
            let distance = stones.map(|stone| stone.0.distance(point)).min();
            let appeal = 2 * appeal(&position, cell, me) + appeal(&position, cell, them)
                - 4 * i32::from(distance.unwrap_or(0));
            (urgency, appeal + random.random_range(0..10))
        })
    }
}

/// How much a cell catches the eye. Fours count as threes, or none would ever be overlooked.
fn appeal(position: &Position, cell: usize, player: Player) -> i32 {
    let shapes = (0..4).map(|direction| position.prospect(cell, direction, player).shape);
    shapes.max().unwrap_or_default().min(Shape::OpenThree) as i32
}
