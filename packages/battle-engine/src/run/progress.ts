import { field, Streams, type Field, type Json } from '@game/kernel';
import type {
  ActDefinition,
  CardDefinition,
  CharacterDefinition,
  RelicDefinition,
} from '../content/definitions.ts';
import { battleField } from '../content/fields.ts';

export interface Reward {
  readonly cards: readonly CardDefinition[];
  readonly relic: RelicDefinition | undefined;
}

/** A run apart from its current battle, which holds the player's HP, deck and relics. */
export interface Progress {
  readonly character: CharacterDefinition;
  readonly act: ActDefinition;
  /** The enemy group of each floor so far, this one included. */
  readonly met: readonly string[];
  /** Rolled once, when the battle is won. */
  readonly reward: Reward | undefined;
  /** Totals of the battles before this one. */
  readonly actions: number;
  readonly turns: number;
  readonly chance: Streams;
}

export function saveProgress({
  character,
  act,
  met,
  reward,
  actions,
  turns,
  chance,
}: Progress): Json {
  return {
    character: character.id,
    act: act.id,
    met: [...met],
    reward: reward && { cards: reward.cards.map(({ id }) => id), relic: reward.relic?.id },
    actions,
    turns,
    chance: chance.save(),
  };
}

export const savedProgress: Field<Progress> = field.object({
  character: field.ref<CharacterDefinition>('characters'),
  act: field.ref<ActDefinition>('acts'),
  met: field.list(field.string(), { min: 1 }),
  reward: field.optional(
    field.object({
      cards: field.list(battleField.card()),
      relic: field.optional(field.ref<RelicDefinition>('relics')),
    }),
  ),
  actions: field.int({ min: 0 }),
  turns: field.int({ min: 0 }),
  chance: Streams.field,
});
