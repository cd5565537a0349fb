// The step of a scenario that sets a fighter up, outside the rules.
import { accepted, countField, field, idField, refusal, type OutputOf } from '@game/kernel/engine';
import type { Accepted, Refusal } from '@game/kernel';
import { ATTACK } from '../battle/fighter.ts';
import { fitMaxima } from '../battle/stats.ts';
import { giveStatus } from '../battle/statuses.ts';
import { ref } from '../content/definitions.ts';
import { level } from '../content/fields.ts';
import { resolve } from '../saga/perform.ts';
import type { SagaState } from '../saga/state.ts';

const figure = field.optional(countField);

export const stagingField = field.object({
  type: field.oneOf(['stage']),
  /** A slot: the hero's by default. */
  who: field.orElse(countField, 0),
  /** It fills the HP too. */
  maxHp: field.optional(level),
  hp: field.optional(level),
  attack: figure,
  defense: figure,
  speed: figure,
  /** With their stacks, for the whole battle. */
  statuses: field.orElse(field.entries(ref('statuses'), level), {}),
  variables: field.orElse(field.entries(ref('variables'), field.number()), {}),
  /** This round's move: `attack` or a skill. */
  intent: field.optional(
    field.either((input) => input === 'attack', field.oneOf(['attack']), idField('skills')),
  ),
  /** The slot that it is aimed at. */
  target: figure,
});

export type Staging = OutputOf<typeof stagingField>;

export function stage(state: SagaState, staging: Staging): Accepted | Refusal {
  const fighter = state.fighters[staging.who];
  if (!fighter || fighter.hp === 0 || !state.battle || state.machine.waiting)
    return refusal(
      'badTarget',
      'Only a fighter who stands can be staged, and not during a choice.',
    );
  const { numbers, slot } = fighter;
  const {
    maxHp = numbers.maxHp,
    attack = numbers.attack,
    defense = numbers.defense,
    speed = numbers.speed,
    intent,
  } = staging;
  fighter.numbers = { ...numbers, maxHp, attack, defense, speed };
  for (const [status, stacks] of staging.statuses)
    giveStatus(state, fighter, status, stacks, undefined, fighter);
  for (const [{ id, lasts }, value] of staging.variables)
    state.runtime?.store.set(`fighter ${slot}`, id, lasts, value);
  fitMaxima(state);
  fighter.hp = Math.min(fighter.maxHp, staging.hp ?? (staging.maxHp ? Infinity : fighter.hp));
  if (intent) fighter.move = intent === 'attack' ? ATTACK : { kind: 'skill', id: intent };
  fighter.aim = staging.target ?? fighter.aim;
  resolve(state);
  return accepted(false);
}
