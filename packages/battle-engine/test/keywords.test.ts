import { describe, expect, it } from 'vitest';
import { block, damage, draw, gain, loseHp, type Effect } from '../src/authoring/index.ts';
import { card, copies, on, relic, stage } from './stage.ts';

const mark = [gain('mark', 1)];
const all = (to: 'discard' | 'exhaust'): Effect => ({
  type: 'chooseCards',
  pick: 'all',
  effects: [{ type: 'moveCard', to }],
});

describe('an X cost', () => {
  const cards = [card('x', [damage(4, { times: { value: 'energySpent' } })], { cost: 'X' })];

  it('takes all the energy, and is playable with none', () => {
    const fight = stage({ pack: { cards }, draw: ['x', 'x'] });
    expect(fight.text('x')).toBe('Deal 4 damage X times.');
    expect(fight.play('x').hits).toEqual([4, 4, 4]);
    expect(fight.view.energy).toBe(0);
    expect(fight.play('x').hits).toEqual([]);
  });

  it('is not lowered by a discount', () => {
    const relics = [{ ...relic('sale'), modifiers: [{ of: 'cardCost', add: -1 } as const] }];
    expect(stage({ pack: { cards, relics } }).play('x').hits).toHaveLength(3);
  });
});

describe('at turn end', () => {
  const after = (more: Parameters<typeof card>[2]) =>
    stage({ pack: { cards: [card('a', [], more)] }, draw: ['a', ...copies(9, 'blank')] }).endTurn();

  it('a card that retains stays, beside a full draw', () => {
    expect(after({ retain: true }).pile('hand')).toEqual(['a', ...copies(5, 'blank')]);
  });

  it('an ethereal card is exhausted, even if it retains', () => {
    const fight = after({ ethereal: true, retain: true, whenExhausted: mark });
    expect([fight.pile('exhaust'), fight.statuses()]).toEqual([['a'], { mark: 1 }]);
  });

  it('a held card reacts before it vanishes', () => {
    const fight = after({ ethereal: true, whenHeld: [loseHp(2)] });
    expect([fight.view.player.hp, fight.pile('exhaust')]).toEqual([78, ['a']]);
  });

  it('losing the hand is not discarding', () => {
    expect(after({ whenDiscarded: mark }).statuses()).toEqual({});
  });
});

it('an innate card is in the first hand, whatever the seed', () => {
  const pack = { cards: [card('a', [], { innate: true })] };
  for (let seed = 0; seed < 20; seed++)
    expect(stage({ pack, deck: ['a', ...copies(30, 'blank')], seed }).pile('hand')).toContain('a');
});

describe("a card's reaction", () => {
  it('to being drawn runs before the next draw, and without modifiers', () => {
    const fight = stage({
      it: [draw(2)],
      pack: { cards: [card('a', [], { whenDrawn: [block(3)] })] },
      player: { statuses: { agile: 5 } },
      draw: ['it', ...copies(4, 'blank'), 'a', 'blank'],
    }).play();
    expect(fight.events.slice(1, 4).map(({ type }) => type)).toEqual([
      'cardDrawn',
      'blockGained',
      'cardDrawn',
    ]);
    expect(fight.view.player.block).toBe(3);
  });

  it.each([
    ['discard', 'whenDiscarded', 'cardDiscarded'],
    ['exhaust', 'whenExhausted', 'cardExhausted'],
  ] as const)('to an effect that moves it to the %s pile comes before hooks', (to, when, hook) => {
    const cards = [card('a', [], { [when]: [block(1)] })];
    const fight = stage({
      it: [all(to)],
      pack: { cards, relics: [relic('r', on(hook, block(2)))] },
    });
    expect(
      fight
        .play()
        .told('blockGained')
        .map(({ block }) => block),
    ).toEqual([1, 3]);
  });

  it('that never ends is a runaway', () => {
    const cards = [card('a', [], { whenDrawn: [{ type: 'moveCard', to: 'draw' }, draw(1)] })];
    expect(() => stage({ pack: { cards } })).toThrow('kept answering');
  });
});
