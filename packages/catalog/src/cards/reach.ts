import type {
  CardDefinition,
  EnemyDefinition,
  RelicDefinition,
  RoomDefinition,
} from '@game/battle-engine';
import type { DifficultyDefinition } from '@game/battle-engine';
import type { Definition } from '@game/kernel';
import type { LoadedGame } from '../entry.ts';

export const OFFERED = ['common', 'uncommon', 'rare'];

function appears(definition: Definition): boolean {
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
      return definition.section !== 'statuses';
  }
}

/** How Salu's content is come upon. */
export const reach: Pick<LoadedGame, 'appears' | 'startNear' | 'isFighting'> = {
  appears,
  startNear(definition) {
    if (definition.section === 'characters') return { character: definition.id };
    return definition.section === 'difficulties'
      ? { difficulty: (definition as DifficultyDefinition).level }
      : undefined;
  },
  isFighting: (view) => (view as { stage: string }).stage === 'battle',
};
