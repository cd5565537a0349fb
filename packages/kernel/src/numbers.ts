/** Keeps a game number within the safe integers. NaN is a fault in whatever produced it. */
export function cap(value: number): number {
  // This turns -0, which JSON cannot hold, into 0, and has V8 store a small whole number without a box.
  const small = value | 0;
  if (small === value) return small;
  if (value <= Number.MAX_SAFE_INTEGER && value >= Number.MIN_SAFE_INTEGER) return value;
  if (value > 0) return Number.MAX_SAFE_INTEGER;
  if (value < 0) return Number.MIN_SAFE_INTEGER;
  throw new RangeError(`A game number came out as ${String(value)}.`);
}

/** Rounds down as decimal arithmetic would: 20 × 1.15 is 23, though floating point falls short. */
export function roundDown(value: number): number {
  const small = value | 0;
  if (small === value) return small;
  // The error of a few multiplications grows with the result, so the allowance does too.
  const allowance = Math.min(0.01, Math.max(1e-9, Math.abs(value) * 1e-14));
  return cap(Math.floor(value + allowance));
}
