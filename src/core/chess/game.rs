//! The puzzle in the window: what clicks, drags and keys do to it.

use super::board::{Board, Move, Piece};
use super::judge::solution;
use super::puzzles::{BITS, Dealer};
use super::rules::Verdict;
use super::square::Square;
use super::state::{Button, Hold, Phase, Puzzle};
use super::view;
use crate::core::locale::{Message, fold};
use crate::core::run::{Datum, Event, Key, Machine, Program, Status, World};
use crate::core::script::Settings;

const BOARD: &str = "BOARD";

/// The program, which starts with the puzzle that `--set BOARD=` gives, if it gives one.
pub(crate) fn start(settings: &Settings) -> Result<Box<dyn Machine>, Message> {
    let mut chess = Chess::default();
    for (name, rows) in settings {
        if fold(name) != fold(BOARD) {
            return Err(Message::new("set-unknown").with("name", &**name).with("known", BOARD));
        }
        let wrong = |problem| Message::new("chess-set-board").with("problem", problem);
        let board = Board::parse(&rows.replace('/', "\n")).map_err(wrong)?;
        solution(board).map_err(wrong)?;
        chess.puzzle = Some(Puzzle::new(board, 1, 0));
    }
    Ok(Box::new(chess))
}

#[derive(Clone, Debug, Default)]
struct Chess {
    dealer: Dealer,
    /// There is none before the first frame, which is when chance is first at hand.
    puzzle: Option<Puzzle>,
}

impl Program for Chess {
    fn frame(&mut self, world: &mut World) -> Status {
        let mut deal =
            |world: &mut World| self.dealer.deal(|| world.random(0, (1 << BITS) - 1) as u64);
        let puzzle = self.puzzle.get_or_insert_with(|| Puzzle::new(deal(world), 1, 0));
        let before = puzzle.clone();
        for event in world.events().to_vec() {
            match button_of(&event) {
                Some(Button::Help) => puzzle.help(),
                Some(Button::Next) => {
                    let next = Puzzle::new(deal(world), puzzle.number + 1, puzzle.solved);
                    *puzzle = Puzzle { hovered: puzzle.hovered, ..next };
                }
                None => puzzle.handle(&event),
            }
        }
        if world.frame() == 1 || *puzzle != before {
            view::paint(puzzle, world);
        }
        Status::Waiting
    }

    fn variables(&self, _world: &World) -> Vec<(String, Datum)> {
        let Some(puzzle) = &self.puzzle else { return Vec::new() };
        let rows = puzzle.shown().to_string().lines().map(|row| Datum::Text(row.into())).collect();
        let verdict = puzzle.verdict().map_or(Datum::Nothing, |verdict| {
            Datum::Text(String::from(match verdict {
                Verdict::Mate => "mate",
                Verdict::Check => "check",
                Verdict::Stalemate => "stalemate",
                Verdict::NoCheck => "no_check",
            }))
        });
        vec![
            ("puzzle".into(), Datum::Whole(puzzle.number.into())),
            ("solved".into(), Datum::Whole(puzzle.solved.into())),
            ("board".into(), Datum::List(rows)),
            ("verdict".into(), verdict),
        ]
    }
}

fn button_of(event: &Event) -> Option<Button> {
    match *event {
        Event::Press(x, y) => view::button_at(x, y),
        Event::Down(Key::Letter(' ')) => Some(Button::Help),
        Event::Down(Key::Enter) => Some(Button::Next),
        _ => None,
    }
}

impl Puzzle {
    fn help(&mut self) {
        self.complaint = None;
        match self.hint() {
            Some(mate) => (self.phase, self.spent) = (Phase::Revealed(mate), true),
            None => {
                self.hinted |= self.played().is_none();
                self.phase = Phase::Choosing;
            }
        }
    }

    fn handle(&mut self, event: &Event) {
        match (event, self.phase) {
            (&Event::Press(x, y), _) => self.press(x, y),
            (&Event::Move(x, y), phase) => {
                self.hovered = view::button_at(x, y);
                if let Phase::Holding(hold @ Hold { dragged: Some(_), .. }) = phase {
                    self.phase = Phase::Holding(Hold { dragged: Some((x, y)), ..hold });
                }
            }
            (&Event::Release(x, y), Phase::Holding(hold)) if hold.dragged.is_some() => {
                self.phase = Phase::Holding(Hold { dragged: None, ..hold });
                match view::square_at(x, y) {
                    Some(to) if to != hold.from => self.try_move(hold, to),
                    Some(_) if !hold.again => {}
                    _ => self.phase = Phase::Choosing,
                }
            }
            (Event::Down(Key::Escape | Key::Backspace), _) => {
                (self.phase, self.complaint) = (Phase::Choosing, None);
            }
            _ => {}
        }
    }

    fn press(&mut self, x: i32, y: i32) {
        let Some(square) = view::square_at(x, y) else { return };
        let ours = self.board.piece_on(square).filter(|piece| *piece != Piece::Lone);
        self.complaint = None;
        match (self.phase, ours) {
            _ if self.verdict() == Some(Verdict::Mate) => {}
            (Phase::Choosing | Phase::Holding(_), Some(piece)) => {
                let again = matches!(self.phase, Phase::Holding(held) if held.from == square);
                self.phase =
                    Phase::Holding(Hold { piece, from: square, dragged: Some((x, y)), again });
            }
            (Phase::Holding(hold), None) => self.try_move(hold, square),
            (Phase::Choosing, None) => self.complaint = Some(Message::new("chess-pick-white")),
            (Phase::Tried(_) | Phase::Revealed(_), _) => self.phase = Phase::Choosing,
        }
    }

    fn try_move(&mut self, Hold { piece, from, .. }: Hold, to: Square) {
        let tried = Move { piece, from, to };
        if let Err(illegal) = self.board.check_move(tried) {
            self.complaint = Some(illegal.into());
            return;
        }
        self.phase = Phase::Tried(tried);
        if self.verdict() == Some(Verdict::Mate) && !self.spent {
            (self.solved, self.spent) = (self.solved + 1, true);
        }
    }
}
