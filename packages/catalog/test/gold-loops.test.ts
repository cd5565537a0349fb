import type { LoadedGame } from '@game/kernel';
import { describe, expect, test } from 'vitest';
import { loadKeyboardWarrior } from '../src/defense/index.ts';
import { loadChaosSaga } from '../src/rpg/index.ts';

type Case = [name: string, body: object, own: string[]];

const named = (id: string, more: object): object => ({ id, name: id, ...more });
const gold = (amount: number | string): object => ({ type: 'gold', amount });
const hook = (on: string, ...effects: object[]): object => ({ hooks: [{ on, effects }] });
const scale = (of: string, multiply: number): object => ({ modifiers: [{ of, multiply }] });

/** The pack's own pieces in each loop, whose scenario must pass. */
function loopsOf(load: (packs: unknown[]) => LoadedGame, game: string, body: object): string[] {
  const loaded = load([{ format: 2, id: 't', version: '1.0.0', game, ...body }]);
  const { combos = [], cutShort } = loaded.combos?.({ pack: 't' }) ?? {};
  expect(cutShort).toBe(false);
  return combos.map(({ pieces, scenario, gains }) => {
    expect(loaded.scenarios(JSON.parse(JSON.stringify(scenario)))[0]?.run().failures).toEqual([]);
    expect(gains.gold).toBeGreaterThan(0);
    return pieces.flatMap((id) => (id.startsWith('t:') ? id.slice(2) : [])).join(' ');
  });
}

describe('the defense game’s shop', { tags: 'slow' }, () => {
  const item = (id: string, more: object): object => named(id, { price: 20, limit: 1, ...more });
  const holding = (more: object): object => ({ items: [item('a', more)] });
  const freeRerolls = item('b', scale('rerollPrice', 0));

  test.each<Case>([
    ['a discount past the sale price', holding(scale('price', 0.3)), ['a']],
    ['a discount short of it', holding(scale('price', 0.7)), []],
    ['two copies of a discount', holding({ ...scale('price', 0.6), limit: 2 }), ['a']],
    ['a sale above the price', holding(scale('sellPrice', 3)), ['a']],
    ['a sale that pays a bonus', holding(hook('sold', gold(30))), ['a']],
    ['a bonus for one sale', holding(hook('sold', { type: 'once', effects: [gold(300)] })), []],
    ['a purchase that is refunded', holding(hook('bought', gold('amount'))), ['a']],
    ['a merge that pays', holding(hook('merged', gold(60))), ['a']],
    ['a reroll that pays, at a rising price', holding(hook('rerolled', gold(5))), []],
    [
      'a free reroll that pays',
      { items: [item('a', hook('rerolled', gold(1))), freeRerolls] },
      ['a b'],
    ],
    ['a free reroll alone', { items: [freeRerolls] }, []],
    [
      'an item that pays more than its price',
      holding({ effects: [gold(30)], limit: undefined }),
      ['a'],
    ],
    ['such an item with a limit', holding({ effects: [gold(30)], limit: 3 }), []],
    ['rules that sell at the price', { rules: { sellPercent: 100 } }, []],
    ['rules that sell above it', { rules: { sellPercent: 150 } }, ['']],
  ])('%s', (_name, body, own) => {
    expect(loopsOf(loadKeyboardWarrior, 'defense', body)).toEqual(own);
  });
});

describe('the RPG’s town', { tags: 'slow' }, () => {
  const wearing = (perk: object): object => ({
    passives: [named('perk', perk)],
    equipment: [named('a', { slot: 'accessory', perk: 'perk' })],
  });
  const potion = (amount: number): object => ({
    items: [named('a', { level: 1, price: 1, effects: [gold(amount)] })],
  });

  test.each<Case>([
    ['a discount past the sale price', wearing(scale('price', 0.1)), ['a']],
    ['a discount short of it', wearing(scale('price', 0.9)), []],
    ['a rest that pays', wearing(hook('rested', gold(5))), ['a']],
    ['equipment that pays to be put on', wearing(hook('equipped', gold(5))), ['a']],
    ['a potion that pays more than its price', potion(500), ['a']],
    ['a potion that pays less', potion(0), []],
  ])('%s', (_name, body, own) => {
    expect(loopsOf(loadChaosSaga, 'rpg', body)).toEqual(own);
  });
});
