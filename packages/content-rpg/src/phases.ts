// A boss's phases are statuses, each of which gives way to the next at the end of a round.
import type { Effect, PassiveData, StatusData } from '@game/rpg-engine/authoring';
import type { Chapter, Move } from './chapter.ts';
import { has, type Test } from './conditions.ts';

type Phase = StatusData & {
  /** The percent of HP at which it begins. The first has none, and at 0 the boss rises again. */
  readonly from?: number;
  readonly begins?: readonly Effect[];
};

function entering({ id, begins = [] }: Phase): Effect[] {
  return [{ type: 'status', status: id }, ...begins];
}

/** The statuses, and the passive that starts the first. Each description should hint at the answer. */
export function phased(passive: PassiveData, ...phases: readonly [Phase, ...Phase[]]): Chapter {
  const statuses = phases.map(({ from: _from, begins: _begins, ...status }, at): StatusData => {
    const next = phases[at + 1];
    if (!next) return { ...status, innate: true };
    const effects: Effect[] = [{ type: 'removeStatus', status: status.id }, ...entering(next)];
    const change = next.from
      ? ({ on: 'roundEnd', when: { value: 'hpPercent', atMost: next.from }, effects } as const)
      : ({ on: 'falling', effects } as const);
    return { ...status, innate: true, hooks: [...(status.hooks ?? []), change] };
  });
  const opening = { on: 'battleStart', effects: entering(phases[0]) } as const;
  return { statuses, passives: [{ ...passive, hooks: [opening] }] };
}

/** A move that the boss may pick in one phase. */
export function during(phase: string, skill: string, ...when: readonly Test[]): Move {
  return { skill, weight: 2, when: [has(phase), ...when] };
}

/** One that it makes there whenever it can, and at the hero. */
export function signature(phase: string, skill: string, ...when: readonly Test[]): Move {
  return { skill, forced: true, target: 'player', when: [has(phase), ...when] };
}
