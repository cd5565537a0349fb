import type { Json, Text } from '@game/kernel';
import {
  field,
  sizeField,
  taggedField,
  wholeField,
  type Field,
  type Place,
} from '@game/kernel/engine';
import {
  ref,
  type CardRarity,
  type CardType,
  type Effects,
  type EnemyDefinition,
  type EventDefinition,
  type Pool,
  type PotionDefinition,
  type RelicRarity,
  type RoomDefinition,
  type CardDefinition,
} from '../content/definitions.ts';
import { anyCard, cardFilter } from '../content/fields.ts';
import { relicRarity } from '../content/player-sections.ts';
import { MAX_ENEMIES, POOLS } from '../content/terms.ts';

/** Something that only a run can do. */
export type RunCommand = Readonly<
  | { type: 'tell'; text: Text }
  | { type: 'rewardGold'; min: number; max: number }
  | {
      type: 'rewardCard';
      count: number;
      luck: number;
      cardType?: CardType;
      rarity?: CardRarity;
      pool?: 'rewards' | 'all';
      among?: readonly CardDefinition[];
    }
  | { type: 'rewardRelic'; count: number; rarity?: RelicRarity }
  | { type: 'rewardPotion'; potion?: PotionDefinition }
  | { type: 'shop'; cards: number; relics: number; potions: number }
  | {
      type: 'fight';
      pool: Pool | 'normal';
      enemies?: readonly EnemyDefinition[];
      victory?: Effects;
    }
  | { type: 'event'; event?: EventDefinition }
  | { type: 'enterRoom'; room: RoomDefinition }
>;

/** Rooms that lead into one another, or fights that win themselves, are cut off here. */
export const MAX_COMMANDS = 1000;

const few = (otherwise: number): Field<number, number | undefined> => wholeField(otherwise, 0, 9);
const coins = field.int({ min: 0 });

/** The fields that read the same in a pack and in a save. */
export const COMMAND_FIELDS = {
  tell: { text: field.text() },
  rewardGold: { min: coins, max: coins },
  rewardCard: {
    count: few(3),
    luck: field.doc(sizeField(1, 0, 1000), 'Raises the odds of rarer cards.'),
    ...anyCard,
  },
  rewardRelic: { count: few(1), rarity: field.optional(relicRarity) },
  rewardPotion: {
    potion: field.doc(field.optional(ref('potions')), 'Without it, a random one.'),
  },
  shop: { cards: few(5), relics: few(3), potions: few(3) },
  fight: {
    pool: field.doc(
      field.orElse(field.oneOf([...POOLS, 'normal']), 'normal'),
      "`normal` is the act's weak pool for its first fights, and then its medium one.",
    ),
  },
  event: {
    event: field.doc(
      field.optional(ref('events')),
      "Without it, one of the act's that has not been met.",
    ),
  },
  enterRoom: { room: ref('rooms') },
};

export function saveCommand(command: RunCommand): Json {
  switch (command.type) {
    case 'fight':
      return {
        ...command,
        enemies: command.enemies?.map(({ id }) => id),
        victory: command.victory?.key,
      };
    case 'rewardCard': {
      const { among, ...rest } = command;
      return among ? { ...rest, among: among.map(({ id }) => id) } : rest;
    }
    case 'event':
      return { ...command, event: command.event?.id };
    case 'rewardPotion':
      return { ...command, potion: command.potion?.id };
    case 'enterRoom':
      return { ...command, room: command.room.id };
    default:
      return command;
  }
}

export type FindScript = (key: string, place: Place) => Effects | undefined;

export function savedScript(findScript: FindScript): Field<Effects | undefined> {
  return field.optional(
    field.map(
      field.string(),
      (key, place) =>
        findScript(key, place) ??
        place.refuse(
          `The game was saved with "${key}" still to come, and no pack has that now.`,
          'Load the version of the pack that it was saved with.',
        ),
    ),
  );
}

/** Reads a list of what `saveCommand` wrote. */
export function commandsField(findScript: FindScript): Field<readonly RunCommand[]> {
  const enemies = field.optional(field.list(ref('enemies'), { min: 1, max: MAX_ENEMIES }));
  const fight = { ...COMMAND_FIELDS.fight, enemies, victory: savedScript(findScript) };
  const rewardCard = {
    ...COMMAND_FIELDS.rewardCard,
    pool: cardFilter.pool,
    among: field.optional(field.list(ref('cards'))),
  };
  return field.list(taggedField<RunCommand>('type', { ...COMMAND_FIELDS, fight, rewardCard }));
}
