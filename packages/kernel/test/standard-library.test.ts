import { describe, expect, it } from 'vitest';
import { countsAfter, Describer, grammarWith } from '../src/engine.ts';
import { plainText } from '../src/index.ts';
import { pack } from './helpers.ts';
import { Hero, loadSpells } from './toy-effects.ts';

const heal = (amount: unknown) => [{ type: 'heal', amount }];
const spellOf = (...effects: object[]) =>
  loadSpells(pack('p', { format: 2, spells: [{ id: 's', effects }] })).spells.get('p:s');
const wounded = { value: 'hpPercent', atMost: 50 };

describe("an engine of one's own, whose hero has 4 of 10 HP", () => {
  it.each([
    [
      { type: 'if', when: wounded, effects: heal(1), otherwise: heal(10) },
      [5, 6, 16],
      'If your HP is 50% or less, heal 1; otherwise heal 10.',
    ],
    [
      { type: 'chance', percent: 0, effects: heal(1), otherwise: heal(2) },
      [6, 8, 10],
      '0% of the time, heal 1; otherwise heal 2.',
    ],
    [{ type: 'repeat', times: 2, effects: heal(1) }, [6, 8, 10], 'Do this twice: heal 1.'],
    [
      { type: 'repeat', times: { value: 'missingHp' }, effects: heal(1) },
      [10, 10, 10],
      'Do this as many times as your missing HP: heal 1.',
    ],
    [{ type: 'once', effects: heal(1) }, [5, 5, 5], 'Heal 1 (once a battle).'],
    [
      { type: 'every', n: 2, per: 'turn', effects: heal(1) },
      [4, 5, 5],
      'Every 2nd time in a turn, heal 1.',
    ],
    [heal({ value: 'hp', times: 2, plus: 1 })[0]!, [13, 40, 121], 'Heal twice your HP plus 1.'],
    [heal({ value: 'maxHp', times: 0.5 })[0]!, [9, 14, 19], 'Heal half your max HP.'],
  ])('runs and describes %j', (effect, hp, text) => {
    const [spell, hero] = [spellOf(effect), new Hero()];
    expect(hp.map(() => hero.cast(spell))).toEqual(hp);
    expect(plainText(new Describer('en').sentences(spell.effects))).toBe(text);
  });

  it('may word any part in its own way', () => {
    const words = new Describer('en', undefined, grammarWith({ chance: '{then} at {percent}%' }));
    const { effects } = spellOf({ type: 'chance', percent: 5, effects: heal(1) });
    expect(plainText(words.effects(effects))).toBe('heal 1 at 5%');
  });

  it('brackets an inner condition, so that "otherwise" is read as the outer one\'s', () => {
    const inner = { type: 'if', when: { value: 'hp', equals: 1 }, effects: heal(9) };
    const { effects } = spellOf({
      type: 'if',
      when: wounded,
      effects: [inner],
      otherwise: heal(1),
    });
    expect(plainText(new Describer('en').effects(effects))).toBe(
      'if your HP is 50% or less, (if your HP is 1, heal 9); otherwise heal 1',
    );
  });

  it('forgets the counts of a span, and of shorter ones, when it ends', () => {
    const once = (per: string, amount: number) => ({ type: 'once', per, effects: heal(amount) });
    const [spell, hero] = [
      spellOf(once('turn', 1), once('battle', 10), once('run', 100)),
      new Hero(),
    ];
    const gainAfter = (end: Parameters<typeof countsAfter>[1]): number => {
      const before = hero.hp;
      hero.counts = countsAfter(hero.counts, end);
      return hero.cast(spell) - before;
    };
    hero.cast(spell);
    expect([gainAfter('turn'), gainAfter('battle'), gainAfter(spell)]).toEqual([1, 11, 111]);
  });
});
