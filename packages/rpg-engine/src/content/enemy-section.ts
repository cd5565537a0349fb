import type { LootEntry } from '@game/balance';
import type { Definition, Id } from '@game/kernel';
import {
  conditionField,
  field,
  flagField as flag,
  listField,
  recordField,
  sizeField,
} from '@game/kernel/engine';
import type { Defined, OutputOf } from '@game/kernel/engine';
import { element, type SkillDefinition } from './battle-sections.ts';
import { given, level, look, PLAIN_ENEMY } from './fields.ts';
import { passive, type EquipmentDefinition, type ItemDefinition } from './realm-sections.ts';

const { doc, map, object, optional, orElse, ref } = field;

export type EnemyId = Id<'rpgEnemy'>;
export interface EnemyDefinition extends Definition<EnemyId>, Defined<typeof enemies> {}
export type EnemySkill = OutputOf<typeof weighed>;

const skill = ref<SkillDefinition>('skills');
const weighed = object({
  skill,
  weight: sizeField(1),
  when: orElse(conditionField(), []),
  forced: doc(flag, 'Whether it is picked ahead of the weighted ones.'),
});
const plain = map(skill, (only): EnemySkill => ({
  skill: only,
  weight: 1,
  when: [],
  forced: false,
}));

const quantity = map(field.pair(field.int({ min: 1, max: 99 })), (pair, place) =>
  pair[0] <= pair[1] ? pair : place.refuse('The fewest is above the most.', 'Swap them.'),
);

const drop = object({
  item: optional(ref<ItemDefinition>('items')),
  equipment: optional(ref<EquipmentDefinition>('equipment')),
  dropRate: field.number({ min: 0, max: 1 }),
  quantity: doc(optional(quantity), 'The fewest and the most.'),
  qualityWeights: optional(recordField(field.number({ min: 0 }))),
});

const loot = map(
  field.exactlyOne(drop, ['item', 'equipment'], 'An entry drops one thing.'),
  ({ item, equipment, ...odds }) =>
    ({ item: item ?? equipment, ...odds }) as LootEntry<ItemDefinition | EquipmentDefinition>,
);

const figure = optional(field.int({ min: 0 }));
const override = given(
  object({
    hp: optional(level),
    attack: figure,
    defense: figure,
    speed: figure,
    exp: figure,
    gold: figure,
  }),
);
const overrides = map(
  orElse(field.entries(field.string(), override), {}),
  (pairs): ReadonlyMap<string, OutputOf<typeof override>> => new Map(pairs),
);

export const enemies = {
  noun: 'enemy',
  fields: object({
    ...look,
    level: doc(level, 'It sets its realm. Dungeons and the tower may bring it to another.'),
    type: doc(orElse(field.string(), PLAIN_ENEMY), 'An enemy type of the rule set.'),
    element,
    skills: doc(
      listField(field.shortOrLong(plain, weighed)),
      'Each round it shows its next move, picked by weight: a plain attack, or a skill that is ready and whose condition holds.',
    ),
    attackWeight: doc(sizeField(2), 'The weight of a plain attack.'),
    passives: listField(passive),
    loot: doc(listField(loot), 'In addition to the equipment that its type drops.'),
    overrides: doc(
      overrides,
      "Numbers in place of the formula's, at its own level, by the ID of the rule set they are for.",
    ),
  }),
};
