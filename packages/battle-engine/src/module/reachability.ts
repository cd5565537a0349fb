import type { Definition, GameParts, Piece } from '@game/kernel';
import type { CardDefinition, Content, DifficultyDefinition } from '../content/definitions.ts';
import type { EnemyDefinition, RelicDefinition, RoomDefinition } from '../content/definitions.ts';
import { listPrice } from '../run/offers.ts';

const OFFERED = ['common', 'uncommon', 'rare'];

export function appears(definition: Definition): boolean {
  switch (definition.section) {
    case 'cards': {
      const { rarity, type, isUpgrade } = definition as CardDefinition;
      return !isUpgrade && (OFFERED.includes(rarity) || (type === 'curse' && rarity !== 'starter'));
    }
    case 'relics':
      return [...OFFERED, 'boss'].includes((definition as RelicDefinition).rarity);
    case 'enemies':
      return !(definition as EnemyDefinition).minion;
    case 'rooms':
      return (
        (definition as RoomDefinition).weight > 0 || (definition as RoomDefinition).rows.length > 0
      );
    default:
      return definition.section !== 'statuses' && definition.section !== 'tokens';
  }
}

export function startNear(definition: Definition): GameParts['options'] {
  if (definition.section === 'characters') return { character: definition.id };
  return definition.section === 'difficulties'
    ? { difficulty: (definition as DifficultyDefinition).level }
    : undefined;
}

export function piecesOf({ cards, relics, potions, rules }: Content): Piece[] {
  const offered = cards.all.filter(
    ({ rarity, type, isUpgrade }) =>
      OFFERED.includes(rarity) && !isUpgrade && type !== 'curse' && type !== 'status',
  );
  // A starting card is never offered, but what one more or none is worth is a fair question.
  const starters = cards.all.filter(({ rarity, isUpgrade }) => rarity === 'starter' && !isUpgrade);
  const prices = { cards: rules.cardPrice, relics: rules.relicPrice, potions: rules.potionPrice };
  return [...starters, ...offered, ...relics.all, ...potions.all].map(
    ({ id, section, rarity, character }) => ({
      id,
      kind: section,
      rarity,
      ...(OFFERED.includes(rarity) && {
        price: Math.round(listPrice(prices[section as keyof typeof prices], rarity)),
      }),
      ...(section === 'potions' && { slots: rules.potionSlots }),
      ...(character && { options: { character: character.id } }),
    }),
  );
}
