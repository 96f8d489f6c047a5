//! The track: one unbroken line through the points that were drawn, measured along its length.

use std::sync::Arc;

/// A real mouse gives 60 points a second, so this is nearly half an hour of drawing.
pub(super) const MOST_POINTS: usize = 100_000;

/// Points are kept in chunks that clones share, so a clone and a new point copy only one.
const CHUNK: usize = 512;

pub(super) type Point = (f64, f64);

#[derive(Clone, Copy, Debug)]
struct Milestone {
    point: Point,
    distance: f64,
}

/// No point is the same as the one before it.
#[derive(Clone, Debug, Default)]
pub(super) struct Track {
    chunks: Vec<Arc<Vec<Milestone>>>,
}

/// A place on the track, and the way from there to the next point.
#[derive(Clone, Copy, Debug)]
pub(super) struct TrackPoint {
    pub(super) point: Point,
    /// Degrees clockwise from north.
    pub(super) heading: f64,
}

pub(super) fn apart(one: Point, other: Point) -> f64 {
    libm::hypot(other.0 - one.0, other.1 - one.1)
}

/// The way from one point to another, in degrees clockwise from north.
pub(super) fn bearing(from: Point, to: Point) -> f64 {
    libm::atan2(to.0 - from.0, from.1 - to.1).to_degrees()
}

impl Track {
    pub(super) fn points(&self) -> usize {
        self.chunks.last().map_or(0, |last| (self.chunks.len() - 1) * CHUNK + last.len())
    }

    pub(super) fn start(&self) -> Option<Point> {
        Some(self.milestone(0)?.point)
    }

    pub(super) fn length(&self) -> f64 {
        self.last().map_or(0.0, |last| last.distance)
    }

    pub(super) fn extend(&mut self, point: Point) {
        let distance = match self.last() {
            Some(last) if last.point == point => return,
            Some(last) => last.distance + apart(last.point, point),
            None => 0.0,
        };
        let milestone = Milestone { point, distance };
        match self.chunks.last_mut().filter(|chunk| chunk.len() < CHUNK) {
            Some(chunk) => Arc::make_mut(chunk).push(milestone),
            None => self.chunks.push(Arc::new(vec![milestone])),
        }
    }

    /// The place so far from the start, or the nearer end; none before there are two points.
    /// At the far end, the way is that of the last piece.
    pub(super) fn place(&self, distance: f64) -> Option<TrackPoint> {
        let distance = distance.clamp(0.0, self.length());
        let chunk =
            self.chunks.partition_point(|chunk| chunk[0].distance <= distance).checked_sub(1)?;
        let passed = chunk * CHUNK + self.chunks[chunk].partition_point(|m| m.distance <= distance);
        let next = passed.min(self.points() - 1);
        let (from, to) = (self.milestone(next.checked_sub(1)?)?, self.milestone(next)?);
        let (across, down) = (to.point.0 - from.point.0, to.point.1 - from.point.1);
        let (gone, piece) = (distance - from.distance, to.distance - from.distance);
        Some(TrackPoint {
            point: (from.point.0 + across * gone / piece, from.point.1 + down * gone / piece),
            heading: bearing(from.point, to.point),
        })
    }

    fn milestone(&self, index: usize) -> Option<Milestone> {
        self.chunks.get(index / CHUNK)?.get(index % CHUNK).copied()
    }

    fn last(&self) -> Option<Milestone> {
        self.chunks.last()?.last().copied()
    }
}
