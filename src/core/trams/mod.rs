//! Trams on a track that the user draws with the mouse.

#[cfg(test)]
mod tests;
mod track;
mod traffic;
mod view;

use crate::core::bank::ItemId;
use crate::core::locale::{Message, fold};
use crate::core::run::{Datum, Event, Machine, Program, Status, World};
use crate::core::script::Settings;
use crate::core::stage::{GroupId, Turtle, Turtles};
use track::{Point, bearing};
use traffic::Traffic;
use view::{HEIGHT, View, WIDTH};

/// The constants that `--set` changes, with their usual values.
const CONSTANTS: [(&str, f64); 2] = [("D1", 1000.0), ("D2", 300.0)];

const LIVERIES: [ItemId; 4] =
    [ItemId::known(3137), ItemId::known(3138), ItemId::known(3139), ItemId::known(3140)];

/// How far a tram's axles are from its middle. Its body rests on both: a slow mouse draws stairs
/// of single pixels, and a body that swung with each would stand across the rails.
const AXLE: f64 = 8.0;

/// The program with the constants that `--set` gives.
pub(crate) fn start(settings: &Settings) -> Result<Box<dyn Machine>, Message> {
    let mut values = CONSTANTS.map(|(_, usual)| usual);
    for (name, text) in settings {
        let problem = |id| Message::new(id).with("name", name.as_str());
        let known = CONSTANTS.map(|(known, _)| known);
        let index = known.iter().position(|known| fold(known) == fold(name));
        let index = index.ok_or_else(|| problem("set-unknown").with("known", known.join(", ")))?;
        let value = text.trim().replace(',', ".").parse().ok();
        values[index] =
            value.filter(|value| (1.0..f64::INFINITY).contains(value)).ok_or_else(|| {
                problem("set-value")
                    .with("wanted", Message::new("trams-wanted"))
                    .with("found", &**text)
            })?;
    }
    Ok(Box::new(Trams::new(values[0], values[1])))
}

#[derive(Clone, Debug)]
struct Trams {
    traffic: Traffic,
    view: View,
    /// The turtles that are the trams, from the first frame on.
    group: Option<GroupId>,
    button_is_down: bool,
}

impl Trams {
    fn new(first_birth: f64, spacing: f64) -> Self {
        let traffic = Traffic::new(first_birth, spacing);
        Self { traffic, view: View::default(), group: None, button_is_down: false }
    }

    /// The point that an event draws to. A mouse that has left the screen draws along its edge.
    fn drawn_point(&mut self, event: &Event) -> Option<Point> {
        let (x, y) = match *event {
            Event::Press(x, y) => (x, y),
            Event::Move(x, y) | Event::Release(x, y) if self.button_is_down => (x, y),
            _ => return None,
        };
        self.button_is_down = !matches!(event, Event::Release(..));
        Some((x.clamp(0, WIDTH - 1).into(), y.clamp(0, HEIGHT - 1).into()))
    }

    /// Gives each tram its turtle, and puts that where the tram is.
    fn drive(&self, group: GroupId, turtles: &mut Turtles) {
        for (number, distance) in self.traffic.distances().enumerate() {
            let places = [-AXLE, 0.0, AXLE].map(|off| self.traffic.place(distance + off));
            let [Some(rear), Some(place), Some(front)] = places else { return };
            let member = turtles.members(group).get(number).copied();
            let born = || turtles.create_member(group, Turtle::new(0.0, 0.0));
            let Some(id) = member.or_else(born) else { return };
            let tram = &mut turtles[id];
            (tram.x, tram.y) = place.point;
            tram.shape = LIVERIES[number % LIVERIES.len()];
            tram.set_heading(place.heading);
            tram.lean = bearing(rear.point, front.point) - tram.heading();
        }
    }
}

impl Program for Trams {
    fn frame(&mut self, world: &mut World) -> Status {
        if world.frame() == 1 {
            self.group = world.stage.turtles.create_group();
            view::sow(world);
        }
        let drawn: Vec<_> = world.events().iter().filter_map(|e| self.drawn_point(e)).collect();
        self.traffic.advance(&drawn);
        if let Some(group) = self.group {
            self.drive(group, &mut world.stage.turtles);
        }
        world.stage.pointer_visible = !self.traffic.closed;
        self.view.update(&self.traffic, world);
        if self.traffic.is_moving() { Status::Running } else { Status::Waiting }
    }

    fn variables(&self, world: &World) -> Vec<(String, Datum)> {
        let turtles = &world.stage.turtles;
        let trams = self.group.iter().flat_map(|group| turtles.members(*group)).map(|id| {
            let tram = &turtles[*id];
            let fields = [("x", tram.x), ("y", tram.y), ("heading", tram.heading())];
            Datum::Record(fields.map(|(name, value)| (name.into(), Datum::Real(value))).into())
        });
        vec![
            ("length".into(), Datum::Real(self.traffic.track.length())),
            ("closed".into(), Datum::Bool(self.traffic.closed)),
            ("trams".into(), Datum::List(trams.collect())),
        ]
    }
}
