//! What is heard of a run.

use std::time::Duration;

use super::Debugger;
use crate::core::sound::{Cue, Note, Sound, ToneOrder};
use crate::core::stage::FRAMES_PER_SECOND;

/// How long a tone's sign stays at least, in real time whatever the speed of playing.
const SOUND_SIGN: Duration = Duration::from_secs(1);

/// In seconds. At any speed but real time a longer sound would not keep up with the run, and is silent.
const LONGEST_EFFECT: f64 = 2.0;

impl Debugger {
    /// Follows what playing has done, and says whether the sign has come or gone.
    pub(super) fn listen(&mut self, was_playing: bool, elapsed: Duration) -> bool {
        let is_at_end = self.session.progress().is_none() && self.session.run().is_over();
        self.rings_out = is_at_end && (self.rings_out || was_playing);
        if !is_at_end && !was_playing {
            self.tone = ToneOrder::Stop;
        }
        let had_sign = !self.sound_sign.is_zero();
        self.sound_sign = self.sound_sign.saturating_sub(elapsed);
        if let Some(tone) = self.session.sounded.take() {
            let seconds = tone.frames as f64 / FRAMES_PER_SECOND as f64 / self.speed();
            (self.tone, self.sound_sign) =
                (ToneOrder::Start(Note { pitch: tone.pitch, seconds }), SOUND_SIGN);
        }
        had_sign == self.sound_sign.is_zero()
    }

    pub(in crate::studio) fn sound(&mut self) -> Sound {
        let (is_playing, is_real_time) = (self.session.is_playing(), self.speed() == 1.0);
        let heard = |cue: Cue| match () {
            () if is_playing && is_real_time => Some(cue),
            () if is_playing && cue.seconds > LONGEST_EFFECT => None,
            // So `sound "lose"` is heard before a `stop`.
            () => (is_playing || self.rings_out && cue.seconds.is_finite())
                .then_some(Cue { played: None, ..cue }),
        };
        let cues = self.session.run().stage().audio.cues().filter_map(heard).collect();
        Sound { tone: std::mem::replace(&mut self.tone, ToneOrder::Unchanged), cues }
    }
}
