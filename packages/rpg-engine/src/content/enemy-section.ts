import type { LootEntry } from '@game/balance';
import type { Definition, Id } from '@game/kernel';
import {
  amountField,
  conditionField,
  expressionField,
  field,
  flagField as flag,
  listField,
  recordField,
  sizeField,
} from '@game/kernel/engine';
import type { Amount, AmountInput, Defined, Field, OutputOf } from '@game/kernel/engine';
import { element, type SkillDefinition } from './battle-sections.ts';
import { given, level, look, PLAIN_ENEMY, SLOTS } from './fields.ts';
import { passive, type EquipmentDefinition, type ItemDefinition } from './realm-sections.ts';

const { doc, map, object, optional, orElse, ref } = field;

export type EnemyId = Id<'rpgEnemy'>;
export interface EnemyDefinition extends Definition<EnemyId>, Defined<typeof enemies> {}
export interface AllyDefinition extends Definition, Defined<typeof allies> {}
export interface HeroDefinition extends Definition, Defined<typeof heroes> {}
export type EnemySkill = OutputOf<typeof weighed>;

const skill = ref<SkillDefinition>('skills');
const weighed = object({
  skill,
  weight: sizeField(1),
  when: orElse(conditionField(), []),
  forced: doc(flag, 'Whether it is picked ahead of the weighted ones.'),
  level: doc(orElse(level, 1), 'The level from which the fighter has it.'),
  target: doc(
    optional(
      field.either(
        (input) => input === 'player',
        field.oneOf(['player']),
        expressionField('fighter[]'),
      ),
    ),
    'Whom it is aimed at, such as `player` or `lowest(foes, it.hp)`. Of a list, the first.',
  ),
});

export function plainOption(only: SkillDefinition): EnemySkill {
  return { skill: only, weight: 1, when: [], forced: false, level: 1, target: undefined };
}

const plain = map(skill, plainOption);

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

const conduct = {
  element,
  skills: doc(
    listField(field.shortOrLong(plain, weighed)),
    'Each round it shows its next move, picked by weight: a plain attack, or a skill that is ready and whose condition holds.',
  ),
  attackWeight: doc(sizeField(2), 'The weight of a plain attack.'),
  passives: listField(passive),
};

/** The hero's own by default, unless the ally has `shares`. */
function likeHero(stat: string): Field<Amount | undefined, AmountInput | undefined> {
  const amount = orElse(amountField({ min: 0 }), `player.${stat}`);
  return {
    ...amount,
    read(input, place, siblings) {
      if (!(siblings as { shares?: object } | undefined)?.shares) return amount.read(input, place);
      return input === undefined
        ? undefined
        : place.refuse(`An ally has "shares" or its own "${stat}".`, 'Keep one of them.');
    },
  };
}

const share = sizeField(1);

export const allies = {
  noun: 'ally',
  doc: "A fighter on the hero's side, whom `call` brings for a battle, and `recruit` or its `quest` for good. Its numbers are worked out as it joins each battle.",
  fields: object({
    ...look,
    role: doc(optional(field.text()), 'A word for what it does, such as "Healer".'),
    shares: doc(
      optional(object({ maxHp: share, attack: share, defense: share, speed: share })),
      "In place of the four numbers: shares of what the hero would have in the ally's equipment.",
    ),
    maxHp: likeHero('maxHp'),
    attack: likeHero('attack'),
    defense: likeHero('defense'),
    speed: likeHero('speed'),
    ...conduct,
    commanded: doc(flag, "Whether the player picks its move each round, before the hero's."),
    bond: doc(
      optional(passive),
      'A passive that the hero holds while the ally is in the party. Its `skills` make joint moves.',
    ),
    quest: doc(
      optional(ref<Definition>('quests')),
      'Makes it a companion, who is met once this quest is done. One companion at a time is in the party, and the player picks which.',
    ),
    slots: doc(
      listField(field.oneOf(SLOTS)),
      "For a companion: where it wears equipment from the hero's bag. Perks work for it, and stats count towards its `shares`.",
    ),
    gear: doc(
      listField(ref<EquipmentDefinition>('equipment')),
      'For a companion: what it wears when it is met, in the lowest quality.',
    ),
  }),
};

export const heroes = {
  noun: 'hero',
  doc: "The hero's name, picture and attack sound. The last one counts. Its numbers are `player` in the rules.",
  fields: object(look),
};

export const enemies = {
  noun: 'enemy',
  fields: object({
    ...look,
    level: doc(level, 'It sets its realm. Dungeons and the tower may bring it to another.'),
    type: doc(orElse(field.string(), PLAIN_ENEMY), 'An enemy type of the rule set.'),
    stats: doc(
      orElse(override, {}),
      "Numbers in place of the formula's, at its own level. At another level they change as the formula's do.",
    ),
    ...conduct,
    loot: doc(listField(loot), 'In addition to the equipment that its type drops.'),
    overrides: doc(
      overrides,
      "Numbers in place of the formula's, at its own level, by the ID of the rule set they are for.",
    ),
  }),
};
