import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseFile } from '@game/kernel/files';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { HEAD, workspace } from './game.ts';

const both = (text: string) => ({ en: text, zh: `${text}！` });
const card = (id: string, more: object) => ({
  id,
  name: both(id),
  type: 'skill',
  cost: 0,
  innate: true,
  ...more,
});

describe('game pack new', () => {
  const kinds = ['cards', 'defense', 'rpg'].flatMap((game) =>
    ['yaml', 'json', 'ts'].map((format) => [game, format] as const),
  );

  test.each(kinds)(
    'makes a %s pack in %s whose own test passes, and that its schema takes',
    async (id, format) => {
      const { game, cwd } = workspace();
      expect((await game(['pack', 'new', '@me/zap', '--game', id, '--format', format])).code).toBe(
        0,
      );
      const read = (file: string) => parseFile(readFileSync(join(cwd, 'zap', file)), file).data;
      const { name, scripts, triptych } = read('package.json') as Record<
        string,
        Record<string, string>
      >;
      const inside = await game(scripts!.test!.split(' ').slice(1), '', { cwd: join(cwd, 'zap') });
      expect([name, inside.out]).toEqual([
        '@me/zap',
        expect.stringContaining('1 passed, 0 failed'),
      ]);
      if (format === 'ts') return;
      const isValid = new Ajv({ strict: false }).compile(read('pack.schema.json') as object);
      expect(isValid(read(triptych!.pack!))).toBe(true);
    },
  );

  test.each([
    ['My Pack', 'cannot name a pack'],
    ['cards', 'A stock pack'],
    ['taken', 'not empty'],
    ['taken/notes', 'not a folder'],
  ])('refuses "%s", and writes over nothing', async (name, words) => {
    const { game, cwd } = workspace({ 'taken/notes': 'mine' });
    expect(await game(['pack', 'new', name])).toMatchObject({
      code: 2,
      err: expect.stringContaining(words),
    });
    expect(readFileSync(join(cwd, 'taken/notes'), 'utf8')).toBe('mine');
  });
});

describe('game pack check', () => {
  const check = (files: Record<string, unknown>, ...flags: string[]) =>
    workspace(files).game(['pack', 'check', Object.keys(files)[0]!, '--runs', '2', ...flags]);

  test.each([
    [
      { 'a.json': { ...HEAD, cards: [card('x', { cots: 1 })] } },
      /a\.json:\d+: cards\[0\].*Did you mean "cost"/,
    ],
    [{ 'a.json': '{ "format": ' }, /a\.json:1/],
    [{ 'a.json': { ...HEAD, game: undefined } }, /which game/],
    [{ 'a.json': { ...HEAD, game: 'crads' } }, /Did you mean "cards"/],
    [{ 'a.mjs': 'export default () => { throw new Error("oops") };' }, /oops/],
  ])('fails an invalid pack: %j', async (files, words) => {
    const result = await check(files, '--static', '--json');
    expect([result.code, result.json().ok, result.err]).toEqual([
      1,
      false,
      expect.stringMatching(words),
    ]);
  });

  test('cannot check a pack that is not there', async () => {
    expect((await workspace().game(['pack', 'check', 'none.json'])).code).toBe(2);
  });

  test(
    'warns of unreachable content and of missing translations, but passes',
    { tags: 'slow' },
    async () => {
      const status = (id: string) => ({ id, name: both(id) });
      const gives = (id: string) => [{ type: 'status', status: id, stacks: 1, target: 'self' }];
      const pack = {
        ...HEAD,
        statuses: [status('used'), status('orphan')],
        cards: [
          card('offered', { name: { en: 'Offered' }, effects: gives('used') }),
          card('hidden', { rarity: 'special', effects: gives('orphan'), upgrade: {} }),
        ],
      };
      const files = { 'p/pack.json': pack, 'p/package.json': { version: '2.0.0' } };
      const result = await workspace(files).game(['pack', 'check', 'p', '--runs', '2', '--json']);
      expect([result.code, result.json().warnings]).toMatchObject([
        0,
        [
          { code: 'unreachable', path: 'cards[1]', line: expect.any(Number) },
          { code: 'unreachable', path: 'statuses[1]' },
          { code: 'untranslated', path: 'cards[0].name', message: 'This text has no Chinese.' },
          { code: 'package' },
        ],
      ]);
      expect(result.json().play.unmet).toEqual(['mine:hidden', 'mine:orphan']);
      expect(result.json().worth).toMatchObject([
        { id: 'mine:offered', runs: expect.toSatisfy((runs) => runs >= 2) },
      ]);
    },
  );

  test('fails a pack whose second YAML document is never read, though it loads', async () => {
    const { game, write } = workspace();
    write('two.yaml', `${JSON.stringify(HEAD)}\n---\ncards: []\n`);
    expect((await game(['pack', 'list', '--pack', 'two.yaml'])).code).toBe(0);
    const { code, out, err } = await game(['pack', 'check', 'two.yaml', '--static']);
    expect([code, out + err]).toEqual([1, expect.stringMatching(/two.yaml:3.*second YAML/)]);
  });

  test('finds a loop, with a replay that leads to it', { tags: 'slow' }, async () => {
    const echo = {
      id: 'echo',
      name: both('Echo'),
      hooks: [{ on: 'blockGained', effects: [{ type: 'block', amount: 1 }] }],
    };
    const { game } = workspace({ 'a.json': { ...HEAD, relics: [echo] } });
    const { code, out } = await game(['pack', 'check', 'a.json', '--runs', '2']);
    expect([code, out]).toEqual([1, expect.stringMatching(/runawayEffects.*mine:echo/)]);
    const replayed = await game(/game (replay .*) --step/.exec(out)![1]!.split(' '));
    expect(replayed.out + replayed.err).toContain('mine:echo');
  });

  test('finds a fight that never ends', { tags: 'slow' }, async () => {
    const wall = { id: 'wall', name: both('Wall'), hp: 9e15, moves: { wait: { effects: [] } } };
    const ambush = [{ type: 'fight', enemies: ['wall'] }];
    const pack = {
      ...HEAD,
      requires: { cards: '*', enemies: '*' },
      enemies: [wall],
      patches: [{ target: 'act1', set: { effects: ambush } }],
    };
    expect((await check({ 'a.json': pack }, '--json')).json().play.finds).toMatchObject([
      { code: 'stalled' },
    ]);
  });

  test('finds a code pack that keeps state of its own', { tags: 'slow' }, async () => {
    const sly = `let uses = 0;
      export default ({ effectKind }) => ({
        ...${JSON.stringify({ ...HEAD, cards: [card('sly', { effects: [{ type: 'grow' }] })] })},
        effectKinds: { grow: effectKind({ fields: {}, run: (_, battle) => battle.gainBlock(battle.self, ++uses % 50), describe: (_, words) => words.say('grow') }) },
      });`;
    const result = await check({ 'a.mjs': sly }, '--json');
    expect([result.code, result.json().play.finds[0].code]).toEqual([
      1,
      expect.toBeOneOf(['wrongPreview', 'brokenSave']),
    ]);
  });
});
