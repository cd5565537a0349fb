// ChaosSaga's music, on the five notes G A B D E: a wanderer's flute, a lute and war drums.
const rest = (steps: number): string => '. '.repeat(steps);

/** For each chord of four notes, a bar of it up and back. */
function broken(...chords: string[]): string {
  const bar = (chord: string): string => {
    const [, second, third] = chord.split(' ');
    return `${chord} - ${third} ${second} ${third}`;
  };
  return chords.map(bar).join('|');
}

const [G, EM, C, D, AM] = [
  'G2 D3 G3 B3',
  'E2 B2 E3 G3',
  'C3 G3 C4 E4',
  'D3 A3 D4 E4',
  'A2 E3 A3 C4',
];

/** The road. The flute has the tune twice, and then the chimes answer it. */
const main = {
  tempo: 80,
  reverb: 0.38,
  voices: [
    {
      instrument: 'pluck',
      volume: -4,
      notes: broken(G, EM, C, D, G, EM, AM, D, C, D, G, EM, C, AM, D, G),
    },
    {
      instrument: 'pad',
      step: 16,
      volume: -1,
      notes: `G3+D4 G3+E4 - A3+D4 | G3+D4 G3+E4 A3+E4 A3+D4 | G3+E4 A3+D4 G3+D4 G3+E4 | - A3+E4 A3+D4 G3+D4`,
    },
    {
      instrument: 'flute',
      notes: `
        D5 - - E5 B4 - A4 G4 | B4 - - - - - . . | G4 - A4 B4 E5 - D5 B4 | A4 - - - - - . .
        D5 - - E5 G5 - E5 D5 | E5 - B4 - - - A4 B4 | A4 - - G4 E4 - G4 B4 | A4 - - - - - . .
        E5 - - G5 E5 - D5 E5 | A5 - - - - - G5 A5 | B5 - A5 G5 D5 - E5 G5 | E5 - - - - - . .
        E5 - G5 - E5 D5 B4 - | A4 - - B4 E5 - - - | D5 - B4 A4 E4 - A4 - | G4 - - - - - . . ${rest(128)}`,
    },
    {
      instrument: 'bell',
      step: 4,
      volume: -7,
      notes: `${rest(64)}
        B4 . D5 . | E5 . . . | G5 . E5 . | D5 . A4 . | B4 . D5 G5 | E5 . . . | E5 . A4 . | D5 . . .
        G5 . E5 . | A5 . . . | G5 . D5 . | B4 . E5 . | G4 . E5 . | A4 . . . | A4 . D5 . | G4 . . .`,
    },
  ],
} as const;

const battle = {
  tempo: 138,
  reverb: 0.2,
  voices: [
    {
      instrument: 'drum',
      notes: `${'E2 . . E2 B1 . E2 . |'.repeat(3)} E2 . E2 E2 B1 B1 A2 A2`,
    },
    { instrument: 'snare', volume: -6, notes: '. . x . . . x .' },
    { instrument: 'hat', volume: -3, step: 1, notes: 'x . x x' },
    {
      instrument: 'bass',
      step: 4,
      notes: `E2 E2 B2 E2 | E2 E2 B2 D2 | C2 C2 G2 C2 | D2 D2 A2 D2 | E2 E2 B2 E2 | G2 G2 D3 G2 | A2 A2 E2 A2 | B1 B1 B2 D2`,
    },
    {
      instrument: 'pluck',
      notes: `
        E4 E4 G4 A4 B4 - A4 B4 | D5 B4 A4 G4 E4 - . . | E4 E4 G4 A4 G4 - E4 G4 | A4 B4 A4 G4 D4 - . .
        E4 E4 G4 A4 B4 - D5 E5 | G5 E5 D5 B4 D5 - . . | E5 D5 B4 A4 E5 D5 B4 A4 | B4 - B3 - B4 A4 G4 D4
        E4 B3 E4 B3 E4 B3 E4 G4 | E4 B3 E4 B3 E4 B3 D4 B3 | E4 C4 E4 C4 E4 C4 E4 G4 | D4 A3 D4 A3 D4 A3 D4 A4
        E4 B3 E4 B3 E4 B3 E4 G4 | G4 D4 G4 D4 G4 D4 G4 B4 | A4 E4 A4 E4 A4 E4 A4 G4 | B3 B3 D4 D4 B3 B3 D4 D4`,
    },
    {
      instrument: 'flute',
      volume: 1,
      step: 4,
      notes: `${rest(32)}
        B4 - E5 - | G5 - E5 D5 | E5 - - G5 | A5 - - . | B5 - A5 G5 | D5 - G5 B5 | A5 - E5 G5 | B5 - - .
        ${rest(32)}
        E5 G5 B5 - | A5 G5 E5 - | G5 - E5 G5 | A5 - D6 - | B5 - - A5 | G5 - D5 G5 | A5 G5 E5 D5 | B4 - - .`,
    },
  ],
} as const;

const boss = {
  tempo: 152,
  reverb: 0.3,
  voices: [
    {
      instrument: 'drum',
      volume: 1,
      notes: `${'E2 . E2 B1 . E2 B1 B1 |'.repeat(3)} A2 A2 E2 E2 B1 B1 E2 E2`,
    },
    { instrument: 'snare', volume: -3, notes: '. . . . x . . . | . . . . x . x x' },
    { instrument: 'bell', step: 64, notes: 'E2 C3 A2 B2' },
    {
      instrument: 'bass',
      notes: ['E2', 'E2', 'C2', 'D2', 'A1', 'C2', 'B1', 'B1']
        .map((root) => `${root} ${root} . ${root} ${root} . ${root} ${root} |`.repeat(2))
        .join(' '),
    },
    {
      instrument: 'pad',
      step: 32,
      volume: 3,
      notes: 'E3+B3 E3+B3+G4 | C3+G3+E4 D3+A3+F#4 | A2+E3+C4 C3+G3+E4 | B2+F#3+E4 B2+F#3+D#4',
    },
    { instrument: 'pluck', volume: -7, step: 1, notes: 'B4 B4 B3 B4 B4 B3 B4 B3' },
    {
      instrument: 'flute',
      volume: 2,
      step: 4,
      notes: `
        E5 - - B4 | E5 G5 A5 - | B5 - A5 G5 | E5 - - . | G5 - - E5 | G5 A5 B5 - | A5 - F#5 D5 | A5 - - .
        C6 - - B5 | A5 - E5 A5 | G5 - - E5 | G5 B5 C6 - | B5 - - - | F#5 - E5 - | D#5 - F#5 - | B4 - - .`,
    },
  ],
} as const;

export default { main, battle, boss };
