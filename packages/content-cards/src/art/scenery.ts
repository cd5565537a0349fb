import { mountain, type Sky } from './mountain.ts';

/** Each act has two skies, for its lower and its upper half. */
const SKIES: readonly (readonly [Sky, Sky])[] = [
  ['dusk', 'night'],
  ['cloud', 'incense'],
  ['ice', 'aurora'],
];

interface Scenery {
  readonly act: number;
  readonly progress: number;
  readonly fighting: boolean;
  readonly boss: boolean;
}

/** Salu's backdrops and wording, for the card game's screens. */
export const skin = {
  backdrop({ act, progress, fighting, boss }: Scenery): string {
    const stretch = act % SKIES.length;
    const sky = boss ? 'blood' : SKIES[stretch]?.[Number(progress > 0.5)];
    return mountain({ sky, stretch, aside: !fighting });
  },
  startTitle: { en: 'Who climbs?', zh: '谁来登山？' },
  victory: {
    art: 'ringing-bell',
    text: {
      en: 'You ring the bell, and the whole mountain hears it.',
      zh: '你敲响了那口钟，满山都听见了。',
    },
  },
  defeat: { en: 'The mountain keeps another climber.', zh: '山又留下了一位攀登者。' },
  defeatBy: {
    en: 'The mountain keeps another climber. This time it was {name}.',
    zh: '山又留下了一位攀登者。这一次是{name}。',
  },
};
