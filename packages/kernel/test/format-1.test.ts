import { describe, expect, it } from 'vitest';
import { field } from '../src/engine.ts';
import { parseFile } from '../src/files/index.ts';
import { applyEdits, hashPack } from '../src/index.ts';
import { pack, rejection } from './helpers.ts';
import { Hero, loadSpells } from './toy-effects.ts';

const when = { value: 'hp' };
const old = pack('base', {
  spells: [
    {
      id: 'mend',
      harmful: true,
      waves: [{ to: 1 }],
      effects: [{ type: 'if', when, then: [{ type: 'heal', amount: 1, to: 'self' }] }],
    },
  ],
});
const current = pack('base', {
  format: 2,
  spells: [
    {
      id: 'mend',
      positive: false,
      waves: [{ to: 1 }],
      effects: [{ type: 'if', when, effects: [{ type: 'heal', amount: 1, target: 'self' }] }],
    },
  ],
});

const patch = (format: number, set: object) =>
  pack('patch', { format, requires: { base: '*' }, patches: [{ target: 'mend', set }] });

function problemsIn(...lines: string[]) {
  const head = 'format: 1\nid: mine\nversion: 1.0.0\ngame: toy\nrequires: { base: "*" }';
  const file = parseFile([head, ...lines].join('\n'), 'mine.yaml');
  return rejection(() => loadSpells(current, file)).problems;
}

describe('a pack of format 1', () => {
  it('loads as its format 2 spelling does, and is left as it was', () => {
    const before = structuredClone(old);
    expect(loadSpells(old).written('mend')).toEqual(loadSpells(current).written('mend'));
    expect(loadSpells(old).spells.get('base:mend').positive).toBe(false);
    expect(old).toEqual(before);
  });

  it('tells the edits that upgrade it, inner fields first', () => {
    const { upgrade } = loadSpells(old).packs[0]!;
    expect(upgrade).toEqual([
      { path: ['format'], value: 2 },
      { path: ['spells', 0, 'harmful'], key: 'positive', value: false },
      { path: ['spells', 0, 'effects', 0, 'then', 0, 'to'], key: 'target' },
      { path: ['spells', 0, 'effects', 0, 'then'], key: 'effects' },
    ]);
    expect(JSON.stringify(applyEdits(old, upgrade))).toBe(JSON.stringify(current));
    expect(loadSpells(current).packs[0]!.upgrade).toEqual([]);
  });

  it('keeps its hash, and the names by which saves know its scripts', () => {
    for (const source of [old, current]) {
      const content = loadSpells(source);
      expect(content.packs[0]!.hash).toBe(hashPack(old));
      expect(hashPack(source, content.format1)).toBe(hashPack(old));
      const key = 'spells/base:mend/effects/0/then';
      expect(content.compiled(key)).toMatchObject({ key });
    }
  });

  it('is the only one that may use the old names', () => {
    expect(rejection(() => loadSpells({ ...old, format: 2 })).message).toContain('"harmful"');
  });

  it('has its problems reported at its own lines, in its own spelling', () => {
    const problems = problemsIn(
      'spells:',
      '  - id: odd',
      '    harmful: 3',
      '    effects:',
      '      - type: if',
      '        when: { value: hp }',
      '        then:',
      '          - { type: heal, amount: 1, to: nobody }',
      '          - { type: heal, amount: 1, whom: self }',
      '          - { type: heal, amount: 1, to: self, target: all }',
      '      - { type: if, when: { value: hp } }',
      'patches:',
      '  - target: mend',
      '    set:',
      '      effects.0.then.5.amount: 1',
      '      effects.0.then:',
      '        - { type: heal, amount: 1, to: them }',
    );
    expect(problems.toSorted((a, b) => a.line! - b.line!)).toMatchObject([
      { line: 8, path: 'spells[0].harmful' },
      { line: 13, path: 'spells[0].effects[0].then[0].to' },
      { line: 14, fix: 'Use one of: type, text, amount, to.' },
      { line: 15, message: 'Unknown field "to".' },
      { line: 16, message: 'The field "then" is missing.' },
      { line: 20, message: 'base:mend has no "effects.0.then.5".' },
      { line: 22, path: 'patches[0].set["effects.0.then"][0].to' },
    ]);
  });
});

describe('a patch', () => {
  const inFormat1 = patch(1, {
    harmful: false,
    'waves.0.to': 2,
    'effects.0.then.0.amount': 3,
    'effects.1': { type: 'if', when, then: [{ type: 'heal', amount: 2, to: 'all' }] },
  });
  const inFormat2 = patch(2, {
    positive: true,
    'waves.0.to': 2,
    'effects.0.effects.0.amount': 3,
    'effects.1': { type: 'if', when, effects: [{ type: 'heal', amount: 2, target: 'all' }] },
  });

  it.each([
    [1, 1],
    [1, 2],
    [2, 1],
    [2, 2],
  ])('of format %i changes a pack of format %i', (own, other) => {
    const content = loadSpells(other === 1 ? old : current, own === 1 ? inFormat1 : inFormat2);
    const spell = content.spells.get('base:mend');
    expect(spell).toMatchObject({ positive: true, waves: [{ to: 2 }] });
    expect(new Hero().cast(spell)).toBe(4 + 3 + 2);
    expect(content.packs[1]!.hash).toBe(hashPack(inFormat1));
  });

  it('is upgraded in its paths and its values', () => {
    const { upgrade } = loadSpells(old, inFormat1).packs[1]!;
    expect(applyEdits(inFormat1, upgrade)).toEqual(inFormat2);
  });

  it('clashes with one that sets the same field in the other spelling', () => {
    const rival = { ...patch(2, { 'effects.0.effects.0.amount': 5 }), id: 'rival' };
    expect(rejection(() => loadSpells(old, inFormat1, rival)).message).toContain('both change');
  });

  it("has its path told in today's spelling, for a tool that kept an old one", () => {
    for (const path of ['effects.0.then.0.amount', 'effects.0.effects.0.amount'])
      expect(loadSpells(current).written('mend', 'spells', path).path).toBe(
        'effects.0.effects.0.amount',
      );
  });
});

describe("a code pack's own effect", () => {
  const effects = [{ type: 'heal', to: 1 }];
  const code = () =>
    pack('base', {
      effectKinds: { heal: { fields: { to: field.int(), then: field.optional(field.int()) } } },
      spells: [{ id: 'mend', effects }],
    });

  it('keeps its fields, also in a pack that requires it', () => {
    const user = pack('user', { requires: { base: '*' }, spells: [{ id: 'copy', effects }] });
    const content = loadSpells(code, user);
    for (const name of ['mend', 'copy']) expect(content.written(name).data).toEqual({ effects });
  });

  it('keeps them in a patch, and when that is upgraded', () => {
    const given = patch(1, { 'effects.0.to': 2, 'effects.0.then': 3 });
    const content = loadSpells(code, given);
    expect(content.written('mend').data).toEqual({ effects: [{ type: 'heal', to: 2, then: 3 }] });
    expect(applyEdits(given, content.packs[1]!.upgrade)).toEqual({ ...given, format: 2 });
  });
});
