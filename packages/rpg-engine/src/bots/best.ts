/** The first of those that are worth most. */
export function bestOf<T>(items: readonly T[], worthOf: (item: T) => number): T | undefined {
  let best = items[0];
  let most = -Infinity;
  for (const item of items) {
    const worth = worthOf(item);
    if (worth <= most) continue;
    best = item;
    most = worth;
  }
  return best;
}
