//! Plays through a player that the system has. Linking ALSA instead would make the build need its
//! headers, and keep the binary from starting where the library is missing.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::{LINGER, SharedMixer};

const RATE: u32 = 48_000;

/// PulseAudio's, which PipeWire serves too, and then ALSA's.
const PLAYERS: [(&str, &str); 2] = [
    ("pacat", "--raw --format=s16le --rate=48000 --channels=1 --latency-msec=60"),
    ("aplay", "-q -t raw -f S16_LE -r 48000 -c 1 --buffer-time=60000"),
];

/// Samples go out in real time, since whatever waits in the pipe would delay the next note.
const BLOCKS_A_SECOND: u32 = 100;

/// How far ahead of the clock they go, so that a busy machine leaves no gap.
const LEAD: Duration = Duration::from_millis(60);

pub(super) fn play(mixer: &SharedMixer) -> Option<()> {
    PLAYERS.iter().find_map(|(program, arguments)| {
        let mut command = Command::new(program);
        command.args(arguments.split(' ')).stdin(Stdio::piped());
        let mut player = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?;
        let fed = player.stdin.take().and_then(|pipe| feed(pipe, mixer).ok());
        _ = player.wait();
        fed
    })
}

fn feed(mut pipe: impl Write, mixer: &SharedMixer) -> io::Result<()> {
    let mut due = Instant::now();
    while !mixer.lock().has_been_silent_for(LINGER) {
        let block: Vec<u8> = {
            let mut mixer = mixer.lock();
            let mut sample = || (mixer.sample(RATE) * f32::from(i16::MAX)) as i16;
            (0..RATE / BLOCKS_A_SECOND).flat_map(|_| sample().to_le_bytes()).collect()
        };
        pipe.write_all(&block)?;
        // Time that was lost is not made up for: the player has run dry and starts afresh.
        due = due.max(Instant::now()) + Duration::from_secs(1) / BLOCKS_A_SECOND;
        thread::sleep(due.saturating_duration_since(Instant::now() + LEAD));
    }
    Ok(())
}
