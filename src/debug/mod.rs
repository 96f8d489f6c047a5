//! The drivers of a run: straight through with no window, or under a debugger.

mod film;
mod playback;

pub(crate) use film::Film;
pub(crate) use playback::Playback;
