import { describe, expect, it } from 'vitest';
import { complaint, load, pack, rejection, throughJson } from './helpers.ts';

const base = pack('base', {
  items: [
    { id: 'sword', power: 5, sizes: [1, 2], prices: { town: 3, port: 4 }, upgrade: { power: 8 } },
    { id: 'well' },
  ],
  places: [{ id: 'well' }],
});

function patcher(id: string, set: object, requires: object = {}, target = 'sword') {
  return pack(id, { requires: { base: '*', ...requires }, patches: [{ target, set }] });
}

const sword = (...packs: unknown[]) => load([base], packs).items.get('base:sword');

describe('a patch', () => {
  it('sets fields and list entries by path', () => {
    expect(sword(patcher('a', { power: 7, 'sizes.1': 9, 'sizes.2': 4 }))).toMatchObject({
      power: 7,
      sizes: [1, 9, 4],
    });
  });

  it('removes a field with null, whoever chose its name', () => {
    expect(sword(patcher('a', { power: null, 'prices.town': null }))).toMatchObject({
      power: 1,
      prices: [['port', 4]],
    });
  });

  it("leaves the target's variant and the pack's own data alone", () => {
    const before = throughJson(base);
    const { items } = load([base], [patcher('a', { 'sizes.0': 7 })]);
    expect(items.get('base:sword+').sizes).toEqual([1, 2]);
    expect(base).toEqual(before);
  });

  it('reads names as its own pack does', () => {
    const own = { ...patcher('a', { needs: 'well' }), items: [{ id: 'well' }] };
    expect(sword(own).needs?.id).toBe('a:well');
  });

  it('is blamed for a bad value that it sets', () => {
    expect(rejection(() => sword(patcher('a', { power: -1 }))).problems).toMatchObject([
      { file: 'pack "a"', path: 'patches[0].set.power' },
    ]);
  });

  it('must name a target and a path that exist', () => {
    expect(complaint(base, patcher('a', {}, {}, 'swrod'))).toContain('Did you mean "sword"?');
    expect(complaint(base, patcher('a', { 'size.0': 1 }))).toContain('Did you mean "sizes"?');
    expect(complaint(base, patcher('a', { 'sizes.5': 1 }))).toContain('has no "sizes.5"');
  });

  it('must say the section if two have the name', () => {
    expect(complaint(base, patcher('a', {}, {}, 'well'))).toContain('in both items and places');
  });
});

describe('two patches', () => {
  it('of different fields both apply', () => {
    expect(sword(patcher('a', { power: 7 }), patcher('b', { sizes: [] }))).toMatchObject({
      power: 7,
      sizes: [],
    });
  });

  it.each([
    ['one field', { 'sizes.0': 1 }],
    ['a field and what holds it', { sizes: [3] }],
  ])('of %s are an error that names both packs', (_what, set) => {
    const packs = [patcher('a', { 'sizes.0': 7 }), patcher('b', set)];
    const message = complaint(base, ...packs);
    expect(message).toMatch(/"a" and "b"|"b" and "a"/);
    expect(complaint(...packs.toReversed(), base)).toBe(message);
  });

  it('are settled for the pack that requires the other, in any load order', () => {
    const packs = [patcher('a', { power: 7 }, { b: '*' }), patcher('b', { power: 9 })];
    expect([sword(...packs).power, sword(...packs.toReversed()).power]).toEqual([7, 7]);
  });
});

describe('rules', () => {
  const ruler = (id: string, lives: number, requires = {}) =>
    pack(id, { requires, rules: { lives } });

  it('have defaults that a pack can change', () => {
    expect([load([base]).rules, load([ruler('a', 9)]).rules]).toEqual([{ lives: 3 }, { lives: 9 }]);
  });

  it('conflict as patches do', () => {
    expect(complaint(ruler('a', 1), ruler('b', 2))).toContain('"a" and "b" both change "lives"');
    expect(load([ruler('a', 1, { b: '*' }), ruler('b', 2)]).rules.lives).toBe(1);
  });
});
