import { describe, type CardId } from '@game/battle-engine';
import type { InstanceData } from '@game/kernel/engine';
import { useLanguage } from '@game/ui';
import { useContent } from '../driver/context.ts';
import type { Face } from './CardFace.tsx';

export interface ListedCard {
  readonly id: CardId;
  readonly cost?: number;
  readonly data?: InstanceData;
}

/** The faces of cards outside the hand, with their printed numbers. */
export function useFaces(cards: readonly ListedCard[]): Face[] {
  const content = useContent();
  const language = useLanguage();
  return cards.map(({ id, cost, data }) => {
    const card = content.cards.get(id);
    return { card, cost: cost ?? card.cost, text: describe(card, language, { data }) };
  });
}
