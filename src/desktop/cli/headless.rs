//! Runs a program with no window: it prints to standard output and asks standard input.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read};

use super::terminal::{Failure, Terminal};
use crate::core::locale::{LONGEST_DATA, LineDecoder, Message, as_typed, check_length};
use crate::core::run::{Event, Recording, Run};
use crate::core::stage::LONGEST_ANSWER;
use crate::project::Setup;
use crate::project::debug::Playback;

/// Where a run's input comes from.
pub(super) enum Source<'a> {
    File(&'a Recording),
    /// The lines that are piped to standard input. With none it is these, of an exercise's world.
    Answers(Vec<String>),
}

/// Plays to the end of the input or of `frames`, and gives the run with a recording of it.
pub(super) fn play(
    setup: &Setup,
    seed: u64,
    (source, frames): (Source<'_>, Option<u64>),
    prints: bool,
    terminal: &mut Terminal,
) -> Result<(Run, Recording), Failure> {
    let (input, spare) = match source {
        Source::File(input) => (Some(input), Vec::new()),
        Source::Answers(answers) => (None, answers),
    };
    let mut playback =
        Playback::new(setup.start(seed), input.unwrap_or(&Recording::default()), frames);
    let (mut printed, mut answers) = (0, Answers { spare, ..Answers::default() });
    while !playback.is_over() {
        let mut typed = Vec::new();
        if playback.is_starved() {
            let prompt = playback.run.stage().console.prompt().filter(|_| input.is_none());
            let Some(answer) = prompt.and_then(|prompt| answers.ask(prompt, terminal)) else {
                break;
            };
            typed.extend(Event::entering(&answer));
        }
        playback.advance(typed);
        for line in playback.run.stage().console.printed(printed).filter(|_| prints) {
            terminal.print(line)?;
            printed += 1;
        }
        terminal.flush()?;
    }
    let remembered = input.map(|input| input.remembered.clone()).unwrap_or_default();
    let (end, ends_thinking) = (Some(playback.run.frame()), playback.run.request().is_some());
    Ok((
        playback.run,
        Recording {
            events: playback.events,
            end,
            ends_thinking,
            remembered,
            ..setup.recording(seed)
        },
    ))
}

#[derive(Default)]
struct Answers {
    decoder: LineDecoder,
    /// The lines that have been read, and not yet asked for.
    unasked: VecDeque<String>,
    /// What stands in for standard input, until the first question has settled which it is.
    spare: Vec<String>,
}

impl Answers {
    /// The next line; `None` at the end, or after a warning that it cannot be read.
    fn ask(&mut self, prompt: &str, terminal: &mut Terminal) -> Option<String> {
        let (spare, is_terminal) = (std::mem::take(&mut self.spare), io::stdin().is_terminal());
        if self.unasked.is_empty() && (spare.is_empty() || !is_terminal) {
            if is_terminal {
                terminal.tell(prompt);
            }
            let name = terminal.language.say("cli-standard-input");
            let text = self.read_lines().map_err(|problem| terminal.warn(&problem.in_file(&name)));
            self.unasked.extend(text.ok()?.lines().map(str::to_owned));
        }
        if self.unasked.is_empty() {
            self.unasked = spare.into();
        }
        let line = as_typed(&self.unasked.pop_front()?).replace('\t', " ");
        Some(line.chars().take(LONGEST_ANSWER).collect())
    }

    /// As few lines as there can be, since the next may depend on what is printed.
    fn read_lines(&mut self) -> Result<String, Message> {
        let (mut input, mut length) = (io::stdin().lock().take(LONGEST_DATA as u64 + 1), 0);
        loop {
            let mut piece = Vec::new();
            // An input that cannot be read has ended.
            _ = input.read_until(b'\n', &mut piece);
            length += piece.len();
            check_length(length)?;
            let lines = self.decoder.feed(&piece)?;
            if !lines.is_empty() || piece.is_empty() {
                return Ok(lines);
            }
        }
    }
}
