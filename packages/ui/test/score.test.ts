import { expect, test } from 'vitest';
import { strokesOf } from '../src/music/score.ts';

test('a note lasts until the next note or rest, and bar lines take no time', () => {
  const strokes = strokesOf({ instrument: 'flute', step: 1, notes: 'A4 - | - . -\n C4+Eb4 x' });
  expect(strokes).toEqual([
    { pitches: ['A4'], length: 3 },
    ...Array(4).fill(undefined),
    { pitches: ['C4', 'Eb4'], length: 1 },
    { pitches: ['A1'], length: 1 },
  ]);
});

test.each([
  [{ instrument: 'flute', notes: 'A4 H4' }, '"H4" is no note'],
  [{ instrument: 'flut', notes: 'A4' }, 'no instrument "flut"'],
  [{ instrument: 'pad', notes: 'A4', step: 0.5 }, 'A step of 0.5'],
])('%o is refused', (voice, message) => {
  expect(() => strokesOf(voice as never)).toThrow(message);
});
