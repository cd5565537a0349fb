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
      id: 'void',
      name: { en: 'Void', zh: '空灵' },
      description: {
        en: 'No up, no down, no noise. The only thing in the way is what you brought with you.',
        zh: '无上无下，无声无息。挡路的，只有你自己带来的东西。',
      },
      icon: '⭕',
      art: './art/realm-void.svg',
      town: { en: 'Half-a-Roof Temple', zh: '半檐寺' },
      scene: {
        sky: ['#0c0d12', '#474d5c'],
        ground: '#191b22',
        accent: '#d6f5ee',
        horizon: 'none',
        motes: 'dust',
      },
      weathers: { clear: 3, fog: 3, snow: 3, cloudy: 2, heavySnow: 1 },
      twists: [{ passive: 'empty-vessel', heldBy: 'hero' }],
      pill: 'void-pill',
      trials: [
        { clear: 'gateless-gate', count: 3 },
        { explore: 'nowhere-at-all', count: 8 },
      ],
    },
  ],
  passives: [
    {
      id: 'empty-vessel',
      name: { en: 'The Empty Vessel', zh: '虚而不屈' },
      description: {
        en: 'The use of a cup is the part that is not there.',
        zh: '杯子有用的，正是空着的那一块。',
      },
      icon: '🏺',
      modifiers: [{ of: 'damageDealt', add: { value: 'mpPercent', times: -0.5, plus: 30 } }],
    },
  ],
};

/** Levels 81–90: the great quiet, where an empty hand hits hardest. */
export const voidRealm: Chapter = bind(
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
