//! The shapes of waves. A phase counts whole waves, and a value is from -1 to 1.

/// In seconds. A wave that starts or stops any faster clicks.
pub(super) const FADE: f64 = 0.005;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    /// A new random level in each wave, so that the pitch is its colour.
    Noise,
}

impl Wave {
    pub(super) fn at(self, phase: f64) -> f64 {
        let (waves, part) = (phase as u64, phase - (phase as u64) as f64);
        match self {
            // Two parabolas, corrected to a thousandth, take a fraction of a real sine's time.
            Self::Sine => {
                let x = 1.0 - 2.0 * part;
                let rough = 4.0 * x * (1.0 - x.abs());
                rough + 0.225 * rough * (rough.abs() - 1.0)
            }
            Self::Triangle => 1.0 - 4.0 * (part - 0.5).abs(),
            // These two are much louder to the ear.
            Self::Square => 0.5 * (8.0 * Self::Sine.at(phase)).clamp(-1.0, 1.0),
            Self::Saw => 0.6 * (2.0 * part - 1.0),
            Self::Noise => {
                let level = |wave: u64| {
                    let bits = xxhash_rust::xxh3::xxh3_64(&wave.to_le_bytes());
                    f64::from(bits as i32) / f64::from(i32::MAX)
                };
                level(waves) * (1.0 - part) + level(waves + 1) * part
            }
        }
    }
}

/// The share of its loudness that a sound of a length has, so that neither end clicks.
pub(super) fn edges(time: f64, length: f64) -> f64 {
    (time.min(length - time) / FADE).clamp(0.0, 1.0)
}
