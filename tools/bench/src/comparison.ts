import { interleave, median, type Work } from './measure.ts';

/** Our work beside a baseline that does the same. */
export interface Comparison {
  readonly title: string;
  readonly unit: string;
  readonly baseline: { readonly name: string; readonly work: Work };
  /** `target` is the least that the work must do, as a multiple of the baseline. */
  readonly contenders: readonly {
    readonly name: string;
    readonly work: Work;
    readonly target?: number;
  }[];
}

/** Measures, prints a table, and tells whether every target was met. */
export function compare({ title, unit, baseline, contenders }: Comparison): boolean {
  const all = [{ ...baseline, target: undefined }, ...contenders];
  const rounds = interleave(Object.fromEntries(all.map(({ name, work }) => [name, work])));
  console.log(`\n${title}`);
  const met = all.map(({ name, target }) => {
    const speed = Math.round(median(rounds.map((round) => round[name] ?? NaN))).toLocaleString(
      'en',
    );
    const ratio = median(
      rounds.map((round) => (round[name] ?? NaN) / (round[baseline.name] ?? NaN)),
    );
    const passed = target === undefined || ratio >= target;
    const verdict = target === undefined ? '' : `  target ${target}×: ${passed ? 'met' : 'MISSED'}`;
    console.log(
      `  ${name.padEnd(30)}${speed.padStart(11)} ${unit}/s ${ratio.toFixed(0).padStart(6)}×${verdict}`,
    );
    return passed;
  });
  return met.every(Boolean);
}
