//! The input file: what `--record` writes and `--input` reads.

mod read;
mod write;

use std::collections::BTreeMap;

use super::{Event, Memory};
use crate::core::locale::Language;

/// The latest version of the format. A file with no remembered value is still written as version 1.
const VERSION: u32 = 2;

/// Everything besides the program and its files that decides a run.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Recording {
    pub(crate) seed: Option<u64>,
    pub(crate) language: Option<Language>,
    /// Constants' names with the values that `--set` gave them.
    pub(crate) settings: Vec<(String, String)>,
    /// The hash of each file that the run read, by its name.
    pub(crate) files: BTreeMap<String, String>,
    /// What the run began with.
    pub(crate) remembered: Memory,
    /// Each event with the frame that it comes before, in order.
    pub(crate) events: Vec<(u64, Event)>,
    /// The last frame.
    pub(crate) end: Option<u64>,
    /// It ends before the last request is answered, so a replay leaves that unanswered too.
    pub(crate) ends_thinking: bool,
}

impl Recording {
    /// The last frame up to which the file itself decides what the answers are, and when they come.
    pub(crate) fn answered_until(&self) -> u64 {
        let end = self.end.unwrap_or(u64::MAX);
        let last = self.events.iter().rfind(|(frame, event)| event.is_answer() && *frame <= end);
        self.end.filter(|_| self.ends_thinking).or(last.map(|(frame, _)| *frame)).unwrap_or(0)
    }
}

/// Hands out a recording's events as their frames come.
#[derive(Clone, Debug, Default)]
pub(crate) struct Replay {
    events: Vec<(u64, Event)>,
    next: usize,
    pub(crate) end: Option<u64>,
}

impl Replay {
    pub(crate) fn new(recording: &Recording) -> Self {
        Self { events: recording.events.clone(), next: 0, end: recording.end }
    }

    /// The events up to `frame` that have not been handed out yet.
    pub(crate) fn due(&mut self, frame: u64) -> Vec<Event> {
        let due = self.events[self.next..].iter().take_while(|(at, _)| *at <= frame);
        let events: Vec<_> = due.map(|(_, event)| event.clone()).collect();
        self.next += events.len();
        events
    }

    /// The frame of the next event.
    pub(crate) fn next_frame(&self) -> Option<u64> {
        self.events.get(self.next).map(|(frame, _)| *frame)
    }

    /// Whether nothing is left to come after `frame`, not even the `end`.
    pub(crate) fn is_spent(&self, frame: u64) -> bool {
        self.end.map_or(self.next == self.events.len(), |end| end <= frame)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::run::Key;

    #[test]
    fn what_is_written_reads_back_the_same() {
        let mut events: Vec<_> =
            Event::typing(" Jiří #1 \"x\"\\").map(|event| (3, event)).collect();
        events.extend(
            [Event::Down(Key::Letter('#')), Event::Down(Key::Left), Event::Move(-4, 9)]
                .map(|event| (5, event)),
        );
        events.extend(
            [
                Event::Press(1, 2),
                Event::Release(1, 2),
                Event::Up(Key::Letter('#')),
                Event::Answer(7, 10),
            ]
            .map(|event| (9, event)),
        );
        let mut remembered = Memory::default();
        remembered.set("my \"best\" #1", "[12,\"a # \u{a0}b\u{200b}\"]");
        let recording = Recording {
            remembered,
            seed: Some(u64::MAX),
            language: Some(Language::Slovak),
            settings: vec![("AUTHOR".into(), "Jiří # Černý ".into())],
            files: [("můj les #2.bal".into(), "00ff".into())].into(),
            events,
            end: Some(12),
            ends_thinking: true,
        };
        assert_eq!(Recording::parse(&recording.to_string()), Ok(recording));
    }

    #[test]
    fn a_file_written_by_hand_may_have_comments_any_order_and_czech_names() {
        let recording =
            Recording::parse("40 KEY Vpravo # go\n\n2 type Ahoj světe  # hi\n").unwrap();
        let mut replay = Replay::new(&recording);
        assert_eq!(replay.due(39), Event::typing("Ahoj světe").collect::<Vec<_>>());
        assert_eq!(replay.due(40), Event::tap(Key::Right));
        assert!(replay.is_spent(40));
    }

    #[test]
    fn a_wrong_line_is_named_with_its_cause() {
        for (line, cause) in [
            ("5 key shfit", "shfit"),
            ("5 jump", "jump"),
            ("key left", "frame"),
            ("5 click 3", "click 120 45"),
            ("5 answer 8c", "answer h11"),
            ("seed x", "seed"),
            ("baltik input 3", "newer"),
            ("remembered best", "remembered"),
        ] {
            let message =
                Recording::parse(&format!("\n{line}")).unwrap_err().text(Language::English);
            assert!(message.contains("line 2") && message.contains(cause), "{message}");
        }
    }
}
