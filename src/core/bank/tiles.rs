//! A sprite sheet's tiles, or an animation's frames, as items.

use image::imageops::crop_imm;

use super::picture::{MOST_ITEMS, Picture, PictureProblem};
use super::sheet::piece;
use super::{CELL_HEIGHT, CELL_WIDTH};
use crate::core::canvas::{Rect, Sprite};
use crate::core::locale::Message;

const CELL: (u32, u32) = (CELL_WIDTH as u32, CELL_HEIGHT as u32);

/// A larger frame of an animation is a picture to look at, and no ground to be laid.
const LARGEST_GROUND_FRAME: u32 = 64;

/// How tiles lie on a sheet, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tiling {
    /// Neither side is 0.
    pub(crate) tile: (u32, u32),
    /// Around all the tiles, and between each two.
    pub(crate) margin: u32,
    pub(crate) spacing: u32,
}

impl Tiling {
    pub(crate) fn plain(tile: (u32, u32)) -> Self {
        Self { tile, margin: 0, spacing: 0 }
    }

    /// How many whole tiles fit along a side, and how many pixels are left beyond the margin.
    pub(crate) fn along(self, side: u32, tile: u32) -> (u32, u32) {
        let (room, step) = ((side + self.spacing).saturating_sub(self.margin), tile + self.spacing);
        (room / step, (room % step).saturating_sub(self.margin.max(self.spacing)))
    }

    /// In reading order.
    pub(crate) fn places(self, (width, height): (u32, u32)) -> impl Iterator<Item = Rect> {
        let start = move |at: u32, tile: u32| (self.margin + at * (tile + self.spacing)) as i32;
        let ((across, down), columns) = (self.tile, self.along(width, self.tile.0).0);
        (0..self.along(height, down).0).flat_map(move |row| {
            (0..columns).map(move |column| {
                Rect::new(start(column, across), start(row, down), across as i32, down as i32)
            })
        })
    }

    /// Whether some of a picture lies beyond its last whole tiles.
    pub(crate) fn leaves_out(self, picture: &Picture) -> bool {
        let (width, height) = picture.size();
        let [right, bottom] = [(width, self.tile.0), (height, self.tile.1)]
            .map(|(side, tile)| side - self.along(side, tile).1.min(side));
        picture
            .0
            .enumerate_pixels()
            .any(|(x, y, pixel)| (x >= right || y >= bottom) && pixel[3] > 0)
    }

    /// An item for each tile of each frame. An empty tile keeps its place, unless none follows it.
    pub(crate) fn cut(self, frames: &[Picture]) -> Result<Vec<Sprite>, Message> {
        let places = frames
            .iter()
            .flat_map(|frame| self.places(frame.size()).map(move |place| (frame, place)));
        let places = Vec::from_iter(places.take(MOST_ITEMS + 1));
        if places.len() > MOST_ITEMS {
            return Err(PictureProblem::TooMany { limit: MOST_ITEMS }.into());
        }
        let Some((width, height)) = frames.first().map(Picture::size).filter(|_| places.is_empty())
        else {
            let is_film =
                places.len() == frames.len() && self.tile.0.max(self.tile.1) > LARGEST_GROUND_FRAME;
            let tiles = Vec::from_iter(places.into_iter().map(|(frame, place)| part(frame, place)));
            return Ok(items(&tiles, |tile| !is_film && is_ground(tile)));
        };
        Err(PictureProblem::NoTile { width, height }.into())
    }
}

fn part(picture: &Picture, place: Rect) -> Picture {
    let [x, y, width, height] =
        [place.x, place.y, place.width, place.height].map(i32::unsigned_abs);
    Picture(crop_imm(&picture.0, x, y, width, height).to_image())
}

/// Whether a tile is meant to join its neighbours, as a slope and a thin platform are too.
fn is_ground(tile: &Picture) -> bool {
    let (width, height) = tile.size();
    [0, height - 1].into_iter().any(|y| (0..width).all(|x| tile.0[(x, y)][3] == u8::MAX))
}

/// The size at which a figure fits a cell. A whole factor keeps its pixels even, so it is preferred
/// unless it would leave the figure much smaller.
fn fitted((width, height): (u32, u32)) -> (u32, u32) {
    let largest =
        (CELL.0.min(width * CELL.1 / height).max(1), CELL.1.min(height * CELL.0 / width).max(1));
    match (CELL.0 / width).min(CELL.1 / height) {
        factor if 3 * factor * height >= 2 * largest.1 => (factor * width, factor * height),
        _ => largest,
    }
}

/// All figures are trimmed and scaled alike, so that those of an animation do not jitter.
fn items(tiles: &[Picture], is_ground: impl Fn(&Picture) -> bool) -> Vec<Sprite> {
    let (width, height) = tiles.first().map_or(CELL, Picture::size);
    let figures = tiles.iter().filter(|tile| !is_ground(tile));
    let painted =
        figures.flat_map(|tile| tile.0.enumerate_pixels()).filter(|(.., pixel)| pixel[3] > 0);
    let used = painted.map(|(x, y, _)| Rect::new(x as i32, y as i32, 1, 1)).reduce(Rect::union);
    let used = used.filter(|_| width > CELL.0 || height > CELL.1);
    let used = used.unwrap_or(Rect::new(0, 0, width as i32, height as i32));
    let mut items = Vec::from_iter(tiles.iter().map(|tile| {
        if is_ground(tile) {
            return piece(&tile.resampled(CELL.0, CELL.1).0, 0, 0);
        }
        let figure = part(tile, used);
        let (width, height) = fitted(figure.size());
        piece(
            &figure.resampled(width, height).0,
            (width as i32 - CELL_WIDTH) / 2,
            (height as i32 - CELL_HEIGHT) / 2,
        )
    }));
    items.truncate(items.iter().rposition(|item| !item.is_blank()).map_or(0, |last| last + 1));
    items
}

#[cfg(test)]
pub(super) mod tests {
    use image::{Rgba, RgbaImage};

    use super::*;
    use crate::core::canvas::Colour;

    /// Each tile has a colour of its own. A figure is a disc, which leaves its tile's sides empty.
    pub(in crate::core::bank) fn sheet(
        tiling: Tiling,
        (columns, rows): (u32, u32),
        has_figures: bool,
    ) -> Picture {
        let side =
            |count, tile| 2 * tiling.margin + count * (tile + tiling.spacing) - tiling.spacing;
        let mut pixels = RgbaImage::new(side(columns, tiling.tile.0), side(rows, tiling.tile.1));
        for (at, place) in (0_u8..=255).zip(tiling.places(pixels.dimensions())) {
            let radius = place.width.min(place.height) - 2;
            for (x, y) in (0..place.height).flat_map(|y| (0..place.width).map(move |x| (x, y))) {
                let away = (2 * x + 1 - place.width).pow(2) + (2 * y + 1 - place.height).pow(2);
                if !has_figures || away <= radius * radius {
                    pixels[((place.x + x) as u32, (place.y + y) as u32)] =
                        Rgba([at, at.wrapping_mul(97), at.wrapping_mul(53), 255]);
                }
            }
        }
        Picture(pixels)
    }

    fn pixels(item: &Sprite) -> impl Iterator<Item = (i32, i32, (Colour, u8))> {
        (0..CELL_HEIGHT).flat_map(move |y| (0..CELL_WIDTH).map(move |x| (x, y, item.pixel(x, y))))
    }

    #[test]
    fn each_opaque_tile_fills_one_item_in_reading_order() {
        for tiling in [Tiling::plain((16, 16)), Tiling { tile: (32, 32), margin: 1, spacing: 1 }] {
            let sheet = sheet(tiling, (4, 2), false);
            assert!(!tiling.leaves_out(&sheet));
            let items = tiling.cut(&[sheet]).unwrap();
            assert_eq!(items.len(), 8);
            for (at, item) in (0..).zip(&items) {
                assert!(
                    pixels(item)
                        .all(|(.., (colour, alpha))| (colour.parts()[0], alpha) == (at, 255))
                );
            }
        }
    }

    #[test]
    fn a_figure_stays_round_and_gets_no_new_colour() {
        for side in [8, 16, 24, 32, 48] {
            let tiling = Tiling::plain((side, side));
            let item = &tiling.cut(&[sheet(tiling, (2, 1), true)]).unwrap()[1];
            let painted = Vec::from_iter(pixels(item).filter(|(.., (_, alpha))| *alpha > 0));
            assert!(painted.iter().all(|(.., paint)| *paint == (Colour::rgb(1, 97, 53), 255)));
            let bounds = painted
                .iter()
                .map(|(x, y, _)| Rect::new(*x, *y, 1, 1))
                .reduce(Rect::union)
                .unwrap();
            assert!(bounds.width == bounds.height && bounds.height >= 18, "{side}: {bounds:?}");
        }
    }

    #[test]
    fn what_does_not_fit_the_tiles_is_told() {
        let sheet = [sheet(Tiling::plain((16, 16)), (4, 2), false)];
        assert!(Tiling::plain((20, 16)).leaves_out(&sheet[0]));
        assert_eq!(Tiling::plain((65, 16)).cut(&sheet).unwrap_err().id(), "picture-no-tile");
        let frames = [sheet.clone(), sheet].concat();
        assert_eq!(Tiling::plain((1, 1)).cut(&frames).unwrap_err().id(), "picture-too-many");
    }
}
