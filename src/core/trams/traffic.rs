//! The rules: when trams are born, how they move, and when the track closes.

use super::track::{MOST_POINTS, Point, Track, TrackPoint, apart};
use crate::core::stage::MOST_TURTLES;

/// The track closes when its end is nearer than this to its start.
pub(super) const CLOSING_DISTANCE: f64 = 10.0;

#[derive(Clone, Debug)]
pub(super) struct Traffic {
    /// The length that the first tram waits for: the task's D1. It is above 0.
    pub(super) first_birth: f64,
    /// How far a tram goes before the next is born: the task's D2.
    spacing: f64,
    pub(super) track: Track,
    pub(super) closed: bool,
    pub(super) trams: usize,
    /// How far the first tram has gone. Each of the others is `spacing` behind the one before.
    gone: f64,
}

impl Traffic {
    pub(super) fn new(first_birth: f64, spacing: f64) -> Self {
        Self { first_birth, spacing, track: Track::default(), closed: false, trams: 0, gone: 0.0 }
    }

    /// One frame: the track grows by the points drawn in it, and the trams that were there move.
    pub(super) fn advance(&mut self, drawn: &[Point]) {
        let had_trams = self.trams > 0;
        drawn.iter().for_each(|point| self.draw_to(*point));
        if had_trams {
            self.step();
        }
    }

    fn draw_to(&mut self, point: Point) {
        let start = self.track.start().unwrap_or(point);
        let is_home = apart(start, point) < CLOSING_DISTANCE;
        // A full track still takes the point that closes it.
        if self.closed || self.is_full() && !(is_home && self.trams > 0) {
            return;
        }
        self.track.extend(point);
        if self.trams == 0 && self.track.length() >= self.first_birth {
            self.trams = 1;
        }
        if is_home && self.trams > 0 {
            self.track.extend(start);
            self.closed = true;
        }
    }

    /// A step is cut short where it would pass the track's end or a birth, so both are met exactly.
    fn step(&mut self) {
        self.gone += 1.0;
        if self.closed {
            return;
        }
        self.gone = self.gone.min(self.track.length());
        let next_birth = self.trams as f64 * self.spacing;
        if self.gone >= next_birth && self.trams < MOST_TURTLES {
            self.gone = next_birth;
            self.trams += 1;
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.track.points() >= MOST_POINTS
    }

    pub(super) fn is_moving(&self) -> bool {
        self.closed || self.trams > 0 && self.gone < self.track.length()
    }

    /// How far each tram has gone since its birth, oldest first.
    pub(super) fn distances(&self) -> impl Iterator<Item = f64> {
        (0..self.trams).map(|tram| self.gone - tram as f64 * self.spacing)
    }

    /// The place so far along the track, which goes round and round once it is closed.
    pub(super) fn place(&self, distance: f64) -> Option<TrackPoint> {
        let lap = self.track.length();
        self.track.place(if self.closed { distance.rem_euclid(lap) } else { distance })
    }
}
