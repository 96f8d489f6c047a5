//! Pupils' projects: their files, which are saved as they change and never lost, and their runs.

pub(crate) mod archive;
mod attachments;
mod autosave;
mod banks;
mod belongings;
mod bundle;
mod collections;
pub(crate) mod debug;
mod folder;
mod following;
mod label;
mod leftovers;
mod media;
pub(crate) mod names;
mod packed;
pub(crate) mod page;
mod preferences;
#[expect(clippy::module_inception, reason = "the layer is named after its main type")]
mod project;
mod pupil;
mod remembered;
mod rescue;
mod scenes;
mod setup;
#[cfg(test)]
mod tests;
mod versions;

pub(crate) use attachments::{Shelf, gather};
pub(crate) use autosave::{Autosave, Choice, Editor};
pub(crate) use banks::{BankFile, bank_number, bank_stem, decode_bank, names_beside, read_bank};
pub(crate) use belongings::{SCENE_DEPTH, belongings, save_copy};
pub(crate) use bundle::Bundle;
pub(crate) use collections::{exercises_in, has_many_works, keep_exercises};
pub(crate) use folder::{Contents, Files, Folder, save_folder};
pub(crate) use following::{programs_in, rewrite};
pub(crate) use label::{LABEL, Label, Lesson};
pub(crate) use media::{read_frames, read_recording, save_picture};
pub(crate) use packed::{EXERCISE_FOLDER, Packed};
pub(crate) use preferences::Preference;
pub(crate) use project::Project;
pub(crate) use pupil::{CLASS, PROJECTS, PUPILS_FILES, Pupil, Score};
pub(crate) use remembered::{Keeper, Remembered};
#[cfg(any(test, target_family = "wasm"))]
pub(crate) use rescue::set_aside;
pub(crate) use rescue::{as_edited, files_in};
pub(crate) use scenes::{decode_scene, is_classic_scene, is_scene_file, read_scene};
pub(crate) use setup::{Listing, Refusal, Setup};
pub(crate) use versions::{Parts, Version};
