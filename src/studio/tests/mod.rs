//! The screens, driven by events with no window.

mod player;
