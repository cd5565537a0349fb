import { didYouMean } from '@game/kernel';
import { field, scriptField, traitFields, use } from '@game/kernel/engine';
import type { Condition, Section } from '@game/kernel/engine';
import { STATS } from '../battle/numbers.ts';
import { cycleThrough } from '../effects/behaviours.ts';
import type { BattleContext, Behaviour } from '../effects/contract.ts';
import {
  TIERS,
  type ActDefinition,
  type BehaviourRule,
  type EnemyDefinition,
  type Move,
} from './definitions.ts';
import { battleField, flag, look, notesAt, startingStatuses } from './fields.ts';

const hp = field.int({ min: 1 });
const hpRange = field.map(
  field.shortOrLong(hp, field.object({ min: hp, max: hp })),
  (read, place) => {
    const range = typeof read === 'number' ? { min: read, max: read } : read;
    return range.min <= range.max ? range : place.refuse('"min" is above "max".', 'Swap them.');
  },
);

const moveId = field.string({
  pattern: /^[\p{L}_][\p{L}\p{N}_-]{0,79}$/u,
  fix: 'Use letters, digits, "_" and "-", starting with a letter.',
});

const move = field.object({
  name: field.optional(field.text()),
  effects: scriptField<BattleContext>('move'),
});

const moves = field.map(field.entries(moveId, move), (read) =>
  read.map(([id, { name, effects }]): Move => ({ id, name: name ?? id, effects })),
);

const rule = field.map(
  use<Behaviour>('behaviours', 'type', { when: field.orElse(battleField.condition(), []) }),
  (how): BehaviourRule => ({ how, when: how.params.when as Condition<BattleContext> }),
);

const rules = field.map(field.list(rule, { min: 1 }), (read, place) => {
  if (read.at(-1)?.when.length === 0) return read;
  return place.refuse(
    'No rule is left for when every "when" fails.',
    'End with a rule that has none.',
  );
});

const written = field.object({
  ...look,
  hp: hpRange,
  tier: field.orElse(field.oneOf(TIERS), 'normal'),
  minion: flag,
  act: field.optional(field.ref<ActDefinition>('acts')),
  statuses: startingStatuses,
  moves,
  behaviour: field.optional(rules),
  ...traitFields<BattleContext>(STATS),
});

export const enemySection: Section<EnemyDefinition> = {
  noun: 'enemy',
  fields: field.map(written, (enemy, place) => {
    const ids = enemy.moves.map(({ id }) => id);
    for (const [name, at] of notesAt(place).moves) {
      if (!ids.includes(name)) at.report(`The enemy has no move "${name}".`, didYouMean(name, ids));
    }
    return { ...enemy, behaviour: enemy.behaviour ?? cycleThrough(ids) };
  }),
};
