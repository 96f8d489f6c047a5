//! Beeps and tones, of which one sounds at a time.

use std::f64::consts::TAU;
use std::ops::Range;

use super::wave::FADE;

/// A share of the full scale; a classroom has thirty of these.
const LOUDNESS: f64 = 0.25;

/// In hertz. Any other pitch is a rest.
const AUDIBLE: Range<f64> = 16.0..20_000.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Note {
    /// In hertz.
    pub(crate) pitch: f64,
    pub(crate) seconds: f64,
}

impl Note {
    pub(crate) const BEEP: Self = Self { pitch: 880.0, seconds: 0.15 };
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum ToneOrder {
    /// A note takes the place of any that is sounding.
    Start(Note),
    Unchanged,
    #[default]
    Stop,
}

#[derive(Debug, Default)]
pub(super) struct Voice {
    /// The latest note, with its length cut if it was interrupted.
    note: Note,
    /// The seconds since it began.
    time: f64,
    /// What begins when it has faded out.
    next: Option<Note>,
}

impl Voice {
    pub(super) fn obey(&mut self, order: ToneOrder) {
        match order {
            ToneOrder::Unchanged => {}
            ToneOrder::Start(note) => {
                self.note.seconds = self.note.seconds.min(self.time + FADE);
                self.next = Some(note);
            }
            // A beep rings out, or one just before a breakpoint would never be heard.
            ToneOrder::Stop => {
                let beep = Note::BEEP.seconds;
                self.note.seconds = self.note.seconds.min((self.time + FADE).max(beep));
                self.next.iter_mut().for_each(|next| next.seconds = next.seconds.min(beep));
            }
        }
    }

    pub(super) fn is_sounding(&self) -> bool {
        self.next.is_some() || self.time < self.note.seconds
    }

    /// The next sample, from -1 to 1, at `rate` samples a second.
    pub(super) fn sample(&mut self, rate: u32) -> f32 {
        if let Some(next) = self.next.take_if(|_| self.time >= self.note.seconds) {
            (self.note, self.time) = (next, 0.0);
        }
        let (Note { pitch, seconds }, time) = (self.note, self.time);
        self.time += 1.0 / f64::from(rate);
        // Above half the rate, a wave would come out as a lower one.
        if time >= seconds || !AUDIBLE.contains(&pitch) || 2.0 * pitch >= f64::from(rate) {
            return 0.0;
        }
        let fade = (time.min(seconds - time) / FADE).min(1.0);
        (LOUDNESS * fade * (TAU * pitch * time).sin()) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: u32 = 48_000;

    /// The samples while each sound is followed by so many milliseconds.
    fn heard(rate: u32, sounds: &[(ToneOrder, u32)]) -> Vec<f32> {
        let (mut voice, mut samples) = (Voice::default(), Vec::new());
        for (sound, milliseconds) in sounds {
            voice.obey(*sound);
            samples.extend((0..rate * milliseconds / 1000).map(|_| voice.sample(rate)));
        }
        samples
    }

    fn start(pitch: f64, seconds: f64) -> ToneOrder {
        ToneOrder::Start(Note { pitch, seconds })
    }

    fn waves(samples: &[f32]) -> usize {
        samples.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count()
    }

    fn milliseconds(samples: &[f32], rate: u32) -> u32 {
        let last = samples.iter().rposition(|sample| *sample != 0.0).unwrap_or(0);
        (last as f64 * 1000.0 / f64::from(rate)).round() as u32
    }

    #[test]
    fn a_note_has_its_pitch_and_its_length_at_any_rate() {
        for rate in [22_050, 44_100, 48_000, 96_000] {
            for (pitch, count) in [(110.0, 55), (440.0, 220), (4186.0, 2093)] {
                let samples = heard(rate, &[(start(pitch, 0.5), 700)]);
                assert_eq!((waves(&samples), milliseconds(&samples, rate)), (count, 500));
            }
        }
    }

    #[test]
    fn no_start_end_or_interruption_is_steeper_than_the_wave() {
        let steepest = (LOUDNESS * (TAU * 203.0 + 1.0 / FADE) / f64::from(RATE)) as f32;
        for gap in 0..12 {
            let sounds = [
                (start(203.0, 1.0), gap),
                (start(131.0, 0.007), gap),
                (start(197.0, 9.0), 200 + gap),
                (ToneOrder::Stop, gap),
                (start(101.0, 0.033), 50),
            ];
            let samples = [&[0.0], &heard(RATE, &sounds)[..]].concat();
            assert!(samples.windows(2).all(|pair| (pair[1] - pair[0]).abs() <= steepest), "{gap}");
            assert!(samples.iter().any(|sample| *sample > 0.2));
        }
    }

    #[test]
    fn stopping_ends_a_long_tone_and_lets_a_beep_ring_out() {
        let length = |note, played| {
            milliseconds(&heard(RATE, &[(note, played), (ToneOrder::Stop, 1000)]), RATE)
        };
        assert_eq!(length(start(440.0, 60.0), 400), 405);
        assert_eq!(length(start(440.0, 60.0), 0), 150);
        assert_eq!(length(ToneOrder::Start(Note::BEEP), 20), 150);
    }

    #[test]
    fn a_pitch_that_cannot_be_heard_is_a_rest() {
        for pitch in [0.0, 1.0, 12_000.0, 1e300, f64::INFINITY, f64::NAN] {
            assert!(heard(22_050, &[(start(pitch, 1.0), 50)]).iter().all(|sample| *sample == 0.0));
        }
    }
}
