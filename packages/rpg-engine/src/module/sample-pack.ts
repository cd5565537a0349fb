import type { SamplePack } from '@game/kernel';
import type { Pack } from '../authoring/pack.ts';

const body: Omit<Pack, 'format' | 'id' | 'version' | 'game'> = {
  requires: { rpg: '^1.0.0' },
  statuses: [
    {
      id: 'dazzled',
      name: { en: 'Dazzled', zh: '目眩' },
      icon: '💫',
      positive: false,
      modifiers: [{ of: 'damageDealt', multiply: 0.8 }],
    },
  ],
  skills: [
    {
      id: 'spark',
      name: { en: 'Spark', zh: '火花' },
      icon: '⚡',
      level: 2,
      element: 'light',
      cost: 20,
      effects: [
        { type: 'damage', ratio: 1.1 },
        { type: 'status', status: 'dazzled', rounds: 2 },
      ],
    },
  ],
};

/** Its scenario stands on the sample alone, so stock tuning cannot fail it. */
export const samplePack: SamplePack = {
  body,
  adds: 'Spark, a skill that the hero learns at level 2',
  scenario: {
    name: 'Spark dazzles its target',
    hero: { level: 2, skills: ['spark'] },
    fights: [[{ type: 'normal' }]],
    actions: [{ type: 'skill', skill: 'spark' }],
    expect: { enemies: [{ statuses: { dazzled: 1 } }] },
  },
};
