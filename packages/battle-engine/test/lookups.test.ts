import { describe, expect, it } from 'vitest';
import { apply, block, damage, draw, gain, heal, loseHp } from '../src/authoring/index.ts';
import type { Effect, RelicData, Value } from '../src/authoring/index.ts';
import { card, copies, on, relic, stage, status, type Hook, type Staging } from './stage.ts';

const statuses = [status('hex', { positive: false }), status('jinx', { positive: false })];

describe('the value', () => {
  it.each<[Value, number]>([
    [{ value: 'hp' }, 58],
    [{ value: 'hp', of: 'opponent' }, 43],
    [{ value: 'maxHp' }, 80],
    [{ value: 'missingHp' }, 22],
    [{ value: 'debuffs', of: 'opponent' }, 2],
    [{ value: 'attacking', of: 'opponent' }, 1],
    [{ value: 'attacking' }, 0],
    [{ value: 'lastHit' }, 7],
    [{ value: 'enemies' }, 2],
    [{ value: 'energy' }, 1],
    [{ value: 'energySpent' }, 2],
    [{ value: 'cardCost' }, 2],
    [{ value: 'gold' }, 33],
    [{ value: 'potions' }, 1],
    [{ value: 'played' }, 2],
    [{ value: 'played', type: 'attack' }, 1],
    [{ value: 'played', type: 'skill' }, 1],
    [{ value: 'discarded' }, 3],
    [{ value: 'cards', in: 'deck' }, 5],
    [{ value: 'cards', in: 'discard', type: 'attack' }, 1],
    [{ value: 'cards', in: 'deck', upgradable: true }, 1],
    [{ value: 'cardIs', card: 'ask' }, 1],
    [{ value: 'cardIs', card: 'hit' }, 0],
    [{ value: 'hasRelic', relic: 'r' }, 1],
    [{ value: 'hasRelic', relic: 'other' }, 0],
  ])('%j is %i after an attack that was answered', (value, expected) => {
    const discard: Effect = { type: 'chooseCards', pick: 'all', effects: [{ type: 'moveCard' }] };
    const fight = stage({
      pack: {
        statuses,
        cards: [
          card('hit', [damage(7)], { type: 'attack', upgrade: {} }),
          card('ask', [discard, block(value)], { cost: 2 }),
        ],
        relics: [relic('r'), relic('other')],
        potions: [{ id: 'p', name: 'P', effects: [] }],
      },
      player: { hp: 60, gold: 33, potions: ['p'], relics: ['r'] },
      draw: ['hit', 'ask', ...copies(3, 'blank')],
      enemies: [
        { hp: 50, statuses: { hex: 3, jinx: 1, thorns: 2 }, moves: [[damage(1)]] },
        { hp: 9 },
      ],
    });
    expect(fight.play('hit').play('ask').view.player.block).toBe(expected);
  });

  it('played starts again each turn', () => {
    const fight = stage({ it: [block({ value: 'played' })] });
    expect(fight.play().endTurn().play().view.player.block).toBe(1);
  });

  it('attacking can be asked by the very move that it is about', () => {
    const move: Effect = { type: 'if', when: { value: 'attacking' }, effects: [damage(3)] };
    expect(stage({ enemies: [{ hp: 9, moves: [[move]] }] }).view.enemies[0]?.intent?.damage).toBe(
      0,
    );
  });
});

describe('the trigger', () => {
  it.each<[Hook['on'], Effect[], number[]]>([
    ['shuffled', [{ type: 'addCard', card: 'blank', to: 'discard' }, draw(1)], [0]],
    ['debuffGiven', [apply('hex', 3), apply('mark', 1), gain('hex', 1), apply('hex', -1)], [3]],
    [
      'cardGained',
      [
        { type: 'gainCard', card: 'blank' },
        { type: 'addCard', card: 'blank' },
      ],
      [0],
    ],
    [
      'goldGained',
      [
        { type: 'gold', amount: 4 },
        { type: 'gold', amount: -2 },
      ],
      [4],
    ],
    [
      'hpLost',
      [
        { type: 'maxHp', amount: -4 },
        { type: 'maxHp', amount: 2 },
      ],
      [4],
    ],
  ])('%s fires only for its own cause', (trigger, effects, amounts) => {
    const relics = [relic('r', on(trigger, block({ value: 'amount' })))];
    const fight = stage({ it: effects, pack: { statuses, relics } }).play();
    expect(fight.told('blockGained').map(({ amount }) => amount.total)).toEqual(amounts);
  });

  it("debuffGiven leaves out a hook's own debuffs", () => {
    const relics = [relic('r', on('debuffGiven', apply('jinx', 1)))];
    const fight = stage({ it: [apply('hex', 1)], pack: { statuses, relics } }).play();
    expect(fight.statuses(0)).toEqual({ hex: 1, jinx: 1 });
  });

  it('handDrawn sees the new hand', () => {
    const relics = [relic('r', on('handDrawn', block({ value: 'cards' })))];
    expect(stage({ pack: { relics }, draw: copies(9, 'blank') }).view.player.block).toBe(5);
  });
});

describe('a modifier of', () => {
  type Modifier = NonNullable<RelicData['modifiers']>[number];
  const holding = (modifier: Modifier, { pack, ...more }: Staging = {}) =>
    stage({ ...more, pack: { ...pack, relics: [{ ...relic('r'), modifiers: [modifier] }] } });

  it.each([
    [3, 3],
    [99, 8],
  ])('blockKept of %i keeps %i of 8', (add, kept) => {
    expect(
      holding({ of: 'blockKept', add }, { it: [block(8)] })
        .play()
        .endTurn().view.player.block,
    ).toBe(kept);
  });

  it('hpLost softens each loss after block', () => {
    const it = [block(2), damage(5, { target: 'self' }), loseHp(4), loseHp(1)];
    expect(holding({ of: 'hpLost', add: -1 }, { it }).play().view.player.hp).toBe(75);
  });

  it('healing changes a heal, and makes none from nothing', () => {
    const fight = holding(
      { of: 'healing', add: 2 },
      { it: [heal(3), heal(0)], player: { hp: 10 } },
    );
    expect(fight.play().view.player.hp).toBe(15);
  });

  it('energy and draw holds on every turn', () => {
    const rich = holding({ of: 'energy', add: 1 });
    expect([rich.view.energy, rich.endTurn().view.energy]).toEqual([4, 4]);
    const quick = holding({ of: 'draw', add: 2 }, { draw: copies(20, 'blank') });
    expect([quick.view.hand.length, quick.endTurn().view.hand.length]).toEqual([7, 7]);
  });

  it('cardCost changes what is shown, listed and paid', () => {
    const cards = [card('hit', [], { type: 'attack', cost: 4 }), card('wait', [], { cost: 4 })];
    const when = { value: 'cardIs', type: 'attack' } as const;
    const fight = holding({ of: 'cardCost', add: -2, when }, { pack: { cards } });
    expect(fight.view.hand).toMatchObject([
      { cost: 2, playable: true },
      { cost: 4, playable: false },
    ]);
    expect(fight.play('hit').view.energy).toBe(1);
  });

  it('enemyHp changes rolled HP, but not HP that a host set', () => {
    const pack = { enemies: [{ id: 'e', name: 'E', hp: 20, moves: {} }] };
    const enemies = [{ id: 'e' }, { id: 'e', hp: 20 }];
    expect(holding({ of: 'enemyHp', multiply: 1.5 }, { pack, enemies }).enemyHp).toEqual([30, 20]);
  });

  it('goldGained changes gains and not losses', () => {
    const it: Effect[] = [
      { type: 'gold', amount: 10 },
      { type: 'gold', amount: -3 },
    ];
    expect(holding({ of: 'goldGained', multiply: 2 }, { it }).play().view.gold).toBe(17);
  });
});
