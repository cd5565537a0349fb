import { InputError, type Engine, type Game, type Listener } from '@game/kernel';
import { accepted } from '@game/kernel/engine';
import { describe, expect, it } from 'vitest';
import { fuzz } from '../src/index.ts';

type Flaw = 'none' | 'forgets' | 'unreadable' | 'misleads' | 'endless' | 'throws';

/** Counts up by its stride, to 20. */
class Counter implements Game<'step', number, number> {
  private listener: Listener<number> | undefined;
  constructor(
    private readonly problem: Flaw,
    private count = 0,
    private readonly stride = 2,
  ) {}

  actions = () => ['step' as const];
  apply() {
    if (this.problem === 'throws' && this.count === 6) throw new Error('Six!');
    if (this.problem !== 'endless') this.count += this.stride;
    this.listener?.(this.count);
    return accepted(false);
  }
  view = () => this.count;
  outcome = () => (this.count < 20 ? 'ongoing' : 'victory');
  metrics = () => ({});
  listen = (listener: Listener<number> | undefined) => void (this.listener = listener);
  clone = () => new Counter(this.problem, this.count, this.stride) as this;
  sample = () =>
    new Counter(this.problem, this.count, this.problem === 'misleads' ? 9 : this.stride) as this;
  serialize = () => ({ problem: this.problem, count: this.count });
}

const engine: Engine<Counter, Flaw> = {
  game: 'counter',
  mode: 'run',
  rulesVersion: 1,
  packs: [],
  start: (_seed, problem) => new Counter(problem),
  restore(state) {
    const { problem, count } = state as { problem: Flaw; count: number };
    if (problem === 'unreadable') throw new InputError('invalid', [{ message: 'Illegible.' }]);
    return new Counter(problem, count, problem === 'forgets' ? 1 : 2);
  },
};

const setup = (options: Flaw) => ({ engine, options, bot: () => 'step' as const, maxActions: 50 });

describe('a fuzz', () => {
  it('finds nothing in a sound game, and hears all that happens', async () => {
    const heard: number[] = [];
    const fuzzed = await fuzz({
      setups: [setup('none')],
      runs: 3,
      seed: 1,
      onEvent: (event) => heard.push(event),
    });
    expect([fuzzed, heard.length]).toEqual([
      { runs: 3, actions: 30, finds: [], partial: false },
      30,
    ]);
  });

  it.each([
    ['forgets', 'brokenSave', 2],
    ['unreadable', 'brokenSave', 2],
    ['misleads', 'wrongPreview', 1],
    ['endless', 'stalled', 50],
    ['throws', 'contentError', 4],
  ] as const)(
    'reports a game that %s once, with a replay up to the find',
    async (problem, code, actions) => {
      const { finds } = await fuzz({ setups: [setup('none'), setup(problem)], runs: 4, seed: 1 });
      expect(finds).toMatchObject([
        { code, count: 2, replay: { options: problem, actions: { length: actions } } },
      ]);
    },
  );

  it('leaves a long run after its excerpt, and calls that no stall', async () => {
    const fuzzed = await fuzz({ setups: [setup('endless')], runs: 2, seed: 1, excerpt: 7 });
    expect(fuzzed).toMatchObject({ actions: 14, finds: [] });
  });
});
