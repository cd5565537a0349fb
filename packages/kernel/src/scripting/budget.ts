// Bounds the work of reading one number, which may read others through lists, stats and variables.
import { ContentFault } from '../errors.ts';
import { LIMITS } from '../limits.ts';

let depth = 0;
let spent = 0;
/** A list, since it is short and a set would hash each name. */
const beingRead: string[] = [];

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
  if (beingRead.includes(name)) return base;
  beingRead.push(name);
  try {
    return budgeted(read);
  } finally {
    beingRead.pop();
  }
}
