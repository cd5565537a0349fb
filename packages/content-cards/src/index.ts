import type { Pack } from '@game/battle-engine/authoring';
import { difficulties } from './difficulties.ts';
import * as fireworker from './fireworker/index.ts';
import { goals } from './goals.ts';
import * as herbalist from './herbalist/index.ts';
import * as ironclad from './ironclad/index.ts';
import { rooms } from './rooms.ts';
import * as shared from './shared/index.ts';
import { starterCards } from './starter-cards.ts';
import { statuses } from './statuses.ts';
import * as trinkets from './trinkets/index.ts';

/** Salu's characters, cards, statuses, relics, potions, rooms and difficulties. */
export const cardsPack: Pack = {
  format: 2,
  id: 'cards',
  version: '1.1.0',
  game: 'cards',
  name: { en: 'Salu cards', zh: 'Salu 卡牌' },
  statuses: [
    ...statuses,
    ...ironclad.statuses,
    ...herbalist.statuses,
    ...trinkets.statuses,
    ...fireworker.statuses,
  ],
  cards: [
    ...starterCards,
    ...ironclad.cards,
    ...herbalist.cards,
    ...shared.cards,
    ...fireworker.cards,
  ],
  relics: [...trinkets.relics, ...ironclad.relics, ...herbalist.relics, ...fireworker.relics],
  potions: trinkets.potions,
  tokens: fireworker.tokens,
  variables: fireworker.variables,
  characters: [...ironclad.characters, ...herbalist.characters, ...fireworker.characters],
  rooms,
  difficulties,
  goals,
};
