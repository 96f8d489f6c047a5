//! What the launcher asks of an exercise in order to list it.

use super::Exercise;
use super::exercise::SOLUTION;
use crate::files::{self, Folder};
use crate::locale::Message;

impl Exercise {
    /// What a pupil's work on it is filed under. A teacher's may have the id of a built-in one, so
    /// its key has the name of the folder around it too.
    pub(crate) fn key(&self) -> String {
        match &self.folder {
            Folder::Disk(path) => {
                let whole = path.canonicalize().unwrap_or_default();
                format!("{} - {}", files::split(files::parent(&whole)).1, self.id).trim().to_owned()
            }
            _ => self.id.clone(),
        }
    }

    pub(crate) fn topic(&self) -> Option<String> {
        self.manifest().ok()?.topic
    }

    /// Whether it can be solved for points, and is not only there to be played.
    pub(crate) fn has_parts(&self) -> Result<bool, Message> {
        Ok(!self.manifest()?.parts.is_empty())
    }

    /// A pupils' edition has none.
    pub(crate) fn has_solution(&self) -> bool {
        self.folder.find_text(SOLUTION).is_some()
    }
}
