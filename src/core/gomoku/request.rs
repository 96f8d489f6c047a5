//! A program's request for the engine's move.

use serde::{Deserialize, Serialize};

use super::{Board, Engine, Level, Limits, Player, Point};
use crate::core::locale::Message;
use crate::core::run::{Answer, Request};

/// The work for one move at full strength. It is no time, so that every computer plays alike.
const NODES: u64 = 400_000;

/// It is for a game that is not over. Its answer is a column and a row, both from 0.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct MoveRequest {
    /// A square board; the first row is row 1.
    pub(crate) rows: Vec<Vec<Mark>>,
    /// As [`Level::from_number`] takes it.
    pub(crate) level: usize,
    /// The game is drawn at this many stones.
    pub(crate) stone_limit: Option<usize>,
    /// Decides the lower levels' mistakes.
    pub(crate) seed: u64,
}

/// What a square holds, as the player to move sees it. The numbers are those that scripts use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mark {
    Empty = 0,
    Mine = 1,
    Theirs = 2,
}

impl Request for MoveRequest {
    /// A new engine makes each move, since one that remembers its searches could choose another.
    fn answer(&self, should_stop: &mut dyn FnMut() -> bool) -> Option<Answer> {
        let mut board = Board::new(self.rows.len(), self.stone_limit).ok()?;
        for (y, row) in (0..).zip(&self.rows) {
            for (x, mark) in (0..).zip(row).filter(|(_, mark)| **mark != Mark::Empty) {
                let player = if *mark == Mark::Mine { Player::Cross } else { Player::Circle };
                board.put(Point::new(x, y), player).ok()?;
            }
        }
        let level = Level::from_number(self.level)?;
        let limits = Limits { level, nodes: Some(NODES), seed: self.seed };
        let point = Engine::new().best_move(&board, limits, should_stop)?.point;
        Some(Answer(point.x, point.y))
    }

    fn written(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    fn check(&self, Answer(x, y): Answer) -> Result<(), Message> {
        match self.rows.get(usize::from(y)).and_then(|row| row.get(usize::from(x))) {
            Some(Mark::Empty) => Ok(()),
            _ => {
                Err(Message::new("gomoku-wrong-answer")
                    .with("square", Point::new(x, y).to_string()))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_a_column_and_a_row_and_only_a_free_square_is_one() {
        let mut rows = vec![vec![Mark::Empty; 7]; 7];
        rows[2][..4].fill(Mark::Mine);
        rows[5][..3].fill(Mark::Theirs);
        let request = MoveRequest { rows, level: 4, stone_limit: None, seed: 0 };
        assert_eq!(request.answer(&mut || false), Some(Answer(4, 2)));
        let sent: MoveRequest = serde_json::from_str(&request.written()).unwrap();
        assert_eq!(sent.answer(&mut || false), Some(Answer(4, 2)));
        let hurried = request.answer(&mut || true).unwrap();
        let fits = [hurried, Answer(2, 5), Answer(7, 0)].map(|one| request.check(one).is_ok());
        assert_eq!(fits, [true, false, false]);
    }
}
