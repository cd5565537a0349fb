import { didYouMean, type Definition, type Id, type Random } from '@game/kernel';
import {
  conditionField,
  field,
  flagField as flag,
  mediaFields,
  scriptField,
  sizeField,
  use,
} from '@game/kernel/engine';
import type { Condition, Defined, OutputOf, Shape, Use } from '@game/kernel/engine';
import { look, moveName, notesAt, trait } from './fields.ts';
import type { StatusDefinition } from './player-sections.ts';
import type { ActDefinition } from './run-sections.ts';
import { MAX_ENEMIES, POOLS, TIERS } from './terms.ts';

const { doc, map, object, optional, orElse, ref } = field;

export type EnemyId = Id<'enemy'>;
export type EncounterId = Id<'encounter'>;

export interface EnemyDefinition extends Definition<EnemyId>, Defined<typeof enemies> {}
export interface EncounterDefinition extends Definition<EncounterId>, Defined<typeof encounters> {}
export type Move = OutputOf<typeof moves>[number];
export type StartingStatuses = OutputOf<typeof startingStatuses>;

/** The first rule whose condition holds picks the enemy's move. */
export interface MoveRule {
  readonly when: Condition;
  readonly how: Use<{
    readonly fields: Shape;
    choose(rule: object, battle: unknown, random: Random, picks: number): string;
  }>;
}

export const cycle = {
  doc: 'Takes moves in turn.',
  fields: { moves: field.list(moveName, { min: 1 }) },
  choose: (
    { moves }: { moves: readonly string[] },
    _battle: unknown,
    _random: Random,
    picks: number,
  ): string => moves[picks % moves.length] as string,
};

/** The behaviour of an enemy that states none: its moves in turn, or idling if it has none. */
export function cycleThrough(moves: readonly string[]): readonly MoveRule[] {
  return moves.length === 0 ? [] : [{ when: [], how: { kind: cycle, params: { moves } } }];
}

const hp = field.int({ min: 1 });
const hpRange = map(field.shortOrLong(hp, object({ min: hp, max: hp })), (read, place) => {
  const range = typeof read === 'number' ? { min: read, max: read } : read;
  return range.min <= range.max ? range : place.refuse('"min" is above "max".', 'Swap them.');
});

const moveId = field.string({
  pattern: /^[\p{L}_][\p{L}\p{N}_-]{0,79}$/u,
  fix: 'Use letters, digits, "_" and "-", starting with a letter.',
});
const move = object({ name: optional(field.text()), effects: scriptField('move') });
const moves = map(field.entries(moveId, move), (read) =>
  read.map(([id, { name, effects }]) => ({ id, name: name ?? id, effects }) as const),
);

const behaviourRule = map(
  use('behaviours', 'type', { when: orElse(conditionField(), []) }, 'BehaviourRule'),
  (how) => ({ how, when: how.params.when }) as MoveRule,
);

const behaviour = map(field.list(behaviourRule, { min: 1 }), (read, place) =>
  read.at(-1)?.when.length === 0
    ? read
    : place.refuse(
        'No rule is left for when every "when" fails.',
        'End with a rule that has none.',
      ),
);

export const startingStatuses = orElse(
  field.entries(ref<StatusDefinition>('statuses'), field.int()),
  {},
);

const act = optional(ref<ActDefinition>('acts'));

const enemy = object({
  ...look,
  hp: hpRange,
  tier: orElse(field.oneOf(TIERS), 'normal'),
  minion: doc(flag, 'It flees when only minions are left.'),
  act: doc(act, 'Where it is met if nothing names it; in any act by default.'),
  statuses: doc(startingStatuses, 'The stacks that it starts with, by status.'),
  moves,
  behaviour: doc(
    optional(behaviour),
    'The first rule whose `when` holds picks the move. Without rules, moves are taken in turn.',
  ),
  ...trait,
});

export const enemies = {
  noun: 'enemy',
  doc: 'Its own hooks and modifiers are its passives.',
  fields: map(enemy, (read, place) => {
    const ids = read.moves.map(({ id }) => id);
    for (const [name, at] of notesAt(place).moves) {
      if (!ids.includes(name)) at.report(`The enemy has no move "${name}".`, didYouMean(name, ids));
    }
    return { ...read, behaviour: read.behaviour ?? cycleThrough(ids) };
  }),
};

export const encounters = {
  noun: 'encounter',
  doc: 'Its `art` file is the background of its fight, and its `sound` loops there.',
  fields: object({
    ...mediaFields,
    enemies: field.list(ref<EnemyDefinition>('enemies'), { min: 1, max: MAX_ENEMIES }),
    act: doc(act, 'Any by default.'),
    pool: doc(optional(field.oneOf(POOLS)), 'By default, that of its highest tier of enemy.'),
    weight: sizeField(1),
  }),
};
