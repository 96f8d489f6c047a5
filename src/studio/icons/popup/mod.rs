//! The card that opens beside a slot, in which its contents are picked, keyed in or typed.

mod card;
mod choices;
mod dial;
mod page;
mod parts;
mod place;
mod roll;
mod state;
mod value;

pub(super) use card::beside;
pub(super) use state::{Popup, Request};
