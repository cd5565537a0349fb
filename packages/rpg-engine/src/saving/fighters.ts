import type { Json } from '@game/kernel';
import {
  countField as count,
  countsField,
  field,
  flagField,
  idField,
  type Field,
  type Place,
  type Read,
} from '@game/kernel/engine';
import { passivesOfAlly } from '../battle/ally-stats.ts';
import { Fighter, heldStatus, type Move } from '../battle/fighter.ts';
import { twistsFor } from '../battle/twists.ts';
import { ref } from '../content/definitions.ts';
import { level } from '../content/fields.ts';
import { refreshHero } from '../hero/stats.ts';
import type { SagaState } from '../saga/state.ts';
import { numberMapField } from './progress.ts';

/** The hero's numbers and everyone's passives follow from the rest, so retuned content takes effect on load. */
export function saveFighter(fighter: Fighter): Json {
  const { enemy, hp, fallen, defending, summoned, move, lastMove, readyAt, counts } = fighter;
  const { ally, aim, gone, parting } = fighter;
  return {
    ...(ally && {
      ally: { id: ally.id, level: fighter.level, numbers: fighter.numbers, summoned },
    }),
    ...(aim !== undefined && { aim }),
    ...(gone && { gone }),
    ...(parting && { parting }),
    ...(enemy && {
      enemy: { id: enemy.id, level: fighter.level, numbers: fighter.numbers, summoned },
    }),
    hp,
    element: fighter.element.id,
    fallen,
    defending,
    move,
    lastMove,
    readyAt: readyAt.toRecord(),
    counts,
    statuses: fighter.statuses.map(({ status, stacks, until, groups }) => ({
      status: status.id,
      stacks,
      until,
      doses: groups.some(({ size }) => size > 1) ? groups : undefined,
    })),
  };
}

const move: Field<Move | undefined> = field.optional(
  field.map(
    field.object({
      kind: field.oneOf(['attack', 'defend', 'flee', 'wait', 'skill', 'use']),
      id: field.optional(field.string()),
    }),
    ({ kind, id }, place) =>
      kind === 'skill' || kind === 'use'
        ? { kind, id: idField(kind === 'skill' ? 'skills' : 'items').read(id, place.at('id')) }
        : { kind },
  ),
);

const timedStacks = { stacks: level, until: field.optional(count) };

const joined = {
  level,
  numbers: field.object({
    maxHp: level,
    attack: count,
    defense: count,
    speed: count,
    exp: count,
    gold: count,
  }),
  summoned: field.boolean(),
};

const fields = {
  enemy: field.optional(field.object({ id: ref('enemies'), ...joined })),
  ally: field.optional(field.object({ id: ref('allies'), ...joined })),
  aim: field.optional(count),
  gone: flagField,
  parting: flagField,
  hp: count,
  element: ref('elements'),
  fallen: field.boolean(),
  defending: field.boolean(),
  move,
  lastMove: move,
  readyAt: numberMapField(idField('skills')),
  counts: countsField,
  statuses: field.list(
    field.map(
      field.object({
        status: ref('statuses'),
        ...timedStacks,
        doses: field.optional(
          field.list(field.object({ size: level, ...timedStacks }), { min: 1 }),
        ),
      }),
      ({ status, stacks, until, doses }) =>
        heldStatus(status, doses ?? [{ size: 1, stacks, until }]),
    ),
  ),
};

export const fighterField = field.object(fields);

/** The first is the hero, who is in the state already. */
export function restoreFighter(
  state: SagaState,
  saved: Read<typeof fields>,
  slot: number,
  place: Place,
): void {
  const { enemy, ally, statuses, hp, ...rest } = saved;
  const other = enemy ?? ally;
  if ((slot === 0) !== (other === undefined) || (enemy && ally))
    place.refuse('The hero comes first, and then the enemies.');
  let fighter = state.hero;
  if (other) {
    const level = Math.min(other.level, state.balance.maxLevel);
    fighter = new Fighter(slot, enemy?.id, level, other.numbers, saved.element);
    fighter.ally = ally?.id;
    fighter.summoned = other.summoned;
    fighter.hold(
      ally
        ? passivesOfAlly(state, ally.id, ally.summoned)
        : [...twistsFor(state, 'enemies'), ...other.id.passives],
      statuses,
    );
    state.fighters.push(fighter);
  } else refreshHero(state, statuses);
  Object.assign(fighter, rest, { hp: Math.min(hp, fighter.maxHp) });
}
