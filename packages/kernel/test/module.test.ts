import { describe, expect, test, vi } from 'vitest';
import { accepted, defineHistory, field, refusal } from '../src/engine.ts';
import { completeGame, Document, loadGame, plainText, Seat, Session } from '../src/index.ts';
import type { GameModule } from '../src/index.ts';
import { rejection, throughJson } from './helpers.ts';
import { add, EXPLODE, ROLL, toyEngine, type Toy } from './toy-game.ts';

const engine = toyEngine();
const bare = completeGame<Toy>({ engine });

describe('loading a module', () => {
  test('an engine alone is a game, with a plain default for every part', async () => {
    const game = await loadGame<Toy>({ engine });
    const toy = engine.start(1, {});
    expect(game).toMatchObject({ title: 'toy', engines: { run: engine, solo: engine }, packs: [] });
    expect(game.compendium('en')).toEqual({ sections: {}, entries: [] });
    expect(plainText(game.describeAction(add(2), toy, 'en'))).toBe('add n 2');
    const step = { events: [3, 7], game: toy, before: () => toy };
    expect(game.describeEvents(step, 'en').map(plainText)).toEqual(['3', '7']);
  });

  test('the bot that is supplied picks among all the legal actions', () => {
    const seat = new Seat(engine.start(1, {}), 1);
    const picks = Array.from({ length: 20 }, () => seat.ask(bare.bots.random!).type);
    expect(new Set(picks)).toEqual(new Set(['add', 'roll']));
  });

  test('its own bots and options are kept', async () => {
    const game = await loadGame<Toy>({
      engine,
      bots: { roller: () => ROLL },
      options: { from: 5 },
    });
    expect(Object.keys(game.bots)).toEqual(['random', 'mcts', 'roller']);
    expect(game.options).toEqual({ from: 5 });
  });

  const file = new Document({ bonus: 2 }, 'bonus.json');

  test('an entry is given the packs as they came, and names the game', async () => {
    const load = vi.fn((_packs: readonly unknown[]) => ({ engine, title: 'Inner' }));
    const game = await loadGame<Toy>({ id: 'toy', title: 'Toys', load }, [file]);
    expect(load.mock.lastCall?.[0][0]).toBe(file);
    expect(game.title).toBe('Toys');
  });

  test("a function is given the packs' data", async () => {
    const load = vi.fn(async () => ({ engine }));
    const game = await loadGame<Toy>(load, [file]);
    expect(load).toHaveBeenCalledWith([{ bonus: 2 }]);
    expect(game.engine).toBe(engine);
  });

  test('a game without a loader refuses packs', async () => {
    await expect(loadGame<Toy>({ engine }, [file], 'toy.js')).rejects.toThrow(
      'toy.js: This game takes no packs.',
    );
  });

  test.each([undefined, {}, { engine: {} }, () => 3])('%o is no game', async (module) => {
    await expect(loadGame(module as GameModule, [], 'toy.js')).rejects.toThrow(
      'toy.js: The module holds no game.',
    );
  });
});

describe('a scenario', () => {
  const run = (scenario: object) => bare.scenarios(scenario)[0]!.run();

  test('may leave the pack out of an ID in an action, if only one legal action fits', () => {
    const legal = ['a:x', 'a:y', 'b:y'].map((id) => ({ type: 'take', id }));
    const start = () => {
      let taken: string | undefined;
      const game = {
        actions: () => legal,
        apply({ id }: { id: string }) {
          if (!legal.some((each) => each.id === id)) return refusal('illegal', 'No.');
          taken = id;
          return accepted(false);
        },
        clone: () => game,
        view: () => taken,
        outcome: () => 'ongoing',
        metrics: () => ({}),
      };
      return game as unknown as Toy;
    };
    const { scenarios } = completeGame<Toy>({ engine: { ...engine, start } });
    const take = (action: object) => scenarios({ actions: [action] })[0]!.run();
    expect(take({ type: 'take', id: 'x' })).toMatchObject({ view: 'a:x', failures: [] });
    for (const action of [{ type: 'take', id: 'y' }, { type: 'take', id: 'z' }, { id: 'x' }])
      expect(take(action).error?.code).toBe('illegal');
  });

  test('passes if the result has all that it expects', () => {
    const expected = { outcome: 'victory', view: { total: 1000 } };
    const result = run({
      name: 'Win',
      options: { from: 998 },
      actions: [add(2)],
      expect: expected,
    });
    expect(result).toMatchObject({ name: 'Win', failures: [] });
  });

  test('names each figure that differs', () => {
    const expected = { metrics: { total: 3, luck: 1 } };
    expect(run({ actions: [add(2)], expect: expected }).failures).toEqual([
      'metrics.total is 2, expected 3',
      'metrics.luck is absent, expected 1',
    ]);
  });

  test("starts from the module's options unless it has its own", () => {
    const game = completeGame<Toy>({ engine, options: { from: 5 } });
    const all = game.scenarios([{}, { options: { from: 9 } }]);
    expect(all.map(({ options }) => options)).toEqual([{ from: 5 }, { from: 9 }]);
    expect(all[0]?.run()).toMatchObject({ metrics: { total: 5 } });
  });

  test('stops at a refusal, which fails it unless it is expected', () => {
    const actions = [add(1), add(-1), add(5)];
    expect(run({ actions }).failures).toEqual(['negative: Action 2: Add 0 or more.']);
    const expected = { error: { code: 'negative' }, metrics: { total: 1 } };
    expect(run({ actions, expect: expected }).failures).toEqual([]);
  });

  test('reports a fault with the state before it', () => {
    expect(run({ actions: [add(4), EXPLODE] })).toMatchObject({
      error: { code: 'contentError' },
      metrics: { total: 4 },
    });
  });

  test('plays the same on its own seed, and otherwise on another', () => {
    const scenario = bare.scenarios({ seed: 7, actions: Array(8).fill(ROLL) })[0]!;
    expect(scenario.run()).toEqual(scenario.run(7));
    expect(scenario.run()).not.toEqual(scenario.run(8));
  });

  test('is refused with every problem in its file', () => {
    const { problems } = rejection(() => bare.scenarios([{ game: 'chess' }, { acts: [] }]));
    expect(problems.map(({ path }) => path)).toEqual(['[0].game', '[1].acts']);
  });
});

describe('a run record', () => {
  function played(...amounts: number[]): Session<Toy> {
    const session = Session.start(engine, 'lucky', {});
    for (const n of amounts) session.apply(add(n));
    return session;
  }

  test('has the seed, the outcome and the metrics, and is read back from JSON', () => {
    const record = bare.history.record(played(1000))!;
    const metrics = { total: 1000 };
    expect(record).toEqual({ format: 1, seed: 'lucky', outcome: 'victory', metrics });
    expect(bare.history.read(throughJson(record))).toEqual(record);
    expect(bare.history.describe(record, 'en').facts).toEqual([['total', 1000]]);
  });

  test('calls an unfinished run abandoned, and is not made before the first action', () => {
    expect(bare.history.record(played(1))?.outcome).toBe('abandoned');
    expect(bare.history.record(played())).toBeUndefined();
  });

  test("holds a game's own fields, which may overrule the outcome", () => {
    const history = defineHistory({
      fields: { total: field.int() },
      record: (session: Session<Toy>) => ({ total: session.view().total, outcome: 'defeat' }),
      describe: () => ({ facts: [] }),
      totals: () => ({ figures: [] }),
    });
    const record = history.record(played(3));
    expect(record).toMatchObject({ outcome: 'defeat', total: 3 });
    expect(rejection(() => history.read({ ...record, total: 'many' })).code).toBe('invalid');
    expect(rejection(() => history.read({ ...record, format: 2 })).code).toBe('laterFormat');
  });
});
