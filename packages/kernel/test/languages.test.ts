import { describe, expect, test } from 'vitest';
import { field, loadPacks, lookFields, sayPlain } from '../src/engine.ts';
import { parseFile } from '../src/files/index.ts';
import { defineMessages, languageTag, localize, preferredLanguage } from '../src/index.ts';
import { rejection } from './helpers.ts';

const format = {
  game: 'toy',
  sections: { things: { noun: 'thing', fields: field.object(lookFields) } },
  rules: field.object({}),
};
const pack = (id: string, body: object) => ({
  format: 2,
  id,
  version: '1.0.0',
  game: 'toy',
  ...body,
});
const load = (...packs: unknown[]) =>
  loadPacks<{ things: never }, unknown>(format as never, [], packs);
const named = (name: unknown, more = {}) => pack('p', { things: [{ id: 'a', name, ...more }] });
const thing = (...packs: unknown[]) =>
  load(...packs).things.get('p:a') as { name: string; art: string };

const po = (language: string, entries: string) =>
  parseFile(
    `msgid ""\nmsgstr ""\n"Language: ${language}\\n"\n"X-Game: toy\\n"\n\n${entries}`,
    'x.po',
  );
const entry = (context: string, source: string, text: string) =>
  `msgctxt "${context}"\nmsgid "${source}"\nmsgstr "${text}"\n\n`;

describe('a text', () => {
  test.each([
    ['pt', 'Arpão'],
    ['pt-BR', 'Arpão'],
    ['de', 'Harpoon'],
  ])('in %s is %s', (language, name) =>
    expect(localize(thing(named({ pt: 'Arpão', en: 'Harpoon' })).name, language)).toBe(name),
  );

  test('without English falls back to the language that it has', () =>
    expect(localize({ ja: '銛' }, 'en')).toBe('銛'));

  test.each([
    ['pt_br', 'Write "pt-BR".'],
    ['english', 'Use one such as'],
  ])('refuses the tag %s', (tag, fix) =>
    expect(rejection(() => load(named({ [tag]: 'x' }))).message).toContain(fix),
  );
});

test.each([
  ['pt_BR.UTF-8', 'pt-BR'],
  ['ZH-hant-tw', 'zh-Hant-TW'],
  ['es-419', 'es-419'],
  ['C', undefined],
])('the locale %s has the tag %s', (locale, tag) => expect(languageTag(locale)).toBe(tag));

test('a player gets the nearest language on offer, or else the first', () => {
  const offered = ['de', 'pt-PT', 'pt-BR'];
  const chosen = [['pt-BR'], ['fr', 'pt'], ['fr']].map((each) => preferredLanguage(each, offered));
  expect(chosen).toEqual(['pt-BR', 'pt-PT', 'de']);
});

describe('a PO file', () => {
  const CARDS = '{n, plural, one {# card} other {# cards}}';
  const m = defineMessages({
    test: { cards: CARDS, coins: CARDS.replaceAll('card', 'coin'), speed: 'Speed {n}' },
  });

  test('translates content and messages, with the plurals and numbers of its language', () => {
    const file = po(
      'ru',
      entry('content.things', 'Harpoon', 'Гарпун') +
        entry('test.cards', CARDS, '{n, plural, one {# карта} few {# карты} other {# карт}}') +
        entry('test.speed', 'Speed {n}', 'Скорость {n}'),
    );
    expect(thing(named('Harpoon'), file).name).toEqual({ en: 'Harpoon', ru: 'Гарпун' });
    expect([21, 3, 5].map((n) => sayPlain(m.test.cards, 'ru', { n }))).toEqual([
      '21 карта',
      '3 карты',
      '5 карт',
    ]);
    expect(sayPlain(m.test.speed, 'ru', { n: 1.5 })).toBe('Скорость 1,5');
    // What it lacks is English, with English plurals.
    expect(sayPlain(m.test.coins, 'ru', { n: 21 })).toBe('21 coins');
  });

  test('leaves out what is empty or fuzzy, or whose English has changed', () => {
    const entries = [
      entry('content.things', 'Harpoon', ''),
      `#, fuzzy\n${entry('test.speed', 'Speed {n}', 'Tempo {n}')}`,
      entry('test.cards', '{n} card(s)', '{n} Karten'),
    ];
    expect(thing(named('Harpoon'), po('de', entries.join(''))).name).toBe('Harpoon');
    expect([m.test.speed, m.test.cards].map((each) => sayPlain(each, 'de', { n: 2 }))).toEqual([
      'Speed 2',
      '2 cards',
    ]);
  });

  test('cannot change the English', () => {
    load(po('en', entry('test.speed', 'Speed {n}', 'Pace {n}')));
    expect(sayPlain(m.test.speed, 'en', { n: 2 })).toBe('Speed 2');
  });

  test.each([
    ['Tempo {nombre}', 'x.po:11: test.speed: The original has no {nombre}.'],
    ['Tempo {n', 'x.po:11: test.speed: This is not in ICU MessageFormat'],
    ['Tempo {n, date}', 'x.po:11: test.speed: This is not in ICU MessageFormat'],
    ['Tempo\n{n}', 'x.po:12: This line is not in the PO format.'],
  ])('refuses %j at its line', (text, message) => {
    const entries = entry('content.things', 'A', 'B') + entry('test.speed', 'Speed {n}', text);
    expect(rejection(() => load(po('fr', entries))).message).toContain(message);
  });
});

describe('art', () => {
  test.each(['./art/a.svg', 'art/a.svg', 'art\\a.svg', 'x/../art/a.svg'])(
    '%s is one file of its pack',
    (art) => expect(thing(named('A', { art })).art).toBe('p/art/a.svg'),
  );

  test('in a patch is a file of the patching pack', () => {
    const patches = [{ target: 'a', set: { art: 'b.PNG' } }];
    expect(thing(named('A'), pack('q', { requires: { p: '*' }, patches })).art).toBe('q/b.PNG');
  });

  test.each([
    '../a.svg',
    'a/../../a.svg',
    '/a.png',
    'C:\\a.png',
    'https://example.com/a.png',
    'data:a.png',
  ])('%s is refused', (art) =>
    expect(rejection(() => load(named('A', { art }))).message).toContain('lies outside the pack'),
  );
});
