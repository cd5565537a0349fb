// The parts of a battle that only some packs use.
import type { Json } from '@game/kernel';
import { countField as count, field, NONE, type Field } from '@game/kernel/engine';
import { ref, type TokenDefinition } from '../content/definitions.ts';

export const MOST_TOKENS = 99;

export interface Token {
  readonly key: number;
  readonly definition: TokenDefinition;
  /** It has left the row, and is kept until its effects are over. */
  readonly isLeaving: boolean;
}

/** Replaced whole, so clones share it. */
export interface Extras {
  /** The oldest first. */
  readonly tokens: readonly Token[];
  readonly nextToken: number;
  readonly extraTurns: number;
  /** Whether the turn ends once the action is over. */
  readonly endsTurn: boolean;
  /** Whether the hand held a card after the last action. */
  readonly hadCards: boolean;
  /** The two cards whose play began last. */
  readonly lastCard: number;
  readonly cardBefore: number;
}

export const NO_EXTRAS: Extras = {
  tokens: [],
  nextToken: 0,
  extraTurns: 0,
  endsTurn: false,
  hadCards: false,
  lastCard: NONE,
  cardBefore: NONE,
};

export function saveExtras(extras: Extras): Json {
  return {
    ...extras,
    tokens: extras.tokens.map((token) => ({ ...token, definition: token.definition.id })),
  };
}

const card = field.int({ min: NONE });
export const extrasField: Field<Extras> = field.object({
  tokens: field.list(
    field.object({ key: count, definition: ref('tokens'), isLeaving: field.boolean() }),
  ),
  nextToken: field.int({ min: 0, max: 1e15 }),
  extraTurns: count,
  endsTurn: field.boolean(),
  hadCards: field.boolean(),
  lastCard: card,
  cardBefore: card,
});
