import { short, type Figure } from './figure.ts';

/** Takes one reading, such as a speed or a size. */
export type Probe = () => number | Promise<number>;

const WARM_UP_MS = 700;
const ROUND_MS = 250;
const ROUNDS = 9;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** Reads units a second. Each call of `work` does a slice, and returns how many units that was. */
export function speedOf(work: () => number): Probe {
  const during = (milliseconds: number): number => {
    const start = performance.now();
    let units = 0;
    while (performance.now() - start < milliseconds) units += work();
    return (units * 1000) / (performance.now() - start);
  };
  during(WARM_UP_MS);
  return () => during(ROUND_MS);
}

/** Readings taken in turns, so that a busy machine slows all alike. */
export class Rounds<K extends string> {
  private constructor(
    readonly readings: readonly Readonly<Record<K, number>>[],
    private readonly unit: string,
  ) {}

  static async of<K extends string>(
    probes: Record<K, Probe>,
    unit: string,
    rounds = ROUNDS,
  ): Promise<Rounds<K>> {
    const readings: Record<K, number>[] = [];
    while (readings.length < rounds) {
      const round = {} as Record<K, number>;
      for (const name in probes) round[name] = await probes[name]();
      readings.push(round);
    }
    return new Rounds(readings, unit);
  }

  /** The median over the rounds of one reading divided by another. */
  ratio(over: K, under: K): Pick<Figure, 'value' | 'unit' | 'detail'> {
    const side = (name: K): string => short(median(this.readings.map((round) => round[name])));
    return {
      value: median(this.readings.map((round) => round[over] / round[under])),
      unit: '×',
      detail: `${side(over)} to ${side(under)} ${this.unit}`,
    };
  }
}
