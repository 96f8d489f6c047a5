//! Whether two pictures are the same to a teacher: strokes may be a pixel off and cross in any
//! order, but nothing may be missing, added, of another shape or of another colour.

use std::collections::BTreeMap;

use crate::core::canvas::{Canvas, Colour, Rect};

/// Colours look alike if their red, green and blue differ by no more than this.
const SHADE: u8 = 12;

/// A colour that covers one part in this many of the goal is a ground, on which the rest is ink.
const GROUND_SHARE: u64 = 20;

/// Strokes that are a pixel off leave a few pixels that are further off: one for this many.
const WOBBLES_FOR_STRAY: u64 = 20;

/// This many pixels may be two off in any picture, such as the ends of a few lines.
const FREE_STRAYS: u64 = 3;

/// How far from a crossing of two strokes both of them and the ground are in sight.
const CROSSING_REACH: i32 = 7;

/// The most ink that a picture may have for each 5 of the other's. A pen twice as wide has 10.
const MOST_INK: u64 = 8;

type Point = (i32, i32);

/// Why a pixel differs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    /// Each picture has the other's colour right beside it.
    Wobble,
    /// The same, two pixels away.
    Stray,
    /// A gap between strokes has closed, or opened.
    Gap,
    /// Two strokes lie the other way round.
    Crossing,
}

struct Pair<'a> {
    /// The goal, and the pupil's. They have one size.
    pictures: [&'a Canvas; 2],
    backdrop: Option<&'a Canvas>,
    grounds: Vec<Colour>,
}

/// A point of `area` at which `found` is another picture than `wanted`, if it is. `backdrop` is
/// the scene that both were drawn on.
pub(super) fn difference(
    wanted: &Canvas,
    found: &Canvas,
    backdrop: Option<&Canvas>,
    area: Rect,
) -> Option<Point> {
    if wanted.pixels() == found.pixels() {
        return None;
    }
    let pair = Pair { pictures: [wanted, found], backdrop, grounds: grounds(wanted) };
    let (mut counts, mut first, mut first_far) = ([0_u64; 4], None, None);
    let mut inks = [0_u64; 2];
    for point in points(area.intersect(wanted.bounds())) {
        let colours = pair.colours(point)?;
        (0..2).for_each(|side| inks[side] += u64::from(pair.is_ink(colours[side], point)));
        if !are_alike(colours[0], colours[1]) {
            let Some(cause) = pair.cause(point, colours) else { return Some(point) };
            counts[cause as usize] += 1;
            first = first.or(Some(point));
            first_far = first_far.or(matches!(cause, Cause::Stray | Cause::Gap).then_some(point));
        }
    }
    let [wobbles, strays, gaps, _] = counts;
    let is_far = strays.saturating_sub(FREE_STRAYS) + gaps > wobbles / WOBBLES_FOR_STRAY;
    let is_uneven = 5 * inks[0].max(inks[1]) > MOST_INK * inks[0].min(inks[1]);
    first_far.filter(|_| is_far).or(first.filter(|_| is_uneven))
}

pub(in crate::classroom) fn points(area: Rect) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| (x, y)))
}

fn around((x, y): Point, reach: i32) -> impl Iterator<Item = Point> {
    points(Rect::new(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1))
}

pub(super) fn are_alike(one: Colour, other: Colour) -> bool {
    one == other || one.parts().into_iter().zip(other.parts()).all(|(a, b)| a.abs_diff(b) <= SHADE)
}

/// How many pixels of each colour there are, by its bits.
pub(in crate::classroom) fn histogram(pixels: &[u32]) -> BTreeMap<u32, u64> {
    let mut counts = BTreeMap::new();
    for run in pixels.chunk_by(|one, next| one == next) {
        *counts.entry(run[0]).or_default() += run.len() as u64;
    }
    counts
}

fn grounds(picture: &Canvas) -> Vec<Colour> {
    let counts = histogram(picture.pixels()).into_iter();
    let large = counts.filter(|(_, count)| count * GROUND_SHARE >= picture.bounds().area());
    large.map(|(bits, _)| Colour::hex(bits)).collect()
}

impl Pair<'_> {
    fn colours(&self, (x, y): Point) -> Option<[Colour; 2]> {
        Some([self.pictures[0].pixel(x, y)?, self.pictures[1].pixel(x, y)?])
    }

    fn is_ground(&self, colour: Colour) -> bool {
        self.grounds.iter().any(|ground| are_alike(*ground, colour))
    }

    /// Whether it is a detail of the scene, which a stroke beside it may have covered whole.
    fn is_speck(&self, colour: Colour, (x, y): Point) -> bool {
        self.backdrop.and_then(|backdrop| backdrop.pixel(x, y)) == Some(colour)
            && !self.is_ground(colour)
    }

    fn is_ink(&self, colour: Colour, point: Point) -> bool {
        !self.is_ground(colour) && !self.is_speck(colour, point)
    }

    fn cause(&self, point: Point, colours: [Colour; 2]) -> Option<Cause> {
        let is_near = |side: usize, reach: i32| {
            let other = self.pictures[1 - side];
            let mut near = around(point, reach).filter_map(|(x, y)| other.pixel(x, y));
            self.is_speck(colours[side], point) || near.any(|near| are_alike(near, colours[side]))
        };
        if (0..2).all(|side| is_near(side, 1)) {
            Some(Cause::Wobble)
        } else if self.is_crossing(point, colours) {
            Some(Cause::Crossing)
        } else if (0..2).all(|side| is_near(side, 2)) {
            Some(Cause::Stray)
        } else {
            (0..2)
                .all(|side| self.is_ground(colours[side]) || is_near(side, 2))
                .then_some(Cause::Gap)
        }
    }

    /// Whether both colours are ink, and the pictures agree on each of them and on a ground nearby.
    fn is_crossing(&self, point: Point, colours: [Colour; 2]) -> bool {
        let agreed = || {
            let near = around(point, CROSSING_REACH).filter_map(|at| Some((at, self.colours(at)?)));
            near.filter(|(_, [one, other])| one == other).map(|(at, [colour, _])| (at, colour))
        };
        let goes_on = |own: Colour| self.is_ink(own, point) && agreed().any(|(_, it)| it == own);
        colours.into_iter().all(goes_on) && agreed().any(|(at, colour)| !self.is_ink(colour, at))
    }
}
