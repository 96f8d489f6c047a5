// One sine tone at a time, as on the desktop.

const LOUDNESS = 0.25;
/** In seconds. A tone that begins or ends at once clicks. */
const FADE = 0.005;

let context: AudioContext | undefined;
let playing: GainNode | undefined;

/** A browser lets sound begin only within a gesture. */
export function allowSound(): void {
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(console.warn);
}

export function sound(pitch: number, seconds: number): void {
  if (context?.state !== "running") return;
  const now = context.currentTime;
  playing?.gain.cancelScheduledValues(now).setTargetAtTime(0, now, FADE);
  playing = undefined;
  if (pitch === 0) return;
  playing = new GainNode(context, { gain: 0 });
  playing.gain.setTargetAtTime(LOUDNESS, now, FADE).setTargetAtTime(0, now + seconds, FADE);
  const tone = new OscillatorNode(context, { frequency: pitch });
  tone.connect(playing).connect(context.destination);
  tone.start(now);
  tone.stop(now + seconds + 10 * FADE);
}
