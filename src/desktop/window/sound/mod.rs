//! The loudspeaker. A thread opens it at the first note and gives it back after a silence, so the
//! window never waits for a device, and a program with no sound never touches one.

#[cfg(any(windows, target_os = "macos", feature = "alsa"))]
mod device;
#[cfg(all(unix, not(target_os = "macos")))]
mod pipe;
mod voice;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::studio::Sound;
use voice::Voice;

/// Plays a voice until it has long been silent. It gives `None` if it cannot, or no longer can.
type Output = fn(&SharedVoice) -> Option<()>;

/// In the order in which they are tried.
const OUTPUTS: &[Output] = &[
    #[cfg(any(windows, target_os = "macos", feature = "alsa"))]
    device::play,
    #[cfg(all(unix, not(target_os = "macos")))]
    pipe::play,
];

/// Where nothing plays, notes are dropped for this long before the next try.
const RETRY_AFTER: Duration = Duration::from_secs(3);

/// Enough for a note's fade to get through the device's buffer.
const LAST_FADE: Duration = Duration::from_millis(200);

#[derive(Clone, Default)]
struct SharedVoice(Arc<Mutex<Voice>>);

impl SharedVoice {
    /// Nobody holds it while waiting for a device.
    fn lock(&self) -> MutexGuard<'_, Voice> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
pub(super) struct Speaker {
    voice: SharedVoice,
    thread: Option<JoinHandle<()>>,
}

impl Speaker {
    /// It is called in every frame.
    pub(super) fn obey(&mut self, sound: Sound) {
        self.voice.lock().obey(sound);
        if self.thread.as_ref().is_none_or(JoinHandle::is_finished)
            && self.voice.lock().is_sounding()
        {
            let voice = self.voice.clone();
            self.thread = thread::Builder::new().spawn(move || play(&voice)).ok();
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.voice.lock().obey(Sound::Stop);
        if self.voice.lock().is_sounding() {
            thread::sleep(LAST_FADE);
        }
    }
}

fn play(voice: &SharedVoice) {
    if OUTPUTS.iter().find_map(|output| output(voice)).is_none() {
        thread::sleep(RETRY_AFTER);
        *voice.lock() = Voice::default();
    }
}
