import { ContentFault, Seat, type Bot } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { apply, block, damage, gain, heal } from '../src/authoring/index.ts';
import type { Effect } from '../src/authoring/index.ts';
import { createSearchBot, greedyBot, randomBot, searchBot } from '../src/index.ts';
import type { Battle, BattleAction } from '../src/index.ts';
import { card, copies, on, stage, status, type Fight } from './stage.ts';

const ask = (fight: Fight, bot: Bot<Battle>, seed = 1) =>
  new Seat<Battle>(fight.battle, seed).ask(bot);

function playTurn(fight: Fight, bot: Bot<Battle>): BattleAction[] {
  const seat = new Seat<Battle>(fight.battle, 1);
  const taken: BattleAction[] = [];
  while (taken.at(-1)?.type !== 'endTurn' && fight.view.outcome === 'ongoing') {
    if (taken.length > 500) throw new Error('The turn does not end.');
    taken.push(seat.ask(bot));
    fight.act(taken.at(-1)!);
  }
  return taken;
}

const draw: Effect = { type: 'draw', count: 1 };
const hit = card('hit', [damage(6)], { type: 'attack', cost: 1 });
const guard = card('guard', [block(5)], { cost: 1 });
const thinkers: [string, Bot<Battle>][] = [
  ['greedy', greedyBot],
  ['search', searchBot],
];

describe.each(thinkers)('in battle the %s bot', (_, bot) => {
  it('sets up before it attacks', () => {
    const fight = stage({
      pack: { cards: [hit, card('brace', [gain('might', 2)])] },
      draw: ['hit', 'hit', 'brace', 'hit'],
    });
    playTurn(fight, bot);
    expect(fight.enemyHp).toEqual([26]);
  });

  it('plays a power in a long fight, and finishes a short one', () => {
    const cards = [
      card('train', [gain('might', 3)], { type: 'power', cost: 3 }),
      card('smash', [damage(12)], { cost: 3 }),
      hit,
    ];
    const against = (hp: number) =>
      stage({
        pack: { cards },
        draw: ['train', 'smash', ...copies(3, 'blank'), ...copies(10, 'hit')],
        enemies: [{ hp, moves: [[damage(4)]] }],
      });
    expect(ask(against(200), bot)).toMatchObject({ card: against(200).uid('train') });
    expect(ask(against(12), bot)).toMatchObject({ card: against(12).uid('smash') });
  });

  it('counts all the turns that a poison will last', () => {
    const cards = [
      card('taint', [apply('venom', 6)], { cost: 3 }),
      card('jab', [damage(9)], { cost: 3 }),
    ];
    const fight = stage({ pack: { cards }, enemies: [{ hp: 90 }] });
    expect(ask(fight, bot)).toMatchObject({ card: fight.uid('taint') });
  });

  it('discards the card that gains by it', () => {
    const fight = stage({
      it: [{ type: 'chooseCards', effects: [{ type: 'moveCard', to: 'discard' }] }],
      pack: { cards: [hit, card('slip', [], { whenDiscarded: [block(9)] }), guard] },
      enemies: [{ hp: 50, moves: [[damage(20)]] }],
    }).play();
    expect(ask(fight, bot)).toEqual({ type: 'choose', option: fight.uid('slip') });
  });

  it('keeps a potion until it is in danger', () => {
    const facing = (blow: number) =>
      stage({
        pack: { potions: [{ id: 'bark', name: 'bark', effects: [block(10)] }] },
        draw: ['blank'],
        player: { hp: 60, potions: ['bark'] },
        enemies: [{ hp: 50, moves: [[damage(blow)]] }],
      });
    expect(playTurn(facing(4), bot)).not.toContainEqual({ type: 'drink', potion: 0 });
    expect(playTurn(facing(62), bot)).toContainEqual({ type: 'drink', potion: 0 });
  });

  it('does not steer round a card that faults', () => {
    const fight = stage({
      it: [gain('loop', 1), block(1)],
      pack: { cards: [hit], statuses: [status('loop', { hooks: [on('blockGained', block(1))] })] },
    });
    expect(() => playTurn(fight, bot)).toThrow(ContentFault);
  });

  it('does not stall a fight to heal for ever', () => {
    const fight = stage({
      pack: { cards: [card('feast', [{ type: 'maxHp', amount: 1 }, heal(1)], { cost: 3 }), hit] },
      enemies: [{ hp: 12 }],
    });
    for (let turn = 0; turn < 100; turn++) playTurn(fight, bot);
    expect(fight.view.outcome).toBe('victory');
  });
});

describe.each([...thinkers, ['random', randomBot]] as typeof thinkers)('the %s bot', (_, bot) => {
  it('ends a turn that free cards could make endless', () => {
    const fight = stage({ it: [draw, gain('mark', 1)], draw: copies(3, 'it') });
    expect(playTurn(fight, bot).at(-1)).toEqual({ type: 'endTurn' });
  });
});

describe('the search bot', () => {
  it('finds a kill that takes several cards in the right order', () => {
    const cards = [
      card('slam', [damage({ value: 'block' })], { cost: 1 }),
      card('double', [block({ value: 'block' })], { cost: 1 }),
      guard,
      card('jab', [damage(9)], { cost: 3 }),
    ];
    const fight = stage({ pack: { cards }, enemies: [{ hp: 10, moves: [[damage(99)]] }] });
    playTurn(fight, searchBot);
    expect(fight.view.outcome).toBe('victory');
  });

  it('chooses the same whatever the hidden draw order', () => {
    const cards = [hit, guard, card('peek', [draw], { cost: 1 }), card('nuke', [damage(99)])];
    const hand = ['peek', 'hit', 'hit', 'guard', 'guard'];
    const pile = copies(9, 'blank');
    const choices = (rest: string[]) => {
      const fight = stage({
        pack: { cards },
        draw: [...hand, ...rest],
        enemies: [{ hp: 60, moves: [[damage(9)]] }],
      });
      return Array.from({ length: 30 }, (_, seed) => {
        const action = ask(fight, searchBot, seed);
        return fight.view.hand.find(({ uid }) => action.type === 'play' && action.card === uid)?.id;
      });
    };
    expect(choices(['nuke', ...pile])).toEqual(choices([...pile, 'nuke']));
  });

  it('plays on the smallest budget, and refuses one that is no count', () => {
    const fight = stage({ pack: { cards: [hit] }, enemies: [{ hp: 6 }] });
    expect(ask(fight, createSearchBot({ steps: 1 }))).toMatchObject({ card: fight.uid('hit') });
    for (const steps of [0, 1.5, NaN, Infinity])
      expect(() => createSearchBot({ steps })).toThrow(RangeError);
  });
});
