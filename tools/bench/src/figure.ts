/** One line of the report. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  /** The two sides of a ratio, or the like. */
  readonly detail?: string;
  readonly atLeast?: number;
  readonly atMost?: number;
}

export type Benchmark = () => Figure[] | Promise<Figure[]>;

export function short(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function isMet({ value, atLeast = -Infinity, atMost = Infinity }: Figure): boolean {
  return value >= atLeast && value <= atMost;
}

export function lineOf(figure: Figure): string {
  const { name, value, unit, detail = '', atLeast, atMost } = figure;
  const [sign, target] = atLeast === undefined ? ['≤', atMost] : ['≥', atLeast];
  const verdict =
    target === undefined ? '' : `${sign} ${target} ${isMet(figure) ? 'met' : 'MISSED'}`;
  return `${name.padEnd(54)}${short(value).padStart(8)} ${unit.padEnd(7)}${verdict.padEnd(15)}${detail}`.trimEnd();
}
