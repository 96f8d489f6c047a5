//! Holds the task's rules over random strokes, frame by frame.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::track::{MOST_POINTS, apart};
use super::*;
use crate::core::bank::Assets;
use crate::core::locale::Language;
use crate::core::run::Run;
use crate::core::stage::MOST_TURTLES;

const ROUNDING: f64 = 1e-9;

/// A restless hand, which notes the line that it has meant to draw.
struct Hand {
    chance: Xoshiro256PlusPlus,
    at: (i32, i32),
    down: bool,
    line: Vec<Point>,
}

impl Hand {
    fn between(&mut self, low: i32, high: i32) -> i32 {
        low + (self.chance.next_u64() % (high - low + 1) as u64) as i32
    }

    fn event(&mut self, may_go_home: bool) -> Event {
        let (origin, reach) = match (self.between(0, 39), self.line.first()) {
            (0, _) => ((320, 240), 400),
            (1..=4, Some(start)) if may_go_home => ((start.0 as i32, start.1 as i32), 9),
            (1..=9, _) => (self.at, 0),
            (10..=25, _) => (self.at, 1),
            _ => (self.at, 12),
        };
        self.at = (origin.0 + self.between(-reach, reach), origin.1 + self.between(-reach, reach));
        let ((x, y), was_down) = (self.at, self.down);
        self.down ^= self.between(0, 5) == 0;
        let point = (x.clamp(0, 639).into(), y.clamp(0, 479).into());
        if (was_down || self.down) && self.line.last() != Some(&point) {
            self.line.push(point);
        }
        match (was_down, self.down) {
            (false, true) => Event::Press(x, y),
            (true, false) => Event::Release(x, y),
            _ => Event::Move(x, y),
        }
    }

    fn length(&self) -> f64 {
        self.line.windows(2).map(|piece| apart(piece[0], piece[1])).sum()
    }

    /// Whether a tram stands so far along the line and faces the next point.
    fn finds(&self, tram: [f64; 3], mut distance: f64) -> bool {
        self.line.windows(2).any(|piece| {
            let (along, length) = (distance, apart(piece[0], piece[1]));
            distance -= length;
            let (sin, cos) = tram[2].to_radians().sin_cos();
            let ahead = |by: f64| (tram[0] + by * sin, tram[1] - by * cos);
            (-ROUNDING..length + ROUNDING).contains(&along)
                && apart(ahead(-along), piece[0]) < 1e-6
                && apart(ahead(length - along), piece[1]) < 1e-6
        })
    }
}

fn real(datum: &Datum) -> f64 {
    let Datum::Real(real) = datum else { panic!("{datum:?}") };
    *real
}

/// The length, whether the track is closed, and each tram's x, y and heading.
fn observe(run: &Run) -> (f64, bool, Vec<[f64; 3]>) {
    let [(_, length), (_, closed), (_, Datum::List(trams))] = &run.variables(0)[..] else {
        panic!()
    };
    let trams = trams.iter().map(|tram| {
        let Datum::Record(fields) = tram else { panic!() };
        [0, 1, 2].map(|field| real(&fields[field].1))
    });
    (real(length), *closed == Datum::Bool(true), trams.collect())
}

/// Plays one drawing, and says whether the trams ever stood and whether they went round a loop.
fn hold_the_rules(seed: u64) -> (bool, bool) {
    let chance = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut hand = Hand { chance, at: (300, 200), down: false, line: Vec::new() };
    let (d1, d2) = (f64::from(hand.between(1, 200)), f64::from(hand.between(20, 200)) / 2.0);
    let mut run = Run::new(Trams::new(d1, d2), Assets::default(), 0, Language::English);
    // Fed the same points, it tells how far along the line to look for each tram.
    let mut rules = Traffic::new(d1, d2);
    let (mut closed, mut stood, mut before) = (false, false, Vec::<([f64; 3], f64)>::new());
    for frame in 0..1200 {
        let (was_closed, known, mut events) = (closed, hand.line.len(), Vec::new());
        for _ in 0..if frame % 300 < 12 { hand.between(0, 3) } else { 0 } {
            let line = hand.line.clone();
            events.push(hand.event(frame >= 300));
            if closed {
                hand.line = line;
            } else if let [start, .., end] = hand.line[..]
                && hand.length() >= d1
                && apart(start, end) < 10.0
            {
                hand.line.extend((start != end).then_some(start));
                closed = true;
            }
        }
        run.advance(&events);
        rules.advance(&hand.line[known..]);
        let (length, is_closed, trams) = observe(&run);
        let now: Vec<_> = trams.into_iter().zip(rules.distances()).collect();
        let place = format!("seed {seed}, frame {frame}");
        assert!((length - hand.length()).abs() < ROUNDING, "{place}");
        assert_eq!((is_closed, run.stage().pointer_visible), (closed, !closed), "{place}");
        assert_eq!(now.is_empty(), length < d1, "{place}");
        for (tram, gone) in &now {
            assert!(hand.finds(*tram, if closed { gone % length } else { *gone }), "{place}");
        }
        for pair in now.windows(2) {
            assert!((pair[0].1 - pair[1].1 - d2).abs() < ROUNDING, "{place}: D2 apart, in order");
        }
        for ((old, was), (new, is)) in before.iter().zip(&now) {
            let waits = !closed && before[0].1 == length;
            assert!(apart((old[0], old[1]), (new[0], new[1])) <= 1.0 + ROUNDING, "{place}");
            assert_eq!(is == was, waits, "{place}: all stop together, and only at the end");
            assert!(is >= was && (!closed || (is - was - 1.0).abs() < ROUNDING), "{place}");
            stood |= waits;
        }
        match (now.len() - before.len(), now.last()) {
            (0, Some((_, gone))) => assert!(closed || *gone < d2, "{place}: a birth is late"),
            (1, Some((_, gone))) => assert!(!was_closed && *gone == 0.0, "{place}: a wrong birth"),
            (born, _) => assert_eq!(born, 0, "{place}"),
        }
        before = now;
    }
    (stood, closed && before[0].1 > hand.length())
}

#[test]
fn random_strokes_keep_every_rule() {
    let ends: Vec<_> = (0..60).map(hold_the_rules).collect();
    assert!(ends.iter().filter(|(stood, _)| *stood).count() >= 5, "{ends:?}");
    assert!(ends.iter().filter(|(_, circled)| *circled).count() >= 5, "{ends:?}");
}

#[test]
fn a_full_track_takes_only_the_point_that_closes_it() {
    let mut traffic = Traffic::new(1000.0, 300.0);
    let zigzag = (1..MOST_POINTS + 50).map(|index| (100.0 + (index % 2) as f64, 0.0));
    traffic.advance(&[(0.0, 0.0)].into_iter().chain(zigzag).collect::<Vec<_>>());
    let length = 101.0 + (MOST_POINTS - 2) as f64;
    assert_eq!((traffic.track.points(), traffic.track.length()), (MOST_POINTS, length));
    assert_eq!(traffic.place(70_000.25).unwrap().point, (100.25, 0.0));
    traffic.advance(&[(5.0, 0.0)]);
    assert_eq!((traffic.closed, traffic.track.length()), (true, length + 101.0));
}

#[test]
fn births_end_with_the_turtles_and_the_trams_go_on() {
    let mut traffic = Traffic::new(1.0, 1.0);
    traffic.advance(&[(0.0, 0.0), (5000.0, 0.0)]);
    (0..3000).for_each(|_| traffic.advance(&[]));
    assert_eq!((traffic.trams, traffic.distances().next()), (MOST_TURTLES, Some(3000.0)));
}
