import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ContentFault, InputError } from '../src/index.ts';
import { rejection } from './helpers.ts';
import { Arena, hits, loadArena, spell } from './toy-arena.ts';

const GEMS = {
  gems: [
    { id: 'ruby', tags: ['rare'] },
    { id: 'garnet' },
    { id: 'sapphire', color: 'blue', tags: ['rare'], modifiers: [{ of: 'shine', add: 4 }] },
  ],
};

const packOf = (source: string) => ({
  ...GEMS,
  variables: [
    { id: 'out', whole: false, start: 99 },
    { id: 'two-words', start: 7 },
  ],
  ...spell({ type: 'change', variable: 'out', set: source }),
});

/** With the player at 15 HP, aiming at a foe with 20, beside one with 8. */
function valueOf(source: string): number {
  const arena = Object.assign(new Arena(packOf(source)), { hp: [15, 20, 8] });
  arena.cast();
  // A variable at 0 has no badge.
  return arena.shown().out ?? 0;
}

describe('an expression', () => {
  it.each([
    ['4 * self.attack - 2 * (target.attack + 1)', 2],
    ['7 / 2 + -1', 2.5],
    ['7 % 4', 3],
    ['min(3, self.hp, 9) + max(1, 2)', 5],
    ['floor(20 * 1.15) + ceil(0.1) + round(2.5) + abs(-2) + clamp(9, 0, 5)', 34],
    ['(self.hp < target.hp) + (1 == 1) + (1 != 1)', 2],
    ['not self.hp > 20', 1],
    ['not 1 and 0', 0],
    ['not (1 and 0)', 1],
    ['1 or 0 and 0', 1],
    ['self.wounded ? 3 : 4', 3],
    ['if(target.wounded, 1 / (target.hp - 20), 4)', 4],
    ["count(gems, it.has('rare') and it.color != 'blue')", 1],
    ["count(gems, it == 'ruby' or it.color == 'blue')", 2],
    ['sum(foes, it.hp)', 28],
    ['sum(gems, it.shine)', 7],
    ['lowest(foes, it.hp).hp + highest(foes + self, it.hp).hp', 28],
    ['first(foes - target).hp', 8],
    ['nth(sorted(foes + self, it.hp), 2).hp', 15],
    ['place(foes, last(foes)) + count(take(gems, 2))', 4],
    ['distinct(gems, it.color)', 2],
    ['any(foes, it.wounded) + all(foes, it.wounded)', 1],
    ['(target in foes) + (self in foes) + (self == player)', 2],
    ['first(foes, it.hp > 99).hp', 0],
    ["self['two-words']", 7],
    ['（2 × 3） − 1', 5],
    ['count(gems, it.color == ‘red’)', 2],
  ])('%s is %d', (source, value) => expect(valueOf(source)).toBe(value));

  it.each([
    ['1 + self.atack', 10, 'Did you mean "attack"?'],
    ['2 * slef.hp', 5, 'Did you mean "self"?'],
    ['1 +', 4, 'Expected expression after +'],
    ['(1 + 2', 7, 'Unclosed ('],
    ['self.hp = 3', 9, 'no operator "="'],
    ['2 ** 3', 3, 'no operator "**"'],
    ['1 2', 3, 'Expected an operator'],
    ['1 < 2 < 3', 1, 'cannot be chained'],
    ['1 + foes', 5, 'Expected a number'],
    ['foes.hp', 6, 'sum('],
    ['it.hp', 1, 'no "it" here'],
    ['amount', 1, 'no "amount" here'],
    ["count(gems, it.color == 'rde')", 25, 'Did you mean "red"?'],
    ['cuont(foes)', 1, 'Did you mean "count"?'],
    ['min(1)', 1, 'min(a, b, …)'],
    ['random(1, 6)', 1, '"roll"'],
    ['3 / 0', 5, 'divides by zero'],
    ['1e99', 1, 'too large'],
    ['self.constructor', 6, 'no "constructor"'],
    ['', 1, 'empty'],
    ['1+'.repeat(300), 501, 'longer than 500'],
  ])('%s is refused at column %d', (source, column, words) => {
    const { problems } = rejection(() => loadArena(packOf(source)));
    expect(problems).toMatchObject([{ path: 'spells[0].effects[0].set' }]);
    expect(problems[0].message).toContain(`at column ${column}:`);
    expect(`${problems[0].message} ${problems[0].fix}`).toContain(words);
  });

  it('that divides by zero as it runs is a fault that names its place', () => {
    expect(() => valueOf('1 / (target.hp - 20)')).toThrow(
      expect.objectContaining({ code: 'divisionByZero', chain: ['t:spell'], packs: ['t'] }),
    );
  });

  it('that nests too many lists is a fault, and no hang', () => {
    const source = `${'sum(gems, '.repeat(30)}1${')'.repeat(30)}`;
    expect(() => valueOf(source)).toThrow(expect.objectContaining({ code: 'runawayEffects' }));
  });

  it('with a tag that nothing has loads, but is reported', () => {
    const [{ ineffective }] = loadArena(packOf("count(gems, it.has('raer'))")).packs;
    expect(ineffective).toMatchObject([{ fix: 'Did you mean "rare"?' }]);
  });

  it('of any tokens is refused, or gives a number and text', () => {
    const tokens =
      "1 0 9e15 self target foes gems it . .hp .shine ( ) , + - * / % == < and or not in ? : 'ruby' count( sum( first( min( [ ]";
    const sources = fc.array(fc.constantFrom(...tokens.split(' ')), { maxLength: 7 });
    fc.assert(
      fc.property(sources, (parts) => {
        try {
          expect(valueOf(parts.join(' '))).toSatisfy(Number.isFinite);
          expect(new Arena(packOf(parts.join(' '))).text()).not.toMatch(/undefined|\{/);
        } catch (error) {
          if (error instanceof ContentFault) expect(error.code).toBe('divisionByZero');
          else expect(error).toBeInstanceOf(InputError);
        }
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe('its rules text', () => {
  const textOf = (amount: string, language?) =>
    new Arena({ ...GEMS, ...spell(hits(amount)) }).text(language);
  const testOf = (when: string) =>
    new Arena({ ...GEMS, ...spell({ type: 'if', when, effects: [hits(1)] }) }).text();

  it.each([
    ['4 * self.attack - 2 * target.attack', '4 × your attack − 2 × the target’s attack'],
    ['2 * (1 + self.hp) - (3 - 1)', '2 × (1 + your HP) − (3 − 1)'],
    [
      "count(gems, it.color == 'red' and it.shine >= 2)",
      'the number of your gems (red, shine at least 2)',
    ],
    ['lowest(foes, it.hp).attack', 'the attack of whichever of the foes has the least HP'],
  ])('words %s', (source, words) => expect(textOf(source)).toBe(`Hit the target for ${words}.`));

  it.each([
    ['not self.wounded', 'you are not wounded'],
    ['not target.hp > 3', 'the target’s HP is at most 3'],
    ['not (self.wounded and target.wounded)', 'you are not wounded or the target is not wounded'],
    ['not any(foes, it.wounded)', 'none of the foes matches “wounded”'],
    [
      'self.wounded and (target.wounded or self.hp == 1)',
      'you are wounded and (the target is wounded or your HP is 1)',
    ],
  ])('words the test %s', (source, words) =>
    expect(testOf(source)).toBe(`If ${words}, hit the target for 1.`),
  );

  it('is in Chinese too', () => {
    expect(textOf('min(self.hp, target.hp)', 'zh')).toContain('你的HP与目标的HP中的最小值');
  });
});
