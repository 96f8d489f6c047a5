//! Animated objects, which change pictures and travel while the program goes on.

use std::sync::Arc;

use crate::core::bank::{Assets, ItemId};
use crate::core::canvas::Placed;

#[derive(Clone, Debug)]
pub(crate) struct Animated {
    item: ItemId,
    /// Where the object's middle is.
    position: (f64, f64),
    /// Degrees clockwise.
    pub(crate) angle: f64,
    /// 1 is the item's own size.
    pub(crate) scale: f64,
    pub(crate) is_mirrored: bool,
    pub(crate) is_visible: bool,
    /// A higher one is drawn on top, whatever the numbers are.
    pub(super) layer: i64,
    pictures: Option<(Frames, Clock)>,
    seek: Option<(Arc<Path>, Clock)>,
}

/// Consecutive items shown in turn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frames {
    pub(crate) first: ItemId,
    pub(crate) count: u32,
    pub(crate) order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Forward,
    Backward,
    ToAndFro,
}

impl Frames {
    /// The item after a share of the round.
    fn at(self, share: f64) -> Option<ItemId> {
        let last = self.count - 1;
        let step = |steps: u32| (share * f64::from(steps)) as u32;
        self.first.later(match self.order {
            Order::Forward => step(self.count).min(last),
            Order::Backward => last.saturating_sub(step(self.count)),
            Order::ToAndFro => last - last.abs_diff(step(2 * last)),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Repeats {
    Times(u64),
    Forever,
}

/// Counts the frames of rounds that all take the same time.
#[derive(Clone, Copy, Debug)]
struct Clock {
    elapsed: u64,
    round: u64,
    repeats: Repeats,
}

#[derive(Debug)]
struct Path {
    points: Vec<(f64, f64)>,
    /// How far along the path each point is.
    distances: Vec<f64>,
}

impl Clock {
    fn new(round: u64, repeats: Repeats) -> Self {
        Self { elapsed: 0, round: round.max(1), repeats }
    }

    /// Goes on by a frame, and says how much of the round is done; `None` after the last round.
    fn tick(&mut self) -> Option<f64> {
        self.elapsed += 1;
        let over =
            matches!(self.repeats, Repeats::Times(times) if self.elapsed / self.round >= times);
        (!over).then(|| (self.elapsed % self.round) as f64 / self.round as f64)
    }
}

impl Path {
    fn new(points: Vec<(f64, f64)>) -> Self {
        let mut distances = vec![0.0];
        for (pair, i) in points.windows(2).zip(0..) {
            distances
                .push(distances[i] + libm::hypot(pair[1].0 - pair[0].0, pair[1].1 - pair[0].1));
        }
        Self { points, distances }
    }

    /// The point at a share of the whole length.
    fn point(&self, share: f64) -> (f64, f64) {
        let last = self.points.len() - 1;
        let distance = share * self.distances[last];
        let next = self.distances.partition_point(|passed| *passed <= distance);
        if next > last {
            return self.points[last];
        }
        let (from, to) = (self.points[next - 1], self.points[next]);
        let part = (distance - self.distances[next - 1])
            / (self.distances[next] - self.distances[next - 1]);
        (from.0 + (to.0 - from.0) * part, from.1 + (to.1 - from.1) * part)
    }
}

impl Animated {
    pub(crate) fn new(item: ItemId, position: (f64, f64)) -> Self {
        Self {
            item,
            position,
            angle: 0.0,
            scale: 1.0,
            is_mirrored: false,
            is_visible: true,
            layer: 0,
            pictures: None,
            seek: None,
        }
    }

    pub(crate) fn position(&self) -> (f64, f64) {
        self.position
    }

    /// The pixel of the object's middle.
    pub(crate) fn pixel(&self) -> (i32, i32) {
        (self.position.0.round() as i32, self.position.1.round() as i32)
    }

    /// Shows one picture, which ends its animation.
    pub(crate) fn show(&mut self, item: ItemId) {
        self.item = item;
        self.pictures = None;
    }

    /// Moves the object by hand, which ends its seek.
    pub(crate) fn place(&mut self, position: (f64, f64)) {
        self.position = position;
        self.seek = None;
    }

    /// Shows the pictures in `round` frames, and stays on the last after the last round.
    pub(crate) fn animate(&mut self, frames: Frames, round: u64, repeats: Repeats) {
        self.item = frames.at(0.0).unwrap_or(self.item);
        self.pictures = Some((frames, Clock::new(round, repeats)));
    }

    /// Travels from here through the points at an even speed, in `round` frames.
    pub(crate) fn travel(&mut self, points: &[(f64, f64)], round: u64, repeats: Repeats) {
        let path = Path::new([&[self.position], points].concat());
        self.seek = Some((Arc::new(path), Clock::new(round, repeats)));
    }

    pub(crate) fn is_travelling(&self) -> bool {
        self.seek.is_some()
    }

    /// Whether it moves or changes its picture by itself.
    pub(crate) fn is_lively(&self) -> bool {
        self.seek.is_some() || self.pictures.is_some()
    }

    /// In how many frames everything that will end by itself has ended.
    pub(crate) fn busy_frames(&self) -> u64 {
        let clocks =
            [self.pictures.map(|(_, clock)| clock), self.seek.as_ref().map(|(_, clock)| *clock)];
        let left = |clock: Clock| match clock.repeats {
            Repeats::Times(times) => {
                times.saturating_mul(clock.round).saturating_sub(clock.elapsed)
            }
            Repeats::Forever => 0,
        };
        clocks.into_iter().flatten().map(left).max().unwrap_or(0)
    }

    pub(crate) fn item(&self) -> ItemId {
        self.item
    }

    pub(super) fn leap(&mut self, frames: u64) {
        let clocks = [
            self.pictures.as_mut().map(|(_, clock)| clock),
            self.seek.as_mut().map(|(_, clock)| clock),
        ];
        clocks.into_iter().flatten().for_each(|clock| clock.elapsed += frames);
    }

    pub(super) fn tick(&mut self) {
        if let Some((frames, mut clock)) = self.pictures {
            let share = clock.tick();
            self.item = frames.at(share.unwrap_or(1.0)).unwrap_or(self.item);
            self.pictures = share.map(|_| (frames, clock));
        }
        if let Some((path, mut clock)) = self.seek.take() {
            let share = clock.tick();
            self.position = path.point(share.unwrap_or(1.0));
            self.seek = share.map(|_| (path, clock));
        }
    }

    /// Its picture as it lies in the scene. A hidden one has none, and so touches nothing.
    pub(crate) fn placed<'a>(&self, assets: &'a Assets) -> Option<Placed<'a>> {
        let sprite = assets.sprite(self.item).filter(|_| self.is_visible)?;
        Some(Placed::new(sprite, self.pixel(), self.angle, self.scale, self.is_mirrored))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_travels_evenly_round_a_corner_and_stops_on_its_last_picture() {
        let bird = ItemId::known(3031);
        let mut object = Animated::new(bird, (0.0, 0.0));
        object.animate(
            Frames { first: bird, count: 2, order: Order::Forward },
            2,
            Repeats::Times(2),
        );
        object.travel(&[(20.0, 0.0), (20.0, 0.0), (20.0, 20.0)], 4, Repeats::Times(1));
        let mut seen = Vec::new();
        while object.busy_frames() > 0 {
            object.tick();
            seen.push((object.pixel(), object.item.number()));
        }
        assert_eq!(seen, [((10, 0), 3032), ((20, 0), 3031), ((20, 10), 3032), ((20, 20), 3032)]);
    }
}
