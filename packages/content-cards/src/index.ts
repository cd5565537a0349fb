import type { Pack } from '@game/battle-engine/authoring';
import { attacks } from './attacks.ts';
import { characters } from './characters.ts';
import { relics } from './relics.ts';
import { skills } from './skills.ts';
import { starterCards } from './starter-cards.ts';
import { statuses } from './statuses.ts';

/** Salu's cards, statuses, relics and characters. */
export const cardsPack: Pack = {
  format: 1,
  id: 'cards',
  version: '1.0.0',
  game: 'cards',
  name: { en: 'Salu cards', zh: 'Salu 卡牌' },
  statuses,
  cards: [...starterCards, ...attacks, ...skills],
  relics,
  characters,
};
