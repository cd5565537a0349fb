// Salu's music, on the five notes D F G A C: a zither, a bamboo flute and the mountain's bells.
const rest = (steps: number): string => '. '.repeat(steps);

/** The climb. The zither plays alone, and the second time round the flute joins it. */
const main = {
  tempo: 66,
  reverb: 0.45,
  voices: [
    {
      instrument: 'pad',
      step: 16,
      notes: `D3+A3 - | Bb2+F3 - | F3+C4 - | C3+G3 - | D3+A3 - | G2+D3 - | Bb2+F3 C3+G3 | D3+A3 -`,
    },
    {
      instrument: 'pluck',
      notes: `
        D3 - A3 D4 F4 - D4 -  | A4 - - G4 F4 - D4 -   | Bb2 - F3 D4 F4 - G4 - | F4 - D4 - - - . .
        F3 - C4 F4 A4 - G4 A4 | C5 - - A4 G4 - F4 -   | C3 - G3 C4 G4 - F4 G4 | D4 - C4 - - - . .
        D3 - A3 D4 A4 - C5 -  | D5 - - C5 A4 - G4 A4  | G2 - D3 G3 G4 - F4 -  | D4 - - F4 G4 - . .
        Bb2 - F3 - F4 G4 A4 - | C3 - G3 - G4 F4 C4 -  | D3 - A3 - D4 - - -    | . . . . A3 C4 D4 -`,
    },
    {
      instrument: 'flute',
      step: 4,
      notes: `${rest(64)}
        A4 - - C5 | D5 - - - | F5 - D5 C5 | D5 - - . | C5 - - D5 | F5 - G5 F5 | G5 - - F5 | D5 C5 - .
        D5 - F5 G5 | A5 - - G5 | G5 - F5 D5 | G5 - - . | F5 - D5 - | C5 - G4 C5 | D5 - - - | - - . .`,
    },
    { instrument: 'bell', step: 16, volume: -3, notes: `D3 . . . . . . . A3 . . . . . D4 .` },
  ],
} as const;

const battle = {
  tempo: 104,
  reverb: 0.25,
  voices: [
    {
      instrument: 'drum',
      notes: `${'D2 . . D2 . . A1 . | D2 . . D2 . A1 A1 . |'.repeat(3)} D2 . . D2 . . A1 . | D2 . D2 . G2 G2 D2 A1`,
    },
    { instrument: 'hat', volume: -2, notes: '. . x . . x . x' },
    {
      instrument: 'bass',
      step: 4,
      volume: -2,
      notes: `D2 - . D2 | D2 - . C2 | Bb1 - . Bb1 | C2 - . C2 | D2 - . D2 | F2 - . F2 | G2 - . G2 | A2 - C3 -`,
    },
    {
      instrument: 'pluck',
      volume: -3,
      notes: `
        D4 A3 D4 F4 D4 A3 G4 F4 | D4 A3 D4 F4 G4 F4 D4 C4 | D4 F3 D4 F4 D4 F3 G4 F4 | C4 G3 C4 G4 F4 D4 C4 G3
        D4 A3 D4 F4 D4 A3 A4 G4 | F4 C4 F4 A4 F4 C4 G4 A4 | G4 D4 G4 A4 G4 F4 D4 F4 | A4 A3 A4 G4 C5 A4 G4 F4`,
    },
    {
      instrument: 'flute',
      notes: `${rest(64)}
        A4 - - - D5 - - C5 | D5 - F5 - D5 - - . | F5 - - - G5 - F5 D5 | C5 - - - - - . .
        A4 - C5 - D5 - - F5 | A5 - - - G5 - F5 - | G5 - - F5 D5 - C5 D5 | A4 - - - - - . .
        D5 - A5 - A5 - G5 A5 | F5 - D5 - - - . . | D5 - F5 - G5 - F5 G5 | C6 - - A5 G5 - . .
        A5 - - G5 F5 - D5 - | C5 - D5 F5 A5 - - - | G5 - F5 - D5 - C5 - | D5 - - - - - . .`,
    },
  ],
} as const;

/** The E flat is outside the five notes, as the cracked bell is. */
const boss = {
  tempo: 132,
  reverb: 0.3,
  voices: [
    {
      instrument: 'drum',
      volume: 1,
      notes: `${'D2 . A1 D2 . A1 D2 . |'.repeat(3)} D2 A1 D2 A1 G2 G2 D2 D2`,
    },
    { instrument: 'snare', volume: -3, notes: '. . . . x . . . | . . . . x . . x' },
    { instrument: 'bell', step: 16, notes: 'D3 . . . | Eb3 . . . | D3 . . . | Bb2 . A2 .' },
    {
      instrument: 'bass',
      notes: `${'D2 D2 . D2 D2 . C2 D2 |'.repeat(4)} ${'Eb2 Eb2 . Eb2 Eb2 . D2 Eb2 |'.repeat(4)}
        ${'D2 D2 . D2 D2 . F2 D2 |'.repeat(4)} ${'Bb1 Bb1 . Bb1 Bb1 . F2 Bb1 |'.repeat(2)}
        ${'A1 A1 . A1 A1 . A2 A1 |'.repeat(2)}`,
    },
    {
      instrument: 'pad',
      step: 32,
      volume: 2,
      notes: 'D3+A3 D3+A3+F4 | Eb3+Bb3 Eb3+Bb3+G4 | D3+A3 D3+A3+F4 | Bb2+F3+D4 A2+E3+A3',
    },
    {
      instrument: 'pluck',
      notes: `
        D5 D5 A4 D5 F5 D5 A4 C5 | D5 - A4 - G4 A4 F4 D4 | D5 D5 A4 D5 G5 F5 D5 C5 | D5 - - - . A4 C5 D5
        Eb5 Eb5 Bb4 Eb5 G5 Eb5 Bb4 D5 | Eb5 - Bb4 - G4 Bb4 G4 Eb4 | Eb5 Eb5 Bb4 Eb5 Bb5 G5 F5 Eb5 | G5 - - - F5 Eb5 D5 C5
        D5 F5 A5 - G5 F5 D5 F5 | A5 - C6 A5 G5 - F5 - | D5 F5 A5 - G5 F5 D5 C5 | A4 C5 D5 - - - . .
        F5 F5 D5 F5 G5 F5 D5 Bb4 | D5 - F5 - G5 - Bb5 - | A5 A5 G5 A5 A4 A4 G4 A4 | A5 - A4 - A3 - . .`,
    },
  ],
} as const;

export default { main, battle, boss };
