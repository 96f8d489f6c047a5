//! Commands that lead the wizard.

use super::parameter::{ITEM, Kind, Parameter};
use super::{Command, DONE, Shared, does, gives};
use crate::core::bank::{Facing, ItemId};
use crate::core::run::Action;
use crate::core::script::call::{Call, Reply};
use crate::core::script::value::Value;
use crate::core::script::wait::Wait;
use crate::core::stage::{Speed, Wizard};

const COLUMN: Parameter = Parameter::new("x", Kind::Column).like("5");
const ROW: Parameter = Parameter::new("y", Kind::Row).like("5");

pub(super) const COMMANDS: &[Command] = &[
    does("step", &[Parameter::new("count", Kind::Count).like("2").or(Value::Whole(1))], step)
        .needing(Shared::Wizard),
    does("left", &[], |call| turn(call, Facing::left)).needing(Shared::Wizard),
    does("right", &[], |call| turn(call, Facing::right)).needing(Shared::Wizard),
    does("face", &[Parameter::new("facing", Kind::Facing)], |call| match call.value(0) {
        Value::Facing(facing) => turn(call, |_| facing),
        _ => DONE,
    })
    .needing(Shared::Wizard),
    does("jump", &[COLUMN, ROW], |call| {
        let (from, facing) = call.world.stage.wizard.pose();
        let grid = call.world.stage.grid();
        for (index, jump) in (0..2).filter_map(|index| Some((index, Command::with_id("jump")?))) {
            jump.check_cell(index, call.value(index), [grid].into_iter(), call.viewer())?;
        }
        let to = grid.cell(call.whole(0), call.whole(1)).unwrap_or(from);
        call.world.note(|_| (to != from).then_some(Action::Jump(from, (to, facing))));
        change(call, |wizard| wizard.cell = to)
    })
    .needing(Shared::Wizard),
    does("conjure", &[ITEM], |call| conjure(call, call.item(0))).needing(Shared::Wizard),
    does("erase", &[], |call| conjure(call, ItemId::EMPTY)).needing(Shared::Wizard),
    gives("ahead", &[], |call| Ok(call.item_in(call.watched_stage().wizard.ahead()))),
    does("speed", &[Parameter::new("speed", Kind::Speed).like("5")], |call| {
        let speed = call.value(0).whole().and_then(Speed::new).unwrap_or(Speed::INFINITE);
        change(call, |wizard| wizard.speed = speed)
    }),
    does("hide", &[], |call| change(call, |wizard| wizard.visible = false)),
    does("show", &[], |call| change(call, |wizard| wizard.visible = true)),
    does("costume", &[ITEM.like_item(9001)], |call| {
        let costume = call.item(0);
        change(call, |wizard| wizard.costume = Some(costume))
    }),
    does("own_shape", &[], |call| change(call, |wizard| wizard.costume = None)),
    does("cloud_on", &[], |call| change(call, |wizard| wizard.cloud = true)),
    does("cloud_off", &[], |call| change(call, |wizard| wizard.cloud = false)),
    gives("wizard_x", &[], |call| Ok(call.watched_stage().wizard.cell.x().into())),
    gives("wizard_y", &[], |call| Ok(call.watched_stage().wizard.cell.y().into())),
    gives("facing", &[], |call| Ok(Value::Facing(call.watched_stage().wizard.facing))),
];

fn change(call: &mut Call<'_>, change: impl FnOnce(&mut Wizard)) -> Reply {
    change(&mut call.world.stage.wizard);
    DONE
}

fn step(call: &mut Call<'_>) -> Reply {
    let steps = call.whole(0);
    if steps == 0 {
        return DONE;
    }
    call.world.stage.wizard.step();
    call.wait(Wait::Wizard { steps: steps - 1 })
}

fn turn(call: &mut Call<'_>, to: impl FnOnce(Facing) -> Facing) -> Reply {
    let wizard = &mut call.world.stage.wizard;
    wizard.turn(to(wizard.facing));
    call.world.note(|stage| Some(Action::Turn(stage.wizard.pose())));
    call.wait(Wait::Wizard { steps: 0 })
}

/// A spell costs the same at every speed, whether its item lands now or later.
fn conjure(call: &mut Call<'_>, item: ItemId) -> Reply {
    call.world.note(|stage| Some(Action::Conjure(stage.wizard.ahead()?, item)));
    if let Some(cell) = call.world.stage.wizard.conjure(item) {
        call.world.stage.put(item, cell);
    }
    call.work += super::grid::ITEM_WORK;
    call.wait(Wait::Wizard { steps: 0 })
}
