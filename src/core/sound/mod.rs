//! Sounds as functions of time: tones, named effects, tunes and recordings, and their mixer. A
//! sound's length is known without playing it, so no run depends on a device.

mod effects;
mod instrument;
mod mixer;
mod recorded;
mod tone;
mod tune;
mod vorbis;
mod wave;

pub(crate) use effects::Effect;
pub(crate) use instrument::Instrument;
pub(crate) use mixer::{Cue, Mixer, Sound};
pub(crate) use recorded::{Recorded, SOUND_ENDINGS};
pub(crate) use tone::{Note, ToneOrder};
pub(crate) use tune::{Chord, Tune};

use std::sync::Arc;

/// In beats a minute.
pub(crate) const USUAL_TEMPO: f64 = 120.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Clip {
    Effect(Effect),
    /// With its tempo.
    Tune(Arc<Tune>, Instrument, f64),
    Recorded(Arc<Recorded>),
}

impl Clip {
    pub(crate) fn seconds(&self) -> f64 {
        match self {
            Self::Effect(effect) => effect.seconds(),
            Self::Tune(tune, _, tempo) => tune.beats() * 60.0 / tempo,
            Self::Recorded(recorded) => recorded.seconds(),
        }
    }

    /// From -1 to 1, or a little more in a chord.
    pub(crate) fn sample(&self, time: f64) -> f64 {
        match self {
            Self::Effect(effect) => effect.sample(time),
            Self::Tune(tune, instrument, tempo) => {
                let beat = 60.0 / tempo;
                let Some((start, chord)) = tune.chord_at(time / beat) else { return 0.0 };
                let (time, length) = (time - start * beat, chord.beats * beat);
                let notes =
                    chord.pitches.iter().map(|pitch| instrument.sample(*pitch, time, length));
                notes.sum::<f64>() / (chord.pitches.len().max(1) as f64).sqrt()
            }
            Self::Recorded(recorded) => recorded.sample(time),
        }
    }
}

#[cfg(test)]
mod tests;
