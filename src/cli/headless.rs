//! Runs a program with no window: it prints to standard output and asks standard input.

use std::io::{self, BufRead, IsTerminal, Read};

use super::terminal::{Failure, Terminal};
use crate::debug::Playback;
use crate::files::Setup;
use crate::locale::decode;
use crate::run::{Event, Key, Recording, Run};
use crate::stage::LONGEST_ANSWER;

/// More bytes than this without a line's end are not somebody's answer.
const LONGEST_LINE: u64 = 1 << 20;

/// Plays to the end of `input` or of `frames`, and gives the run with a recording of it.
pub(super) fn play(
    setup: &Setup,
    seed: u64,
    (input, frames): (Option<&Recording>, Option<u64>),
    prints: bool,
    terminal: &mut Terminal,
) -> Result<(Run, Recording), Failure> {
    let mut playback =
        Playback::new(setup.start(seed), input.unwrap_or(&Recording::default()), frames);
    let mut printed = 0;
    while !playback.is_over() {
        let mut typed = Vec::new();
        if playback.is_starved() {
            let prompt = playback.run.stage().console.prompt().filter(|_| input.is_none());
            let Some(answer) = prompt.and_then(|prompt| ask(prompt, terminal)) else { break };
            typed.extend(Event::typing(&answer).chain(Event::tap(Key::Enter)));
        }
        playback.advance(typed);
        for line in playback.run.stage().console.printed(printed).filter(|_| prints) {
            terminal.print(line)?;
            printed += 1;
        }
        terminal.flush()?;
    }
    let (end, ends_thinking) = (Some(playback.run.frame()), playback.run.request().is_some());
    Ok((
        playback.run,
        Recording { events: playback.events, end, ends_thinking, ..setup.recording(seed) },
    ))
}

/// A line of standard input; `None` at its end.
fn ask(prompt: &str, terminal: &mut Terminal) -> Option<String> {
    if io::stdin().is_terminal() {
        terminal.tell(prompt);
    }
    let mut line = Vec::new();
    io::stdin()
        .lock()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut line)
        .ok()
        .filter(|length| *length > 0)?;
    Some(
        decode(&line)
            .ok()?
            .trim_end_matches('\n')
            .replace('\t', " ")
            .chars()
            .take(LONGEST_ANSWER)
            .collect(),
    )
}
