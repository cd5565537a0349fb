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
      id: 'beyond',
      name: { en: 'Beyond', zh: '超越' },
      description: {
        en: 'Past the hem of the sky lies everything that was ruled impossible. It has been getting along fine.',
        zh: '天的尽头之外，堆着一切被判为不可能的东西。它们过得还挺好。',
      },
      icon: '♾️',
      art: './art/realm-beyond.svg',
      town: { en: 'Margin Town', zh: '页边镇' },
      scene: {
        sky: ['#052226', '#1f6663'],
        ground: '#102f36',
        accent: '#ff8fe0',
        horizon: 'ruins',
        motes: 'dust',
      },
      weathers: { clear: 3, cloudy: 3, storm: 2, fog: 2, snow: 1 },
      twists: [{ passive: 'never-the-same-river', heldBy: 'hero' }],
      pill: 'beyond-pill',
      trials: [{ grade: 'A', count: 25 }, { defeat: 'yesterdays-you' }],
    },
  ],
  passives: [
    {
      id: 'never-the-same-river',
      name: { en: 'Never the Same River', zh: '法不二用' },
      description: {
        en: 'Out here the world learns quickly, and falls for nothing twice running.',
        zh: '此间天地学得极快，同一个当绝不连上两回。',
      },
      icon: '🔀',
      modifiers: [
        { of: 'damageDealt', multiply: 0.6, when: { value: 'repeating' } },
        { of: 'damageDealt', multiply: 1.1, when: { value: 'repeating', equals: 0 } },
      ],
    },
  ],
};

/** Levels 61–70: the country of paradoxes, where nothing works twice. */
export const beyond: Chapter = bind(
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
