import type { Region } from '../content/world-layout.ts';
import type { SagaState } from '../saga/state.ts';
import { restock } from '../town/town.ts';
import { arrive } from '../world/places.ts';
import { markOf } from '../world/sitting.ts';
import { changeItems } from './bag.ts';
import { levelUp } from './growth.ts';
import { isBasic } from '../content/basic/rules.ts';

export interface Requirement {
  readonly kind: 'level' | 'stones' | 'battles' | 'pill';
  readonly have: number;
  readonly need: number;
}

export function nextRegion({ layout, region }: SagaState): Region | undefined {
  return layout.regions[layout.regions.indexOf(region) + 1];
}

/** A basic game is won by its last trials, at any level. */
export function endsWithTrials(state: SagaState): boolean {
  return isBasic(state.content) && !nextRegion(state) && state.region.definition.trials.length > 0;
}

/** What leaving this realm takes, apart from its trials. */
export function requirementsOf(state: SagaState): Requirement[] {
  const { progress, region } = state;
  const level: Requirement = { kind: 'level', have: progress.level, need: region.lastLevel };
  const next = nextRegion(state);
  if (!next) return endsWithTrials(state) ? [] : [level];
  const { stones, battles } = state.balance.breakthrough(next.id);
  const { pill } = next.definition;
  return [
    level,
    { kind: 'stones', have: progress.stones, need: stones },
    { kind: 'battles', have: progress.realmBattles, need: battles },
    ...(pill ? [{ kind: 'pill', have: progress.items[pill.id] ?? 0, need: 1 } as const] : []),
  ];
}

export function canBreakThrough(state: SagaState): boolean {
  return (
    (state.progress.level === state.region.lastLevel || endsWithTrials(state)) &&
    requirementsOf(state).every(({ have, need }) => have >= need) &&
    state.region.definition.trials.every(
      (goal) => state.versioned.progressOf(state, goal) >= goal.count,
    )
  );
}

/** Leaving the last realm wins the game. */
export function breakThrough(state: SagaState): void {
  const { progress } = state;
  const next = nextRegion(state);
  if (!next) {
    progress.outcome = 'victory';
    return;
  }
  progress.stones -= state.balance.breakthrough(next.id).stones;
  if (next.definition.pill) changeItems(state, next.definition.pill, -1);
  progress.realmBattles = 0;
  state.emit?.({ type: 'brokeThrough', realm: next.definition.id });
  levelUp(state);
  if (progress.details) progress.details = { realms: [...progress.details.realms, markOf(state)] };
  arrive(state, { at: 'town' });
  restock(state);
}
