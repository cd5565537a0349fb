import { Filter, FMSynth, MembraneSynth, NoiseSynth, PolySynth, Synth } from 'tone';
import type { ToneAudioNode } from 'tone';
import type { Instrument } from './score.ts';

export interface Player {
  /** From the source to the output. */
  readonly nodes: readonly ToneAudioNode[];
  play(pitches: readonly string[], seconds: number, at: number, velocity: number): void;
}

type Envelope = Record<'attack' | 'decay' | 'sustain' | 'release', number>;

const envelopeOf = (attack: number, decay: number, sustain: number, release: number): Envelope => ({
  attack,
  decay,
  sustain,
  release,
});

function pitched(synth: PolySynth, cutoff: number): Player {
  return {
    nodes: [synth, new Filter(cutoff, 'lowpass')],
    play: (pitches, ...rest) => void synth.triggerAttackRelease([...pitches], ...rest),
  };
}

/** `partials` are the strengths of the harmonics. */
function harmonic(partials: number[], envelope: Envelope, volume: number, cutoff: number): Player {
  const oscillator = { type: 'custom', partials } as const;
  return pitched(new PolySynth(Synth, { oscillator, envelope, volume }), cutoff);
}

function noise(decay: number, volume: number, filter: Filter): Player {
  const synth = new NoiseSynth({ envelope: envelopeOf(0.002, decay, 0, 0.03), volume });
  return {
    nodes: [synth, filter],
    play: (_pitches, _seconds, ...rest) => void synth.triggerAttackRelease(decay, ...rest),
  };
}

/** Each makes the nodes of one voice, at its usual level plus `db`. */
export const PLAYERS: Readonly<Record<Instrument, (db: number) => Player>> = {
  pluck: (db) =>
    harmonic([1, 0.55, 0.4, 0.18, 0.12, 0.05], envelopeOf(0.004, 1.1, 0, 0.6), db - 11, 3200),
  flute: (db) => harmonic([1, 0.22, 0.1, 0.03], envelopeOf(0.09, 0.3, 0.7, 0.35), db - 17, 2600),
  pad: (db) =>
    harmonic([1, 0.5, 0.33, 0.25, 0.2, 0.16], envelopeOf(0.9, 1, 0.7, 1.6), db - 26, 1000),
  chip: (db) =>
    harmonic(
      [1, 0.7, 0.33, 0, 0.2, 0.23, 0.14],
      envelopeOf(0.005, 0.15, 0.45, 0.06),
      db - 18,
      4200,
    ),
  // Its overtones carry it on a phone's speaker.
  bass: (db) => harmonic([1, 0.6, 0.3, 0.15], envelopeOf(0.008, 0.3, 0.5, 0.12), db - 15, 800),
  bell: (db) =>
    pitched(
      new PolySynth(FMSynth, {
        harmonicity: 3.5,
        modulationIndex: 4,
        modulation: { type: 'sine' },
        envelope: envelopeOf(0.003, 3.5, 0, 2.5),
        modulationEnvelope: envelopeOf(0.003, 1.4, 0, 1),
        volume: db - 5,
      }),
      4000,
    ),
  drum(db) {
    const envelope = envelopeOf(0.002, 0.32, 0, 0.2);
    const synth = new MembraneSynth({ octaves: 3, pitchDecay: 0.04, envelope, volume: db - 10 });
    return {
      nodes: [synth],
      play: ([pitch], ...rest) => void synth.triggerAttackRelease(pitch as string, ...rest),
    };
  },
  snare: (db) => noise(0.14, db - 13, new Filter(1900, 'bandpass')),
  hat: (db) => noise(0.04, db - 26, new Filter(7000, 'highpass')),
};
