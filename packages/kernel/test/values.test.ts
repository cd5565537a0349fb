import { describe, expect, it } from 'vitest';
import { hashData, localize, plainText, preferredLanguage, say } from '../src/index.ts';
import { cap, datum, NO_DATA, roundDown, sentences, withDatum } from '../src/engine.ts';
import { mismatches } from '../src/module/expectation.ts';
import { listClauses } from '../src/text/clauses.ts';

describe('a game number', () => {
  it('is capped at the safe integers', () => {
    expect([1e300, Infinity, -Infinity].map(cap)).toEqual([
      Number.MAX_SAFE_INTEGER,
      Number.MAX_SAFE_INTEGER,
      Number.MIN_SAFE_INTEGER,
    ]);
  });

  it('is never NaN or -0', () => {
    expect(() => roundDown(NaN)).toThrow(RangeError);
    expect(() => withDatum(NO_DATA, 'gold', NaN)).toThrow(RangeError);
    expect([cap(-0), roundDown(-0)]).toEqual([0, 0]);
  });

  it('rounds down as decimals would', () => {
    expect([100 * 1.15, 7.99, -0.5, 2 ** 40 + 0.5].map(roundDown)).toEqual([115, 7, -1, 2 ** 40]);
  });
});

describe('instance data', () => {
  it('is copied on change, and knows only its own keys', () => {
    const data = withDatum(NO_DATA, '__proto__', 1);
    expect([
      datum(data, '__proto__'),
      datum(data, 'constructor'),
      datum(NO_DATA, '__proto__'),
    ]).toEqual([1, undefined, undefined]);
  });
});

describe('a hash', () => {
  it('covers content and not layout', () => {
    expect(hashData({ a: 1, b: [2], c: undefined })).toBe(hashData({ b: [2], a: 1 }));
    const different = [[1, 2], [2, 1], [12], ['1', 2], { 0: 1, 1: 2 }, null];
    expect(new Set(different.map(hashData)).size).toBe(different.length);
  });
});

describe('text', () => {
  it('falls back to the language that it has', () => {
    expect([
      localize({ en: 'Ice', zh: '冰' }, 'zh'),
      localize({ en: 'Ice' }, 'zh'),
      localize({ zh: '冰' }, 'en'),
    ]).toEqual(['冰', 'Ice', '冰']);
  });

  it('takes the first supported locale', () => {
    expect(preferredLanguage([undefined, 'fr-FR', 'zh_CN.UTF-8', 'en'])).toBe('zh');
    expect(preferredLanguage(['C'])).toBe('en');
  });

  it('never reads a filling as a template', () => {
    expect(plainText(say('{a} {b} {constructor}', 'en', { a: '{b}', b: 0 }))).toBe(
      '{b} 0 {constructor}',
    );
  });

  it("is joined with each language's punctuation", () => {
    const clauses = ['a', 'b', 'c'].map((text) => [{ text }]);
    expect(plainText(listClauses(clauses, 'en'))).toBe('a, b and c');
    expect(plainText(sentences(clauses, 'en'))).toBe('A. B. C.');
    expect(plainText(sentences([listClauses(clauses, 'zh')], 'zh'))).toBe('A，b，c。');
  });
});

describe('an expectation', () => {
  const result = {
    hp: 5,
    hand: ['p:a', 'q:a'],
    draw: ['p:a', 'p:b'],
    statuses: { 'p:x': 1, 'p:y': 2 },
  };
  const check = (expected: object) =>
    mismatches(expected, result, { unordered: ['hand'], complete: ['statuses'] });

  it('may leave out fields, prefixes and the order of an unordered list', () => {
    expect(check({ hand: ['a', 'p:a'], draw: ['a', 'b'], statuses: { y: 2, x: 1 } })).toEqual([]);
  });

  it.each([
    [{ hp: 6 }, 'hp is 5, expected 6'],
    [{ mana: 1 }, 'mana is absent'],
    [{ draw: ['b', 'a'] }, 'draw[0] is'],
    [{ hand: ['a'] }, 'hand is'],
    [{ hand: ['p:a', 'p:a'] }, 'hand is'],
    [{ statuses: { x: 1 } }, 'statuses is'],
  ])('of %j fails and says where', (expected, message) => {
    expect(check(expected)[0]).toContain(message);
  });
});
