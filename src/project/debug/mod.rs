//! The drivers of a run: straight through with no window, or under a debugger.

mod film;
mod history;
mod live;
mod number_row;
mod playback;
#[cfg(test)]
mod request_tests;
mod seek;
mod session;
#[cfg(test)]
pub(crate) mod tests;
mod timeline;
mod trace;

pub(crate) use film::Film;
pub(crate) use playback::Playback;
pub(crate) use session::{Session, Step};
pub(crate) use timeline::Moment;
pub(crate) use trace::{Deed, Doing, Trace, Tracer};
