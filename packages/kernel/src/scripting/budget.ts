// Bounds the work of reading one number, which may read others through lists, stats and variables.
import { ContentFault } from '../errors.ts';
import { LIMITS } from '../limits.ts';

let depth = 0;
let spent = 0;
const beingRead = new Set<string>();

export function spend(steps: number): void {
  spent += steps;
  if (spent > LIMITS.stepsPerNumber || depth > LIMITS.effectDepth)
    throw new ContentFault('runawayEffects', 'Working out one number took too many steps.');
}

/** The outermost call starts a new budget. */
export function budgeted<T>(read: () => T): T {
  if (depth++ === 0) spent = 0;
  try {
    spend(1);
    return read();
  } finally {
    depth--;
  }
}

/** A number that depends on itself finds `base` there. */
export function unlessCircular(name: string, base: number, read: () => number): number {
  if (beingRead.has(name)) return base;
  beingRead.add(name);
  try {
    return budgeted(read);
  } finally {
    beingRead.delete(name);
  }
}
