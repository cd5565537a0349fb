import { createRandom } from '@game/kernel';

const MASK = 0x7fffffff;
/** 0 and 2³¹ − 1 are left out, because some generators never leave them. */
const COUNT = MASK - 1;

/** Each step can be undone, so no two numbers of 31 bits give the same. */
function shuffled(number: number, keys: readonly number[]): number {
  return keys.reduce((x, key) => {
    const spread = Math.imul(x ^ key, 0x2c1b3c6d) & MASK;
    return spread ^ (spread >>> 15);
  }, number);
}

let last: { readonly batch: string; readonly keys: readonly number[] } | undefined;

/** A run's seed as a positive number that fits any 32-bit integer type. Those of one batch all differ. */
export function seedNumberOf(seed: string): number {
  const cut = seed.lastIndexOf('/');
  const batch = seed.slice(0, cut);
  if (last?.batch !== batch) {
    const random = createRandom(batch, 'seed numbers');
    last = { batch, keys: Array.from({ length: 4 }, () => Math.floor(random.next() * MASK)) };
  }
  let number = (Number(seed.slice(cut + 1)) % COUNT) + 1;
  do number = shuffled(number, last.keys);
  while (number === 0 || number === MASK);
  return number;
}
