import type { Frame } from '@game/kernel/engine';
import type { Fighter, Move } from '../battle/fighter.ts';
import { isStaleHook } from '../battle/hits.ts';
import { isStalemate, MOST_HELPERS } from '../battle/limits.ts';
import { affordableMove } from '../battle/round.ts';
import type { Goal, ItemDefinition } from '../content/definitions.ts';
import type { Stage } from '../effects/contract.ts';
import { fitToLimits, potionWaits, surplusGear } from '../hero/capacity.ts';
import { redress } from '../hero/stats.ts';
import { tidyStory } from '../narrator/outside.ts';
import { baselineOf, progressOf } from '../world/goals.ts';
import type { Gear } from './progress.ts';
import type { Battle, SagaState } from './state.ts';

/** The rules that differ between rules versions. `earlier-rules.ts` has those of the earlier ones. */
export interface VersionedRules {
  readonly version: number;
  readonly mostHelpers: number;
  /** Whether an item that was given or bought counts as found, as loot does. */
  readonly countsGifts: boolean;
  /** Whether the experience that the level cap discards is noted, to be left out of the totals. */
  readonly notesCappedExp: boolean;
  /** Whether stacks that were given in different amounts have timers of their own. */
  readonly timesDosesApart: boolean;
  affordableMove(state: SagaState, fighter: Fighter, move: Move): Move;
  isStaleHook(state: SagaState, frame: Frame<Stage>): boolean;
  isStalemate(state: SagaState, battle: Battle): boolean;
  potionWaits(state: SagaState, item: ItemDefinition, isPrize: boolean): boolean;
  surplusGear(state: SagaState, prize: Gear | undefined): Gear | undefined;
  fitToLimits(state: SagaState): void;
  redress(state: SagaState): void;
  tidyStory(answer: string): string | undefined;
  baselineOf(state: SagaState, goal: Goal): number;
  progressOf(state: SagaState, goal: Goal, baseline?: number): number;
}

export const CURRENT_RULES: VersionedRules = {
  version: 2,
  mostHelpers: MOST_HELPERS,
  countsGifts: true,
  notesCappedExp: true,
  timesDosesApart: true,
  affordableMove,
  isStaleHook,
  isStalemate,
  potionWaits,
  surplusGear,
  fitToLimits,
  redress,
  tidyStory,
  baselineOf,
  progressOf,
};
