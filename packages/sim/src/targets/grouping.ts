// Which targets share their runs.
import type { Game, Seed } from '@game/kernel';
import type { Setup } from '../batch/batch.ts';
import { cached } from '../batch/cached.ts';
import { PlainSample } from './plain-sample.ts';
import { RankedSample } from './ranked-sample.ts';
import type { Sample, Sides } from './sample.ts';
import { DEFAULT_BUDGET, type Target } from './target.ts';

/** A setup in several samples, such as the base that many changes are measured from, is played once. */
function sharing<G extends Game, O>(
  all: readonly Sides<G, O>[],
): (sides: Sides<G, O>) => Sides<G, O> {
  const played = new Map<Setup<G, O>, Setup<G, O>>();
  for (const setup of all.flatMap((sides) => [sides.setup, sides.versus]))
    if (setup) played.set(setup, played.has(setup) ? cached(setup) : setup);
  return ({ setup, versus }) => ({
    setup: played.get(setup) ?? setup,
    versus: versus && played.get(versus),
  });
}

export function samplesOf<G extends Game, O>(
  targets: readonly Target<G, O>[],
  seed: Seed,
  usualBudget = DEFAULT_BUDGET,
): Sample<G, O>[] {
  const budgetOf = ({ budget = usualBudget }: Target<G, O>): number => budget;
  const groups: [Target<G, O>, ...Target<G, O>[]][] = [];
  for (const target of targets) {
    const group = groups.find(
      ([first]) =>
        first.setup === target.setup &&
        first.versus === target.versus &&
        first.piece?.kind === target.piece?.kind &&
        budgetOf(first) === budgetOf(target),
    );
    if (group) group.push(target);
    else groups.push([target]);
  }
  const shared = sharing(groups.map(([first]) => first).filter(({ piece }) => !piece));
  return groups.map((group) => {
    const [first] = group;
    return first.piece
      ? new RankedSample(first.setup, group, seed, budgetOf(first))
      : new PlainSample(shared(first), group, seed, budgetOf(first));
  });
}
