//! The screens, driven by events with no window.

mod icons;
mod icons_random;
mod player;
mod text;
mod text_help;
mod workshop;
mod classroom;
