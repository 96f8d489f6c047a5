//! Small pictures with transparency, stored as runs so that drawing copies row slices.

use super::{Canvas, Colour, Rect};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sprite {
    width: i32,
    height: i32,
    /// Rows of `0x00RRGGBB`.
    colours: Vec<u32>,
    alphas: Vec<u8>,
    runs: Vec<Run>,
    /// The colour that the first see-through pixel was given.
    backing: Option<Colour>,
}

/// Neighbouring pixels of one row that are all opaque, or all partly transparent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    x: i32,
    y: i32,
    length: i32,
    opaque: bool,
}

impl Sprite {
    /// Builds a sprite from the red, green, blue and alpha of each of its pixels.
    pub(crate) fn new(width: i32, height: i32, pixel: impl Fn(i32, i32) -> [u8; 4]) -> Self {
        let (mut colours, mut alphas, mut runs) = (Vec::new(), Vec::new(), Vec::<Run>::new());
        let mut backing = None;
        for y in 0..height {
            for x in 0..width {
                let [red, green, blue, alpha] = pixel(x, y);
                let colour = Colour::rgb(red, green, blue);
                backing = backing.or((alpha == 0).then_some(colour));
                colours.push(if alpha == 0 { 0 } else { colour.bits() });
                alphas.push(alpha);
                let opaque = alpha == u8::MAX;
                match runs.last_mut() {
                    _ if alpha == 0 => {}
                    Some(run) if (run.x + run.length, run.y, run.opaque) == (x, y, opaque) => {
                        run.length += 1;
                    }
                    _ => runs.push(Run { x, y, length: 1, opaque }),
                }
            }
        }
        Self { width, height, colours, alphas, runs, backing }
    }

    /// The colour that its see-through pixels have when transparency is ignored.
    pub(crate) fn backing(&self) -> Colour {
        self.backing.unwrap_or(Colour::BLACK)
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.runs.is_empty()
    }

    /// The colour and alpha at a point; outside the sprite, alpha is 0.
    pub(crate) fn pixel(&self, x: i32, y: i32) -> (Colour, u8) {
        if !Rect::new(0, 0, self.width, self.height).contains(x, y) {
            return (Colour::BLACK, 0);
        }
        let offset = (y * self.width + x) as usize;
        (Colour::hex(self.colours[offset]), self.alphas[offset])
    }

    /// The pixel at `(dx, dy)` from the middle once the sprite is turned by the angle whose sine
    /// and cosine are given.
    pub(crate) fn turned_pixel(&self, dx: i32, dy: i32, (sin, cos): (f64, f64)) -> (Colour, u8) {
        let (dx, dy) = (f64::from(dx), f64::from(dy));
        let x = (dx * cos + dy * sin).round() as i32;
        let y = (dy * cos - dx * sin).round() as i32;
        self.pixel(x.saturating_add(self.width / 2), y.saturating_add(self.height / 2))
    }

    /// How far from its middle the sprite reaches at any angle.
    pub(crate) fn reach(&self) -> i32 {
        (self.width.pow(2) + self.height.pow(2)).isqrt() / 2 + 1
    }
}

impl Canvas {
    /// Draws a sprite with its top left corner at a point.
    pub(crate) fn blit(&mut self, sprite: &Sprite, x: i32, y: i32) {
        let visible = Rect::new(x, y, sprite.width, sprite.height).intersect(self.clip);
        if visible.area() == 0 {
            return;
        }
        for run in &sprite.runs {
            let row = y + run.y;
            let left = (x + run.x).max(visible.x);
            let right = (x + run.x + run.length).min(visible.right());
            if left >= right || row < visible.y || row >= visible.bottom() {
                continue;
            }
            let start = (run.y * sprite.width + left - x) as usize;
            let source = start..start + (right - left) as usize;
            if run.opaque {
                self.row(row, left, right).copy_from_slice(&sprite.colours[source]);
            } else {
                for (column, i) in (left..).zip(source) {
                    self.blend(column, row, Colour::hex(sprite.colours[i]), sprite.alphas[i]);
                }
            }
        }
    }

    /// Draws a sprite with its middle at a point, turned clockwise by `degrees`.
    pub(crate) fn blit_turned(&mut self, sprite: &Sprite, x: i32, y: i32, degrees: f64) {
        let reach = sprite.reach();
        if !self.clip.inset(-reach).contains(x, y) {
            return;
        }
        if degrees == 0.0 {
            return self.blit(sprite, x - sprite.width / 2, y - sprite.height / 2);
        }
        let angle = libm::sincos(degrees.to_radians());
        for dy in -reach..=reach {
            for dx in -reach..=reach {
                let (colour, alpha) = sprite.turned_pixel(dx, dy, angle);
                self.blend(x + dx, y + dy, colour, alpha);
            }
        }
    }

    /// Stretches a sprite over `target`. Each pixel is the mean of four points in it, so that a
    /// whole scale stays sharp and a fractional one looks even.
    pub(crate) fn blit_scaled(&mut self, sprite: &Sprite, target: Rect) {
        if (target.width, target.height) == (sprite.width, sprite.height) {
            return self.blit(sprite, target.x, target.y);
        }
        let visible = target.intersect(self.clip);
        let under = |at: i32, length: i32, own: i32| {
            [1, 3].map(|quarter| (4 * at + quarter) * own / (4 * length))
        };
        let columns: Vec<_> = (visible.x..visible.right())
            .map(|x| (x, under(x - target.x, target.width, sprite.width)))
            .collect();
        for y in visible.y..visible.bottom() {
            let [top, bottom] = under(y - target.y, target.height, sprite.height);
            for &(x, [left, right]) in &columns {
                let points = [(left, top), (right, top), (left, bottom), (right, bottom)];
                let (colour, alpha) = mean(points.map(|(x, y)| sprite.pixel(x, y)));
                self.blend(x, y, colour, alpha);
            }
        }
    }

    /// Draws a sprite with each of its pixels as a square of `zoom` by `zoom`.
    pub(crate) fn blit_zoomed(&mut self, sprite: &Sprite, x: i32, y: i32, zoom: i32) {
        for run in &sprite.runs {
            for column in run.x..run.x + run.length {
                let (colour, alpha) = sprite.pixel(column, run.y);
                let square = Rect::new(x + column * zoom, y + run.y * zoom, zoom, zoom);
                self.tint_rect(square, colour, alpha);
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

    fn patchy() -> Sprite {
        Sprite::new(5, 3, |x, y| {
            [200, 10 * x as u8, y as u8, [255, 255, 0, 90][(x + y) as usize % 4]]
        })
    }

    #[test]
    fn runs_draw_what_single_pixels_would_at_every_position() {
        let sprite = patchy();
        for (x, y) in (-6..9).flat_map(|x| (-4..7).map(move |y| (x, y))) {
            let mut fast = Canvas::new(7, 5);
            fast.fill_rect(fast.bounds(), Colour::BLUE);
            let mut slow = fast.clone();
            fast.blit(&sprite, x, y);
            for (dx, dy) in (0..5).flat_map(|dx| (0..3).map(move |dy| (dx, dy))) {
                let (colour, alpha) = sprite.pixel(dx, dy);
                slow.blend(x + dx, y + dy, colour, alpha);
            }
            assert_eq!(fast, slow, "at {x}, {y}");
        }
    }

    #[test]
    fn a_quarter_turn_takes_the_top_to_the_right() {
        let dot = Sprite::new(5, 5, |x, y| [255, 255, 255, if (x, y) == (2, 0) { 255 } else { 0 }]);
        let mut canvas = Canvas::new(5, 5);
        canvas.blit_turned(&dot, 2, 2, 90.0);
        assert_eq!(canvas.pixel(4, 2), Some(Colour::WHITE));
        assert_eq!(canvas.pixel(2, 0), Some(Colour::BLACK));
    }
}
