//! The screens that the user sees: the launcher, the player and the editors. They take events and
//! give pixels, so they are tested with no window.

mod app;
mod bar;
mod code;
mod conjure;
mod debugger;
mod document;
mod fixes;
#[cfg(any(test, feature = "fuzzing"))]
mod fuzzing;
mod grading;
mod icons;
mod item_picker;
mod launcher;
mod making;
mod marks;
mod painter;
mod player;
mod pupil;
#[cfg(test)]
mod robot;
mod scene;
mod sound;
mod storage;
#[cfg(test)]
mod tests;
mod text;
mod workshop;

pub(crate) use app::App;
pub(crate) use debugger::Start;
#[cfg(any(test, feature = "fuzzing"))]
pub(crate) use fuzzing::check_deeds;
pub(crate) use launcher::Launcher;
pub(crate) use player::{Origin, Player};
pub(crate) use sound::{Note, Sound};
pub(crate) use workshop::{Workshop, open};
