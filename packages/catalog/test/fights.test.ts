import { Lab, moduleLoader, writeTargets } from '@game/lab';
import { readTargets, withPiece } from '@game/sim';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../src/index.ts';

const lab = new Lab(moduleLoader(GAMES));
const fight = (id: string) => ({ file: 'fight.json', data: { fight: id } });

describe.each(Object.keys(GAMES))('%s', (game) => {
  const base = { game, bot: 'random', seed: 1 };

  test('every listed fight has an ID of its own, and starts', async () => {
    const ids = (await lab.game(base)).fights!().map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids.length).toBeGreaterThan(10);
    for (const id of ids) {
      const { engine, options } = await lab.prepare({ ...base, scenario: fight(id) });
      expect(engine.start(1, options).outcome(), id).toBe('ongoing');
    }
    expect((await lab.sim({ ...base, scenario: fight(ids.at(-1)!), runs: 2 })).faults.count).toBe(
      0,
    );
  });

  test('each kind of piece joins a fight, whether a ranking deals it or the options hold it', async () => {
    const loaded = await lab.game(base);
    const scenario = fight(loaded.fights!()[0]!.id);
    for (const [kind, id] of new Map(loaded.pieces!().map(({ kind, id }) => [kind, id]))) {
      const { engine, options } = await lab.prepare({
        ...base,
        scenario,
        options: { add: { [kind]: [id] } },
      });
      const plain = await lab.prepare({ ...base, scenario });
      const [added, laidOver, bare] = [
        engine.start(1, options),
        plain.engine.start(1, { ...(plain.options as object), add: { [kind]: [id] } }),
        plain.engine.start(1, plain.options),
      ].map((each) => each.serialize());
      expect(laidOver).toEqual(added);
      expect(bare).not.toEqual(added);
      const twice = await lab.prepare({
        ...base,
        scenario,
        options: { add: { [kind]: [id, id] } },
      });
      const dealt = withPiece(options as Record<string, unknown>, 'add', { kind, id });
      expect(engine.start(1, dealt).serialize()).toEqual(
        twice.engine.start(1, twice.options).serialize(),
      );
    }
  });

  test('its targets are read back as they were written', async () => {
    const file = readTargets(await (await lab.game(base)).targets!());
    expect(readTargets(writeTargets(file))).toEqual(file);
  });
});

test('a fight follows the packs, and names what it cannot honour', async () => {
  const base = { game: 'cards', seed: 1, runs: 1, scenario: fight('enemies:jaw_worm') };
  const patches = [{ target: 'cards:ironclad', set: { maxHp: 900 } }];
  const data = {
    format: 2,
    id: 'hale',
    version: '1.0.0',
    game: 'cards',
    requires: { cards: '*' },
    patches,
  };
  const { metrics } = await lab.sim({ ...base, packs: [{ file: 'hale.json', data }] });
  expect(metrics.finalHp!.mean).toBeGreaterThan(800);
  await expect(lab.sim({ ...base, options: { difficulty: 3 } })).rejects.toThrow('"difficulty"');
  await expect(lab.sim({ ...base, scenario: fight('enemies:jaw_wurm') })).rejects.toThrow(
    'Did you mean "enemies:jaw_worm"',
  );
});
