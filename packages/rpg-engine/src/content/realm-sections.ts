// Realms, and the items and equipment that belong to them.
import type { Definition, Id, Text } from '@game/kernel';
import {
  colorField as color,
  field,
  flagField as flag,
  idField,
  listField,
  scriptField,
  sizeField,
} from '@game/kernel/engine';
import type { Defined, Field } from '@game/kernel/engine';
import type { PassiveDefinition, Term } from './battle-sections.ts';
import {
  aim,
  given,
  keyed,
  level,
  look,
  SLOTS,
  COUNTER_KINDS,
  type CounterKind,
} from './fields.ts';
import { m } from '../messages/index.ts';

const { doc, map, object, oneOf, optional, orElse, ref } = field;

export type ItemId = Id<'rpgItem'>;
export type EquipmentId = Id<'equipment'>;

export interface RealmDefinition extends Definition, Defined<typeof realms> {}
export interface ItemDefinition extends Definition<ItemId>, Defined<typeof items> {}
export interface EquipmentDefinition extends Definition<EquipmentId>, Defined<typeof equipment> {}
export type Weathers = readonly (readonly [Term, number])[];

export interface Goal {
  readonly kind: CounterKind | 'floor' | 'awaken';
  /** The ID of what it is about, or the grade or deed. */
  readonly subject: string;
  readonly count: number;
}

export const realm = ref<RealmDefinition>('realms');
export const passive = ref<PassiveDefinition>('passives');

const aims = object({
  defeat: optional(idField('enemies')),
  element: doc(optional(idField('elements')), 'Victories over enemies of an element.'),
  grade: doc(optional(field.string()), 'Victories with at least a grade.'),
  explore: optional(idField('areas')),
  clear: optional(idField('dungeons')),
  collect: doc(
    optional(idField('items')),
    'An item, from any source. Those held when the quest is taken count too.',
  ),
  deed: doc(
    optional(oneOf(['enhance', 'adventure', 'bounty'])),
    'Steps of enhancement, adventures had, or bounties paid.',
  ),
  floor: doc(optional(level), 'It counts whenever it was reached, as `awaken` does.'),
  awaken: optional(idField('passives')),
  count: field.orElse(level, 1),
});
const oneAim = field.exactlyOne(
  aims,
  [...COUNTER_KINDS, 'floor', 'awaken'],
  'A goal asks for one thing.',
);

export const goal = map(field.named('QuestGoal', given(oneAim)), ({ count = 1, ...aim }): Goal => {
  const [kind, subject] = Object.entries(aim)[0] as [Goal['kind'], string | number];
  if (typeof subject === 'number') return { kind, subject: '', count: subject };
  return { kind, subject, count: kind === 'awaken' ? 1 : count };
});

export const weathers = map(
  field.entries(ref<Term>('weathers'), field.number({ min: 0 })),
  (pairs, place): Weathers =>
    pairs.some(([, weight]) => weight > 0)
      ? // A pack's hash ignores the order of keys, so play must too.
        pairs.toSorted(([a], [b]) => (a.id < b.id ? -1 : 1))
      : place.refuse('No weather can come.', 'Give one a weight above 0.'),
);

export const scene = {
  sky: doc(field.pair(color), 'From the top of the sky to the horizon.'),
  ground: color,
  accent: color,
  horizon: oneOf(['reef', 'hills', 'dunes', 'peaks', 'crystals', 'clouds', 'ruins', 'none']),
  motes: oneOf(['bubbles', 'leaves', 'dust', 'embers', 'stars']),
};

const usualScene = object({
  sky: orElse(scene.sky, ['#16264a', '#5b86a6']),
  ground: orElse(scene.ground, '#2c4a3a'),
  accent: orElse(scene.accent, '#a8d8c0'),
  horizon: orElse(scene.horizon, 'hills'),
  motes: orElse(scene.motes, 'dust'),
});

/** A field whose default depends on other definitions, so that `fillFields` sets it. */
function filledLater<T, W>(inner: Field<T, W>): Field<T, W | undefined> {
  return optional(inner) as Field<T, W | undefined>;
}

const twist = object({ passive, heldBy: oneOf(['hero', 'enemies', 'everyone']) });

export const realms = {
  noun: 'realm',
  doc: "A stretch of levels with a town. Under `tuned` or `classic` it fills the rule set's realm of the same ID.",
  fields: keyed(
    object({
      ...look,
      lastLevel: doc(
        optional(field.int({ min: 1, max: 10_000 })),
        "Under the basic rules, its level cap. By default the realms share the levels up to the highest enemy's.",
      ),
      town: map(optional(field.text()), (name): Text => name ?? m.defaults.town),
      scene: doc(orElse(usualScene, {}), 'How it is painted, unless its `art` is a file.'),
      weathers: doc(
        filledLater(weathers),
        'The weight of each weather. By default all are as likely.',
      ),
      twists: doc(listField(twist), 'The passives that apply in all its battles.'),
      pill: doc(
        optional(ref<ItemDefinition>('items')),
        'The keepsake that breaking into it uses up.',
      ),
      trials: doc(
        listField(goal),
        'The other requirements for leaving it, counted over the whole game. Leaving the last realm wins.',
      ),
    }),
  ),
};

const item = object({
  ...look,
  effects: optional(scriptField('move')),
  aim,
  keepsake: flag,
  price: doc(sizeField(1), "In the realm's potion prices."),
  level: doc(
    optional(level),
    'For a potion: the level from which the town sells it. Without one it is only found.',
  ),
  realm: doc(optional(realm), "For a trophy: the realm whose prices apply. By default the hero's."),
});

export const items = {
  noun: 'item',
  doc: 'A potion if it has effects, a keepsake that is never sold if it says so, and otherwise a trophy to sell.',
  fields: map(item, ({ keepsake, ...read }, place) => {
    if (keepsake && read.effects)
      place.refuse('A keepsake cannot be used up.', 'Remove its effects.');
    const kind = keepsake ? 'keepsake' : read.effects ? 'potion' : 'trophy';
    // `link` sets whether it needs a target, and whether it is of no use outside battle.
    return { ...read, kind, aimed: false as boolean, needsFoes: false as boolean } as const;
  }),
};

const share = optional(field.number({ min: -2, max: 100 }));

export const equipment = {
  noun: 'piece of equipment',
  fields: object({
    ...look,
    realm: doc(filledLater(realm), 'Where it drops and is sold. By default the first.'),
    slot: oneOf(SLOTS),
    stats: doc(
      orElse(
        given(object({ maxHp: share, maxMp: share, attack: share, defense: share, speed: share })),
        {},
      ),
      "Shares of each stat. A plain piece's add up to about 1.5; one below 0 is a drawback.",
    ),
    luck: sizeField(0),
    perk: doc(optional(passive), 'A passive that works while the piece is worn.'),
    tempers: doc(
      listField(object({ plus: field.int({ min: 1, max: 99 }), perk: passive })),
      'More perks, each of which works from so many steps of enhancement on.',
    ),
    unique: doc(
      flag,
      'Never dropped or sold at random: only a loot table or an effect that names it gives it. A full bag keeps it.',
    ),
  }),
};
