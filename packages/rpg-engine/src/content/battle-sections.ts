// What fighters are made of, apart from the things that belong to a realm.
import type { Definition, Id } from '@game/kernel';
import {
  colorField,
  compilerOf,
  conditionField,
  costsField,
  field,
  flagField as flag,
  listField,
  scriptField,
  sizeField,
  traitFields,
  wholeField,
} from '@game/kernel/engine';
import type { Defined } from '@game/kernel/engine';
import { aim, keyed, level, look, NO_ELEMENT, STATS } from './fields.ts';

const { doc, map, object, optional, orElse } = field;

export type SkillId = Id<'skill'>;

/** An element, weather, time of day or season. */
export interface Term extends Definition, Defined<typeof term> {}
export interface PassiveDefinition extends Definition, Defined<typeof passives> {}
export interface StatusDefinition extends Definition, Defined<typeof statuses> {}
export interface SkillDefinition extends Definition<SkillId>, Defined<typeof skills> {}

export const term = {
  doc: 'Gives a name and a look to the one with this ID in the rule set. Times of day and seasons pass in the order written.',
  fields: keyed(object({ ...look, color: optional(colorField) })),
};

const { hooks, modifiers } = traitFields(STATS, true);
const skillName = field.ref<SkillDefinition>('skills');
const trait = {
  ...look,
  skills: doc(listField(skillName), 'Skills that its holder can use in battle, beside its own.'),
  attack: doc(
    optional(skillName),
    "A skill whose effects, element and tags its holder's plain attack takes. The last one gained counts.",
  ),
  hooks,
  modifiers: doc(
    modifiers,
    '`damageDealt`, `damageTaken`, `skillCost` and `healing` are percents that start at 100. `critRate`, `critDamage` and `dodge` are percents too. Use `multiply` for `defense` and `speed`.',
  ),
};

export const passives = {
  noun: 'passive',
  doc: "Always active: an enemy's trait, a realm's twist, a piece's perk or an awakened ability.",
  fields: object(trait),
};

const status = object({
  ...trait,
  positive: orElse(field.boolean(), true),
  maxStacks: doc(wholeField(1, 1), 'Giving it again adds stacks and renews the rounds.'),
  stuns: doc(flag, 'Its holder loses its next turn, which ends the status.'),
  innate: doc(flag, "`cleanse` and `dispel` leave it, as suits a boss's phase."),
  lingers: doc(flag, 'The hero keeps it after a battle, until a rest.'),
});

export const statuses = {
  noun: 'status',
  doc: 'While an enemy has one, screens show its `description` as a hint.',
  fields: map(status, ({ positive, ...read }) => ({ ...read, harmful: !positive })),
};

export const element = orElse(field.ref<Term>('elements'), NO_ELEMENT);

const skill = object({
  ...look,
  element,
  cost: doc(sizeField(0), "MP, before the rule set's `skillCost`. Enemies pay nothing."),
  cooldown: doc(wholeField(0, 0, 9999), 'The rounds that must pass before it is used again.'),
  level: doc(
    optional(level),
    'The level at which the hero learns it. Without one it is for enemies, or for a `learn` effect.',
  ),
  priority: doc(orElse(field.int(), 0), 'Higher goes first, whatever the speeds. Defending has 1.'),
  accuracy: doc(
    // Only a runtime remembers whom a move has missed.
    map(sizeField(100), (percent, place) => {
      if (percent < 100) compilerOf(place);
      return percent;
    }),
    'The percent chance that it reaches each foe.',
  ),
  aim,
  costs: costsField(),
  when: doc(orElse(conditionField(), []), 'It can be used only while this holds.'),
  effects: scriptField('move'),
});

export const skills = {
  noun: 'skill',
  // `link` sets whether it needs a target and whether it can miss, which depend on other definitions.
  fields: map(skill, (read) => ({ ...read, aimed: false, hostile: false })),
};
