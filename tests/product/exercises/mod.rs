//! Each clause of each built-in exercise, played with scripted input.

mod chess;
mod chess_commands;
mod leapfrog;
mod trams;
