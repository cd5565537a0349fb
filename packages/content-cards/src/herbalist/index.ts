import { gathering } from './gathering.ts';
import { starters } from './starters.ts';
import { steeping } from './steeping.ts';
import { venom } from './venom.ts';

export { characters } from './characters.ts';
export { relics } from './relics.ts';
export { statuses } from './statuses.ts';
export const cards = [...starters, ...steeping, ...venom, ...gathering];
