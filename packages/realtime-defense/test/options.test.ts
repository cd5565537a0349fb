import { describe, expect, it } from 'vitest';
import { runEngine, type Defense } from '../src/index.ts';
import { at, complaint, gun, hashOf, item, run, throughText, troll, wave } from './stage.ts';

const pack = {
  weapons: [gun('gun'), gun('bow')],
  items: [item('hat', { modifiers: [{ of: 'maxHp', add: 20 }], limit: 1 }), item('boot')],
};
const hero = { bay: [at(0, 0), at(1, 0, 'bow')], gold: 1e6 };

function offered(game: Defense): string[] {
  const ids = Array.from({ length: 30 }, () => {
    game.apply({ type: 'reroll' });
    return game.view().shop!.offers.map((offer) => offer?.item ?? offer!.ammo.id);
  });
  return [...new Set(ids.flat())].sort();
}

describe('the start option "add"', () => {
  it('puts ammo in the first free cell, and counts items from the start', () => {
    const { view } = run({ pack, hero, add: { weapons: ['bow'], items: ['t:hat'] } });
    expect(view.build.pieces[1]).toMatchObject({ id: 't:bow', spot: { row: 0, col: 1 } });
    expect(view).toMatchObject({ hp: 120, build: { items: [{ id: 't:hat', count: 1 }] } });
  });

  it('grows the bench for ammo that has no room, and sells what is still left over', () => {
    const start = (bows: number) =>
      run({ pack, hero, add: { weapons: Array<string>(bows).fill('bow') } });
    const [full, over] = [start(37), start(40)];
    expect([full.view.build.pieces.length, full.view.gold]).toEqual([39, hero.gold]);
    expect(over.view.build.pieces).toHaveLength(39);
    expect(over.view.gold).toBeGreaterThan(hero.gold);
    const loaded = runEngine(over.content).restore(throughText(over.game.serialize()));
    expect(hashOf(loaded)).toBe(hashOf(over.game));
  });

  it("sells the copies of an item that pass the item's limit", () => {
    const { view } = run({ pack, hero, add: { items: ['hat', 'hat'] } });
    expect(view.build.items).toMatchObject([{ id: 't:hat', count: 1 }]);
    expect(view.gold).toBeGreaterThan(hero.gold);
  });

  it.each([
    [{ weapons: ['bwo'] }, 'bow'],
    [{ cards: ['bow'] }, 'cards'],
  ])('refuses %j', (add, words) => {
    expect(complaint(() => run({ pack, hero, add }))).toContain(words);
  });
});

describe('the start option "remove"', () => {
  const remove = { weapons: ['bow'], items: ['hat'] };

  it('keeps things out of the bay and the shop, also after a save', () => {
    const { game, view, content } = run({ pack, hero, remove });
    expect(view.build.pieces.map(({ id }) => id)).toEqual(['t:gun']);
    const loaded = runEngine(content).restore(throughText(game.serialize()));
    for (const each of [game.clone(), loaded, game])
      expect(offered(each)).toEqual(['t:boot', 't:gun']);
    expect(hashOf(loaded)).toBe(hashOf(game));
  });

  it('does not offer more of what was also added', () => {
    const { game, view } = run({ pack, remove, add: remove, hero: { gold: 1e6 } });
    expect([view.build.pieces.length, offered(game)]).toEqual([1, ['t:boot', 't:gun']]);
  });

  it('keeps an item out of chests', () => {
    const enemies = [troll('piggy', { hp: 1, chest: true })];
    const waves = [wave(1, { spawns: [{ enemy: 'piggy', count: 1 }] }), wave(2)];
    const options = { hero, field: { lanes: 1 }, remove: { items: ['hat', 'boot'] } };
    const play = run({ pack: { ...pack, enemies, waves }, ...options }).fight();
    expect(play.act({ type: 'openChest' }).view.chestItem).toBeUndefined();
  });

  it('refuses a name that is not there', () => {
    expect(complaint(() => run({ pack, remove: { items: ['hta'] } }))).toContain('hat');
  });
});
