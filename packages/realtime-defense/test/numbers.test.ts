import { describe, expect, it } from 'vitest';
import { drillEngine, runEngine } from '../src/index.ts';
import {
  at,
  builder,
  drill,
  gun,
  hashOf,
  item,
  on,
  run,
  throughText,
  troll,
  wave,
} from './stage.ts';

const HUGE = Number.MAX_SAFE_INTEGER;

it('a full heal gives exactly the maximum, also when that is a fraction', () => {
  for (let hundredths = 1; hundredths < 100; hundredths++) {
    const maxHp = 100 + hundredths / 100;
    const hooks = [on('waveStart', { type: 'heal', amount: 999 })];
    const { hp } = drill({
      pack: { items: [item('it', { hooks })] },
      stats: { maxHp, hp: hundredths * 0.37 },
    }).view;
    expect(hp).toBe(maxHp);
  }
});

describe('huge numbers stay finite, and save', () => {
  const weapons = [
    gun('gun', {
      damage: HUGE,
      splash: HUGE,
      knockback: HUGE,
      burn: { percent: HUGE, seconds: 9 },
    }),
    gun('wisp', { trajectory: 'homing', hits: 9, speed: HUGE, range: HUGE }),
    builder('healer', { kind: 'healer', seconds: 9, every: 0.01 }, { cooldown: 0.01 }),
  ];
  const enemies = [0, 1, 2].map((row) => ({ row, x: 300, hp: HUGE, speed: 1 }));

  it.each(['damagePercent', 'critDamage', 'range', 'engineering', 'maxHp', 'armor'])(
    'in %s',
    (stat) => {
      for (const value of [HUGE, -HUGE]) {
        const bay = weapons.map(({ id }, row) => at(row * 2, 0, id, 4));
        const stats = { critChance: 100, [stat]: value };
        const { game, content } = drill({ pack: { weapons }, stats, bay, enemies }).wait(2);
        expect(hashOf(drillEngine(content).restore(throughText(game.serialize())))).toBe(
          hashOf(game),
        );
        expect(JSON.stringify(game.view().build)).not.toContain('null');
      }
    },
  );

  it('in attack speed, which fills the pool of shots and no more', () => {
    const pack = { weapons: [gun('gun', { cooldown: 0.01, speed: HUGE })] };
    const bay = Array.from({ length: 15 }, (_, n) => at(n % 5, n % 3));
    const { game, content } = drill({ pack, stats: { attackSpeed: HUGE }, bay }).ticks(6);
    expect(hashOf(drillEngine(content).restore(throughText(game.serialize())))).toBe(hashOf(game));
  });

  it('in gold and prices', () => {
    const pack = {
      weapons: [gun('gun', { price: HUGE })],
      enemies: [troll('imp', { hp: 1, speed: 100, gold: HUGE })],
      waves: [wave(1, { seconds: 4, spawns: [{ enemy: 'imp', count: 2 }] })],
    };
    const { game, content } = run({
      pack,
      hero: { bay: [at(0, 0, 'gun', 4)] },
      field: { lanes: 1 },
    }).fight();
    expect(runEngine(content).restore(throughText(game.serialize())).view().gold).toBe(HUGE);
  });
});
