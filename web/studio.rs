//! The site's module: the whole studio.

#![cfg(target_family = "wasm")]

use baltik::{Files, Page};
use wasm_bindgen::prelude::wasm_bindgen;

/// Opens the studio on the files that the browser has kept.
#[wasm_bindgen]
pub fn open(kept: Files, languages: Vec<String>, is_teachers: bool) -> Result<Page, String> {
    Page::of_studio(kept, &languages, is_teachers)
}

/// The state that `baltik run --headless --state` prints. Tests and the benchmark compare the two.
#[wasm_bindgen]
pub fn replay(files: Files, call: &str) -> Result<String, String> {
    baltik::replay(files, call)
}
