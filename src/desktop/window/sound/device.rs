//! Plays through the system's own sound library.

use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};

use super::{LINGER, SharedMixer};

const LOOKS_APART: Duration = Duration::from_secs(1);

pub(super) fn play(mixer: &SharedMixer) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?;
    let open = match config.sample_format() {
        SampleFormat::I16 => open::<i16>,
        SampleFormat::I32 => open::<i32>,
        _ => open::<f32>,
    };
    let (lost, losses) = channel();
    let stream = open(&device, config.into(), mixer.clone(), lost)?;
    stream.play().ok()?;
    while losses.recv_timeout(LOOKS_APART) == Err(RecvTimeoutError::Timeout) {
        if mixer.lock().has_been_silent_for(LINGER) {
            return Some(());
        }
    }
    None
}

/// `lost` hears of a device that has gone, such as unplugged headphones.
fn open<Sample: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    mixer: SharedMixer,
    lost: Sender<()>,
) -> Option<Stream> {
    let (rate, channels) = (config.sample_rate, usize::from(config.channels).max(1));
    let fill = move |samples: &mut [Sample], _: &_| {
        let mut mixer = mixer.lock();
        for moment in samples.chunks_mut(channels) {
            moment.fill(Sample::from_sample(mixer.sample(rate)));
        }
    };
    let fail = move |error: cpal::Error| {
        use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
        if !matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun) {
            _ = lost.send(());
        }
    };
    device.build_output_stream(config, fill, fail, None).ok()
}
