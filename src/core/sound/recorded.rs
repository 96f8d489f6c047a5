//! A project's own sounds, from WAV and Ogg Vorbis files.

use std::io::Cursor;

use hound::{SampleFormat, WavReader};
use lewton::inside_ogg::OggStreamReader;

use super::vorbis::has_sane_headers;
use crate::core::locale::Message;

pub(crate) const SOUND_ENDINGS: [&str; 2] = [".wav", ".ogg"];

/// Five minutes at 48,000 a second, which take 29 MB.
const MOST_SAMPLES: usize = 5 * 60 * 48_000;

/// One channel.
#[derive(PartialEq)]
pub(crate) struct Recorded {
    /// Samples in a second.
    rate: u32,
    samples: Vec<i16>,
}

impl Recorded {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Message> {
        let read = if bytes.starts_with(b"OggS") { ogg(bytes) } else { wav(bytes) };
        match read.filter(|read| read.rate > 0) {
            Some(read) if read.samples.len() <= MOST_SAMPLES => Ok(read),
            Some(read) => {
                Err(Message::new("sound-too-long")
                    .with("seconds", MOST_SAMPLES / read.rate as usize))
            }
            None => Err(Message::new("sound-unreadable")),
        }
    }

    pub(super) fn seconds(&self) -> f64 {
        self.samples.len() as f64 / f64::from(self.rate)
    }

    pub(super) fn sample(&self, time: f64) -> f64 {
        let place = time * f64::from(self.rate);
        let (index, part) = (place as usize, place.fract());
        let at = |index| self.samples.get(index).map_or(0.0, |it| f64::from(*it) / 32_768.0);
        at(index) * (1.0 - part) + at(index.saturating_add(1)) * part
    }
}

impl std::fmt::Debug for Recorded {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Recorded({} s)", self.seconds())
    }
}

/// The mean of each moment's channels, for one moment more than the limit at most.
fn mixed(mut samples: impl Iterator<Item = i16>, channels: usize) -> Vec<i16> {
    let moment = || {
        let sum = (0..channels.max(1)).try_fold(0, |sum, _| Some(sum + i64::from(samples.next()?)));
        Some((sum? / channels.max(1) as i64) as i16)
    };
    std::iter::from_fn(moment).take(MOST_SAMPLES + 1).collect()
}

/// A file that ends early, as a recorder that was cut off leaves it, gives what it has.
fn wav(bytes: &[u8]) -> Option<Recorded> {
    let reader = WavReader::new(bytes).ok()?;
    let (format, channels) = (reader.spec(), reader.spec().channels.into());
    let samples = match format.sample_format {
        SampleFormat::Float => {
            let samples = reader.into_samples::<f32>().map_while(Result::ok);
            mixed(samples.map(|sample| (sample * 32_767.0) as i16), channels)
        }
        SampleFormat::Int => {
            let spare = 32_u16.checked_sub(format.bits_per_sample).filter(|spare| *spare < 32)?;
            let samples = reader.into_samples::<i32>().map_while(Result::ok);
            mixed(samples.map(|sample| (sample << spare >> 16) as i16), channels)
        }
    };
    (!samples.is_empty()).then_some(Recorded { rate: format.sample_rate, samples })
}

fn ogg(bytes: &[u8]) -> Option<Recorded> {
    has_sane_headers(bytes).then_some(())?;
    let mut reader = OggStreamReader::new(Cursor::new(bytes)).ok()?;
    let (rate, channels) = (reader.ident_hdr.audio_sample_rate, reader.ident_hdr.audio_channels);
    let packets = std::iter::from_fn(|| reader.read_dec_packet_itl().ok()?);
    let samples = mixed(packets.flatten(), channels.into());
    (!samples.is_empty()).then_some(Recorded { rate, samples })
}
