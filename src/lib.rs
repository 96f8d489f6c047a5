//! A programming environment for children: a small framebuffer, numbered sprite banks, and
//! programs that run frame by frame.
//!
//! The environment itself is the `baltik` binary. The library has what it takes to write a
//! program in Rust and to run it with no window:
//!
//! - A [`Program`] does one frame's work at a time in a [`World`], where it reads the user's
//!   [`Event`]s and paints on a [`Canvas`].
//! - A [`Bank`] has the pictures of 150 items, which are named by [`ItemId`]. [`Assets`] are the
//!   banks that a run may use.
//! - A [`Run`] is a program in progress. The caller advances it and takes its picture.
//!
//! # Example
//!
//! ```
//! use baltik::{Assets, Bank, Colour, Event, ItemId, Language, Program, Run, Status, World};
//!
//! /// Stamps an item wherever the user clicks, and ends after three.
//! #[derive(Clone)]
//! struct Stamps {
//!     item: ItemId,
//!     count: u32,
//! }
//!
//! impl Program for Stamps {
//!     fn frame(&mut self, world: &mut World) -> Status {
//!         for event in world.events().to_vec() {
//!             if let Event::Press(x, y) = event {
//!                 world.draw(self.item, x, y);
//!                 self.count += 1;
//!             }
//!         }
//!         if self.count < 3 { Status::Waiting } else { Status::Finished }
//!     }
//! }
//!
//! // A sheet of 15 x 10 pictures becomes bank 30, whose items are 30001 to 30150.
//! let mut assets = Assets::default();
//! assets.set_bank(30, Bank::from_picture(&std::fs::read("sprites/bank0.png")?)?);
//! let item = ItemId::new(30_002).ok_or("no such item")?;
//!
//! let mut run = Run::new(Stamps { item, count: 0 }, assets, 0, Language::English);
//! run.advance(&[Event::Press(100, 50)]);
//! assert_eq!((run.frame(), run.status()), (1, Status::Waiting));
//!
//! // A clone is a snapshot, which keeps its moment while the run goes on.
//! let earlier = run.clone();
//! run.advance(&[Event::Press(200, 50), Event::Press(300, 50)]);
//! assert_eq!(run.status(), Status::Finished);
//! let black = Some(Colour::rgb(0, 0, 0));
//! assert_ne!(run.picture().pixel(310, 60), black);
//! assert_eq!(earlier.picture().pixel(310, 60), black);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
// Much of the library is for the command line alone.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

// Each module imports only those above it, which tests/product/layers.rs checks.
mod core;

mod system;

mod project;

mod classroom;

mod ui;

mod studio;

#[cfg(not(target_family = "wasm"))]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod desktop;

#[cfg(target_family = "wasm")]
mod web;

#[cfg(feature = "benchmarks")]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod benchmarks;

#[cfg(any(test, feature = "fuzzing"))]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod fuzzing;

pub use crate::core::bank::{Assets, Bank, BankError, ItemId};
pub use crate::core::canvas::{Canvas, Colour, Rect};
pub use crate::core::locale::Language;
pub use crate::core::run::{Datum, Event, Key, Program, Run, Status, World};
#[cfg(feature = "benchmarks")]
pub use benchmarks::benchmarks;
#[cfg(not(target_family = "wasm"))]
pub use desktop::cli::main;
#[cfg(not(target_family = "wasm"))]
pub use desktop::pbrain::pbrain_main;
#[cfg(any(test, feature = "fuzzing"))]
pub use fuzzing::FuzzTarget;
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub use web::{Files, Page, replay, think};
