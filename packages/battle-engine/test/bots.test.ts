import { Seat, type Bot } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { block, damage, loseHp } from '../src/authoring/index.ts';
import { greedyBot, randomBot, type Battle } from '../src/index.ts';
import { card, copies, stage, type Fight } from './stage.ts';

const ask = (fight: Fight, bot: Bot<Battle>) => new Seat<Battle>(fight.battle, 1).ask(bot);

describe('the random bot', () => {
  const cards = [
    card('aimed', [damage(1)], { cost: 1 }),
    card('guard', [block(1)], { cost: 1 }),
    card('dear', [], { cost: 4 }),
  ];

  it('picks each affordable card alike, however many targets it has', () => {
    const fight = stage({
      pack: { cards },
      draw: ['aimed', 'dear', 'guard', 'aimed'],
      enemies: copies(4, { hp: 9 }),
    });
    const seat = new Seat<Battle>(fight.battle, 1);
    const picks = Array.from({ length: 12_000 }, () => seat.ask(randomBot));
    const shares = fight.view.hand.map(
      ({ uid }) =>
        picks.filter((pick) => pick.type === 'play' && pick.card === uid).length / picks.length,
    );
    const third: unknown = expect.closeTo(1 / 3, 1.5);
    expect(shares).toEqual([third, 0, third, third]);
    expect(new Set(picks).size).toBe(9);
  });

  it('ends the turn only when no card is left to play', () => {
    const fight = stage({ pack: { cards }, draw: copies(5, 'guard') });
    const taken = copies(4, 0).map(() => {
      const action = ask(fight, randomBot);
      fight.act(action);
      return action.type;
    });
    expect(taken).toEqual(['play', 'play', 'play', 'endTurn']);
  });
});

describe('the greedy bot', () => {
  it('judges cards by their effects, not their names', () => {
    const cards = [card('strike', [damage(1)], { cost: 3 }), card('dud', [damage(9)], { cost: 3 })];
    const fight = stage({
      pack: { cards },
      enemies: [{ hp: 50 }, { hp: 9, moves: [[damage(9)]] }],
    });
    expect(ask(fight, greedyBot)).toEqual({ type: 'play', card: fight.uid('dud'), target: 1 });
  });

  it('blocks an attack that is coming, and only then', () => {
    const cards = [card('hit', [damage(6)], { cost: 3 }), card('guard', [block(8)], { cost: 3 })];
    const fight = stage({ pack: { cards }, enemies: [{ hp: 50, moves: [[damage(9)], []] }] });
    expect(ask(fight, greedyBot)).toMatchObject({ card: fight.uid('guard') });
    expect(ask(fight.endTurn(), greedyBot)).toMatchObject({ card: fight.uid('hit') });
  });

  it('ends the turn rather than play a card that only hurts', () => {
    expect(ask(stage({ it: [loseHp(5)] }), greedyBot)).toEqual({ type: 'endTurn' });
  });

  it('makes the best pick of a choice', () => {
    const fight = stage({
      it: [{ type: 'chooseCards', effects: [{ type: 'moveCard', to: 'exhaust' }] }],
      pack: { cards: [card('junk', [], { unplayable: true })] },
      draw: ['it', 'blank', 'junk', 'blank'],
    }).play();
    expect(ask(fight, greedyBot)).toEqual({ type: 'choose', option: fight.uid('junk') });
  });
});
