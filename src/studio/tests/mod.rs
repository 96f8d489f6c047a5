//! The screens, driven by events with no window.

mod player;
mod text;
mod text_help;
mod workshop;
mod classroom;
