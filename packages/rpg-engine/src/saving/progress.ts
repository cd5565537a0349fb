import {
  countField as count,
  field,
  idField,
  nullableField,
  recordField,
  taggedField,
  type Field,
} from '@game/kernel/engine';
import type { EquipmentDefinition } from '../content/definitions.ts';
import { given, level, MOST_ALLIES, MOST_ENEMIES, GEAR_PLACES } from '../content/fields.ts';
import { pieceIdsField } from '../hero/pieces.ts';
import { NumberMap } from '../saga/number-map.ts';
import {
  ACCOUNTS,
  type Gear,
  type Ledger,
  type Opponent,
  type Place,
  type Progress,
} from '../saga/progress.ts';
import { qualityField } from '../saga/setup.ts';
import type { Setup, Counters } from '../saga/state.ts';

/** For what goes up by one, and must stay a safe integer when it does. */
export const counter = field.int({ min: 0, max: 1e15 });

export const ledgerField = field.object(
  Object.fromEntries(ACCOUNTS.map((account) => [account, count])),
) as Field<Ledger>;

export function numberMapField(key?: Field<string>): Field<NumberMap> {
  return field.map(recordField(count, key), NumberMap.from);
}

export const countersField: Field<Counters> = field.object({
  defeat: numberMapField(idField('enemies')),
  element: numberMapField(idField('elements')),
  grade: numberMapField(),
  explore: numberMapField(idField('areas')),
  clear: numberMapField(idField('dungeons')),
  collect: numberMapField(idField('items')),
  deed: numberMapField(),
});

const placeField = taggedField<Place>('at', {
  town: {},
  tower: {},
  area: { id: idField('areas') },
  dungeon: { id: idField('dungeons'), room: count },
});

export function progressField(setup: Setup): Field<Progress> {
  const { balance, content } = setup.layout;
  const knownLevel = field.int({ min: 1, max: balance.maxLevel });
  const gear: Field<Gear> = field.object({
    uid: count,
    equipment: idField('equipment'),
    quality: qualityField(setup),
    plus: field.int({ min: 0, max: 99 }),
  });
  const worn = field.map(recordField(gear, field.oneOf(GEAR_PLACES)), (read, place) => {
    const slotOf = ({ equipment }: Gear): EquipmentDefinition['slot'] =>
      content.equipment.get(equipment).slot;
    const misplaced = Object.entries(read).find(([slot, piece]) => !slot.startsWith(slotOf(piece)));
    return misplaced ? place.at(misplaced[0]).refuse('The piece is not for this slot.') : read;
  });
  const bounty = { enemy: idField('enemies'), count: level };
  const opponent = given(
    field.object({
      enemy: field.optional(idField('enemies')),
      type: field.optional(field.string()),
      floor: field.optional(level),
      level: knownLevel,
    }),
  ) as Field<Opponent>;
  const expOverCap = field.optional(count);
  const mark = field.object({ level: knownLevel, ledger: ledgerField, expOverCap });
  const foes = field.object({ hp: count, attack: count, defense: count });
  return field.object({
    outcome: field.oneOf(['ongoing', 'victory', 'defeat']),
    level: knownLevel,
    exp: count,
    expOverCap,
    mp: count,
    gold: count,
    stones: count,
    items: recordField(level, idField('items')),
    waiting: field.optional(recordField(level, idField('items'))),
    spareHp: field.optional(level),
    spareMp: field.optional(level),
    worn,
    bag: field.list(gear),
    nextUid: counter,
    taught: field.list(idField('skills')),
    prepared: field.list(idField('skills')),
    talents: field.list(idField('passives')),
    party: field.optional(field.list(idField('allies'), { max: MOST_ALLIES })),
    companions: field.optional(recordField(worn, idField('allies'))),
    added: field.optional(pieceIdsField),
    removed: field.optional(pieceIdsField),
    paysSpoils: field.optional(field.boolean()),
    codex: recordField(nullableField(field.string()), idField('enemies')),
    time: counter,
    weather: idField('weathers'),
    // A dungeon may have lost rooms since.
    place: field.map(placeField, (read) =>
      read.at === 'dungeon'
        ? { ...read, room: Math.min(read.room, content.dungeons.get(read.id).rooms.length - 1) }
        : read,
    ),
    streak: counter,
    realmBattles: counter,
    floor: counter,
    quests: field.list(field.object({ id: idField('quests'), from: field.list(count) })),
    questsDone: field.list(idField('quests')),
    bounty: field.optional(field.object({ ...bounty, from: count })),
    board: field.list(field.object(bounty)),
    stock: field.list(gear),
    usedServices: field.optional(field.list(idField('adventures'))),
    stories: recordField(field.text(), idField('areas')),
    adventure: field.optional(idField('adventures')),
    prompt: field.optional(field.list(field.text())),
    ambush: field.optional(
      field.object({ enemyType: field.string(), count: field.int({ min: 1, max: MOST_ENEMIES }) }),
    ),
    fights: field.list(field.list(opponent, { min: 1, max: MOST_ENEMIES })),
    sitting: field.object({ level, ledger: ledgerField, expOverCap }),
    details: field.optional(field.object({ realms: field.list(mark), foes: field.optional(foes) })),
    stuckFor: counter,
  });
}
