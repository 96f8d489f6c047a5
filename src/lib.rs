//! A programming environment for children: a small framebuffer, numbered sprite banks, and
//! programs that run frame by frame.
//!
//! The library has what it takes to write a native [`Program`], load a [`Bank`] and step a [`Run`].
//!
//! ```
//! use baltik::{Assets, Colour, Event, Language, Program, Rect, Run, Status, World};
//!
//! /// Paints a square wherever the user clicks.
//! #[derive(Clone)]
//! struct Squares;
//!
//! impl Program for Squares {
//!     fn frame(&mut self, world: &mut World) -> Status {
//!         for event in world.events().to_vec() {
//!             if let Event::Press(x, y) = event {
//!                 world.canvas().fill_rect(Rect::new(x, y, 10, 10), Colour::rgb(255, 0, 0));
//!             }
//!         }
//!         Status::Waiting
//!     }
//! }
//!
//! let mut run = Run::new(Squares, Assets::default(), 0, Language::English);
//! run.advance(&[Event::Press(100, 50)]);
//! assert_eq!(run.picture().pixel(105, 55), Some(Colour::rgb(255, 0, 0)));
//! ```

// Each module imports only those above it, which tests/product/layers.rs checks.
mod locale;

mod canvas;

mod bank;

mod stage;

mod run;

mod script;

mod classic;

mod chess;

mod trams;

mod gomoku;

mod files;

mod debug;

mod tournament;

mod classroom;

mod studio;

mod window;

mod cli;

#[cfg(feature = "benchmarks")]
mod benchmarks;

#[cfg(any(test, feature = "fuzzing"))]
mod fuzzing;

pub use bank::{Assets, Bank, BankError, ItemId};
#[cfg(feature = "benchmarks")]
pub use benchmarks::benchmarks;
pub use canvas::{Canvas, Colour, Rect};
pub use cli::main;
#[cfg(any(test, feature = "fuzzing"))]
pub use fuzzing::FuzzTarget;
pub use gomoku::pbrain_main;
pub use locale::Language;
pub use run::{Datum, Event, Key, Program, Run, Status, World};
