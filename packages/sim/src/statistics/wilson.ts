const Z95 = 1.959963984540054;

/** The 95% Wilson score interval of a rate. Unlike the normal one, it holds near 0 and 1. */
export function wilson(successes: number, trials: number): [low: number, high: number] {
  if (trials === 0) return [0, 1];
  const rate = successes / trials;
  const share = (Z95 * Z95) / trials;
  const centre = (rate + share / 2) / (1 + share);
  const reach = Math.sqrt(share * (rate * (1 - rate) + share / 4)) / (1 + share);
  return [successes === 0 ? 0 : centre - reach, successes === trials ? 1 : centre + reach];
}
