//! The rules: five or more in a row wins, and a full board or the stone limit is a draw.

use std::ops::RangeInclusive;

use super::Point;

/// The steps along a row, a column and the two diagonals.
pub(super) const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Crosses start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Cross,
    Circle,
}

impl Player {
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Cross => Self::Circle,
            Self::Circle => Self::Cross,
        }
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// `line` holds the five or more stones, from one end to the other.
    Won {
        winner: Player,
        line: Vec<Point>,
    },
    Draw,
}

/// A side length outside [`Board::SIZES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SizeError(pub(crate) usize);

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveError {
    OffBoard(Point),
    Taken(Point),
    GameOver,
}

/// A game: plain data that can be cloned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    size: usize,
    stone_limit: Option<usize>,
    squares: Vec<Option<Player>>,
    stones: Vec<(Point, Player)>,
    /// The squares that are nobody's, and that nobody may play.
    blocked: Vec<Point>,
    to_move: Player,
    outcome: Option<Outcome>,
}

impl Board {
    pub(crate) const SIZES: RangeInclusive<usize> = 5..=20;

    /// An empty board. The game is drawn at `stone_limit` stones, unless the last one makes five.
    pub(crate) fn new(size: usize, stone_limit: Option<usize>) -> Result<Self, SizeError> {
        if !Self::SIZES.contains(&size) {
            return Err(SizeError(size));
        }
        Ok(Self {
            size,
            stone_limit,
            squares: vec![None; size * size],
            stones: Vec::new(),
            blocked: Vec::new(),
            to_move: Player::Cross,
            outcome: (stone_limit == Some(0)).then_some(Outcome::Draw),
        })
    }

    pub(crate) fn size(&self) -> usize {
        self.size
    }

    /// How many more stones fit under the limit and on the board.
    pub(crate) fn stones_left(&self) -> usize {
        let limit = self.stone_limit.unwrap_or(usize::MAX);
        let limit = limit.min(self.squares.len() - self.blocked.len());
        limit.saturating_sub(self.stones.len())
    }

    /// The stones in the order they were put down.
    pub(crate) fn stones(&self) -> &[(Point, Player)] {
        &self.stones
    }

    pub(crate) fn to_move(&self) -> Player {
        self.to_move
    }

    /// `None` while the game goes on.
    pub(crate) fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        usize::from(point.x.max(point.y)) < self.size
    }

    /// `None` for an empty square and off the board.
    pub(crate) fn stone_at(&self, point: Point) -> Option<Player> {
        self.contains(point).then(|| self.squares[point.index(self.size)])?
    }

    /// The empty squares in row order.
    pub(crate) fn empty_points(&self) -> impl Iterator<Item = Point> {
        (0..self.squares.len())
            .filter(|&index| self.squares[index].is_none())
            .map(|index| Point::from_index(index, self.size))
            .filter(|point| !self.blocked.contains(point))
    }

    /// Makes a move for the player whose turn it is. A refused move changes nothing.
    pub(crate) fn play(&mut self, point: Point) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            return Err(MoveError::GameOver);
        }
        self.put(point, self.to_move)?;
        self.to_move = self.to_move.other();
        Ok(())
    }

    /// Sets up a position: adds a stone of either colour, even after the end, and keeps the turn.
    pub(crate) fn put(&mut self, point: Point, player: Player) -> Result<(), MoveError> {
        self.check_free(point)?;
        self.squares[point.index(self.size)] = Some(player);
        self.stones.push((point, player));
        if self.outcome.is_none() {
            self.outcome = self.outcome_after(point, player);
        }
        Ok(())
    }

    /// Sets up a position: takes a square out of the game.
    pub(crate) fn block(&mut self, point: Point) -> Result<(), MoveError> {
        self.check_free(point)?;
        self.blocked.push(point);
        self.outcome = self.outcome.take().or((self.stones_left() == 0).then_some(Outcome::Draw));
        Ok(())
    }

    pub(crate) fn blocked(&self) -> &[Point] {
        &self.blocked
    }

    fn check_free(&self, point: Point) -> Result<(), MoveError> {
        if !self.contains(point) {
            return Err(MoveError::OffBoard(point));
        }
        let is_taken = self.stone_at(point).is_some() || self.blocked.contains(&point);
        if is_taken { Err(MoveError::Taken(point)) } else { Ok(()) }
    }

    /// How long a row a stone of `player`'s on `point` is part of, along each of the four lines.
    pub(crate) fn rows_through(&self, point: Point, player: Player) -> [usize; 4] {
        let beyond = |step: (i8, i8)| {
            let next = point.x.checked_add_signed(step.0).zip(point.y.checked_add_signed(step.1));
            next.map_or(0, |(x, y)| self.run(Point::new(x, y), player, step).count())
        };
        DIRECTIONS.map(|(dx, dy)| beyond((dx, dy)) + 1 + beyond((-dx, -dy)))
    }

    /// Sets up a position: says whose turn it is.
    pub(crate) fn set_to_move(&mut self, player: Player) {
        self.to_move = player;
    }

    fn outcome_after(&self, point: Point, player: Player) -> Option<Outcome> {
        for (dx, dy) in DIRECTIONS {
            let end = self.run(point, player, (-dx, -dy)).last()?;
            if self.run(end, player, (dx, dy)).count() >= 5 {
                return Some(Outcome::Won {
                    winner: player,
                    line: self.run(end, player, (dx, dy)).collect(),
                });
            }
        }
        (self.stones_left() == 0).then_some(Outcome::Draw)
    }

    /// The unbroken run of `player`'s stones that starts at `from`.
    fn run(&self, from: Point, player: Player, step: (i8, i8)) -> impl Iterator<Item = Point> {
        std::iter::successors(Some(from), move |point| {
            let x = point.x.checked_add_signed(step.0)?;
            Some(Point::new(x, point.y.checked_add_signed(step.1)?))
        })
        .take_while(move |&point| self.stone_at(point) == Some(player))
    }
}
