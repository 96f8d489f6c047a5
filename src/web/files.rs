//! Files that the page hands in.

use std::time::Duration;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::project::Folder;
use crate::system::{Memory, Node};

/// Paths, each with what it has now, if anything.
#[wasm_bindgen]
#[derive(Default)]
pub struct Files(Vec<(String, Option<Node>)>);

#[wasm_bindgen]
impl Files {
    /// None yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// With no bytes it is a folder. The time is in milliseconds since 1970.
    pub fn add(&mut self, path: String, bytes: Option<Vec<u8>>, time: f64) {
        let file = |bytes: Vec<u8>| Node::File(bytes.into(), Duration::from_millis(time as u64));
        self.0.push((path, Some(bytes.map_or(Node::Folder, file))));
    }

    /// Says that nothing is at a path any more.
    pub fn remove(&mut self, path: String) {
        self.0.push((path, None));
    }
}

impl Files {
    pub(super) fn put_in(mut self, memory: &Memory) {
        // A folder goes only after what was in it.
        self.0.sort_by(|(one, _), (other, _)| other.cmp(one));
        self.0.into_iter().for_each(|(path, node)| memory.reflect(&path, node));
    }

    pub(super) fn into_folder(self) -> Folder {
        let memory = Memory::default();
        self.put_in(&memory);
        Folder(crate::system::Location::root_of(memory))
    }
}
