import { isRecord } from '@game/kernel';
import { field, type Field } from '@game/kernel/engine';
import type { EquipmentDefinition } from '../content/definitions.ts';
import { given, idOf, level, MOST_ENEMIES } from '../content/fields.ts';
import { SLOTS } from '../content/fields.ts';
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

export const count = field.int({ min: 0 });

/** For what goes up by one, and must stay a safe integer when it does. */
export const counter = field.int({ min: 0, max: 1e15 });

export function recordOf<T>(
  key: Field<string>,
  value: Field<T>,
): Field<Readonly<Record<string, T>>> {
  return field.map(field.entries(key, value), (pairs) => Object.fromEntries(pairs));
}

export const ledgerField = field.object(
  Object.fromEntries(ACCOUNTS.map((account) => [account, count])),
) as Field<Ledger>;

export const countersField: Field<Counters> = field.object({
  defeat: recordOf(idOf('enemies'), count),
  element: recordOf(idOf('elements'), count),
  grade: recordOf(field.string(), count),
  explore: recordOf(idOf('areas'), count),
  clear: recordOf(idOf('dungeons'), count),
  collect: recordOf(idOf('items'), count),
  deed: recordOf(field.string(), count),
});

function placeField({ layout }: Setup): Field<Place> {
  const dungeon = field.map(
    field.object({ at: field.oneOf(['dungeon']), id: idOf('dungeons'), room: count }),
    // The dungeon may have lost rooms since.
    (read) => ({
      ...read,
      room: Math.min(read.room, layout.content.dungeons.get(read.id).rooms.length - 1),
    }),
  );
  const area = field.object({ at: field.oneOf(['area']), id: idOf('areas') });
  const other = field.object({ at: field.oneOf(['town', 'tower']) });
  return {
    read(input, place) {
      const at = isRecord(input) ? input.at : undefined;
      return (at === 'dungeon' ? dungeon : at === 'area' ? area : other).read(input, place);
    },
  };
}

export function progressField(setup: Setup): Field<Progress> {
  const { balance, content } = setup.layout;
  const knownLevel = field.int({ min: 1, max: balance.maxLevel });
  const gear: Field<Gear> = field.object({
    uid: count,
    equipment: idOf('equipment'),
    quality: qualityField(setup),
    plus: field.int({ min: 0, max: 99 }),
  });
  const worn = field.map(recordOf(field.oneOf(SLOTS), gear), (read, place) => {
    const slotOf = ({ equipment }: Gear): EquipmentDefinition['slot'] =>
      content.equipment.get(equipment).slot;
    const misplaced = Object.entries(read).find(([slot, piece]) => slotOf(piece) !== slot);
    return misplaced ? place.at(misplaced[0]).refuse('The piece is not for this slot.') : read;
  });
  const grade: Field<string | null> = {
    read: (input, place) => (input === null ? null : field.string().read(input, place)),
  };
  const bounty = { enemy: idOf('enemies'), count: level };
  const opponent = given(
    field.object({
      enemy: field.optional(idOf('enemies')),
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
    items: recordOf(idOf('items'), level),
    waiting: field.optional(recordOf(idOf('items'), level)),
    spareHp: field.optional(level),
    spareMp: field.optional(level),
    worn,
    bag: field.list(gear),
    nextUid: counter,
    taught: field.list(idOf('skills')),
    prepared: field.list(idOf('skills')),
    talents: field.list(idOf('passives')),
    codex: recordOf(idOf('enemies'), grade),
    time: counter,
    weather: idOf('weathers'),
    place: placeField(setup),
    streak: counter,
    realmBattles: counter,
    floor: counter,
    quests: field.list(field.object({ id: idOf('quests'), from: field.list(count) })),
    questsDone: field.list(idOf('quests')),
    bounty: field.optional(field.object({ ...bounty, from: count })),
    board: field.list(field.object(bounty)),
    stock: field.list(gear),
    stories: recordOf(idOf('areas'), field.text()),
    adventure: field.optional(idOf('adventures')),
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
