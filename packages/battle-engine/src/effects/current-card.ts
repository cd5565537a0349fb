// Effects about cards: the current one, or those that a `target` names.
import { expressionField, field, type Expression } from '@game/kernel/engine';
import { PLACES } from '../content/terms.ts';
import type { BattleContext, Card } from './contract.ts';

export const someCards = {
  target: field.doc(
    field.optional(expressionField('card[]')),
    'Cards, such as `this` or `hand`, in place of the current one.',
  ),
};

export const placeField = field.doc(
  field.optional(field.oneOf(PLACES)),
  'Where in the draw pile. By default a new card goes anywhere, and another on top.',
);

/** The card to act on now. It runs the effect again for each further one. */
export function cardOf(
  { target }: { readonly target?: Expression },
  battle: BattleContext,
): Card | undefined {
  return target ? battle.nextCard('anywhere', () => battle.cardsIn(target)) : battle.card;
}
