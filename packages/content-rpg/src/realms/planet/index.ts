import { bind, type Chapter } from '../../chapter.ts';
import { adventures } from './adventures.ts';
import { boss } from './boss.ts';
import { enemies } from './enemies.ts';
import { equipment } from './equipment.ts';
import { moves } from './moves.ts';
import { places } from './places.ts';
import { quests } from './quests.ts';
import { service } from './service.ts';

const realm: Chapter = {
  realms: [
    {
      id: 'planet',
      name: { en: 'Planet', zh: '行星' },
      description: {
        en: 'From up here the world is a millstone, and it has almost stopped. Weight is the only law.',
        zh: '从这里看，大地是一盘快要停转的磨。天上不讲道理，只讲分量。',
      },
      icon: '🪐',
      art: './art/realm-planet.svg',
      town: { en: 'Ringside Harbor', zh: '星环渡' },
      scene: {
        sky: ['#14123a', '#40347a'],
        ground: '#272545',
        accent: '#8fdcff',
        horizon: 'crystals',
        motes: 'stars',
      },
      weathers: { clear: 4, cloudy: 1, storm: 2, snow: 2, heavySnow: 1, fog: 1 },
      twists: [{ passive: 'weight-of-worlds', heldBy: 'everyone' }],
      pill: 'planet-pill',
      trials: [{ clear: 'interstellar-trial' }],
    },
  ],
  passives: [
    {
      id: 'weight-of-worlds',
      name: { en: 'Weight of Worlds', zh: '万钧之重' },
      description: { en: 'What comes down late comes down hard.', zh: '落得越晚，砸得越狠。' },
      icon: '⚖️',
      modifiers: [{ of: 'damageDealt', multiply: 1.12, when: { value: 'faster', equals: 0 } }],
    },
  ],
};

/** Levels 31–40. The titan who turned the world now only holds it back from the sun. */
export const planet: Chapter = bind(
  realm,
  enemies,
  moves,
  boss,
  places,
  service,
  quests,
  adventures,
  equipment,
);
