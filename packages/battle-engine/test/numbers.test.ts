import { describe, expect, it } from 'vitest';
import { block, damage, energy, gain, heal, loseHp, stacks } from '../src/authoring/index.ts';
import { on, relic, stage, status } from './stage.ts';

const MAX = Number.MAX_SAFE_INTEGER;

const statuses = [
  status('double', { modifiers: [{ of: 'damageDealt', multiply: 2 }] }),
  status('sapped', { modifiers: [{ of: 'damageDealt', add: { value: 'stacks', times: -1 } }] }),
  status('cut', { modifiers: [{ of: 'damageTaken', add: stacks }] }),
  status('stiff', { modifiers: [{ of: 'blockGained', multiply: 0.75 }] }),
  status('opener', {
    modifiers: [{ of: 'damageDealt', add: 5, when: { value: 'turn', equals: 1 } }],
  }),
];

function attack(base: number, mine: Record<string, number>, theirs: Record<string, number> = {}) {
  return stage({
    it: [damage(base)],
    pack: { statuses },
    player: { statuses: mine },
    enemies: [{ hp: 50, statuses: theirs }],
  });
}

describe('an attack', () => {
  it('adds before it multiplies, whichever was gained first', () => {
    expect(attack(6, { double: 1, might: 2 }).play().hits).toEqual([16]);
    expect(attack(6, {}, { exposed: 1, cut: 2 }).play().hits).toEqual([12]);
  });

  it('multiplies in the order gained, rounding down after each', () => {
    expect(attack(5, { feeble: 1, double: 1 }).play().hits).toEqual([6]);
    expect(attack(5, { double: 1, feeble: 1 }).play().hits).toEqual([7]);
  });

  it("finishes the attacker's side before the target's, and explains each step", () => {
    const [hit] = attack(5, { double: 1 }, { cut: 3 }).play().told('damaged');
    expect(hit?.damage).toMatchObject({
      base: 5,
      steps: [
        { source: { id: 't:double' }, operation: 'multiply', by: 2, result: 10 },
        { source: { id: 't:cut' }, operation: 'add', by: 3, result: 13 },
      ],
      total: 13,
    });
  });

  it('is at least 0 after each side, not after each addition', () => {
    expect(attack(2, { sapped: 9 }, { cut: 3 }).play().hits).toEqual([3]);
    expect(attack(2, { sapped: 9, might: 8 }).play().hits).toEqual([1]);
  });

  it('takes a conditional modifier only while it holds', () => {
    const fight = attack(1, { opener: 1 });
    expect(fight.play().hits).toEqual([6]);
    expect(fight.endTurn().play().hits).toEqual([1]);
  });

  it("of an enemy's move is modified on each hit, and absorbed by block first", () => {
    const enemies = [{ hp: 9, statuses: { might: 2 }, moves: [[damage(4, { times: 2 })]] }];
    const fight = stage({ it: [block(10)], player: { statuses: { exposed: 1 } }, enemies });
    expect(fight.play().endTurn().told('damaged')).toMatchObject([
      { blocked: 9, lost: 0 },
      { blocked: 1, lost: 8, hp: 72 },
    ]);
  });
});

describe('block', () => {
  it('from a card or a move goes through its modifiers', () => {
    const held = { stiff: 1, agile: 2 };
    const enemies = [{ hp: 9, statuses: held, moves: [[block(10)]] }];
    const fight = stage({
      it: [block(5)],
      pack: { statuses },
      player: { statuses: held },
      enemies,
    });
    expect(fight.play().view.player.block).toBe(5);
    expect(fight.endTurn().view.enemies[0]?.block).toBe(9);
  });
});

describe('a hook', () => {
  it('deals damage and gives block without modifiers, even from a nested effect', () => {
    const nested = {
      type: 'repeat',
      times: 1,
      effects: [damage(4, { target: 'allOpponents' }), block(4)],
    } as const;
    const fight = stage({
      pack: { relics: [relic('gift', on('battleStart', nested))] },
      player: { statuses: { might: 9, agile: 9 } },
      enemies: [{ hp: 50, statuses: { exposed: 1 } }],
    });
    expect([fight.enemyHp, fight.view.player.block]).toEqual([[46], 4]);
  });

  it('deals damage that block absorbs, but that is no attack', () => {
    const fight = stage({
      it: [block(2), damage(1)],
      player: { statuses: { thorns: 5 } },
      enemies: [{ hp: 50, statuses: { thorns: 3 } }],
    }).play();
    expect([fight.view.player.hp, fight.view.player.block, fight.enemyHp]).toEqual([79, 0, [49]]);
  });
});

describe('HP and energy', () => {
  it('loseHp ignores block and modifiers', () => {
    const fight = stage({ it: [block(5), loseHp(3)], player: { statuses: { exposed: 1 } } });
    expect(fight.play().view.player).toMatchObject({ hp: 77, block: 5 });
  });

  it('heal stops at maximum HP', () => {
    const fight = stage({ it: [heal(9)], player: { hp: 58, maxHp: 60 } }).play();
    expect(fight.told('healed')).toMatchObject([{ amount: 2, hp: 60 }]);
  });

  it('energy stops at 0', () => {
    expect(stage({ it: [energy(-9)] }).play().view.energy).toBe(0);
  });

  it('an amount that comes out below 0 does nothing', () => {
    const less = { value: 'turn', times: -5 } as const;
    const fight = stage({
      it: [damage(less), block(less), heal(less), loseHp(less)],
      player: { hp: 40 },
    }).play();
    expect([fight.enemyHp, fight.view.player.hp, fight.view.player.block]).toEqual([[50], 40, 0]);
  });

  it('growth is capped at the largest safe integer', () => {
    const effects = [block(MAX), gain('might', MAX), energy(MAX)];
    const fight = stage({
      it: [...effects, ...effects, damage(MAX)],
      enemies: [{ hp: 9, statuses: { exposed: 1 } }],
    }).play();
    expect([
      fight.view.player.block,
      fight.statuses().might,
      fight.view.energy,
      ...fight.hits,
    ]).toEqual([MAX, MAX, MAX, MAX]);
  });
});
