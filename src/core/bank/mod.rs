//! Items, the banks that hold their pictures, and scenes, with their files.

mod assets;
mod attachment;
#[cfg(test)]
mod built_in_tests;
mod contact_sheet;
mod grid;
mod guess;
mod item;
mod names;
mod picture;
mod scene;
mod sheet;
mod tiles;

pub use assets::Assets;
pub(crate) use assets::scene_key;
pub(crate) use attachment::{Attachment, DATA_ENDINGS, file_key};
pub(crate) use contact_sheet::contact_sheet;
pub(crate) use grid::{
    CELL_HEIGHT, CELL_WIDTH, COLUMNS, Cell, Facing, Grid, LONGEST_GRID, MOST_CELLS, ROWS,
    STAGE_HEIGHT, STAGE_WIDTH,
};
pub use item::ItemId;
pub(crate) use item::{BANKS, ITEMS_IN_BANK};
pub(crate) use names::Names;
pub(crate) use picture::Picture;
pub(crate) use scene::Scene;
pub use sheet::{Bank, BankError};
pub(crate) use sheet::{LARGEST_PICTURE, SheetFormat};
pub(crate) use tiles::Tiling;
