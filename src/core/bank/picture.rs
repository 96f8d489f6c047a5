//! A picture of any size, made into one item or cut into many.

use std::collections::VecDeque;
use std::io::Cursor;

use image::codecs::{gif::GifDecoder, png::PngDecoder, webp::WebPDecoder};
use image::metadata::Orientation;
use image::{
    AnimationDecoder, DynamicImage, Frames, ImageDecoder, ImageFormat, ImageReader, ImageResult,
    Rgba, RgbaImage,
};

use super::sheet::{SheetProblem, piece, remove_key_colour};
use super::{Bank, CELL_HEIGHT, CELL_WIDTH, COLUMNS, Cell, ITEMS_IN_BANK, ROWS};
use crate::core::canvas::{Canvas, Colour, Rect, Sprite};
use crate::core::locale::{Message, problems};

/// Of all a file's frames together: a phone's largest usual photo.
const MOST_MEGAPIXELS: u64 = 52;
const LONGEST_SIDE: u32 = 16_384;

/// Of one file: twenty banks.
pub(super) const MOST_ITEMS: usize = 20 * ITEMS_IN_BANK as usize;

/// How far a part of a colour may be from the paper's, and still be paper in a shadow.
const PAPER_SHADES: u8 = 44;

problems! {
    /// Why a file cannot be made into items.
    enum PictureProblem {
        NotPicture = "picture-not-picture",
        TooLarge { width: u32, height: u32, limit: u32, megapixels: u64 } = "picture-too-large",
        TooLong { megapixels: u64 } = "picture-too-long",
        TooMany { limit: usize } = "picture-too-many",
        NoTile { width: u32, height: u32 } = "picture-no-tile",
    }
}

/// It has at least one pixel.
#[derive(Clone)]
pub(crate) struct Picture(pub(super) RgbaImage);

fn check_size(width: u32, height: u32) -> Result<(), PictureProblem> {
    let (limit, megapixels) = (LONGEST_SIDE, MOST_MEGAPIXELS);
    match width.max(height) > limit || u64::from(width) * u64::from(height) > megapixels * 1_000_000
    {
        true => Err(PictureProblem::TooLarge { width, height, limit, megapixels }),
        false => Ok(()),
    }
}

/// The frames of a file that is an animation.
fn animation(bytes: &[u8], format: ImageFormat) -> ImageResult<Option<Frames<'_>>> {
    let bytes = Cursor::new(bytes);
    Ok(match format {
        ImageFormat::Gif => Some(GifDecoder::new(bytes)?.into_frames()),
        ImageFormat::WebP => Some(WebPDecoder::new(bytes)?)
            .filter(WebPDecoder::has_animation)
            .map(WebPDecoder::into_frames),
        ImageFormat::Png => {
            let decoder = PngDecoder::new(bytes)?;
            if decoder.is_apng()? { Some(decoder.apng()?.into_frames()) } else { None }
        }
        _ => None,
    })
}

impl Picture {
    /// Reads a picture the right way up, or each frame of an animation. There is at least one.
    pub(crate) fn read(bytes: &[u8]) -> Result<Vec<Self>, Message> {
        let format = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled);
        let format = format.ok_or(PictureProblem::NotPicture)?;
        let reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut decoder = reader.into_decoder().map_err(|_| SheetProblem::Damaged)?;
        let (width, height) = decoder.dimensions();
        check_size(width, height)?;
        let Some(frames) = animation(bytes, format).map_err(|_| SheetProblem::Damaged)? else {
            let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
            let mut decoded =
                DynamicImage::from_decoder(decoder).map_err(|_| SheetProblem::Damaged)?;
            decoded.apply_orientation(orientation);
            return Ok(vec![Self::of(decoded.into_rgba8())?]);
        };
        let mut pictures = Vec::new();
        for (count, frame) in (1..).zip(frames) {
            if count * u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
                return Err(PictureProblem::TooLong { megapixels: MOST_MEGAPIXELS }.into());
            } else if pictures.len() == MOST_ITEMS {
                return Err(PictureProblem::TooMany { limit: MOST_ITEMS }.into());
            }
            pictures.push(Self::of(frame.map_err(|_| SheetProblem::Damaged)?.into_buffer())?);
        }
        if pictures.is_empty() { Err(SheetProblem::Damaged.into()) } else { Ok(pictures) }
    }

    pub(crate) fn of(mut pixels: RgbaImage) -> Result<Self, Message> {
        check_size(pixels.width(), pixels.height())?;
        remove_key_colour(&mut pixels);
        if pixels.is_empty() { Err(SheetProblem::Damaged.into()) } else { Ok(Self(pixels)) }
    }

    pub(crate) fn size(&self) -> (u32, u32) {
        self.0.dimensions()
    }

    /// Whether it is larger than any sprite sheet.
    pub(crate) fn is_photo(&self) -> bool {
        self.0.width() * self.0.height() > 4096 * 2048
    }

    pub(crate) fn is_opaque(&self) -> bool {
        self.0.pixels().all(|pixel| pixel[3] == u8::MAX)
    }

    /// Takes away the colour that most of its border has, as far as that reaches in from there.
    pub(crate) fn without_background(&self) -> Self {
        let (mut pixels, (width, height)) = (self.0.clone(), self.size());
        let across = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
        let border =
            Vec::from_iter(across.chain((0..height).flat_map(|y| [(0, y), (width - 1, y)])));
        let paper = [0, 1, 2].map(|part| {
            let mut parts = Vec::from_iter(border.iter().map(|(x, y)| pixels[(*x, *y)][part]));
            *parts.select_nth_unstable(border.len() / 2).1
        });
        let mut open = VecDeque::from(border);
        while let Some((x, y)) = open.pop_front() {
            let Some(pixel) = pixels.get_pixel_mut_checked(x, y).filter(|pixel| pixel[3] > 0)
            else {
                continue;
            };
            if paper.iter().zip(pixel.0).all(|(paper, own)| paper.abs_diff(own) <= PAPER_SHADES) {
                pixel.0 = [0; 4];
                open.extend([
                    (x + 1, y),
                    (x, y + 1),
                    (x.wrapping_sub(1), y),
                    (x, y.wrapping_sub(1)),
                ]);
            }
        }
        Self(pixels)
    }

    /// To be looked at: over a ground, and no larger than twice a sheet.
    pub(crate) fn to_canvas(&self, ground: Colour) -> Canvas {
        let small = self.within(2 * COLUMNS, 2 * ROWS).0;
        let mut canvas = Canvas::new(small.width() as i32, small.height() as i32);
        for (x, y, Rgba([red, green, blue, alpha])) in small.enumerate_pixels() {
            let place = Rect::new(x as i32, y as i32, 1, 1);
            canvas.fill_rect(place, ground.mix(Colour::rgb(*red, *green, *blue), *alpha));
        }
        canvas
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
        self.resized(new_width, new_height)
    }

    /// Each pixel is the mean of those that it stands for, or the one in their middle if they are
    /// fewer than two across. So pixel art gets no new colours.
    pub(super) fn resampled(&self, new_width: u32, new_height: u32) -> Self {
        let (width, height) = self.size();
        if width >= 2 * new_width && height >= 2 * new_height {
            return self.resized(new_width, new_height);
        }
        let middle = |at: u32, old: u32, new: u32| (2 * at + 1) * old / (2 * new);
        Self(RgbaImage::from_fn(new_width, new_height, |x, y| {
            self.0[(middle(x, width, new_width), middle(y, height, new_height))]
        }))
    }

    /// Neither side may grow.
    fn resized(&self, new_width: u32, new_height: u32) -> Self {
        let (width, height) = self.size();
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
    fn five_formats_are_read_and_a_huge_or_cut_file_is_refused() {
        let cause = |bytes: &[u8]| Picture::read(bytes).err().unwrap().text(Language::English);
        for format in [
            ImageFormat::Png,
            ImageFormat::Bmp,
            ImageFormat::Jpeg,
            ImageFormat::Gif,
            ImageFormat::WebP,
        ] {
            let bytes = file(columns(80, 29), format);
            assert_eq!(Picture::read(&bytes).unwrap()[0].cells(), (3, 1));
            assert!(cause(&bytes[..40]).contains("damaged"), "{format:?}");
        }
        assert!(cause(&file(columns(16_385, 1), ImageFormat::Png)).contains("16385"));
        assert!(cause(b"step").contains("JPEG"));
    }

    #[test]
    fn the_paper_around_a_drawing_goes_and_what_the_drawing_encloses_stays() {
        let ring = RgbaImage::from_fn(9, 9, |x, y| match x.abs_diff(4).max(y.abs_diff(4)) {
            2 => Rgba([20, 20, 90, 255]),
            _ => Rgba([200 + 4 * x as u8, 210, 200, 255]),
        });
        let cleared = Picture(ring).without_background().0;
        assert_eq!([0, 1, 2, 4, 8].map(|at| cleared[(at, at)][3]), [0, 0, 255, 255, 0]);
    }
}
