//! One game under a referee, who keeps the only board that counts.

use std::process::Command;
use std::time::Instant;

use serde_json::{Value, json};

use super::brain::Brain;
use super::entrant::Kind;
use super::{Entrant, Tournament};
use crate::core::gomoku::{Board, Engine, Limits, Mark, Outcome, Player, Point};
use crate::core::locale::{Language, Message};
use crate::core::script::ScriptPlayer;
use crate::desktop::process;

pub(crate) struct Game {
    /// The number of its opening, from 0.
    pub(super) round: usize,
    /// The numbers of the entrants who had the crosses and the circles.
    pub(super) sides: [usize; 2],
    board: Board,
    /// The side that forfeited, and why.
    forfeit: Option<(Player, Message)>,
}

/// An entrant during a game.
enum Mover<'a> {
    Own(Engine, Limits),
    Script(Box<ScriptPlayer>),
    Brain(Brain<'a>),
}

impl<'a> Mover<'a> {
    fn start(
        entrant: &Entrant,
        seed: u64,
        tournament: &'a Tournament<'a>,
    ) -> Result<Self, Message> {
        let command = match &entrant.kind {
            Kind::Own(level) => {
                let limits = Limits { level: *level, nodes: tournament.rules.nodes, seed };
                return Ok(Self::Own(Engine::new(), limits));
            }
            Kind::Script(script) => {
                return Ok(Self::Script(
                    script.as_ref().map_err(Clone::clone)?.start(seed)?.into(),
                ));
            }
            Kind::Program(file) => Command::new(file),
            Kind::Line(line) => process::shell(line.as_os_str()),
        };
        Brain::start(command, entrant.reserve, tournament).map(Self::Brain)
    }

    /// Makes the next move, or says why the game is forfeited.
    fn play(&mut self, board: &mut Board, tournament: &Tournament<'_>) -> Result<(), Message> {
        let (column, row) = match self {
            Self::Own(engine, limits) => {
                let (began, time) = (Instant::now(), tournament.rules.time);
                let is_late = || limits.nodes.is_none() && began.elapsed() >= time;
                let choice =
                    engine.best_move(board, *limits, &mut || is_late() || tournament.has_stopped());
                let Some(choice) = choice else { return Ok(()) };
                (choice.point.x.into(), choice.point.y.into())
            }
            Self::Script(player) => {
                player.choose(&rows(board)).map(|(row, column)| (column, row))?
            }
            Self::Brain(brain) => brain.choose(board)?,
        };
        let point = column.try_into().ok().zip(row.try_into().ok()).map(|(x, y)| Point::new(x, y));
        let outside = || Message::new("gomoku-outside").with("row", row).with("column", column);
        let point = point.filter(|point| board.contains(*point)).ok_or_else(outside)?;
        board
            .play(point)
            .map_err(|_| Message::new("gomoku-taken").with("square", point.to_string()))
    }
}

/// The board as the player to move sees it.
fn rows(board: &Board) -> Vec<Vec<Mark>> {
    let mut rows = vec![vec![Mark::Empty; board.size()]; board.size()];
    for (point, player) in board.stones() {
        rows[usize::from(point.y)][usize::from(point.x)] =
            if *player == board.to_move() { Mark::Mine } else { Mark::Theirs };
    }
    rows
}

impl Game {
    /// `None` if the contest is stopped before the game's end.
    pub(super) fn play(
        tournament: &Tournament<'_>,
        round: usize,
        sides: [usize; 2],
    ) -> Option<Self> {
        let mut board = tournament.openings[round].clone();
        // The seed leaves the entrants' numbers out, so that a newcomer changes nobody else's games.
        let seed =
            |player| tournament.rules.seed.rotate_left(32) ^ (2 * round + player as usize) as u64;
        let start = |player: Player| {
            let entrant = &tournament.entrants[sides[player as usize]];
            Mover::start(entrant, seed(player), tournament).map_err(|reason| (player, reason))
        };
        let mut referee = || {
            let mut movers = [start(Player::Cross)?, start(Player::Circle)?];
            while board.outcome().is_none() && !tournament.has_stopped() {
                let player = board.to_move();
                movers[player as usize]
                    .play(&mut board, tournament)
                    .map_err(|reason| (player, reason))?;
            }
            Ok(())
        };
        let forfeit = (!tournament.has_stopped()).then(|| referee().err())?;
        (!tournament.has_stopped()).then_some(Self { round, sides, board, forfeit })
    }

    /// The number of the entrant who won; `None` for a draw.
    pub(super) fn winner(&self) -> Option<usize> {
        let side = match (&self.forfeit, self.board.outcome()) {
            (Some((loser, _)), _) => loser.other(),
            (None, Some(Outcome::Won { winner, .. })) => *winner,
            (None, _) => return None,
        };
        Some(self.sides[side as usize])
    }

    /// The number of the entrant who forfeited, and why.
    pub(super) fn forfeit(&self) -> Option<(usize, &Message)> {
        self.forfeit.as_ref().map(|(side, reason)| (self.sides[*side as usize], reason))
    }

    /// The game as a line of the file of saved games.
    pub(crate) fn to_json(&self, tournament: &Tournament<'_>, language: Language) -> Value {
        let name = |number: usize| &tournament.entrants[number].name;
        let moves: Vec<_> =
            self.board.stones().iter().map(|(point, _)| point.to_string()).collect();
        json!({
            "cross": name(self.sides[0]),
            "circle": name(self.sides[1]),
            "size": self.board.size(),
            "move_limit": tournament.rules.empty.stones_left(),
            "opening": tournament.openings[self.round].stones().len(),
            "moves": moves,
            "winner": self.winner().map(name),
            "ending": match (&self.forfeit, self.winner()) {
                (Some(_), _) => "forfeit",
                (None, Some(_)) => "five",
                (None, None) => "draw",
            },
            "reason": self.forfeit().map(|(_, reason)| reason.text(language)),
        })
    }
}
