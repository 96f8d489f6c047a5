//! Commands that tell what a sprite touches. Only visible pixels count.

use super::parameter::{COLOUR, Example, Kind, PX, PY, Parameter};
use super::sprites::SPRITE;
use super::{Command, DONE, gives};
use crate::core::canvas::{Placed, Rect};
use crate::core::script::call::{Call, Effect, MOST_WORK_AT_ONCE, Reply};
use crate::core::script::problem::RunProblem;
use crate::core::script::value::Value;
use crate::core::stage::MOST_SPRITES;

pub(in crate::core::script) const SPRITES: Parameter =
    Parameter::new("sprite", Kind::Sprites).with_example(Example::Sprite);

/// The work of comparing two sprites. Two with numbers of the program's own cost more within so many
/// pixels, which recordings count on. Those of `new_sprite` come in crowds, and pay by their overlap.
const TOUCH_WORK: u64 = 4;
const NEAR_WORK: u64 = 400;
const TOUCH_REACH: u32 = 60;

/// How many pixels are compared in one unit of work, and how many sprites' places.
const PIXELS_IN_UNIT: u64 = 8;
const PLACES_IN_UNIT: u64 = 8;

/// How far beside a sprite a click still hits it, in pixels, since a finger is not exact.
const CLICK_SLACK: i32 = 3;

pub(super) const COMMANDS: &[Command] = &[
    gives("touching", &[SPRITES, SPRITES], |call| {
        let sides = [call.value(0), call.value(1)];
        let is_gone = |index| call.world.stage.sprites.is_gone(call.sprite_number(index));
        if sides.iter().any(|side| side.handle().is_some()) || is_gone(0) || is_gone(1) {
            return Ok((!call.touches(sides, 1)?.is_empty()).into());
        }
        let ((x, y), (x2, y2)) = (call.watch_sprite(0)?.pixel(), call.watch_sprite(1)?.pixel());
        let (one, other, assets) = (call.sprite(0)?, call.sprite(1)?, call.world.stage.assets());
        let pair = one.placed(assets).zip(other.placed(assets));
        let touches = pair.is_some_and(|(one, other)| one.touches(&other));
        let is_resized = one.scale != 1.0 || other.scale != 1.0;
        let is_crowd = [0, 1].iter().any(|index| call.sprite_number(*index) > MOST_SPRITES);
        let shared =
            pair.filter(|_| is_resized || is_crowd).map_or(0, |(one, other)| overlap(&one, &other));
        let is_near = x.abs_diff(x2).max(y.abs_diff(y2)) <= TOUCH_REACH;
        call.work += shared + if is_near && !is_crowd { NEAR_WORK } else { TOUCH_WORK };
        Ok(touches.into())
    }),
    gives("touched", &[SPRITE, Parameter::new("list", Kind::Sprites).optional()], |call| {
        call.sprite(0)?;
        let others = if call.has(1) { call.value(1) } else { Value::Nothing };
        let first = call.touches([call.value(0), others], 1)?.pop();
        Ok(first.map_or(Value::Nothing, |(_, other)| Value::Whole(other.into())))
    }),
    gives("touching_colour", &[SPRITE, COLOUR], |call| {
        let colour = Some(call.colour(1));
        test(call, |call, own| {
            let under = call.world.stage.background();
            own.covers(under.bounds(), |x, y| under.pixel(x, y) == colour)
        })
    }),
    gives("touching_item", &[SPRITE, Parameter::new("item", Kind::Items).like_item(2)], |call| {
        let items = call.numbers(call.value(1));
        call.work += items.len() as u64;
        test(call, |call, own| {
            let stage = &call.world.stage;
            let mut cells = stage.grid().cells_under(own.bounds);
            cells.any(|cell| {
                items.contains(&stage.item(cell).number()) && own.covers(cell.rect(), |_, _| true)
            })
        })
    }),
    gives("touching_edge", &[SPRITE], |call| {
        test(call, |call, own| {
            let inside = call.world.stage.background().bounds().inset(1);
            own.bounds.intersect(inside) != own.bounds
                && own.covers(own.bounds, |x, y| !inside.contains(x, y))
        })
    }),
    gives("sprite_at", &[PX, PY], |call| {
        let found = call.sprite_at(call.point(0), Value::Nothing);
        found.map_or(DONE, |number| Ok(Value::Whole(number.into())))
    }),
];

/// The work of comparing two sprites where they overlap.
fn overlap(one: &Placed<'_>, other: &Placed<'_>) -> u64 {
    one.bounds.intersect(other.bounds).area() / PIXELS_IN_UNIT
}

fn test(call: &mut Call<'_>, holds: impl FnOnce(&Call<'_>, Placed<'_>) -> bool) -> Reply {
    call.watch_sprite(0)?;
    let Some(own) = call.sprite(0)?.placed(call.world.stage.assets()) else {
        return Ok(false.into());
    };
    let (holds, work) = (holds(call, own), own.bounds.area() / PIXELS_IN_UNIT);
    call.work += work;
    Ok(holds.into())
}

impl Call<'_> {
    /// A number, or those of a list.
    fn numbers(&self, value: Value) -> Vec<u32> {
        let all = if let Value::List(list) = value {
            self.heap.values(list)
        } else {
            std::slice::from_ref(&value)
        };
        all.iter().filter_map(|one| one.whole()?.try_into().ok()).collect()
    }

    /// The numbers of some sprites; for `nothing`, of all from the front to the back. Looking at one
    /// that travels is a poll.
    fn chosen(&mut self, sprites: Value) -> Vec<u32> {
        let all = &self.world.stage.sprites;
        let numbers = match sprites {
            Value::Nothing => {
                all.back_to_front().into_iter().rev().map(|(number, _)| number).collect()
            }
            _ => self.numbers(sprites),
        };
        if numbers.iter().any(|number| all.get(*number).is_some_and(|it| it.is_travelling())) {
            self.effect = Some(Effect::Polled);
        }
        self.work += 2 * numbers.len() as u64;
        numbers
    }

    /// The first of some sprites that is at a point.
    pub(in crate::core::script) fn sprite_at(
        &mut self,
        (x, y): (i32, i32),
        among: Value,
    ) -> Option<u32> {
        let (numbers, stage) = (self.chosen(among), &self.world.stage);
        let find = |slack: i32| {
            let is_hit =
                |own: Placed<'_>| own.covers(Rect::new(x, y, 1, 1).inset(-slack), |_, _| true);
            let placed = |number| stage.sprites.get(number)?.placed(stage.assets());
            numbers.iter().copied().find(|number| placed(*number).is_some_and(is_hit))
        };
        find(0).or_else(|| find(CLICK_SLACK))
    }

    /// So many at most of the pairs that touch, with one sprite from each side. Those that are
    /// not there touch nothing.
    pub(in crate::core::script) fn touches(
        &mut self,
        sides: [Value; 2],
        most: usize,
    ) -> Result<Vec<(u32, u32)>, RunProblem> {
        let (sides, stage) = (sides.map(|side| self.chosen(side)), &self.world.stage);
        let [ones, others] = sides.map(|numbers| {
            let placed =
                |number| Some((number, stage.sprites.get(number)?.placed(stage.assets())?));
            Vec::from_iter(numbers.into_iter().filter_map(placed))
        });
        let (mut pairs, mut work) = (Vec::new(), self.work);
        for (one, own) in &ones {
            work += others.len() as u64 / PLACES_IN_UNIT;
            let near = others
                .iter()
                .filter(|(other, it)| other != one && it.bounds.intersect(own.bounds).area() > 0);
            for (other, theirs) in near {
                work += 1 + overlap(own, theirs);
                if work > MOST_WORK_AT_ONCE || pairs.len() == most {
                    break;
                }
                pairs.extend(own.touches(theirs).then_some((*one, *other)));
            }
            if work > MOST_WORK_AT_ONCE || pairs.len() == most {
                break;
            }
        }
        self.work = work;
        self.check_work().map(|()| pairs)
    }
}
