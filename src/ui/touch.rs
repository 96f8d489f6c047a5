//! Turns fingers into what the screens know: clicks, drags, scrolling and keys.
//!
//! A tap is a click. A finger that rests shows the tooltip, and then drags if it moves, or is the
//! right button if it lifts. What a finger does by moving at once depends on the zone under it.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use super::{Button, Event, Finger, Key};
use crate::core::canvas::Rect;

/// In logical pixels: a finger moves this far while it only means to tap.
const SLIP: f64 = 10.0;
const LONG_PRESS: Duration = Duration::from_millis(450);

/// In seconds: how long a flick takes to lose two thirds of its speed.
const GLIDE: f64 = 0.3;
/// In logical pixels a second.
const SLOWEST_GLIDE: f64 = 40.0;
/// A flick's speed is measured over about this time.
const FLICK: Duration = Duration::from_millis(100);

/// Where the pointer is while no finger is down.
const NOWHERE: Event = Event::Move(-1, -1);

type Point = (i32, i32);

/// What a finger does in a part of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zone {
    /// Moving drags. This is so wherever nothing else is said.
    Drags,
    /// Moving up or down scrolls, and moving sideways drags.
    Scrolls,
    /// Moving sideways scrolls, and moving up or down drags.
    Slides,
    /// Moving in any direction scrolls.
    Pans,
    /// It is the left button from the moment that it lands.
    Presses,
    /// It holds a key, whatever other fingers do.
    Key(Key),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Undecided,
    Resting,
    Pressing,
    Scrolling,
}

/// The one finger that stands for the mouse.
struct Pointing {
    id: u32,
    state: State,
    zone: Zone,
    start: Point,
    since: Duration,
    /// Where it has been lately, the latest last.
    trail: VecDeque<(Duration, Point)>,
}

#[derive(Default)]
pub(super) struct Gestures {
    /// In the window's pixels, as the last drawing pass has them. A later one lies on top.
    pub(super) zones: Vec<(Rect, Zone)>,
    pointing: Option<Pointing>,
    /// The fingers on the keys, with the key that each is on.
    keying: BTreeMap<u32, Option<Key>>,
    /// The speed of a flick that is still gliding, in the window's pixels a second.
    glide: Option<(f64, f64)>,
    /// What has been scrolled but is less than a logical pixel.
    owed: (f64, f64),
}

/// Where gestures go, when they happen, and how many of the window's pixels a logical one has.
pub(super) struct Out<'a> {
    pub(super) events: &'a mut VecDeque<Event>,
    pub(super) time: Duration,
    pub(super) zoom: f64,
}

fn is_faster((across, down): (f64, f64), than: f64) -> bool {
    across.abs().max(down.abs()) > than
}

impl Gestures {
    fn zone_at(&self, (x, y): Point) -> Zone {
        self.zones
            .iter()
            .rfind(|(rect, _)| rect.contains(x, y))
            .map_or(Zone::Drags, |(_, zone)| *zone)
    }

    /// Whether time alone may bring an event.
    #[cfg(any(test, target_family = "wasm"))]
    pub(super) fn is_active(&self) -> bool {
        self.glide.is_some() || self.state() == Some(State::Undecided)
    }

    fn state(&self) -> Option<State> {
        self.pointing.as_ref().map(|finger| finger.state)
    }

    pub(super) fn is_scrolling(&self) -> bool {
        self.glide.is_some() || self.state() == Some(State::Scrolling)
    }

    pub(super) fn holds_back_tips(&self) -> bool {
        self.is_scrolling() || self.state() == Some(State::Undecided)
    }

    pub(super) fn holds(&self, key: Key) -> bool {
        self.keying.values().any(|held| *held == Some(key))
    }

    pub(super) fn take(&mut self, id: u32, finger: Finger, at: Point, out: &mut Out<'_>) {
        let zone = self.zone_at(at);
        let key = if let Zone::Key(key) = zone { Some(key) } else { None };
        if self.keying.contains_key(&id) || finger == Finger::Lands && key.is_some() {
            return self.key(
                id,
                matches!(finger, Finger::Lands | Finger::Moves).then_some(key),
                out,
            );
        }
        match (finger, self.pointing.take_if(|pointing| pointing.id == id)) {
            (Finger::Lands, lost) if self.pointing.is_none() => {
                lost.into_iter().for_each(|lost| self.lift(lost, false, out));
                self.land(id, zone, at, out);
            }
            (Finger::Moves, Some(pointing)) => self.pointing = Some(self.follow(pointing, at, out)),
            (_, Some(pointing)) => self.lift(pointing, finger == Finger::Lifts, out),
            (_, None) => {}
        }
    }

    /// A finger may slide from key to key. With `None` it is gone.
    fn key(&mut self, id: u32, now: Option<Option<Key>>, out: &mut Out<'_>) {
        let (old, new) = (self.keying.remove(&id).flatten(), now.flatten());
        if old != new {
            out.events.extend(old.filter(|key| !self.holds(*key)).map(Event::Up));
            out.events.extend(new.map(|key| Event::Down { key, repeat: false }));
        }
        self.keying.extend(now.map(|key| (id, key)));
    }

    fn land(&mut self, id: u32, zone: Zone, at: Point, out: &mut Out<'_>) {
        let state = match (self.glide.take(), zone) {
            // Catching a gliding list picks nothing in it.
            (Some(_), Zone::Scrolls | Zone::Slides | Zone::Pans) => State::Scrolling,
            (_, Zone::Presses) => State::Pressing,
            _ => State::Undecided,
        };
        out.events.push_back(Event::Move(at.0, at.1));
        out.events.extend((state == State::Pressing).then_some(Event::Press(Button::Left)));
        let trail = [(out.time, at)].into();
        self.pointing = Some(Pointing { id, state, zone, start: at, since: out.time, trail });
    }

    fn follow(&mut self, mut finger: Pointing, at: Point, out: &mut Out<'_>) -> Pointing {
        let [across, down] = [at.0 - finger.start.0, at.1 - finger.start.1].map(i32::abs);
        let mut last = finger.trail.back().map_or(at, |(_, last)| *last);
        if matches!(finger.state, State::Undecided | State::Resting)
            && f64::from(across.max(down)) > SLIP * out.zoom
        {
            let scrolls = match finger.zone {
                Zone::Scrolls => down > across,
                // A drag out of a strip goes across the screen as much as up it.
                Zone::Slides => 2 * across > 5 * down,
                zone => zone == Zone::Pans,
            };
            if scrolls && finger.state == State::Undecided {
                (finger.state, last) = (State::Scrolling, finger.start);
            } else {
                finger.state = State::Pressing;
                out.events.push_back(Event::Press(Button::Left));
            }
        }
        match finger.state {
            State::Pressing => out.events.push_back(Event::Move(at.0, at.1)),
            State::Scrolling => self.scroll((last.0 - at.0).into(), (last.1 - at.1).into(), out),
            State::Undecided | State::Resting => {}
        }
        finger.trail.retain(|(time, _)| *time + FLICK >= out.time);
        finger.trail.push_back((out.time, at));
        finger
    }

    fn scroll(&mut self, across: f64, down: f64, out: &mut Out<'_>) {
        let (across, down) = (self.owed.0 + across / out.zoom, self.owed.1 + down / out.zoom);
        self.owed = (across.fract(), down.fract());
        out.events.push_back(Event::Pan(across as i32, down as i32));
    }

    /// One that the system has taken away, and that so `is_meant` as nothing, clicks nothing.
    fn lift(&mut self, finger: Pointing, is_meant: bool, out: &mut Out<'_>) {
        let click = |button| [Event::Press(button), Event::Release(button)];
        match finger.state {
            State::Pressing => out.events.push_back(Event::Release(Button::Left)),
            _ if !is_meant => {}
            State::Undecided => out.events.extend(click(Button::Left)),
            // The tooltip stays, since the finger was in its way.
            State::Resting => return out.events.extend(click(Button::Right)),
            State::Scrolling => {
                let lately = finger.trail.iter().find(|(time, _)| *time + FLICK >= out.time);
                let speed = lately.zip(finger.trail.back()).map(|((then, from), (_, to))| {
                    let time = (out.time - *then).max(FLICK / 4).as_secs_f64();
                    (f64::from(from.0 - to.0) / time, f64::from(from.1 - to.1) / time)
                });
                self.glide =
                    speed.filter(|speed| is_faster(*speed, 4.0 * SLOWEST_GLIDE * out.zoom));
            }
        }
        out.events.extend(self.glide.is_none().then_some(NOWHERE));
    }

    pub(super) fn pass_time(&mut self, elapsed: Duration, out: &mut Out<'_>) {
        if let Some(finger) = &mut self.pointing
            && finger.state == State::Undecided
            && out.time >= finger.since + LONG_PRESS
        {
            finger.state = State::Resting;
            out.events.push_back(Event::Move(finger.start.0, finger.start.1));
        }
        if let Some((across, down)) = self.glide {
            let kept = libm::exp(-elapsed.as_secs_f64() / GLIDE);
            self.scroll(across * (1.0 - kept) * GLIDE, down * (1.0 - kept) * GLIDE, out);
            self.glide = Some((across * kept, down * kept))
                .filter(|speed| is_faster(*speed, SLOWEST_GLIDE * out.zoom));
            out.events.extend(self.glide.is_none().then_some(NOWHERE));
        }
    }
}
