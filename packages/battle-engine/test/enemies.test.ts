import { describe, expect, it } from 'vitest';
import { apply, block, damage, gain, heal } from '../src/authoring/index.ts';
import type { BehaviourRule, Effect, EnemyData } from '../src/authoring/index.ts';
import { complaint, copies, stage } from './stage.ts';

const moves = { a: { effects: [] }, b: { effects: [] }, c: { effects: [] } };

function against(more: Partial<EnemyData>, seed = 1) {
  const imp = { id: 'imp', name: 'Imp', hp: 10, moves, ...more };
  return stage({ it: [damage(5)], pack: { enemies: [imp] }, enemies: [{ id: 'imp' }], seed });
}

function movesOver(turns: number, behaviour?: BehaviourRule[]): string {
  const fight = against({ behaviour });
  return Array.from({ length: turns }, () => fight.endTurn().told('moveStarted')[0]?.move).join('');
}

describe('an intent', () => {
  it.each<[string, number, number, Effect[]]>([
    ['attack', 5, 1, [damage(5), block(3), gain('mark', 1)]],
    ['attack', 5, 4, [damage(5, { times: 3 }), damage(9)]],
    ['attack', 2, 6, [{ type: 'repeat', times: 3, effects: [damage(2, { times: 2 })] }]],
    [
      'attack',
      7,
      1,
      [{ type: 'if', when: { value: 'block' }, effects: [damage(1)], otherwise: [damage(7)] }],
    ],
    ['attackDebuff', 5, 1, [damage(5), apply('feeble', 1)]],
    ['defend', 0, 0, [block(5)]],
    ['buff', 0, 0, [gain('might', 1)]],
    ['buff', 0, 0, [heal(3)]],
    ['debuff', 0, 0, [apply('feeble', 1)]],
    ['debuff', 0, 0, [{ type: 'addCard', card: 'blank' }]],
    ['unknown', 0, 0, []],
  ])('is %s with %i damage and %i hits (%#)', (kind, damage, hits, move) => {
    expect(stage({ enemies: [{ hp: 9, moves: [move] }] }).view.enemies[0]?.intent).toMatchObject({
      kind,
      damage,
      hits,
    });
  });

  it('counts modifiers once, ignores block and follows every action', () => {
    const fight = stage({
      it: [apply('feeble', 1), gain('exposed', 1), block(50)],
      enemies: [{ hp: 9, statuses: { might: 3 }, moves: [[damage(9)]] }],
    });
    expect(fight.view.enemies[0]?.intent?.damage).toBe(12);
    expect(fight.play().view.enemies[0]?.intent?.damage).toBe(13);
    expect(fight.view.enemies[0]?.intent?.explained?.steps.map(({ result }) => result)).toEqual([
      12, 9, 13,
    ]);
    expect(fight.endTurn().hits).toEqual([13]);
  });
});

describe('behaviour', () => {
  it('by default takes the moves in turn', () => {
    expect(movesOver(5)).toBe('abcab');
  });

  it('follows the first rule that holds, and each cycle keeps its own place', () => {
    expect(
      movesOver(5, [
        { type: 'cycle', moves: ['c'], when: { value: 'turn', equals: 2 } },
        { type: 'cycle', moves: ['a', 'b'] },
      ]),
    ).toBe('acbab');
  });

  it('can count earlier moves', () => {
    expect(
      movesOver(4, [
        { type: 'cycle', moves: ['a'], when: { value: 'timesUsed', move: 'a', atMost: 1 } },
        { type: 'cycle', moves: ['b'] },
      ]),
    ).toBe('aabb');
  });

  it('can look at the enemy, but keeps the intent that it has shown', () => {
    const fight = against({
      behaviour: [
        { type: 'cycle', moves: ['b'], when: { value: 'hpPercent', atMost: 50 } },
        { type: 'cycle', moves: ['a'] },
      ],
    });
    expect(fight.play().view.enemies[0]?.intent?.move).toBe('a');
    expect(fight.endTurn().view.enemies[0]?.intent?.move).toBe('b');
  });

  it('by weight keeps to maxInARow, unless no other move is left', () => {
    const made = movesOver(200, [
      { type: 'weighted', weights: { a: 9, b: 1, c: 0 }, maxInARow: 2 },
    ]);
    expect(made).toContain('aab');
    expect(made).not.toMatch(/aaa|c/);
    expect(movesOver(3, [{ type: 'weighted', weights: { a: 1 }, maxInARow: 1 }])).toBe('aaa');
  });
});

describe('an enemy', () => {
  it('rolls its HP from the whole range', () => {
    const rolled = Array.from(
      { length: 30 },
      (_, seed) => against({ hp: { min: 4, max: 6 } }, seed).enemyHp[0],
    );
    expect(new Set(rolled)).toEqual(new Set([4, 5, 6]));
  });

  it('starts with its own statuses', () => {
    expect(against({ statuses: { thorns: 2 } }).play().view.player.hp).toBe(78);
  });

  it.each<[Partial<EnemyData>, string]>([
    [{ hp: { min: 6, max: 4 } }, '"min" is above "max"'],
    [{ behaviour: [{ type: 'cycle', moves: ['bite'] }] }, 'no move "bite"'],
    [{ behaviour: [{ type: 'weighted', weights: { a: 0 } }] }, 'No move can be picked'],
    [{ behaviour: [{ type: 'cycle', moves: ['a'], when: { value: 'turn' } }] }, 'No rule is left'],
  ])('with %j is refused at load', (more, message) => {
    expect(complaint(() => against(more))).toContain(message);
  });

  it('that is unknown is an error, never a default', () => {
    expect(complaint(() => stage({ enemies: [{ id: 'ghost' }] }))).toContain(
      'There is no enemy "ghost"',
    );
  });

  it('comes in groups of one to five', () => {
    expect(stage({ enemies: copies(5, { hp: 1 }) }).view.enemies).toHaveLength(5);
    expect(complaint(() => stage({ enemies: copies(6, { hp: 1 }) }))).toContain('at most 5');
    expect(complaint(() => stage({ enemies: [] }))).toContain('at least 1');
  });
});
