//! The line icons of buttons, drawn smooth at any size.

/// Shapes in a square of 24, apart by `;`. Each is a line through points `x,y`; or after `fill`,
/// the polygon with those corners; or after `arc`, a centre, a radius, and two clockwise angles
/// from north, all apart by commas. `fill arc` is a disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Icon(pub(crate) &'static str);

const SIDE: f64 = 24.0;
const HALF_STROKE: f64 = 1.15;

type Point = (f64, f64);

impl Icon {
    pub(crate) const PLAY: Self = Self("fill 8,5 19,12 8,19");
    pub(crate) const PAUSE: Self = Self("fill 7,6 9,6 9,18 7,18; fill 15,6 17,6 17,18 15,18");
    pub(crate) const STEP: Self = Self("4,12 14,12; 10,7 15,12 10,17; fill arc 20,12,1.2,0,360");
    pub(crate) const TICK: Self = Self("5,13 10,18 19,7");
    pub(crate) const FOLDER: Self = Self("fill 4,6 9,6 11,9 20,9 20,18 4,18");
    pub(crate) const AGAIN: Self = Self("arc 12,12.5,7.5,-45,255; fill 4,4.5 4,10 9.5,10");
    pub(crate) const BACK: Self = Self("20,12 5,12; 11,5.5 4.5,12 11,18.5");
    pub(crate) const CLOSE: Self = Self("6,6 18,18; 18,6 6,18");
    pub(crate) const PLUS: Self = Self("12,6 12,18; 6,12 18,12");
    pub(crate) const MINUS: Self = Self("6,12 18,12");
    pub(crate) const DISK: Self =
        Self("4,4 17,4 20,7 20,20 4,20 4,4; 8,4 8,9 14,9 14,4; 8,20 8,14 16,14 16,20");
    pub(crate) const STAR: Self =
        Self("fill 12,3 14.6,9 21,9.6 16.2,13.9 17.6,20.3 12,17 6.4,20.3 7.8,13.9 3,9.6 9.4,9");
    pub(crate) const HOLLOW_STAR: Self =
        Self("12,3 14.6,9 21,9.6 16.2,13.9 17.6,20.3 12,17 6.4,20.3 7.8,13.9 3,9.6 9.4,9 12,3");
    pub(crate) const EDIT: Self = Self("4,20 5,15 16,4 20,8 9,19 4,20; 13.5,6.5 17.5,10.5");

    /// How much of each pixel the icon covers in a square of `side` pixels, along the rows.
    pub(super) fn coverage(self, side: i32) -> Vec<u8> {
        let shapes: Vec<_> =
            self.0.split(';').map(|shape| (shape.contains("fill"), points(shape))).collect();
        let scale = f64::from(side) / SIDE;
        let pixels = (0..side * side)
            .map(|i| ((f64::from(i % side) + 0.5) / scale, (f64::from(i / side) + 0.5) / scale));
        let distance = |point| {
            shapes
                .iter()
                .map(|(filled, points)| distance(point, points, *filled))
                .fold(f64::MAX, f64::min)
        };
        pixels
            .map(|point| (((HALF_STROKE - distance(point)) * scale + 0.5) * 255.0) as u8)
            .collect()
    }
}

fn points(shape: &str) -> Vec<Point> {
    let numbers: Vec<f64> = shape.split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
    match numbers[..] {
        [x, y, radius, from, to] if shape.contains("arc") => {
            let angles =
                (0..=24).map(|step| (from + (to - from) * f64::from(step) / 24.0).to_radians());
            angles.map(|angle| (x + radius * angle.sin(), y - radius * angle.cos())).collect()
        }
        _ => numbers.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect(),
    }
}

/// How far a point is from a line through `points`, or from the polygon that they enclose.
fn distance((x, y): Point, points: &[Point], filled: bool) -> f64 {
    let edges = points
        .iter()
        .zip(points.iter().cycle().skip(1))
        .take(points.len().saturating_sub(usize::from(!filled)));
    let (mut nearest, mut inside) = (f64::MAX, false);
    for (a, b) in edges {
        let (dx, dy) = (b.0 - a.0, b.1 - a.1);
        let along =
            (((x - a.0) * dx + (y - a.1) * dy) / (dx * dx + dy * dy).max(1e-9)).clamp(0.0, 1.0);
        nearest = nearest.min((x - a.0 - along * dx).hypot(y - a.1 - along * dy));
        inside ^= (a.1 <= y) != (b.1 <= y) && x < a.0 + (y - a.1) / dy * dx;
    }
    if filled && inside { 0.0 } else { nearest }
}
