//! What a run is made of. Nothing here knows a file, a thread or a clock.

// Each module imports only those above it, which tests/product/layers.rs checks.
pub(crate) mod locale;

pub(crate) mod source;

pub(crate) mod canvas;

pub(crate) mod sound;

pub(crate) mod bank;

pub(crate) mod stage;

pub(crate) mod run;

pub(crate) mod judging;

pub(crate) mod gomoku;

pub(crate) mod script;

pub(crate) mod classic;

pub(crate) mod chess;

pub(crate) mod trams;
