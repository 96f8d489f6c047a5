//! Runs a pupil's solver on one input, so that no hang, crash or flood of output gets past it.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use crate::core::locale::{Language, Message, decode_output, fold};
use crate::core::run::{Event, Status};
use crate::desktop::process::{self, Process};
use crate::project::{Bundle, Refusal, Setup};

/// The most bytes of output that can be an answer; a board has 72.
const LONGEST_OUTPUT: usize = 64 << 10;

/// How long the output of an ended command may take to arrive.
const LAST_WORDS: Duration = Duration::from_secs(1);

pub(super) enum Solver {
    Script(Setup),
    /// A program's file, whose name needs no quoting.
    Program(PathBuf),
    /// A line for the system's shell.
    Line(PathBuf),
}

#[derive(Default)]
pub(super) struct Reply {
    pub(super) output: String,
    pub(super) errors: String,
    /// Why the output cannot count, whatever it is.
    pub(super) problem: Option<Message>,
}

impl Solver {
    pub(super) fn open(name: &Path, language: Language) -> Result<Self, Refusal> {
        let file = crate::desktop::disk::at(name).find(".bal");
        let spelt = fold(&file.shown());
        // A line such as `baltik run --headless solver.bal` ends like a script, but is none.
        let is_script = spelt.trim_end_matches(".txt").ends_with(".bal")
            && (file.is_file() || !spelt.contains(' '));
        Ok(if is_script {
            Self::Script(Setup::of_script(Bundle::open(&file, &[])?, &[], language)?)
        } else if name.is_file() {
            Self::Program(Path::new(".").join(name))
        } else {
            Self::Line(name.to_owned())
        })
    }

    pub(super) fn ask(&self, input: &str, limit: Duration) -> Reply {
        let command = match self {
            Self::Script(setup) => return ask_script(setup, input, limit),
            Self::Program(file) => Command::new(file),
            Self::Line(line) => process::shell(line.as_os_str()),
        };
        ask_command(command, input, limit).unwrap_or_else(|error| Reply {
            problem: Some(
                Message::new("chess-solver-not-started").with("cause", error.to_string()),
            ),
            ..Reply::default()
        })
    }
}

fn too_slow(limit: Duration) -> Message {
    Message::new("chess-solver-slow").with("seconds", limit.as_secs_f64().to_string())
}

fn flooded() -> Message {
    Message::new("chess-solver-flood").with("kilobytes", LONGEST_OUTPUT >> 10)
}

/// Answers each `ask` with a line. A script that then waits for anything more has finished.
fn ask_script(setup: &Setup, input: &str, limit: Duration) -> Reply {
    let (mut run, mut lines, began) = (setup.start(0), input.lines(), Instant::now());
    let (mut reply, mut printed) = (Reply::default(), 0);
    while !run.is_over() && reply.problem.is_none() {
        let mut typed = Vec::new();
        if run.status() == Status::Waiting {
            let Some(line) = run.stage().console.prompt().and_then(|_| lines.next()) else { break };
            typed.extend(Event::entering(line));
        }
        run.advance(&typed);
        for line in run.stage().console.printed(printed) {
            reply.output.extend([line, "\n"]);
            printed += 1;
        }
        reply.problem = (reply.output.len() > LONGEST_OUTPUT)
            .then(flooded)
            .or_else(|| (began.elapsed() > limit).then(|| too_slow(limit)));
    }
    if let Some((listing, failure)) = setup.listing.as_ref().zip(setup.failure(&run)) {
        reply.errors = listing.render(&failure, setup.language);
        reply.problem = Some(Message::new("chess-solver-failed"));
    }
    reply
}

fn ask_command(mut command: Command, input: &str, limit: Duration) -> io::Result<Reply> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut child, began) = (Process::spawn(command)?, Instant::now());
    let (stdout, stderr) = (collect(child.stdout.take()), collect(child.stderr.take()));
    if let Some(mut stdin) = child.stdin.take() {
        // A board fits any pipe, so this cannot block; and a solver is free not to read it.
        _ = stdin.write_all(input.as_bytes());
    }
    let mut output = None;
    let problem = loop {
        output = output.or_else(|| stdout.try_recv().ok());
        match child.try_wait() {
            Ok(Some(status)) if status.success() => break None,
            Ok(Some(status)) => {
                break Some(
                    Message::new("chess-solver-crashed").with("status", status.to_string()),
                );
            }
            _ if output.as_ref().is_some_and(|bytes| bytes.len() > LONGEST_OUTPUT) => break None,
            _ if began.elapsed() > limit => break Some(too_slow(limit)),
            _ => thread::sleep(Duration::from_millis(1)),
        }
    };
    drop(child);
    let rest = |pipe: Receiver<Vec<u8>>| pipe.recv_timeout(LAST_WORDS).unwrap_or_default();
    let output = output.unwrap_or_else(|| rest(stdout));
    Ok(Reply {
        problem: (output.len() > LONGEST_OUTPUT).then(flooded).or(problem),
        output: decode_output(&output),
        errors: decode_output(&rest(stderr)),
    })
}

/// Sends what a pipe held once it closes or passes the limit, and then keeps it from filling up.
fn collect(pipe: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    if let Some(mut pipe) = pipe {
        thread::spawn(move || {
            let mut bytes = Vec::new();
            _ = pipe.by_ref().take(LONGEST_OUTPUT as u64 + 1).read_to_end(&mut bytes);
            _ = sender.send(bytes);
            _ = io::copy(&mut pipe, &mut io::sink());
        });
    }
    receiver
}
