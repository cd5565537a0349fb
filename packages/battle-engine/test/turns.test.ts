import { describe, expect, it } from 'vitest';
import { block, damage, draw, energy, gain } from '../src/authoring/index.ts';
import { card, copies, on, relic, stage, status } from './stage.ts';

const blanks = (count: number) => copies(count, 'blank');

describe('the start', () => {
  it('gives 80 HP, 3 energy and 5 cards', () => {
    const { view } = stage({ deck: blanks(12) });
    expect([view.player.hp, view.energy, view.hand.length, view.turn]).toEqual([80, 3, 5, 1]);
  });

  it('shuffles a deck by the seed', () => {
    const hand = (seed: number) => stage({ deck: blanks(20), seed }).view.hand;
    expect(hand(1)).toEqual(hand(1));
    expect(hand(1)).not.toEqual(hand(2));
  });

  it('has enemies choose intents before battleStart hooks run', () => {
    const moves = { calm: { effects: [] }, angry: { effects: [] } };
    const behaviour = [
      { type: 'cycle', moves: ['angry'], when: { value: 'stacks', status: 'mark' } },
      { type: 'cycle', moves: ['calm'] },
    ] as const;
    const imp = {
      id: 'imp',
      name: 'Imp',
      hp: 9,
      moves,
      behaviour,
      hooks: [on('battleStart', gain('mark', 1))],
    };
    const fight = stage({ pack: { enemies: [imp] }, enemies: [{ id: 'imp' }] });
    expect([fight.statuses(0), fight.view.enemies[0]?.intent?.move]).toEqual([{ mark: 1 }, 'calm']);
  });

  it('keeps the block and energy of battleStart for turn 1 only', () => {
    const fight = stage({
      pack: { relics: [relic('gift', on('battleStart', block(4), energy(2)))] },
    });
    expect(fight.view).toMatchObject({ energy: 5, player: { block: 4 } });
    expect(fight.endTurn().view).toMatchObject({ energy: 3, player: { block: 0 } });
  });

  it('follows the rules that a pack sets', () => {
    const rules = { maxHp: 30, energy: 1, draw: 2, handLimit: 3 };
    const fight = stage({ it: [draw(9)], draw: ['it', ...blanks(9)], pack: { rules } });
    expect([fight.view.player.hp, fight.view.energy, fight.view.hand.length]).toEqual([30, 1, 2]);
    expect(fight.play().view.hand).toHaveLength(3);
    expect([fight.endTurn().view.energy, fight.view.hand.length]).toEqual([1, 2]);
  });
});

describe('a round', () => {
  it('goes in the order of the rules', () => {
    const statuses = [
      status('early', { decay: 'turnStart', hooks: [on('turnStart')] }),
      status('late', { decay: 'turnEnd', hooks: [on('turnEnd')] }),
      status('round', { decay: 'roundEnd' }),
    ];
    const held = { round: 9, late: 9, early: 9 };
    const enemy = { hp: 9, statuses: held, moves: [[]] };
    const fight = stage({
      pack: { statuses },
      draw: ['blank'],
      player: { statuses: held },
      enemies: [enemy, enemy],
    });
    const story = fight.endTurn().events.map((event) => {
      if (event.type === 'hookRan') return `${event.who} ${event.cause.id} hook`;
      if (event.type === 'statusChanged') return `${event.who} ${event.status} decay`;
      return 'who' in event ? `${event.who} ${event.type}` : event.type;
    });
    const opening = (who: string) => [
      `${who} turnStarted`,
      `${who} t:early hook`,
      `${who} t:early decay`,
    ];
    const closing = (who: string) => [`${who} t:late hook`, `${who} t:late decay`];
    expect(story).toEqual([
      ...closing('player'),
      'handDiscarded',
      ...['0', '1'].flatMap((who) => [...opening(who), `${who} moveStarted`, ...closing(who)]),
      ...['player', '0', '1'].map((who) => `${who} t:round decay`),
      ...opening('player'),
      'shuffled',
      'cardDrawn',
    ]);
  });

  it("keeps the player's block through the enemies' turn", () => {
    const fight = stage({ it: [block(5)], enemies: [{ hp: 9, moves: [[damage(3)]] }] });
    expect(fight.play().endTurn().view.player).toMatchObject({ hp: 80, block: 0 });
  });

  it("drops an enemy's block at its turn, except in round 1", () => {
    const crab = {
      id: 'crab',
      name: 'Crab',
      hp: 9,
      moves: {},
      hooks: [on('battleStart', block(7))],
    };
    const fight = stage({ pack: { enemies: [crab] }, enemies: [{ id: 'crab' }] });
    expect(fight.endTurn().view.enemies[0]?.block).toBe(7);
    expect(fight.endTurn().view.enemies[0]?.block).toBe(0);
  });
});

describe('playing a card', () => {
  it('pays, runs its effects, then cardPlayed hooks, and then puts it away', () => {
    const fight = stage({
      pack: {
        cards: [card('it', [damage({ value: 'cards' }), block(1)], { cost: 2, exhaust: true })],
        relics: [relic('ashes', on('cardExhausted')), relic('watcher', on('cardPlayed'))],
      },
      draw: ['it', 'blank'],
    }).play();
    expect(fight.events.map(({ type }) => type)).toEqual([
      'cardPlayed',
      'damaged',
      'blockGained',
      'hookRan',
      'cardMoved',
      'hookRan',
    ]);
    expect([fight.view.energy, fight.hits, fight.hooks, fight.pile('exhaust')]).toEqual([
      1,
      [1],
      ['watcher', 'ashes'],
      ['it'],
    ]);
  });

  it('takes a power out of the battle without exhausting it', () => {
    const pack = {
      cards: [card('it', [], { type: 'power' })],
      relics: [relic('ashes', on('cardExhausted'))],
    };
    const fight = stage({ pack }).play();
    expect([fight.hooks, fight.pile('exhaust'), fight.pile('powers')]).toEqual([[], [], ['it']]);
    expect(fight.endTurn().pile('hand')).toEqual([]);
  });
});

describe('drawing', () => {
  it('shuffles the discard pile in when the draw pile runs out', () => {
    const fight = stage({ draw: blanks(7) }).endTurn();
    expect(fight.told('shuffled')).toMatchObject([{ count: 5 }]);
    expect([fight.view.hand.length, fight.view.draw.length, fight.view.discard.length]).toEqual([
      5, 2, 0,
    ]);
  });

  it('stops with both piles empty, and never draws the card being played', () => {
    const fight = stage({ it: [draw(3)] }).play();
    expect([fight.pile('hand'), fight.pile('discard')]).toEqual([[], ['it']]);
  });

  it('stops at 10 cards and leaves the rest where they are', () => {
    const fight = stage({ it: [draw(9)], draw: ['blank', 'it', ...blanks(10)] });
    fight.play('blank').play();
    expect([fight.view.hand.length, fight.pile('discard'), fight.told('shuffled')]).toEqual([
      10,
      ['blank', 'it'],
      [],
    ]);
  });
});
