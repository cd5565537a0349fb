import { describe, expect, it } from 'vitest';
import { block, damage, gain, type Amount, type Condition } from '../src/authoring/index.ts';
import { card, complaint, copies, on, relic, stage } from './stage.ts';

describe('an amount', () => {
  it.each<[Amount, number]>([
    [{ value: 'stacks', status: 'mark' }, 7],
    [{ value: 'stacks', status: 'mark', of: 'opponent' }, 2],
    [{ value: 'stacks', status: 'might' }, 0],
    [{ value: 'stacks', status: 'mark', times: 0.5, plus: 10 }, 13],
    [{ value: 'block' }, 6],
    [{ value: 'block', of: 'opponent' }, 0],
    [{ value: 'hpPercent' }, 25],
    [{ value: 'hpPercent', of: 'opponent' }, 100],
    [{ value: 'turn' }, 1],
    [{ value: 'cards' }, 4],
    [{ value: 'cards', in: 'draw' }, 3],
    [{ value: 'cards', in: 'discard' }, 0],
    [{ value: 'cardIs', type: 'skill' }, 1],
    [{ value: 'cardIs', type: 'attack' }, 0],
  ])('of %j is %i', (amount, expected) => {
    const fight = stage({
      it: [block(6), damage(amount)],
      draw: ['it', ...copies(7, 'blank')],
      player: { hp: 20, statuses: { mark: 7 } },
      enemies: [{ hp: 500, statuses: { mark: 2 } }],
    });
    expect(fight.play().hits).toEqual([expected]);
  });

  it('in a hook can be the size of what set it off', () => {
    const relics = [
      relic(
        'r',
        on('damageTaken', gain('mark', { value: 'amount' })),
        on('hpLost', gain('might', { value: 'amount' })),
      ),
    ];
    const fight = stage({
      it: [block(3)],
      pack: { relics },
      enemies: [{ hp: 9, moves: [[damage(8)]] }],
    });
    expect(fight.play().endTurn().statuses()).toEqual({ might: 5, mark: 8 });
  });

  it('of stacks must name a status outside one', () => {
    expect(complaint(() => stage({ it: [damage({ value: 'stacks' })] }))).toContain(
      'Add a "status"',
    );
  });
});

describe('if', () => {
  const mark = { value: 'stacks', status: 'mark' } as const;

  it.each<[Condition, boolean]>([
    [mark, true],
    [{ value: 'block' }, false],
    [{ ...mark, atLeast: 3 }, true],
    [{ ...mark, atLeast: 4 }, false],
    [{ ...mark, atMost: 3 }, true],
    [{ ...mark, atMost: 2 }, false],
    [{ value: 'block', equals: 0 }, true],
    [[mark, { value: 'turn' }], true],
    [[mark, { value: 'block' }], false],
  ])('with 3 stacks finds %j to be %s', (when, holds) => {
    const fight = stage({
      it: [{ type: 'if', when, effects: [damage(1)], otherwise: [damage(2)] }],
      player: { statuses: { mark: 3 } },
    });
    expect(fight.play().hits).toEqual([holds ? 1 : 2]);
  });

  it('refuses bounds that nothing can meet', () => {
    expect(
      complaint(() =>
        stage({ it: [{ type: 'if', when: { ...mark, atLeast: 3, atMost: 1 }, effects: [] }] }),
      ),
    ).toContain('Swap them');
  });

  it('can ask about the card that set a hook off', () => {
    const relics = [
      relic('r', { ...on('cardPlayed', block(1)), when: { value: 'cardIs', type: 'attack' } }),
    ];
    const fight = stage({ it: [], pack: { relics, cards: [card('hit', [], { type: 'attack' })] } });
    expect(fight.play().hooks).toEqual([]);
    expect(fight.play('hit').hooks).toEqual(['r']);
  });
});

describe('repeat', () => {
  it('runs its effects in order each time, and counts the times once', () => {
    const fight = stage({
      it: [
        {
          type: 'repeat',
          times: { value: 'stacks', status: 'might' },
          effects: [damage(0), gain('might', 1)],
        },
      ],
      player: { statuses: { might: 3 } },
    });
    expect(fight.play().hits).toEqual([3, 4, 5]);
  });

  it('0 times does nothing, like an attack of 0 hits', () => {
    const fight = stage({
      it: [
        { type: 'repeat', times: 0, effects: [damage(1)] },
        damage(1, { times: 0 }),
        damage(1, { times: 0, target: 'allOpponents' }),
      ],
    });
    expect(fight.play().hits).toEqual([]);
  });
});
