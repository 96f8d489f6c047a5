//! A programming environment for children: a wizard on a stage of sprites, led by scripts.

mod gomoku;

pub use gomoku::pbrain_main;
