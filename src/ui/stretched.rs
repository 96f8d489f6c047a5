//! Sprites at the sizes that the zoom shows them in, kept since stretching is slow and drawing quick.

use std::collections::HashMap;

use crate::core::canvas::{Rect, Sprite};

/// Everything is forgotten when there are more pixels than this: about two screens of icons.
const MOST_PIXELS: u64 = 1_500_000;

#[derive(Default)]
pub(super) struct Stretched {
    sprites: HashMap<(u64, i32, i32), Sprite>,
    pixels: u64,
}

impl Stretched {
    /// A sprite at the size of `place`.
    pub(super) fn get(&mut self, sprite: &Sprite, place: Rect) -> &Sprite {
        let key = (sprite.fingerprint(), place.width, place.height);
        if !self.sprites.contains_key(&key) {
            if self.pixels > MOST_PIXELS {
                *self = Self::default();
            }
            self.pixels += place.area();
        }
        self.sprites.entry(key).or_insert_with(|| sprite.stretched(place.width, place.height))
    }
}
