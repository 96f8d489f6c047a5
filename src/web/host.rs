//! What the page does for the module. `Host` in `web/src/module.ts` is the other side of this.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    /// In milliseconds, as is the next.
    pub(super) fn now() -> f64;
    pub(super) fn ticks() -> f64;
    pub(super) fn random() -> u64;
    pub(super) fn crash(cause: &str);

    pub(super) fn paint(rgba: &[u8], x: i32, y: i32, width: i32, height: i32);
    /// What an exported game remembers, and whether that could be kept.
    pub(super) fn recall() -> Option<String>;
    pub(super) fn remember(text: &str) -> bool;
    pub(super) fn copy(text: &str);
    pub(super) fn pasted() -> String;

    /// With no bytes it is a folder.
    pub(super) fn keep(path: &str, bytes: Option<Vec<u8>>, time: f64);
    pub(super) fn forget(path: &str);
    pub(super) fn pick(endings: &str);
    pub(super) fn offer(name: &str, bytes: &[u8]);
    /// The player's page once it has come, which is empty if it could not be had.
    pub(super) fn player() -> Option<String>;

    pub(super) fn has_voice(language: &str) -> bool;
    pub(super) fn speak(text: &str, language: &str);
    pub(super) fn sign_out();
    /// Goes to the teacher's page, with an exercise's zip unless that is empty.
    pub(super) fn teach(zip: &[u8]);

    /// Gives a request to a worker, and the number by which to ask for its answer.
    pub(super) fn ask(request: &str) -> u32;
    pub(super) fn answer(ticket: u32) -> Option<Vec<u8>>;
    pub(super) fn dismiss(ticket: u32);
}
