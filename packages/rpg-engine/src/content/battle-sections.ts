import { field, scriptField, traitFields, type Field, type Section } from '@game/kernel/engine';
import { STATS } from '../battle/stats.ts';
import type { Stage } from '../effects/contract.ts';
import type {
  EnemyDefinition,
  EnemySkill,
  EquipmentDefinition,
  ItemDefinition,
  PassiveDefinition,
  RealmDefinition,
  Sections,
  SkillDefinition,
} from './definitions.ts';
import { SLOTS } from './definitions.ts';
import {
  flag,
  given,
  level,
  listOf,
  look,
  NO_ELEMENT,
  PLAIN_ENEMY,
  sagaField,
  size,
} from './fields.ts';

const trait = { ...look, ...traitFields<Stage>(STATS, true) };
const element = field.orElse(sagaField.element(), NO_ELEMENT);
const passive = field.ref<PassiveDefinition>('passives');
const realm = field.ref<RealmDefinition>('realms');
const skill = field.ref<SkillDefinition>('skills');

const enemySkill: Field<EnemySkill> = field.shortOrLong(
  field.map(skill, (only) => ({ skill: only, weight: 1, when: [], forced: false })),
  field.object({
    skill,
    weight: size(1),
    when: field.orElse(sagaField.condition(), []),
    forced: flag,
  }),
);

const quantity = field.map(
  field.list(field.int({ min: 1, max: 99 }), { min: 2, max: 2 }),
  (pair, place) => {
    const [min = 1, max = 1] = pair;
    return min <= max
      ? ([min, max] as const)
      : place.refuse('The fewest is above the most.', 'Swap them.');
  },
);

const lootEntry: Field<EnemyDefinition['loot'][number]> = field.map(
  field.object({
    item: field.optional(field.ref<ItemDefinition>('items')),
    equipment: field.optional(field.ref<EquipmentDefinition>('equipment')),
    dropRate: field.number({ min: 0, max: 1 }),
    quantity: field.optional(quantity),
    qualityWeights: field.optional(
      field.map(field.entries(field.string(), field.number({ min: 0 })), (pairs) =>
        Object.fromEntries(pairs),
      ),
    ),
  }),
  ({ item, equipment, ...odds }, place) => {
    const dropped = item ?? equipment;
    return dropped && !(item && equipment)
      ? { item: dropped, ...odds }
      : place.refuse('An entry drops one thing.', 'Give one of "item" and "equipment".');
  },
);

const figure = field.optional(field.int({ min: 0 }));
const override = given(
  field.object({
    hp: field.optional(level),
    attack: figure,
    defense: figure,
    speed: figure,
    exp: figure,
    gold: figure,
  }),
);
const share = field.optional(field.number({ min: -2, max: 100 }));

type Names = 'statuses' | 'passives' | 'skills' | 'items' | 'equipment' | 'enemies';

/** `link` sets `aimed` and `needsFoes`, which depend on other definitions. */
export const battleSections: { readonly [K in Names]: Section<Sections[K]> } = {
  statuses: {
    noun: 'status',
    fields: field.map(
      field.object({
        ...trait,
        positive: field.orElse(field.boolean(), true),
        maxStacks: field.orElse(level, 1),
        stuns: flag,
      }),
      ({ positive, ...read }) => ({ ...read, harmful: !positive }),
    ),
  },
  passives: { noun: 'passive', fields: field.object(trait) },
  skills: {
    noun: 'skill',
    fields: field.map(
      field.object({
        ...look,
        element,
        cost: size(0),
        cooldown: field.orElse(field.int({ min: 0, max: 9999 }), 0),
        level: field.optional(level),
        quick: flag,
        effects: scriptField<Stage>('move'),
      }),
      (read) => ({ ...read, aimed: false }),
    ),
  },
  items: {
    noun: 'item',
    fields: field.map(
      field.object({
        ...look,
        effects: field.optional(scriptField<Stage>('move')),
        keepsake: flag,
        price: size(1),
        level: field.optional(level),
        realm: field.optional(realm),
      }),
      ({ keepsake, ...read }, place) => {
        if (keepsake && read.effects)
          place.refuse('A keepsake cannot be used up.', 'Remove its effects.');
        const kind = keepsake ? 'keepsake' : read.effects ? 'potion' : 'trophy';
        return { ...read, kind, aimed: false, needsFoes: false };
      },
    ),
  },
  equipment: {
    noun: 'piece of equipment',
    fields: field.object({
      ...look,
      realm,
      slot: field.oneOf(SLOTS),
      stats: given(
        field.object({ maxHp: share, maxMp: share, attack: share, defense: share, speed: share }),
      ),
      luck: size(0),
      perk: field.optional(passive),
      unique: flag,
    }),
  },
  enemies: {
    noun: 'enemy',
    fields: field.object({
      ...look,
      level,
      type: field.orElse(field.string(), PLAIN_ENEMY),
      element,
      skills: listOf(enemySkill),
      attackWeight: size(2),
      passives: listOf(passive),
      loot: listOf(lootEntry),
      overrides: field.map(
        field.orElse(field.entries(field.string(), override), {}),
        (pairs) => new Map(pairs),
      ),
    }),
  },
};
