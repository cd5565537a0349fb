import type { Json } from '@game/kernel';
import { countsField, field, type Field, type Place, type Read } from '@game/kernel/engine';
import { Fighter, heldStatus, type Move } from '../battle/fighter.ts';
import { twistsFor } from '../battle/twists.ts';
import type { EnemyDefinition, StatusDefinition, Term } from '../content/definitions.ts';
import { idOf, level } from '../content/fields.ts';
import { dressHero } from '../hero/stats.ts';
import type { SagaState } from '../saga/state.ts';
import { count, recordOf } from './progress.ts';

/** The hero's numbers and everyone's passives follow from the rest, so retuned content takes effect on load. */
export function saveFighter(fighter: Fighter): Json {
  const { enemy, hp, fallen, defending, summoned, move, lastMove, readyAt, counts } = fighter;
  return {
    ...(enemy && {
      enemy: { id: enemy.id, level: fighter.level, numbers: fighter.numbers, summoned },
    }),
    hp,
    element: fighter.element.id,
    fallen,
    defending,
    move,
    lastMove,
    readyAt,
    counts,
    statuses: fighter.statuses.map(({ status, stacks, until, doses }) => ({
      status: status.id,
      stacks,
      until,
      doses: doses.some(({ size }) => size > 1) ? doses : undefined,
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
        ? { kind, id: idOf(kind === 'skill' ? 'skills' : 'items').read(id, place.at('id')) }
        : { kind },
  ),
);

const timedStacks = { stacks: level, until: field.optional(count) };

const fields = {
  enemy: field.optional(
    field.object({
      id: field.ref<EnemyDefinition>('enemies'),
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
    }),
  ),
  hp: count,
  element: field.ref<Term>('elements'),
  fallen: field.boolean(),
  defending: field.boolean(),
  move,
  lastMove: move,
  readyAt: recordOf(idOf('skills'), count),
  counts: countsField,
  statuses: field.list(
    field.map(
      field.object({
        status: field.ref<StatusDefinition>('statuses'),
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
  const { enemy, statuses, hp, ...rest } = saved;
  if ((slot === 0) !== (enemy === undefined))
    place.refuse('The hero comes first, and then the enemies.');
  let fighter = state.hero;
  if (enemy) {
    const level = Math.min(enemy.level, state.balance.maxLevel);
    fighter = new Fighter(slot, enemy.id, level, enemy.numbers, saved.element);
    fighter.summoned = enemy.summoned;
    fighter.hold([...twistsFor(state, 'enemies'), ...enemy.id.passives], statuses);
    state.fighters.push(fighter);
  } else dressHero(state, statuses);
  Object.assign(fighter, rest, { hp: Math.min(hp, fighter.maxHp) });
}
