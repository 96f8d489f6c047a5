//! Lines, rectangles, ellipses, polygons and flood fill.
//!
//! Each loops over visible pixels only, so a shape far larger than the picture costs no more.

use super::{Canvas, Colour, Rect};

impl Canvas {
    /// Draws a line with both ends included; a thick one has round ends.
    pub(crate) fn line(&mut self, from: (i32, i32), to: (i32, i32), width: i32, colour: Colour) {
        if width <= 1 {
            return self.thin_line(from, to, colour);
        }
        // An even width has no middle pixel, so its axis lies on a border between two.
        let shift = if width % 2 == 0 { -0.5 } else { 0.0 };
        let [a, b] = [from, to].map(|(x, y)| (f64::from(x) + shift, f64::from(y) + shift));
        let length = libm::hypot(b.0 - a.0, b.1 - a.1);
        if length > 0.0 {
            let half = f64::from(width) / 2.0 / length;
            let (nx, ny) = ((a.1 - b.1) * half, (b.0 - a.0) * half);
            let side = |(x, y): (f64, f64), sign: f64| (x + sign * nx, y + sign * ny);
            self.fill_outline(&[side(a, 1.0), side(b, 1.0), side(b, -1.0), side(a, -1.0)], colour);
        }
        for (x, y) in [from, to] {
            self.ellipse(Rect::new(x - width / 2, y - width / 2, width, width), None, colour);
        }
    }

    fn thin_line(&mut self, from: (i32, i32), to: (i32, i32), colour: Colour) {
        let steep = from.1.abs_diff(to.1) > from.0.abs_diff(to.0);
        let along = |(x, y): (i32, i32)| if steep { (y, x) } else { (x, y) };
        let (start, end) = (along(from).min(along(to)), along(from).max(along(to)));
        let (first, last) =
            (along((self.clip.x, self.clip.y)), along((self.clip.right(), self.clip.bottom())));
        let run = i64::from(end.0 - start.0).max(1);
        let rise = i64::from(end.1 - start.1);
        for major in start.0.max(first.0)..=end.0.min(last.0) {
            let offset = (2 * rise * i64::from(major - start.0) + run).div_euclid(2 * run);
            let (x, y) = along((major, start.1 + offset as i32));
            self.blend(x, y, colour, u8::MAX);
        }
    }

    /// Draws a rectangle's border, inwards from its edge.
    pub(crate) fn outline_rect(&mut self, rect: Rect, border: i32, colour: Colour) {
        let (across, down) = (border.min(rect.width), border.min(rect.height));
        for side in [
            Rect { height: down, ..rect },
            Rect { y: rect.bottom() - down, height: down, ..rect },
            Rect { width: across, ..rect },
            Rect { x: rect.right() - across, width: across, ..rect },
        ] {
            self.fill_rect(side, colour);
        }
    }

    /// Draws the ellipse that fits `rect`: only its border if one is given, else filled.
    pub(crate) fn ellipse(&mut self, rect: Rect, border: Option<i32>, colour: Colour) {
        let visible = rect.intersect(self.clip);
        for y in visible.y..visible.bottom() {
            let Some((left, right)) = ellipse_row(rect, y) else {
                continue;
            };
            // The hole keeps clear of the rows above and below, so that a fill cannot leak out.
            let hole = border.and_then(|border| {
                let inner = ellipse_row(rect.inset(border), y)?;
                let (above, below) = (ellipse_row(rect, y - 1)?, ellipse_row(rect, y + 1)?);
                let from = inner.0.max(above.0).max(below.0).max(left + 1);
                let to = inner.1.min(above.1).min(below.1).min(right - 1);
                (from < to).then_some((from, to))
            });
            let (from, to) = hole.unwrap_or((right, right));
            self.fill_rect(Rect::new(left, y, from - left, 1), colour);
            self.fill_rect(Rect::new(to, y, right - to, 1), colour);
        }
    }

    /// Draws a closed polygon: only its border if one is given, else filled.
    pub(crate) fn polygon(&mut self, corners: &[(i32, i32)], border: Option<i32>, colour: Colour) {
        if border.is_none() {
            let outline: Vec<_> = corners.iter().map(|&(x, y)| (x.into(), y.into())).collect();
            self.fill_outline(&outline, colour);
        }
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.line(*from, *to, border.unwrap_or(1), colour);
        }
    }

    /// Fills the pixels inside an outline, by the even-odd rule.
    fn fill_outline(&mut self, outline: &[(f64, f64)], colour: Colour) {
        let heights = || outline.iter().map(|corner| corner.1);
        let top = heights().fold(f64::MAX, f64::min).ceil() as i32;
        let bottom = heights().fold(f64::MIN, f64::max).ceil() as i32;
        let mut crossings = Vec::new();
        for y in top.max(self.clip.y)..bottom.min(self.clip.bottom()) {
            let level = f64::from(y);
            crossings.clear();
            for (a, b) in outline.iter().zip(outline.iter().cycle().skip(1)) {
                if (a.1 <= level) != (b.1 <= level) {
                    crossings.push((a.0 + (level - a.1) / (b.1 - a.1) * (b.0 - a.0)).ceil() as i32);
                }
            }
            crossings.sort_unstable();
            for pair in crossings.chunks_exact(2) {
                self.fill_rect(Rect::new(pair[0], y, pair[1] - pair[0], 1), colour);
            }
        }
    }

    /// Recolours the patch of one colour around a point, and says how many pixels it had.
    pub(crate) fn flood(&mut self, x: i32, y: i32, colour: Colour) -> u64 {
        let Some(old) = self.pixel(x, y).filter(|old| *old != colour) else {
            return 0;
        };
        let (mut seeds, mut count) = (vec![(x, y)], 0);
        while let Some((x, y)) = seeds.pop() {
            let is_old = |canvas: &Self, x, y| canvas.pixel(x, y) == Some(old);
            let Some(left) = (0..=x).rev().take_while(|x| is_old(self, *x, y)).last() else {
                continue;
            };
            let right = (x..).find(|x| !is_old(self, *x, y)).unwrap_or(x);
            self.row(y, left, right).fill(colour.bits());
            count += (right - left) as u64;
            for y in [y - 1, y + 1] {
                let starts_patch =
                    |x: &i32| is_old(self, *x, y) && (*x == left || !is_old(self, x - 1, y));
                seeds.extend((left..right).filter(starts_patch).map(|x| (x, y)));
            }
        }
        count
    }

    /// Fills a rectangle with smooth round corners.
    pub(crate) fn rounded_rect(&mut self, rect: Rect, radius: i32, colour: Colour) {
        let radius = radius.min(rect.width / 2).min(rect.height / 2);
        self.fill_rect(
            Rect::new(rect.x, rect.y + radius, rect.width, rect.height - 2 * radius),
            colour,
        );
        for dy in 0..radius {
            let rows = [rect.y + dy, rect.bottom() - 1 - dy];
            // Only the start of a row's curve is partly covered.
            let mut inset = radius;
            for dx in 0..radius {
                let [across, down] = [dx, dy].map(|step| f64::from(radius - step) - 0.5);
                let distance = (across * across + down * down).sqrt();
                let alpha = ((f64::from(radius) + 0.5 - distance) * 255.0) as u8;
                if alpha == u8::MAX {
                    inset = dx;
                    break;
                }
                for (x, y) in
                    rows.into_iter().flat_map(|y| [(rect.x + dx, y), (rect.right() - 1 - dx, y)])
                {
                    self.blend(x, y, colour, alpha);
                }
            }
            for y in rows {
                self.fill_rect(Rect::new(rect.x + inset, y, rect.width - 2 * inset, 1), colour);
            }
        }
    }
}

/// The columns that the ellipse inside `rect` covers in row `y`, the second one excluded.
fn ellipse_row(rect: Rect, y: i32) -> Option<(i32, i32)> {
    if rect.width == 0 || !(rect.y..rect.bottom()).contains(&y) {
        return None;
    }
    let height = (f64::from(y - rect.y) + 0.5) / f64::from(rect.height) * 2.0 - 1.0;
    let margin = f64::from(rect.width) / 2.0 * (1.0 - (1.0 - height * height).sqrt());
    let margin = (margin.round() as i32).min((rect.width - 1) / 2);
    Some((rect.x + margin, rect.right() - margin))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count(canvas: &Canvas, colour: Colour) -> usize {
        canvas.pixels().iter().filter(|pixel| **pixel == colour.bits()).count()
    }

    #[test]
    fn a_line_has_both_ends_and_is_the_same_backwards() {
        let (mut there, mut back) = (Canvas::new(20, 20), Canvas::new(20, 20));
        there.line((2, 17), (9, 3), 1, Colour::RED);
        back.line((9, 3), (2, 17), 1, Colour::RED);
        assert_eq!(there, back);
        assert_eq!(count(&there, Colour::RED), 15);
        assert_eq!([there.pixel(2, 17), there.pixel(9, 3)], [Some(Colour::RED); 2]);
    }

    #[test]
    fn a_thick_line_is_as_wide_as_asked() {
        for width in 2..8 {
            let mut canvas = Canvas::new(1, 20);
            canvas.line((-1_000_000, 10), (1_000_000, 10), width, Colour::RED);
            assert_eq!(count(&canvas, Colour::RED), width as usize);
        }
    }

    #[test]
    fn no_fill_leaks_out_of_an_ellipse() {
        for (width, height) in (3..40).flat_map(|w| (3..40).step_by(3).map(move |h| (w, h))) {
            let (mut ring, mut disc) = (Canvas::new(44, 44), Canvas::new(44, 44));
            let rect = Rect::new(2, 2, width, height);
            ring.ellipse(rect, Some(1), Colour::RED);
            disc.ellipse(rect, None, Colour::RED);
            let outside = ring.flood(0, 0, Colour::BLUE) as usize;
            assert_eq!(outside, count(&disc, Colour::BLACK), "{width} x {height}");
        }
    }

    #[test]
    fn a_filled_polygon_includes_its_edges() {
        let mut canvas = Canvas::new(10, 10);
        canvas.polygon(&[(1, 1), (5, 1), (5, 4), (1, 4)], None, Colour::RED);
        assert_eq!(count(&canvas, Colour::RED), 20);
    }
}
