//! The screens that the user sees, and the one router between them. They take events and give
//! pixels, so they are tested with no window.

mod app;
mod authoring;
mod bar;
mod chooser;
mod code;
mod conjure;
mod debugger;
mod document;
mod download;
mod fixes;
mod front;
#[cfg(any(test, feature = "fuzzing"))]
mod fuzzing;
mod grading;
mod guide;
mod icons;
mod illustrator;
mod item_picker;
#[cfg(any(test, target_family = "wasm"))]
mod kiosk;
mod launcher;
mod making;
mod marks;
mod notepad;
mod painter;
mod player;
mod portraits;
#[cfg(test)]
mod robot;
mod route;
mod router;
mod saving;
mod scene;
mod screen;
mod sign_in;
mod sound;
mod stars;
#[cfg(test)]
mod tests;
mod text;
mod transfer;
mod workshop;

pub(crate) use app::App;
pub(crate) use debugger::Start;
pub(crate) use front::Front;
#[cfg(any(test, feature = "fuzzing"))]
pub(crate) use fuzzing::check_deeds;
#[cfg(any(test, target_family = "wasm"))]
pub(crate) use kiosk::Kiosk;
pub(crate) use route::{Origin, Outcome, Route};
