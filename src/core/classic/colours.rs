//! The sixteen colours of classic banks, and how any item is brought down to them.

use crate::core::bank::{CELL_HEIGHT, CELL_WIDTH};
use crate::core::canvas::{Colour, Sprite};

pub(super) const PALETTE: [u32; 16] = [
    0x000000, 0x00aa00, 0x0000ff, 0x0000aa, 0xaa0055, 0xaa0000, 0xaaaa55, 0xaaaaaa, 0x555555,
    0x00ff00, 0x00ffff, 0xaa55ff, 0xff5555, 0xffaa00, 0xffff00, 0xffffff,
];

/// An item as places in the palette.
pub(super) struct Indexed {
    /// Along the rows.
    pub(super) pixels: Vec<u8>,
    pub(super) transparent: Option<u8>,
    /// No pixel had to change.
    pub(super) is_exact: bool,
}

impl Indexed {
    /// `backing` is the colour that the see-through pixels should get, if it is free.
    pub(super) fn of(sprite: &Sprite, backing: Colour) -> Self {
        let points = (0..CELL_HEIGHT).flat_map(|y| (0..CELL_WIDTH).map(move |x| (x, y)));
        let own: Vec<_> = points.map(|(x, y)| sprite.pixel(x, y)).collect();
        let solid = || own.iter().filter(|(_, alpha)| *alpha >= 128).map(|(colour, _)| *colour);
        let mut uses = [0_usize; 16];
        solid().for_each(|colour| uses[usize::from(nearest(colour, None))] += 1);
        // If the item has all sixteen colours, the rarest gives way.
        let transparent = (0..16)
            .min_by_key(|index| (uses[usize::from(*index)], distance(backing, *index)))
            .filter(|_| solid().count() < own.len());
        let index = |&(colour, alpha): &(Colour, u8)| {
            transparent.filter(|_| alpha < 128).unwrap_or_else(|| nearest(colour, transparent))
        };
        let pixels: Vec<_> = own.iter().map(index).collect();
        let is_exact = own.iter().zip(&pixels).all(|((colour, alpha), index)| {
            *alpha == 0 || *alpha == u8::MAX && distance(*colour, *index) == 0
        });
        Self { pixels, transparent, is_exact }
    }
}

fn nearest(colour: Colour, but: Option<u8>) -> u8 {
    let allowed = (0..16).filter(|index| Some(*index) != but);
    allowed.min_by_key(|index| distance(colour, *index)).unwrap_or(0)
}

/// A difference in hue counts for more than one in lightness, or most soft colours would turn grey.
fn distance(colour: Colour, index: u8) -> i32 {
    let (own, other) = (colour.parts(), Colour::hex(PALETTE[usize::from(index)]).parts());
    let [red, green, blue] = [0, 1, 2].map(|part| i32::from(own[part]) - i32::from(other[part]));
    let hue = (red - green).pow(2) + (green - blue).pow(2) + (blue - red).pow(2);
    red * red + 2 * green * green + blue * blue + hue
}
