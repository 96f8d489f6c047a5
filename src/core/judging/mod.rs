//! Plays a run to judge it, and notes what it does and by what means.

mod construct;
mod judged;
pub(crate) mod outline;
mod witness;

pub(crate) use construct::{Construct, is_construct};
pub(crate) use judged::JudgedRun;
pub(crate) use witness::{MOST_ACTIONS, Output, Share, Usage};
