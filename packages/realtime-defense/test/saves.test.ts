import { InputError, Session } from '@game/kernel';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runEngine, type Defense } from '../src/index.ts';
import { brawl, randomActions } from './brawl.ts';
import { at, complaint, contentOf, gun, hashOf, live, run, throughText } from './stage.ts';

const engine = runEngine(brawl);
const HUGE = Number.MAX_SAFE_INTEGER;

function midWave(): Defense {
  const game = engine.start(3, {});
  game.apply({ type: 'startWave' });
  game.apply({ type: 'advance', ticks: 270 });
  return game;
}

describe('a game in mid-wave', () => {
  it('has everything in flight', () => {
    const { shots, structures, enemies, drops, bolts } = midWave().frame();
    const flying = new Set(live(shots).map(({ loadout }) => loadout.weapon.trajectory));
    expect([...flying]).toEqual(expect.arrayContaining(['linear', 'pierce', 'homing']));
    expect([structures, drops, bolts].map(({ count }) => count)).not.toContain(0);
    expect(live(enemies).some(({ burnTicks }) => burnTicks > 0)).toBe(true);
  });

  it.each([
    ['a save', (game: Defense) => engine.restore(throughText(game.serialize()))],
    ['a clone', (game: Defense) => game.clone()],
  ])('goes on exactly from %s, which is independent of it', (_name, copyOf) => {
    const game = midWave();
    const [copy, before] = [copyOf(game), hashOf(game)];
    const played = [];
    for (const action of randomActions(copy, 1)) {
      copy.apply(action);
      played.push({ action, hash: hashOf(copy) });
    }
    expect(hashOf(game)).toBe(before);
    for (const { action, hash } of played)
      expect([game.apply(action).ok, hashOf(game)]).toEqual([true, hash]);
  });

  it('takes each tick as a loaded game does, which has nothing worked out beforehand', () => {
    const game = midWave();
    for (let ticks = 0; ticks < 200; ticks++) {
      const loaded = engine.restore(game.serialize());
      const action = game.actions()[0]!;
      for (const each of [game, loaded])
        each.apply(action.type === 'advance' ? { ...action, ticks: 1 } : action);
      expect(hashOf(game)).toBe(hashOf(loaded));
    }
  });

  it(
    'gives an InputError or a playable game, whatever is damaged in its save',
    { tags: 'slow' },
    () => {
      const text = JSON.stringify(midWave().serialize());
      const paths = (value: unknown): string[][] =>
        Object.entries(typeof value === 'object' ? value! : {}).flatMap(([key, inner]) =>
          Number(key) > 1 ? [] : [[key], ...paths(inner).map((path) => [key, ...path])],
        );
      const junk = fc.constantFrom<unknown>(
        undefined,
        null,
        -1,
        0,
        0.5,
        99,
        3e11,
        HUGE,
        -HUGE,
        1e300,
        'x',
        [],
        {},
      );
      fc.assert(
        fc.property(fc.constantFrom(...paths(JSON.parse(text))), junk, (path, value) => {
          const state = JSON.parse(text);
          path.slice(0, -1).reduce((inner, key) => inner[key], state)[path.at(-1)!] = value;
          let game: Defense;
          try {
            game = engine.restore(state);
          } catch (error) {
            return void expect(error).toBeInstanceOf(InputError);
          }
          expect(game.apply(game.actions()[0]!).ok).toBe(true);
          expect(game.view().hp).toBeGreaterThanOrEqual(0);
        }),
        { seed: 1, numRuns: 500 },
      );
    },
  );

  it('names a pack that its save needs', () => {
    const save = Session.start(engine, 1, {}).save();
    const packs = [...save.packs, { id: 'lost', version: '2.0.0', hash: '' }];
    const state = { ...(save.state as object), items: ['lost:hat'] };
    expect(complaint(() => Session.load(engine, { ...save, packs, state }))).toContain('"lost"');
  });
});

it.each([1, 2])('saving and loading after every action changes nothing, with seed %i', (seed) => {
  const steady = Session.start(engine, seed, {});
  let reloaded = Session.start(engine, seed, {});
  for (const action of randomActions(steady, seed)) {
    expect(reloaded.apply(action)).toEqual(steady.apply(action));
    reloaded = Session.load(engine, throughText(reloaded.save()));
    expect([reloaded.view(), reloaded.canUndo]).toEqual([steady.view(), steady.canUndo]);
  }
  expect(reloaded.replay()).toEqual(steady.replay());
});

it('a save opens after its pack has been tuned', () => {
  const { game } = run({ hero: { bay: [at(0, 2)] } });
  const tuned = contentOf({
    weapons: [gun('gun', { damage: 99 })],
    rules: { columns: 1, columnPrices: [] },
  });
  expect(runEngine(tuned).restore(game.serialize()).view().build).toMatchObject({
    columns: 3,
    dps: 99,
  });
});
