//! Exercises, the marking of programs against them, and the grading of a whole class.

mod advice;
mod album;
mod bulletin;
mod case;
mod check;
mod checkpoint;
mod conduct;
mod draft;
mod edition;
mod exercise;
mod export;
mod filming;
mod finder;
mod folder_assets;
#[cfg(any(test, feature = "fuzzing"))]
mod fuzzing;
mod gathering;
mod gradebook;
mod ledger;
mod likeness;
mod manifest;
mod marking;
mod model;
mod pages;
mod pasted;
mod playable;
mod player;
mod prediction;
mod report;
mod results;
pub(crate) mod roster;
mod shelving;
mod sources;
#[cfg(test)]
pub(crate) mod tests;
mod toml_table;
mod tree;
mod tree_reader;
mod verify;

pub(crate) use advice::{Advice, Adviser};
pub(crate) use album::Stills;
pub(crate) use bulletin::{
    Assigned, Bulletin, FREE_WORK, OWN_EXERCISES, STUDIO_DOCUMENTS, Sending,
};
pub(crate) use case::Case;
pub(crate) use draft::draft;
pub(crate) use draft::recipe::{Made, Recipe};
pub(crate) use edition::{INDEX, edition};
pub(crate) use exercise::Exercise;
pub(crate) use export::csv_for_excel;
pub(crate) use finder::{Answer, Answers, Choice, Finding, Folders, Question};
#[cfg(any(test, feature = "fuzzing"))]
pub(crate) use fuzzing::check_manifest;
pub(crate) use gathering::Gathering;
pub(crate) use gradebook::{Gradebook, Grader, Row, Status};
pub(crate) use manifest::{Kind, Part};
pub(crate) use marking::Condition;
pub(crate) use marking::{Evidence, Examiner, Mark, Marking, Marks};
pub(crate) use pages::embedded;
pub(crate) use playable::page_of;
#[cfg(any(test, target_family = "wasm"))]
pub(crate) use playable::setup_alone;
pub(crate) use prediction::Prediction;
pub(crate) use report::Report;
pub(crate) use shelving::{HAND_IN, hand_in_folder};
