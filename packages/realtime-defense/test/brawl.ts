import { createRandom } from '@game/kernel';
import type { DefenseAction } from '../src/index.ts';
import { at, builder, contentOf, gun, item, on, support, troll, wave } from './stage.ts';

const spawns = [
  { enemy: 'blob', count: 12, group: 2 },
  { enemy: 'witch', count: 3 },
  { enemy: 'ogre', count: 1 },
];

/** A short run in which every kind of thing is soon on the field at once. */
export const brawl = contentOf({
  weapons: [
    gun('gun', { speed: 500, knockback: 30, burn: { percent: 20, seconds: 3 }, cooldown: 0.7 }),
    gun('spear', {
      trajectory: 'pierce',
      speed: 300,
      pellets: 2,
      slow: { percent: 30, seconds: 1 },
    }),
    gun('wisp', {
      trajectory: 'homing',
      speed: 500,
      hits: 3,
      splash: 60,
      range: 2000,
      cooldown: 0.4,
    }),
    builder('turret', { kind: 'turret', seconds: 3, every: 0.7 }),
    builder('mine', { kind: 'mine', seconds: 5 }),
    builder('healer', { kind: 'healer', seconds: 2 }, { damage: 0.3 }),
    support('flag', { auras: [{ area: 'adjacent', boost: 'attackSpeed', add: 17 }] }),
  ],
  items: [
    item('dice', {
      hooks: [
        on('critHit', {
          type: 'chance',
          percent: 50,
          effects: [{ type: 'damage', amount: 3, target: 'nearby' }],
        }),
      ],
    }),
    item('rage', {
      hooks: [
        on('enemyKilled', { type: 'stat', stat: 'attackSpeed', amount: 1, until: 'waveEnd' }),
      ],
    }),
    item('bomb', { hooks: [on('merged', { type: 'damage', amount: 50, target: 'all' })] }),
    item('heart', {
      modifiers: [
        { of: 'maxHp', multiply: 1.07 },
        { of: 'armor', add: { value: 'emptyCells' } },
      ],
    }),
  ],
  bonuses: [{ id: 'aim', name: 'Aim', stat: 'critChance', amount: 3 }],
  enemies: [
    troll('imp', { hp: 15, speed: 220, damage: 1.3 }),
    troll('blob', { hp: 30, speed: 150, damage: 2, xp: 3, splits: { enemy: 'imp', count: 2 } }),
    troll('witch', {
      speed: 120,
      stopsAt: 500,
      chest: true,
      abilities: [
        { type: 'shoot', every: 1, damage: 1 },
        { type: 'hop', every: 1.5 },
      ],
    }),
    troll('ogre', {
      rank: 'elite',
      hp: 300,
      speed: 200,
      phases: [
        { belowPercent: 70, speed: 90, abilities: [{ type: 'jam', every: 2, seconds: 0.5 }] },
      ],
    }),
  ],
  waves: [1, 2, 3].map((number) => wave(number, { seconds: 10, spawns })),
  characters: [
    {
      id: 'hero',
      name: 'Hero',
      gold: 100,
      modifiers: [
        { of: 'critChance', add: 30 },
        { of: 'lifeSteal', add: 10 },
      ],
      bay: ['gun', 'spear', 'wisp', 'turret', 'mine', 'gun', 'spear', 'healer', 'flag', 'gun'].map(
        (id, n) => at(n % 5, Math.floor(n / 5), id),
      ),
    },
  ],
});

/** Random legal actions, each given before it is taken. The caller applies it. */
export function* randomActions(
  game: { actions(): readonly DefenseAction[] },
  seed: number,
  most = 80,
): Generator<DefenseAction> {
  const random = createRandom(seed, 'test');
  for (let taken = 0; taken < most && game.actions().length > 0; taken++) {
    const actions = game.actions();
    const type = random.pick([...new Set(actions.map((action) => action.type))]);
    yield type === 'advance'
      ? { type, ticks: random.between(1, 120) }
      : random.pick(actions.filter((action) => action.type === type));
  }
}
