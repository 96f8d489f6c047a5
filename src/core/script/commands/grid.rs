//! Commands for the grid of cells, whole scenes and the screen.

use std::sync::Arc;

use super::parameter::{Example, ITEM, Kind, PX, PY, Parameter, X, Y};
use super::{Command, DONE, does, gives};
use crate::core::bank::{CELL_HEIGHT, CELL_WIDTH, Cell, LARGEST_PICTURE, Scene, scene_key};
use crate::core::run::Action;
use crate::core::script::call::{Call, Reply};
use crate::core::script::operators::calculate;
use crate::core::script::problem::RunProblem;
use crate::core::script::syntax::Operator;
use crate::core::script::value::Value;

/// The work of painting one item.
pub(super) const ITEM_WORK: u64 = 4;

/// A witness keeps no more letters of a scene's name than a path can have.
const LONGEST_NAME: usize = 256;

/// A smaller screen would not hold one letter.
const SIDE: Kind = Kind::Between(16, LARGEST_PICTURE as i64);

pub(super) const COMMANDS: &[Command] = &[
    does("put", &[ITEM, X, Y], |call| {
        if let Some(cell) = call.world.stage.grid().cell(call.whole(1), call.whole(2)) {
            let item = call.item(0);
            call.world.note(|stage| (stage.item(cell) != item).then_some(Action::Put(cell, item)));
            call.world.stage.put(item, cell);
        }
        call.work += ITEM_WORK;
        DONE
    }),
    gives("item", &[X, Y], |call| {
        Ok(call.item_in(call.watched_stage().grid().cell(call.whole(0), call.whole(1))))
    }),
    does("draw", &[ITEM, PX, PY], |call| {
        let (x, y) = call.point(1);
        call.world.stage.draw(call.item(0), x, y);
        call.work += ITEM_WORK;
        DONE
    }),
    does("clear", &[], |call| show(call, &Scene::empty(call.world.stage.grid()), None)),
    does("scene", &[Parameter::new("file", Kind::Scene)], |call| {
        let assets = Arc::clone(call.world.stage.assets());
        let name = call.text(0);
        show(call, RunProblem::find_scene(&assets, &name)?, Some(&name))
    }),
    does("show_bank", &[Parameter::new("bank", Kind::Bank).like("0")], |call| {
        show(call, &Scene::of_bank(call.whole(0) as u32), None)
    }),
    // Its banks are found before the run, by `Named`.
    does(
        "classic",
        &[Parameter::new("program", Kind::Text).with_example(Example::Name).optional()],
        |call| {
            call.world.stage.is_classic = true;
            DONE
        },
    ),
    does(
        "screen",
        &[Parameter::new("width", SIDE).like("640"), Parameter::new("height", SIDE).like("480")],
        |call| {
            call.world.stage.resize(call.whole(0) as i32, call.whole(1) as i32);
            call.world.note(|stage| Some(Action::Scene(None, stage.wizard.pose())));
            // Fresh memory takes longer to fill than the screen does.
            call.work += 8 + call.world.stage.background().bounds().area() / 32;
            DONE
        },
    ),
    gives("screen_width", &[], |call| Ok(call.watched_stage().view().width.into())),
    gives("screen_height", &[], |call| Ok(call.watched_stage().view().height.into())),
    does("camera", &[PX.like("400"), PY], |call| {
        call.world.stage.look_at(call.point(0));
        DONE
    }),
    gives("camera_x", &[], |call| Ok(call.watched_stage().view().centre().0.into())),
    gives("camera_y", &[], |call| Ok(call.watched_stage().view().centre().1.into())),
    gives("scene_width", &[], |call| Ok(call.watched_stage().background().width().into())),
    gives("scene_height", &[], |call| Ok(call.watched_stage().background().height().into())),
    gives("centre_x", &[Parameter::new("x", Kind::Number).like("5")], |call| {
        centre(call, CELL_WIDTH)
    }),
    gives("centre_y", &[Parameter::new("y", Kind::Number).like("5")], |call| {
        centre(call, CELL_HEIGHT)
    }),
    gives("column_at", &[PX], |call| Ok(call.point(0).0.div_euclid(CELL_WIDTH).into())),
    gives("row_at", &[PY], |call| Ok(call.point(0).0.div_euclid(CELL_HEIGHT).into())),
];

impl Call<'_> {
    /// The number of a cell's item; 0 off the stage.
    pub(super) fn item_in(&self, cell: Option<Cell>) -> Value {
        Value::Whole(cell.map_or(0, |cell| self.watched_stage().item(cell).number().into()))
    }
}

fn show(call: &mut Call<'_>, scene: &Scene, name: Option<&str>) -> Reply {
    if !scene.is_ignored {
        call.world.stage.show_scene(scene);
    }
    let key = |name| scene_key(name).chars().take(LONGEST_NAME).collect();
    call.world.note(|stage| Some(Action::Scene(name.map(key), stage.wizard.pose())));
    call.work += ITEM_WORK * scene.items().count() as u64;
    call.painted(call.world.stage.background().bounds())
}

fn centre(call: &mut Call<'_>, side: i32) -> Reply {
    let corner = calculate(Operator::Multiply, call.value(0), side.into());
    corner
        .and_then(|corner| calculate(Operator::Add, corner, (side / 2).into()))
        .ok_or(RunProblem::Overflow)
}
