import type { Soundtrack } from './effects/music.ts';
import type { Score } from './music/score.ts';

export type { Score, Voice } from './music/score.ts';

/** Makes a soundtrack of a score for each cue. Rejects with an `InputError` for a score that cannot be read. */
export async function synthesize(scores: Readonly<Record<string, Score>>): Promise<Soundtrack> {
  // Tone.js opens an audio context when imported, and has no CommonJS build.
  return (await import('./music/synthesizer.ts')).soundtrackOf(scores);
}
