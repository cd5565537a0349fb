import type { SamplePack } from '@game/kernel';
import type { Pack } from '../authoring/pack.ts';

const body: Omit<Pack, 'format' | 'id' | 'version' | 'game'> = {
  requires: { cards: '^1.0.0' },
  cards: [
    {
      id: 'spark',
      name: { en: 'Spark', zh: '火花' },
      icon: '⚡',
      type: 'attack',
      rarity: 'common',
      cost: 1,
      effects: [
        { type: 'damage', amount: 4, times: 2 },
        { type: 'block', amount: 2 },
      ],
      upgrade: { cost: 0 },
    },
  ],
};

/** Its scenario stands on the sample alone, so stock tuning cannot fail it. */
export const samplePack: SamplePack = {
  body,
  adds: 'Spark, a card that turns up in rewards and shops',
  scenario: {
    name: 'Spark hits twice and guards',
    draw: ['spark'],
    enemies: [{ hp: 20 }],
    actions: [{ play: 'spark' }],
    expect: { player: { block: 2 }, enemies: [{ hp: 12 }] },
  },
};
