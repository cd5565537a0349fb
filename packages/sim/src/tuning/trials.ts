import { changeOf, type Parameter, type Values } from './parameter.ts';
import { missOf, type Reading } from './reading.ts';

/** For each target. Nothing stands for a figure that no run gave. */
export type Readings = readonly (Reading | undefined)[];

/** Plays these values. It gives nothing if the search is to end. */
export type Measure = (values: Values) => Promise<Readings | 'broken' | undefined>;

export interface Trial {
  readonly values: Values;
  /** None if a run broke. */
  readonly readings: Readings;
  readonly misses: readonly number[];
  readonly miss: number;
  readonly change: number;
}

/** For a figure that no run gave, such as the length of won fights when none is won. */
const UNKNOWN_MISS = 30;
/** Two misses this close are the same but for rounding. */
const SAME_MISS = 1e-9;

export function isBetter(trial: Trial, other: Trial): boolean {
  const isTie = trial.miss === other.miss || Math.abs(trial.miss - other.miss) < SAME_MISS;
  return isTie ? trial.change < other.change : trial.miss < other.miss;
}

/** The sets of values that have been played. None is played twice. */
export class Trials {
  best: Trial | undefined = undefined;
  private readonly tried = new Map<string, Trial>();

  constructor(
    readonly parameters: readonly Parameter[],
    private readonly measure: Measure,
    private readonly onBest: (best: Trial) => void,
  ) {}

  get all(): Trial[] {
    return [...this.tried.values()];
  }

  /** Nothing, once the search is to end. */
  async attempt(values: Values): Promise<Trial | undefined> {
    const key = this.parameters.map(({ name }) => values[name]).join();
    const known = this.tried.get(key);
    if (known) return known;
    const found = await this.measure(values);
    if (!found) return undefined;
    const readings = found === 'broken' ? [] : found;
    const misses = readings.map((reading) => (reading ? missOf(reading) : UNKNOWN_MISS));
    // Values that break runs are the worst of all, whatever the other runs show.
    const miss =
      found === 'broken' ? Infinity : misses.reduce((sum, each) => sum + Math.abs(each), 0);
    const trial = { values, readings, misses, miss, change: changeOf(this.parameters, values) };
    this.tried.set(key, trial);
    if (!this.best || isBetter(trial, this.best)) this.onBest((this.best = trial));
    return trial;
  }
}
