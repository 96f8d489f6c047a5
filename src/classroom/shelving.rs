//! What the studio asks of an exercise in order to list it and to offer its items.

use super::exercise::SOLUTION;
use super::{Examiner, Exercise};
use crate::core::bank::{Cell, ItemId};
use crate::core::locale::Message;
use crate::project::{self, Folder};

/// Two rows of a palette.
const MOST_FEATURED: usize = 10;

impl Exercise {
    /// What a pupil's work on it is filed under. A teacher's may have the id of a built-in one, so
    /// its key has the name of the folder around it too.
    pub(crate) fn key(&self) -> String {
        match &self.folder {
            Folder::Disk(path) => {
                let whole = path.canonicalize().unwrap_or_default();
                format!("{} - {}", project::split(project::parent(&whole)).1, self.id)
                    .trim()
                    .to_owned()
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

impl Examiner {
    /// The items that the solution puts on the stage, and in changing worlds those that it finds.
    pub(crate) fn changed_items(&self) -> Vec<ItemId> {
        let mut changes = Vec::new();
        for (first, expected) in self.starts.iter().zip(&self.expected) {
            let cells = expected
                .checkpoints
                .iter()
                .flat_map(|checkpoint| Cell::all().zip(&checkpoint.cells));
            changes.extend(
                cells.map(|(cell, item)| [*item, first.item(cell)]).filter(|[new, old]| new != old),
            );
        }
        let mut items = Vec::new();
        for item in (0..self.cases.len().min(2))
            .flat_map(|side| changes.iter().map(move |change| change[side]))
        {
            if item != ItemId::EMPTY && !items.contains(&item) && items.len() < MOST_FEATURED {
                items.push(item);
            }
        }
        items
    }
}
