//! Each clause of each built-in exercise, played with scripted input.

mod barrels;
mod chess;
mod chess_commands;
mod formule;
mod games;
mod gomoku_match;
mod leapfrog;
mod mouse_race;
mod piskvorky;
mod tracks;
mod trams;
mod watch;
