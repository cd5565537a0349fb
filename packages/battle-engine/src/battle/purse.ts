import { field, type Json } from '@game/kernel';
import type {
  CharacterDefinition,
  PotionDefinition,
  RoomDefinition,
} from '../content/definitions.ts';
import { saveErrand, type Errand } from './errands.ts';

/** What a run lends a battle, beside HP, deck and relics. It never changes in place. */
export interface Purse {
  readonly gold: number;
  readonly potions: readonly PotionDefinition[];
  readonly character: CharacterDefinition | undefined;
  readonly difficulty: number;
  readonly room: RoomDefinition | undefined;
  /** What effects have left for the run to do. */
  readonly errands: readonly Errand[];
}

export const EMPTY_PURSE: Purse = {
  gold: 0,
  potions: [],
  character: undefined,
  difficulty: 0,
  room: undefined,
  errands: [],
};

export const purseFields = {
  gold: field.orElse(field.int({ min: 0 }), 0),
  potions: field.orElse(field.list(field.ref<PotionDefinition>('potions'), { max: 99 }), []),
  character: field.optional(field.ref<CharacterDefinition>('characters')),
  difficulty: field.orElse(field.int({ min: 0 }), 0),
  room: field.optional(field.ref<RoomDefinition>('rooms')),
};

export function savePurse({ gold, potions, character, difficulty, room, errands }: Purse): Json {
  return {
    gold,
    potions: potions.map(({ id }) => id),
    character: character?.id,
    difficulty,
    room: room?.id,
    errands: errands.map(saveErrand),
  };
}
