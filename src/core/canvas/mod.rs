//! The software framebuffer: clipping, sprites, shapes and text.

mod colour;
mod font;
mod packed;
mod placed;
mod rect;
mod shapes;
mod sprite;
mod tiled;

pub use colour::Colour;
pub(crate) use font::{Face, Font};
pub(crate) use packed::Packed;
pub(crate) use placed::Placed;
pub use rect::Rect;
pub(crate) use sprite::Sprite;
pub(crate) use tiled::{Tiled, Tiles};

use std::io::Cursor;

use image::{ImageFormat, ImageResult, RgbImage};

/// A picture in memory. Whatever is drawn outside it is clipped.
#[derive(Clone, PartialEq, Eq)]
pub struct Canvas {
    width: i32,
    height: i32,
    /// Rows of `0x00RRGGBB` from the top.
    pixels: Vec<u32>,
    clip: Rect,
}

impl Canvas {
    pub(crate) fn new(width: i32, height: i32) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        Self {
            width,
            height,
            pixels: vec![0; width as usize * height as usize],
            clip: Rect::new(0, 0, width, height),
        }
    }

    /// The width in pixels.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> i32 {
        self.height
    }

    pub(crate) fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    pub(crate) fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    pub(crate) fn pixels_mut(&mut self) -> &mut [u32] {
        &mut self.pixels
    }

    /// The colour at a point, or `None` outside the picture.
    pub fn pixel(&self, x: i32, y: i32) -> Option<Colour> {
        let inside = self.bounds().contains(x, y);
        inside.then(|| Colour::hex(self.pixels[self.offset(x, y)]))
    }

    /// Fills a rectangle.
    pub fn fill_rect(&mut self, rect: Rect, colour: Colour) {
        let rect = rect.intersect(self.clip);
        for y in rect.y..rect.bottom() {
            self.row(y, rect.x, rect.right()).fill(colour.bits());
        }
    }

    /// Mixes `alpha` 255ths of a colour into a rectangle.
    pub(crate) fn tint_rect(&mut self, rect: Rect, colour: Colour, alpha: u8) {
        let rect = rect.intersect(self.clip);
        for y in rect.y..rect.bottom() {
            for pixel in self.row(y, rect.x, rect.right()) {
                *pixel = Colour::hex(*pixel).mix(colour, alpha).bits();
            }
        }
    }

    /// Mixes `alpha` 255ths of a colour into one pixel.
    pub(crate) fn blend(&mut self, x: i32, y: i32, colour: Colour, alpha: u8) {
        if alpha > 0 && self.clip.contains(x, y) {
            let offset = self.offset(x, y);
            let pixel = &mut self.pixels[offset];
            *pixel = if alpha == u8::MAX { colour } else { Colour::hex(*pixel).mix(colour, alpha) }
                .bits();
        }
    }

    /// Mixes a colour into a rectangle, each pixel by its own alpha. `alphas` go along the rows.
    pub(crate) fn stencil(&mut self, rect: Rect, alphas: &[u8], colour: Colour) {
        let visible = rect.intersect(self.clip);
        for y in (visible.y..visible.bottom()).filter(|_| visible.width > 0) {
            let alphas = &alphas[((y - rect.y) * rect.width + visible.x - rect.x) as usize..];
            for (pixel, alpha) in self.row(y, visible.x, visible.right()).iter_mut().zip(alphas) {
                *pixel = Colour::hex(*pixel).mix(colour, *alpha).bits();
            }
        }
    }

    /// Confines all further drawing to `rect`.
    pub(crate) fn set_clip(&mut self, rect: Rect) {
        self.clip = rect.intersect(self.bounds());
    }

    /// Stretches `source` over `target`. Every source pixel stays a sharp square; at a fractional
    /// scale only the one pixel on a border between two is mixed, so all look equally wide.
    pub(crate) fn draw_scaled(&mut self, source: &Self, target: Rect) {
        let visible = target.intersect(self.clip);
        let columns: Vec<_> = (visible.x..visible.right())
            .map(|x| sample(x - target.x, target.width, source.width))
            .collect();
        let stretch = |row: usize, line: &mut Vec<u32>| {
            let pixels = &source.pixels[row * source.width as usize..];
            line.clear();
            line.extend(columns.iter().map(|&(first, second, share)| match share {
                0 => pixels[first],
                _ => Colour::hex(pixels[first]).mix(Colour::hex(pixels[second]), share).bits(),
            }));
        };
        let (mut line, mut next, mut stretched) = (Vec::new(), Vec::new(), None);
        for y in visible.y..visible.bottom() {
            let (first, second, share) = sample(y - target.y, target.height, source.height);
            if stretched != Some(first) {
                stretch(first, &mut line);
            }
            stretched = Some(first);
            let row = self.row(y, visible.x, visible.right());
            if share == 0 {
                row.copy_from_slice(&line);
                continue;
            }
            stretch(second, &mut next);
            for ((pixel, above), below) in row.iter_mut().zip(&line).zip(&next) {
                *pixel = Colour::hex(*above).mix(Colour::hex(*below), share).bits();
            }
            std::mem::swap(&mut line, &mut next);
            stretched = Some(second);
        }
    }

    /// A copy of a part, which is black where it lies outside.
    pub(crate) fn cropped(&self, part: Rect) -> Self {
        if part == self.bounds() {
            return self.clone();
        }
        let (mut copy, own) = (Self::new(part.width, part.height), part.intersect(self.bounds()));
        for y in (own.y..own.bottom()).filter(|_| own.width > 0) {
            let row = &self.pixels[self.offset(own.x, y)..][..own.width as usize];
            copy.row(y - part.y, own.x - part.x, own.right() - part.x).copy_from_slice(row);
        }
        copy
    }

    /// The picture at half its size, each pixel the mean of four.
    pub(crate) fn halved(&self) -> Self {
        let mut half = Self::new(self.width / 2, self.height / 2);
        for (i, pixel) in (0..).zip(&mut half.pixels) {
            let at = |dx, dy| {
                self.pixel(i % half.width * 2 + dx, i / half.width * 2 + dy)
                    .unwrap_or(Colour::BLACK)
            };
            *pixel = at(0, 0).mix(at(1, 0), 128).mix(at(0, 1).mix(at(1, 1), 128), 128).bits();
        }
        half
    }

    /// A hash of the size and the pixels, the same on every little-endian system.
    pub(crate) fn hash(&self) -> String {
        let bytes = bytemuck::cast_slice(&self.pixels);
        let hash = xxhash_rust::xxh3::xxh3_64_with_seed(bytes, self.width as u64);
        format!("{hash:016x}")
    }

    /// Reads a PNG whose sides have at most `longest` pixels.
    pub(crate) fn decoded(png: &[u8], longest: i32) -> Option<Self> {
        let (mut reader, mut limits) =
            (image::ImageReader::new(Cursor::new(png)), image::Limits::default());
        (limits.max_image_width, limits.max_image_height) =
            (Some(longest as u32), Some(longest as u32));
        reader.set_format(ImageFormat::Png);
        reader.limits(limits);
        let image = reader.decode().ok()?.into_rgb8();
        let mut canvas = Self::new(image.width() as i32, image.height() as i32);
        for (pixel, read) in canvas.pixels_mut().iter_mut().zip(image.pixels()) {
            *pixel = Colour::rgb(read[0], read[1], read[2]).bits();
        }
        Some(canvas)
    }

    pub(crate) fn to_png(&self) -> ImageResult<Vec<u8>> {
        self.encoded(ImageFormat::Png)
    }

    pub(crate) fn encoded(&self, format: ImageFormat) -> ImageResult<Vec<u8>> {
        let image = RgbImage::from_fn(self.width as u32, self.height as u32, |x, y| {
            Colour::hex(self.pixels[self.offset(x as i32, y as i32)]).parts().into()
        });
        let mut bytes = Cursor::new(Vec::new());
        image.write_to(&mut bytes, format)?;
        Ok(bytes.into_inner())
    }

    fn offset(&self, x: i32, y: i32) -> usize {
        y as usize * self.width as usize + x as usize
    }

    /// The pixels `left..right` of a row; the caller has clipped them.
    fn row(&mut self, y: i32, left: i32, right: i32) -> &mut [u32] {
        let range = self.offset(left, y)..self.offset(right, y);
        &mut self.pixels[range]
    }
}

/// The one or two source pixels under pixel `index` of `target`, and the second one's share.
fn sample(index: i32, target: i32, source: i32) -> (usize, usize, u8) {
    let (index, target, source) = (i64::from(index), i64::from(target), i64::from(source));
    let first = index * source / target;
    let overhang = ((index + 1) * source - (first + 1) * target).clamp(0, source);
    let second = (first + 1).min(source - 1);
    (first as usize, second as usize, (overhang * 255 / source) as u8)
}

impl std::fmt::Debug for Canvas {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Canvas({} x {}, {})", self.width, self.height, self.hash())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stripes() -> Canvas {
        let mut canvas = Canvas::new(2, 1);
        canvas.fill_rect(Rect::new(1, 0, 1, 1), Colour::WHITE);
        canvas
    }

    #[test]
    fn a_whole_scale_mixes_nothing() {
        let mut large = Canvas::new(6, 3);
        large.draw_scaled(&stripes(), large.bounds());
        assert_eq!(large.pixels(), [0, 0, 0, 0xffffff, 0xffffff, 0xffffff].repeat(3));
    }

    #[test]
    fn a_fractional_scale_mixes_only_the_border() {
        let mut large = Canvas::new(5, 1);
        large.draw_scaled(&stripes(), large.bounds());
        assert_eq!(large.pixels(), [0, 0, 0x7f7f7f, 0xffffff, 0xffffff]);
    }
}
