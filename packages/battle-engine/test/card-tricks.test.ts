import { describe, expect, it } from 'vitest';
import { damage, type Effect } from '../src/authoring/index.ts';
import { card, copies, on, relic, stage } from './stage.ts';

const cards = [
  card('hit', [damage(5)], { type: 'attack', cost: 2, rarity: 'rare', upgrade: { cost: 1 } }),
  card('hex', [damage(9)], { type: 'curse', rarity: 'special', unplayable: true }),
];
const EXHAUST: Effect = { type: 'moveCard', to: 'exhaust' };
const each = (effect: Effect, more = {}): Effect => ({
  type: 'chooseCards',
  pick: 'all',
  effects: [effect],
  ...more,
});
const played = (effect: Effect, more: Parameters<typeof stage>[0] = {}) =>
  stage({ it: [effect], pack: { cards }, ...more }).play();

describe('picking cards', () => {
  it.each([
    [{}, ['hit', 'hex']],
    [{ cardType: 'curse' }, ['hex']],
    [{ upgradable: true }, ['hit']],
  ])('takes all that fit %j', (filter, exhausted) => {
    expect(played(each(EXHAUST, filter)).pile('exhaust')).toEqual(exhausted);
  });

  it('by chance asks nothing, and can take any of them', () => {
    const taken = Array.from({ length: 20 }, (_, seed) =>
      played(each(EXHAUST, { pick: 'chance' }), { seed })
        .pile('exhaust')
        .join(),
    );
    expect(new Set(taken)).toEqual(new Set(['hit', 'hex']));
  });

  it('from the top offers only those cards, and stops undo', () => {
    const fight = stage({
      it: [each(EXHAUST, { pick: 'player', from: 'draw', top: 2 })],
      pack: { cards },
      draw: ['it', ...copies(4, 'blank'), 'hex', 'hit', 'blank'],
    });
    expect(fight.battle.apply({ type: 'play', card: fight.uid('it') })).toMatchObject({
      revealed: true,
    });
    expect(fight.view.choice?.cards?.map(({ id }) => id)).toEqual(['t:hex', 't:hit']);
    expect(fight.choose('hit').pile('exhaust')).toEqual(['hit']);
  });
});

describe('a new card', () => {
  it.each([
    [{ cardType: 'attack' }, 't:hit', 2],
    [{ rarity: 'rare', free: true }, 't:hit', 0],
    [{ cardType: 'curse' }, 't:hex', 0],
  ] as const)('at random fits %j', (filter, id, cost) => {
    expect(played({ type: 'addCard', ...filter }).view.hand.at(-1)).toMatchObject({
      uid: 3,
      id,
      cost,
    });
  });

  it('at random is nothing if none fits', () => {
    expect(played({ type: 'addCard', cardType: 'power' }).pile('hand')).toHaveLength(2);
  });

  it.each([
    ['discard', 3],
    ['deck', 4],
  ] as const)('copied to the %s leaves %i cards to hand back', (to, kept) => {
    const fight = played({ type: 'copyCard', to });
    expect(fight.pile('discard')).toEqual(['it', 'it']);
    expect(fight.battle.handBack().deck).toHaveLength(kept);
  });
});

it('setCost fixes a cost, upwards too', () => {
  expect(played(each({ type: 'setCost', cost: 1 })).view.hand.map(({ cost }) => cost)).toEqual([
    1, 1,
  ]);
});

describe('an echo', () => {
  it('runs a card for free and leaves it where it is, unless it is unplayable', () => {
    const fight = played(each({ type: 'echoCard' }), { player: { statuses: { might: 1 } } });
    expect([fight.hits, fight.view.energy, fight.pile('hand')]).toEqual([[6], 3, ['hit', 'hex']]);
  });

  it('in a hook keeps the target, and is not a card played', () => {
    const relics = [relic('r', on('cardPlayed', { type: 'echoCard' }))];
    const fight = stage({ pack: { cards, relics }, enemies: copies(3, { hp: 50 }) });
    expect(fight.play('hit', 1).enemyHp).toEqual([50, 40, 50]);
  });
});
