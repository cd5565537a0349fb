/** @module-tag slow */
import { Seat, type Bot } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { block, damage, heal, loseHp, type Effect } from '../src/authoring/index.ts';
import { greedyBot, loadContent, runEngine, searchBot } from '../src/index.ts';
import type { Run, RunView } from '../src/index.ts';
import { card, copies, on, testPack, type Body } from './stage.ts';

const OGRE = { id: 'ogre', name: 'ogre', hp: 90, moves: { club: { effects: [damage(9)] } } };
const either = (...ways: Effect[][]): Effect => ({
  type: 'choose',
  options: ways.map((effects) => ({ label: 'way', effects })),
});

/** A run of three rows: `first`, then a fork between any `rooms`, and a boss. */
function start(first: Effect[], { cards = [], rooms, ...more }: Body = {}, seed = 1): Run {
  const pack = testPack({
    cards: [
      card('hit', [damage(6)], { rarity: 'starter', cost: 1, upgrade: { effects: [damage(14)] } }),
      card('guard', [block(5)], { rarity: 'starter', cost: 1 }),
      card('hex', [], {
        type: 'curse',
        rarity: 'special',
        unplayable: true,
        whenHeld: [loseHp(4)],
      }),
      ...cards,
    ],
    characters: [
      { id: 'hero', name: 'hero', gold: 200, deck: [...copies(6, 'hit'), ...copies(4, 'guard')] },
    ],
    enemies: [OGRE],
    encounters: (['weak', 'medium', 'elite', 'boss'] as const).map((pool) => ({
      id: pool,
      pool,
      enemies: ['ogre'],
    })),
    acts: [{ id: 'hill', name: 'hill', rows: 3 }],
    rooms: [
      { id: 'gate', name: 'gate', weight: 0, rows: [1], effects: first },
      ...(rooms ?? [{ id: 'path', name: 'path', weight: 1, effects: [] }]),
      { id: 'top', name: 'top', weight: 0, rows: [-1], effects: [{ type: 'fight', pool: 'boss' }] },
    ],
    ...more,
  });
  return runEngine(loadContent([pack])).start(seed, {});
}

describe.each<[string, Bot<Run>]>([
  ['greedy', greedyBot],
  ['search', searchBot],
])('between battles the %s bot', (_, bot) => {
  /** The view once the bot has reached the map, or a later floor. */
  function play(run: Run, until = (view: RunView) => view.stage === 'map'): RunView {
    const seat = new Seat<Run>(run, 1);
    for (let taken = 0; taken < 30; taken++) {
      if (until(run.view())) return run.view();
      expect(run.apply(seat.ask(bot)).ok).toBe(true);
    }
    throw new Error('The bot does not move on.');
  }
  const deckOf = (view: RunView) => view.deck.map(({ id }) => id);
  const dud = card('great', [damage(1)], { rarity: 'common', cost: 2 });
  const gem = card('poor', [damage(20), block(8)], { rarity: 'common', cost: 1 });

  it('takes the card that does most, and skips one that would weaken the deck', () => {
    const deck = deckOf(play(start([{ type: 'rewardCard' }], { cards: [dud, gem] })));
    expect(deck.slice(10)).toEqual(['t:poor']);
    expect(play(start([{ type: 'rewardCard' }], { cards: [dud] })).deck).toHaveLength(10);
  });

  it('takes the better relic', () => {
    const relics = [2, 9, 0].map((n) => ({
      id: `r${n}`,
      name: 'r',
      rarity: 'boss' as const,
      hooks: [on('turnStart', block(n))],
    }));
    const { battle } = play(start([{ type: 'rewardRelic', rarity: 'boss', count: 3 }], { relics }));
    expect(battle.relics).toMatchObject([{ id: 't:r9' }]);
  });

  it('pays to have a curse removed', () => {
    const view = play(
      start([
        { type: 'gainCard', card: 'hex' },
        { type: 'shop', cards: 0 },
      ]),
    );
    expect(deckOf(view)).not.toContain('t:hex');
  });

  it('sleeps when hurt, and otherwise practises', () => {
    const rest = either(
      [heal(30)],
      [{ type: 'chooseCards', from: 'deck', upgradable: true, effects: [{ type: 'upgradeCard' }] }],
    );
    expect(play(start([loseHp(55), rest])).battle.player.hp).toBe(55);
    expect(deckOf(play(start([rest])))).toContain('t:hit+');
  });

  it('turns down a gamble that may kill it', () => {
    const gamble: Effect[] = [
      { type: 'gold', amount: 50 },
      { type: 'chance', percent: 90, effects: [loseHp(99)] },
    ];
    expect(play(start([either(gamble, [])])).battle.player.hp).toBe(80);
  });

  it('leaves a menu that leads back to itself, even at a price', () => {
    const menu: Effect = { type: 'event', event: 'menu' };
    const events = [{ id: 'menu', name: 'menu', effects: [either([menu], [loseHp(5)], [menu])] }];
    expect(play(start([menu], { events })).battle.player.hp).toBe(75);
  });

  it('picks its way by what rooms do and by its HP', () => {
    const rooms = [
      { id: 'elite', name: 'elite', weight: 1, effects: [heal(30)] },
      {
        id: 'rest',
        name: 'rest',
        weight: 1,
        effects: [loseHp(8), { type: 'rewardRelic' }, { type: 'rewardRelic' }] as Effect[],
      },
    ];
    const second = (wound: number) =>
      play(start([loseHp(wound)], { rooms }), ({ floor }) => floor > 1).rooms[1];
    expect([second(50), second(0)]).toEqual(['t:elite', 't:rest']);
  });
});
