import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createBalance } from '@game/balance';
import { GAMES } from '@game/catalog';
import { hashData, Playback, readRecord, Seat, Session, type Save } from '@game/kernel';
import { readTargets } from '@game/sim';
import { readReplayLink } from '@game/ui';
import { describe, expect, test } from 'vitest';
import { workspace } from '../../../apps/cli/test/game.ts';
import { RELEASES, STORED } from './releases.ts';

describe.each(STORED)('what release $version stored for $id', async ({ id, path, read, pack }) => {
  const game = await GAMES[id].load([]);

  async function expectAsRecorded(input: unknown) {
    const recorded = await game.asRecorded!(readRecord(input).packs);
    const { divergence, changedPacks, length } = new Playback(recorded.engines.run, input);
    expect({ divergence, changedPacks }).toEqual({ divergence: undefined, changedPacks: [] });
    expect(length).toBeGreaterThan(20);
  }

  test('a save opens whole, and plays on', () => {
    const session = Session.load(game.engines.run, read('save.json'));
    expect(game.isFighting!(session.view())).toBe(true);
    expect(session.replay().actions).toEqual((read('save.json').data as Save).replay.actions);
    const seat = new Seat(session, 1);
    for (let taken = 0; taken < 20; taken++)
      expect(session.apply(seat.ask(game.bots.greedy!)).ok).toBe(true);
  });

  test('a replay plays as recorded', () => expectAsRecorded(read('replay.json')));

  test('a link plays as recorded', async () =>
    expectAsRecorded(await readReplayLink(readFileSync(path('link.txt'), 'utf8').trim())));

  test('a pack loads, and passes its scenarios', async () => {
    const scenarios = (await GAMES[id].load([read(pack)])).scenarios(read('pack/scenarios.yaml'));
    expect(scenarios).not.toEqual([]);
    expect(scenarios.flatMap((scenario) => scenario.run().failures)).toEqual([]);
  });

  test('its targets and its rule set are read', () => {
    expect(readTargets(read('targets.yaml')).targets).not.toEqual([]);
    if (game.ruleSet) expect(createBalance(read('rules.json')).realms).toHaveLength(10);
  });
});

describe.each(RELEASES)('from release $version', ({ folder }) => {
  test("the terminal's history is listed", async () => {
    const { cwd, game } = workspace();
    cpSync(`${folder}/terminal`, cwd, { recursive: true });
    const { err, json } = await game(['play', 'cards', '--history', '--json']);
    expect([err, json().runs]).toMatchObject(['', [{ seed: 'release', outcome: 'defeat' }]]);
  });

  test('a code pack passes its scenarios', async () => {
    const pack = resolve(folder, 'code-pack');
    const { out } = await workspace().game([
      'scenario',
      `${pack}/scenarios.yaml`,
      '--pack',
      pack,
      '--allow-code',
    ]);
    expect(out).toMatch(/^[1-9]\d* passed, 0 failed$/m);
  });
});

describe.each(readdirSync('packages/catalog/released'))('the released pack %s', async (file) => {
  const pack = JSON.parse(readFileSync(`packages/catalog/released/${file}`, 'utf8'));
  const stamp = { id: pack.id, version: pack.version, hash: hashData(pack) };
  const game = await GAMES[pack.game as 'cards'].load([]);

  test("is today's, or is listed as superseded in the catalog's released.ts", async () => {
    expect((await game.asRecorded!([stamp])).packs).toContainEqual(expect.objectContaining(stamp));
  });

  test('has lost no ID without an alias', () => {
    const sections = new Set(game.content.definitions.map(({ section }) => section));
    for (const section of sections)
      for (const { id } of pack[section] ?? [])
        expect(game.content.written(`${pack.id}:${id}`, section).section).toBe(section);
  });
});
