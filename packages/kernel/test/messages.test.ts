import { describe, expect, test, vi } from 'vitest';
import { sayPlain } from '../src/engine.ts';
import { defineMessages, loadLanguage, localize, say } from '../src/index.ts';

const m = defineMessages(
  {
    draw: 'Draw {n} {n, plural, one {card} other {cards}}',
    log: { hits: '{who} {person, select, you {hit} other {hits}} {whom}' },
  },
  { zh: { draw: '抽{n}张牌', log: { hits: '{who}击中{whom}' } } },
);

describe('a message', () => {
  test('picks plurals and selections in its own language', () => {
    expect(sayPlain(m.draw, 'en', { n: 1 })).toBe('Draw 1 card');
    expect(sayPlain(m.draw, 'en', { n: 1200 })).toBe('Draw 1200 cards');
    expect(sayPlain(m.draw, 'zh', { n: 2 })).toBe('抽2张牌');
    expect(sayPlain(m.log.hits, 'en', { who: 'You', person: 'you', whom: 'it' })).toBe(
      'You hit it',
    );
  });

  test('keeps the parts of a phrase in a slot, and still counts by it', () => {
    const one = { text: '1', term: { section: 'keywords', id: 'one' } };
    const phrase = say(m.draw, 'en', { n: [one] });
    expect(phrase).toEqual([{ text: 'Draw ' }, one, { text: ' card' }]);
  });

  test('puts a number below 0 in words', () => {
    expect(sayPlain(m.draw, 'en', { n: -2 })).toBe('Draw minus 2 cards');
  });
});

describe.each([
  ["a catalog's message", m.log.hits],
  ["a pack's text", '{who} hits {whom}'],
])('in %s', (_, template) => {
  test('a slot is never read as a template', () => {
    const slots = { who: "{whom} '{' <b>", whom: '{n, plural, other {#}}', n: 3 };
    expect(sayPlain(template, 'en', slots)).toBe("{whom} '{' <b> hits {n, plural, other {#}}");
  });

  test('a slot that is not given stays as it is written', () => {
    expect(sayPlain(template, 'en', { who: 'It' })).toBe('It hits {whom}');
  });
});

test("a pack's text is not ICU, so stray braces and quotes are its own", () => {
  expect(sayPlain("'{n}' { ok", 'en', { n: 2 })).toBe("'2' { ok");
});

describe('a catalog that is fetched', () => {
  const zh = { default: { hello: '你好' } };

  test('answers in English until its language is loaded, which happens once', async () => {
    const fetch = vi.fn(async () => zh);
    const { hello } = defineMessages({ hello: 'Hello' }, { zh: fetch });
    expect(loadLanguage('en')).toBeUndefined();
    expect(localize(hello, 'zh')).toBe('Hello');
    const loading = loadLanguage('zh');
    expect(loadLanguage('zh')).toBe(loading);
    await loading;
    expect([localize(hello, 'zh'), localize(hello, 'en')]).toEqual(['你好', 'Hello']);
    expect(loadLanguage('zh')).toBeUndefined();
    expect(fetch).toHaveBeenCalledOnce();
  });

  test('can be asked for again after a failure', async () => {
    const fetch = vi.fn(async () => zh).mockRejectedValueOnce(new Error('Offline'));
    const { hello } = defineMessages({ hello: 'Hello' }, { zh: fetch });
    await expect(loadLanguage('zh')).rejects.toThrow('Offline');
    expect(localize(hello, 'zh')).toBe('Hello');
    await loadLanguage('zh');
    expect(localize(hello, 'zh')).toBe('你好');
  });

  test('is waited for even if its code arrives while others load', async () => {
    defineMessages({ hello: 'Hello' }, { zh: async () => zh });
    const loading = loadLanguage('zh');
    const late = defineMessages({ hello: 'Hi' }, { zh: async () => zh });
    await loading;
    expect(localize(late.hello, 'zh')).toBe('你好');
  });
});
