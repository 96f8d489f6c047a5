//! A picture that is kept as tiles, each of which it shares with all others that have the same.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use xxhash_rust::xxh3::xxh3_128;

use super::{Canvas, Packed, Rect};

pub(crate) struct Tiled {
    size: (i32, i32),
    tile_size: (i32, i32),
    tiles: Box<[Arc<Packed>]>,
}

/// The tiles that are in use, by the hash of their pixels and their width.
#[derive(Default)]
pub(crate) struct Tiles(BTreeMap<(u128, i32), Weak<Packed>>);

/// What a tile takes besides its pixels, here and among the [`Tiles`].
const TILE_BYTES: usize = 128;

fn places(size: (i32, i32), (width, height): (i32, i32)) -> impl Iterator<Item = Rect> {
    let row =
        move |y| (0..size.0).step_by(width as usize).map(move |x| Rect::new(x, y, width, height));
    let all = (0..size.1).step_by(height as usize).flat_map(row);
    all.map(move |place| place.intersect(Rect::new(0, 0, size.0, size.1)))
}

impl Tiles {
    pub(crate) fn keep(&mut self, picture: &Canvas, tile_size: (i32, i32)) -> Tiled {
        let size = (picture.width(), picture.height());
        let tile = |place: Rect| {
            let pixels = picture.cropped(place);
            let known = self
                .0
                .entry((xxh3_128(bytemuck::cast_slice(pixels.pixels())), place.width))
                .or_default();
            known.upgrade().unwrap_or_else(|| {
                let packed = Arc::new(Packed::new(&pixels));
                *known = Arc::downgrade(&packed);
                packed
            })
        };
        Tiled { size, tile_size, tiles: places(size, tile_size).map(tile).collect() }
    }

    pub(crate) fn forget_unused(&mut self) {
        self.0.retain(|_, tile| tile.strong_count() > 0);
    }
}

impl Tiled {
    pub(crate) fn unpack(&self) -> Canvas {
        let mut picture = Canvas::new(self.size.0, self.size.1);
        for (place, tile) in places(self.size, self.tile_size).zip(&self.tiles) {
            let rows = picture.pixels_mut().chunks_mut(self.size.0 as usize).skip(place.y as usize);
            for (row, own) in rows.zip(tile.unpack().pixels().chunks(place.width as usize)) {
                row[place.x as usize..][..own.len()].copy_from_slice(own);
            }
        }
        picture
    }

    /// The memory that it takes, with an equal share of each tile that others have too.
    pub(crate) fn bytes(&self) -> usize {
        let share =
            |tile: &Arc<Packed>| (tile.bytes() + TILE_BYTES).div_ceil(Arc::strong_count(tile));
        size_of_val(&self.tiles[..]) + self.tiles.iter().map(share).sum::<usize>()
    }
}
