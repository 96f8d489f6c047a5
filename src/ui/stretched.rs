//! Sprites at the sizes that the zoom shows them in, kept since stretching is slow and drawing quick.

use std::collections::HashMap;
use std::sync::Arc;

use crate::core::canvas::{Rect, Sprite};

/// Everything is forgotten when there are more pixels than this: a tablet's screen full of icons.
const MOST_PIXELS: u64 = 4_000_000;

#[derive(Default)]
pub(super) struct Stretched {
    sprites: HashMap<(u64, i32, i32), Arc<Sprite>>,
    pixels: u64,
}

impl Stretched {
    /// A sprite's fingerprint, and the sprite at the size of `place`.
    pub(super) fn get(&mut self, sprite: &Sprite, place: Rect) -> (u64, Arc<Sprite>) {
        let key = (sprite.fingerprint(), place.width, place.height);
        if !self.sprites.contains_key(&key) {
            if self.pixels > MOST_PIXELS {
                *self = Self::default();
            }
            self.pixels += place.area();
        }
        let stretched = || Arc::new(sprite.stretched(place.width, place.height));
        (key.0, Arc::clone(self.sprites.entry(key).or_insert_with(stretched)))
    }
}
