//! Runs a check: a program of the teacher's that plays the pupil's and watches it.

use std::sync::Arc;

use crate::core::bank::Cell;
use crate::core::locale::{Language, Message};
use crate::core::run::JudgedRun;
use crate::core::run::outline::Outline;
use crate::project::{Bundle, Refusal, Setup};

/// The constant that tells a check which part it is run for.
const PART: &str = "PART";

/// The check's own work, the pupil's program's aside. Each of its frames is counted as full.
const MOST_FRAMES: u64 = 500;

#[derive(Clone)]
pub(super) struct Check {
    setup: Setup,
    outline: Arc<Outline>,
}

/// The pupil's run as far as the check played it, and why the check failed it, if it did.
pub(super) struct Watched {
    pub(super) judged: JudgedRun,
    pub(super) complaint: Option<(Message, Option<Cell>)>,
}

impl Check {
    pub(super) fn new(bundle: &Bundle, part: &str, language: Language) -> Result<Self, Message> {
        let compile =
            |settings: &[(String, String)]| Setup::of_script(bundle.clone(), settings, language);
        match compile(&[(PART.to_owned(), part.to_owned())]) {
            Err(Refusal::Setting(_)) => compile(&[]),
            compiled => compiled,
        }
        .map(|setup| Self { setup, outline: Arc::new(bundle.script(&[]).outline()) })
        .map_err(Refusal::summary)
    }

    pub(super) fn has_any(&self, words: &[&str]) -> bool {
        self.outline.has_any(words)
    }

    pub(super) fn watch(&self, judged: JudgedRun, seed: u64) -> Watched {
        let mut run = self.setup.start(seed);
        let (judged, cell) = run.watch(judged, MOST_FRAMES);
        let complaint = match run.fault() {
            Some(fault) if fault.is_deliberate => Some(fault.message.clone()),
            // What the pupil's program shows can trip a check, such as a text that is no number.
            Some(fault) => {
                let line = self
                    .setup
                    .listing
                    .as_ref()
                    .map_or(0, |listing| listing.line_at(fault.span.start));
                Some(
                    Message::new("mark-check-tripped")
                        .with("line", line)
                        .with("problem", fault.message.clone()),
                )
            }
            None => (!run.is_over()).then(|| Message::new("run-nothing-happens")),
        };
        Watched { judged, complaint: complaint.map(|complaint| (complaint, cell)) }
    }
}
