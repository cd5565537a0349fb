import { holds, NONE } from '@game/kernel/engine';
import type { EnemySkill } from '../content/definitions.ts';
import type { SagaState } from '../saga/state.ts';
import { ATTACK, HERO, type Fighter, type Move } from './fighter.ts';

/** The move that an enemy shows for a round, and then makes. */
export function planIntent(state: SagaState, fighter: Fighter, round: number): Move {
  const { skills = [], attackWeight = 1 } = fighter.enemy ?? {};
  const stage = state.stageAt({
    source: fighter.enemy,
    self: fighter.slot,
    other: HERO,
    subject: NONE,
    amount: 0,
  });
  const ready = skills.filter(
    ({ skill, when }) => (fighter.readyAt[skill.id] ?? 0) <= round && holds(when, stage),
  );
  const weightOf = (option: EnemySkill | undefined): number => option?.weight ?? attackWeight;
  const options = [undefined, ...ready];
  const chosen =
    ready.find(({ forced }) => forced) ??
    (options.some((option) => weightOf(option) > 0)
      ? state.random('intents').weighted(options, weightOf)
      : undefined);
  return chosen ? { kind: 'skill', id: chosen.skill.id } : ATTACK;
}
