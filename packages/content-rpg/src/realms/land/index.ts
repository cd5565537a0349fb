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
      id: 'land',
      name: { en: 'Land', zh: '陆地' },
      description: {
        en: 'Everything here grows, all the time, and much too well. The riverbeds are dry.',
        zh: '这里什么都在长，日夜不停，好得过了头。唯独河床是干的。',
      },
      icon: '🌳',
      art: './art/realm-land.svg',
      town: { en: 'Dry Ferry Village', zh: '枯渡村' },
      scene: {
        sky: ['#17483f', '#2f5f2c'],
        ground: '#22341a',
        accent: '#c4ec72',
        horizon: 'hills',
        motes: 'leaves',
      },
      weathers: { clear: 4, cloudy: 3, rain: 2, fog: 2, storm: 1, snow: 1 },
      twists: [
        { passive: 'taking-root', heldBy: 'hero' },
        { passive: 'rank-growth', heldBy: 'enemies' },
      ],
      pill: 'land-pill',
      trials: [{ explore: 'riverdrinker-roots', count: 8 }],
    },
  ],
  passives: [
    {
      id: 'taking-root',
      name: { en: 'Taking Root', zh: '落地生根' },
      description: {
        en: 'Stand still a moment and the soil mistakes you for a seedling.',
        zh: '站定片刻，大地就把你当成了秧苗。',
      },
      icon: '🌱',
      hooks: [
        {
          on: 'defended',
          when: { value: 'round', atMost: 12 },
          effects: [{ type: 'heal', percent: 3 }],
        },
      ],
    },
    {
      id: 'rank-growth',
      name: { en: 'Rank Growth', zh: '野蛮生长' },
      description: {
        en: 'Whatever is cut grows back. Whatever is burned thinks twice.',
        zh: '砍了还会长，烧了才老实。',
      },
      icon: '🌿',
      hooks: [
        {
          on: 'roundEnd',
          when: [
            { value: 'stacks', status: 'burn', equals: 0 },
            { value: 'round', atMost: 10 },
          ],
          effects: [{ type: 'heal', percent: 1 }],
        },
      ],
    },
  ],
};

/** Levels 11–20. A frightened tree has drunk the rivers. */
export const land: Chapter = bind(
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
