import type { Combo, LoadedGame } from '@game/kernel';
import type { CardData, CodePack, Effect, Pack } from '@game/battle-engine/authoring';
import { describe, expect, test } from 'vitest';
import { loadSalu } from '../src/cards/index.ts';

const card = (id: string, cost: number | 'X', effects: unknown[], more: object = {}): CardData => ({
  id,
  name: id,
  type: 'skill',
  cost,
  effects: effects as Effect[],
  ...more,
});
const hit = { type: 'damage', amount: 3 };
const draw = (count = 1): object => ({ type: 'draw', count });
const energy = (amount = 1): object => ({ type: 'energy', amount });
const make = (name: string, to = 'hand'): object => ({ type: 'addCard', card: name, to });
const gold = (amount: number): object => ({ type: 'gold', amount });
const back = { type: 'moveCard', to: 'hand' };
const exhaust = { exhaust: true };
const token = { rarity: 'special', exhaust: true };
const power = (id: string, status: string, cost = 1): CardData =>
  card(id, cost, [{ type: 'status', status, stacks: 1, target: 'self' }], { type: 'power' });
const named = (id: string, more: object): object => ({ id, name: id, ...more });
const hook = (on: string, ...effects: object[]): object => ({ hooks: [{ on, effects }] });
const retrieve = { type: 'chooseCards', from: 'discard', effects: [back] };
const mana = (add: number): object => ({ type: 'change', variable: 'mana', add });
const variables = [named('mana', {})];

/** The combos of the pack `t`, each of whose scenarios must pass. */
function combosIn(game: LoadedGame): readonly Combo[] {
  const { combos = [], cutShort } = game.combos?.({ pack: 't' }) ?? {};
  expect(cutShort).toBe(false);
  for (const { scenario } of combos)
    expect(game.scenarios(JSON.parse(JSON.stringify(scenario)))[0]?.run().failures).toEqual([]);
  return combos;
}

const head = { format: 2, id: 't', version: '1.0.0', game: 'cards', requires: { cards: '*' } };
const combosOf = (body: object): readonly Combo[] => combosIn(loadSalu([{ ...head, ...body }]));
const piecesOf = (body: object): string[] =>
  combosOf(body).map(({ pieces }) =>
    pieces
      .map((id) => id.replace('t:', ''))
      .sort()
      .join(' '),
  );

describe('endless in one turn', { tags: 'slow' }, () => {
  test.each<[string, object, string]>([
    ['a card that returns to the hand', { cards: [card('a', 0, [hit, back])] }, 'a'],
    ['two copies that draw each other', { cards: [card('a', 0, [hit, draw()])] }, 'a'],
    ['a refund and a draw', { cards: [card('a', 1, [energy(), draw()])] }, 'a'],
    ['a refund above a turn’s energy', { cards: [card('a', 5, [energy(5), back])] }, 'a'],
    ['an X cost of nothing', { cards: [card('a', 'X', [hit, draw()])] }, 'a'],
    ['only an upgrade', { cards: [card('a', 1, [hit, draw()], { upgrade: { cost: 0 } })] }, 'a+'],
    [
      'one pays and one draws',
      { cards: [card('a', 0, [energy(2)]), card('b', 2, [draw(2)])] },
      'a b',
    ],
    [
      'three that need each other',
      {
        variables,
        cards: [
          card('a', 0, [energy(3)], { costs: { mana: 1 } }),
          card('b', 2, [draw(3)]),
          card('c', 1, [mana(1)]),
        ],
      },
      'a b c',
    ],
    ['a copy of itself that exhausts', { cards: [card('a', 0, [hit, make('a')], exhaust)] }, 'a'],
    [
      'a card and its token',
      {
        cards: [
          card('a', 1, [hit, make('b')], exhaust),
          card('b', 0, [energy(), make('a')], token),
        ],
      },
      'a b',
    ],
    [
      'a token that loops alone',
      {
        cards: [
          card('a', 1, [make('b')], exhaust),
          card('b', 0, [hit, back], { rarity: 'special' }),
        ],
      },
      'a b',
    ],
    ['a stock card', { cards: [card('a', 0, [energy(1)])] }, 'a cards:sachet'],
    ['a choice from the discards', { cards: [card('a', 0, [hit, retrieve])] }, 'a'],
    [
      'the last option of a choice',
      {
        cards: [
          card('a', 0, [
            {
              type: 'choose',
              options: [
                { label: 'x', effects: [hit] },
                { label: 'y', effects: [hit, draw()] },
              ],
            },
          ]),
        ],
      },
      'a',
    ],
    [
      'a power',
      {
        statuses: [named('s', hook('cardPlayed', energy()))],
        cards: [power('p', 's', 3), card('a', 1, [hit, draw()])],
      },
      'a p',
    ],
    [
      'two copies of a power',
      {
        statuses: [named('s', hook('shuffled', { type: 'energy', amount: { value: 'stacks' } }))],
        cards: [power('p', 's', 2), card('a', 2, [hit, draw()])],
      },
      'a p',
    ],
    [
      'a relic with a stock card',
      { relics: [named('r', { modifiers: [{ of: 'cardCost', add: -1 }] })] },
      'cards:pommel_strike r',
    ],
    [
      'a relic that pays every third time',
      { relics: [named('r', hook('shuffled', { type: 'every', n: 3, effects: [energy(3)] }))] },
      'cards:pommel_strike r',
    ],
    [
      'two relics',
      {
        relics: [
          named(
            'r',
            hook('cardPlayed', {
              type: 'if',
              when: { value: 'cardIs', card: 'a' },
              effects: [energy()],
            }),
          ),
          named(
            'q',
            hook('cardPlayed', {
              type: 'if',
              when: { value: 'cardIs', card: 'a' },
              effects: [draw()],
            }),
          ),
        ],
        cards: [card('a', 1, [hit])],
      },
      'a q r',
    ],
    [
      'a cost reducer',
      {
        cards: [
          card(
            'p',
            1,
            [{ type: 'chooseCards', effects: [{ type: 'changeCost', by: -2 }] }],
            exhaust,
          ),
          card('a', 2, [hit, back]),
        ],
      },
      'a p',
    ],
    [
      'a card that gets cheaper',
      { cards: [card('a', 2, [hit, { type: 'changeCost', by: -1 }, back])] },
      'a',
    ],
    [
      'a debuff on the enemy',
      {
        cards: [
          card('a', 1, [
            hit,
            {
              type: 'if',
              when: { value: 'stacks', status: 'vulnerable', of: 'opponent' },
              effects: [energy(), draw()],
            },
          ]),
        ],
      },
      'a cards:bash',
    ],
    [
      'low HP',
      {
        cards: [
          card('a', 0, [
            hit,
            { type: 'if', when: { value: 'hpPercent', atMost: 30 }, effects: [back] },
          ]),
        ],
      },
      'a',
    ],
    [
      'HP that is healed again',
      {
        cards: [
          card('a', 0, [{ type: 'loseHp', amount: 2 }, draw(2)]),
          card('b', 0, [{ type: 'heal', amount: 2 }]),
        ],
      },
      'a b',
    ],
    [
      'a resource that is given back',
      { variables, cards: [card('a', 0, [hit, mana(2), back], { costs: { mana: 2 } })] },
      'a',
    ],
    [
      'damage that doubles',
      {
        cards: [
          card('a', 0, [{ type: 'damage', amount: { value: 'lastHit', times: 2, plus: 1 } }, back]),
        ],
      },
      'a',
    ],
    [
      'a card that pays when it is discarded',
      {
        cards: [
          card('a', 1, [{ type: 'chooseCards', effects: [{ type: 'moveCard' }] }, draw(2)]),
          card('b', 0, [], { unplayable: true, whenDiscarded: [energy()] }),
        ],
      },
      'a b',
    ],
    [
      'a card that pays when it is drawn',
      { cards: [card('a', 1, [hit, draw()], { whenDrawn: [energy()] })] },
      'a',
    ],
    [
      'a copy in the discards that is drawn',
      { cards: [card('a', 0, [make('a', 'discard'), draw()], exhaust)] },
      'a',
    ],
    [
      'a card that is taken back from the exhaust pile',
      { cards: [card('a', 0, [hit, { ...retrieve, from: 'exhaust' }], exhaust)] },
      'a',
    ],
    [
      'a ring of four cards that make each other',
      { cards: [...'abcd'].map((id, at) => card(id, 0, [make('bcda'.charAt(at))], exhaust)) },
      'a b c d',
    ],
    [
      'a power that acts from the next turn',
      {
        statuses: [
          named('s', { modifiers: [{ of: 'cardCost', add: -1 }] }),
          named(
            'soon',
            hook('turnStart', { type: 'status', status: 's', stacks: 1, target: 'self' }),
          ),
        ],
        cards: [power('p', 'soon'), card('a', 1, [hit, back])],
      },
      'a p',
    ],
    [
      'a payoff for a card that only draws',
      {
        statuses: [named('s', hook('cardPlayed', { type: 'block', amount: 1 }))],
        cards: [power('p', 's'), card('a', 0, [draw()])],
      },
      'a p',
    ],
    [
      'a rule that is always on',
      { variables: [named('v', hook('cardDrawn', energy()))] },
      'cards:pommel_strike v',
    ],
    [
      'a patch',
      { patches: [{ target: 'pommel_strike', set: { cost: 0 } }] },
      'cards:pommel_strike',
    ],
  ])('%s', (_name, body, pieces) => {
    expect(piecesOf(body)).toContain(pieces);
  });

  test.each<[string, object]>([
    [
      'no refund',
      {
        cards: [
          card('a', 1, [hit, draw()]),
          card('b', 1, [hit, back]),
          card('c', 1, [hit, make('c')], exhaust),
        ],
      },
    ],
    ['too small a refund', { cards: [card('a', 2, [energy(), draw(2)])] }],
    ['exhaust', { cards: [card('a', 0, [energy(2), draw(2)], exhaust)] }],
    ['HP lost', { cards: [card('a', 0, [hit, { type: 'loseHp', amount: 1 }, back])] }],
    ['gold spent', { cards: [card('a', 0, [hit, back], { costs: { gold: 1 } })] }],
    [
      'a large store spent',
      {
        variables: [named('mana', { start: 5000 })],
        cards: [card('a', 0, [hit, back], { costs: { mana: 1 } })],
      },
    ],
    ['junk that is drawn', { cards: [card('a', 0, [hit, draw(), make('ash', 'discard')])] }],
    ['a rising cost', { cards: [card('a', 0, [hit, { type: 'changeCost', by: 1 }, back])] }],
    [
      'a limit each turn',
      {
        cards: [
          card('a', 0, [
            hit,
            { type: 'if', when: { value: 'played', atMost: 40 }, effects: [back] },
          ]),
        ],
      },
    ],
    ['luck', { cards: [card('a', 0, [hit, { type: 'chance', percent: 75, effects: [back] }])] }],
    [
      'the turn ends',
      { cards: [card('a', 0, [hit, back, { type: 'endTurn' }], { retain: true })] },
    ],
    ['a draw and nothing else', { cards: [card('a', 0, [draw()])] }],
    ['another character’s card', { cards: [card('a', 0, [energy()], { character: 'ironclad' })] }],
    [
      'a patch that has no part in it',
      { patches: [{ target: 'star_ember', set: { rarity: 'rare' } }] },
    ],
  ])('not with %s', (_name, body) => {
    expect(piecesOf(body)).toEqual([]);
  });

  test('a combo has only the pieces that it needs, and tells what a round gains', () => {
    const cards = [
      card('rider', 0, [hit]),
      card('a', 0, [hit, back], { upgrade: { retain: true } }),
    ];
    expect(combosOf({ cards })).toMatchObject([
      { kind: 'turn', pieces: ['t:a'], gains: { damage: 3 }, round: [{ play: 't:a' }] },
    ]);
  });

  test('a card is not needed for the energy that it would take', () => {
    const rich = { type: 'if', when: { value: 'energy', atLeast: 5 }, effects: [back] };
    expect(piecesOf({ cards: [card('a', 0, [hit, rich]), card('b', 3, [hit])] })).toEqual(['a']);
  });

  test('a code pack’s effects count for what they do', () => {
    const pack: CodePack = ({ effectKind }) => ({
      ...(head as Pack),
      effectKinds: {
        refund: effectKind({
          fields: {},
          run: (_fields, battle) => battle.gainEnergy(2),
          describe: (_fields, words) => words.say('get it back'),
        }),
      },
      cards: [card('a', 0, [{ type: 't:refund' }])],
    });
    expect(combosIn(loadSalu([pack]))[0]?.pieces).toEqual(['t:a', 'cards:sachet']);
  });

  test('another pack’s combo is not this pack’s', () => {
    const other = { ...head, id: 'other', cards: [card('a', 0, [hit, draw(2)])] };
    const own = { ...head, cards: [card('rider', 0, [hit]), card('b', 0, [energy()], exhaust)] };
    expect(combosIn(loadSalu([other, own]))).toEqual([]);
  });

  test('a search that is stopped says so', () => {
    const game = loadSalu([{ ...head, cards: [card('a', 1, [hit])] }]);
    expect(game.combos?.({ pack: 't', shouldStop: () => true }).cutShort).toBe(true);
  });
});

describe('endless gold in Salu', { tags: 'slow' }, () => {
  const option = (price: number, ...effects: object[]): object =>
    named('r', { options: [{ in: 'shop', label: 'x', price, effects }] });
  const again = { type: 'shop', cards: 0, relics: 0, potions: 0 };
  const restock = named('q', { modifiers: [{ of: 'restock', set: 1 }] });
  const rebate = named(
    'r',
    hook('offerTaken', { type: 'gold', amount: { value: 'amount', plus: 5 } }),
  );

  test.each<[string, object[], string[]]>([
    ['an option that pays and comes again', [option(10, gold(20), again)], ['cards:shop r']],
    ['an option that pays once', [option(10, gold(20))], []],
    ['an option that pays less than its price', [option(10, gold(9), again)], []],
    ['a rebate in a shop that restocks', [rebate, restock], ['cards:shop q r']],
    ['a rebate in a shop that runs out', [rebate], []],
  ])('%s', (_name, relics, pieces) => {
    expect(piecesOf({ relics })).toEqual(pieces);
  });
});
