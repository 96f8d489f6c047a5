//! Guesses how the tiles lie on a sprite sheet.

use std::cmp::Reverse;

use image::Rgba;

use super::picture::Picture;
use super::tiles::Tiling;
use super::{CELL_HEIGHT, CELL_WIDTH};

const SMALLEST_TILE: u32 = 8;
const LARGEST_TILE: u32 = 256;
const WIDEST_GAP: u32 = 8;

/// What is known of a picture's columns, or of its rows.
struct Lines {
    /// How many of each one's pixels are not the background.
    painted: Vec<u32>,
    /// How many of those go on in nearly the same colour from the line before.
    joined: Vec<u32>,
    /// The mean of that over the lines that are not empty.
    usual: u32,
}

impl Lines {
    fn of(count: u32, length: u32, pixel: impl Fn(u32, u32) -> Option<Rgba<u8>>) -> Self {
        let is_alike = |(one, other): (Rgba<u8>, Rgba<u8>)| {
            (0..3).all(|part| one[part].abs_diff(other[part]) <= 16)
        };
        let tally = |holds: &dyn Fn(u32, u32) -> bool| {
            Vec::from_iter(
                (0..count).map(|line| (0..length).filter(|at| holds(line, *at)).count() as u32),
            )
        };
        let painted = tally(&|line, at| pixel(line, at).is_some());
        let joined = tally(&|line, at| {
            line > 0 && pixel(line, at).zip(pixel(line - 1, at)).is_some_and(is_alike)
        });
        let usual = joined.iter().sum::<u32>()
            / (painted.iter().filter(|count| **count > 0).count() as u32).max(1);
        Self { painted, joined, usual }
    }

    /// How many tiles of a size there are, if the gaps are empty and hardly a cut goes through a picture.
    fn count(&self, tile: u32, margin: u32, spacing: u32) -> Option<u32> {
        let (room, step) =
            ((self.painted.len() as u32 + spacing).checked_sub(2 * margin)?, tile + spacing);
        let count = Some(room / step).filter(|count| *count > 0 && room % step == 0)?;
        let starts = || (0..count).map(|at| (margin + at * step) as usize);
        let inside =
            || starts().map(|start| self.painted[start..start + tile as usize].iter().sum::<u32>());
        let cuts =
            starts().skip(1).filter(|start| 5 * self.joined[*start] >= 3 * self.usual).count()
                as u32;
        let is_sparse = 2 * inside().filter(|painted| *painted == 0).count() as u32 >= count;
        (inside().sum::<u32>() == self.painted.iter().sum::<u32>()
            && 7 * cuts < count
            && !is_sparse)
            .then_some(count)
    }

    /// Whether tiles of a size, which may join in places, join clearly less than their insides do.
    /// Every other seam tells, since the rest are also those of tiles twice as large.
    fn has_seams(&self, tile: u32) -> bool {
        let seams =
            Vec::from_iter(self.joined.iter().skip(tile as usize).step_by(2 * tile as usize));
        (self.joined.len() as u32).is_multiple_of(tile)
            && 4 * seams.iter().copied().sum::<u32>() < 3 * self.usual * seams.len() as u32
    }

    /// The smallest size that fits, and the count.
    fn tile(&self, margin: u32, spacing: u32) -> Option<(u32, u32)> {
        (SMALLEST_TILE..=LARGEST_TILE)
            .find_map(|tile| Some((tile, self.count(tile, margin, spacing)?)))
    }
}

impl Tiling {
    /// What the gaps and edges in a picture tell, if they tell of several tiles.
    pub(crate) fn guess(picture: &Picture) -> Option<Self> {
        let (width, height) = Some(picture.size()).filter(|_| !picture.is_photo())?;
        let key = picture.is_opaque().then(|| picture.0[(0, 0)]);
        // The corner of an opaque sheet is its background, or else just a part of its first tile.
        [key, None].into_iter().take(1 + usize::from(key.is_some())).find_map(|key| {
            let pixel =
                |x, y| Some(picture.0[(x, y)]).filter(|pixel| pixel[3] > 0 && Some(*pixel) != key);
            let (columns, rows) =
                (Lines::of(width, height, pixel), Lines::of(height, width, |y, x| pixel(x, y)));
            let gaps = (0..=WIDEST_GAP)
                .flat_map(|margin| (0..=WIDEST_GAP).map(move |spacing| (margin, spacing)));
            let fitting = gaps.filter_map(|(margin, spacing)| {
                let ((across, many), (down, more)) =
                    (columns.tile(margin, spacing)?, rows.tile(margin, spacing)?);
                // Ground reaches its tile's edge, while the room around a figure belongs to its tile.
                let is_ground = rows.painted[(margin + down - 1) as usize] == across * many;
                let rank = (many * more, is_ground, Reverse(margin + spacing));
                Some((rank, Self { tile: (across, down), margin, spacing }))
                    .filter(|_| many * more > 1)
            });
            let tiling = fitting.max_by_key(|(rank, _)| *rank).map(|(_, tiling)| tiling);
            let has_seams = |side: &u32| columns.has_seams(*side) && rows.has_seams(*side);
            tiling.or_else(|| {
                [16, 24, 32, 48, 64]
                    .into_iter()
                    .filter(|_| key.is_none())
                    .find(has_seams)
                    .map(|side| Self::plain((side, side)))
            })
        })
    }

    /// A usual size that divides a picture into several tiles.
    pub(crate) fn usual((width, height): (u32, u32)) -> Option<Self> {
        let sizes = [(CELL_WIDTH as u32, CELL_HEIGHT as u32), (32, 32), (16, 16)];
        let divides = |(across, down): &(u32, u32)| {
            width % across == 0 && height % down == 0 && (width, height) != (*across, *down)
        };
        sizes.into_iter().find(divides).map(Self::plain)
    }
}

#[cfg(test)]
mod tests {
    use image::RgbaImage;

    use super::super::tiles::tests::sheet;
    use super::*;

    #[test]
    fn tiles_and_figures_are_found_with_their_gaps() {
        let plain = [(16, 16), (32, 32), (24, 32), (64, 64)].map(Tiling::plain);
        let spaced = [(32, 1, 1), (16, 0, 1), (16, 1, 2), (21, 2, 2)]
            .map(|(side, margin, spacing)| Tiling { tile: (side, side), margin, spacing });
        for counts in [(4, 2), (7, 5), (3, 3)] {
            for tiling in plain.into_iter().chain(spaced) {
                assert_eq!(
                    Tiling::guess(&sheet(tiling, counts, false)),
                    Some(tiling),
                    "{counts:?}"
                );
            }
            for tiling in plain {
                assert_eq!(Tiling::guess(&sheet(tiling, counts, true)), Some(tiling), "{counts:?}");
            }
        }
    }

    #[test]
    fn one_figure_and_a_photo_have_no_tiles() {
        assert_eq!(Tiling::guess(&sheet(Tiling::plain((64, 64)), (1, 1), true)), None);
        let sky = RgbaImage::from_fn(320, 240, |x, y| Rgba([(x / 2) as u8, y as u8, 200, 255]));
        assert_eq!(Tiling::guess(&Picture(sky)), None);
    }
}
