//! Small pictures with transparency, stored so that drawing handles several pixels at once.

use super::{Canvas, Colour, Rect};

/// Pixels that the compiler makes one or two vector instructions of.
const LANES: usize = 8;

/// A pixel is `0xTTRRGGBB`, where `TT` is 255 less its alpha. So an opaque one is as a canvas has it.
const SEE_THROUGH: u32 = 0xff00_0000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sprite {
    width: i32,
    height: i32,
    /// Along the rows, each filled up to whole groups with see-through pixels.
    pixels: Vec<u32>,
    /// The groups that are all opaque, and so are only copied. They may overlap.
    solid: Vec<Group>,
    /// The groups that cover the other pixels with anything to draw.
    mixed: Vec<Group>,
    /// Some pixel is only partly transparent.
    is_soft: bool,
    /// The colour that the first see-through pixel was given.
    backing: Option<Colour>,
    /// The least rectangle with all that is drawn, from the middle.
    pub(super) extent: Rect,
}

/// Neighbouring pixels of one row, from a place in the sprite's `pixels`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Group {
    start: u32,
    x: u16,
    y: u16,
}

fn unpacked(pixel: u32) -> (Colour, u8) {
    (Colour::hex(pixel), !(pixel >> 24) as u8)
}

/// A pixel that is opaque or see-through over another, with no branch.
fn hard_over(pixel: u32, under: u32) -> u32 {
    let see_through = (pixel.cast_signed() >> 31).cast_unsigned();
    under & see_through | pixel & !see_through
}

fn soft_over(pixel: u32, under: u32) -> u32 {
    let (colour, alpha) = unpacked(pixel);
    Colour::hex(under).mix(colour, alpha).bits()
}

impl Sprite {
    /// Builds a sprite from the red, green, blue and alpha of each of its pixels.
    pub(crate) fn new(width: i32, height: i32, pixel: impl Fn(i32, i32) -> [u8; 4]) -> Self {
        let stride = (width as usize).max(1).next_multiple_of(LANES);
        let mut pixels = vec![SEE_THROUGH; stride * height as usize];
        let (mut is_soft, mut backing) = (false, None);
        let (mut least, mut most) = ((width, height), (0, 0));
        for (y, row) in (0..).zip(pixels.chunks_mut(stride)) {
            for (x, packed) in (0..width).zip(row) {
                match pixel(x, y) {
                    [red, green, blue, 0] => {
                        _ = backing.get_or_insert(Colour::rgb(red, green, blue))
                    }
                    [red, green, blue, alpha] => {
                        *packed = u32::from_be_bytes([!alpha, red, green, blue]);
                        is_soft |= alpha < u8::MAX;
                        least = (least.0.min(x), least.1.min(y));
                        most = (most.0.max(x + 1), most.1.max(y + 1));
                    }
                }
            }
        }
        let (mut solid, mut mixed) = (Vec::new(), Vec::new());
        for (y, row) in pixels.chunks(stride).enumerate() {
            let group =
                |x: usize| Group { start: (y * stride + x) as u32, x: x as u16, y: y as u16 };
            let mut x = 0;
            while x < stride {
                let opaque =
                    row[x..].iter().take_while(|pixel| !is_soft && **pixel >> 24 == 0).count();
                // Blending must meet each pixel once, so a soft sprite's groups keep to a grid.
                if opaque >= LANES {
                    let last = x + opaque - LANES;
                    solid.extend((x..x + opaque).step_by(LANES).map(|x| group(x.min(last))));
                    x += opaque;
                } else if row[x] == SEE_THROUGH {
                    x += 1;
                } else {
                    x = if is_soft { x - x % LANES } else { x.min(stride - LANES) };
                    let is_solid = row[x..x + LANES].iter().all(|pixel| pixel >> 24 == 0);
                    if is_solid { &mut solid } else { &mut mixed }.push(group(x));
                    x += LANES;
                }
            }
        }
        let extent = Rect::new(least.0, least.1, most.0 - least.0, most.1 - least.1);
        let extent = extent.moved(-(width / 2), -(height / 2));
        Self { width, height, pixels, solid, mixed, is_soft, backing, extent }
    }

    /// The colour that its see-through pixels have when transparency is ignored.
    pub(crate) fn backing(&self) -> Colour {
        self.backing.unwrap_or(Colour::BLACK)
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.solid.is_empty() && self.mixed.is_empty()
    }

    /// The pixels of a row from a column on.
    fn row(&self, y: i32, left: i32) -> &[u32] {
        let start = y as usize * (self.width as usize).next_multiple_of(LANES);
        &self.pixels[start + left as usize..start + self.width as usize]
    }

    /// The colour and alpha at a point; outside the sprite, alpha is 0.
    #[inline]
    pub(crate) fn pixel(&self, x: i32, y: i32) -> (Colour, u8) {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        let stride = (self.width as usize).next_multiple_of(LANES);
        unpacked(if is_inside {
            self.pixels[y as usize * stride + x as usize]
        } else {
            SEE_THROUGH
        })
    }

    pub(super) fn middle(&self) -> (i32, i32) {
        (self.width / 2, self.height / 2)
    }

    /// The sprite at another size. Each pixel is the mean of four points in it, so that a whole
    /// scale stays sharp and a fractional one looks even.
    pub(crate) fn stretched(&self, width: i32, height: i32) -> Self {
        let under = |at: i32, length: i32, own: i32| {
            [1, 3].map(|quarter| (4 * at + quarter) * own / (4 * length))
        };
        Self::new(width, height, |x, y| {
            let ([left, right], [top, bottom]) =
                (under(x, width, self.width), under(y, height, self.height));
            let points = [(left, top), (right, top), (left, bottom), (right, bottom)];
            let (colour, alpha) = mean(points.map(|(x, y)| self.pixel(x, y)));
            let [red, green, blue] = colour.parts();
            [red, green, blue, alpha]
        })
    }

    /// The same for two sprites that look the same.
    pub(crate) fn fingerprint(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64_with_seed(bytemuck::cast_slice(&self.pixels), self.width as u64)
    }
}

impl Canvas {
    /// Draws a sprite with its top left corner at a point.
    pub(crate) fn blit(&mut self, sprite: &Sprite, x: i32, y: i32) {
        match sprite.is_soft {
            true => self.blit_with(sprite, x, y, soft_over),
            false => self.blit_with(sprite, x, y, hard_over),
        }
    }

    #[inline]
    fn blit_with(&mut self, sprite: &Sprite, x: i32, y: i32, over: impl Fn(u32, u32) -> u32) {
        let whole = Rect::new(x, y, sprite.width, sprite.height);
        let visible = whole.intersect(self.clip);
        // The filling of a last group changes nothing, but must lie somewhere in the buffer.
        if visible == whole
            && whole.area() > 0
            && self.offset(whole.right(), whole.bottom() - 1) + LANES <= self.pixels.len()
        {
            let (corner, width) = (self.offset(x, y), self.width as usize);
            let (canvas, own) = (&mut self.pixels[corner..], sprite.pixels.as_slice());
            let ranges = |group: &Group| {
                let (to, from) =
                    (usize::from(group.y) * width + usize::from(group.x), group.start as usize);
                (to..to + LANES, from..from + LANES)
            };
            for (to, from) in sprite.mixed.iter().map(ranges) {
                let (under, pixels) = (&mut canvas[to], &own[from]);
                let mixed: [u32; LANES] =
                    std::array::from_fn(|lane| over(pixels[lane], under[lane]));
                under.copy_from_slice(&mixed);
            }
            for (to, from) in sprite.solid.iter().map(ranges) {
                canvas[to].copy_from_slice(&own[from]);
            }
        } else if visible.area() > 0 {
            for row in visible.y..visible.bottom() {
                let under = self.row(row, visible.x, visible.right());
                let pixels = under.iter_mut().zip(sprite.row(row - y, visible.x - x));
                pixels.for_each(|(under, pixel)| *under = over(*pixel, *under));
            }
        }
    }

    /// Does what filling a sprite's place with `ground` and then drawing it would, in one pass.
    pub(crate) fn blit_on(&mut self, sprite: &Sprite, x: i32, y: i32, ground: Colour) {
        let whole = Rect::new(x, y, sprite.width, sprite.height);
        if sprite.is_soft || whole.intersect(self.clip) != whole || sprite.width < LANES as i32 {
            self.fill_rect(whole, ground);
            return self.blit(sprite, x, y);
        }
        let on_ground = |pixels: &[u32; LANES]| pixels.map(|pixel| hard_over(pixel, ground.bits()));
        for row in 0..sprite.height {
            let (under, pixels) = (self.row(y + row, x, whole.right()), sprite.row(row, 0));
            let groups = under.as_chunks_mut().0.iter_mut().zip(pixels.as_chunks().0);
            groups.for_each(|(under, pixels)| *under = on_ground(pixels));
            // The rest goes as a group that overlaps the one before it.
            if let Some((under, pixels)) = under.last_chunk_mut().zip(pixels.last_chunk()) {
                *under = on_ground(pixels);
            }
        }
    }

    /// Draws a sprite with each of its pixels as a square of `zoom` by `zoom`.
    pub(crate) fn blit_zoomed(&mut self, sprite: &Sprite, x: i32, y: i32, zoom: i32) {
        for row in 0..sprite.height {
            let pixels = (0..).zip(sprite.row(row, 0)).filter(|(_, pixel)| **pixel != SEE_THROUGH);
            for (column, pixel) in pixels {
                let (colour, alpha) = unpacked(*pixel);
                self.tint_rect(
                    Rect::new(x + column * zoom, y + row * zoom, zoom, zoom),
                    colour,
                    alpha,
                );
            }
        }
    }
}

/// The mean of four pixels, in which a see-through one adds no colour.
fn mean(pixels: [(Colour, u8); 4]) -> (Colour, u8) {
    let alpha: u32 = pixels.iter().map(|(_, alpha)| u32::from(*alpha)).sum();
    if alpha == 0 || pixels.iter().all(|pixel| *pixel == pixels[0]) {
        return pixels[0];
    }
    let part = |i: usize| {
        pixels
            .iter()
            .map(|(colour, alpha)| u32::from(colour.parts()[i]) * u32::from(*alpha))
            .sum::<u32>()
            / alpha
    };
    (Colour::rgb(part(0) as u8, part(1) as u8, part(2) as u8), (alpha / 4) as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_draw_what_single_pixels_would_at_every_position() {
        for (width, softness) in [(5, 90), (19, 90), (5, 255), (16, 255), (19, 255)] {
            let sprite = Sprite::new(width, 3, |x, y| {
                let alpha = if y == 1 && x > 2 {
                    255
                } else {
                    [255, 255, 0, softness][(x + y) as usize % 4]
                };
                [200, 10 * x as u8, y as u8, alpha]
            });
            for (x, y) in (-20..26).flat_map(|x| (-4..7).map(move |y| (x, y))) {
                let mut fast = Canvas::new(24, 5);
                fast.fill_rect(fast.bounds(), Colour::BLUE);
                let (mut slow, mut grounded, mut filled) =
                    (fast.clone(), fast.clone(), fast.clone());
                fast.blit(&sprite, x, y);
                grounded.blit_on(&sprite, x, y, Colour::RED);
                filled.fill_rect(Rect::new(x, y, width, 3), Colour::RED);
                for (dx, dy) in (0..width).flat_map(|dx| (0..3).map(move |dy| (dx, dy))) {
                    let (colour, alpha) = sprite.pixel(dx, dy);
                    slow.blend(x + dx, y + dy, colour, alpha);
                    filled.blend(x + dx, y + dy, colour, alpha);
                }
                assert_eq!((fast, grounded), (slow, filled), "{width} wide at {x}, {y}");
            }
        }
    }
}
