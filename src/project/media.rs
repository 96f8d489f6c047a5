//! Pictures and recordings as files.

use crate::core::bank::Picture;
use image::ImageFormat;

use crate::core::canvas::Canvas;
use crate::core::locale::Message;
use crate::core::run::Recording;
use crate::system::{Location, StoreError};

pub(crate) fn read_recording(file: &Location) -> Result<Recording, Message> {
    let file = file.find("");
    Recording::parse(&file.read_text()?).map_err(|problem| problem.in_file(&file.shown()))
}

/// Saves a BMP or a JPEG if the name says so, and else a PNG.
pub(crate) fn save_picture(file: &Location, picture: &Canvas) -> Result<(), Message> {
    let named = ImageFormat::from_path(file.path()).ok().filter(ImageFormat::writing_enabled);
    save_encoded(file, picture.encoded(named.unwrap_or(ImageFormat::Png)))
}

/// Saves what an encoder made, or words the encoder's error.
fn save_encoded(file: &Location, encoded: Result<Vec<u8>, impl ToString>) -> Result<(), Message> {
    file.save(&encoded.map_err(|error| file.not_saved(StoreError::other(error)))?)
}

/// A picture, or an animation's frames.
pub(crate) fn read_frames(file: &Location) -> Result<Vec<Picture>, Message> {
    Picture::read(&file.read()?).map_err(|problem| problem.in_file(&file.shown()))
}
