//! The named sounds. Each is a few sweeps of a wave, one after another.

use super::wave::Wave::{self, Noise, Saw, Sine, Square, Triangle};
use super::wave::edges;
use crate::core::locale::{Language, Words};

/// The wave, its first and its last pitch in hertz, its milliseconds, and how much of its loudness
/// is left at the end, in per cent.
type Sweep = (Wave, u16, u16, u16, u8);

#[rustfmt::skip]
const EFFECTS: &[(&str, &[Sweep])] = &[
    ("jump", &[(Square, 220, 660, 180, 30)]),
    ("coin", &[(Square, 988, 988, 70, 100), (Square, 1480, 1480, 240, 0)]),
    ("shot", &[(Noise, 6000, 3000, 30, 70), (Square, 700, 120, 130, 0)]),
    ("laser", &[(Saw, 1900, 200, 260, 10)]),
    ("explosion", &[(Noise, 2400, 700, 90, 100), (Noise, 700, 90, 700, 0)]),
    ("hit", &[(Noise, 1800, 900, 40, 80), (Square, 190, 70, 140, 0)]),
    ("pop", &[(Sine, 320, 1100, 60, 40)]),
    ("bounce", &[(Sine, 330, 140, 50, 100), (Triangle, 140, 420, 170, 0)]),
    ("eat", &[(Triangle, 420, 180, 70, 60), (Triangle, 200, 520, 90, 20)]),
    ("step", &[(Noise, 650, 250, 70, 0)]),
    ("knock", &[(Triangle, 210, 110, 130, 0), (Triangle, 210, 110, 130, 0), (Triangle, 230, 110, 150, 0)]),
    ("tick", &[(Square, 1900, 1500, 25, 0)]),
    ("correct", &[(Triangle, 659, 659, 110, 70), (Triangle, 880, 880, 320, 0)]),
    ("wrong", &[(Saw, 196, 190, 160, 80), (Saw, 147, 139, 340, 10)]),
    ("win", &[
        (Square, 523, 523, 120, 60), (Square, 659, 659, 120, 60), (Square, 784, 784, 120, 60),
        (Square, 1047, 1047, 220, 50), (Square, 880, 880, 120, 60), (Square, 1047, 1047, 550, 0),
    ]),
    ("lose", &[
        (Triangle, 392, 380, 260, 50), (Triangle, 349, 338, 260, 50), (Triangle, 311, 301, 260, 50),
        (Triangle, 262, 196, 650, 0),
    ]),
    ("power_up", &[(Square, 262, 523, 110, 80), (Square, 330, 659, 110, 80), (Square, 392, 1047, 220, 10)]),
    ("magic", &[
        (Sine, 1047, 1047, 60, 50), (Sine, 1319, 1319, 60, 50), (Sine, 1568, 1568, 60, 50),
        (Sine, 1976, 1976, 60, 50), (Sine, 1568, 1568, 60, 50), (Sine, 2093, 2093, 60, 50),
        (Sine, 2637, 2637, 380, 0),
    ]),
    ("bell", &[(Sine, 1319, 1319, 380, 15), (Sine, 1047, 1047, 800, 0)]),
    ("alarm", &[(Square, 600, 950, 280, 100), (Square, 950, 600, 280, 100), (Square, 600, 950, 280, 60)]),
    ("splash", &[(Sine, 250, 750, 60, 60), (Noise, 7000, 2200, 480, 0)]),
    ("bubbles", &[(Sine, 300, 700, 80, 10), (Sine, 420, 950, 70, 10), (Sine, 350, 820, 90, 10), (Sine, 520, 1200, 70, 0)]),
    ("wind", &[(Noise, 400, 1700, 450, 100), (Noise, 1700, 350, 750, 0)]),
    ("bird", &[(Sine, 2300, 3500, 70, 30), (Sine, 2300, 3500, 70, 30), (Sine, 3600, 2400, 160, 0)]),
    ("frog", &[(Saw, 70, 105, 150, 50), (Sine, 0, 0, 70, 0), (Saw, 80, 125, 200, 20)]),
    ("ghost", &[(Sine, 300, 520, 380, 100), (Sine, 520, 380, 260, 90), (Sine, 380, 470, 240, 90), (Sine, 470, 240, 520, 0)]),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Effect(usize);

impl Effect {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..EFFECTS.len()).map(Self)
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let id = Words::named("sounds", name)?;
        Self::all().find(|effect| EFFECTS[effect.0].0 == id)
    }

    pub(crate) fn name(self, language: Language) -> &'static str {
        Words::of(language).names("sounds", EFFECTS[self.0].0)[0]
    }

    pub(super) fn seconds(self) -> f64 {
        EFFECTS[self.0].1.iter().map(|sweep| f64::from(sweep.3)).sum::<f64>() / 1000.0
    }

    pub(super) fn sample(self, mut time: f64) -> f64 {
        for &(wave, first, last, milliseconds, left) in EFFECTS[self.0].1 {
            let (first, last, length) =
                (f64::from(first), f64::from(last), f64::from(milliseconds) / 1000.0);
            if time < length {
                let (done, left) = (time / length, f64::from(left) / 100.0);
                let loudness = left + (1.0 - left) * (1.0 - done) * (1.0 - done);
                let phase = time * (first + (last - first) * done / 2.0);
                return wave.at(phase) * loudness * edges(time, length);
            }
            time -= length;
        }
        0.0
    }
}
