import { changeOf, snap, startOf, type Parameter, type Values } from './parameter.ts';

/** Gives each target's miss under these values, or nothing if the search is to end. */
export type Measure = (values: Values) => Promise<readonly number[] | undefined>;

interface Trial {
  readonly values: Values;
  readonly misses: readonly number[];
  readonly miss: number;
  readonly change: number;
}

function isBetter(trial: Trial, other: Trial): boolean {
  return trial.miss === other.miss ? trial.change < other.change : trial.miss < other.miss;
}

function bestOf(first: Trial, others: readonly Trial[]): Trial {
  return others.reduce((best, trial) => (isBetter(trial, best) ? trial : best), first);
}

/** Looks along one parameter at a time, and takes the best move of all, until none is better. */
export class Search {
  private readonly tried = new Map<string, Trial>();

  constructor(
    private readonly parameters: readonly Parameter[],
    private readonly measure: Measure,
  ) {}

  async run(): Promise<Values> {
    const start = Object.fromEntries(this.parameters.map((each) => [each.name, startOf(each)]));
    let best = await this.attempt(start);
    while (best) {
      const moves: Trial[] = [];
      for (const parameter of this.parameters) moves.push(await this.along(parameter, best));
      const next = bestOf(best, moves);
      if (next === best) return best.values;
      best = next;
    }
    return start;
  }

  /**
   * Tries the whole range coarsely, then halves the gaps beside the best value, and those across
   * which a target goes from too low to too high. A win rate is often flat but for one steep slope.
   */
  private async along(parameter: Parameter, from: Trial): Promise<Trial> {
    const { name, min, max } = parameter;
    const valueOf = ({ values }: Trial): number => values[name] as number;
    const line = [from];
    let best = from;
    let wanted = [0, 0.25, 0.5, 0.75, 1]
      .map((share) => snap(parameter, min + share * (max - min)))
      .concat(startOf(parameter));
    while (wanted.length > 0) {
      for (const value of wanted) {
        const trial = await this.attempt({ ...from.values, [name]: value });
        if (!trial) return best;
        if (!line.includes(trial)) line.push(trial);
        best = bestOf(best, [trial]);
      }
      line.sort((a, b) => valueOf(a) - valueOf(b));
      wanted = line.slice(1).flatMap((right, index) => {
        const left = line[index] as Trial;
        const middle = snap(parameter, (valueOf(left) + valueOf(right)) / 2);
        const crosses = left.misses.some((miss, target) => miss * (right.misses[target] ?? 0) < 0);
        // Once the targets are met, only a smaller change can do better.
        const beside =
          (left === best || right === best) &&
          (best.miss > 0 || Math.min(left.change, right.change) < best.change);
        const isNew = middle > valueOf(left) && middle < valueOf(right);
        return isNew && (crosses || beside) ? [middle] : [];
      });
    }
    return best;
  }

  private async attempt(values: Values): Promise<Trial | undefined> {
    const key = this.parameters.map(({ name }) => values[name]).join();
    const known = this.tried.get(key);
    if (known) return known;
    const misses = await this.measure(values);
    if (!misses) return undefined;
    const miss = misses.reduce((sum, each) => sum + each * each, 0);
    const trial = { values, misses, miss, change: changeOf(this.parameters, values) };
    this.tried.set(key, trial);
    return trial;
  }
}
