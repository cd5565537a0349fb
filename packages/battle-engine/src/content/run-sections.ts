// The map, and the rules of a run.
import type { Definition, Id } from '@game/kernel';
import {
  conditionField,
  field,
  flagField as flag,
  listField,
  scriptField,
} from '@game/kernel/engine';
import { sizeField, wholeField, type Defined, type OutputOf } from '@game/kernel/engine';
import { look, trait } from './fields.ts';

const { doc, object, orElse } = field;

export type ActId = Id<'act'>;
export type RoomId = Id<'room'>;
export type EventId = Id<'event'>;

export interface ActDefinition extends Definition<ActId>, Defined<typeof acts> {}
export interface RoomDefinition extends Definition<RoomId>, Defined<typeof rooms> {}
export interface EventDefinition extends Definition<EventId>, Defined<typeof events> {}
export interface DifficultyDefinition extends Definition, Defined<typeof difficulties> {}
export type Rules = OutputOf<typeof rules>;

const effects = scriptField('run');

export const acts = {
  noun: 'act',
  doc: 'Acts are played in the order loaded. An `art` file is the background, and a `sound` loops.',
  fields: object({
    ...look,
    rows: doc(wholeField(15, 1, 99), 'The rows of its map, including the start and the boss.'),
    weakFights: doc(wholeField(2), 'How many of its first fights come from the weak pool.'),
    effects: doc(orElse(effects, []), 'Run when it begins.'),
  }),
};

export const rooms = {
  noun: 'room',
  doc: 'A kind of room on the map.',
  fields: object({
    ...look,
    weight: doc(sizeField(1), 'How often it is picked for a free place.'),
    fromRow: doc(wholeField(1, 1), 'The first row that it may be picked for.'),
    rows: doc(
      listField(field.int()),
      'Rows that it fills. Below 0 they count from the top: -1 is the last.',
    ),
    repeats: doc(flag, 'Whether it may follow a room of its own kind.'),
    effects,
  }),
};

export const events = {
  noun: 'event',
  doc: 'Its `description` sets the scene, and its effects are usually one `choose`.',
  fields: object({
    ...look,
    acts: doc(field.optional(field.list(field.ref<ActDefinition>('acts'))), 'Any by default.'),
    when: orElse(conditionField(), []),
    effects,
  }),
};

export const difficulties = {
  noun: 'difficulty',
  doc: 'The player holds it, as they would a relic, at its `level` and every higher one.',
  fields: object({ ...look, level: field.int({ min: 1, max: 99 }), ...trait }),
};

export const rules = object({
  maxHp: wholeField(80, 1),
  energy: wholeField(3),
  draw: wholeField(5),
  handLimit: wholeField(10, 1),
  potionSlots: wholeField(3, 0, 12),
  tokenSlots: doc(wholeField(3, 0, 12), 'The room in the row of tokens.'),
  cardPrice: doc(
    wholeField(50),
    'In a shop, for a common one. Uncommon ones cost 50% more, and rare ones more.',
  ),
  relicPrice: wholeField(130),
  potionPrice: wholeField(40),
  removalPrice: doc(wholeField(75), 'Of the first card removed in a shop.'),
  removalGrowth: doc(wholeField(25), 'What each removal adds to that.'),
  upgradesPerAct: doc(
    wholeField(20),
    'The percent of offered cards that come upgraded, for each act after the first.',
  ),
});
