//! Changes a folder's programs as an editor would, so that they follow a new name.

use super::autosave::{Autosave, Editor};
use super::names::is_script;
use super::rescue::files_in;
use super::versions::Parts;
use crate::core::locale::{Message, decode};
use crate::system::{Location, System};

struct Text(String);

impl Editor for Text {
    fn revision(&self) -> u64 {
        0
    }

    fn parts(&self) -> Parts {
        vec![self.0.clone().into()]
    }

    fn take(&mut self, parts: &Parts) -> Result<(), Message> {
        self.0 = decode(&parts[0])?;
        Ok(())
    }
}

pub(crate) fn programs_in(system: &System, folder: &Location) -> Vec<Location> {
    let names = files_in(system, folder).into_iter().filter(|name| is_script(name));
    names.map(|name| folder.join(name)).collect()
}

/// Gives a text file the text that `change` makes of it. The old one stays as a version.
pub(crate) fn rewrite(
    system: &System,
    file: Location,
    change: impl FnOnce(&str) -> String,
) -> Result<(), Message> {
    let (mut autosave, Some(parts)) = Autosave::open(system, vec![file.clone()])? else {
        return Ok(());
    };
    let old = file.decode(&parts[0])?;
    let mut new = Text(change(&old));
    if new.0 != old {
        autosave.touch();
        autosave.sync(&mut new);
    }
    autosave.problem().cloned().map_or(Ok(()), Err)
}
