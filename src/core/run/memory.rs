//! The values that a program remembers from one run to the next.

use std::collections::BTreeMap;
use std::sync::Arc;

/// The most bytes of all the names and values together.
pub(crate) const MOST_REMEMBERED: usize = 256 << 10;

/// Each value is kept as its JSON, so that its size is known and clones share it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Memory {
    values: Arc<BTreeMap<Arc<str>, Arc<str>>>,
    bytes: usize,
}

impl Memory {
    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(|json| &**json)
    }

    /// Gives `None`, and changes nothing, if there is no room.
    pub(crate) fn set(&mut self, name: &str, json: &str) -> Option<()> {
        let old = self.get(name).map_or(0, |old| name.len() + old.len());
        self.bytes =
            Some(self.bytes - old + name.len() + json.len()).filter(|it| *it <= MOST_REMEMBERED)?;
        if self.get(name) != Some(json) {
            Arc::make_mut(&mut self.values).insert(name.into(), json.into());
        }
        Some(())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.values.iter().map(|(name, json)| (&**name, &**json))
    }
}
