// What fighters can suffer or enjoy for a while, and what can lie on the field.
import type { Definition, Id } from '@game/kernel';
import { colorField, field, flagField, lookFields, variablesSection } from '@game/kernel/engine';
import type { Defined } from '@game/kernel/engine';
import { ownEffects, percent, ruleFields, scripted, seconds } from './fields.ts';
import { STATS } from './terms.ts';

const { doc, object, optional, orElse } = field;

export type StatusId = Id<'defenseStatus'>;
export type DropId = Id<'drop'>;

export interface StatusDefinition extends Definition<StatusId>, Defined<typeof statuses> {}
export interface DropDefinition extends Definition<DropId>, Defined<typeof drops> {}

export const statuses = {
  noun: 'status',
  doc: 'Stacks that the player or an enemy holds. Its rules act once, however many, and can read `stacks`.',
  fields: scripted(
    object({
      ...lookFields,
      color: optional(colorField),
      harmful: flagField,
      max: doc(optional(field.int({ min: 1 })), 'The most stacks.'),
      seconds: doc(optional(seconds), 'All of it ends so long after it was last given.'),
      lasts: doc(
        orElse(field.oneOf(['battle', 'run']), 'battle'),
        "With `run`, the player's stays after a wave, unless it has `seconds`.",
      ),
      ...ruleFields,
    }),
  ),
};

export const drops = {
  noun: 'drop',
  doc: 'It drifts to the line, and is picked up there, by a click or when the wave ends.',
  fields: scripted(
    object({
      ...lookFields,
      chance: doc(orElse(percent, 0), 'The percent of kills with a reward that leave one.'),
      effects: doc(ownEffects, 'What picking it up does.'),
    }),
  ),
};

export const variables = variablesSection(['fighter', 'piece'], STATS, true);
