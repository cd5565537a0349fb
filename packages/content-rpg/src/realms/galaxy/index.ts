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
      id: 'galaxy',
      name: { en: 'Galaxy', zh: '银河' },
      description: {
        en: 'The Silver River, a hundred billion stars deep. Two lovers wait on its banks, and the bridge is late.',
        zh: '天河深达千亿星辰。两岸各有一人在等，桥却迟迟没来。',
      },
      icon: '🌌',
      art: './art/realm-galaxy.svg',
      town: { en: 'Seventh Night Wharf', zh: '七夕埠' },
      scene: {
        sky: ['#0a0e3c', '#43389a'],
        ground: '#171a4d',
        accent: '#cfdcff',
        horizon: 'clouds',
        motes: 'stars',
      },
      weathers: { clear: 4, cloudy: 2, fog: 3, rain: 2, snow: 1 },
      twists: [{ passive: 'wheel-of-heaven', heldBy: 'everyone' }],
      pill: 'galaxy-pill',
      trials: [{ floor: 55 }],
    },
  ],
  passives: [
    {
      id: 'wheel-of-heaven',
      name: { en: 'Wheel of Heaven', zh: '天轮流转' },
      description: {
        en: 'The whole sky turns, bright side and dark side, and it pays to keep the beat.',
        zh: '整片天穹一明一暗地转着，踩准拍子的人占便宜。',
      },
      icon: '🎡',
      modifiers: [
        {
          of: 'damageDealt',
          multiply: 1.25,
          when: [
            { value: 'element', is: 'light' },
            { value: 'every', rounds: 2 },
          ],
        },
        {
          of: 'damageDealt',
          multiply: 0.75,
          when: [
            { value: 'element', is: 'light' },
            { value: 'every', rounds: 2, equals: 0 },
          ],
        },
        {
          of: 'damageDealt',
          multiply: 1.25,
          when: [
            { value: 'element', is: 'dark' },
            { value: 'every', rounds: 2, equals: 0 },
          ],
        },
        {
          of: 'damageDealt',
          multiply: 0.75,
          when: [
            { value: 'element', is: 'dark' },
            { value: 'every', rounds: 2 },
          ],
        },
      ],
    },
  ],
};

/** Levels 51–60: the Silver River, where light and dark take turns. */
export const galaxy: Chapter = bind(
  realm,
  moves,
  boss,
  enemies,
  places,
  service,
  quests,
  adventures,
  equipment,
);
