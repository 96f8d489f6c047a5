//! Rectangles of pixels.

/// A rectangle of pixels, from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Rect {
    /// A rectangle; a negative size counts as none.
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        Self { x, y, width, height }
    }

    /// The first column to the right of the rectangle.
    pub(crate) fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The first row below the rectangle.
    pub(crate) fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    pub(crate) fn centre(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    pub(crate) fn area(self) -> u64 {
        self.width as u64 * self.height as u64
    }

    pub(crate) fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// The common part, which has no rows at all when the two do not meet.
    pub(crate) fn intersect(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        if right <= x || bottom <= y {
            return Self::default();
        }
        Self::new(x, y, right - x, bottom - y)
    }

    /// The smallest that holds both.
    pub(crate) fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    pub(crate) fn moved(self, right: i32, down: i32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    /// A rectangle of a size in the middle of this one.
    pub(crate) fn centred(self, width: i32, height: i32) -> Self {
        Self::new(
            self.x + (self.width - width) / 2,
            self.y + (self.height - height) / 2,
            width,
            height,
        )
    }

    /// The largest rectangle of a shape that fits in the middle of this one.
    pub(crate) fn fitting(self, width: i32, height: i32) -> Self {
        let scaled = |side: i32, to: i32, from: i32| {
            (i64::from(side) * i64::from(to) / i64::from(from.max(1))) as i32
        };
        self.centred(
            scaled(width, self.height, height).min(self.width),
            scaled(height, self.width, width).min(self.height),
        )
    }

    /// Where this part of a picture of some size lies when the picture is stretched over `place`.
    pub(crate) fn stretched(self, (width, height): (i32, i32), place: Self) -> Self {
        let x = |x: i32| place.x + x * place.width / width;
        let y = |y: i32| place.y + y * place.height / height;
        Self::new(x(self.x), y(self.y), x(self.right()) - x(self.x), y(self.bottom()) - y(self.y))
    }

    /// Takes a strip off the top, and gives it.
    pub(crate) fn cut_top(&mut self, height: i32) -> Self {
        let strip = Self::new(self.x, self.y, self.width, height.min(self.height));
        (self.y, self.height) = (strip.bottom(), self.height - strip.height);
        strip
    }

    pub(crate) fn cut_bottom(&mut self, height: i32) -> Self {
        let rest = self.cut_top(self.height - height.max(0));
        std::mem::replace(self, rest)
    }

    pub(crate) fn cut_left(&mut self, width: i32) -> Self {
        let strip = Self::new(self.x, self.y, width.min(self.width), self.height);
        (self.x, self.width) = (strip.right(), self.width - strip.width);
        strip
    }

    pub(crate) fn cut_right(&mut self, width: i32) -> Self {
        let rest = self.cut_left(self.width - width.max(0));
        std::mem::replace(self, rest)
    }

    /// The rectangle with margins taken off its left and right, and off its top and bottom.
    pub(crate) fn padded(self, across: i32, down: i32) -> Self {
        Self::new(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)
    }

    /// Mirrored in the diagonal, which turns a layout of rows into one of columns.
    pub(crate) fn transposed(self) -> Self {
        Self::new(self.y, self.x, self.height, self.width)
    }

    pub(crate) fn is_upright(self) -> bool {
        self.height > self.width
    }

    /// Takes `share` hundredths, and a gap, off the top if it is upright and else off the left.
    pub(crate) fn cut_share(&mut self, share: i32, gap: i32) -> Self {
        let (cut, length): (fn(&mut Self, i32) -> Self, _) = if self.is_upright() {
            (Self::cut_top, self.height)
        } else {
            (Self::cut_left, self.width)
        };
        let length = (length - gap) * share / 100;
        cut(&mut cut(self, length + gap), length)
    }

    /// The rectangle with `margin` taken off every side.
    pub(crate) fn inset(self, margin: i32) -> Self {
        self.padded(margin, margin)
    }
}
