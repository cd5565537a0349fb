import type { Json } from '@game/kernel';
import {
  field,
  listField,
  wholeField,
  type InputOf,
  type OutputOf,
  type Read,
} from '@game/kernel/engine';
import { ref } from '../content/definitions.ts';
import { saveCommand, type RunCommand } from './run-commands.ts';

export type Pieces = OutputOf<typeof piecesField>;
/** Names may leave out their pack. */
export type PieceNames = InputOf<typeof piecesField>;

export const NO_BANS: Pieces = { cards: [], relics: [], potions: [] };

export const piecesField = field.orElse(
  field.object({
    cards: listField(ref('cards')),
    relics: listField(ref('relics')),
    potions: listField(ref('potions')),
  }),
  {},
);

/** What a run lends a battle, beside HP, deck and relics. It never changes in place. */
export interface RunResources extends Read<typeof resourceFields> {
  /** What effects have left for the run to do. */
  readonly commands: readonly RunCommand[];
}

export const NO_RESOURCES: RunResources = {
  gold: 0,
  potions: [],
  character: undefined,
  difficulty: 0,
  room: undefined,
  banned: NO_BANS,
  commands: [],
};

/** A changed copy. It is written out, because spreading is several times slower. */
export function changed(
  resources: RunResources,
  change: Partial<Pick<RunResources, 'gold' | 'potions' | 'room' | 'commands'>>,
): RunResources {
  return {
    gold: change.gold ?? resources.gold,
    potions: change.potions ?? resources.potions,
    character: resources.character,
    difficulty: resources.difficulty,
    room: change.room ?? resources.room,
    banned: resources.banned,
    commands: change.commands ?? resources.commands,
  };
}

export const resourceFields = {
  gold: wholeField(0),
  potions: field.orElse(field.list(ref('potions'), { max: 99 }), []),
  character: field.optional(ref('characters')),
  difficulty: wholeField(0),
  room: field.optional(ref('rooms')),
  /** What is never offered or given. */
  banned: piecesField,
};

function saveBans({ cards, relics, potions }: Pieces): Json | undefined {
  if (cards.length + relics.length + potions.length === 0) return undefined;
  return {
    cards: cards.map(({ id }) => id),
    relics: relics.map(({ id }) => id),
    potions: potions.length > 0 ? potions.map(({ id }) => id) : undefined,
  };
}

export function saveResources(resources: RunResources): Json {
  const { gold, potions, character, difficulty, room, banned, commands } = resources;
  return {
    gold,
    potions: potions.map(({ id }) => id),
    character: character?.id,
    difficulty,
    room: room?.id,
    banned: saveBans(banned),
    errands: commands.map(saveCommand),
  };
}
