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
      id: 'ocean',
      name: { en: 'Ocean', zh: '海洋' },
      description: {
        en: 'Every road to heaven starts at the bottom. Lately the surface has been getting closer on its own.',
        zh: '登天之路，都从最低处起步。只是近来，海面自己降下来了。',
      },
      icon: '🌊',
      art: './art/realm-ocean.svg',
      town: { en: 'Pearl Lantern Town', zh: '珠灯镇' },
      scene: {
        sky: ['#0b4f7a', '#06294d'],
        ground: '#0d3347',
        accent: '#5fe3d0',
        horizon: 'reef',
        motes: 'bubbles',
      },
      weathers: { clear: 4, cloudy: 3, rain: 3, heavyRain: 1, storm: 1, fog: 1 },
      twists: [{ passive: 'high-tide', heldBy: 'everyone' }],
    },
  ],
  passives: [
    {
      id: 'high-tide',
      name: { en: 'High Tide', zh: '涨潮' },
      description: {
        en: 'The sea breathes in, and in, and then out.',
        zh: '大海两吸一呼，从不乱了拍子。',
      },
      icon: '🌊',
      modifiers: [
        {
          of: 'damageDealt',
          multiply: 1.2,
          when: [
            { value: 'every', rounds: 3 },
            { value: 'element', is: 'water' },
          ],
        },
      ],
    },
  ],
};

/** Levels 1–10. The sea is shrinking, and its queen is trying to sing it back. */
export const ocean: Chapter = bind(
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
