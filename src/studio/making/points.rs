//! The points of a small grid that a shape or a fill covers, be they pixels or cells.

use crate::core::canvas::{Canvas, Colour};

pub(in crate::studio) type Point = (i32, i32);

const MARK: Colour = Colour::WHITE;

fn all((width, height): Point) -> impl Iterator<Item = Point> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

/// The points that `draw` paints, with the colour it is given, on a grid of a size.
pub(in crate::studio) fn drawn(size: Point, draw: impl FnOnce(&mut Canvas, Colour)) -> Vec<Point> {
    let mut mask = Canvas::new(size.0, size.1);
    draw(&mut mask, MARK);
    all(size).filter(|(x, y)| mask.pixel(*x, *y) == Some(MARK)).collect()
}

/// The points joined to `seed` by their sides that are all of its kind.
pub(in crate::studio) fn patch<K: PartialEq>(
    size: Point,
    seed: Point,
    kind: impl Fn(Point) -> K,
) -> Vec<Point> {
    drawn(size, |mask, mark| {
        let wanted = kind(seed);
        for (x, y) in all(size).filter(|point| kind(*point) != wanted) {
            mask.blend(x, y, Colour::GREY, u8::MAX);
        }
        mask.flood(seed.0, seed.1, mark);
    })
}
