import { describe, expect, it } from 'vitest';
import type { DefenseAction } from '../src/index.ts';
import { at, gun, item, run, type Play } from './stage.ts';

const REROLL = { type: 'reroll' } as const;
const BUY = { type: 'buy', offer: 0 } as const;
const offers = (play: Play) => play.view.shop!.offers;
const shown = (play: Play, rerolls: number) =>
  Array.from({ length: rerolls }, () => offers(play.act(REROLL))).flat();

describe('buying', () => {
  it('costs the price, leaves a gap, and takes the first free cell', () => {
    const play = run({ hero: { bay: [at(0, 0)] } }).act(BUY);
    expect([play.view.gold, play.piece(1).spot]).toEqual([990, { row: 0, col: 1 }]);
    expect([offers(play)[0], play.refusal(BUY)]).toEqual([undefined, 'noSuchOffer']);
  });

  it('needs the gold', () => {
    const play = run({ hero: { gold: 1 } });
    const actions: DefenseAction[] = [BUY, REROLL, { type: 'buyColumn' }];
    expect(actions.map((action) => play.refusal(action))).toEqual(Array(3).fill('notEnoughGold'));
  });

  it('fills the bench next, then merges, and is refused when nothing fits', () => {
    const play = run({ pack: { rules: { columns: 1, bench: 1 } }, field: { lanes: 1 } });
    for (const offer of [0, 1, 2, 3]) play.act({ type: 'buy', offer });
    expect(play.view.build.pieces).toMatchObject([{ tier: 2 }, { tier: 2, spot: { bench: 0 } }]);
    expect(play.refusal({ type: 'buy', offer: 4 })).toBe('noRoom');
  });

  it('goes to a spot that is asked for, and never replaces another piece', () => {
    const play = run({ hero: { bay: [at(3, 2)] } }).act({ ...BUY, to: { row: 3, col: 2 } });
    expect(play.view.build.pieces).toMatchObject([{ tier: 2 }]);
    expect(play.refusal({ type: 'buy', offer: 1, to: { row: 3, col: 2 } })).toBe('noRoom');
  });

  it('opens columns up to six, each at its price', () => {
    const play = run({ pack: { rules: { columnPrices: [1, 10, 100] } } });
    const gold = [1, 2, 3].map(() => play.act({ type: 'buyColumn' }).view.gold);
    expect([gold, play.view.build.columns]).toEqual([[999, 989, 889], 6]);
    expect(play.refusal({ type: 'buyColumn' })).toBe('noRoom');
  });

  it('stops offering an item at its limit', () => {
    const play = run({ pack: { items: [item('hat', { limit: 1 })], rules: { offers: 12 } } });
    play.act({ type: 'buy', offer: offers(play).findIndex((offer) => offer?.item) });
    expect(shown(play, 10).filter((offer) => offer?.item)).toEqual([]);
  });
});

describe('selling', () => {
  it('pays what the view says, which is half the base price, and only in the shop', () => {
    const play = run({ hero: { bay: [at(0, 0), at(1, 0)] } }).fight();
    expect(play.piece(0).sellPrice).toBe(5);
    expect(play.act({ type: 'sell', piece: 0 }).view.gold).toBe(1005);
    expect(play.refusal({ type: 'sell', piece: 0 })).toBe('noSuchPiece');
    expect(play.act({ type: 'startWave' }).refusal({ type: 'sell', piece: 1 })).toBe('wrongPhase');
  });
});

describe('the stock', () => {
  it('costs more to reroll each time, until the next wave', () => {
    const play = run().act(REROLL, REROLL);
    expect([play.view.gold, play.view.shop!.rerollPrice]).toEqual([995, 4]);
    expect(play.fight().view.shop!.rerollPrice).toBe(2);
  });

  it('is renewed for nothing once it is bought up', () => {
    const play = run({ pack: { rules: { offers: 1 } } }).act(BUY, REROLL);
    expect([play.view.gold, offers(play)[0]?.price]).toEqual([990, 10]);
  });

  it('takes no gold for a reroll that could change nothing', () => {
    const play = run({ pack: { rules: { offers: 1 } } }).act({ type: 'lock', offer: 0 });
    expect(play.refusal(REROLL)).toBe('allLocked');
  });

  it('keeps a locked offer and its price through rerolls and waves, until it is let go', () => {
    const lock = { type: 'lock', offer: 2 } as const;
    const play = run({ pack: { rules: { pricePerWave: 100 } } })
      .act(lock, REROLL)
      .fight();
    expect(offers(play).map((offer) => offer?.price)).toEqual([20, 20, 10, 20, 20]);
    expect(offers(play.act(lock, REROLL))[2]).toMatchObject({ price: 20, locked: false });
  });

  const count = (hero: object, more: object) => {
    const play = run({
      pack: { weapons: [gun('gun'), gun('it', more)] },
      hero: { gold: 1e6, ...hero },
    });
    return shown(play, 80).filter((offer) => offer?.ammo?.id === 't:it').length;
  };

  it('is rarer with luck', () => {
    const lucky = { modifiers: [{ of: 'luck', add: 200 }] };
    expect(count(lucky, { rarity: 'rare' })).toBeGreaterThan(count({}, { rarity: 'rare' }) + 50);
  });

  it("leans three to one to a character's class", () => {
    expect(count({ favours: 'magic' }, { class: 'magic' }) / 400).toBeCloseTo(0.75, 1);
  });
});
