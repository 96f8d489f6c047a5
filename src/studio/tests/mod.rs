//! The screens, driven by events with no window.

mod authoring;
mod class;
mod classic;
mod classroom;
mod conjure;
mod fixes;
mod games;
pub(super) mod icons;
mod icons_random;
mod layouts;
mod lessons;
mod ordinary_input;
mod painter;
mod player;
mod projects;
mod safety;
mod scene;
mod sharing;
mod simulation;
mod sound;
mod stored;
pub(super) mod text;
mod text_help;
mod touch;
mod visit;
mod workshop;
