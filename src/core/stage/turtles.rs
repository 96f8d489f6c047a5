//! Turtles, and groups that pass a command on to all their members.

use std::ops::{Index, IndexMut};

use crate::core::bank::{Assets, ItemId};
use crate::core::canvas::{Canvas, Colour, Placed};

/// The most turtles of a run, and also the most groups: drawing them all must fit in a frame.
pub(crate) const MOST_TURTLES: usize = 2000;

const SHELL: ItemId = ItemId::known(3136);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TurtleId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GroupId(u32);

#[derive(Clone, Debug)]
pub(crate) struct Turtle {
    pub(crate) x: f64,
    pub(crate) y: f64,
    /// Degrees clockwise from north, at least 0 and below 360.
    heading: f64,
    /// A picture that points north.
    pub(crate) shape: ItemId,
    /// Degrees that the picture is turned beyond the heading, as a long vehicle is in a bend.
    pub(crate) lean: f64,
    pub(crate) visible: bool,
    pub(crate) pen_down: bool,
    pub(crate) pen_colour: Colour,
    pub(crate) pen_width: i32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Turtles {
    turtles: Vec<Turtle>,
    groups: Vec<Vec<TurtleId>>,
}

impl Turtle {
    /// A visible turtle that faces north with a white pen down.
    pub(crate) fn new(x: f64, y: f64) -> Self {
        Self {
            x,
            y,
            heading: 0.0,
            shape: SHELL,
            lean: 0.0,
            visible: true,
            pen_down: true,
            pen_colour: Colour::WHITE,
            pen_width: 1,
        }
    }

    pub(crate) fn heading(&self) -> f64 {
        self.heading
    }

    pub(crate) fn set_heading(&mut self, degrees: f64) {
        // A tiny negative angle rounds up to 360, and adding 0 takes the sign off a zero.
        self.heading = degrees.rem_euclid(360.0) % 360.0 + 0.0;
    }

    /// Turns towards a point, unless it stands on it.
    pub(crate) fn aim(&mut self, x: f64, y: f64) {
        if (x, y) != (self.x, self.y) {
            self.set_heading(libm::atan2(x - self.x, self.y - y).to_degrees());
        }
    }

    pub(crate) fn distance_to(&self, x: f64, y: f64) -> f64 {
        libm::hypot(x - self.x, y - self.y)
    }

    /// The point that lies `distance` ahead.
    pub(crate) fn point_ahead(&self, distance: f64) -> (f64, f64) {
        let (sin, cos) = libm::sincos(self.heading.to_radians());
        // Right angles must not drift, though their sines are only nearly whole.
        let [sin, cos] = [sin, cos].map(|part| if part.abs() < 1e-15 { 0.0 } else { part });
        (self.x + distance * sin, self.y - distance * cos)
    }

    /// Walks to a point, drawing if the pen is down.
    pub(super) fn walk_to(&mut self, x: f64, y: f64, canvas: &mut Canvas) {
        let from = self.pixel();
        (self.x, self.y) = (x, y);
        if self.pen_down {
            canvas.line(from, self.pixel(), self.pen_width, self.pen_colour);
        }
    }

    fn pixel(&self) -> (i32, i32) {
        (self.x.round() as i32, self.y.round() as i32)
    }
}

impl Turtles {
    /// Puts a turtle on the stage, unless there are too many.
    pub(crate) fn create(&mut self, turtle: Turtle) -> Option<TurtleId> {
        let id = TurtleId(self.turtles.len() as u32);
        (self.turtles.len() < MOST_TURTLES).then(|| self.turtles.push(turtle))?;
        Some(id)
    }

    pub(crate) fn count(&self) -> usize {
        self.turtles.len()
    }

    pub(crate) fn create_group(&mut self) -> Option<GroupId> {
        let id = GroupId(self.groups.len() as u32);
        (self.groups.len() < MOST_TURTLES).then(|| self.groups.push(Vec::new()))?;
        Some(id)
    }

    /// Makes a turtle that is a member of a group from the start.
    pub(crate) fn create_member(&mut self, group: GroupId, turtle: Turtle) -> Option<TurtleId> {
        let id = self.create(turtle)?;
        self.add(group, id);
        Some(id)
    }

    /// Adds a turtle to a group; a member stays one member.
    pub(crate) fn add(&mut self, group: GroupId, turtle: TurtleId) {
        let members = &mut self.groups[group.0 as usize];
        if !members.contains(&turtle) {
            members.push(turtle);
        }
    }

    /// A group's members, oldest first.
    pub(crate) fn members(&self, group: GroupId) -> &[TurtleId] {
        &self.groups[group.0 as usize]
    }

    /// The member nearest to a point; the oldest of equally near ones.
    pub(crate) fn nearest(&self, group: GroupId, x: f64, y: f64) -> Option<TurtleId> {
        let distance = |id: &TurtleId| self[*id].distance_to(x, y);
        self.members(group).iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    pub(super) fn visible(&self) -> impl Iterator<Item = (ItemId, (i32, i32))> {
        self.turtles
            .iter()
            .filter(|turtle| turtle.visible)
            .map(|turtle| (turtle.shape, turtle.pixel()))
    }

    pub(super) fn bytes(&self) -> usize {
        let groups =
            self.groups.iter().map(|members| size_of_val(members) + size_of_val(&members[..]));
        size_of_val(&self.turtles[..]) + groups.sum::<usize>()
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, corner: (i32, i32), assets: &Assets) {
        for turtle in self.turtles.iter().filter(|turtle| turtle.visible) {
            if let Some(sprite) = assets.sprite(turtle.shape) {
                Placed::new(sprite, turtle.pixel(), turtle.heading + turtle.lean, 1.0, false)
                    .draw(canvas, corner);
            }
        }
    }
}

impl Index<TurtleId> for Turtles {
    type Output = Turtle;

    fn index(&self, id: TurtleId) -> &Turtle {
        &self.turtles[id.0 as usize]
    }
}

impl IndexMut<TurtleId> for Turtles {
    fn index_mut(&mut self, id: TurtleId) -> &mut Turtle {
        &mut self.turtles[id.0 as usize]
    }
}
