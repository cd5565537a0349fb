// Where the hero can go, and what happens there.
import type { Definition, Id } from '@game/kernel';
import {
  field,
  iconField,
  listField,
  scriptField,
  sizeField,
  wholeField,
  type Defined,
} from '@game/kernel/engine';
import type { EnemyDefinition } from './enemy-section.ts';
import { given, level, look, MOST_ENEMIES } from './fields.ts';
import { goal, realm, scene, weathers } from './realm-sections.ts';

const { doc, list, object, optional, orElse, text } = field;

export type AreaId = Id<'area'>;
export type QuestId = Id<'quest'>;

export interface AreaDefinition extends Definition<AreaId>, Defined<typeof areas> {}
export interface DungeonDefinition extends Definition, Defined<typeof dungeons> {}
export interface QuestDefinition extends Definition<QuestId>, Defined<typeof quests> {}
export interface AdventureDefinition extends Definition, Defined<typeof adventures> {}
export interface TaleDefinition extends Definition, Defined<typeof tales> {}

const enemy = field.ref<EnemyDefinition>('enemies');

const sceneChanges = object({
  sky: optional(scene.sky),
  ground: optional(scene.ground),
  accent: optional(scene.accent),
  horizon: optional(scene.horizon),
  motes: optional(scene.motes),
});

export const areas = {
  noun: 'area',
  fields: object({
    ...look,
    level: doc(level, 'The level that it suits, which sets its realm.'),
    enemies: doc(
      field.map(optional(list(enemy, { min: 1 })), (named) => named ?? []),
      'Met by exploring; by default the `normal` ones of its levels. Any type but `normal` is rare, and appears alone.',
    ),
    lair: doc(
      optional(enemy),
      'The enemy that can be challenged repeatedly once the area has been explored `depth` times.',
    ),
    depth: wholeField(5),
    weathers: doc(optional(weathers), "In place of the realm's."),
    scene: doc(orElse(given(sceneChanges), {}), "What differs from the realm's."),
    props: doc(listField(iconField), 'Emoji that decorate its scene.'),
  }),
};

export const dungeons = {
  noun: 'dungeon',
  doc: "Fights without rest, at the hero's level within the dungeon's realm and no lower than `level`.",
  fields: object({
    ...look,
    level,
    rooms: doc(
      list(list(enemy, { min: 1, max: MOST_ENEMIES }), { min: 1 }),
      'One to three enemies in each.',
    ),
    rewards: doc(scriptField('dungeon'), 'Paid each time it is cleared.'),
  }),
};

export const quests = {
  noun: 'quest',
  doc: 'Offered in town from `level` on, and paid the moment its goals are met.',
  fields: object({
    ...look,
    level,
    after: doc(
      optional(field.ref<QuestDefinition>('quests')),
      'The quest that must be done first.',
    ),
    goals: doc(list(goal, { min: 1 }), 'They count from when it is taken.'),
    ending: doc(optional(text()), 'What is said when it is done.'),
    rewards: scriptField('quest'),
  }),
};

const outcome = object({
  weight: sizeField(1, 0.001),
  text: text(),
  effects: orElse(scriptField('adventure'), []),
});

const choice = object({
  label: text(),
  cost: doc(sizeField(0), "Gold, as a multiple of a normal enemy's."),
  outcomes: list(outcome, { min: 1 }),
});

const choices = field.map(list(choice, { min: 1, max: 9 }), (read, place) =>
  read.some(({ cost }) => cost === 0)
    ? read
    : place.refuse('A hero without gold would be stuck here.', 'Add a choice that costs nothing.'),
);

export const adventures = {
  noun: 'adventure',
  doc: 'A random event while exploring, or a service in a town. One of its choices must cost nothing.',
  fields: object({
    ...look,
    realms: doc(optional(list(realm)), 'Where it happens; anywhere by default.'),
    town: doc(
      optional(realm),
      "Makes it a service in this realm's town, and no random event. Its choices show what they bring. Once used, it opens again with the shop's new stock.",
    ),
    choices,
  }),
};

export const tales = {
  noun: 'tale',
  doc: "Lines of the narrator's grammar. A backstory starts from the symbol `story`.",
  fields: object({
    symbol: field.string({ pattern: /^\w+$/, fix: 'Use letters, digits and "_".' }),
    realm: doc(optional(realm), 'Where its lines are used; anywhere by default.'),
    lines: doc(
      list(text(), { min: 1 }),
      '`{name}` stands for a line of that symbol, the same one in each language; `{area}`, `{realm}`, `{town}` and `{enemy}` are given.',
    ),
  }),
};
