//! A sound as a run knows it, and the sign that shows one.

use crate::core::canvas::{Canvas, Colour, Face, Font, Rect};

/// How many frames a sound's sign shows at least, since classrooms are often muted.
pub(super) const SOUND_SIGN_FRAMES: u64 = 20;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tone {
    /// In hertz.
    pub(crate) pitch: f64,
    pub(crate) frames: u64,
}

impl Tone {
    pub(crate) const BEEP: Self = Self { pitch: 880.0, frames: 9 };
}

/// Draws the sign that stands for a sound, in a picture's corner.
pub(crate) fn draw_sound_sign(picture: &mut Canvas) {
    let sign = Rect::new(picture.width() - 36, picture.height() - 36, 32, 32);
    picture.ellipse(sign, None, Colour::INK);
    picture.ellipse(sign.inset(2), None, Colour::YELLOW);
    picture.text("♫", sign.x + 8, sign.y + 1, Font::new(Face::Retro, 32), Colour::INK);
}
