import type { Json } from '@game/kernel';
import { writeTargets } from '@game/lab';
import { presentRanges, rangesIn } from '../numbers/parameters.ts';
import type { TunedRange } from '../setup/lab-settings.ts';
import type { Workbench } from '../setup/workbench.ts';
import type { OwnTarget } from './own-targets.ts';

/** The numbers that the tuner may move. They are the game's own `parameters` until others are chosen. */
export function tunedRanges(bench: Workbench): TunedRange[] {
  const chosen = bench.settings.tune?.ranges;
  return chosen ? presentRanges(bench, chosen) : rangesIn(bench, bench.file);
}

/** The data of a file for `game check` and `game tune`. */
export function targetsFile(
  { game, file, edits }: Workbench,
  targets: readonly OwnTarget[],
  ranges: readonly TunedRange[] = [],
): Json {
  const parameters = ranges.map(({ parameter, ...range }) => {
    const present = edits.find(({ name }) => name === parameter.name)?.to ?? parameter.from;
    return { ...parameter, ...range, from: parameter.unwritten ? present : undefined };
  });
  return writeTargets({
    ...{ game: game.engine.game, budget: file.budget, parameters },
    targets: targets.map(({ target }) => target),
  });
}
