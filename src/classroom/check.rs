//! Runs a check: a program of the teacher's that plays the pupil's and watches it.

use std::sync::Arc;

use crate::core::bank::Cell;
use crate::core::judging::JudgedRun;
use crate::core::judging::outline::Outline;
use crate::core::locale::{Language, Message};
use crate::core::run::{Outcome, Status};
use crate::core::script::CheckScript;
use crate::project::{Bundle, Listing, Refusal};

/// The constant that tells a check which part it is run for.
const PART: &str = "PART";

/// The check's own work, the pupil's program's aside. Each of its frames is counted as full.
const MOST_FRAMES: u64 = 500;

#[derive(Clone)]
pub(super) struct Check {
    script: CheckScript,
    listing: Arc<Listing>,
    outline: Arc<Outline>,
}

/// The pupil's run as far as the check played it, and why the check failed it, if it did.
pub(super) struct Watched {
    pub(super) judged: JudgedRun,
    pub(super) complaint: Option<(Message, Option<Cell>)>,
}

impl Check {
    pub(super) fn new(bundle: &Bundle, part: &str, language: Language) -> Result<Self, Message> {
        let mut script = bundle.script(&[(PART.to_owned(), part.to_owned())]);
        if script.diagnostics.error_count() == 0 && !script.wrong_settings.is_empty() {
            script = bundle.script(&[]);
        }
        let listing = Arc::new(Listing::new(&bundle.file, &script));
        let Some(script) = CheckScript::new(&script, bundle.assets.clone(), language) else {
            return Err(Refusal::Mistakes(listing).summary());
        };
        Ok(Self { script, listing, outline: Arc::new(bundle.script(&[]).outline()) })
    }

    pub(super) fn has_any(&self, words: &[&str]) -> bool {
        self.outline.has_any(words)
    }

    pub(super) fn watch(&self, judged: JudgedRun, seed: u64) -> Watched {
        let (watch, outcome) = self.script.watch(judged, seed, MOST_FRAMES);
        let complaint = match outcome {
            Outcome::Frame(Status::Finished) => None,
            Outcome::Failed(fault) if fault.is_deliberate => Some(fault.message),
            // What the pupil's program shows can trip a check, such as a text that is no number.
            Outcome::Failed(fault) => Some(
                Message::new("mark-check-tripped")
                    .with("line", self.listing.line_at(fault.span.start()))
                    .with("problem", fault.message),
            ),
            _ => Some(Message::new("run-nothing-happens")),
        };
        let complaint = complaint.map(|complaint| (complaint, watch.marked_cell));
        Watched { judged: watch.judged, complaint }
    }
}
