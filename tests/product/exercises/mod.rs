//! Each clause of each built-in exercise, played with scripted input.

mod barrels;
mod chess;
mod chess_commands;
mod formule;
mod leapfrog;
mod mouse_race;
mod tracks;
mod trams;
mod watch;
