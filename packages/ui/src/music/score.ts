import { didYouMean, refuse } from '@game/kernel';

export const INSTRUMENTS = [
  ...(['pluck', 'bell', 'flute', 'pad', 'chip', 'bass'] as const),
  ...(['drum', 'snare', 'hat'] as const),
] as const;

export type Instrument = (typeof INSTRUMENTS)[number];

export interface Voice {
  readonly instrument: Instrument;
  /**
   * Steps, set apart by spaces: a note such as `F#4`, a chord such as `A3+E4`, `-` to hold, `.` to rest,
   * or `x` for a stroke of a drum. `|` only helps the reader. They loop, whatever the other voices' length.
   */
  readonly notes: string;
  /** The length of a step, in sixteenth notes. The default is 2. */
  readonly step?: number;
  /** In decibels, from the instrument's usual level. */
  readonly volume?: number;
}

export interface Score {
  /** Quarter notes a minute. */
  readonly tempo: number;
  /** How much of the sound is the room's, from 0 to 1. */
  readonly reverb?: number;
  readonly voices: readonly Voice[];
}

export interface Stroke {
  readonly pitches: readonly string[];
  /** In sixteenth notes. */
  length: number;
}

const PITCH = /^[A-G][#b]?\d$/;
const DRUM_PITCH = 'A1';

/** For each sixteenth note, what begins on it. Throws an `InputError`. */
export function strokesOf({ instrument, notes, step = 2 }: Voice): (Stroke | undefined)[] {
  if (!INSTRUMENTS.includes(instrument))
    refuse(`There is no instrument "${instrument}".`, didYouMean(instrument, INSTRUMENTS));
  if (!Number.isInteger(step) || step < 1 || step > 64)
    refuse(
      `A step of ${step} sixteenth notes is not possible.`,
      'Use a whole number from 1 to 64.',
    );
  let held: Stroke | undefined;
  return (notes.match(/[^\s|]+/g) ?? ['.']).flatMap((word) => {
    const rests = Array<undefined>(step - 1).fill(undefined);
    if (word === '-' && held) held.length += step;
    if (word === '.') held = undefined;
    if (word === '-' || word === '.') return [undefined, ...rests];
    const pitches = word === 'x' ? [DRUM_PITCH] : word.split('+');
    if (!pitches.every((pitch) => PITCH.test(pitch)))
      refuse(`"${word}" is no note.`, 'Write a letter, # or b if needed, and an octave: F#4.');
    return [(held = { pitches, length: step }), ...rests];
  });
}
