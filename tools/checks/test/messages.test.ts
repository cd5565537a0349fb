import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { LANGUAGES } from '@game/kernel';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';

const SOURCES = ['packages', 'apps']
  .flatMap((group) => readdirSync(group).map((name) => `${group}/${name}/src`))
  .filter(existsSync);

const codeIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8'));

function flatten(catalog: object, prefix = ''): [string, string][] {
  return Object.entries(catalog).flatMap(([key, entry]): [string, string][] =>
    typeof entry === 'string' ? [[prefix + key, entry]] : flatten(entry, `${prefix}${key}.`),
  );
}

describe.each(SOURCES.filter((each) => existsSync(`${each}/messages`)))('%s', (folder) => {
  const catalogOf = (language: string) =>
    new Map(flatten(JSON.parse(readFileSync(`${folder}/messages/${language}.json`, 'utf8'))));
  const english = catalogOf('en');

  test.each(LANGUAGES)('has the same keys in %s, each a valid ICU message', (language) => {
    const catalog = catalogOf(language);
    expect([...catalog.keys()].sort()).toEqual([...english.keys()].sort());
    for (const [key, message] of catalog) {
      const parse = () => new IntlMessageFormat(message, language, undefined, { ignoreTag: true });
      expect(parse, key).not.toThrow();
    }
  });

  test('has no message that its code never names', () => {
    const named = new Set(codeIn(folder).flatMap((code) => code.match(/\bm(\.\w+)+/g) ?? []));
    const isNamed = (key: string) =>
      [...named].some((name) => `m.${key}.`.startsWith(`${name}.`) || name.startsWith(`m.${key}.`));
    expect([...english.keys()].filter((key) => !isNamed(key))).toEqual([]);
  });
});

test('outside the content packages, at most 10 files hold Chinese text inline', () => {
  const files = SOURCES.filter((folder) => !folder.includes('/content-')).flatMap(codeIn);
  expect(files.filter((code) => code.includes('zh:')).length).toBeLessThanOrEqual(10);
});
