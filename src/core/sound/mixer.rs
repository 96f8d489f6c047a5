//! Makes the samples of all that should be heard. It has no clock and no device.

use super::Clip;
use super::tone::{ToneOrder, Voice};
use super::wave::FADE;

/// A share of the full scale; a classroom has thirty loudspeakers.
const LOUDNESS: f64 = 0.3;

/// In seconds. Frames never come evenly, so a sound keeps its own time while it is this close to
/// the run's. For the same reason one that has so little left is not cut off.
const SLACK: f64 = 0.25;

/// What the loudspeaker is to do after a frame of the window. The default is silence.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sound {
    pub(crate) tone: ToneOrder,
    /// All the clips that should be sounding now.
    pub(crate) cues: Vec<Cue>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cue {
    /// The same for as long as it plays.
    pub(crate) number: u64,
    pub(crate) clip: Clip,
    /// For how many seconds it is played, over and over if need be.
    pub(crate) seconds: f64,
    /// How many of them have gone by. With none, it starts from its beginning and keeps its own time.
    pub(crate) played: Option<f64>,
    /// From 0 to 1.
    pub(crate) volume: f64,
}

#[derive(Debug)]
struct Track {
    cue: Cue,
    time: f64,
    /// That of the clip, once round.
    length: f64,
    /// It follows the cue's gently, since a step would click.
    volume: f64,
    is_dropped: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Mixer {
    voice: Voice,
    tracks: Vec<Track>,
    /// The seconds since anything was heard.
    silence: f64,
}

impl Track {
    fn is_for(&self, cue: &Cue) -> bool {
        !self.is_dropped
            && (self.cue.number, self.cue.seconds) == (cue.number, cue.seconds)
            && cue.played.is_none_or(|played| (played - self.time).abs() <= SLACK)
    }

    fn is_sounding(&self) -> bool {
        self.time < self.cue.seconds && (self.volume > 0.0 || !self.is_dropped)
    }
}

impl Mixer {
    pub(crate) fn obey(&mut self, Sound { tone, mut cues }: Sound) {
        self.voice.obey(tone);
        for track in &mut self.tracks {
            match cues.iter().position(|cue| track.is_for(cue)) {
                Some(index) => track.cue = cues.swap_remove(index),
                None => track.is_dropped = true,
            }
            if track.is_dropped && track.cue.seconds - track.time > SLACK {
                track.cue.volume = 0.0;
            }
        }
        // With no device nothing takes samples, so nothing would ever fade out.
        let mut spare = self.tracks.len().saturating_sub(64);
        self.tracks.retain(|track| {
            let is_spare = track.is_dropped && spare > 0;
            spare -= usize::from(is_spare);
            !is_spare && (!track.is_dropped || track.is_sounding())
        });
        self.tracks.extend(cues.into_iter().map(|cue| {
            let time = cue.played.filter(|played| *played > SLACK / 2.0).unwrap_or(0.0);
            let volume = if time == 0.0 { cue.volume } else { 0.0 };
            Track { time, length: cue.clip.seconds(), volume, is_dropped: false, cue }
        }));
    }

    pub(crate) fn is_sounding(&self) -> bool {
        self.voice.is_sounding() || self.tracks.iter().any(Track::is_sounding)
    }

    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page keeps its device"))]
    pub(crate) fn has_been_silent_for(&self, seconds: f64) -> bool {
        self.silence > seconds && !self.is_sounding()
    }

    /// The next sample, from -1 to 1, at `rate` samples a second.
    pub(crate) fn sample(&mut self, rate: u32) -> f32 {
        let step = 1.0 / f64::from(rate);
        self.silence = if self.is_sounding() { 0.0 } else { self.silence + step };
        let mut sum = 0.0;
        for track in self.tracks.iter_mut().filter(|track| track.is_sounding()) {
            track.volume += (track.cue.volume - track.volume).clamp(-step / FADE, step / FADE);
            sum += track.volume * track.cue.clip.sample(track.time % track.length);
            track.time += step;
        }
        // Many at once are squeezed together, and not cut off.
        let sum = LOUDNESS * sum;
        self.voice.sample(rate) + (0.7 * sum / (0.49 + sum * sum).sqrt()) as f32
    }
}
