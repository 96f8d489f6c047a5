//! The screens, driven by events with no window.

mod classic;
mod classroom;
mod conjure;
mod fixes;
mod icons;
mod icons_random;
mod ordinary_input;
mod painter;
mod player;
mod scene;
mod sound;
mod text;
mod text_help;
mod workshop;
