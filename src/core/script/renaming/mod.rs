//! Makes a program follow an item or a scene that has been renamed. All else in it stays as it is.

mod items;
mod scenes;

pub(crate) use items::{item_names_in, with_items_renamed};
pub(crate) use scenes::with_scene_renamed;
pub(super) use scenes::with_scenes_renamed;
