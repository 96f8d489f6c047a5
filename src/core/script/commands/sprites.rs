//! Commands that make, move and dress animated objects, which scripts call sprites.

use super::parameter::{
    DEGREES, Example, GOAL_X, ITEM, Kind, POINTS, PX, PY, Parameter, REPEATS, TEXT, TIME,
};
use super::speech::say;
use super::{Command, DONE, does, does_and_gives, gives};
use crate::core::bank::ITEMS_IN_BANK;
use crate::core::script::call::{Call, Effect, Reply, near};
use crate::core::script::problem::RunProblem;
use crate::core::script::real::settled;
use crate::core::script::value::Value;
use crate::core::script::wait::Wait;
use crate::core::stage::{Animated, Frames, MOST_SPRITES, Order, Repeats, Speaker, Turtle};

pub(super) const SPRITE: Parameter =
    Parameter::new("sprite", Kind::Sprite).with_example(Example::Sprite);
const PICTURES: Parameter =
    Parameter::new("count", Kind::Between(1, ITEMS_IN_BANK as i64)).like("8");
const ANIMATION: &[Parameter] =
    &[SPRITE, ITEM.like_item(100_031), PICTURES, TIME, REPEATS.or(Value::Infinite)];

/// In per cent. A larger one would be more than the screen.
const SIZES: (f64, f64) = (1.0, 1000.0);

pub(super) const COMMANDS: &[Command] = &[
    does("sprite", &[SPRITE, ITEM.like_item(72), PX.optional().usual(), PY], |call| {
        let (number, item) = (call.sprite_number(0), call.item(1));
        if number <= MOST_SPRITES && call.world.stage.sprites.get(number).is_none() {
            return create(call, Some(number), 1).and(DONE);
        }
        let position = call.has(2).then(|| call.position(2));
        change(call, |sprite| {
            sprite.show(item);
            position.into_iter().for_each(|position| sprite.place(position));
        })
    }),
    does_and_gives("new_sprite", &[ITEM.like_item(72), PX.optional().usual(), PY], |call| {
        create(call, None, 0)
    }),
    does("place", &[SPRITE, GOAL_X, PY], |call| {
        let position = call.position(1);
        change(call, |sprite| sprite.place(position))
    }),
    does("glide", &[SPRITE, GOAL_X, PY, TIME], |call| {
        let (goal, frames) = (call.position(1), call.frames(3));
        change(call, |sprite| sprite.travel(&[goal], frames, Repeats::Times(1)))
    }),
    does("travel", &[SPRITE, POINTS, TIME, REPEATS.or(Value::Whole(1))], |call| {
        let (points, round, repeats) = (call.points(1), call.frames(2), call.repeats(3));
        call.work += points.len() as u64;
        change(call, |sprite| sprite.travel(&points, round, repeats))
    }),
    does(
        "move",
        &[SPRITE, Parameter::new("distance", Kind::Number).like("10"), DEGREES.optional()],
        |call| {
            let mut walker = Turtle::new(0.0, 0.0);
            walker.set_heading(if call.has(2) { call.number(2) } else { call.sprite(0)?.angle });
            shift(call, walker.point_ahead(near(call.number(1))))
        },
    ),
    does(
        "shift",
        &[
            SPRITE,
            Parameter::new("dx", Kind::Number).like("10"),
            Parameter::new("dy", Kind::Number).like("0"),
        ],
        |call| shift(call, call.position(1)),
    ),
    does("rotate", &[SPRITE, DEGREES], |call| {
        let angle = call.number(1).rem_euclid(360.0);
        change(call, |sprite| sprite.angle = angle)
    }),
    does("bounce", &[SPRITE], bounce),
    does("resize", &[SPRITE, Parameter::new("percent", Kind::NotNegative).like("200")], |call| {
        let scale = call.number(1).clamp(SIZES.0, SIZES.1) / 100.0;
        change(call, |sprite| sprite.scale = scale)
    }),
    does("mirror", &[SPRITE, Parameter::new("condition", Kind::Truth).optional()], |call| {
        let wanted = call.has(1).then(|| call.value(1) == Value::Bool(true));
        change(call, |sprite| sprite.is_mirrored = wanted.unwrap_or(!sprite.is_mirrored))
    }),
    does("hide_sprite", &[SPRITE], |call| change(call, |sprite| sprite.is_visible = false)),
    does("show_sprite", &[SPRITE], |call| change(call, |sprite| sprite.is_visible = true)),
    does("to_front", &[SPRITE], |call| reorder(call, true)),
    does("to_back", &[SPRITE], |call| reorder(call, false)),
    does("animate", ANIMATION, |call| animate(call, Order::Forward)),
    does("animate_back", ANIMATION, |call| animate(call, Order::Backward)),
    does("animate_to_and_fro", ANIMATION, |call| animate(call, Order::ToAndFro)),
    does("sprite_say", &[SPRITE, TEXT, TIME.optional()], |call| {
        call.sprite(0)?;
        say(call, Speaker::Sprite(call.sprite_number(0)), [1, 2])
    }),
    gives("sprite_x", &[SPRITE], |call| Ok(coordinate(call.watch_sprite(0)?.position().0))),
    gives("sprite_y", &[SPRITE], |call| Ok(coordinate(call.watch_sprite(0)?.position().1))),
    gives("sprite_angle", &[SPRITE], |call| Ok(coordinate(call.sprite(0)?.angle))),
    gives("sprite_item", &[SPRITE], |call| {
        let sprite = call.sprite(0)?;
        let item = Value::Whole(sprite.item().number().into());
        if sprite.is_lively() { call.polled(item) } else { Ok(item) }
    }),
    gives("is_moving", &[SPRITE], |call| Ok(call.watch_sprite(0)?.is_travelling().into())),
    gives("has_sprite", &[SPRITE], |call| Ok(call.sprite(0).is_ok().into())),
    does("wait_sprite", &[SPRITE.optional()], |call| {
        call.wait(Wait::Sprites(call.has(0).then(|| call.sprite_number(0))))
    }),
    does("remove_sprite", &[SPRITE.optional()], |call| {
        call.world.stage.sprites.remove(call.has(0).then(|| call.sprite_number(0)));
        DONE
    }),
];

impl Call<'_> {
    pub(super) fn sprite_number(&self, index: usize) -> u32 {
        self.whole(index) as u32
    }

    pub(super) fn sprite(&self, index: usize) -> Result<&Animated, RunProblem> {
        let (number, sprites) = (self.sprite_number(index), &self.world.stage.sprites);
        sprites.get(number).ok_or_else(|| match sprites.is_gone(number) {
            true => RunProblem::RemovedSprite { number, test: self.word("has_sprite") },
            false => RunProblem::NoSprite { number, command: self.word("sprite") },
        })
    }

    /// A sprite to read from. Where a travelling one is depends on the time, so reading it is a poll.
    pub(super) fn watch_sprite(&mut self, index: usize) -> Result<&Animated, RunProblem> {
        if self.sprite(index)?.is_travelling() {
            self.effect = Some(Effect::Polled);
        }
        self.sprite(index)
    }
}

fn coordinate(real: f64) -> Value {
    let real = Value::Real(settled(real));
    real.whole().map_or(real, Value::Whole)
}

/// `item` is the index of the item's argument, which a point may follow.
fn create(call: &mut Call<'_>, number: Option<u32>, item: usize) -> Reply {
    let (x, y) = call.world.stage.view().centre();
    let position = if call.has(item + 1) { call.position(item + 1) } else { (x.into(), y.into()) };
    let sprite = Animated::new(call.item(item), position);
    let number = call.world.stage.sprites.add(number, sprite);
    number
        .map(|it| Value::Whole(it.into()))
        .ok_or(RunProblem::TooManySprites { limit: MOST_SPRITES })
}

fn change(call: &mut Call<'_>, change: impl FnOnce(&mut Animated)) -> Reply {
    let number = call.sprite_number(0);
    match call.world.stage.sprites.get_mut(number) {
        Some(sprite) => change(sprite),
        None => _ = call.sprite(0)?,
    }
    DONE
}

fn shift(call: &mut Call<'_>, (right, down): (f64, f64)) -> Reply {
    call.effect = Some(Effect::Moved);
    change(call, |sprite| {
        sprite.place((near(sprite.position().0 + right), near(sprite.position().1 + down)))
    })
}

fn reorder(call: &mut Call<'_>, to_front: bool) -> Reply {
    call.sprite(0)?;
    call.world.stage.sprites.reorder(call.sprite_number(0), to_front);
    DONE
}

fn animate(call: &mut Call<'_>, order: Order) -> Reply {
    let (first, count) = (call.item(1), call.whole(2) as u32);
    first.later(count - 1).ok_or(RunProblem::PastBank { first: first.number(), count })?;
    let (round, repeats) = (call.frames(3), call.repeats(4));
    change(call, |sprite| sprite.animate(Frames { first, count, order }, round, repeats))
}

/// Only an edge that it is heading for turns it, so it cannot get stuck there.
fn bounce(call: &mut Call<'_>) -> Reply {
    let (stage, sprite) = (&call.world.stage, call.sprite(0)?);
    let Some(own) = sprite.placed(stage.assets()).map(|placed| placed.bounds) else { return DONE };
    let (scene, mut walker) = (stage.background().bounds(), Turtle::new(0.0, 0.0));
    walker.set_heading(sprite.angle);
    let (right, down) = walker.point_ahead(1.0);
    if own.x <= 0 && right < 0.0 || own.right() >= scene.width && right > 0.0 {
        walker.set_heading(-walker.heading());
    }
    if own.y <= 0 && down < 0.0 || own.bottom() >= scene.height && down > 0.0 {
        walker.set_heading(180.0 - walker.heading());
    }
    change(call, |sprite| sprite.angle = walker.heading())
}
