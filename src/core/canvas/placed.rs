//! A sprite as it lies on a canvas: at a point, turned, resized and mirrored.

use super::{Canvas, Colour, Rect, Sprite};

#[derive(Clone, Copy)]
pub(crate) struct Placed<'a> {
    sprite: &'a Sprite,
    middle: (i32, i32),
    sin: f64,
    cos: f64,
    scale: f64,
    is_mirrored: bool,
    /// No pixel of it lies outside.
    pub(crate) bounds: Rect,
}

/// The same as `round`, which on most processors is a call.
#[inline]
fn rounded(real: f64) -> i32 {
    (real + 0.499_999_999_999_999_94_f64.copysign(real)) as i32
}

impl<'a> Placed<'a> {
    /// It is mirrored left to right, and then turned clockwise by `degrees`.
    pub(crate) fn new(
        sprite: &'a Sprite,
        middle: (i32, i32),
        degrees: f64,
        scale: f64,
        is_mirrored: bool,
    ) -> Self {
        let (sin, cos) =
            if degrees == 0.0 { (0.0, 1.0) } else { libm::sincos(degrees.to_radians()) };
        let mut bounds = sprite.extent;
        if is_mirrored {
            bounds.x = 1 - bounds.right();
        }
        if degrees != 0.0 || scale != 1.0 {
            let half = |side: i32| f64::from(side) / 2.0 * scale;
            let centre = |start: i32, side| (f64::from(start) - 0.5) * scale + half(side);
            let (x, y) = (centre(bounds.x, bounds.width), centre(bounds.y, bounds.height));
            let (across, down) = (half(bounds.width), half(bounds.height));
            let span = |centre: f64, reach: f64| {
                let [first, last] = [centre - reach, centre + reach].map(rounded);
                (first, last + 1 - first)
            };
            let (left, width) = span(x * cos - y * sin, across * cos.abs() + down * sin.abs());
            let (top, height) = span(x * sin + y * cos, across * sin.abs() + down * cos.abs());
            bounds = Rect::new(left, top, width, height);
        }
        let bounds = bounds.moved(middle.0, middle.1);
        Self { sprite, middle, sin, cos, scale, is_mirrored, bounds }
    }

    fn is_upright(&self) -> bool {
        self.cos == 1.0 && self.scale == 1.0
    }

    #[inline]
    fn pixel(&self, x: i32, y: i32) -> (Colour, u8) {
        let (mut x, mut y) = (x - self.middle.0, y - self.middle.1);
        if !self.is_upright() {
            let (dx, dy) = (f64::from(x), f64::from(y));
            let turned = [dx * self.cos + dy * self.sin, dy * self.cos - dx * self.sin];
            // Halves of a doubled sprite must all go the same way, or its pixels differ in size.
            let own =
                |at: f64| rounded(if self.scale == 1.0 { at } else { (at + 0.01) / self.scale });
            (x, y) = (own(turned[0]), own(turned[1]));
        }
        let (across, down) = self.sprite.middle();
        self.sprite.pixel(if self.is_mirrored { across - x } else { across + x }, down + y)
    }

    /// Whether it has a visible pixel within a rectangle, at a point that `counts`.
    pub(crate) fn covers(&self, within: Rect, counts: impl Fn(i32, i32) -> bool) -> bool {
        let rect = within.intersect(self.bounds);
        (rect.y..rect.bottom())
            .any(|y| (rect.x..rect.right()).any(|x| self.pixel(x, y).1 > 0 && counts(x, y)))
    }

    pub(crate) fn touches(&self, other: &Self) -> bool {
        self.covers(other.bounds, |x, y| other.pixel(x, y).1 > 0)
    }

    /// Draws it on a canvas whose top left corner is at a point.
    pub(crate) fn draw(&self, canvas: &mut Canvas, (left, top): (i32, i32)) {
        let visible = self.bounds.moved(-left, -top).intersect(canvas.clip);
        if visible.area() == 0 {
            return;
        }
        if self.is_upright() && !self.is_mirrored {
            let (across, down) = self.sprite.middle();
            return canvas.blit(
                self.sprite,
                self.middle.0 - left - across,
                self.middle.1 - top - down,
            );
        }
        for y in visible.y..visible.bottom() {
            for (x, under) in (visible.x..).zip(canvas.row(y, visible.x, visible.right())) {
                match self.pixel(x + left, y + top) {
                    (_, 0) => {}
                    (colour, u8::MAX) => *under = colour.bits(),
                    (colour, alpha) => *under = Colour::hex(*under).mix(colour, alpha).bits(),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(placed: &Placed<'_>) -> Vec<(i32, i32)> {
        let mut canvas = Canvas::new(60, 60);
        placed.draw(&mut canvas, (-30, -30));
        let all = (0..60).flat_map(|y| (0..60).map(move |x| (x, y)));
        all.filter(|(x, y)| canvas.pixel(*x, *y) == Some(Colour::WHITE))
            .map(|(x, y)| (x - 30, y - 30))
            .collect()
    }

    #[test]
    fn a_dot_is_mirrored_turned_and_doubled() {
        let dot = Sprite::new(5, 5, |x, y| [255, 255, 255, if (x, y) == (3, 0) { 255 } else { 0 }]);
        let at = |degrees, scale, is_mirrored| {
            drawn(&Placed::new(&dot, (0, 0), degrees, scale, is_mirrored))
        };
        assert_eq!([at(0.0, 1.0, false), at(0.0, 1.0, true)], [[(1, -2)], [(-1, -2)]]);
        assert_eq!([at(90.0, 1.0, false), at(90.0, 1.0, true)], [[(2, 1)], [(2, -1)]]);
        assert_eq!(at(0.0, 2.0, false), [(1, -5), (2, -5), (1, -4), (2, -4)]);
    }

    #[test]
    fn the_bounds_leave_no_pixel_out() {
        let sprite =
            Sprite::new(13, 9, |x, y| [255, 255, 255, if x > 1 && y < 7 { 255 } else { 0 }]);
        for (turn, scale) in (0..72).zip([0.3, 1.0, 1.0, 2.0, 2.7].into_iter().cycle()) {
            let placed = Placed::new(&sprite, (1, -2), f64::from(turn * 5), scale, turn % 2 == 1);
            let unbounded = Placed { bounds: Rect::new(-30, -30, 60, 60), ..placed };
            assert_eq!(drawn(&placed), drawn(&unbounded), "{turn}");
        }
    }
}
