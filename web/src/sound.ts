// Plays the samples that the module mixes.

/** In seconds. Less would leave gaps after a slow frame, and more would make a shot sound late. */
const AHEAD = 0.08;
/** The least that is mixed at a time, in seconds. */
const PIECE = 0.02;
/** For the samples that nobody can hear yet. */
const IDLE_RATE = 1000;

export type Mix = (count: number, rate: number) => Float32Array<ArrayBuffer> | undefined;

let context: AudioContext | undefined;
/** In the context's samples: where those that have been queued end. */
let queued = 0;

/** A browser lets sound begin only within a gesture. */
export function allowSound(): void {
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(console.warn);
}

/** Called in each frame while something sounds. `elapsed` is in milliseconds. */
export function feed(mix: Mix, elapsed: number): void {
  if (context?.state !== "running") {
    mix(Math.ceil(Math.min(elapsed / 1000, 1) * IDLE_RATE), IDLE_RATE);
    return;
  }
  const { currentTime, sampleRate } = context;
  queued = Math.max(queued, Math.ceil((currentTime + PIECE / 2) * sampleRate));
  const length = Math.floor((currentTime + AHEAD + PIECE) * sampleRate) - queued;
  const samples = length >= PIECE * sampleRate ? mix(length, sampleRate) : undefined;
  if (!samples) return;
  const buffer = new AudioBuffer({ length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(queued / sampleRate);
  queued += length;
}
