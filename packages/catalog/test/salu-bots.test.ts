/** @module-tag slow */
import { greedyBot, randomBot, searchBot, type Battle, type Run } from '@game/battle-engine';
import { block, damage, gain, type Pack } from '@game/battle-engine/authoring';
import { hashData, Seat, type Bot, type Game } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { loadSalu } from '../src/cards/index.ts';
import { echoPack } from './echo-pack.ts';
import { caseFile, stock } from './helpers.ts';

const SLOW = 60_000;

function finish<G extends Game>(game: G, bot: Bot<G>, seed: number): G {
  const seat = new Seat<G>(game, seed);
  for (let taken = 0; game.outcome() === 'ongoing'; taken++) {
    if (taken > 20_000 || !game.apply(seat.ask(bot)).ok) throw new Error('The bot is stuck.');
  }
  return game;
}

/** An enemy of its own, so that tuning the stock enemies changes nothing here. */
const arena: Pack = {
  format: 2,
  id: 'arena',
  version: '1.0.0',
  game: 'cards',
  requires: { cards: '^1.0.0' },
  enemies: [
    {
      id: 'brawler',
      name: 'Brawler',
      hp: 60,
      tier: 'elite',
      moves: {
        jab: { effects: [damage(4, { times: 2 })] },
        swing: { effects: [damage(13)] },
        breathe: { effects: [block(6), gain('strength', 1)] },
      },
      behaviour: [{ type: 'weighted', weights: { jab: 1, swing: 1, breathe: 1 } }],
    },
  ],
};

const unseen = () => loadSalu([caseFile('packs/frost.json'), echoPack, arena]);
const salu = unseen();
const fixed = ['strike', 'defend'].flatMap((id) => Array<string>(4).fill(id));
const enemies = [{ id: 'brawler' }, { id: 'brawler' }];

function results(deck: string[], bot: Bot<Battle>, hp: number, seeds: number): number[] {
  const start = salu.engines.battle.prepare({ deck, enemies, player: { hp, maxHp: hp } });
  return Array.from(
    { length: seeds },
    (_, seed) => finish(start(seed), bot, seed).metrics().finalHp,
  );
}

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

describe("Salu's bots", () => {
  it('are all in the catalog', () => {
    expect(stock.bots).toEqual({
      random: randomBot,
      mcts: expect.any(Function),
      greedy: greedyBot,
      search: searchBot,
    });
  });

  it('play packs that they have not seen, code effects included', { timeout: SLOW }, () => {
    const deck = [...fixed, 'call_out', 'refrain', 'yodel', 'ice_lance', 'hailstorm', 'rime_coat'];
    const random = sum(results(deck, randomBot, 80, 20));
    for (const bot of [greedyBot, searchBot])
      expect(sum(results(deck, bot, 80, 20))).toBeGreaterThan(random + 20 * 5);
  });

  it
    .runIf(process.env.npm_lifecycle_event === 'test:release')
    .each(salu.content.characters.all.map(({ id }) => id))(
    'finish whole runs as %s',
    { timeout: SLOW },
    (character) => {
      const run = (bot: Bot<Run>, seed: number) =>
        finish(salu.engines.run.start(seed, { character }), bot, seed);
      for (let seed = 0; seed < 30; seed++)
        expect(run(randomBot, seed).outcome()).not.toBe('ongoing');
      for (const bot of [greedyBot, searchBot])
        expect(run(bot, 1).metrics().floor).toBeGreaterThan(1);
    },
  );

  it('play a run the same whatever they have played before', { timeout: SLOW }, () => {
    const played = (game: typeof salu, seed: number) =>
      hashData(finish<Run>(game.engines.run.start(seed, {}), greedyBot, seed).serialize());
    played(salu, 2);
    expect(played(salu, 3)).toBe(played(unseen(), 3));
  });
});
