//! A scene's file, ours or a classic one.

use crate::core::bank::Scene;
use crate::core::classic::{self, Ending};
use crate::core::locale::{Message, decode, fold};
use crate::system::Location;

pub(crate) fn is_classic_scene(file: &str) -> bool {
    Ending::of(file) == Some(Ending::Scene)
}

pub(crate) fn is_scene_file(file: &str) -> bool {
    is_classic_scene(file) || fold(file).trim_end_matches(".txt").ends_with(".scene")
}

/// Reads a scene in either format. A name that is not known may be left empty.
pub(crate) fn decode_scene(file: &str, bytes: &[u8]) -> Result<Scene, Message> {
    if is_classic_scene(file) || classic::is_scene(bytes) {
        return classic::read_scene(bytes);
    }
    Scene::parse(&decode(bytes)?)
}

pub(crate) fn read_scene(file: &Location) -> Result<Scene, Message> {
    let file = file.find(".scene");
    decode_scene(&file.name(), &file.read()?).map_err(|problem| problem.in_file(&file.shown()))
}
