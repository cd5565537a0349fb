export { cardsModule as default } from '@game/battle-engine';
