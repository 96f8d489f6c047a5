//! Commands for turtles and their groups.

use super::parameter::{COLOUR, DEGREES, GOAL_X, ITEM, Kind, PX, PY, Parameter, THICKNESS};
use super::{Command, DONE, does, does_and_gives, gives};
use crate::core::script::call::{Call, Reply, near, pixel};
use crate::core::script::problem::RunProblem;
use crate::core::script::real::settled;
use crate::core::script::value::Value;
use crate::core::stage::{MOST_TURTLES, Turtle, TurtleId};

const TURTLES: Parameter = Parameter::new("turtle", Kind::Turtles);
const TURTLE: Parameter = Parameter::new("turtle", Kind::Turtle);
const GROUP: Parameter = Parameter::new("group", Kind::Group);

const TOO_MANY: RunProblem = RunProblem::TooManyTurtles { limit: MOST_TURTLES };

pub(super) const COMMANDS: &[Command] = &[
    gives("new_turtle", &[PX.optional(), PY], |call| {
        let turtle = newborn(call, 0);
        call.world.stage.turtles.create(turtle).map(Value::Turtle).ok_or(TOO_MANY)
    }),
    does("forward", &[TURTLES, Parameter::new("distance", Kind::Number).like("50")], |call| {
        let distance = near(call.number(1));
        walk(call, |turtle| turtle.point_ahead(distance))
    }),
    does("turn", &[TURTLES, DEGREES], |call| {
        let degrees = call.number(1);
        change(call, |turtle| turtle.set_heading(turtle.heading() + degrees))
    }),
    does("set_heading", &[TURTLES, DEGREES], |call| {
        let degrees = call.number(1);
        change(call, |turtle| turtle.set_heading(degrees))
    }),
    does("aim", &[TURTLES, GOAL_X, PY], |call| {
        let (x, y) = call.position(1);
        change(call, |turtle| turtle.aim(x, y))
    }),
    does("go_to", &[TURTLES, GOAL_X, PY], |call| {
        let goal = call.position(1);
        walk(call, |_| goal)
    }),
    does("pen", &[TURTLES, COLOUR, THICKNESS.optional()], |call| {
        let (colour, width) = (call.colour(1), call.has(2).then(|| call.thickness(2)));
        change(call, |turtle| {
            (turtle.pen_colour, turtle.pen_width) = (colour, width.unwrap_or(turtle.pen_width))
        })
    }),
    does("pen_up", &[TURTLES], |call| change(call, |turtle| turtle.pen_down = false)),
    does("pen_down", &[TURTLES], |call| change(call, |turtle| turtle.pen_down = true)),
    does("turtle_shape", &[TURTLES, ITEM.like_item(72)], |call| {
        let shape = call.item(1);
        change(call, |turtle| turtle.shape = shape)
    }),
    does("hide_turtle", &[TURTLES], |call| change(call, |turtle| turtle.visible = false)),
    does("show_turtle", &[TURTLES], |call| change(call, |turtle| turtle.visible = true)),
    gives("turtle_x", &[TURTLE], |call| read(call, |turtle| turtle.x)),
    gives("turtle_y", &[TURTLE], |call| read(call, |turtle| turtle.y)),
    gives("heading", &[TURTLE], |call| read(call, Turtle::heading)),
    gives("new_group", &[], |call| {
        call.world.stage.turtles.create_group().map(Value::Group).ok_or(TOO_MANY)
    }),
    does_and_gives("new_member", &[GROUP, PX.optional(), PY], |call| {
        let (Value::Group(group), turtle) = (call.value(0), newborn(call, 1)) else { return DONE };
        call.world.stage.turtles.create_member(group, turtle).map(Value::Turtle).ok_or(TOO_MANY)
    }),
    gives("nearest", &[GROUP, PX, PY], |call| {
        let (Value::Group(group), (x, y)) = (call.value(0), call.position(1)) else { return DONE };
        call.work += call.world.stage.turtles.members(group).len() as u64;
        Ok(call.world.stage.turtles.nearest(group, x, y).map_or(Value::Nothing, Value::Turtle))
    }),
];

/// A turtle at the point that the arguments from `index` give, else in the middle of the screen.
fn newborn(call: &Call<'_>, index: usize) -> Turtle {
    let (x, y) = call.world.stage.background().bounds().centre();
    let (x, y) = if call.has(index) { call.position(index) } else { (x.into(), y.into()) };
    Turtle::new(x, y)
}

/// The turtles that the first argument stands for.
fn addressed(call: &mut Call<'_>) -> Vec<TurtleId> {
    let turtles = match call.value(0) {
        Value::Turtle(turtle) => vec![turtle],
        Value::Group(group) => call.world.stage.turtles.members(group).to_vec(),
        _ => Vec::new(),
    };
    call.work += turtles.len() as u64;
    turtles
}

fn change(call: &mut Call<'_>, change: impl Fn(&mut Turtle)) -> Reply {
    for id in addressed(call) {
        change(&mut call.world.stage.turtles[id]);
    }
    DONE
}

fn read(call: &mut Call<'_>, read: fn(&Turtle) -> f64) -> Reply {
    let Value::Turtle(id) = call.value(0) else { return DONE };
    Ok(Value::Real(settled(read(&call.world.stage.turtles[id]))))
}

fn walk(call: &mut Call<'_>, goal: impl Fn(&Turtle) -> (f64, f64)) -> Reply {
    for id in addressed(call) {
        let turtle = &call.world.stage.turtles[id];
        let (x, y) = goal(turtle);
        let (from, to, width) = ((turtle.x, turtle.y), (near(x), near(y)), turtle.pen_width);
        call.world.stage.walk_turtle(id, to);
        call.stroked(pixel(from), pixel(to), width);
    }
    DONE
}
