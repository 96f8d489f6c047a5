//! The engine's side of the Gomocup protocol. The only part of the engine that reads a clock.

use std::io::{self, BufRead, Read, Write};
use std::time::{Duration, Instant};

use super::exact;
use super::settings::Settings;
use crate::core::gomoku::{Board, Choice, Engine, MoveError, Player, Point};
use crate::desktop::tournament::balanced_openings;

/// Whoever starts, the engine's stones are kept as crosses.
const MINE: Player = Player::Cross;
const THEIRS: Player = Player::Circle;

/// The bits of `INFO rule` that are known: exactly five wins, and a game goes on after a five.
const EXACT: u64 = 1;
const CONTINUOUS: u64 = 2;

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
    /// Those lines are the moves of a `SWAP2BOARD`, and have no colour.
    is_swap: bool,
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
            is_swap: false,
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
                if self.is_swap { self.open(received) } else { self.think(received) }
            }),
            _ if self.incoming.is_some() => {
                let line = format!("{command}{rest}");
                let board = self.incoming.take()?;
                self.incoming =
                    Some(board.and_then(|board| with_listed_stone(board, &line, self.is_swap)));
                return None;
            }
            "BOARD" | "SWAP2BOARD" => {
                self.is_swap = command != "BOARD";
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
        old.blocked()
            .iter()
            .filter(|point| keep(**point))
            .try_for_each(|point| board.block(*point))
            .map_err(reason)?;
        board.set_to_move(MINE);
        Ok(board)
    }

    /// The engine's move if it has one, and else any empty square: the manager decides when a game is over.
    fn choose(&mut self, received: Instant) -> Result<(Point, Option<Choice>), &'static str> {
        if self.table_bytes != self.settings.table_bytes() {
            self.table_bytes = self.settings.table_bytes();
            self.engine = Engine::with_table_bytes(self.table_bytes);
        }
        let limit = self.settings.stone_limit.and_then(|limit| limit.try_into().ok());
        let mut board = self.rebuilt(limit, |_| true)?;
        let any = board.empty_points().next().ok_or("the board is full")?;
        if self.settings.rule & EXACT != 0 {
            if let Some(point) = exact::urgent_move(&board) {
                return Ok((point, None));
            }
            board = exact::without_long_rows(&board, limit).unwrap_or(board);
        }
        let spent = self.spent.as_millis() as u64;
        let time = self.settings.thinking_time(spent, board.stones_left());
        let is_late = &mut || received.elapsed() >= time;
        let choice = self.engine.best_move(&board, self.settings.limits(time), is_late);
        self.spent += received.elapsed();
        Ok((choice.map_or(any, |choice| choice.point), choice))
    }

    fn think(&mut self, received: Instant) -> Answer {
        let (point, choice) = self.choose(received)?;
        self.play(point, choice)
    }

    fn play(&mut self, point: Point, choice: Option<Choice>) -> Answer {
        self.put(point, MINE)?;
        let mut text = choice
            .map(|choice| report(&choice, self.settings.rule & EXACT != 0))
            .unwrap_or_default();
        if self.settings.rule & !(EXACT | CONTINUOUS) != 0 {
            text += "MESSAGE renju and caro are not known: any five in a row wins\n";
        }
        Ok(text + &square(point))
    }

    /// Answers a `SWAP2BOARD`: with three even stones, or by keeping the better side.
    fn open(&mut self, received: Instant) -> Answer {
        let board = self.board()?.clone();
        match board.stones().len() {
            0 => {
                let opening =
                    balanced_openings(&board, self.settings.limits(Duration::ZERO).seed).next();
                let stones = opening.iter().flat_map(Board::stones);
                Ok(Vec::from_iter(stones.map(|(point, _)| square(*point))).join(" "))
            }
            3 | 5 => match self.choose(received)? {
                (_, Some(choice)) if choice.score < SWAP_BELOW => Ok("SWAP".to_owned()),
                (point, choice) => self.play(point, choice),
            },
            _ => Err("expected no stones, three or five"),
        }
    }
}

/// The score of an even position, which counts the likely draw as a little less than half a point.
const SWAP_BELOW: i32 = -50;

fn square(point: Point) -> String {
    format!("{},{}", point.x, point.y)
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

/// The moves of a `SWAP2BOARD` take turns, and the engine is to move after an odd number of them.
fn with_listed_stone(mut board: Board, line: &str, is_swap: bool) -> Result<Board, &'static str> {
    match numbers(line) {
        _ if is_swap => board.put(point(line)?, [THEIRS, MINE][board.stones().len() % 2]),
        Some([x, y, 1]) => board.put(Point::new(x, y), MINE),
        Some([x, y, 2]) => board.put(Point::new(x, y), THEIRS),
        Some([x, y, 3]) => board.block(Point::new(x, y)),
        _ => return Err("expected a stone as x,y,1 or x,y,2 or x,y,3"),
    }
    .map_err(reason)?;
    Ok(board)
}

/// Where exactly five wins, a search that counts six too has proved nothing.
fn report(choice: &Choice, is_exact: bool) -> String {
    let verdict = match (choice.wins_in(), choice.loses_in()) {
        _ if is_exact => format!("score {}", choice.score),
        (Some(plies), _) => format!("win in {plies}"),
        (_, Some(plies)) => format!("loss in {plies}"),
        _ => format!("score {}", choice.score),
    };
    let Choice { depth, nodes, .. } = choice;
    format!("MESSAGE depth {depth}, nodes {nodes}, {verdict}\n")
}
