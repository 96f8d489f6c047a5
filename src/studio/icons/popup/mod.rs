//! The card that opens beside a slot, in which its contents are picked, keyed in or typed.

mod card;
mod page;
mod parts;
mod state;
mod value;

pub(super) use card::beside;
pub(super) use state::{Popup, Request};
