import type { EnemyView } from '@game/battle-engine';
import { bareName } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { stock } from './helpers.ts';

const SAMPLES = 3000;

/** The enemy as it stands on a turn, over many seeds. */
function sightings(id: string, turn: number): EnemyView[] {
  const start = stock.engines.battle.prepare!({ player: { hp: 500 }, enemies: [{ id }] });
  return Array.from({ length: SAMPLES }, (_, seed) => {
    const battle = start(seed);
    for (let ended = 1; ended < turn; ended++) battle.apply({ type: 'endTurn' });
    return battle.view().enemies[0]!;
  });
}

describe('the fixed enemies', () => {
  it.each([
    ['jaw_worm', '下颚虫', 40, 44],
    ['cultist', '信徒', 48, 54],
    ['louse_green', '绿虱子', 11, 17],
    ['louse_red', '红虱子', 10, 15],
    ['slime_medium_acid', '酸液史莱姆', 28, 32],
  ])('%s is %s, with %i to %i HP', (id, zh, min, max) => {
    expect(stock.content.enemies.get(`enemies:${id}`)).toMatchObject({
      name: { zh },
      hp: { min, max },
      tier: 'normal',
    });
  });

  it.each([
    ['jaw_worm', 1, { 'attack 11': 0.75, buff: 0.25 }],
    ['jaw_worm', 2, { 'attack 11': 0.45, buff: 0.3, 'attack 7': 0.25 }],
    ['cultist', 1, { buff: 1 }],
    ['cultist', 3, { 'attack 6': 1 }],
    ['louse_green', 2, { 'attack 6': 0.75, buff: 0.25 }],
    ['louse_red', 1, { 'attack 6': 0.75, buff: 0.25 }],
    ['slime_medium_acid', 2, { 'attack 10': 0.7, 'attackDebuff 7': 0.3 }],
  ])('%s on turn %i picks its moves by the odds', (id, turn, odds) => {
    const shares: Record<string, number> = {};
    for (const { intent } of sightings(id, turn)) {
      const move = `${intent?.kind} ${intent?.explained?.base ?? ''}`.trim();
      shares[move] = (shares[move] ?? 0) + 1 / SAMPLES;
    }
    expect(Object.keys(shares).sort()).toEqual(Object.keys(odds).sort());
    for (const [move, share] of Object.entries(odds))
      expect(Math.abs(shares[move]! - share), move).toBeLessThan(0.03);
  });

  it.each(['jaw_worm', 'cultist', 'louse_green', 'louse_red'])(
    '%s gains 3 Strength when it buffs',
    (id) => {
      const gained = sightings(id, 2).flatMap(({ statuses }) =>
        statuses.map(({ id, stacks }) => `${id} ${stacks}`),
      );
      expect(new Set(gained)).toEqual(new Set(['cards:strength 3']));
    },
  );

  it("the cultist's ritual works once", () => {
    const battle = stock.engines.battle.start(1, { enemies: [{ id: 'cultist' }] });
    for (let turn = 0; turn < 4; turn++) battle.apply({ type: 'endTurn' });
    expect(battle.view().player.hp).toBe(80 - 3 * 9);
  });

  it("the slime's lighter attack gives 1 Weak", () => {
    const seed = sightings('slime_medium_acid', 1).findIndex(({ intent }) => intent?.damage === 7);
    const battle = stock.engines.battle.start(seed, { enemies: [{ id: 'slime_medium_acid' }] });
    battle.apply({ type: 'endTurn' });
    expect(battle.view().player).toMatchObject({
      hp: 73,
      statuses: [{ id: 'cards:weak', stacks: 1 }],
    });
  });
});

describe("Act 1's pools", () => {
  const pool = (name: string) =>
    stock.content.encounters.all
      .filter((each) => each.pool === name && each.act?.id === 'enemies:act1')
      .flatMap(({ enemies }) => enemies.map(({ id }) => bareName(id)));

  it('are the first four enemies when weak, and start with the slime when medium', () => {
    expect(new Set(pool('weak'))).toEqual(
      new Set(['jaw_worm', 'cultist', 'louse_green', 'louse_red']),
    );
    expect(pool('medium')[0]).toBe('slime_medium_acid');
  });
});
