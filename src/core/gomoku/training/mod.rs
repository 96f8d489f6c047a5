//! Makes the engine's data: self-play games, weights and the opening book.

mod fit;
mod model;
mod openings;
mod record;
mod samples;
mod selfplay;

pub(crate) use fit::fit;
pub(crate) use openings::build_book;
pub(crate) use rand::rngs::Xoshiro256PlusPlus as Random;
pub(crate) use record::Record;
pub(crate) use selfplay::play;

pub(crate) use super::network::Network;

/// The contest's limit, which most self-play games and the book use.
const STONE_LIMIT: usize = 60;
