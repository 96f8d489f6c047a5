//! A picture of any size, made into one item or cut into many.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgba, RgbaImage};

use super::sheet::{SheetProblem, piece, remove_key_colour};
use super::{Bank, CELL_HEIGHT, CELL_WIDTH, COLUMNS, Cell, ITEMS_IN_BANK, LARGEST_PICTURE, ROWS};
use crate::core::canvas::Sprite;
use crate::core::locale::{Message, problems};

problems! {
    /// Why a file cannot be made into items.
    enum PictureProblem {
        NotPicture = "picture-not-picture",
        TooLarge { width: u32, height: u32, limit: i32 } = "picture-too-large",
    }
}

/// It has at least one pixel.
pub(crate) struct Picture(RgbaImage);

impl Picture {
    /// Reads a PNG, BMP or JPEG picture, the right way up. A huge one is refused by its header.
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Message> {
        let format = image::guess_format(bytes)
            .ok()
            .filter(|format| {
                matches!(format, ImageFormat::Png | ImageFormat::Bmp | ImageFormat::Jpeg)
            })
            .ok_or(PictureProblem::NotPicture)?;
        let reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut decoder = reader.into_decoder().map_err(|_| SheetProblem::Damaged)?;
        let (width, height) = decoder.dimensions();
        if width.max(height) > LARGEST_PICTURE as u32 {
            return Err(PictureProblem::TooLarge { width, height, limit: LARGEST_PICTURE }.into());
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let decoded = DynamicImage::from_decoder(decoder).ok().filter(|_| width.min(height) > 0);
        let mut decoded = decoded.ok_or(SheetProblem::Damaged)?;
        decoded.apply_orientation(orientation);
        let mut pixels = decoded.into_rgba8();
        remove_key_colour(&mut pixels);
        Ok(Self(pixels))
    }

    /// How many columns and rows of items it covers.
    pub(crate) fn cells(&self) -> (i32, i32) {
        let count = |side: u32, cell: i32| side.div_ceil(cell as u32) as i32;
        (count(self.0.width(), CELL_WIDTH), count(self.0.height(), CELL_HEIGHT))
    }

    /// The picture in its own shape, shrunk if it covers more columns or rows of items than these.
    pub(crate) fn within(&self, columns: i32, rows: i32) -> Self {
        let (width, height) = self.0.dimensions();
        let (across, down) = ((columns * CELL_WIDTH) as u32, (rows * CELL_HEIGHT) as u32);
        let new_width = width.min(across).min(width * down / height).max(1);
        let new_height = height.min(down).min(height * across / width).max(1);
        let span = |at: u32, old: u32, new: u32| at * old / new..(at + 1) * old / new;
        // The library's filters would let the colour of see-through pixels darken the edges.
        Self(RgbaImage::from_fn(new_width, new_height, |x, y| {
            let (mut sums, mut count) = ([0_u64; 4], 0);
            for y in span(y, height, new_height) {
                for x in span(x, width, new_width) {
                    let [red, green, blue, alpha] = self.0.get_pixel(x, y).0.map(u64::from);
                    let parts = [red * alpha, green * alpha, blue * alpha, alpha];
                    sums = std::array::from_fn(|part| sums[part] + parts[part]);
                    count += 1;
                }
            }
            let [red, green, blue, _] = sums.map(|sum| (sum / sums[3].max(1)) as u8);
            Rgba([red, green, blue, (sums[3] / count) as u8])
        }))
    }

    /// The whole picture in the middle of one item.
    pub(crate) fn to_item(&self) -> Sprite {
        let small = self.within(1, 1).0;
        let (width, height) = (small.width() as i32, small.height() as i32);
        piece(&small, (width - CELL_WIDTH) / 2, (height - CELL_HEIGHT) / 2)
    }

    /// The items that it is cut into, along the rows, each with its column and row.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = ((i32, i32), Sprite)> {
        let (columns, rows) = self.cells();
        let places = (0..rows).flat_map(move |y| (0..columns).map(move |x| (x, y)));
        places.map(|(x, y)| ((x, y), piece(&self.0, x * CELL_WIDTH, y * CELL_HEIGHT)))
    }

    /// The picture cut into a bank, and whether it had to be shrunk. The pieces lie as in the
    /// picture; but whole items in another shape than a sheet's, such as a long strip, follow
    /// each other along the rows.
    pub(crate) fn to_bank(&self) -> (Bank, bool) {
        let (mut bank, (columns, rows)) = (Bank::blank(), self.cells());
        let fits = columns <= COLUMNS && rows <= ROWS;
        let is_whole =
            self.0.dimensions() == ((columns * CELL_WIDTH) as u32, (rows * CELL_HEIGHT) as u32);
        if !fits && is_whole && columns * rows <= ITEMS_IN_BANK as i32 {
            Cell::all().zip(self.pieces()).for_each(|(cell, (_, sprite))| bank.set(cell, sprite));
            return (bank, false);
        }
        for ((x, y), sprite) in self.within(COLUMNS, ROWS).pieces() {
            Cell::new(x.into(), y.into()).inspect(|cell| bank.set(*cell, sprite));
        }
        (bank, !fits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::canvas::Colour;
    use crate::core::locale::Language;

    /// A picture whose red tells each pixel's column of items.
    fn columns(width: u32, height: u32) -> Picture {
        Picture(RgbaImage::from_fn(width, height, |x, _| Rgba([(x / 39) as u8, 9, 9, 255])))
    }

    fn file(picture: Picture, format: ImageFormat) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        DynamicImage::from(picture.0).into_rgb8().write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    }

    #[test]
    fn a_small_picture_keeps_its_shape_a_strip_flows_and_a_large_one_shrinks() {
        let (small, is_shrunk) = columns(50, 30).to_bank();
        let second = small.sprite(17).unwrap();
        assert_eq!((small.picture_count(), is_shrunk), (4, false));
        assert_eq!((second.pixel(10, 0), second.pixel(11, 0).1), ((Colour::rgb(1, 9, 9), 255), 0));
        let (strip, is_shrunk) = columns(20 * 39, 29).to_bank();
        assert_eq!((strip.sprite(20).unwrap().pixel(0, 0).0.parts()[0], is_shrunk), (19, false));
        for (width, height, count) in [(1170, 580, 150), (4096, 1, 15), (1, 4096, 10)] {
            let (bank, is_shrunk) = columns(width, height).to_bank();
            assert_eq!((bank.picture_count(), is_shrunk), (count, true));
        }
    }

    #[test]
    fn shrinking_takes_no_colour_from_what_is_see_through() {
        let stripes = RgbaImage::from_fn(78, 58, |x, _| Rgba([[255; 4], [0; 4]][x as usize % 2]));
        assert_eq!(Picture(stripes).to_item().pixel(5, 5), (Colour::WHITE, 127));
    }

    #[test]
    fn three_formats_are_read_and_a_huge_or_cut_file_is_refused() {
        let cause = |bytes: &[u8]| Picture::read(bytes).err().unwrap().text(Language::English);
        for format in [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Jpeg] {
            let bytes = file(columns(80, 29), format);
            assert_eq!(Picture::read(&bytes).unwrap().cells(), (3, 1));
            assert!(cause(&bytes[..40]).contains("damaged"));
            assert!(cause(&file(columns(4097, 1), format)).contains("4097"));
        }
        assert!(cause(b"step").contains("JPEG"));
    }
}
