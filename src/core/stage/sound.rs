//! Sounds as a run knows them, and the sign that shows a tone.

use super::FRAMES_PER_SECOND;
use super::animation::Repeats;
use crate::core::canvas::{Canvas, Colour, Face, Font, Rect};
use crate::core::sound::{Clip, Cue, USUAL_TEMPO};

/// One more takes the place of the one that is nearest to its end.
const MOST_PLAYING: usize = 16;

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

/// What plays while the program goes on.
#[derive(Clone, Debug)]
pub(crate) struct Audio {
    playing: Vec<Playing>,
    /// From 0 to 1.
    pub(crate) volume: f64,
    /// That of the next tunes, in beats a minute.
    pub(crate) tempo: f64,
}

#[derive(Clone, Debug)]
struct Playing {
    cue: Cue,
    /// In frames.
    played: u64,
    /// An endless one has none.
    frames: Option<u64>,
}

impl Default for Audio {
    fn default() -> Self {
        Self { playing: Vec::new(), volume: 1.0, tempo: USUAL_TEMPO }
    }
}

impl Playing {
    fn left(&self) -> Option<u64> {
        Some(self.frames?.saturating_sub(self.played))
    }
}

impl Audio {
    /// A tune that is already playing starts again.
    pub(super) fn play(&mut self, number: u64, clip: Clip, repeats: Repeats, volume: f64) {
        self.playing.retain(|old| !matches!(clip, Clip::Tune(..)) || old.cue.clip != clip);
        let seconds = match repeats {
            Repeats::Times(times) => clip.seconds() * times as f64,
            Repeats::Forever => f64::INFINITY,
        };
        if clip.seconds() == 0.0 {
            return;
        }
        if self.playing.len() == MOST_PLAYING {
            let shortest =
                (0..MOST_PLAYING).min_by_key(|it| self.playing[*it].left().unwrap_or(u64::MAX));
            self.playing.remove(shortest.unwrap_or(0));
        }
        // A whole number of frames must not become one more by a rounding error.
        let frames = (seconds * FRAMES_PER_SECOND as f64 - 1e-6).ceil();
        let frames = frames.is_finite().then_some(frames as u64);
        let cue = Cue { number, clip, seconds, played: None, volume };
        self.playing.push(Playing { cue, played: 0, frames });
    }

    pub(crate) fn stop(&mut self) {
        self.playing.clear();
    }

    pub(super) fn pass(&mut self, frames: u64) {
        self.playing.retain_mut(|playing| {
            playing.played = playing.played.saturating_add(frames);
            playing.left() != Some(0)
        });
    }

    /// In how many frames everything that is not endless has been played.
    pub(crate) fn busy_frames(&self) -> u64 {
        self.playing.iter().filter_map(Playing::left).max().unwrap_or(0)
    }

    pub(crate) fn is_endless(&self) -> bool {
        self.playing.iter().any(|it| it.frames.is_none())
    }

    pub(crate) fn cues(&self) -> impl Iterator<Item = Cue> {
        self.playing.iter().map(|Playing { cue, played, .. }| Cue {
            played: Some(*played as f64 / FRAMES_PER_SECOND as f64),
            volume: cue.volume * self.volume,
            ..cue.clone()
        })
    }
}

/// Draws the sign that stands for a sound, in a picture's corner.
pub(crate) fn draw_sound_sign(picture: &mut Canvas) {
    let sign = Rect::new(picture.width() - 36, picture.height() - 36, 32, 32);
    picture.ellipse(sign, None, Colour::INK);
    picture.ellipse(sign.inset(2), None, Colour::YELLOW);
    picture.text("♫", sign.x + 8, sign.y + 1, Font::new(Face::Retro, 32), Colour::INK);
}
