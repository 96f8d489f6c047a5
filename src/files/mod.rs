//! Finds, reads and saves users' files, and makes a runnable program of them.

mod banks;
mod disk;
mod folder;
mod project;
mod setup;

pub(crate) use banks::{bank_number, names_beside, read_bank};
pub(crate) use disk::{
    find, read, read_recording, read_text, save, save_encoded, save_picture, shown,
};
pub(crate) use folder::Folder;
pub(crate) use project::Project;
pub(crate) use setup::{Listing, Refusal, Setup};
