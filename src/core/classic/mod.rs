//! The files of the 1997 Baltík. A program becomes a script, so there is no second interpreter.

mod bank;
mod colours;
mod ending;
mod icon;
mod program;
mod scene;
mod script;
#[cfg(test)]
mod tests;

pub(crate) use bank::{is_bank, read_bank, write_bank};
pub(crate) use ending::Ending;
pub(crate) use program::Program;
pub(crate) use scene::{is_scene, read_scene, write_scene};
pub(crate) use script::MissingScene;

use crate::core::locale::problems;

problems! {
    /// Why a classic file is refused.
    enum ClassicProblem {
        NotBank = "classic-not-bank",
        NotScene = "classic-not-scene",
        NotProgram = "classic-not-program",
        Length { found: usize, wanted: usize } = "classic-length",
        Item { index: usize } = "classic-item",
        Grid { columns: i32, rows: i32 } = "classic-grid",
        Baltik3 = "classic-baltik-3",
        Version { found: u32 } = "classic-version",
        TooManyIcons { found: usize, limit: usize } = "classic-too-many-icons",
        TooDeep { limit: usize } = "classic-too-deep",
    }
}

/// The bytes as an array of exactly the length that their format has.
fn sized<const LENGTH: usize>(bytes: &[u8]) -> Result<&[u8; LENGTH], ClassicProblem> {
    bytes.try_into().map_err(|_| ClassicProblem::Length { found: bytes.len(), wanted: LENGTH })
}
