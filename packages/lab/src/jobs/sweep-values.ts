export interface Range {
  readonly min: number;
  readonly max: number;
}

/** So many values spread over a range, both ends included, with no more digits than tell them apart. */
function spread({ min, max }: Range, count: number, whole: boolean): number[] {
  const step = (max - min) / (count - 1);
  const decimals = whole
    ? 0
    : Math.min(20, Math.max(0, 1 - Math.floor(Math.log10(Math.abs(step)))));
  const inner = Array.from(
    { length: count - 2 },
    (_, at) => +(min + step * (at + 1)).toFixed(decimals),
  );
  return step === 0 ? [min] : [...new Set([min, ...inner, max])];
}

/** Whole numbers stay whole, unless that leaves too few and the game `takes` fractions there, as of a multiplier. */
export async function valuesFor(
  range: Range,
  from: number,
  count: number,
  takes: (value: number) => Promise<boolean>,
): Promise<number[]> {
  const fine = spread(range, count, false);
  if (![from, range.min, range.max].every(Number.isInteger)) return fine;
  const whole = spread(range, count, true);
  const fraction = fine.find((value) => !Number.isInteger(value));
  return whole.length < count && fraction !== undefined && (await takes(fraction)) ? fine : whole;
}
