import { Seat, type Bot } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import type { ItemData, WeaponData } from '../src/authoring/index.ts';
import { createGreedyBot, greedyBot, runEngine } from '../src/index.ts';
import type { Defense, DefenseAction } from '../src/index.ts';
import { brawl } from './brawl.ts';
import { at, gun, hashOf, item, run, support, troll, wave, type Play } from './stage.ts';

const waves = [1, 2, 3].map((number) => wave(number, { spawns: [{ enemy: 'imp', count: 1 }] }));
const base = { waves, enemies: [troll('imp')] };
const hooks = [{ on: 'levelUp', effects: [{ type: 'heal', amount: 1 }] }] as const;

/** All that a bot does before it would start the wave. */
function shop(play: Play, bot: Bot<Defense> = greedyBot, seat = new Seat(play.game, 1)) {
  const done: DefenseAction[] = [];
  for (let action = seat.ask(bot); action.type !== 'startWave'; action = seat.ask(bot)) {
    play.act(action);
    if (done.push(action) > 500) throw new Error('It never stops shopping.');
  }
  return done;
}

const held = ({ view }: Play): string[] =>
  view.build.pieces.map(({ id, tier }) => `${id} ${tier}`).sort();

describe('the greedy bot', () => {
  it('puts a support piece where it helps', () => {
    const lamp = support('lamp', { auras: [{ area: 'left', boost: 'damagePercent', add: 100 }] });
    const pack = { ...base, weapons: [gun('gun'), lamp] };
    const play = run({ pack, hero: { gold: 0, bay: [at(0, 0, 'lamp'), at(4, 2)] } });
    shop(play);
    expect(play.view.build.dps).toBe(20);
  });

  it('sells a weak piece to make room for a strong one', () => {
    const weapons = [gun('gun', { damage: 1 }), gun('cannon', { damage: 50 })];
    const pack = { ...base, weapons, rules: { columns: 1, columnPrices: [], bench: 0 } };
    const hero = { gold: 10, bay: [at(0, 0)] };
    const play = run({ pack, hero, field: { lanes: 1 } });
    expect(shop(play)[0]).toEqual({ type: 'sell', piece: 0 });
    expect(held(play)).toEqual(['t:cannon 1']);
  });

  it('buys the item that helps, and not the one that harms', () => {
    const items = [50, -50].map((add) =>
      item(add > 0 ? 'boon' : 'bane', { modifiers: [{ of: 'damagePercent', add }], limit: 1 }),
    );
    const hero = { gold: 100, bay: [at(0, 0, 'gun', 4)] };
    const play = run({ pack: { ...base, items }, hero, field: { lanes: 1 } });
    shop(play);
    expect(play.view.build.items).toEqual([{ id: 't:boon', count: 1 }]);
  });

  /** The copies that it buys of an item with these rules, at most 3, with gold to spare for later. */
  function copiesBought(rules: Partial<ItemData>): number {
    const items = [item('charm', { price: 1, limit: 3, ...rules })];
    const hero = { gold: 100, bay: [at(0, 0, 'gun', 4)] };
    const play = run({ pack: { ...base, items }, hero, field: { lanes: 1 } });
    shop(play);
    return play.view.build.items[0]?.count ?? 0;
  }

  const on = (trigger: 'waveStart' | 'pulse', effect: object) =>
    ({ hooks: [{ on: trigger, effects: [effect] }] }) as Partial<ItemData>;

  it.each<[string, (size: number) => Partial<ItemData>]>([
    ['heals', (size) => on('waveStart', { type: 'heal', amount: 60 * size })],
    ['pays', (size) => on('waveStart', { type: 'gold', amount: 40 * size })],
    ['hurts', (size) => on('waveStart', { type: 'damage', amount: 500 * size, target: 'all' })],
    [
      'slows',
      (size) => on('waveStart', { type: 'slow', percent: 90 * size, seconds: 5, target: 'all' }),
    ],
    ['raises a stat', (size) => on('waveStart', { type: 'stat', stat: 'armor', amount: 9 * size })],
    [
      'has a chance',
      (size) =>
        on('pulse', {
          type: 'chance',
          percent: 100 * size,
          effects: [{ type: 'gold', amount: 40 }],
        }),
    ],
    [
      'acts when it is gained',
      (size) => ({ effects: [{ type: 'stat', stat: 'armor', amount: 9 * size }] }),
    ],
    ['multiplies hits', (size) => ({ modifiers: [{ of: 'hitDamage', multiply: 1 + size }] })],
  ])('buys an item that %s only if it does enough', (_name, rules) => {
    expect([copiesBought(rules(1)), copiesBought(rules(0.0001))]).toEqual([3, 0]);
  });

  it('leaves an item whose hook costs more than its modifier gives', () => {
    const modifiers = [{ of: 'damagePercent', add: 5 }] as const;
    expect(copiesBought({ modifiers })).toBe(3);
    expect(copiesBought({ modifiers, ...on('waveStart', { type: 'loseHp', amount: 80 }) })).toBe(0);
  });

  it('tries one copy of an item whose hook it cannot read', () => {
    const effects = [{ type: 'gold', amount: 'wave * 2' }] as const;
    expect(copiesBought({ hooks: [{ seconds: 0.1, effects }] })).toBe(1);
  });

  it('leaves a shop that has nothing to sell', () => {
    expect(shop(run({ pack: base, remove: { weapons: ['gun'] } }))).toEqual([]);
  });

  it('carries on after someone else has acted', () => {
    const play = run({ pack: base, hero: { gold: 60 } });
    const seat = new Seat(play.game, 1);
    shop(play, greedyBot, seat);
    for (const { uid } of play.view.build.pieces) play.act({ type: 'sell', piece: uid });
    shop(play.act({ type: 'reroll' }), greedyBot, seat);
    expect(held(play)).not.toEqual([]);
  });

  it('plays a game the same whatever it has played before, or plays meanwhile', () => {
    const finalHashes = (seeds: number[]): string[] => {
      const games = seeds.map((seed) => runEngine(brawl).start(seed, {}));
      const seats = games.map((game) => new Seat(game, 1));
      while (games.some((game) => game.outcome() === 'ongoing'))
        games.forEach((game, n) => game.actions()[0] && game.apply(seats[n]!.ask(greedyBot)));
      return games.map(hashOf);
    };
    expect(finalHashes([1])[0]).toBe(finalHashes([2, 1])[1]);
  });
});

describe("the greedy bot's choice between two weapons", () => {
  const enemies = [troll('imp', { hp: 10 }), troll('king', { rank: 'boss', hp: 9000, speed: 30 })];
  const crowd = [{ enemy: 'imp', count: 200 }];

  /** What it fights with, when it holds both and has one cell. */
  function choice(plain: Partial<WeaponData>, other: Partial<WeaponData>, spawns = crowd) {
    const weapons = [gun('plain', plain), gun('other', other)];
    const rules = { columns: 1, columnPrices: [] };
    const pack = { weapons, enemies, rules, waves: [wave(1, { seconds: 40, spawns })] };
    const hero = { gold: 0, bay: [at(0, 0, 'plain'), at(0, 1, 'other')] };
    const play = run({ pack, hero, field: { lanes: 1 } });
    shop(play);
    return held(play).join();
  }

  it.each([
    ['piercing', { trajectory: 'pierce', hits: 6 }, { trajectory: 'pierce', hits: 12 }],
    ['splash', { splash: 150 }, { splash: 300 }],
    ['knockback', { knockback: 80 }, { knockback: 160 }],
    ['slowing', { slow: { percent: 50, seconds: 1 } }, { slow: { percent: 50, seconds: 4 } }],
  ] as const)('is for more %s, even where there is much already', (_name, less, more) => {
    expect(choice(less, more)).toBe('t:other 1');
  });

  it('is for a little more damage over a hook that does little, and not over one that does much', () => {
    const blast = [
      { on: 'fired', effects: [{ type: 'damage', amount: 10, target: 'all' }] },
    ] as const;
    expect(choice({ damage: 10, hooks }, { damage: 10.2 })).toBe('t:other 1');
    expect(choice({ damage: 10, hooks: blast }, { damage: 11 })).toBe('t:plain 1');
  });

  it('is for piercing against a crowd, and for damage against a boss', () => {
    const weapons = [{ damage: 20 }, { trajectory: 'pierce', damage: 8 }] as const;
    expect(choice(...weapons)).toBe('t:other 1');
    expect(choice(...weapons, [{ enemy: 'king', count: 1 }])).toBe('t:plain 1');
  });
});

describe('a variant of the greedy bot', () => {
  const pack = { ...base, weapons: [gun('gun'), gun('wand', { class: 'magic', damage: 6 })] };
  const hero = { gold: 300, bay: [at(0, 0)] };

  it('can keep out of the shop', () => {
    const done = shop(run({ pack, hero }), createGreedyBot({ shops: false }));
    expect(done.filter(({ type }) => type !== 'move')).toEqual([]);
  });

  it('can build one class, and sells the rest', () => {
    const play = run({ pack, hero });
    shop(play, createGreedyBot({ only: 'magic' }));
    expect(new Set(play.view.build.pieces.map(({ id }) => id))).toEqual(new Set(['t:wand']));
  });

  it('can buy the same pieces, and place them at random', () => {
    const [tidy, messy] = [run({ pack, hero }), run({ pack, hero })];
    shop(tidy);
    shop(messy, createGreedyBot({ arranges: 'random' }));
    expect(held(messy)).toEqual(held(tidy));
    expect(messy.view.build.rowDps).not.toEqual(tidy.view.build.rowDps);
  });
});
