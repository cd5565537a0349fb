export { cardsKit, CardsScreen } from './kit.tsx';
export { Card, Fighter, Hand } from './parts.tsx';
export type { CardsSkin, Scenery } from './skin.ts';
