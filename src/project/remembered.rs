//! Keeps what a program remembers from one live run to the next.

use std::fmt::Debug;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::core::locale::Message;
use crate::core::run::Memory;
use crate::system::Location;

const VERSION: u64 = 1;

/// A place for the text of the values.
pub(crate) trait Keeper: Debug + Send + Sync {
    fn read(&self) -> Option<String>;

    fn change(
        &self,
        change: &dyn Fn(Option<String>) -> Result<String, Message>,
    ) -> Result<(), Message>;
}

impl Keeper for Location {
    fn read(&self) -> Option<String> {
        self.read_text().ok()
    }

    fn change(
        &self,
        change: &dyn Fn(Option<String>) -> Result<String, Message>,
    ) -> Result<(), Message> {
        self.parent().ensure_folder().map_err(|error| self.not_saved(error))?;
        self.update(change)
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    format: u64,
    #[serde(default)]
    values: Map<String, Value>,
}

/// A damaged text counts as none, but that of a later release must not be written over.
fn parse(text: Option<String>) -> Result<Stored, Message> {
    match text.and_then(|text| serde_json::from_str::<Stored>(&text).ok()) {
        Some(stored) if stored.format > VERSION => Err(Message::new("project-version")),
        stored => Ok(Stored { format: VERSION, ..stored.unwrap_or_default() }),
    }
}

pub(crate) struct Remembered {
    keeper: Arc<dyn Keeper>,
    /// What the run had when it was last stored.
    known: Memory,
}

impl Remembered {
    pub(crate) fn open(keeper: Arc<dyn Keeper>) -> Self {
        let mut known = Memory::default();
        for (name, value) in parse(keeper.read()).unwrap_or_default().values {
            known.set(&name, &value.to_string());
        }
        Self { keeper, known }
    }

    pub(crate) fn memory(&self) -> &Memory {
        &self.known
    }

    /// Takes a run's values as they are, without storing them.
    pub(crate) fn follow(&mut self, memory: &Memory) {
        self.known = memory.clone();
    }

    /// Stores only the values that have changed, so that what another window has stored stays.
    pub(crate) fn store(&mut self, memory: &Memory) -> Result<(), Message> {
        let known = std::mem::replace(&mut self.known, memory.clone());
        let changed =
            Vec::from_iter(memory.iter().filter(|(name, json)| known.get(name) != Some(json)));
        if changed.is_empty() {
            return Ok(());
        }
        let stored = self.keeper.change(&|old| {
            let mut stored = parse(old)?;
            let values = changed
                .iter()
                .filter_map(|(name, json)| Some((name.to_string(), json.parse().ok()?)));
            stored.values.extend(values);
            Ok(serde_json::to_string(&stored).unwrap_or_default() + "\n")
        });
        stored.inspect_err(|_| self.known = known.clone())
    }
}
