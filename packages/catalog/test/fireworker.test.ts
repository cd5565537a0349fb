import { describe as rulesText, loadScenarios, type Scenario } from '@game/battle-engine';
import { plainText, Seat } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { stock } from './helpers.ts';

const { content } = stock;

type Player = NonNullable<Scenario['player']>;

/** Plays some cards in turn, with a row to begin with, and gives what differs from `expected`. */
function failures(
  tokens: string[],
  cards: string[],
  expected: Scenario['expect'],
  { statuses, enemies = [{ hp: 100 }] }: Pick<Player, 'statuses'> & Partial<Scenario> = {},
) {
  return loadScenarios(content, {
    player: { relics: ['bamboo_rack'], tokens, statuses },
    draw: [...cards, ...Array<string>(12).fill('ash')],
    enemies,
    actions: cards.map((play) => ({ play })),
    expect: expected,
  })[0]!.run().failures;
}

describe("the Fireworker's row", () => {
  it('waits until it is full', () => {
    const player = { tokens: ['smoke', 'rocket'], block: 0 };
    expect(failures(['smoke'], ['bottle_rocket'], { player, enemies: [{ hp: 95 }] })).toEqual([]);
  });

  it('fires each token once when two are alike', () => {
    const expected = { player: { tokens: [], block: 2, statuses: {} }, enemies: [{ hp: 85 }] };
    expect(failures(['smoke', 'rocket'], ['bottle_rocket'], expected)).toEqual([]);
  });

  it('fires each twice in a Salvo', () => {
    const expected = { player: { statuses: { salvo: 1 } }, enemies: [{ hp: 65 }], energy: 2 };
    expect(failures(['rocket', 'rocket'], ['bottle_rocket'], expected)).toEqual([]);
  });

  it('gives 1 Energy for a Bouquet', () => {
    const expected = { player: { statuses: { bouquet: 1 } }, energy: 3 };
    expect(failures(['flare', 'smoke'], ['bottle_rocket'], expected)).toEqual([]);
  });

  it('begins anew with the tokens that are left over', () => {
    const expected = { player: { tokens: ['rocket'], statuses: { salvo: 1 } } };
    expect(failures(['rocket', 'rocket'], ['double_bang'], expected)).toEqual([]);
  });

  it('needs four tokens with one more slot', () => {
    const expected = { player: { tokens: ['rocket', 'rocket', 'rocket'] } };
    const statuses = { long_rack: 1 };
    expect(failures(['rocket', 'rocket'], ['bottle_rocket'], expected, { statuses })).toEqual([]);
  });

  it('sends each Rocket at the enemy that then has the least HP', () => {
    const enemies = [{ hp: 100 }, { hp: 7 }, { hp: 50 }];
    const expected = { enemies: [{ hp: 100 }, { hp: 0 }, { hp: 30 }] };
    expect(failures(['rocket', 'rocket'], ['same_again'], expected, { enemies })).toEqual([]);
  });

  it('adds Charge and Powder to every firing, and a copy has the Charge too', () => {
    const cards = ['one_more_pinch', 'same_again', 'same_again'];
    const expected = { enemies: [{ hp: 100 - 6 * (5 + 4 + 1) }] };
    expect(failures(['rocket'], cards, expected, { statuses: { powder: 1 } })).toEqual([]);
  });
});

describe('his cards', () => {
  const own = content.cards.all.filter(
    ({ character, isUpgrade }) => character?.id === 'cards:fireworker' && !isUpgrade,
  );

  it('are at least 60 that rewards offer, each with a picture of its own', () => {
    const offered = own.filter(({ rarity }) => rarity !== 'starter' && rarity !== 'special');
    expect(offered.length).toBeGreaterThanOrEqual(60);
    expect(new Set(own.map(({ art }) => art)).size).toBe(own.length);
  });

  it.each([
    ['thousand_trees', 'add 1 Rocket, 1 Smoke and 1 Flare to your row'],
    ['double_bang', 'Add 2 Rocket tokens to your row.'],
    ['rolling_thunder', 'On gaining Salvo, deal'],
    ['exhaust_trail', 'When you fire a Rocket, gain'],
    ['sandbags', 'for each token in your row.'],
    ['take_a_bow', 'If your row is empty, gain'],
    ['dress_rehearsal', 'Fire all your tokens twice without removing them.'],
    ['slow_match', 'At turn end, give all your tokens'],
  ])('%s says "%s"', (id, words) =>
    expect(plainText(rulesText(content.cards.get(`cards:${id}`), 'en'))).toContain(words),
  );
});

it.each(['greedy', 'search'])('%s puts its cards in the order that makes a Salvo', (bot) => {
  const game = stock.engines.battle.start(1, {
    player: { character: 'fireworker', relics: ['bamboo_rack'], tokens: ['rocket', 'rocket'] },
    draw: ['peony', 'ground_rat', 'bottle_rocket', ...Array<string>(9).fill('ash')],
    enemies: [{ hp: 200, moves: [[{ type: 'damage', amount: 30 }]] }],
  });
  const seat = new Seat(game, 1);
  while (game.view().turn === 1) game.apply(seat.ask(stock.bots[bot]!));
  expect(game.view().player.statuses).toEqual([{ id: 'cards:salvo', stacks: 1 }]);
});
