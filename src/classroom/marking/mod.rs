//! Marks a program: each part of an exercise passes, fails with a reason, or waits for a person.

mod case_run;
mod changes;
mod comparing;
mod evidence;
mod examiner;
mod marks;
mod means;
mod outcome;
mod playing;
mod rules;
mod trying;

pub(crate) use evidence::Evidence;
pub(crate) use examiner::Examiner;
pub(crate) use marks::{Condition, Mark, Marks};
pub(crate) use playing::Marking;
