// The runs of each setup, kept so that every figure that needs them shares them.
import { bareName, InputError, type Seed } from '@game/kernel';
import { inProcess, type Executor, type Setup, type Watch } from '@game/sim';
import type { Recipe } from '../recipe.ts';
import { defaultBot } from '../setup.ts';
import type { Setups } from '../setups.ts';
import { plain } from './fields.ts';
import type { Asked, Question } from './questions.ts';

export type RunResult =
  ReturnType<Executor> extends AsyncIterable<readonly (infer Result)[]> ? Result : never;

export class Series {
  readonly results: RunResult[] = [];
  /** No others are kept, as a run may have hundreds. */
  readonly metrics = new Set<string>();
  readonly #play: Executor;

  constructor(
    readonly setup: Setup,
    private readonly seed: Seed,
  ) {
    this.#play = setup.executor ?? inProcess(setup);
  }

  async grow(to: number, watch: Watch, onPlayed: () => void): Promise<void> {
    const span = { seed: this.seed, from: this.results.length, to };
    if (span.from >= to) return;
    for await (const results of this.#play(span, watch)) {
      for (const result of results) this.results.push(this.#kept(result));
      onPlayed();
    }
  }

  #kept(result: RunResult): RunResult {
    if (result.failure) return result;
    const kept = [...this.metrics].map((name) => [name, result.metrics[name] ?? NaN] as const);
    return { won: result.won, metrics: Object.fromEntries(kept) };
  }
}

export interface SideSeries {
  readonly play: Series;
  readonly versus?: Series;
}

/** A question that is ready to be played. A version that cannot play it has the reason instead. */
export interface Measurement {
  readonly question: Question;
  readonly sides: readonly [SideSeries | InputError, SideSeries | InputError];
  readonly series: readonly Series[];
}

/** How many seeds all of them have played. */
export function runsOf(series: readonly Series[]): number {
  return Math.min(...series.map(({ results }) => results.length));
}

/** Throws if neither version can play a question. */
export async function measurementsOf(
  setups: Setups,
  questions: readonly Question[],
  seed: Seed,
): Promise<Measurement[]> {
  const known = new Map<string, Series>();

  /** Targets mostly give a character by its bare name, and the game by its ID. */
  async function keyOf(recipe: Recipe): Promise<string> {
    const game = await setups.game(recipe);
    const { character: given, ...options } = { ...game.options, ...recipe.options };
    const [named, other] = (game.choices?.character ?? []).filter(
      ({ value }) => bareName(`${value}`) === given,
    );
    const character = named && !other ? named.value : given;
    const own = recipe.scenario ? recipe.options : { ...options, character };
    const { packs, scenario, bot = defaultBot(game), bots, perPlayer } = recipe;
    return JSON.stringify([recipe.game, packs, bot, bots, perPlayer, scenario, plain(own)]);
  }

  async function seriesOf(recipe: Recipe, metric: string | undefined): Promise<Series> {
    const key = await keyOf(recipe);
    const series = known.get(key) ?? new Series(await setups.setup(recipe), seed);
    known.set(key, series);
    if (metric !== undefined) series.metrics.add(metric);
    return series;
  }

  async function sideOf(asked: Asked, { metric }: Question): Promise<SideSeries | InputError> {
    try {
      // Trouble with the pool, which `seriesOf` goes on to use, is no fault of this version.
      for (const recipe of [asked.play, ...(asked.versus ? [asked.versus] : [])]) {
        if (known.has(await keyOf(recipe))) continue;
        const { engine, options, rotation: [turn] = [] } = await setups.prepare(recipe);
        engine.start(`${seed}`, turn ? { ...(options as object), ...turn } : options);
      }
    } catch (error) {
      // Any other fault comes again in the runs, which report it.
      if (error instanceof InputError && error.code !== 'needsFlag') return error;
    }
    const play = await seriesOf(asked.play, metric);
    return { play, versus: asked.versus && (await seriesOf(asked.versus, metric)) };
  }

  const measurements: Measurement[] = [];
  for (const question of questions) {
    const [first, second] = question.sides;
    const sides = [await sideOf(first, question), await sideOf(second, question)] as const;
    const series = sides.flatMap((side) =>
      side instanceof InputError ? [] : [side.play, ...(side.versus ? [side.versus] : [])],
    );
    if (series.length === 0) throw sides[1] as InputError;
    measurements.push({ question, sides, series: [...new Set(series)] });
  }
  return measurements;
}
