//! The drivers of a run: straight through with no window, or under a debugger.

mod film;
mod history;
mod journey;
mod live;
mod playback;
mod session;
#[cfg(test)]
pub(crate) mod tests;
mod timeline;

pub(crate) use film::Film;
pub(crate) use playback::Playback;
pub(crate) use session::{Session, Step};
