//! A scene as a file to edit, and the fill.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::core::bank::{Assets, CELL_HEIGHT, CELL_WIDTH, Cell, Facing, Grid, ItemId, Scene};
use crate::core::canvas::Canvas;
use crate::core::locale::{Language, Message, fold};
use crate::core::stage::{Stage, Wizard};
use crate::project;
use crate::studio::making::points::{self, Point};
use crate::studio::making::{Work, Workspace};
use crate::system::Location;

pub(in crate::studio) const ENDING: &str = ".scene";

impl Work for Scene {
    fn is_file(name: &str) -> bool {
        project::is_scene_file(name)
    }

    fn title(file: &Location, _: Language) -> String {
        name_of(file)
    }

    /// A classic scene is left as it is, and a copy beside it takes its place.
    fn editable(file: &Location) -> Result<(Vec<Location>, Self), Message> {
        if !project::is_classic_scene(&file.name()) {
            return Ok((vec![file.clone()], Self::default()));
        }
        Ok((vec![file.with_name(file.name() + ENDING).find("")], project::read_scene(file)?))
    }

    fn with_contents(&self, bytes: &[u8]) -> Result<Self, Message> {
        project::decode_scene("", bytes)
    }

    fn contents(&self) -> Vec<u8> {
        self.to_string().into()
    }

    fn picture(&self, assets: &Assets) -> Canvas {
        staged(self, assets).compose(false)
    }
}

/// The stage as a program that has just shown a scene has it.
pub(in crate::studio) fn staged(scene: &Scene, assets: &Assets) -> Stage {
    let mut stage = Stage::new(Arc::new(assets.clone()));
    stage.show_scene(scene);
    stage
}

/// Where Baltík stands in a scene, even one that does not say.
pub(in crate::studio) fn wizard_in(scene: &Scene) -> (Cell, Facing) {
    let Wizard { cell, facing, .. } = Wizard::default();
    scene.wizard.unwrap_or((cell, facing))
}

/// Where a new scene goes, unless that is taken.
pub(in crate::studio) fn usual_file(workspace: &Workspace) -> Location {
    workspace.folder().join(workspace.language.say("builder-file-name") + ENDING)
}

/// What a program beside a scene's file calls it.
pub(in crate::studio) fn name_of(file: &Location) -> String {
    if project::is_classic_scene(&file.name()) {
        return file.name();
    }
    let stem = file.with_name(file.stem());
    if fold(&stem.name()).ends_with(ENDING) { stem.stem() } else { stem.name() }
}

/// The file's name for a scene's name that the user has typed.
pub(in crate::studio) fn file_for(typed: &str) -> Result<String, Message> {
    let name = project::names::checked(typed)?;
    Ok(if fold(&name).ends_with(ENDING) { name } else { name + ENDING })
}

pub(super) fn cell_at(grid: Grid, (x, y): Point) -> Option<Cell> {
    grid.cell(x.into(), y.into())
}

/// Whether an item hides whatever lies under it, as a lawn does and a tree does not.
fn is_ground(item: ItemId, assets: &Assets) -> bool {
    let mut pixels = (0..CELL_WIDTH * CELL_HEIGHT).map(|at| (at % CELL_WIDTH, at / CELL_WIDTH));
    item == ItemId::EMPTY
        || assets
            .sprite(item)
            .is_some_and(|sprite| pixels.all(|(x, y)| sprite.pixel(x, y).1 == u8::MAX))
}

/// Spreads an item from a cell. A ground takes the place of the ground there and goes under what
/// stands on it; any other item is put on the cells that look like this one.
pub(super) fn fill(scene: &mut Scene, seed: Cell, item: ItemId, assets: &Assets) {
    let ground_and_rest = |cell: Cell| {
        let mut pile = scene.pile(cell);
        let ground = pile.iter().rposition(|item| is_ground(*item, assets));
        let rest = pile.split_off(ground.map_or(0, |level| level + 1));
        (pile.pop().unwrap_or(ItemId::EMPTY), rest)
    };
    let grid = scene.grid();
    let cells: BTreeMap<_, _> = grid.cells().map(|cell| (cell, ground_and_rest(cell))).collect();
    let lays_ground = is_ground(item, assets);
    let kind = |point| {
        let (ground, rest) = &cells[&cell_at(grid, point)?];
        Some((ground, (!lays_ground).then_some(rest)))
    };
    for cell in points::patch((grid.columns(), grid.rows()), (seed.x(), seed.y()), kind)
        .into_iter()
        .filter_map(|it| cell_at(grid, it))
    {
        if lays_ground {
            let ground = (item != ItemId::EMPTY).then_some(item);
            scene.set_pile(cell, ground.into_iter().chain(cells[&cell].1.clone()).collect());
        } else {
            scene.put(item, cell);
        }
    }
}
