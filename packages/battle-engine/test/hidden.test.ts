import { describe, expect, it } from 'vitest';
import { block, damage, draw, type Effect } from '../src/authoring/index.ts';
import { card, copies, stage } from './stage.ts';

const cards = ['a', 'b', 'c'].map((id) => card(id, []));
const search: Effect = {
  type: 'chooseCards',
  from: 'draw',
  effects: [{ type: 'moveCard', to: 'hand' }],
};
const two = copies(2, { hp: 50 });

describe('an action reveals something', () => {
  it.each<[string, boolean, Effect]>([
    ['an attack', false, damage(1)],
    ['a search of the draw pile', false, search],
    ['a card added to the hand', false, { type: 'addCard', card: 'blank' }],
    ['a draw', true, draw(1)],
    ['a random target', true, damage(1, { target: 'randomOpponent' })],
    ['a card shuffled in', true, { type: 'addCard', card: 'blank', to: 'draw' }],
  ])('with %s: %s', (_what, revealed, effect) => {
    const fight = stage({
      it: [block(1), effect],
      draw: ['it', ...copies(9, 'blank')],
      enemies: two,
    });
    const action = { type: 'play', card: fight.uid('it'), target: 0 } as const;
    const preview = fight.battle.preview(action);
    expect(fight.battle.apply(action)).toEqual({ ok: true, revealed });
    expect(preview.complete).toBe(!revealed);
    expect(preview.events.slice(0, 2).map(({ type }) => type)).toEqual([
      'cardPlayed',
      'blockGained',
    ]);
  });

  it('with a new intent, though no card is drawn and no chance used', () => {
    const { battle } = stage({ enemies: [{ hp: 9, moves: [[], [damage(1)]] }] });
    expect(battle.apply({ type: 'endTurn' })).toEqual({ ok: true, revealed: true });
  });
});

describe('two battles that differ only in seed and draw order', () => {
  const worn = (wear: number) => ({ id: 'a', data: { wear } });

  describe.each([
    ['different cards', ['a', 'b', 'c']],
    ['copies that remember different things', [worn(1), worn(2), worn(3)]],
  ])('of %s', (_what, rest) => {
    const pair = (effects: Effect[]) =>
      [rest, rest.toReversed()].map((order, seed) =>
        stage({
          it: effects,
          pack: { cards },
          draw: ['it', ...copies(4, 'blank'), ...order],
          enemies: two,
          seed,
        }),
      );

    it('look alike, in the middle of a search too', () => {
      const [one, other] = pair([search]).map((fight) => [
        fight.events,
        fight.view,
        fight.battle.actions(),
        fight.play().view,
      ]);
      expect(one).toEqual(other);
    });

    it('give the same previews, text and samples', () => {
      const [one, other] = pair([damage(1, { target: 'randomOpponent' }), draw(1), block(1)]).map(
        (fight) => [
          fight.battle.actions().map((action) => fight.battle.preview(action)),
          fight.text('it'),
          fight.battle.sample('fresh').serialize(),
        ],
      );
      expect(one).toEqual(other);
    });
  });
});

describe('a sample', () => {
  it('looks like the battle, with any card on top of the draw pile', () => {
    const fight = stage({
      it: [draw(1)],
      pack: { cards },
      draw: ['it', ...copies(4, 'blank'), 'a', 'b', 'c'],
    });
    const drawn = Array.from({ length: 30 }, (_, seed) => {
      const sample = fight.battle.sample(seed);
      expect(sample.view()).toEqual(fight.view);
      sample.apply({ type: 'play', card: fight.uid('it') });
      return sample.view().hand.at(-1)?.id;
    });
    expect(new Set(drawn)).toEqual(new Set(['t:a', 't:b', 't:c']));
  });
});
