import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseFile } from '../src/files/index.ts';
import { InputError, localize } from '../src/index.ts';
import { complaint, load, pack, rejection } from './helpers.ts';

const JSON_PACK = `{
  "format": 1, "id": "mod", "version": "1.0.0", "game": "toy",
  "items": [
    { "id": "sword", "pwoer": 2 },
    { "id": "shield", "needs": "swrod" },
    { "id": "bow", "power": "3",
      "sizes": [1, 1e999] }
  ]
}`;

const YAML_PACK = `# The same mistakes, on the same lines.
{ format: 1, id: mod, version: 1.0.0, game: toy,
  items: [
    { id: sword, pwoer: 2 },
    { id: shield, needs: swrod },
    { id: bow, power: "3",
      sizes: [1, .nan] } ] }`;

describe('a failed load', () => {
  it.each([
    ['mod.json', JSON_PACK],
    ['crlf.json', JSON_PACK.replaceAll('\n', '\r\n')],
    ['mod.yaml', YAML_PACK],
  ])('reports every problem in %s with its line, path and fix', (file, text) => {
    expect(rejection(() => load([parseFile(text, file)])).problems).toMatchObject([
      { file, line: 4, path: 'items[0].pwoer', fix: 'Did you mean "power"?' },
      { file, line: 5, path: 'items[1].needs', fix: 'Did you mean "sword"?' },
      { file, line: 6, path: 'items[2].power', fix: 'Remove the quotes.' },
      { file, line: 7, path: 'items[2].sizes[1]', fix: 'Write a finite number here.' },
    ]);
  });

  it('reports the heads and bodies of all packs together', () => {
    const first = pack('a', { version: 'one', items: [{ id: 'x', power: 1.5 }] });
    const second = pack('b', { game: 'chess', requires: { c: '*' }, items: [{}] });
    const { problems } = rejection(() => load([first, second]));
    expect(problems.map(({ path }) => path).sort()).toEqual([
      'game',
      'items[0]',
      'items[0].power',
      'requires.c',
      'version',
    ]);
  });

  it('reports a mistake that a variant inherits once', () => {
    const mod = pack('a', { items: [{ id: 'x', power: -1, upgrade: { name: 'X' } }] });
    expect(rejection(() => load([mod])).problems).toHaveLength(1);
  });

  it('says no more of a later format than that it is one', () => {
    const { problems } = rejection(() => load([pack('a', { format: 3, items: [7] })]));
    expect(problems).toMatchObject([{ path: 'format', fix: 'Update the engine.' }]);
  });

  it('is an InputError, whatever data stands in whatever field', () => {
    const key = fc.constantFrom('items', 'patches', 'rules', 'requires', 'id', 'name', 'spells');
    const inner = fc.constantFrom('id', 'aliases', 'upgrade', 'name', 'needs', 'target', 'set');
    const property = fc.property(
      key,
      inner,
      fc.jsonValue(),
      fc.boolean(),
      (at, within, junk, deep) => {
        const entry = at === 'patches' ? { target: 'x', set: {} } : { id: 'x' };
        const body = { items: [{ id: 'x' }], [at]: deep ? [{ ...entry, [within]: junk }] : junk };
        try {
          load([pack('a', body)]);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe.each(['__proto__', 'constructor', 'toString'])('the name %s', (name) => {
  const text = JSON.stringify(
    pack('NAME', { items: [{ id: 'NAME', needs: 'NAME', prices: { NAME: 2 } }] }),
  ).replaceAll('NAME', name);

  it.each(['a.json', 'a.yaml'])('is a name like any other in %s', (file) => {
    const item = load([parseFile(text, file)]).items.get(`${name}:${name}`);
    expect(item.needs).toBe(item);
    expect(item.prices).toEqual([[name, 2]]);
  });

  it('is not found where nobody defined it', () => {
    expect(complaint(pack('a', { items: [{ id: 'x', spell: name }] }))).toContain(
      'There is no spell',
    );
    expect(complaint(pack('a', { items: [{ id: 'x', [name]: { power: 9 } }] }))).toContain(
      'Unknown field',
    );
  });

  it('leads a patch to no prototype', () => {
    const patches = [{ target: 'x', set: { [`${name}.polluted`]: 1 } }];
    expect(complaint(pack('a', { items: [{ id: 'x' }], patches }))).toContain(`has no "${name}"`);
    expect('polluted' in {} || 'polluted' in Object).toBe(false);
  });
});

it('a version loses the control codes that semver lets through', () => {
  expect(load([pack('a', { version: '1.0.0\r' })]).packs[0]?.version).toBe('1.0.0');
});

describe.each(['\u001b', '\u009b', '\r', '\u202e'])('the control code %j', (code) => {
  const word = `a${code}[2Jb`;

  it("never survives in a pack's text", () => {
    const content = load([pack('a', { name: word, items: [{ id: 'x', name: { zh: word } }] })]);
    expect(content.packs[0]?.name).toBe('a [2Jb');
    expect(localize(content.items.get('a:x').name!, 'en')).toBe('a [2Jb');
  });

  it('never survives in a problem', () => {
    const twice = { target: 'x', set: { [word]: 1 } };
    const items = [{ id: 'x', needs: word, [word]: 1 }, { id: word }];
    const { message, problems } = rejection(() =>
      load([pack('a', { items, patches: [twice, twice] })]),
    );
    expect([message, ...problems.flatMap(Object.values)].join()).not.toContain(code);
  });
});
