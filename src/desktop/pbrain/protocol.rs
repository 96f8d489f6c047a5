//! The engine's side of the Gomocup protocol. The only part of the engine that reads a clock.

use std::io::{self, BufRead, Read, Write};
use std::time::{Duration, Instant};

use super::settings::Settings;
use crate::core::gomoku::{Board, Choice, Engine, MoveError, Player, Point};

/// Whoever starts, the engine's stones are kept as crosses.
const MINE: Player = Player::Cross;
const THEIRS: Player = Player::Circle;

/// The rest of a longer line is dropped, so that no input can use up the memory.
const MAX_LINE_BYTES: u64 = 4096;

/// Answers commands until `END` or the end of the input.
pub(crate) fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut session = Session::new();
    while let Some(line) = read_line(&mut input)? {
        let (command, rest) = split_word(&line);
        if command == "END" {
            break;
        }
        if let Some(answer) = session.answer(&command, rest) {
            let text = answer.unwrap_or_else(|reason| format!("ERROR {reason}"));
            output.write_all(format!("{text}\n").as_bytes())?;
            output.flush()?;
        }
    }
    Ok(())
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok(Some(line.trim_start_matches('\u{feff}').to_owned()))
}

/// The first word in capitals, and the rest.
fn split_word(line: &str) -> (String, &str) {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim_start())
}

/// Reads exactly `N` numbers with commas between them.
fn numbers<const N: usize>(text: &str) -> Option<[u8; N]> {
    let numbers: Option<Vec<_>> = text.split(',').map(|n| n.trim().parse::<u8>().ok()).collect();
    numbers?.try_into().ok()
}

/// The text to send, or the reason for an `ERROR`.
type Answer = Result<String, &'static str>;

struct Session {
    settings: Settings,
    engine: Engine,
    table_bytes: usize,
    /// The stones, with no limit: a limit can be sent at any time. `None` before `START`.
    board: Option<Board>,
    /// The position between `BOARD` and `DONE`, or what was wrong with it.
    incoming: Option<Result<Board, &'static str>>,
    spent: Duration,
}

impl Session {
    fn new() -> Self {
        Self {
            settings: Settings::default(),
            engine: Engine::new(),
            table_bytes: Engine::DEFAULT_TABLE_BYTES,
            board: None,
            incoming: None,
            spent: Duration::ZERO,
        }
    }

    fn answer(&mut self, command: &str, rest: &str) -> Option<Answer> {
        let received = Instant::now();
        Some(match command {
            "" => return None,
            "INFO" => {
                let (key, value) = split_word(rest);
                self.settings.set(&key, value);
                if key == "TIME_LEFT" {
                    self.spent = Duration::ZERO;
                }
                return None;
            }
            "START" => self.start(rest.parse().unwrap_or(0)),
            "RESTART" => self.board().map(Board::size).and_then(|size| self.start(size)),
            "DONE" if self.incoming.is_some() => self.incoming.take()?.and_then(|board| {
                self.board = Some(board);
                self.think(received)
            }),
            _ if self.incoming.is_some() => {
                let line = format!("{command}{rest}");
                let board = self.incoming.take()?;
                self.incoming = Some(board.and_then(|board| with_listed_stone(board, &line)));
                return None;
            }
            "BOARD" => {
                self.incoming = Some(self.rebuilt(None, |_| false));
                return None;
            }
            "BEGIN" => self.think(received),
            "TURN" => point(rest)
                .and_then(|point| self.put(point, THEIRS))
                .and_then(|()| self.think(received)),
            "TAKEBACK" => point(rest).and_then(|point| self.take_back(point)),
            "ABOUT" => Ok(format!("name=\"baltik\", version=\"{}\"", env!("CARGO_PKG_VERSION"))),
            _ => Ok("UNKNOWN command".to_owned()),
        })
    }

    fn board(&self) -> Result<&Board, &'static str> {
        self.board.as_ref().ok_or(NOT_STARTED)
    }

    fn start(&mut self, size: usize) -> Answer {
        self.incoming = None;
        self.board = Some(Board::new(size, None).map_err(|_| BAD_SIZE)?);
        // A clock that has run belongs to the last game.
        if !std::mem::take(&mut self.spent).is_zero() {
            self.settings.restart_clock();
        }
        Ok("OK".to_owned())
    }

    fn put(&mut self, point: Point, player: Player) -> Result<(), &'static str> {
        let board = self.board.as_mut().ok_or(NOT_STARTED)?;
        board.put(point, player).map_err(reason)
    }

    fn take_back(&mut self, point: Point) -> Answer {
        self.board()?.stone_at(point).ok_or("no stone is there")?;
        self.board = Some(self.rebuilt(None, |other| other != point)?);
        Ok("OK".to_owned())
    }

    /// A board with those of the stones that pass `keep`, and the engine to move.
    fn rebuilt(
        &self,
        stone_limit: Option<usize>,
        keep: impl Fn(Point) -> bool,
    ) -> Result<Board, &'static str> {
        let old = self.board()?;
        let mut board = Board::new(old.size(), stone_limit).map_err(|_| BAD_SIZE)?;
        for &(point, player) in old.stones().iter().filter(|stone| keep(stone.0)) {
            board.put(point, player).map_err(reason)?;
        }
        board.set_to_move(MINE);
        Ok(board)
    }

    fn think(&mut self, received: Instant) -> Answer {
        if self.table_bytes != self.settings.table_bytes() {
            self.table_bytes = self.settings.table_bytes();
            self.engine = Engine::with_table_bytes(self.table_bytes);
        }
        let limit = self.settings.stone_limit;
        let board = self.rebuilt(limit.and_then(|limit| limit.try_into().ok()), |_| true)?;
        let spent = self.spent.as_millis() as u64;
        let time = self.settings.thinking_time(spent, board.stones_left());
        let is_late = &mut || received.elapsed() >= time;
        let limits = self.settings.limits(time);
        let choice = self.engine.best_move(&board, limits, is_late);
        // The manager decides when a game is over, so any empty square beats no answer.
        let point = choice.map(|choice| choice.point);
        let point = point.or_else(|| board.empty_points().next());
        let point = point.ok_or("the board is full")?;
        self.put(point, MINE)?;
        self.spent += received.elapsed();
        let mut text = choice.map(|choice| report(&choice)).unwrap_or_default();
        if self.settings.rule != 0 {
            text += "MESSAGE only rule 0 is known: five or more in a row wins\n";
        }
        Ok(format!("{text}{},{}", point.x, point.y))
    }
}

const NOT_STARTED: &str = "START must come first";
const BAD_SIZE: &str = "the size must be from 5 to 20";

fn reason(error: MoveError) -> &'static str {
    match error {
        MoveError::OffBoard(_) => "the square is off the board",
        MoveError::Taken(_) => "the square is taken",
        MoveError::GameOver => "the game is over",
    }
}

fn point(text: &str) -> Result<Point, &'static str> {
    let [x, y] = numbers(text).ok_or("expected a square as x,y")?;
    Ok(Point::new(x, y))
}

fn with_listed_stone(mut board: Board, line: &str) -> Result<Board, &'static str> {
    let (point, player) = match numbers(line) {
        Some([x, y, 1]) => (Point::new(x, y), MINE),
        Some([x, y, 2]) => (Point::new(x, y), THEIRS),
        _ => return Err("expected a stone as x,y,1 or x,y,2"),
    };
    board.put(point, player).map_err(reason)?;
    Ok(board)
}

fn report(choice: &Choice) -> String {
    let verdict = match (choice.wins_in(), choice.loses_in()) {
        (Some(plies), _) => format!("win in {plies}"),
        (_, Some(plies)) => format!("loss in {plies}"),
        _ => format!("score {}", choice.score),
    };
    let Choice { depth, nodes, .. } = choice;
    format!("MESSAGE depth {depth}, nodes {nodes}, {verdict}\n")
}
