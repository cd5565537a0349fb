import { describe, expect, it } from 'vitest';
import { passive, run, type Staging } from './stage.ts';

const pack: Staging['pack'] = {
  items: [
    { id: 'shell', name: 'shell', price: 2 },
    { id: 'pill', name: 'pill', keepsake: true },
    { id: 'elixir', name: 'elixir', level: 2, effects: [] },
  ],
  passives: [passive('keen')],
  equipment: [
    { id: 'oar', name: 'oar', realm: 'ocean', slot: 'weapon', stats: { attack: 1 }, perk: 'keen' },
    { id: 'pike', name: 'pike', realm: 'ocean', slot: 'weapon', stats: { attack: 2, maxHp: -1 } },
    { id: 'curse', name: 'curse', realm: 'land', slot: 'armor', stats: { maxHp: -2, speed: -2 } },
  ],
};
const town = (hero: Staging['hero'], rules?: Staging['rules']) => run({ pack, hero, rules });
const REST = { type: 'rest' } as const;

describe('resting', () => {
  it('is free, and refills HP and MP', () => {
    expect(town({ hp: 1, mp: 0, gold: 0 }).act(REST).hero).toMatchObject({ hp: 1000, mp: 100 });
  });

  it('brings new stock only after a win', () => {
    const play = town({});
    const { gear } = play.world.shop;
    expect(play.act(REST).world.shop.gear).toEqual(gear);
    expect(play.go('reef').win().go('town').act(REST).world.shop.gear).not.toEqual(gear);
  });
});

describe('the shop', () => {
  const BUY = { type: 'buy', item: 't:potion' } as const;

  it('sells potions of the level, for gold, up to three', () => {
    const play = town({ gold: 200 }).act(BUY, BUY, BUY);
    expect([play.hero.gold, play.refusal(BUY)]).toEqual([110, 'noRoom']);
    expect(play.refusal({ ...BUY, item: 't:elixir' })).toBe('notOffered');
    expect(town({ gold: 29 }).refusal(BUY)).toBe('notEnoughGold');
  });

  it('buys one potion or all of a trophy, and no keepsake', () => {
    const play = town({ gold: 0, items: { potion: 2, shell: 5, pill: 1 } });
    play.act({ type: 'sell', item: 't:potion' }, { type: 'sell', item: 't:shell' });
    expect([play.hero.gold, play.hero.items]).toEqual([66, { 't:potion': 1, 't:pill': 1 }]);
    expect(play.refusal({ type: 'sell', item: 't:pill' })).toBe('notNow');
  });

  it("sells each of the realm's pieces once, and buys it back for less", () => {
    const play = town({ gold: 1000 }, { campaign: { bagSize: 1 } });
    const { gear } = play.world.shop;
    const { uid, price } = gear[0]!;
    expect(play.act({ type: 'buyGear', uid }).refusal({ type: 'buyGear', uid })).toBe('notOffered');
    expect(play.refusal({ type: 'buyGear', uid: gear[1]!.uid })).toBe('noRoom');
    expect(play.act({ type: 'sellGear', uid }).hero.gold).toBe(1000 - 0.8 * price);
  });
});

describe('equipment', () => {
  it('gives its stats and its perk while it is worn', () => {
    const play = town({ gear: [{ equipment: 'oar' }, { equipment: 'pike' }] });
    expect(play.hero).toMatchObject({ attack: 120, maxHp: 890, passives: [] });
    expect(play.act({ type: 'equip', uid: 1 }).hero).toMatchObject({
      attack: 110,
      hp: 890,
      passives: ['t:keen'],
    });
    expect(play.act({ type: 'unequip', slot: 'weapon' }).hero).toMatchObject({
      attack: 100,
      passives: [],
    });
    expect(play.world.bag).toHaveLength(2);
  });

  it('is stronger in a finer quality', () => {
    expect(town({ gear: [{ equipment: 'oar', quality: 'mythic' }] }).hero.attack).toBe(125);
  });

  it('cannot take the hero below 1 HP', () => {
    expect(town({ gear: [{ equipment: 'curse', quality: 'mythic' }] }).hero).toMatchObject({
      hp: 1,
      maxHp: 1,
    });
  });

  it('is enhanced for a rising price, up to a limit', () => {
    const ENHANCE = { type: 'enhance', uid: 1 } as const;
    const gear = [{ equipment: 'oar' }];
    const play = town({ gold: 100, gear }, { equipment: { enhancement: { max: 2 } } }).act(
      ENHANCE,
      ENHANCE,
    );
    expect([play.hero.attack, play.hero.gold, play.refusal(ENHANCE)]).toEqual([
      112,
      10,
      'fullyEnhanced',
    ]);
    expect(town({ gold: 39, gear }).refusal(ENHANCE)).toBe('notEnoughGold');
  });
});
