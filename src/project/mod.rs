//! Finds, reads and saves users' files, and makes a runnable program of them.

mod autosave;
mod banks;
mod bundle;
pub(crate) mod debug;
mod disk;
mod folder;
mod home;
mod scenes;
mod setup;
mod versions;

pub(crate) use autosave::{Autosave, unused};
pub(crate) use banks::{BankFile, bank_number, bank_stem, decode_bank, names_beside, read_bank};
pub(crate) use bundle::Bundle;
pub(crate) use disk::{
    LARGEST_FILE, find, open, parent, read, read_recording, read_text, remove, save, save_encoded,
    save_in_pieces, save_picture, shown, split,
};
pub(crate) use folder::{Contents, Files, Folder, save_folder};
pub(crate) use home::{documents, recall, remember, save_in_new_folder};
pub(crate) use scenes::{decode_scene, is_classic_scene, is_scene_file, read_scene};
pub(crate) use setup::{Listing, Refusal, Setup};
pub(crate) use versions::Version;
