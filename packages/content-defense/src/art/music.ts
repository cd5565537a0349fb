// Keyboard Warrior's music, as from an old sound card.
const rest = (steps: number): string => '. '.repeat(steps);

/** For each root, a bar of it leaping to its octave. */
function octaves(roots: string): string {
  const bar = (root: string): string => `${root}2 ${root}3 `.repeat(4);
  return roots.split(' ').map(bar).join('|');
}

/** For each chord, a bar of its three notes up and down. */
function arpeggios(...chords: string[]): string {
  return chords.map((chord) => `${chord} ${chord.split(' ')[1]} `.repeat(4)).join('|');
}

/** The shop: music to be kept on hold to. */
const main = {
  tempo: 96,
  reverb: 0.18,
  voices: [
    { instrument: 'drum', volume: -4, notes: 'x . . x x . . .' },
    { instrument: 'snare', volume: -9, notes: '. . x . . x . . | x . . x . . x .' },
    { instrument: 'hat', volume: -3, notes: 'x x' },
    {
      instrument: 'bass',
      notes: `F2 - . C3 C3 - . F2 | E2 - . B2 B2 - . E2 | D2 - . A2 A2 - . D2 | C2 - . G2 G2 - . E2
        F2 - . C3 C3 - . F2 | E2 - . B2 A2 - . E2 | D2 - . A2 G2 - . D2 | C2 - . G2 C3 - . .`,
    },
    {
      instrument: 'pluck',
      volume: -9,
      notes: `A3+C4+E4 - . A3+C4+E4 - . A3+C4+E4 . | G3+B3+D4 - . G3+B3+D4 - . G3+B3+D4 .
        F3+A3+C4 - . F3+A3+C4 - . F3+A3+C4 . | E3+G3+B3 - . E3+G3+B3 - . E3+G3+B3 .
        A3+C4+E4 - . A3+C4+E4 - . A3+C4+E4 . | G3+B3+D4 - . . G3+C#4+E4 - . .
        F3+A3+C4 - . . F3+B3+D4 - . . | E3+G3+C4 - - - . . . .`,
    },
    {
      instrument: 'chip',
      volume: -4,
      notes: `
        . A4 C5 E5 - - D5 C5 | D5 - B4 G4 - - . . | . F4 A4 C5 - - B4 A4 | B4 - G4 E4 - - . .
        . A4 C5 E5 - G5 F5 E5 | D5 - B4 - C#5 - E5 - | F5 - - A4 B4 - D5 - | C5 - - - . . . .
        E5 - . E5 F5 E5 C5 A4 | G5 - - - D5 - . . | C5 - . C5 D5 C5 A4 F4 | E5 - - - B4 - . .
        A5 - G5 - E5 - C5 - | B4 D5 G5 - E5 - C#5 - | D5 - A4 - G4 - B4 - | C5 - - - . . . . ${rest(64)}`,
    },
  ],
} as const;

const battle = {
  tempo: 144,
  reverb: 0.1,
  voices: [
    { instrument: 'drum', step: 4, notes: 'x' },
    { instrument: 'snare', volume: -2, notes: `${'. . x . . . x . |'.repeat(3)} . . x . . x x x` },
    { instrument: 'hat', notes: '. x' },
    { instrument: 'bass', volume: -1, notes: octaves('A A F G A A F E F G A A F G E E') },
    {
      instrument: 'chip',
      volume: -1,
      notes: `
        A4 . A4 C5 E5 - D5 C5 | E5 - A4 - . A4 B4 C5 | C5 - A4 F4 C5 - D5 - | B4 - G4 - D5 - . .
        A4 . A4 C5 E5 - G5 E5 | A5 - E5 - . E5 D5 C5 | F5 - E5 C5 A4 - C5 - | B4 - G#4 - E4 - . .
        A5 - - G5 F5 - C5 - | G5 - - F5 D5 - B4 - | C5 D5 E5 - A5 - G5 E5 | A5 - - - . E5 G5 A5
        C6 - - A5 F5 - A5 - | B5 - - G5 D5 - G5 - | G#5 - E5 - B4 - D5 - | E5 - - - . . . . ${rest(64)}
        F5 . F5 . A5 . F5 . | G5 . G5 . B5 . G5 . | A5 . E5 . C5 . E5 . | A5 G5 E5 D5 C5 - . .
        F4 A4 C5 F5 A5 - F5 - | G4 B4 D5 G5 B5 - G5 - | E5 . E5 . G#5 . B5 . | E6 - - - . . . .`,
    },
    {
      instrument: 'chip',
      step: 1,
      volume: -11,
      notes: `${rest(256)} ${arpeggios('A3 C4 E4', 'A3 E4 A4', 'A3 C4 F4', 'B3 D4 G4')}
        ${arpeggios('A3 C4 E4', 'C4 E4 A4', 'A3 C4 F4', 'G#3 B3 E4')} ${rest(128)}`,
    },
  ],
} as const;

const boss = {
  tempo: 168,
  reverb: 0.12,
  voices: [
    { instrument: 'drum', notes: 'x . . x x . . . | x . . x x . x x' },
    { instrument: 'snare', notes: `${'. . x . . . x . |'.repeat(7)} x . x x . x x x` },
    { instrument: 'hat', notes: 'x' },
    { instrument: 'bass', notes: octaves('E E F F E E C B E E F F C D B B') },
    {
      instrument: 'pad',
      step: 16,
      volume: 2,
      notes: `E3+B3 - F3+C4 - | E3+B3 - C3+G3 B2+F#3 | E3+B3 - F3+C4 - | C3+G3 D3+A3 B2+F#3 -`,
    },
    {
      instrument: 'chip',
      notes: `
        E5 . E5 . Bb4 B4 . E5 | G5 F#5 E5 . B4 - . . | F5 . F5 . B4 C5 . F5 | A5 G5 F5 . C5 - . .
        E5 . E5 . Bb4 B4 . E5 | B5 Bb5 A5 G5 E5 - . . | G5 - E5 - C5 - E5 G5 | F#5 - D#5 - B4 - . .
        B5 - - - G5 - E5 - | B5 C6 B5 A5 G5 - E5 - | C6 - - - A5 - F5 - | C6 D6 C6 B5 A5 - F5 -
        E5 G5 C6 - G5 - E5 - | F#5 A5 D6 - A5 - F#5 - | B5 . B5 . B4 . B4 . | D#5 F#5 A5 B5 - - . .`,
    },
  ],
} as const;

export default { main, battle, boss };
