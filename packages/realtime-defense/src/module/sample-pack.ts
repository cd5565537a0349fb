import type { SamplePack } from '@game/kernel';
import type { Pack } from '../authoring/pack.ts';

const body: Omit<Pack, 'format' | 'id' | 'version' | 'game'> = {
  requires: { defense: '^1.0.0' },
  weapons: [
    {
      id: 'spark',
      name: { en: 'Spark', zh: '火花' },
      icon: '⚡',
      class: 'magic',
      rarity: 'common',
      price: 16,
      trajectory: 'pierce',
      damage: 6,
      cooldown: 1,
    },
  ],
};

/** Its scenario stands on the sample alone, so stock tuning cannot fail it. */
export const samplePack: SamplePack = {
  body,
  adds: 'Spark, ammo that turns up in the shop',
  scenario: {
    name: 'Spark pierces a whole lane',
    bay: [{ row: 0, col: 0, weapon: 'spark' }],
    enemies: [
      { row: 0, x: 100, hp: 6 },
      { row: 0, x: 200, hp: 6 },
    ],
    seconds: 1.5,
    expect: { shots: 1, kills: 2 },
  },
};
