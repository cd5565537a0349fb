import { bouquet } from './bouquet.ts';
import { salvo } from './salvo.ts';
import { slowMatch } from './slow-match.ts';
import { starters } from './starters.ts';

export { characters } from './characters.ts';
export { relics } from './relics.ts';
export { tokens, variables } from './row.ts';
export { statuses } from './statuses.ts';
export const cards = [...starters, ...salvo, ...bouquet, ...slowMatch];
