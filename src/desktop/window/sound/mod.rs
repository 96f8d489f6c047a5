//! The loudspeaker. A thread opens it at the first note and gives it back after a silence, so the
//! window never waits for a device, and a program with no sound never touches one.

#[cfg(any(windows, target_os = "macos", feature = "alsa"))]
mod device;
#[cfg(all(unix, not(target_os = "macos")))]
mod pipe;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::core::sound::{Mixer, Sound};

/// Plays until it has long been silent. It gives `None` if it cannot, or no longer can.
type Output = fn(&SharedMixer) -> Option<()>;

/// In the order in which they are tried.
const OUTPUTS: &[Output] = &[
    #[cfg(any(windows, target_os = "macos", feature = "alsa"))]
    device::play,
    #[cfg(all(unix, not(target_os = "macos")))]
    pipe::play,
];

/// Where nothing plays, notes are dropped for this long before the next try.
const RETRY_AFTER: Duration = Duration::from_secs(3);

/// The seconds of silence after which the device is given back.
const LINGER: f64 = 10.0;

/// Enough for a note's fade to get through the device's buffer.
const LAST_FADE: Duration = Duration::from_millis(200);

#[derive(Clone, Default)]
struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    /// Nobody holds it while waiting for a device.
    fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
pub(super) struct Speaker {
    mixer: SharedMixer,
    thread: Option<JoinHandle<()>>,
}

impl Speaker {
    /// It is called in every frame.
    pub(super) fn obey(&mut self, sound: Sound) {
        self.mixer.lock().obey(sound);
        if self.thread.as_ref().is_none_or(JoinHandle::is_finished)
            && self.mixer.lock().is_sounding()
        {
            let mixer = self.mixer.clone();
            self.thread = thread::Builder::new().spawn(move || play(&mixer)).ok();
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.mixer.lock().obey(Sound::default());
        if self.mixer.lock().is_sounding() {
            thread::sleep(LAST_FADE);
        }
    }
}

fn play(mixer: &SharedMixer) {
    if OUTPUTS.iter().find_map(|output| output(mixer)).is_none() {
        thread::sleep(RETRY_AFTER);
        *mixer.lock() = Mixer::default();
    }
}
