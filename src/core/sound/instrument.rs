//! What a tune is played on.

use super::wave::Wave::{Noise, Sine, Square, Triangle};
use super::wave::edges;
use crate::core::locale::{Language, Words};

/// In seconds. A note ends this much early, so that two of one pitch are heard as two.
const BREATH: f64 = 0.03;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Instrument {
    #[default]
    Piano,
    Flute,
    Guitar,
    Bass,
    Bells,
    /// Notes below C4 are a bass drum, those from C5 on a cymbal, and the others a snare.
    Drums,
    Chip,
}

impl Instrument {
    pub(crate) const ALL: [Self; 7] =
        [Self::Piano, Self::Flute, Self::Guitar, Self::Bass, Self::Bells, Self::Drums, Self::Chip];

    pub(crate) fn id(self) -> &'static str {
        ["piano", "flute", "guitar", "bass", "bells", "drums", "chip"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let id = Words::named("instruments", name)?;
        Self::ALL.into_iter().find(|instrument| instrument.id() == id)
    }

    pub(crate) fn name(self, language: Language) -> &'static str {
        Words::of(language).names("instruments", self.id())[0]
    }

    /// `pitch` is in semitones, with 69 for A4 as in MIDI.
    pub(super) fn sample(self, pitch: u8, time: f64, length: f64) -> f64 {
        let phase = 440.0 * libm::exp2((f64::from(pitch) - 69.0) / 12.0) * time;
        let fading = |rate: f64| 1.0 / ((1.0 + rate * time) * (1.0 + rate * time));
        // Each is a multiple of the pitch, its loudness, and how fast that fades.
        let partials = |partials: &[(f64, f64, f64)]| {
            partials
                .iter()
                .map(|(times, loud, rate)| loud * fading(*rate) * Sine.at(times * phase))
                .sum()
        };
        let wave: f64 = match self {
            Self::Piano => partials(&[(1.0, 0.6, 1.2), (2.0, 0.27, 2.0), (3.0, 0.13, 4.0)]),
            Self::Flute => {
                let phase = phase + 0.12 * (1.0 + Sine.at(5.0 * time));
                (0.6 * Sine.at(phase) + 0.1 * Sine.at(2.0 * phase)) * (time / 0.04).min(1.0)
            }
            Self::Guitar => {
                partials(&[(1.0, 0.4, 2.0), (2.0, 0.3, 3.0), (3.0, 0.2, 5.0), (5.0, 0.1, 9.0)])
            }
            Self::Bass => 0.7 * fading(0.7) * Triangle.at(phase) + partials(&[(2.0, 0.3, 3.0)]),
            Self::Bells => partials(&[(1.0, 0.6, 1.5), (4.0, 0.25, 6.0), (6.8, 0.12, 14.0)]),
            Self::Drums => match pitch {
                ..60 => fading(12.0) * Sine.at(55.0 * time + 3.0 * (1.0 - fading(20.0))),
                60..72 => {
                    fading(18.0) * (0.7 * Noise.at(7000.0 * time) + 0.3 * Sine.at(190.0 * time))
                }
                _ => 0.25 * fading(45.0) * (Noise.at(15_000.0 * time) - Noise.at(4000.0 * time)),
            },
            Self::Chip => 0.8 * fading(0.4) * Square.at(phase),
        };
        wave * edges(time, length - BREATH.min(length / 4.0))
    }
}
