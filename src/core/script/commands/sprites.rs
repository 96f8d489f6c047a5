//! Commands for animated objects, which scripts call sprites.

use super::parameter::{DEGREES, Example, GOAL_X, ITEM, Kind, POINTS, PX, PY, Parameter, TIME};
use super::{Command, DONE, does, gives};
use crate::core::bank::ITEMS_IN_BANK;
use crate::core::locale::Words;
use crate::core::script::call::{Call, Effect, Reply};
use crate::core::script::problem::RunProblem;
use crate::core::script::real::settled;
use crate::core::script::value::Value;
use crate::core::script::wait::Wait;
use crate::core::stage::{Animated, Frames, MOST_ANIMATED, Repeats};

const SPRITE: Parameter =
    Parameter::new("sprite", Kind::Between(1, MOST_ANIMATED as i64)).with_example(Example::Sprite);
const PICTURES: Parameter =
    Parameter::new("count", Kind::Between(1, ITEMS_IN_BANK as i64)).like("2");
const REPEATS: Parameter = Parameter::new("repeats", Kind::Repeats).like("2");

/// The work of comparing two sprites pixel by pixel, which is done only within this many pixels.
const TOUCH_WORK: u64 = 400;
const TOUCH_REACH: u32 = 60;

pub(super) const COMMANDS: &[Command] = &[
    does("sprite", &[SPRITE, ITEM.like_item(72), PX.optional().usual(), PY], create),
    does(
        "animate",
        &[SPRITE, ITEM.like_item(100_031), PICTURES, TIME, REPEATS.or(Value::Infinite)],
        |call| {
            let (first, count) = (call.item(1), call.whole(2) as u32);
            first.later(count - 1).ok_or(RunProblem::PastBank { first: first.number(), count })?;
            let (round, repeats) = (call.frames(3), repeats(call, 4));
            change(call, |sprite| sprite.animate(Frames { first, count }, round, repeats))
        },
    ),
    does("glide", &[SPRITE, GOAL_X, PY, TIME], |call| {
        let (goal, frames) = (call.position(1), call.frames(3));
        change(call, |sprite| sprite.travel(&[goal], frames, Repeats::Times(1)))
    }),
    does("travel", &[SPRITE, POINTS, TIME, REPEATS.or(Value::Whole(1))], |call| {
        let (points, round, repeats) = (call.points(1), call.frames(2), repeats(call, 3));
        call.work += points.len() as u64;
        change(call, |sprite| sprite.travel(&points, round, repeats))
    }),
    does("place", &[SPRITE, GOAL_X, PY], |call| {
        let position = call.position(1);
        change(call, |sprite| sprite.place(position))
    }),
    does("rotate", &[SPRITE, DEGREES], |call| {
        let angle = call.number(1).rem_euclid(360.0);
        change(call, |sprite| sprite.angle = angle)
    }),
    gives("sprite_x", &[SPRITE], |call| Ok(coordinate(watch(call, 0)?.position().0))),
    gives("sprite_y", &[SPRITE], |call| Ok(coordinate(watch(call, 0)?.position().1))),
    gives("is_moving", &[SPRITE], |call| Ok(watch(call, 0)?.is_travelling().into())),
    gives("touching", &[SPRITE, SPRITE], |call| {
        let (one, other) = (watch(call, 0)?, watch(call, 1)?);
        let ((x, y), (x2, y2)) = (one.pixel(), other.pixel());
        call.work += if x.abs_diff(x2).max(y.abs_diff(y2)) > TOUCH_REACH { 4 } else { TOUCH_WORK };
        Ok(one.touches(&other, call.world.stage.assets()).into())
    }),
    does("wait_sprite", &[SPRITE.optional()], |call| {
        call.wait(Wait::Sprites(call.has(0).then(|| number(call, 0))))
    }),
    does("remove_sprite", &[SPRITE.optional()], |call| {
        match call.has(0).then(|| number(call, 0)) {
            Some(number) => _ = call.world.stage.animated.remove(&number),
            None => call.world.stage.animated.clear(),
        }
        DONE
    }),
];

fn number(call: &Call<'_>, index: usize) -> u32 {
    call.whole(index) as u32
}

fn coordinate(real: f64) -> Value {
    let real = Value::Real(settled(real));
    real.whole().map_or(real, Value::Whole)
}

fn repeats(call: &Call<'_>, index: usize) -> Repeats {
    match call.value(index) {
        Value::Infinite => Repeats::Forever,
        _ => Repeats::Times(call.whole(index).unsigned_abs()),
    }
}

fn create(call: &mut Call<'_>) -> Reply {
    let (number, item, position) =
        (number(call, 0), call.item(1), call.has(2).then(|| call.position(2)));
    let (x, y) = call.world.stage.background().bounds().centre();
    let sprite = call
        .world
        .stage
        .animated
        .entry(number)
        .or_insert_with(|| Animated::new(item, (x.into(), y.into())));
    sprite.show(item);
    if let Some(position) = position {
        sprite.place(position);
    }
    DONE
}

fn find<'a>(call: &'a mut Call<'_>, index: usize) -> Result<&'a mut Animated, RunProblem> {
    let (number, language) = (number(call, index), call.code.language);
    let missing =
        || RunProblem::NoSprite { number, command: Words::of(language).spell("sprite").to_owned() };
    call.world.stage.animated.get_mut(&number).ok_or_else(missing)
}

fn change(call: &mut Call<'_>, change: impl FnOnce(&mut Animated)) -> Reply {
    change(find(call, 0)?);
    DONE
}

/// A sprite to read from. Where a travelling one is depends on the time, so reading it is a poll.
fn watch(call: &mut Call<'_>, index: usize) -> Result<Animated, RunProblem> {
    let sprite = find(call, index)?.clone();
    if sprite.is_travelling() {
        call.effect = Some(Effect::Polled);
    }
    Ok(sprite)
}
