//! The module of an exported page, which leaves out all of the studio but the stage.

#![cfg(target_family = "wasm")]

use baltik::Page;
use wasm_bindgen::prelude::wasm_bindgen;

/// Starts the project in a zip.
#[wasm_bindgen]
pub fn play(zip: Vec<u8>, language: &str) -> Result<Page, String> {
    Page::of_game(zip, language)
}
