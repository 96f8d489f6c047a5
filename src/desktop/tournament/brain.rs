//! The manager's side of the Gomocup protocol: another program, started anew for each game.

use std::io::{BufReader, Read, Write};
use std::process::{ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::Tournament;
use crate::core::gomoku::Board;
use crate::core::locale::Message;
use crate::desktop::process::Process;

/// The time to load and to answer `START`, on top of the tolerance.
const STARTING_TIME: Duration = Duration::from_secs(4);
/// The time to exit after `END`.
const ENDING_TIME: Duration = Duration::from_millis(200);
/// How long an answer to `ABOUT` is waited for, and how often it is asked for before a move.
const ABOUT_TIME: Duration = Duration::from_millis(100);
const ABOUT_TRIES: usize = 10;
/// The pause after its own move for an engine that does not know `ABOUT`.
const BREATHER: Duration = Duration::from_millis(5);
/// How often a wait looks whether the contest has been stopped.
const GLANCE: Duration = Duration::from_millis(50);

/// The most output before one answer. A longer line than `LONGEST_LINE` is read in pieces.
const MOST_OUTPUT: usize = 1 << 20;
const LONGEST_LINE: usize = 4096;

/// Games have no limit of time, but some engines take a 0 for no time left. In milliseconds.
const AMPLE_TIME: u32 = 1_000_000_000;
/// Engines clear all that they are allowed before each game, which with more takes seconds.
const MEMORY_BYTES: u32 = 64 << 20;

/// The exit codes with which `sh` and `cmd` say that they cannot run a command.
const NOT_RUN: [i32; 3] = [126, 127, 9009];

pub(super) struct Brain<'a> {
    tournament: &'a Tournament<'a>,
    child: Process,
    lines: Receiver<Vec<u8>>,
    /// The time for a move, as the engine is told it.
    time: Duration,
    /// When it last moved; `None` until it has been sent the position.
    moved: Option<Instant>,
    knows_about: bool,
}

impl<'a> Brain<'a> {
    pub(super) fn start(
        mut command: Command,
        reserve: Duration,
        tournament: &'a Tournament<'a>,
    ) -> Result<Self, Message> {
        let not_started = |error: std::io::Error| {
            Message::new("gomoku-not-started").with("cause", error.to_string())
        };
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let child = Process::spawn(command).map_err(not_started)?;
        // The channel is short, so an engine that floods fills its own pipe and not our memory.
        let ((sender, lines), rules) = (mpsc::sync_channel(256), &tournament.rules);
        let mut brain = Self {
            tournament,
            child,
            lines,
            time: rules.time + reserve,
            moved: None,
            knows_about: false,
        };
        if let Some(output) = brain.child.stdout.take() {
            thread::Builder::new().spawn(move || forward(output, &sender)).map_err(not_started)?;
        }
        brain.send(&format!("START {}\n", rules.empty.size()));
        brain.expect(STARTING_TIME + rules.tolerance, |line| (line == "OK").then_some(()))?;
        brain.knows_about = brain.introduces_itself();
        let (time, stones) = (brain.time.as_millis(), rules.empty.stones_left());
        brain.send(&format!(
            "INFO timeout_turn {time}\nINFO timeout_match {AMPLE_TIME}\n\
             INFO max_memory {MEMORY_BYTES}\nINFO rule 0\nINFO max_moves {stones}\n"
        ));
        if let Some(nodes) = rules.nodes {
            brain.send(&format!("INFO max_node {nodes}\n"));
        }
        Ok(brain)
    }

    /// The column and the row that the engine names, which may be any whole numbers.
    pub(super) fn choose(&mut self, board: &Board) -> Result<(i64, i64), Message> {
        match (self.moved, board.stones().last()) {
            (_, None) => self.ask("BEGIN\n"),
            (None, _) => self.send_position(board),
            (Some(moved), Some((last, _))) => {
                self.wait_until_listening(moved);
                self.ask(&format!("TURN {},{}\n", last.x, last.y));
            }
        }
        let (limit, began) = (self.time + self.tournament.rules.tolerance, Instant::now());
        let read = |line: &str| match line.strip_prefix("SUGGEST") {
            Some(rest) => named_square(rest).map(|square| (square, true)),
            None => named_square(line).map(|square| (square, false)),
        };
        let (mut square, is_suggested) = self.expect(limit, read)?;
        if is_suggested {
            self.send(&format!("PLAY {},{}\n", square.0, square.1));
            square =
                self.expect(limit.saturating_sub(began.elapsed()).max(ABOUT_TIME), named_square)?;
        }
        self.moved = Some(Instant::now());
        Ok(square)
    }

    /// Sends a command that asks for a move, which the time that is left comes before.
    fn ask(&mut self, command: &str) {
        self.send(&format!("INFO time_left {AMPLE_TIME}\n{command}"));
    }

    /// Some engines drop a command that comes soon after their own move, and on a busy machine no
    /// pause is long enough. `ABOUT` is harmless to lose, and its answer shows that they listen.
    fn wait_until_listening(&mut self, moved: Instant) {
        if !self.knows_about || !(0..ABOUT_TRIES).any(|_| self.introduces_itself()) {
            thread::sleep(BREATHER.saturating_sub(moved.elapsed()));
        }
    }

    fn introduces_itself(&mut self) -> bool {
        self.send("ABOUT\n");
        self.expect(ABOUT_TIME, |line| line.contains("NAME=").then_some(())).is_ok()
    }

    fn send_position(&mut self, board: &Board) {
        // Some engines need this before `BOARD` and others do not know it, so any outcome will do.
        self.send("RESTART\n");
        let is_reply = |line: &str| (line == "OK" || line.starts_with("UNKNOWN")).then_some(());
        _ = self.expect(STARTING_TIME + self.tournament.rules.tolerance, is_reply);
        let stones = board.stones().iter().map(|(point, player)| {
            format!("{},{},{}\n", point.x, point.y, if *player == board.to_move() { 1 } else { 2 })
        });
        self.ask(&format!("BOARD\n{}DONE\n", stones.collect::<String>()));
    }

    /// A whole game's commands fit any pipe, so this cannot block. An engine that has gone is
    /// noticed by its closed output.
    fn send(&mut self, commands: &str) {
        if let Some(input) = &mut self.child.stdin {
            _ = input.write_all(commands.as_bytes());
        }
    }

    /// Skips lines until `read` makes something of one.
    fn expect<T>(
        &mut self,
        limit: Duration,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Message> {
        let (began, mut output) = (Instant::now(), 0);
        while !self.tournament.has_stopped() {
            let left = limit.saturating_sub(began.elapsed());
            let bytes = match self.lines.recv_timeout(left.min(GLANCE)) {
                Ok(bytes) => bytes,
                Err(RecvTimeoutError::Timeout) if left.is_zero() => break,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return Err(self.crash()),
            };
            output += bytes.len();
            if let Some(answer) = hear(&bytes, &read) {
                return answer;
            } else if output > MOST_OUTPUT {
                return Err(Message::new("gomoku-flood").with("megabytes", MOST_OUTPUT >> 20));
            }
        }
        Err(Message::new("gomoku-late").with("milliseconds", limit.as_millis() as u64))
    }

    fn crash(&mut self) -> Message {
        match self.exit_status() {
            Some(status) if status.code().is_some_and(|code| NOT_RUN.contains(&code)) => {
                Message::new("gomoku-no-command")
            }
            Some(status) => Message::new("gomoku-crashed").with("status", status.to_string()),
            None => Message::new("gomoku-closed"),
        }
    }

    fn exit_status(&mut self) -> Option<ExitStatus> {
        let began = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if began.elapsed() < ENDING_TIME => {
                    thread::sleep(Duration::from_millis(1))
                }
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Brain<'_> {
    fn drop(&mut self) {
        self.send("END\n");
        self.child.stdin = None;
        self.exit_status();
    }
}

/// What `read` makes of an engine's line in capitals, or the engine's refusal; `None` for chatter.
pub(crate) fn hear<T>(
    bytes: &[u8],
    read: impl Fn(&str) -> Option<T>,
) -> Option<Result<T, Message>> {
    let line =
        String::from_utf8_lossy(bytes).replace(|c: char| c.is_control() || c == '\u{feff}', " ");
    let capitals = line.trim().to_ascii_uppercase();
    let refusal = || Err(Message::new("gomoku-refused").with("line", line.trim()));
    read(&capitals).map(Ok).or_else(|| (capitals.split(' ').next() == Some("ERROR")).then(refusal))
}

pub(crate) fn named_square(line: &str) -> Option<(i64, i64)> {
    let (x, y) = line.split_once(',')?;
    x.trim().parse().ok().zip(y.trim().parse().ok())
}

/// Passes lines on until the engine closes its output or nobody listens. Either of CR and LF ends one.
fn forward(output: ChildStdout, lines: &SyncSender<Vec<u8>>) {
    let mut bytes = BufReader::new(output).bytes().map_while(Result::ok);
    loop {
        let mut line = Vec::new();
        bytes
            .by_ref()
            .take(LONGEST_LINE)
            .inspect(|byte| line.push(*byte))
            .find(|byte| b"\r\n".contains(byte));
        if line.is_empty() || lines.send(line).is_err() {
            return;
        }
    }
}
