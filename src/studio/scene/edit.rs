//! A scene as a file to edit, and the fill.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::core::bank::{
    Assets, CELL_HEIGHT, CELL_WIDTH, COLUMNS, Cell, Facing, ItemId, ROWS, Scene,
};
use crate::core::canvas::Canvas;
use crate::core::locale::Message;
use crate::core::stage::{Stage, Wizard};
use crate::project;
use crate::studio::making::Work;
use crate::studio::making::points::{self, Point};
use crate::studio::storage::Workspace;

pub(in crate::studio) const ENDINGS: &[&str] = &[".scene"];

impl Work for Scene {
    fn is_file(name: &str) -> bool {
        project::is_scene_file(name)
    }

    /// A classic scene is left as it is, and a copy beside it takes its place.
    fn editable(path: &Path) -> Result<(PathBuf, Self), Message> {
        if !project::is_classic_scene(&project::split(path).1) {
            return Ok((path.to_owned(), Self::default()));
        }
        Ok((project::find(&path.with_added_extension("scene"), ""), project::read_scene(path)?))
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
pub(in crate::studio) fn usual_file(place: &Workspace) -> PathBuf {
    place.folder.join(place.language.say("builder-file-name") + ENDINGS[0])
}

/// What a program in `folder` calls a scene's file, if it can reach it.
pub(in crate::studio) fn name_in(folder: &Path, file: &Path) -> Option<String> {
    let (folder, file) = (std::path::absolute(folder).ok()?, std::path::absolute(file).ok()?);
    let mut name = file.strip_prefix(folder).ok()?.to_owned();
    if !project::is_classic_scene(name.to_str()?) {
        name.set_extension("");
    }
    if name.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("scene")) {
        name.set_extension("");
    }
    Some(name.to_str()?.replace('\\', "/"))
}

pub(super) fn cell_at((x, y): Point) -> Option<Cell> {
    Cell::new(x.into(), y.into())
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
    let cells: Vec<_> = Cell::all().map(ground_and_rest).collect();
    let lays_ground = is_ground(item, assets);
    let kind = |point| {
        let (ground, rest) = &cells[cell_at(point)?.index()];
        Some((ground, (!lays_ground).then_some(rest)))
    };
    for cell in
        points::patch((COLUMNS, ROWS), (seed.x(), seed.y()), kind).into_iter().filter_map(cell_at)
    {
        if lays_ground {
            let ground = (item != ItemId::EMPTY).then_some(item);
            scene.set_pile(cell, ground.into_iter().chain(cells[cell.index()].1.clone()).collect());
        } else {
            scene.put(item, cell);
        }
    }
}
