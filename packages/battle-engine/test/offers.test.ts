import { describe, expect, it } from 'vitest';
import { heal, type Effect, type RelicData } from '../src/authoring/index.ts';
import { card, relic, type Body } from './stage.ts';
import { trip, Trip, type Itinerary } from './trip.ts';

const modifying = (
  id: string,
  modifier: NonNullable<RelicData['modifiers']>[number],
): RelicData => ({
  ...relic(id),
  rarity: 'event',
  modifiers: [modifier],
});

const pack: Body = {
  characters: [{ id: 'other', name: 'Other', deck: [] }],
  cards: [
    card('a', [], { upgrade: {} }),
    card('b', [], { rarity: 'uncommon', character: 'hero', upgrade: {} }),
    card('c', [], { rarity: 'rare', type: 'power', upgrade: {} }),
    card('theirs', [], { character: 'other' }),
    card('hex', [], { type: 'curse' }),
  ],
  relics: [
    relic('ring'),
    relic('cup'),
    ...['crown', 'orb', 'rod', 'seal'].map((id): RelicData => ({ ...relic(id), rarity: 'boss' })),
    modifying('coupon', { of: 'prices', multiply: 0.5 }),
    modifying('lens', { of: 'cardChoices', add: 1 }),
    modifying('hole', { of: 'potionSlots', add: -2 }),
  ],
  potions: [
    { id: 'tea', name: 'Tea', anywhere: true, effects: [heal(5)] },
    { id: 'oil', name: 'Oil', character: 'other', effects: [] },
  ],
};
const at = (effects: Effect[], more: Itinerary = {}) => trip([effects, effects], { pack, ...more });

function overSeeds(effects: Effect[]): Trip[] {
  const { content } = at(effects);
  return Array.from({ length: 150 }, (_, seed) => new Trip(content, seed));
}

describe('a reward', () => {
  it('of gold is paid at once, anywhere in its range', () => {
    const golds = overSeeds([{ type: 'rewardGold', min: 5, max: 7 }]).map(
      ({ view }) => view.battle.gold,
    );
    expect(new Set(golds)).toEqual(new Set([105, 106, 107]));
    expect(at([{ type: 'rewardGold', min: 9, max: 2 }]).view.battle.gold).toBe(109);
  });

  it("of cards is three different ones: no starter, curse, upgrade or other character's", () => {
    const offers = overSeeds([{ type: 'rewardCard' }]).map((each) => each.options());
    expect(new Set(offers.map((cards) => new Set(cards).size))).toEqual(new Set([3]));
    expect(new Set(offers.flat())).toEqual(new Set(['t:a', 't:b', 't:c', 't:blank']));
  });

  it('is rarer with luck, and wider with a modifier', () => {
    const rares = (luck: number) =>
      overSeeds([{ type: 'rewardCard', count: 1, luck }]).filter(
        (each) => each.options()[0] === 't:c',
      ).length;
    expect(rares(0)).toBe(0);
    expect(rares(6)).toBeGreaterThan(rares(1));
    expect(at([{ type: 'rewardCard' }], { hero: { relics: ['lens'] } }).options()).toHaveLength(4);
  });

  it('comes upgraded in later acts', () => {
    const acts = ['one', 'two'].map((id) => ({ id, name: id, rows: 1 }));
    const run = trip([[{ type: 'rewardCard', rarity: 'rare' }]], {
      pack: { ...pack, acts, rules: { upgradesPerAct: 100 } },
    });
    expect([run.options(), run.leave().go().options()]).toEqual([['t:c'], ['t:c+']]);
  });

  it('gives one of its cards, once, which can be undone', () => {
    const run = at([{ type: 'rewardCard' }]);
    const wanted = run.options()[2];
    expect(run.run.apply({ type: 'take', offer: 0, option: 3 })).toMatchObject({
      code: 'notOnOffer',
    });
    expect(run.take(0, 2).deck).toEqual(['t:slay', 't:blank', wanted]);
    expect([run.revealed, run.run.actions()]).toEqual([false, [{ type: 'leave' }]]);
  });

  it('can be skipped, which changes nothing that is rolled later', () => {
    const [skipped, taken] = [0, 1].map(() =>
      trip(
        [
          [{ type: 'rewardCard' }],
          [{ type: 'fight', pool: 'medium', victory: [{ type: 'rewardCard' }] }],
        ],
        { pack },
      ),
    );
    expect(skipped!.leave().go().view.battle.enemies).toEqual(
      taken!.take(0).leave().go().view.battle.enemies,
    );
    expect(skipped!.win().options()).toEqual(taken!.win().options());
    expect(skipped!.deck).toHaveLength(2);
  });

  it('of relics is none that is held or already shown', () => {
    const three = Array<Effect>(3).fill({ type: 'rewardRelic' });
    expect(at(three).view.offers).toHaveLength(2);
    expect(at(three, { hero: { relics: ['ring'] } }).view.offers).toMatchObject([
      { options: ['t:cup'] },
    ]);
  });

  it('of boss relics is a choice of one', () => {
    const run = at([{ type: 'rewardRelic', rarity: 'boss', count: 3 }]);
    const options = run.options();
    expect(new Set(options).size).toBe(3);
    expect(run.take(0, 1).view.battle.relics).toMatchObject([{ id: options[1] }]);
    expect(() => run.take(0, 0)).toThrow('notOnOffer');
  });

  it('of a potion waits until the belt has room', () => {
    const run = at([{ type: 'gainPotion', potion: 'oil' }, { type: 'rewardPotion' }], {
      hero: { relics: ['hole'] },
    });
    expect(() => run.take(0)).toThrow('beltFull');
    expect(() => run.act({ type: 'drink', potion: 0 })).toThrow('notNow');
    expect(run.act({ type: 'toss', potion: 0 }).take(0).view.battle.potions).toEqual(['t:tea']);
  });
});

describe('a shop', () => {
  const shop: Effect[] = [{ type: 'shop', cards: 2, relics: 1, potions: 1 }];

  it('sells each thing once, at its price', () => {
    const run = at(shop, { hero: { gold: 1000 } });
    const { stage, offers } = run.view;
    expect([stage, ...offers.map(({ kind }) => kind)]).toEqual([
      'shop',
      'card',
      'card',
      'relic',
      'potion',
      'removal',
    ]);
    expect(run.take(0).take(2).take(3).view.battle).toMatchObject({
      gold: 1000 - offers[0]!.price - offers[2]!.price - offers[3]!.price,
      relics: [{}],
      potions: ['t:tea'],
    });
    expect(() => run.take(0)).toThrow('notOnOffer');
  });

  it('asks more for rarer cards, give or take a tenth', () => {
    const offers = overSeeds(shop).flatMap(({ view }) => view.offers);
    for (const [id, usual] of [
      ['t:a', 50],
      ['t:b', 75],
      ['t:c', 120],
    ] as const) {
      const prices = offers
        .filter((offer) => offer.kind === 'card' && offer.options[0] === id)
        .map(({ price }) => price);
      expect(new Set(prices).size).toBeGreaterThan(1);
      for (const price of prices)
        expect(Math.abs(price - usual)).toBeLessThanOrEqual(usual / 10 + 0.5);
    }
  });

  it('gives no credit, but honours a discount', () => {
    expect(() => at(shop, { hero: { gold: 74 } }).take(4)).toThrow('notEnoughGold');
    expect(at(shop, { hero: { gold: 74, relics: ['coupon'] } }).take(4).view.battle.gold).toBe(37);
  });

  it('removes the card that is picked, and asks more the next time', () => {
    const run = at(shop, { hero: { deck: ['slay', 'c'] } }).take(4);
    expect(() => run.leave()).toThrow('choicePending');
    expect(run.choose(1).deck).toEqual(['t:slay']);
    expect(run.view).toMatchObject({ stage: 'shop', battle: { powers: [] } });
    expect(run.leave().go().view.offers[4]).toMatchObject({ kind: 'removal', price: 100 });
  });

  it('removes nothing from an empty deck', () => {
    expect(() => at(shop, { hero: { deck: [] } }).take(4)).toThrow('notOnOffer');
  });
});
