// How many runs a band needs.
import type { Game } from '@game/kernel';
import { Z_LAST } from './looks.ts';
import type { Interval } from '../statistics/intervals.ts';
import { DEFAULT_BUDGET, isPaired, type Target, type TargetSpec } from './target.ts';

/** A target that would often stay inconclusive even if the game met it well. */
export interface ShortBudget {
  readonly name: string;
  readonly budget: number;
  /** The budget at which it would pass 9 times in 10. */
  readonly needed: number;
}

/** How far an estimate strays, in standard errors: at most this 3 times in 4, and 9 times in 10. */
const STRAY = { warned: 1.15, advised: 1.645 };
/** The share of seeds on which two setups disagree is not known beforehand. Whole runs come near this. */
const USUAL_DISAGREEMENT = 0.3;

function roundedUp(runs: number): number {
  const unit = Number(`1e${Math.max(0, `${Math.ceil(runs)}`.length - 2)}`);
  return Math.ceil(runs / unit) * unit;
}

/** For a rate in the middle of its band, or as far from a single bound as can be. The spread of a metric is unknown, so it gets 0. */
function runsFor({ metric, min, max }: TargetSpec, paired: boolean, stray: number): number {
  if (metric !== undefined) return 0;
  const [least, low, high] = [paired ? -1 : 0, min ?? -1, max ?? 1];
  const z = Z_LAST + stray;
  if (low > least && high < 1) {
    const [middle, reach] = [(low + high) / 2, (high - low) / 2];
    const variance = paired ? USUAL_DISAGREEMENT : middle * (1 - middle);
    return reach > 0 ? (z * z * variance) / (reach * reach) : 0;
  }
  const room = low > least ? 1 - low : high;
  return paired || room <= 0 ? 0 : (Z_LAST * Z_LAST * (1 - room)) / room;
}

export function shortBudgets<G extends Game, O>(
  targets: readonly Target<G, O>[],
  usualBudget = DEFAULT_BUDGET,
): ShortBudget[] {
  return targets.flatMap((target) => {
    const { name, budget = usualBudget } = target;
    const runsAt = (stray: number): number => runsFor(target, isPaired(target), stray);
    return budget < runsAt(STRAY.warned)
      ? { name, budget, needed: roundedUp(runsAt(STRAY.advised)) }
      : [];
  });
}

/** The budget that would probably settle a target whose own did not, if its estimate is right. */
export function budgetToSettle(
  { min = Infinity, max = Infinity }: TargetSpec,
  estimate: number,
  [low, high]: Interval,
  budget: number,
): number | undefined {
  const distance = Math.min(Math.abs(estimate - min), Math.abs(estimate - max));
  const times = (((high - low) / 2) * (1 + STRAY.advised / Z_LAST)) / distance;
  const runs = budget * Math.max(2, times * times);
  return Number.isSafeInteger(Math.ceil(runs)) ? roundedUp(runs) : undefined;
}
