//! A self-play game as one line of text.
//!
//! The line is the stone limit, then the moves: `c8` was not searched, `c8=35` was the search's
//! choice with that score, and `c8=35=d9` was played in place of the search's choice `d9`.

use std::fmt;

use crate::core::gomoku::network::HOME_SIZE;
use crate::core::gomoku::{Board, Point};

pub(super) struct Turn {
    pub(super) played: Point,
    /// The search's choice and its score.
    pub(super) searched: Option<(Point, i16)>,
}

/// Every move in it is legal.
pub(crate) struct Record {
    pub(super) stone_limit: usize,
    pub(super) turns: Vec<Turn>,
}

impl Record {
    pub(crate) fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let stone_limit = words.next()?.parse().ok()?;
        let mut board = Board::new(HOME_SIZE, Some(stone_limit)).ok()?;
        let mut turns = Vec::new();
        for word in words {
            let mut parts = word.splitn(3, '=');
            let played = Point::parse(parts.next()?)?;
            let score = parts.next().map(str::parse).transpose().ok()?;
            let best = parts.next().map_or(Some(played), Point::parse)?;
            if !board.contains(best) || board.stone_at(best).is_some() {
                return None;
            }
            board.play(played).ok()?;
            let searched = score.map(|score| (best, score));
            turns.push(Turn { played, searched });
        }
        Some(Self { stone_limit, turns })
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.stone_limit)?;
        for turn in &self.turns {
            write!(f, " {}", turn.played)?;
            if let Some((best, score)) = turn.searched {
                write!(f, "={score}")?;
                if best != turn.played {
                    write!(f, "={best}")?;
                }
            }
        }
        Ok(())
    }
}
