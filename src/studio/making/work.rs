//! What the makers make: a scene, Baltík's deeds, or a bank.

use crate::core::bank::Assets;
use crate::core::canvas::{Canvas, Rect};
use crate::core::locale::{Language, Message};
use crate::project::Parts;
use crate::system::Location;
use crate::ui::Ui;

/// The default is new work.
pub(in crate::studio) trait Work: Clone + Default + PartialEq {
    fn is_file(name: &str) -> bool;

    /// What a screen calls a file. The usual parts of its name are English, and are left out.
    fn title(file: &Location, language: Language) -> String;

    /// The files that are edited when `file` is opened, and the work while they do not exist.
    fn editable(file: &Location) -> Result<(Vec<Location>, Self), Message> {
        Ok((vec![file.clone()], Self::default()))
    }

    /// This work once its first file holds these bytes.
    fn with_contents(&self, bytes: &[u8]) -> Result<Self, Message>;

    fn contents(&self) -> Vec<u8>;

    /// The same two for all its files. An empty one changes nothing.
    fn with_parts(&self, parts: &Parts) -> Result<Self, Message> {
        if parts[0].is_empty() { Ok(self.clone()) } else { self.with_contents(&parts[0]) }
    }

    fn parts(&self) -> Parts {
        vec![self.contents()]
    }

    /// With the changes from `base` to `theirs` too, if that undoes none of its own.
    fn merged(&self, _base: &Self, _theirs: &Self) -> Option<Self> {
        None
    }

    /// A picture of the stage's size, by which a child knows it.
    fn picture(&self, assets: &Assets) -> Canvas;

    fn preview(&self, ui: &mut Ui<'_>, area: Rect, assets: &Assets) {
        let picture = self.picture(assets);
        ui.picture(&picture, area.fitting(picture.width(), picture.height()));
    }
}
