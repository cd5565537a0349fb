// Shorthand for writing cards. Everything here returns plain pack data.
import type { Amount, CardData, Condition, Effect } from '@game/battle-engine/authoring';

type Rules = NonNullable<CardData['upgrade']> & Pick<CardData, 'cost'>;
type Grade = <T>(base: T, upgraded: T) => T;
type Pile = 'hand' | 'draw' | 'discard';
type Choice = Omit<Extract<Effect, { type: 'chooseCards' }>, 'type' | 'effects'>;

/** A card's rules and its upgrade, written once: `up(6, 9)` is 6 on the card and 9 on the upgrade. */
export function graded(rules: (up: Grade) => Rules): Rules & Pick<CardData, 'upgrade'> {
  return { ...rules((base) => base), upgrade: rules((_base, upgraded) => upgraded) };
}

/** Gives cards the fields that they have in common. */
export function family(
  common: Pick<CardData, 'character' | 'color'>,
  cards: readonly CardData[],
): readonly CardData[] {
  return cards.map((card) => ({ ...common, ...card }));
}

export const ALL = { target: 'allOpponents' } as const;
export const RANDOM = { target: 'randomOpponent' } as const;

export const discardIt: Effect = { type: 'moveCard', to: 'discard' };
export const exhaustIt: Effect = { type: 'moveCard', to: 'exhaust' };
export const takeIt: Effect = { type: 'moveCard', to: 'hand' };
export const echoIt: Effect = { type: 'echoCard' };

export function when(condition: Condition, effects: Effect[], otherwise?: Effect[]): Effect {
  return { type: 'if', when: condition, effects, ...(otherwise && { otherwise }) };
}

/** Runs `effects` for each card chosen: one from the hand, unless `choice` says otherwise. */
export function pick(choice: Choice, ...effects: Effect[]): Effect {
  return { type: 'chooseCards', ...choice, effects };
}

/** Shows the top of the draw pile, and lets the player discard any of it. */
export function scry(top: number): Effect {
  return pick({ from: 'draw', top, count: top, upTo: true }, discardIt);
}

export function addCard(card: string, count: Amount = 1, to: Pile = 'hand'): Effect {
  return { type: 'addCard', card, count, to };
}

export function clear(status: string, target: 'self' | 'opponent' = 'self'): Effect {
  return { type: 'setStatus', status, target };
}

/** A number that starts at `base` and that `grow` changes. A card should have only one. */
export function growing(base: number): Amount {
  return { value: 'counter', plus: base };
}

export function grow(by: Amount): Effect {
  return { type: 'count', by };
}

/** The energy paid for an X cost, scaled. */
export function x(times = 1, plus = 0): Amount {
  return { value: 'energySpent', times, plus };
}

/** The player's stacks of a status, scaled. */
export function own(status: string, times = 1, plus = 0): Amount {
  return { value: 'stacks', status, times, plus };
}
